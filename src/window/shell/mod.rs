//! The window without the window: input goes in, and quads come out. Tests drive it as it is.
//!
//! The [`Shell`] owns the app, the camera, and what is known of the mouse and the fingers. Its
//! methods are in these files. Each file uses only those before it.
//!
//! 1. `state`: the type, and how its scene is kept up to date.
//! 2. `intents`: carries out an intent, and moves the focus.
//! 3. `inputs`: turns each input into an intent.
//! 4. `frame`: the steps of one frame.

mod frame;
mod inputs;
mod intents;
mod state;

pub use state::Shell;
