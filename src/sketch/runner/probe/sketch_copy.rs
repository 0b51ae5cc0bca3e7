//! What only the copy of the sketch can know.

use super::sample::SampleReader;
use std::cell::Cell;

thread_local! {
    static SKETCH_COPY: Cell<Option<&'static SketchCopy>> = const { Cell::new(None) };
}

pub struct SketchCopy {
    pub read_own_type: SampleReader,
    /// With the probes in it. The column of a `Location` counts in this text.
    pub text: &'static str,
}

/// The copy's `main` begins with this, if its probes record lines.
pub fn register(copy: &'static SketchCopy) {
    SKETCH_COPY.set(Some(copy));
}

/// `None` in a program that records no lines.
pub(crate) fn sketch_copy() -> Option<&'static SketchCopy> {
    SKETCH_COPY.get()
}
