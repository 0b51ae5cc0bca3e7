//! How small and how large a board may be.

/// The rows or the columns of a board. A given layout may also have a side of 1.
pub(crate) const MIN_SIDE: usize = 2;
pub(crate) const MAX_SIDE: usize = 1000;

/// A board file or a position.
pub(crate) const MAX_FILE_BYTES: usize = 4 << 20;
