//! Runs a step's checks in a second process, because nothing else can outlive a stack overflow or
//! stop an endless loop. That process says what it is about to try, and this one listens.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A check is a few calls on a small board, so one that takes this long will never end.
const PATIENCE: Duration = Duration::from_secs(3);
/// For all the checks of a step, and for the start, which a virus scanner can hold up.
const STEP_PATIENCE: Duration = Duration::from_secs(30);
const PRINTED_LINES: usize = 8;

#[derive(Default, PartialEq)]
pub enum Outcome {
    Passed,
    Wrong(String),
    Panicked(String),
    TooLong,
    TooSlow,
    TooDeep,
    TooLarge,
    #[default]
    Exited,
}

/// How a step's checks ended, and the last one that was begun.
#[derive(Default)]
pub struct Attempt {
    pub tried: String,
    pub board: String,
    pub expected: String,
    pub hint: String,
    /// The hint for an index that is out of bounds, if the step has one of its own.
    pub off_board: Option<String>,
    pub outcome: Outcome,
    pub printed: VecDeque<String>,
}

/// Checks a step with this program.
pub fn check(program: &Path, step: &str) -> io::Result<Attempt> {
    judge(step, |request| {
        let attempt = listen(program, request)?;
        // The computer may only have been busy, so a timeout counts when it happens twice.
        let is_timeout = matches!(attempt.outcome, Outcome::TooLong | Outcome::TooSlow);
        if is_timeout { listen(program, request) } else { Ok(attempt) }
    })
}

/// A step passes if it works alone, with stand-ins for the other steps. It also passes if it works
/// together with them, because it may rely on something of the student's own that they do.
/// `run` starts the checks, and gives them a request: a password, the step and one of those words.
pub fn judge<E>(step: &str, run: impl Fn(&str) -> Result<Attempt, E>) -> Result<Attempt, E> {
    let password = RandomState::new().hash_one(());
    let alone = run(&format!("{password:016x} {step} alone"))?;
    if !matches!(alone.outcome, Outcome::Wrong(_) | Outcome::Panicked(_)) {
        return Ok(alone);
    }
    let together = run(&format!("{password:016x} {step} together"))?;
    if together.outcome == Outcome::Passed {
        return Ok(together);
    }
    // A message is judged on the sketch's own board, but one that can be drawn explains it better.
    if step.starts_with("display_") && alone.board.is_empty() && !step.ends_with("/sizes") {
        let small = run(&format!("{password:016x} {step}/sizes alone"))?;
        if matches!(small.outcome, Outcome::Wrong(_)) && small.hint == alone.hint {
            return Ok(small);
        }
    }
    Ok(alone)
}

fn listen(program: &Path, request: &str) -> io::Result<Attempt> {
    let (reader, writer) = io::pipe()?;
    let mut child = Command::new(program)
        .current_dir(program.parent().unwrap_or(program))
        .env_remove("RUST_BACKTRACE")
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    child.stdin.take().map_or(Ok(()), |mut input| writeln!(input, "{request}"))?;
    let (lines, mut attempt) = (lines(reader), Attempt::default());
    let end = Instant::now() + STEP_PATIENCE;
    let mut deadline = end;
    while attempt.outcome == Outcome::Exited {
        let left = deadline.checked_duration_since(Instant::now());
        match left.map(|left| lines.recv_timeout(left)) {
            Some(Ok(line)) => {
                if attempt.hear(request, &line) {
                    deadline = end.min(Instant::now() + PATIENCE);
                }
            }
            Some(Err(RecvTimeoutError::Disconnected)) => break,
            _ if deadline == end => attempt.outcome = Outcome::TooSlow,
            _ => attempt.outcome = Outcome::TooLong,
        }
    }
    child.kill()?;
    child.wait()?;
    Ok(attempt)
}

/// The lines and their queue are bounded, because an endless loop may print.
fn lines(reader: io::PipeReader) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(100);
    std::thread::spawn(move || {
        let (mut reader, mut line) = (BufReader::new(reader), Vec::new());
        while (&mut reader).take(1000).read_until(b'\n', &mut line).is_ok_and(|bytes| bytes > 0)
            && sender.send(String::from_utf8_lossy(&line).trim_end().to_string()).is_ok()
        {
            line.clear();
        }
    });
    lines
}

impl Attempt {
    /// Takes in a line that the program has printed. Returns whether it is a note of the checks.
    pub fn hear(&mut self, request: &str, line: &str) -> bool {
        let Some(note) = request.split(' ').next().and_then(|it| line.strip_prefix(it)) else {
            self.overhear(line.into());
            return false;
        };
        let (kind, text) = note.split_once(':').unwrap_or_default();
        let text = text.replace('\u{1f}', "\n");
        match kind {
            "tried" => (self.tried, self.printed) = (text, VecDeque::new()),
            "board" => self.board = text,
            "expected" => self.expected = text,
            "hint" => self.hint = text,
            "off board" => self.off_board = Some(text),
            "finished" => self.outcome = Outcome::Passed,
            "wrong" => self.outcome = Outcome::Wrong(text),
            "panicked" => self.outcome = Outcome::Panicked(text),
            "too deep" => self.outcome = Outcome::TooDeep,
            _ => {}
        }
        true
    }

    /// A line from the student's code, or Rust's last words.
    fn overhear(&mut self, line: String) {
        if line.starts_with("thread 'main'") && line.ends_with("has overflowed its stack") {
            self.outcome = Outcome::TooDeep;
        } else if line.starts_with("memory allocation of") && line.ends_with("failed") {
            self.outcome = Outcome::TooLarge;
        } else if !line.is_empty() {
            self.printed.push_back(line);
            self.printed.drain(..self.printed.len().saturating_sub(PRINTED_LINES));
        }
    }
}
