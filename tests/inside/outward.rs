//! What the benchmark and the fuzzer see of the library. They are packages of their own, and turn
//! on the feature `inside`.

pub mod readers;

pub mod grid {
    pub use crate::grid::Grid;
}

pub mod solver {
    pub use crate::solver::*;
}
