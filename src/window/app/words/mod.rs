//! The sentences around the board. The screen shows them, and a screen reader speaks them.
//!
//! Each file uses only those above it:
//!
//! | File | Words |
//! |---|---|
//! | `phrases` | Times, sizes and places. |
//! | `race` | Which try at which board it is. |
//! | `status` | The status bar and the footer. |
//! | `steps` | The step view. |
//! | `board_note` | The kinds of note under the board. |
//! | `ending` | The end of a game. |
//! | `buttons` | A button and a move, for a screen reader. |
//! | `game_list` | The unfinished games. |
//! | `welcome` | The start of a game. |
//! | `pages` | The other dialogs. |
//! | `note` | The most pressing of these, under the board. |

mod board_note;
mod buttons;
mod ending;
mod game_list;
mod note;
mod pages;
mod phrases;
mod race;
mod status;
mod steps;
mod welcome;

pub use board_note::BoardNote;
pub use buttons::{button_text, content_text, percent, result_text};
pub use game_list::{game_lines, list_advice_text, list_position_text, no_room_text};
pub use note::{hint_text, note};
pub use pages::{RecordGroup, RecordLine, about_action, page_text, record_lines};
pub use phrases::{SEPARATOR, size_text};
pub use status::{footer, headline, menu_footer, time_text};
pub use steps::{focus_text, no_call_text, no_step_text, pace_text};
pub use welcome::{Fit, offers_levels, offers_resume};
