//! Works out what the player means by the mouse, the fingers and the keys. Each event gives at most
//! one [`Intent`], which the shell carries out. Nothing here changes the app.
//!
//! Read it in this order. Each file uses only those before it.
//!
//! 1. `intent`: the result.
//! 2. `context`: what is under the pointer.
//! 3. `mouse`, `touch` and `keys`: one for each device.
//! 4. `double_press` and `repeater`: what a press means because of when it comes.

mod context;
mod double_press;
mod intent;
mod keys;
mod mouse;
mod repeater;
mod touch;

pub use context::InputContext;
pub use double_press::{DoublePressGuard, PressOrigin};
pub use intent::Intent;
pub use keys::{KeyPress, key_intent};
pub use mouse::Mouse;
pub use repeater::Repeater;
pub use touch::Touch;
