//! Tests of `src/window`.

mod accidental_presses;
mod both_buttons;
mod first_screen;
mod form;
mod keyboard;
mod layout_and_contrast;
mod monkey;
mod phone;
mod pointer;
mod sharing;
