//! The sentences around the board. The screen shows them, and a screen reader speaks them.
//!
//! Each file uses only those above it:
//!
//! | File | Words |
//! |---|---|
//! | `phrases` | Times, sizes and places. |
//! | `status` | The status bar and the footer. |
//! | `steps` | The step view. |
//! | `race`, `ending` | The end of a game. |
//! | `buttons` | A button and a move, for a screen reader. |
//! | `game_list`, `pages` | The dialogs. |
//! | `note` | The most pressing of these, under the board. |

mod buttons;
mod ending;
mod game_list;
mod note;
mod pages;
mod phrases;
mod race;
mod status;
mod steps;

pub use buttons::{button_text, content_text, percent, result_text};
pub use game_list::{game_lines, list_advice_text, list_position_text, no_room_text};
pub use note::{BoardNote, hint_text, note, offers_resume};
pub use pages::{RecordGroup, RecordLine, page_text, record_lines};
pub use phrases::{clock_text, size_text};
pub use status::{footer, headline};
pub use steps::{focus_text, no_call_text, no_step_text, pace_text};
