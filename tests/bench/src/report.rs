//! What all sections share: timing, and the tally of targets.

use crate::project::Outcome;
use std::process::ExitCode;
use std::time::Instant;

#[derive(Default)]
pub struct Report {
    held: usize,
    missed: usize,
    unmeasured: usize,
}

impl Report {
    /// Prints a target, the figure measured for it, and whether it holds.
    pub fn target(&mut self, target: &str, figure: &str, holds: bool) {
        println!("  [{}] {target}: {figure}", if holds { "holds" } else { "MISSED" });
        *(if holds { &mut self.held } else { &mut self.missed }) += 1;
    }

    /// Prints a target that could not be measured, and why.
    pub fn unmeasured(&mut self, target: &str, why: &str) {
        println!("  [NOT MEASURED] {target}: {why}");
        self.unmeasured += 1;
    }

    /// Runs measurements that need other programs, which may be missing.
    pub fn attempt(&mut self, what: &str, measure: impl FnOnce(&mut Report) -> Outcome) {
        if let Err(why) = measure(self) {
            self.unmeasured(what, &why.to_string());
        }
    }

    pub fn finish(self) -> ExitCode {
        let Report { held, missed, unmeasured } = self;
        println!("\nTargets: {held} hold, {missed} missed, {unmeasured} not measured.");
        ExitCode::from(u8::from(missed + unmeasured > 0))
    }
}

/// The result of `work`, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

/// As [`timed`], but only the time for which this thread had a core.
pub fn cpu_timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let millis = || {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: it only fills in `time`.
        unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
        time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
    };
    let start = millis();
    (std::hint::black_box(work()), millis() - start)
}

/// The least CPU of a few runs, in milliseconds: other programs only ever add time.
pub fn fastest<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    (0..runs).map(|_| cpu_timed(&mut work).1).fold(f64::INFINITY, f64::min)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
