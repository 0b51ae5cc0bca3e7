//! Small sets, kept as the bits of an integer.

/// The positions of the bits that are set, lowest first.
pub fn set_bits(set: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut left = set.into();
    std::iter::from_fn(move || {
        if left == 0 {
            return None;
        }
        let lowest = left.trailing_zeros() as usize;
        left &= left - 1; // Clears the lowest bit.
        Some(lowest)
    })
}

/// Shifts left, or right if `shift` is negative.
pub fn shifted(mask: u32, shift: i32) -> u32 {
    if shift < 0 { mask >> -shift } else { mask << shift }
}
