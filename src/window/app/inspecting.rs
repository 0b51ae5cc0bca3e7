//! Under `cargo live`, the app with an inspection on show in place of a game. It can be stepped
//! through and looked at, but not played.

use super::state::App;
use crate::debugger::{Bookmark, InspectedCall, Stride};
use crate::sketch::{Code, Runner};

pub(super) const ONLY_A_RECORD: &str = "This board is only a record, and cannot be played.";

impl App {
    /// `board` is the inspection's own. `bookmark` is where the build before this one was.
    pub fn inspect(
        &mut self,
        board: &mut Runner,
        call: InspectedCall,
        code: &Code,
        bookmark: Option<Bookmark>,
    ) {
        // The mines of the player's own game stay hidden, since that goes on.
        self.coach.follow_lesson(call.is_of_check);
        if self.stepper.stride() != Stride::Line {
            self.stepper.toggle_stride();
        }
        self.stepper.show(board.look(), call.into_playback(board.look(), code));
        if let Some(bookmark) = bookmark {
            self.stepper.go_to(board.look(), bookmark);
        }
        self.show_and_tell_step();
    }
}
