//! The functions that a sketch may have or leave out. [`run!`](crate::run!) asks for each by its
//! path, as in `Game::key_pressed`, which finds the sketch's own whatever its signature. If that is
//! wrong, the build stops with the right one.

use super::{Code, Look};
use crate::source::{mask, words};
use macroquad::input::MouseButton;
use std::any::{Any, TypeId};
use std::marker::PhantomData;

/// What `key_pressed` gets for the arrow keys, Enter, and Backspace or Delete.
pub const UP: char = '↑';
pub const DOWN: char = '↓';
pub const LEFT: char = '←';
pub const RIGHT: char = '→';
pub const ENTER: char = '\n';
pub const BACKSPACE: char = '\u{8}';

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

/// Each function has a type of its own.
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

pub struct Signature<S>(PhantomData<S>);

macro_rules! optional {
    ($name:ident, $fits:ident, ($($arg:ident: $type:ty),*) $(-> $result:ty)?, $message:literal) => {
        #[diagnostic::on_unimplemented(message = $message, label = "this starts the sketch")]
        pub trait $fits {}

        #[diagnostic::do_not_recommend]
        impl<'a, G> $fits for fn(&'a G, $($type),*) $(-> $result)? {}

        impl<S> Signature<S> {
            /// The first bound gives the right line, and the second points at the wrong one.
            pub fn $name<G, F>(self, function: F, game: &G, $($arg: $type),*) $(-> $result)?
            where
                S: $fits,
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

/// A sentence about a function that was probably meant as one of these, and is never called.
pub(crate) fn near_miss(code: &Code, game: Look) -> Option<String> {
    let (functions, text) = (code.functions(), mask(code.text));
    let names = ["key_pressed", "mouse_clicked", "second_passed"];
    names.into_iter().filter(|name| !game.has_function(name)).find_map(|name| {
        let is_unused = |it: &str| words(&text).filter(|&word| word == it).count() == 1;
        let near = functions.iter().find(|it| is_near(it.name, name) && is_unused(it.name))?;
        let cure = match near.name == name {
            true => "Move it into impl Game".into(),
            false => format!("Name it {name}, and keep it in impl Game"),
        };
        Some(format!(
            "{} at line {} of {} is never called. {cure}.",
            near.name, near.first, code.path
        ))
    })
}

/// Do they differ only in capitals, underscores and one stretch of up to four letters?
fn is_near(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.to_lowercase().replace('_', "").into_bytes());
    let start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    start + end + 4 >= one.len().max(other.len())
}
