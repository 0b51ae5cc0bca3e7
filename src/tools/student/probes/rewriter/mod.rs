//! Walks through a file, and puts a probe before each statement, in each branch and after each
//! binding. No probe may change a type, a borrow, or when a value is dropped.
//!
//! A *step* here is one of the step view, and not of the assignment: a line at which it can stop.
//!
//! ```text
//! let n = row + 1;     __probe.line(7, 1); let n = row + 1; __probe.variable(1, "n", &n);
//! if n > 2 {           __probe.line(8, 2); if n > 2 { __probe.condition(true);
//!     return n;            __probe.line(9, 2); return __probe.result(n);
//! }                    } else { __probe.condition(false); }
//! ```
//!
//! | File | Job |
//! |---|---|
//! | `edits` | Insertions into a text. |
//! | `body` | The function that the walk is in: its variables, and the text of its probes. |
//! | `state` | The [`Rewriter`], which holds those two. |
//! | `functions`, `statements`, `expressions` | The probes that each of those gets. |
//! | `visit` | Has syn's walk call the three. They call the walk for whatever is inside a node. |

mod body;
mod edits;
mod expressions;
mod functions;
mod state;
mod statements;
mod visit;

pub use body::PROBE;
pub use state::Rewriter;
pub use statements::has_cfg;
