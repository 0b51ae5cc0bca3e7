//! The library behind the sketch.

pub mod grid;
