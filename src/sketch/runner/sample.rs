//! Reads a variable of the sketch by the name of its type.

use super::probe::Glossary;
use crate::settings::WinRule;
use crate::sketch::{State, Text, Tile};
use macroquad::input::MouseButton;
use std::any::type_name;
use std::collections::VecDeque;
use std::fmt::{Debug, Display};
use std::marker::PhantomData;

/// A longer list or text is cut.
const MAX_ITEMS: usize = 8;
const MAX_LETTERS: usize = 80;

pub struct Sample<'a> {
    type_name: &'static str,
    address: *const (),
    borrow: PhantomData<&'a ()>,
}

impl<'a> Sample<'a> {
    #[inline(always)]
    pub(super) fn of<T>(value: &'a T) -> Sample<'a> {
        let address = std::ptr::from_ref(value).cast();
        Sample { type_name: type_name::<T>(), address, borrow: PhantomData }
    }

    /// Where the value is, if its type has this name, with any number of `&` before it. Never
    /// through a `&mut`, since what is behind that changes unseen.
    fn find(&self, name: &str) -> Option<*const ()> {
        let references = self.type_name.strip_suffix(name)?;
        // SAFETY: a reference to a type that has a size is an address.
        let follow = |at: *const (), sign| (sign == '&').then(|| unsafe { *at.cast() });
        references.chars().try_fold(self.address, follow)
    }

    fn get<T>(&self) -> Option<&T> {
        // SAFETY: it has the full name of `T`, and is still borrowed.
        self.find(type_name::<T>()).map(|address| unsafe { &*address.cast() })
    }

    fn array<T>(&self) -> Option<&[T]> {
        let length = self.type_name.strip_suffix(']')?.rsplit_once("; ")?.1.parse().ok()?;
        let address = self.find(&format!("[{}; {length}]", type_name::<T>()))?;
        // SAFETY: as in `get`.
        Some(unsafe { std::slice::from_raw_parts(address.cast(), length) })
    }

    pub fn debug<T: Debug>(&self) -> Option<String> {
        self.get::<T>().map(|value| format!("{value:?}"))
    }

    fn display<T: Display>(&self) -> Option<String> {
        self.get::<T>().map(T::to_string)
    }

    /// A `T`, an `Option` of it, or a list of them.
    pub fn some<T>(&self, show: fn(&T) -> String) -> Option<String> {
        let maybe =
            |it: &Option<T>| it.as_ref().map_or("None".into(), |it| format!("Some({})", show(it)));
        let whole = self.get::<Vec<T>>().map(Vec::as_slice).or(self.get::<&[T]>().copied());
        let halves = whole.or(self.array()).map(|all| (all, &[][..]));
        let halves = halves.or(self.get::<VecDeque<T>>().map(VecDeque::as_slices));
        let items = halves.map(|(front, back)| list(&mut front.iter().chain(back).map(show)));
        items.or(self.get().map(show)).or(self.get().map(maybe))
    }

    /// Empty for what says nothing: the one game, and `()`.
    pub(super) fn text(&self, glossary: &Glossary) -> Option<String> {
        if self.type_name == "()" || self.type_name.ends_with("::Game") {
            return Some(String::new());
        }
        let readers: &[fn(&Self) -> Option<String>] = &[
            |it| it.some(i32::to_string),
            |it| it.some(usize::to_string),
            |it| it.some(bool::to_string),
            |it| it.some(|&(row, col)| place(row, col)),
            Self::debug::<(usize, usize)>,
            Self::display::<u8>,
            Self::display::<u32>,
            Self::display::<u64>,
            Self::display::<i64>,
            Self::display::<isize>,
            Self::display::<f32>,
            Self::display::<f64>,
            Self::debug::<char>,
            Self::debug::<&str>,
            Self::debug::<String>,
            Self::debug::<Text>,
            Self::debug::<Tile>,
            Self::debug::<State>,
            Self::debug::<WinRule>,
            Self::debug::<MouseButton>,
        ];
        let mut text =
            (glossary.read)(self).or_else(|| readers.iter().find_map(|read| read(self)))?;
        if let Some((end, _)) = text.char_indices().nth(MAX_LETTERS) {
            text.replace_range(end.., "…");
        }
        Some(text)
    }
}

/// How a button is shown.
pub fn place(row: i32, col: i32) -> String {
    format!("({row}, {col})")
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let mut shown: Vec<String> = items.take(MAX_ITEMS).collect();
    shown.extend(items.next().map(|_| "…".into()));
    format!("[{}]", shown.join(", "))
}
