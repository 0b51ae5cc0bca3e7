//! Tests of `src/advice`.

mod hints_and_odds;
