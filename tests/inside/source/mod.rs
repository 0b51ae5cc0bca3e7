//! Tests of `src/source`.

mod functions;
