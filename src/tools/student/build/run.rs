//! Runs rustc, within limits, and reads its report.

use super::{Diagnostic, messages};
use serde_json::Value;
use std::io::{self, Read};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const MAX_REPORT_BYTES: u64 = 4_000_000;
/// How often the limits are looked at.
const WATCH_INTERVAL: Duration = Duration::from_millis(50);

/// For a build that begins now. It is only there so that none runs for ever.
pub fn deadline() -> Instant {
    Instant::now() + Duration::from_secs(300)
}

/// Looks at the running compiler. An error is the reason to stop it.
pub type CompilerLimit<'a> = &'a dyn Fn(&Child) -> Result<(), String>;

/// Runs the compiler, and returns its errors: none if it has built the program.
pub fn errors(rustc: Command, deadline: Instant) -> Result<Vec<Diagnostic>, String> {
    errors_within(rustc, deadline, &|_| Ok(()))
}

/// The same, with a further limit.
pub fn errors_within(
    rustc: Command,
    deadline: Instant,
    limit: CompilerLimit,
) -> Result<Vec<Diagnostic>, String> {
    let mut all = run(rustc, deadline, limit)?;
    all.retain(|diagnostic| diagnostic.is_error);
    Ok(all)
}

/// Runs the compiler, and returns its errors and warnings.
pub fn diagnostics(rustc: Command, deadline: Instant) -> Result<Vec<Diagnostic>, String> {
    run(rustc, deadline, &|_| Ok(()))
}

fn run(
    mut rustc: Command,
    deadline: Instant,
    limit: CompilerLimit,
) -> Result<Vec<Diagnostic>, String> {
    let failed = |error: io::Error| format!("Cannot run rustc: {error}.");
    rustc.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = rustc.spawn().map_err(failed)?;
    let report = read_in_background(child.stderr.take().expect("It is piped"));
    let report = wait_for(&report, &child, deadline, limit);
    let is_whole = report.as_ref().is_ok_and(|bytes| (bytes.len() as u64) < MAX_REPORT_BYTES);
    if !is_whole {
        child.kill().map_err(failed)?;
    }
    let status = child.wait().map_err(failed)?;

    let messages = messages(&String::from_utf8_lossy(&report?));
    let is_diagnostic =
        |message: &&Value| message["level"] == "error" || message["level"] == "warning";
    let all: Vec<Diagnostic> = messages.iter().filter(is_diagnostic).map(Diagnostic::new).collect();
    if !status.success() && !all.iter().any(|diagnostic| diagnostic.is_error) {
        return Err(format!("The compiler failed on it ({status})."));
    }
    Ok(all)
}

/// Sends the report once it has ended, or has reached its limit.
fn read_in_background(stderr: ChildStderr) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = stderr.take(MAX_REPORT_BYTES).read_to_end(&mut bytes);
        sender.send(bytes)
    });
    receiver
}

fn wait_for(
    report: &Receiver<Vec<u8>>,
    rustc: &Child,
    deadline: Instant,
    limit: CompilerLimit,
) -> Result<Vec<u8>, String> {
    loop {
        match report.recv_timeout(WATCH_INTERVAL) {
            Ok(bytes) => return Ok(bytes),
            Err(RecvTimeoutError::Timeout) if Instant::now() < deadline => limit(rustc)?,
            Err(_) => return Err("The compiler took too long over it, and was stopped.".into()),
        }
    }
}
