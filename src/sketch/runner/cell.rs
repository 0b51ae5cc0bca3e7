//! The `Cell` that the sketch keeps its state in.

use super::watch::{self, Verb};
use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Deref, DerefMut};
use std::panic::Location;

const IN_USE: &str = "This cell is still being edited. Let `.edit()` end with its line, and read \
    the cell on a line of its own.";

/// Holds a value that can be changed through `&self`: read it with [`get`](Cell::get), and write
/// it with [`set`](Cell::set). Change a list or a text in place with [`edit`](Cell::edit).
///
/// Unlike Rust's own `std::cell::Cell`, it tells the library which line used it, which is how the
/// step view follows the code, and how an endless loop is noticed.
#[derive(Clone, Default, PartialEq)]
pub struct Cell<T: Clone>(Slot<T>);

/// It is empty while its value is lent out.
pub struct Slot<T>(std::cell::Cell<Option<T>>);

impl<T: Copy + Debug + 'static> Cell<T> {
    #[inline]
    #[track_caller]
    pub fn get(&self) -> T {
        match self.0.0.get() {
            Some(value) if !watch::is_due() => value,
            _ => self.get_watched(),
        }
    }

    #[cold]
    #[track_caller]
    fn get_watched(&self) -> T {
        watch::note(Location::caller(), self.address(), Verb::Read, &self.copy());
        self.0.get().0
    }
}

impl<T: Clone + Debug + 'static> Cell<T> {
    pub const fn new(value: T) -> Cell<T> {
        Cell(Slot(std::cell::Cell::new(Some(value))))
    }

    #[inline]
    #[track_caller]
    pub fn set(&self, value: T) {
        watch::note_write();
        if watch::is_due() {
            let old = &self.copy();
            watch::note(Location::caller(), self.address(), Verb::Write { old }, &value);
            watch::check_limits();
        }
        self.0.0.set(Some(value));
    }

    /// For a list or a text: `self.mines.edit().push((row, col));`
    #[track_caller]
    pub fn edit(&self) -> Edit<'_, T> {
        watch::note_write();
        let old = watch::is_due().then(|| self.copy());
        if old.is_some() {
            watch::check_limits();
        }
        let value = Some(self.0.0.take().expect(IN_USE));
        Edit { slot: &self.0, value, old, place: Location::caller() }
    }
}

/// Rust goes on to this where the cell's own `get` does not apply, as for a list or a text.
impl<T: Clone> Deref for Cell<T> {
    type Target = Slot<T>;

    fn deref(&self) -> &Slot<T> {
        &self.0
    }
}

impl<T: Clone> Slot<T> {
    fn address(&self) -> usize {
        self.0.as_ptr().addr()
    }

    #[track_caller]
    fn copy(&self) -> T {
        let value = self.0.take().expect(IN_USE);
        self.0.set(Some(value.clone()));
        value
    }

    /// A copy that cannot be changed, so that `.get().push(…)` is an error and not a lost push.
    #[track_caller]
    pub fn get(&self) -> ReadOnly<T>
    where
        T: 'static,
    {
        watch::check_limits();
        let mut value = self.copy();
        watch::recall(self.address(), &mut |past| {
            past.downcast_ref().into_iter().for_each(|it| value.clone_from(it))
        });
        ReadOnly(value)
    }
}

impl<T: Clone> Clone for Slot<T> {
    fn clone(&self) -> Slot<T> {
        Slot(Some(self.copy()).into())
    }
}

impl<T: Default> Default for Slot<T> {
    fn default() -> Slot<T> {
        Slot(Some(T::default()).into())
    }
}

impl<T: Clone + PartialEq> PartialEq for Slot<T> {
    fn eq(&self, other: &Slot<T>) -> bool {
        self.copy() == other.copy()
    }
}

impl<T: Clone + Debug> Debug for Cell<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.copy().fmt(out)
    }
}

/// A cell's value while it is changed. It goes back when this is dropped.
pub struct Edit<'a, T: Clone + Debug + 'static> {
    slot: &'a Slot<T>,
    value: Option<T>,
    /// Only where the write may be recorded.
    old: Option<T>,
    place: &'static Location<'static>,
}

impl<T: Clone + Debug> Deref for Edit<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.as_ref().expect(IN_USE)
    }
}

impl<T: Clone + Debug> DerefMut for Edit<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.value.as_mut().expect(IN_USE)
    }
}

impl<T: Clone + Debug> Drop for Edit<'_, T> {
    fn drop(&mut self) {
        if let Some(old) = &self.old {
            watch::note(self.place, self.slot.address(), Verb::Write { old }, &**self);
        }
        self.slot.0.set(self.value.take());
    }
}

/// What `get` gives of a list or a text. `.clone()` makes an ordinary one of it.
pub struct ReadOnly<T>(T);

impl<T> Deref for ReadOnly<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: IntoIterator> IntoIterator for ReadOnly<T> {
    type Item = T::Item;
    type IntoIter = T::IntoIter;

    fn into_iter(self) -> T::IntoIter {
        self.0.into_iter()
    }
}

impl<T: PartialEq<U>, U> PartialEq<U> for ReadOnly<T> {
    fn eq(&self, other: &U) -> bool {
        self.0 == *other
    }
}

impl<T: Display> Display for ReadOnly<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl<T: Debug> Debug for ReadOnly<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
