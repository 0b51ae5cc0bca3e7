//! Fuzzes the reader that the variable `READER` names. `tests/fuzz/run` runs each in turn.

#![no_main]

mod marking;

use minesweeper::inside::readers;
use std::sync::LazyLock;

static READER: LazyLock<readers::Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    let mut readers = readers::READERS.into_iter().chain(marking::READERS);
    readers.find(|reader| reader.0 == name).expect("READER names a reader")
});

libfuzzer_sys::fuzz_target!(
    init: {
        // This runs before libFuzzer reads its corpus.
        let folder = std::env::var("CORPUS").expect("CORPUS names a folder");
        for (number, sample) in READER.1.iter().enumerate() {
            std::fs::write(format!("{folder}/sample-{number}"), sample).expect("CORPUS is writable");
        }
    },
    |bytes: &[u8]| READER.2(bytes)
);
