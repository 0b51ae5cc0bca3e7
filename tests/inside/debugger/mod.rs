//! Tests of `src/debugger`, and of the step view's panels.

#![allow(unexpected_cfgs, reason = "tests/tools/step_view.rs sets `variants`")]

mod code_view;
mod controls;
mod inspection;
mod jumps;
mod lesson;
mod limits;
mod playback;
mod remote;
mod scrolling;
mod stepping;
#[cfg(variants)]
mod variants;
