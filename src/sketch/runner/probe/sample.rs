//! Reads a variable of the sketch, for a probe. A probe may ask for no trait, or it could change
//! how the sketch compiles. So a value is recognized by the name of its type.

use crate::settings::WinRule;
use crate::sketch::runner::trace::ProbedValue;
use crate::sketch::text::Text;
use crate::sketch::tile::{State, Tile};
use macroquad::input::MouseButton;
use std::any::type_name;
use std::collections::VecDeque;
use std::fmt::{Debug, Display};
use std::marker::PhantomData;

/// A longer list or text is cut.
const MAX_LIST_LENGTH: usize = 8;
const MAX_CHARS: usize = 80;

/// Gives `None` if the sample is not of the reader's type.
pub type SampleReader = fn(&Sample) -> Option<ProbedValue>;

const READERS: &[SampleReader] = &[
    |sample| sample.one_or_many(as_text::<i32>),
    |sample| sample.one_or_many(as_text::<usize>),
    |sample| sample.one_or_many(as_text::<bool>),
    |sample| sample.one_or_many(|&(row, col)| place(row, col)),
    |sample| sample.as_type().map(unsigned_place),
    |sample| sample.display::<u8>(),
    |sample| sample.display::<u32>(),
    |sample| sample.display::<u64>(),
    |sample| sample.display::<i64>(),
    |sample| sample.display::<isize>(),
    |sample| sample.display::<f32>(),
    |sample| sample.display::<f64>(),
    |sample| sample.debug::<char>(),
    // This is also any `&str`.
    |sample| sample.debug::<Text>(),
    |sample| sample.debug::<String>(),
    |sample| sample.debug::<Tile>(),
    |sample| sample.debug::<State>(),
    |sample| sample.debug::<WinRule>(),
    |sample| sample.debug::<MouseButton>(),
];

/// A borrowed value of any type.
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

    /// `read_own_type` knows the sketch's own types.
    pub(super) fn read(&self, read_own_type: SampleReader) -> ProbedValue {
        if self.type_name == "()" || self.type_name.ends_with("::Game") {
            return ProbedValue::Hidden;
        }
        let mut readers = [&read_own_type].into_iter().chain(READERS);
        let mut value = readers.find_map(|read| read(self)).unwrap_or(ProbedValue::Unknown);
        if let ProbedValue::Text(text) = &mut value
            && let Some((end, _)) = text.char_indices().nth(MAX_CHARS)
        {
            text.replace_range(end.., "…");
        }
        value
    }

    pub fn debug<T: Debug>(&self) -> Option<ProbedValue> {
        self.as_type::<T>().map(|value| ProbedValue::Text(format!("{value:?}")))
    }

    fn display<T: Display>(&self) -> Option<ProbedValue> {
        self.as_type::<T>().map(as_text)
    }

    /// Reads a `T`, an `Option<T>`, or a list of `T`.
    pub fn one_or_many<T>(&self, read: fn(&T) -> ProbedValue) -> Option<ProbedValue> {
        if let Some(value) = self.as_type::<T>() {
            return Some(read(value));
        }
        let text = if let Some(option) = self.as_type::<Option<T>>() {
            match option {
                Some(value) => format!("Some({})", read(value)),
                None => "None".into(),
            }
        } else if let Some(queue) = self.as_type::<VecDeque<T>>() {
            list(queue.iter().map(read))
        } else {
            list(self.as_slice::<T>()?.iter().map(read))
        };
        Some(ProbedValue::Text(text))
    }

    fn as_type<T>(&self) -> Option<&T> {
        let address = self.address_as(type_name::<T>())?;
        // SAFETY: the value has the full name of `T`, and is still borrowed.
        Some(unsafe { &*address.cast() })
    }

    /// The elements of a `Vec<T>`, a `&[T]` or an array of `T`.
    fn as_slice<T>(&self) -> Option<&[T]> {
        if let Some(vec) = self.as_type::<Vec<T>>() {
            return Some(vec);
        }
        if let Some(slice) = self.as_type::<&[T]>() {
            return Some(slice);
        }
        let (_, length) = self.type_name.strip_suffix(']')?.rsplit_once("; ")?;
        let length: usize = length.parse().ok()?;
        let address = self.address_as(&format!("[{}; {length}]", type_name::<T>()))?;
        // SAFETY: the value has the full name of this array's type, and is still borrowed.
        Some(unsafe { std::slice::from_raw_parts(address.cast(), length) })
    }

    /// Where the value is, if its type has this name after any number of `&`. A `&mut` is not
    /// followed, since what is behind it changes unseen.
    fn address_as(&self, name: &str) -> Option<*const ()> {
        let prefix = self.type_name.strip_suffix(name)?;
        if prefix.chars().any(|sign| sign != '&') {
            return None;
        }
        let mut address = self.address;
        for _ in 0..prefix.len() {
            // SAFETY: a reference to a type that has a size is an address.
            address = unsafe { *address.cast() };
        }
        Some(address)
    }
}

pub fn place(row: i32, col: i32) -> ProbedValue {
    ProbedValue::Place { row, col }
}

fn unsigned_place(&(row, col): &(usize, usize)) -> ProbedValue {
    match (row.try_into(), col.try_into()) {
        (Ok(row), Ok(col)) => place(row, col),
        _ => ProbedValue::Text(format!("({row}, {col})")),
    }
}

fn as_text<T: Display>(value: &T) -> ProbedValue {
    ProbedValue::Text(value.to_string())
}

fn list(mut elements: impl Iterator<Item = ProbedValue>) -> String {
    let first = elements.by_ref().take(MAX_LIST_LENGTH);
    let mut shown: Vec<String> = first.map(|element| element.to_string()).collect();
    if elements.next().is_some() {
        shown.push("…".into());
    }
    format!("[{}]", shown.join(", "))
}
