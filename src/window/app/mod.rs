//! The state of the window around the game, and what the player's choices do to it. No pixels here.
//!
//! [`App`] is made of parts, each of which owns its state and knows nothing of `App`. The commands
//! are its methods, which work on several parts at once. Each file imports only from those above it.
//!
//! | Part | Holds |
//! |---|---|
//! | `action` | All that a control or a key can do. |
//! | `tally`, `live_report` | A game's entry in the records; and as `cargo live` is told of it. |
//! | `games` | The game on show, and its clock. |
//! | `coach` | The hint, auto-play and the overlays. |
//! | `step_panes` | The step view's focus and scrolling. |
//! | `form`, `game_list`, `share_page`, `dialogs` | The dialog that is open. |
//! | `notices` | Problems that the player is told of. |
//!
//! | The whole | Tells |
//! |---|---|
//! | `state` | `App` itself. |
//! | `controls` | When each control can act. |
//! | `words` | All the sentences around the board. |
//!
//! | Commands | For |
//! |---|---|
//! | `inspecting` | Under `cargo live`, a check or a crash in place of the game. |
//! | `moves` | A press on the board. |
//! | `sketch_events` | What the sketch is told, and what it asks for. |
//! | `share`, `game_changes` | A link to this game; and from one game to another. |
//! | `coach_commands`, `pane_commands` | Hints; and looking around in the step view. |
//! | `dialog_commands`, `list_commands` | The dialogs. |
//! | `commands` | What each control does. |
//! | `time` | What happens without input. |
//! | `handover` | Under `cargo live`, from one build of the sketch to the next. |
//!
//! | Word | Means |
//! |---|---|
//! | `game` | As an argument: the student's sketch, through its `Runner` or a `Look` at it. |
//! | on show | Of the one game that the window has on its board. |
//! | at rest | Paused, or behind a dialog. The clock stops, and a game under way is hidden. |
//! | behind | The step view shows an earlier moment than the game's real one. |
//! | round | 0 in a game that the player began, and one more after each `new_game`. |
//! | race | A game with the setting `no-help`. |
//! | walk | Step through a hint's proof. |
//! | say, tell | Speak to a screen reader. `warn` and `refuse` also show the sentence. |
//! | follow | Bring one part up to date with a change in another. |

mod action;
mod coach;
mod coach_commands;
mod commands;
mod controls;
mod dialog_commands;
mod dialogs;
mod form;
mod game_changes;
mod game_list;
mod games;
mod handover;
mod inspecting;
mod list_commands;
mod live_report;
mod moves;
mod notices;
mod pane_commands;
mod share;
mod share_page;
mod sketch_events;
mod state;
mod step_panes;
mod tally;
mod time;
pub mod words;

pub use action::{Action, Choice, GESTURES, LEVEL_ACTIONS, ListChoice, ListTab, MenuPage};
pub use dialogs::Page;
pub use form::Form;
pub use game_list::GameList;
pub use games::Surroundings;
pub use handover::Handover;
pub use moves::Press;
pub use share_page::SharePage;
pub use state::{App, CameraRequest, Device, Launch, Outcome};
pub use step_panes::{PaneScroll, StepFocus, StepPane};
