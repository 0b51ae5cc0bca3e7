//! The step view's panels and controls. `crate::debugger` says what is in them, and has the
//! glossary. Each file uses only those before it.
//!
//! | File | Job |
//! |---|---|
//! | `color_key` | Says what some colors mean. |
//! | `scrolling` | Scrolls the stack or the code. |
//! | `stack` | The call stack. |
//! | `panel` | The first panel: the counts, the story and the stack. |
//! | `code_rows` | Breaks the code into rows that fit. |
//! | `listing` | Paints those, with the trail marked. |
//! | `code_panel` | The second panel: the listing, and the values of its running line. |
//! | `controls` | The bar of buttons. |

mod code_panel;
mod code_rows;
mod color_key;
mod controls;
mod listing;
mod panel;
mod scrolling;
mod stack;

pub use code_panel::code_panel;
pub use controls::{controls, controls_height};
pub use panel::panel;
