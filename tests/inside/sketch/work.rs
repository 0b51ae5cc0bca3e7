//! The measure by which a loop is called endless.

use crate::sketch::runner::work::seconds_of_work;
use std::thread;

/// Windows counts in sixty-fourths of a second.
const SECONDS: f64 = 0.1;

#[test]
fn a_thread_that_waits_while_another_has_the_processor_does_no_work() {
    let before = seconds_of_work();
    let worker = thread::spawn(|| {
        let start = seconds_of_work();
        while seconds_of_work() < start + SECONDS {}
    });
    worker.join().unwrap();
    assert!(seconds_of_work() < before + SECONDS / 2.0);
}
