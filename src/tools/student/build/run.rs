//! Runs rustc, within limits, and reads its report.

use super::{Diagnostic, messages};
use serde_json::Value;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Instant;

const MAX_REPORT_BYTES: u64 = 4_000_000;

/// Runs the compiler, and returns its errors: none if it has built the program.
pub fn errors(rustc: Command, deadline: Instant) -> Result<Vec<Diagnostic>, String> {
    let mut all = diagnostics(rustc, deadline)?;
    all.retain(|diagnostic| diagnostic.is_error);
    Ok(all)
}

/// Runs the compiler, and returns its errors and warnings.
pub fn diagnostics(mut rustc: Command, deadline: Instant) -> Result<Vec<Diagnostic>, String> {
    let failed = |error: io::Error| format!("Cannot run rustc: {error}.");
    rustc.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = rustc.spawn().map_err(failed)?;
    let (output, (sender, receiver)) = (child.stderr.take(), mpsc::channel());
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = output.map(|output| output.take(MAX_REPORT_BYTES).read_to_end(&mut bytes));
        sender.send(bytes)
    });
    let bytes = receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    if !bytes.as_ref().is_ok_and(|bytes| (bytes.len() as u64) < MAX_REPORT_BYTES) {
        child.kill().map_err(failed)?;
    }
    let status = child.wait().map_err(failed)?;
    let bytes = bytes.map_err(|_| "The compiler took too long over it, and was stopped.")?;
    let report = messages(&String::from_utf8_lossy(&bytes));
    let is_diagnostic =
        |report: &&Value| report["level"] == "error" || report["level"] == "warning";
    let all: Vec<Diagnostic> = report.iter().filter(is_diagnostic).map(Diagnostic::new).collect();
    if !status.success() && !all.iter().any(|diagnostic| diagnostic.is_error) {
        return Err(format!("The compiler failed on it ({status})."));
    }
    Ok(all)
}
