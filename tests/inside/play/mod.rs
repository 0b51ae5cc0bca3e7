//! Tests of `src/play`.

mod clock_and_records;
mod race;
