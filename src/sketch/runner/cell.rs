//! The `Cell` that the sketch keeps its state in.

use super::watch::{self, Verb};
use std::fmt::{self, Debug, Formatter};

/// Holds a value that can be changed through `&self`: read it with [`get`](Cell::get), and write
/// it with [`set`](Cell::set).
///
/// It works as Rust's own `std::cell::Cell` does. It also tells the library which line used it,
/// which is how the step view follows the code, and how an endless loop is noticed.
#[derive(Clone, Default, PartialEq)]
pub struct Cell<T: Copy>(std::cell::Cell<T>);

impl<T: Copy + Debug + 'static> Cell<T> {
    pub const fn new(value: T) -> Cell<T> {
        Cell(std::cell::Cell::new(value))
    }

    #[inline]
    #[track_caller]
    pub fn get(&self) -> T {
        if watch::is_due() { self.get_watched() } else { self.0.get() }
    }

    #[inline]
    #[track_caller]
    pub fn set(&self, value: T) {
        watch::note_write();
        if watch::is_due() {
            let old = self.0.get();
            watch::check_in(self.0.as_ptr().addr(), Verb::Write { old: &old }, &value);
        }
        self.0.set(value);
    }

    #[cold]
    #[track_caller]
    fn get_watched(&self) -> T {
        let (address, mut value) = (self.0.as_ptr().addr(), self.0.get());
        watch::check_in(address, Verb::Read, &value);
        watch::recall(address, &mut |past| value = *past.downcast_ref().unwrap_or(&value));
        value
    }
}

impl<T: Copy + Debug> Debug for Cell<T> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0.get().fmt(out)
    }
}
