//! The two processes, and the notes that the watched one sends to the other.

use super::steps::STEPS;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, panic, sync::mpsc, thread};

const WATCHED: &str = "MINESWEEPER_CHECKS_WATCHED";
/// A check is a few calls on a small board, so one that takes this long will never end.
pub const PATIENCE: Duration = Duration::from_secs(3);
/// Sets a note apart from what the student prints, and stands for a line break inside it.
const MARK: char = '\u{1f}';
const PRINTED_LINES: usize = 8;

#[derive(Default)]
pub enum Outcome {
    Wrong(String),
    Panicked(String),
    TooLong,
    TooDeep,
    #[default]
    Exited,
}

/// How far the checks came, and the last one that was begun.
#[derive(Default)]
pub struct Progress {
    /// How many steps are finished.
    pub step: usize,
    pub tried: String,
    pub board: String,
    pub expected: String,
    pub hint: String,
    pub outcome: Outcome,
    pub printed: VecDeque<String>,
}

pub fn is_watched() -> bool {
    env::var_os(WATCHED).is_some()
}

pub fn run_steps() -> ! {
    panic::set_hook(Box::new(|panic| stop("panicked", &panic.to_string())));
    for (_, check_step) in STEPS {
        check_step();
        note("finished", "");
    }
    process::exit(0)
}

/// One check. It passes if `run` describes what happened in the very words of `expected`.
pub fn check(tried: &str, board: &str, expected: &str, hint: &str, run: impl FnOnce() -> String) {
    for (kind, text) in [("tried", tried), ("board", board), ("expected", expected), ("hint", hint)]
    {
        note(kind, text);
    }
    let happened = run();
    if happened != expected {
        stop("wrong", &happened);
    }
}

/// Ends the checks, because the library had to stop a recursion.
pub fn stop_too_deep() {
    stop("too deep", "");
}

fn stop(kind: &str, text: &str) {
    note(kind, text);
    process::exit(1);
}

fn note(kind: &str, text: &str) {
    println!("\n{MARK}{kind}:{}", text.replace('\n', &MARK.to_string()));
}

pub fn start_and_listen() -> io::Result<Progress> {
    let (reader, writer) = io::pipe()?;
    let mut child = Command::new(env::current_exe()?)
        .args(["--exact", "checks::steps", "--nocapture"])
        .env(WATCHED, "1")
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    // The lines and their queue are bounded, because an endless loop may print.
    let (sender, lines) = mpsc::sync_channel(100);
    thread::spawn(move || {
        let (mut reader, mut line) = (BufReader::new(reader), Vec::new());
        while (&mut reader).take(1000).read_until(b'\n', &mut line).is_ok_and(|bytes| bytes > 0) {
            let _ = sender.send(String::from_utf8_lossy(&line).trim_end().to_string());
            line.clear();
        }
    });
    let mut progress = Progress::default();
    // A virus scanner can hold up the start.
    let mut deadline = Instant::now() + 20 * PATIENCE;
    loop {
        let left = deadline.checked_duration_since(Instant::now());
        match left.map(|left| lines.recv_timeout(left)) {
            Some(Ok(line)) if line.starts_with(MARK) => {
                progress.hear(&line[1..].replace(MARK, "\n"));
                deadline = Instant::now() + PATIENCE;
            }
            Some(Ok(line)) => progress.overhear(line),
            Some(Err(mpsc::RecvTimeoutError::Disconnected)) => break,
            _ => {
                progress.outcome = Outcome::TooLong;
                child.kill()?;
                break;
            }
        }
    }
    child.wait()?;
    Ok(progress)
}

impl Progress {
    fn hear(&mut self, note: &str) {
        let (kind, text) = note.split_once(':').unwrap_or_default();
        let text = text.to_string();
        match kind {
            "finished" => self.step += 1,
            "tried" => (self.tried, self.printed) = (text, VecDeque::new()),
            "board" => self.board = text,
            "expected" => self.expected = text,
            "hint" => self.hint = text,
            "wrong" => self.outcome = Outcome::Wrong(text),
            "panicked" => self.outcome = Outcome::Panicked(text),
            "too deep" => self.outcome = Outcome::TooDeep,
            _ => {}
        }
    }

    /// A line from the student's code, or Rust's last words after a stack overflow.
    fn overhear(&mut self, line: String) {
        if line.contains("has overflowed its stack") {
            self.outcome = Outcome::TooDeep;
        } else if !line.is_empty() && !matches!(self.outcome, Outcome::TooDeep) {
            self.printed.push_back(line);
            self.printed.drain(..self.printed.len().saturating_sub(PRINTED_LINES));
        }
    }
}
