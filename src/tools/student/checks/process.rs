//! Runs the checks' program on this computer, as a process of its own. Its limits are of processor
//! time, so a busy computer gives the same verdict.

use super::{Attempt, Fault, MAX_LINE_BYTES, Program};
use crate::shared::check::Request;
use crate::usage;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A check is a few calls on a small board, so one that works for this long will never end.
const MAX_CHECK_TIME: Duration = Duration::from_secs(2);
/// For all the checks of a step.
const MAX_STEP_TIME: Duration = Duration::from_secs(30);
/// How often the limits are looked at.
const TICK: Duration = Duration::from_millis(50);
/// Two minutes, for code that waits. They are counted in ticks, so that a laptop may sleep meanwhile.
const MAX_TICKS: usize = 2400;

pub struct Process {
    pub path: PathBuf,
}

impl Program for Process {
    fn run(&self, request: &Request) -> Result<Attempt, String> {
        self.start_and_listen(request).map_err(|error| format!("Cannot run the checks: {error}."))
    }
}

impl Process {
    fn start_and_listen(&self, request: &Request) -> io::Result<Attempt> {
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
        let attempt = listen(&child, &read_lines(reader), request);
        child.kill()?;
        child.wait()?;
        Ok(attempt)
    }
}

fn listen(child: &Child, lines: &Receiver<String>, request: &Request) -> Attempt {
    let mut attempt = Attempt::default();
    let mut time_at_last_message = Duration::ZERO;
    for _ in 0..MAX_TICKS {
        let tick_end = Instant::now() + TICK;
        let mut has_got_on = false;
        // The time is looked at before each line, since an endless loop may print.
        while let Some(time_left) = tick_end.checked_duration_since(Instant::now()) {
            match lines.recv_timeout(time_left) {
                Ok(line) => has_got_on |= attempt.hear(request, &line),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    attempt.fail(Fault::Exited);
                    return attempt;
                }
            }
        }
        let Some(time) = usage::of(child).map(|usage| usage.processor_time) else { continue };
        if time > MAX_STEP_TIME {
            break;
        } else if has_got_on {
            time_at_last_message = time;
        } else if time > time_at_last_message + MAX_CHECK_TIME {
            attempt.fail(Fault::NeverEnded);
            return attempt;
        }
    }
    attempt.fail(Fault::TooSlow);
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
