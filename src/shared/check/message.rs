//! What a tool asks of the checks' program, and what that answers. Each is one line of text.

use super::board::{Board, Place};
use super::definition::{Arguments, Check, Invocation, Observation, Rule};

/// Between two fields of a line.
const SEPARATOR: &str = "\u{1f}";
/// In place of a line end inside a field.
const LINE_END: &str = "\u{1e}";

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// Each answer starts with it, so nothing that the sketch prints is taken for one.
    pub password: String,
    pub trial: Trial,
    pub mode: Mode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trial {
    /// The checks of this step.
    Step(String),
    /// The same checks on other sizes of board, for a step that is marked on the student's size.
    OtherSizes(String),
    /// One game that is played without a mistake.
    WholeGame { seed: u64 },
}

/// How much of the student's other code takes part in the checks of a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    /// The other steps give way to their stand-ins, so that their faults do not count.
    #[default]
    Alone,
    /// The same, and what the fields do not show is looked for in what `draw` draws.
    Drawn,
    /// With the student's own other steps, which may keep something that this one reads.
    Together,
    /// The same, and each board is set up by the student's own `mouse_pressed`.
    Played,
    /// As `Alone`, without the given line that the student has left in. It only picks a hint.
    WithoutPlaceholder,
}

impl Mode {
    const ALL: [Mode; 5] =
        [Mode::Alone, Mode::Drawn, Mode::Together, Mode::Played, Mode::WithoutPlaceholder];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// This check is about to make its call.
    Begin(Box<Check>),
    /// A long check is getting on, and may take the time of one check again.
    Progress,
    /// The call did this, and not what was expected.
    Wrong(Observation),
    /// Follows `Wrong`. It is sent apart, since finding it may run the student's code, and crash.
    Hint(String),
    /// Advice that changes no mark.
    Note(String),
    Panicked(Panic),
    EndlessRecursion,
    /// Every check has passed.
    Passed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panic {
    pub message: String,
    pub file: String,
    pub line: usize,
}

impl Request {
    pub fn to_line(&self) -> String {
        let mode = self.mode as usize;
        let password = &self.password;
        match &self.trial {
            Trial::Step(step) => format!("{password} {mode} step {step}"),
            Trial::OtherSizes(step) => format!("{password} {mode} sizes {step}"),
            Trial::WholeGame { seed } => format!("{password} {mode} game {seed}"),
        }
    }

    pub fn from_line(line: &str) -> Option<Request> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [password, mode, kind, value] = words[..] else { return None };
        let trial = match kind {
            "step" => Trial::Step(value.into()),
            "sizes" => Trial::OtherSizes(value.into()),
            "game" => Trial::WholeGame { seed: value.parse().ok()? },
            _ => return None,
        };
        let mode = *Mode::ALL.get(mode.parse::<usize>().ok()?)?;
        Some(Request { password: password.into(), trial, mode })
    }
}

impl Message {
    pub fn to_line(&self) -> String {
        let mut line = LineWriter::default();
        match self {
            Message::Begin(check) => line.field("begin").check(check),
            Message::Progress => line.field("progress"),
            Message::Wrong(happened) => line.field("wrong").observation(happened),
            Message::Hint(hint) => line.field("hint").field(hint),
            Message::Note(note) => line.field("note").field(note),
            Message::Panicked(Panic { message, file, line: number }) => {
                line.field("panicked").field(message).field(file).field(&number.to_string())
            }
            Message::EndlessRecursion => line.field("endless recursion"),
            Message::Passed => line.field("passed"),
        };
        line.fields.join(SEPARATOR)
    }

    pub fn from_line(line: &str) -> Option<Message> {
        let mut line = LineReader { fields: line.split(SEPARATOR) };
        Some(match line.field()?.as_str() {
            "begin" => Message::Begin(Box::new(line.check()?)),
            "progress" => Message::Progress,
            "wrong" => Message::Wrong(line.observation()?),
            "hint" => Message::Hint(line.field()?),
            "note" => Message::Note(line.field()?),
            "panicked" => Message::Panicked(Panic {
                message: line.field()?,
                file: line.field()?,
                line: line.field()?.parse().ok()?,
            }),
            "endless recursion" => Message::EndlessRecursion,
            "passed" => Message::Passed,
            _ => return None,
        })
    }
}

#[derive(Default)]
struct LineWriter {
    fields: Vec<String>,
}

impl LineWriter {
    fn field(&mut self, text: &str) -> &mut LineWriter {
        self.fields.push(text.replace(SEPARATOR, " ").replace('\n', LINE_END));
        self
    }

    fn boards(&mut self, boards: &[Board]) -> &mut LineWriter {
        let texts: Vec<String> = boards.iter().map(Board::to_string).collect();
        self.field(&texts.join("\n"))
    }

    fn observation(&mut self, observation: &Observation) -> &mut LineWriter {
        self.boards(&observation.boards).field(&observation.words)
    }

    fn arguments(&mut self, arguments: &Arguments) -> &mut LineWriter {
        match arguments {
            Arguments::None => self.field("none"),
            Arguments::Place(place) => self.field("place").place(*place),
            Arguments::Press { place, is_right: false } => self.field("left").place(*place),
            Arguments::Press { place, is_right: true } => self.field("right").place(*place),
            Arguments::Other(text) => self.field("other").field(text),
        }
    }

    fn place(&mut self, place: Place) -> &mut LineWriter {
        self.field(&place.row.to_string()).field(&place.col.to_string())
    }

    fn check(&mut self, check: &Check) -> &mut LineWriter {
        self.field(&check.name)
            .boards(check.board.as_slice())
            .field(&check.mines.to_string())
            .field(check.win_rule.map_or("", Rule::name))
            .field(&check.call.function)
            .arguments(&check.call.arguments)
            .field(&check.detail)
            .observation(&check.expected)
            .field(&check.off_board_hint)
    }
}

/// Each of its functions reads what the writer's of that name has written.
struct LineReader<'a> {
    fields: std::str::Split<'a, &'static str>,
}

impl LineReader<'_> {
    fn field(&mut self) -> Option<String> {
        Some(self.fields.next()?.replace(LINE_END, "\n"))
    }

    fn boards(&mut self) -> Option<Vec<Board>> {
        self.field()?.lines().map(Board::parse).collect()
    }

    fn observation(&mut self) -> Option<Observation> {
        Some(Observation { boards: self.boards()?, words: self.field()? })
    }

    fn arguments(&mut self) -> Option<Arguments> {
        Some(match self.field()?.as_str() {
            "none" => Arguments::None,
            "place" => Arguments::Place(self.place()?),
            "left" => Arguments::Press { place: self.place()?, is_right: false },
            "right" => Arguments::Press { place: self.place()?, is_right: true },
            "other" => Arguments::Other(self.field()?),
            _ => return None,
        })
    }

    fn place(&mut self) -> Option<Place> {
        Some(Place { row: self.field()?.parse().ok()?, col: self.field()?.parse().ok()? })
    }

    fn check(&mut self) -> Option<Check> {
        Some(Check {
            name: self.field()?,
            board: self.boards()?.pop(),
            mines: self.field()?.parse().ok()?,
            win_rule: Rule::named(&self.field()?),
            call: Invocation { function: self.field()?, arguments: self.arguments()? },
            detail: self.field()?,
            expected: self.observation()?,
            off_board_hint: self.field()?,
        })
    }
}
