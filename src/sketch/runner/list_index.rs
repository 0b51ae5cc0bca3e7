//! Lets a list in a `Cell` take any whole number between its `[ ]`. Rust's own lists take only a
//! `usize`, and a sketch counts its rows and its players in `i32`.

use super::cell::{CellValue, Edit, ReadOnly};
use crate::plural::counted;
use crate::sketch::whole::Whole;
use std::ops::{Index, IndexMut};
use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

/// # Panics
/// At the sketch's line, if a list of this length has no such item.
#[track_caller]
fn position(index: i128, length: usize) -> usize {
    match usize::try_from(index) {
        Ok(position) if position < length => position,
        _ => panic!("This list has {}, counted from 0, so no [{index}].", counted(length, "item")),
    }
}

impl<T, N: Whole> Index<N> for ReadOnly<Vec<T>> {
    type Output = T;

    #[track_caller]
    fn index(&self, index: N) -> &T {
        &self.as_slice()[position(index.widen(), self.len())]
    }
}

impl<T: CellValue, N: Whole> Index<N> for Edit<'_, Vec<T>> {
    type Output = T;

    #[track_caller]
    fn index(&self, index: N) -> &T {
        &self.as_slice()[position(index.widen(), self.len())]
    }
}

impl<T: CellValue, N: Whole> IndexMut<N> for Edit<'_, Vec<T>> {
    #[track_caller]
    fn index_mut(&mut self, index: N) -> &mut T {
        let position = position(index.widen(), self.len());
        &mut self.as_mut_slice()[position]
    }
}

/// The impls above hide the list's own `[ ]`, so its ranges are passed on.
macro_rules! pass_on {
    ($($range:ty),*) => {
        $(impl<T> Index<$range> for ReadOnly<Vec<T>> {
            type Output = [T];

            #[track_caller]
            fn index(&self, range: $range) -> &[T] {
                &self.as_slice()[range]
            }
        }

        impl<T: CellValue> Index<$range> for Edit<'_, Vec<T>> {
            type Output = [T];

            #[track_caller]
            fn index(&self, range: $range) -> &[T] {
                &self.as_slice()[range]
            }
        }

        impl<T: CellValue> IndexMut<$range> for Edit<'_, Vec<T>> {
            #[track_caller]
            fn index_mut(&mut self, range: $range) -> &mut [T] {
                &mut self.as_mut_slice()[range]
            }
        })*
    };
}

pass_on!(Range<usize>, RangeFrom<usize>, RangeFull);
pass_on!(RangeInclusive<usize>, RangeTo<usize>, RangeToInclusive<usize>);
