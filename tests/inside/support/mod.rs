//! What the tests are built from. There is no test in this folder.
//!
//! | File | Gives |
//! |---|---|
//! | `sketches` | The real `main.rs`, as a module. |
//! | `changed_sketch` | That sketch with a `Quirk`: a change or a fault that students make. |
//! | `scripted_sketch` | That sketch with all the optional functions, which a test fills in. |
//! | `test_game` | A `Table`: a game with no window around it. |
//! | `test_window` | A `Desk`: the whole window, with a made-up clock and no display. |
//! | `saved_games` | Windows that share a data folder, and what that folder holds. |

pub mod changed_sketch;
pub mod saved_games;
#[path = "scripted_sketch/main.rs"]
pub mod scripted_sketch;
pub mod sketches;
pub mod test_game;
pub mod test_window;
