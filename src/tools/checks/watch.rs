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
pub const PATIENCE: Duration = Duration::from_secs(3);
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
    pub outcome: Outcome,
    pub printed: VecDeque<String>,
}

/// A step passes if it works alone, with stand-ins for the other steps. It also passes if it works
/// together with them, because it may rely on something of the student's own that they do.
pub fn check(program: &Path, step: &str) -> io::Result<Attempt> {
    let alone = listen(program, [step, "alone"])?;
    if !matches!(alone.outcome, Outcome::Wrong(_) | Outcome::Panicked(_)) {
        return Ok(alone);
    }
    let together = listen(program, [step, "together"])?;
    Ok(if together.outcome == Outcome::Passed { together } else { alone })
}

fn listen(program: &Path, args: [&str; 2]) -> io::Result<Attempt> {
    let (reader, writer) = io::pipe()?;
    let mut child = Command::new(program)
        .args(args)
        .current_dir(program.parent().unwrap_or(program))
        .env_remove("RUST_BACKTRACE")
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let password = format!("{:x}", RandomState::new().hash_one(()));
    child.stdin.take().map_or(Ok(()), |mut input| writeln!(input, "{password}"))?;
    let (lines, mut attempt) = (lines(reader), Attempt::default());
    let end = Instant::now() + STEP_PATIENCE;
    let mut deadline = end;
    while attempt.outcome == Outcome::Exited {
        let left = deadline.checked_duration_since(Instant::now());
        match left.map(|left| lines.recv_timeout(left)) {
            Some(Ok(line)) => match line.strip_prefix(&password) {
                Some(note) => {
                    attempt.hear(&note.replace('\u{1f}', "\n"));
                    deadline = end.min(Instant::now() + PATIENCE);
                }
                None => attempt.overhear(line),
            },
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
    fn hear(&mut self, note: &str) {
        let (kind, text) = note.split_once(':').unwrap_or_default();
        let text = text.to_string();
        match kind {
            "tried" => (self.tried, self.printed) = (text, VecDeque::new()),
            "board" => self.board = text,
            "expected" => self.expected = text,
            "hint" => self.hint = text,
            "finished" => self.outcome = Outcome::Passed,
            "wrong" => self.outcome = Outcome::Wrong(text),
            "panicked" => self.outcome = Outcome::Panicked(text),
            "too deep" => self.outcome = Outcome::TooDeep,
            _ => {}
        }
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
