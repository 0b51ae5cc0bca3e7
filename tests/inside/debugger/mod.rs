//! Tests of `src/debugger` and of the step view. `../truth` compares them with a log.

mod code_view;
pub mod lesson;
mod step_view;
