//! The checks of the two messages. They use a board of the student's own size, since a message may
//! be spelled on its buttons, and ask only for what the step does.

use super::case::{Case, fail, invocation};
use super::channel::{request, with_fresh_time};
use super::games::{button, own_size, ring, set_up_directly};
use super::looks::{drawing, label, may_draw};
use crate::Game;
use minesweeper::shared::check::{Board, Ending, Observation, Place, Rule, Trial};
use minesweeper::shared::check::{has_flag, has_mine, is_open};
use minesweeper::{State, Tile};

const OFF_BOARD_HINT: &str = "Your code has asked for a button that is not on this board. Counting \
    from 0, what are its last row and column? `is_valid` can tell whether there is room for a \
    letter.";
/// Rows, columns and mines, for the trial that only leads to a note.
const OTHER_SIZES: [[usize; 3]; 3] = [[3, 5, 4], [2, 3, 2], [16, 30, 99]];
/// How many boards of the student's own size are tried. Each has its flags on other mines.
const VARIANTS: usize = 3;

/// A game on which a message has just been displayed.
pub struct Ended {
    pub game: Game,
    pub before: Board,
    rule: Rule,
    /// The buttons that have got a letter of the message, and may show just that.
    lettered: Vec<Place>,
}

/// One thing that a message must do. `check` is `|board| check("its name", board)`, and `test`
/// calls `fail` if it was not done.
pub fn check_win(check: fn(&str) -> Case, expected: &str, end: fn(&Game), test: fn(&Ended)) {
    check_ending(Ending::Won, check, expected, end, test);
}

pub fn check_loss(check: fn(&str) -> Case, expected: &str, end: fn(&Game), test: fn(&Ended)) {
    check_ending(Ending::Lost, check, expected, end, test);
}

fn check_ending(
    ending: Ending,
    check: fn(&str) -> Case,
    expected: &str,
    end: fn(&Game),
    test: fn(&Ended),
) {
    let function = match ending {
        Ending::Won => "display_win_message",
        Ending::Lost => "display_losing_message",
    };
    for (before, rule) in boards(ending) {
        let mines = before.places_where(has_mine).len();
        let detail =
            format!("on a board of {} by {} with {mines} mines", before.rows(), before.cols());
        let text = before.to_string();
        let case = check(&text).detail(&detail).hint_if_off_board(OFF_BOARD_HINT);
        case.run(invocation(function, &[]), Observation::words(expected), |_| {
            let ended = Ended::new(before, rule, end);
            with_fresh_time(|| test(&ended));
        });
    }
}

fn boards(ending: Ending) -> Vec<(Board, Rule)> {
    if matches!(request().trial, Trial::OtherSizes(_)) {
        return OTHER_SIZES.map(|size| (last_board(size, ending, 0), Rule::Clear)).into();
    }
    // The last is won by its flags alone.
    let rule = |variant| if variant + 1 == VARIANTS { Rule::Flags } else { Rule::Clear };
    (0..VARIANTS).map(|variant| (last_board(own_size(), ending, variant), rule(variant))).collect()
}

/// A game just before its message. The mines reach from the first corner to the last.
fn last_board([rows, cols, mines]: [usize; 3], ending: Ending, variant: usize) -> Board {
    let mut board = Board::covered(rows, cols);
    let places = board.places();
    let is_won_by_flags = ending == Ending::Won && variant + 1 == VARIANTS;
    for (index, &place) in places.iter().enumerate() {
        let is_open = match ending {
            Ending::Won => !is_won_by_flags,
            Ending::Lost => variant > 0 && index % VARIANTS == variant,
        };
        if is_open {
            board.set(place, '0');
        }
    }
    for number in 0..mines {
        let index = number * (places.len() - 1) / (mines - 1).max(1);
        let is_flagged = (number + variant) % VARIANTS == 1 || is_won_by_flags;
        board.set(places[index], if is_flagged { 'F' } else { '*' });
        if ending == Ending::Won {
            continue;
        }
        // The flag that this mine lacks stands wrongly beside it.
        let has_safe_neighbor = index > 0 && !has_mine(board.letter(places[index - 1]));
        if variant > 0 && number == mines / 2 {
            board.set(places[index], 'X');
        } else if !is_flagged && has_safe_neighbor {
            board.set(places[index - 1], 'f');
        }
    }
    write_numbers(&mut board);
    board
}

fn write_numbers(board: &mut Board) {
    for mine in board.places_where(has_mine) {
        for place in ring(mine) {
            let is_inside = (0..board.rows() as i32).contains(&place.row)
                && (0..board.cols() as i32).contains(&place.col);
            if is_inside && let digit @ '0'..='7' = board.letter(place) {
                board.set(place, char::from(digit as u8 + 1));
            }
        }
    }
}

impl Ended {
    fn new(before: Board, rule: Rule, end: fn(&Game)) -> Ended {
        let game = set_up_directly(&before, rule);
        with_fresh_time(|| end(&game));
        let mut lettered = before.places_where(|letter| !is_open(letter));
        lettered.retain(|&place| !label(button(&game, place)).is_empty());
        // If most buttons have one, it is no message.
        if lettered.len() * 2 >= before.rows() * before.cols() {
            lettered.clear();
        }
        Ended { game, before, rule, lettered }
    }

    /// The places whose letters passed this test before the end, and that the message must see to.
    pub fn covered_where(&self, test: fn(char) -> bool) -> Vec<Place> {
        let mut places = self.before.places_where(test);
        places.retain(|&place| !is_open(self.before.letter(place)));
        places.retain(|place| self.lettered.binary_search(place).is_err());
        places
    }

    /// The first of these places that is none of these tiles, and is not drawn in a new way either.
    pub fn first_not_showing(&self, places: &[Place], tiles: &[Tile]) -> Option<Place> {
        let mut others = places.to_vec();
        others.retain(|&place| !tiles.contains(&button(&self.game, place).tile(&self.game)));
        if others.is_empty() || !may_draw() {
            return others.first().copied();
        }
        let unended = set_up_directly(&self.before, self.rule);
        // All of a lost board may be drawn in another color, which shows nothing.
        let safe = self.covered_where(|letter| !has_mine(letter) && !has_flag(letter));
        let plain = safe.first().map(|&place| drawing(&self.game, place));
        others.into_iter().find(|&place| {
            let after = drawing(&self.game, place);
            after == drawing(&unended, place) || Some(&after) == plain.as_ref()
        })
    }

    /// Any message will do, except the constant for the other ending.
    pub fn require_ending(&self, ending: Ending) {
        const HINT: &str = "How does the game know how it has ended? See `self.state`.";
        let [win_message, lose_message] = message_constants();
        let (message, right, wrong) = match (self.game.state.get(), ending) {
            (State::Won(message), Ending::Won) => (message, win_message, lose_message),
            (State::Lost(message), Ending::Lost) => (message, lose_message, win_message),
            (State::Won(_), _) => fail(Observation::words("The game is won."), || HINT.into()),
            (State::Lost(_), _) => fail(Observation::words("The game is lost."), || HINT.into()),
            (State::Playing, _) => {
                fail(Observation::words("The game was neither won nor lost."), || HINT.into())
            }
        };
        let message = format!("{message:?}");
        if message == wrong && message != right {
            let happened = Observation::words(format!("It says {message}."));
            fail(happened, || "Which message is for this ending?".into());
        }
    }
}

fn message_constants() -> [String; 2] {
    // Inside the block below, the sketch's constants hide these, if it has any of these names.
    const WIN_MESSAGE: () = ();
    const LOSE_MESSAGE: () = ();
    {
        use crate::*;
        [format!("{WIN_MESSAGE:?}"), format!("{LOSE_MESSAGE:?}")]
    }
}
