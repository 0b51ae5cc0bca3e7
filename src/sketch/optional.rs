//! The functions that a sketch may have or leave out. `run!` uses this in two steps:
//!
//! 1. It names `Game::key_pressed`. That is the sketch's own function if there is one, whatever its
//!    signature, and otherwise the one in [`StandIns`].
//! 2. It calls that through [`Signature`]. If the signature is wrong, the build stops with a
//!    message that gives the right one.

use macroquad::input::MouseButton;
use std::any::{Any, TypeId};
use std::marker::PhantomData;

pub(crate) const OPTIONAL_FUNCTIONS: [&str; 3] = ["key_pressed", "mouse_clicked", "second_passed"];

/// Stands in for what the sketch leaves out. Rust prefers the sketch's own.
pub trait StandIns {
    fn key_pressed(&self, _key: char) -> bool {
        false
    }

    fn mouse_clicked(&self, _x: f64, _y: f64, _mouse_button: MouseButton) -> bool {
        false
    }

    fn second_passed(&self, _seconds: i32) {}
}

impl<T> StandIns for T {}

/// Are these two different functions? In Rust, each function has a type of its own.
pub fn are_different<F: Any, G: Any>(_: F, _: G) -> bool {
    TypeId::of::<F>() != TypeId::of::<G>()
}

/// Turns a function's signature into a type, which an error message can be tied to.
pub trait HasSignature<S>: Sized {
    fn signature(self) -> Signature<S> {
        Signature(PhantomData)
    }
}

impl<F: Fn() -> R, R> HasSignature<fn() -> R> for F {}
impl<F: Fn(A) -> R, A, R> HasSignature<fn(A) -> R> for F {}
impl<F: Fn(A, B) -> R, A, B, R> HasSignature<fn(A, B) -> R> for F {}
impl<F: Fn(A, B, C) -> R, A, B, C, R> HasSignature<fn(A, B, C) -> R> for F {}
impl<F: Fn(A, B, C, D) -> R, A, B, C, D, R> HasSignature<fn(A, B, C, D) -> R> for F {}

/// `S` is a function pointer's type, such as `fn(&Game, char) -> bool`.
pub struct Signature<S>(PhantomData<S>);

/// Declares a trait that only the right signature has, and a method of [`Signature`] that needs it.
macro_rules! optional {
    ($name:ident, $is_right:ident, ($($arg:ident: $type:ty),*) $(-> $result:ty)?,
    $message:literal) => {
        #[diagnostic::on_unimplemented(message = $message, label = "this starts the sketch")]
        pub trait $is_right {}

        #[diagnostic::do_not_recommend]
        impl<'a, G> $is_right for fn(&'a G, $($type),*) $(-> $result)? {}

        impl<S> Signature<S> {
            /// If the first bound fails, it gives the message. The second points at the sketch's
            /// line.
            pub fn $name<G, F>(self, function: F, game: &G, $($arg: $type),*) $(-> $result)?
            where
                S: $is_right,
                F: Fn(&G, $($type),*) $(-> $result)?,
            {
                function(game, $($arg),*)
            }
        }
    };
}

optional!(key_pressed, KeyPressed, (key: char) -> bool,
    "key_pressed must begin with this line: \
    pub fn key_pressed(&self, key: char) -> bool {{");
optional!(mouse_clicked, MouseClicked, (x: f64, y: f64, mouse_button: MouseButton) -> bool,
    "mouse_clicked must begin with this line: \
    pub fn mouse_clicked(&self, x: f64, y: f64, mouse_button: MouseButton) -> bool {{");
optional!(second_passed, SecondPassed, (seconds: i32),
    "second_passed must begin with this line: \
    pub fn second_passed(&self, seconds: i32) {{");
