//! The memory limit holds for a whole process, so its test is a program of its own.

use minesweeper::__private::set_memory_limit;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const MB: usize = 1 << 20;

static REFUSALS: AtomicUsize = AtomicUsize::new(0);

fn count_refusal() {
    REFUSALS.fetch_add(1, Relaxed);
}

#[test]
fn the_limit_is_on_the_bytes_in_use_however_they_were_taken_or_freed() {
    set_memory_limit(100 * MB, count_refusal);
    let mut first = std::hint::black_box(vec![0_u8; 60 * MB]);
    let mut second: Vec<u8> = Vec::new();
    assert!(second.try_reserve_exact(60 * MB).is_err(), "a new block passes the limit");
    assert!(first.try_reserve_exact(60 * MB).is_err(), "a block grows past the limit");
    assert_eq!(REFUSALS.load(Relaxed), 2);

    assert!(first.try_reserve_exact(30 * MB).is_ok(), "only its growth counts");
    first.truncate(MB);
    first.shrink_to_fit();
    assert!(second.try_reserve_exact(90 * MB).is_ok(), "shrinking makes room");
    drop(second);
    assert!(first.try_reserve_exact(90 * MB).is_ok(), "freeing makes room");
    assert_eq!(REFUSALS.load(Relaxed), 2);
}
