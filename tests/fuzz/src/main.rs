//! Fuzzes the reader that the variable `READER` names. `tests/fuzz/run` runs each in turn.

#![no_main]
#![allow(dead_code, unused_imports, reason = "only the readers are called")]

// The library's modules are private, so they are compiled in here.
#[path = "../../../src"]
mod library {
    pub mod grid;
    pub mod listed;
    pub mod platform;
    pub mod plural;
    pub mod progress;
    pub mod settings;
    pub mod sketch;
    pub mod solver;
    pub mod source;
    pub mod terminal;
}
#[path = "../../inside/readers.rs"]
mod readers;

use library::*;
use std::sync::LazyLock;

static READER: LazyLock<readers::Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    readers::READERS.into_iter().find(|reader| reader.0 == name).expect("READER names a reader")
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
