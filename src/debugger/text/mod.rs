//! What the step view says of the moment on show. The files do not use each other.
//!
//! | File | Gives |
//! |---|---|
//! | `trail` | The lines to mark in the code. |
//! | `values` | "self.clicked is false; the condition is false". |
//! | `stack_rows` | "mouse_pressed(0, 1)  mines_nearby=0". |
//! | `story` | "(0, 1) opens, and no mine is next to it. It makes a call." |

mod stack_rows;
mod story;
mod trail;
mod values;

pub(crate) use stack_rows::StackRow;
pub(crate) use trail::Trail;
