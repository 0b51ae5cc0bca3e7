//! How small and how large a board may be.

/// How many rows, or columns, a board may have. A given layout may also have just one.
pub(crate) const MIN_SIDE: usize = 2;
pub(crate) const MAX_SIDE: usize = 1000;

/// The size of the largest board file or position.
pub(crate) const MAX_FILE_BYTES: usize = 4 << 20;
