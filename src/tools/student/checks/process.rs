//! Runs the checks' program on this computer, as a process of its own.

use super::{Attempt, Fault, MAX_LINE_BYTES, Program};
use crate::shared::check::Request;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A check is a few calls on a small board, so one that takes this long will never end.
const CHECK_TIMEOUT: Duration = Duration::from_secs(3);
/// For all the checks of a step, and for the start, which a virus scanner can hold up.
const STEP_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Process {
    pub path: PathBuf,
}

impl Program for Process {
    fn run(&self, request: &Request) -> Result<Attempt, String> {
        let run =
            || self.run_once(request).map_err(|error| format!("Cannot run the checks: {error}."));
        let attempt = run()?;
        // The computer may only have been busy, so a timeout counts when it happens twice.
        let is_timeout = matches!(attempt.fault(), Some(Fault::NeverEnded | Fault::TooSlow));
        if is_timeout { run() } else { Ok(attempt) }
    }
}

impl Process {
    fn run_once(&self, request: &Request) -> io::Result<Attempt> {
        let (reader, writer) = io::pipe()?;
        let mut child = Command::new(&self.path)
            .current_dir(self.path.with_file_name(""))
            .env_remove("RUST_BACKTRACE")
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        if let Some(mut input) = child.stdin.take() {
            writeln!(input, "{}", request.to_line())?;
        }
        let attempt = listen(&read_lines(reader), request);
        child.kill()?;
        child.wait()?;
        Ok(attempt)
    }
}

fn listen(lines: &Receiver<String>, request: &Request) -> Attempt {
    let mut attempt = Attempt::default();
    let step_deadline = Instant::now() + STEP_TIMEOUT;
    let mut deadline = step_deadline;
    // The deadline is looked at before each line, since an endless loop may print.
    while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
        match lines.recv_timeout(time_left) {
            Ok(line) => {
                if attempt.hear(request, &line) {
                    deadline = step_deadline.min(Instant::now() + CHECK_TIMEOUT);
                }
            }
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => {
                attempt.fail(Fault::Exited);
                return attempt;
            }
        }
    }
    attempt.fail(if deadline == step_deadline { Fault::TooSlow } else { Fault::NeverEnded });
    attempt
}

fn read_lines(reader: PipeReader) -> Receiver<String> {
    // Bounded, so that an endless loop which prints cannot fill the memory.
    let (sender, lines) = mpsc::sync_channel(100);
    std::thread::spawn(move || {
        let mut reader = BufReader::new(reader);
        loop {
            let mut line = Vec::new();
            let read = (&mut reader).take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line);
            let has_ended = !read.is_ok_and(|bytes| bytes > 0);
            if has_ended || sender.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                break;
            }
        }
    });
    lines
}
