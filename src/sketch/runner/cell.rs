//! The `Cell` that the sketch keeps its state in.
//!
//! It has two `get`s. The cell's own is for a value that is `Copy`, such as a number. For a list or
//! a text, Rust goes on through `Deref` to the `get` of [`Slot`], which gives a read-only copy.

use super::trace::{Access, Event, Value};
use super::{recorder, watch};
use std::any::Any;
use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Add, Deref, DerefMut};
use std::panic::Location;

const IN_USE: &str = "This cell is still being edited. Let `.edit()` end with its line, and read \
    the cell on a line of its own.";

/// What a [`Cell`] can hold. The step view keeps copies of its value, and shows them.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot go in a `Cell` yet",
    label = "your struct or enum needs a `derive` line above it",
    note = "above a struct, write: #[derive(Clone, Copy, Debug, Default, PartialEq)]",
    note = "above an enum, write: #[derive(Clone, Copy, Debug, PartialEq)]"
)]
pub trait CellValue: Clone + Debug + 'static {}

#[diagnostic::do_not_recommend]
impl<T: Clone + Debug + 'static> CellValue for T {}

/// Holds a value that can be changed through `&self`: read it with [`get`](Cell::get), and write
/// it with [`set`](Cell::set). Change a list or a text in place with [`edit`](Cell::edit).
///
/// Unlike Rust's own `std::cell::Cell`, it tells the library which line used it, which is how the
/// step view follows the code, and how an endless loop is noticed.
#[derive(Clone, Default, PartialEq)]
pub struct Cell<T: CellValue> {
    slot: Slot<T>,
}

/// Where a cell's value is.
pub struct Slot<T> {
    /// `None` while the value is lent to an [`Edit`].
    value: std::cell::Cell<Option<T>>,
}

impl<T: CellValue + Copy> Cell<T> {
    #[inline]
    #[track_caller]
    pub fn get(&self) -> T {
        match self.slot.value.get() {
            Some(value) if !watch::count_use() => value,
            _ => self.get_with_check(),
        }
    }

    /// The slow way: records the read, and lets [`Slot::get`] check the limits and ask the past.
    #[cold]
    #[track_caller]
    fn get_with_check(&self) -> T {
        record_access(Location::caller(), self.slot.address(), &self.slot.copy(), None);
        *self.slot.get()
    }
}

impl<T: CellValue> Cell<T> {
    pub const fn new(value: T) -> Cell<T> {
        Cell { slot: Slot::new(value) }
    }

    #[inline]
    #[track_caller]
    pub fn set(&self, value: T) {
        recorder::count_write();
        if watch::count_use() {
            let old = self.slot.copy();
            record_access(Location::caller(), self.slot.address(), &value, Some(&old));
            watch::check_limits();
        }
        self.slot.value.set(Some(value));
    }

    /// For a list, a text or a struct: `self.mines.edit().push((row, col));`
    #[track_caller]
    pub fn edit(&self) -> Edit<'_, T> {
        recorder::count_write();
        let mut old = None;
        if watch::count_use() {
            old = Some(self.slot.copy());
            watch::check_limits();
        }
        let value = self.slot.value.take().expect(IN_USE);
        Edit { slot: &self.slot, value: Some(value), old, place: Location::caller() }
    }
}

/// `old` is what a write replaces, and `None` for a read.
fn record_access(
    place: &'static Location<'static>,
    cell: usize,
    value: &dyn Value,
    old: Option<&dyn Value>,
) {
    recorder::record(|| {
        let old = old.map(|old| old.snapshot());
        Event::Access(Access { place, cell, value: value.snapshot(), old })
    });
}

impl<T: CellValue> Deref for Cell<T> {
    type Target = Slot<T>;

    fn deref(&self) -> &Slot<T> {
        &self.slot
    }
}

impl<T> Slot<T> {
    const fn new(value: T) -> Slot<T> {
        Slot { value: std::cell::Cell::new(Some(value)) }
    }

    fn address(&self) -> usize {
        self.value.as_ptr().addr()
    }
}

impl<T: Clone> Slot<T> {
    /// The present value. This is not counted as a use.
    #[track_caller]
    fn copy(&self) -> T {
        let value = self.value.take().expect(IN_USE);
        self.value.set(Some(value.clone()));
        value
    }

    /// A copy that cannot be changed, so that `.get().push(…)` is an error and not a lost push.
    #[track_caller]
    pub fn get(&self) -> ReadOnly<T>
    where
        T: 'static,
    {
        watch::check_limits();
        if let Some(past) = watch::past_value(self.address())
            && let Some(value) = (&*past as &dyn Any).downcast_ref::<T>()
        {
            return ReadOnly { value: value.clone() };
        }
        ReadOnly { value: self.copy() }
    }
}

impl<T: Clone> Clone for Slot<T> {
    fn clone(&self) -> Slot<T> {
        Slot::new(self.copy())
    }
}

impl<T: Default> Default for Slot<T> {
    fn default() -> Slot<T> {
        Slot::new(T::default())
    }
}

impl<T: Clone + PartialEq> PartialEq for Slot<T> {
    fn eq(&self, other: &Slot<T>) -> bool {
        self.copy() == other.copy()
    }
}

impl<T: CellValue> Debug for Cell<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.slot.copy().fmt(out)
    }
}

/// A cell's value while it is changed. It goes back when this is dropped.
pub struct Edit<'a, T: CellValue> {
    slot: &'a Slot<T>,
    /// `None` only once it has gone back.
    value: Option<T>,
    /// What it was before, if the write may be recorded.
    old: Option<T>,
    place: &'static Location<'static>,
}

impl<T: CellValue> Deref for Edit<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.as_ref().expect(IN_USE)
    }
}

impl<T: CellValue> DerefMut for Edit<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.value.as_mut().expect(IN_USE)
    }
}

impl<T: CellValue> Drop for Edit<'_, T> {
    fn drop(&mut self) {
        if let Some(old) = &self.old {
            let value: &T = self;
            record_access(self.place, self.slot.address(), value, Some(old));
        }
        self.slot.value.set(self.value.take());
    }
}

/// What `get` gives of a list or a text. `.clone()` makes an ordinary one of it.
pub struct ReadOnly<T> {
    value: T,
}

impl<T> Deref for ReadOnly<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: IntoIterator> IntoIterator for ReadOnly<T> {
    type Item = T::Item;
    type IntoIter = T::IntoIter;

    fn into_iter(self) -> T::IntoIter {
        self.value.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a ReadOnly<Vec<T>> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.value.iter()
    }
}

impl Add<&str> for ReadOnly<String> {
    type Output = String;

    fn add(self, more: &str) -> String {
        self.value + more
    }
}

impl<T: PartialEq<U>, U> PartialEq<U> for ReadOnly<T> {
    fn eq(&self, other: &U) -> bool {
        self.value == *other
    }
}

impl<T: Display> Display for ReadOnly<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.value.fmt(out)
    }
}

impl<T: Debug> Debug for ReadOnly<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.value.fmt(out)
    }
}
