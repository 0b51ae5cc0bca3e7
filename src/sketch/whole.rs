//! Lets a sketch use whichever type of whole number it has at hand.

/// Any of Rust's usual types of whole numbers. It is not exported, so there are no others.
#[diagnostic::on_unimplemented(message = "a whole number is needed here, and not `{Self}`")]
pub trait Whole: Copy {
    fn widen(self) -> i128;
    /// The number must fit.
    fn narrow(number: i128) -> Self;
}

macro_rules! whole {
    ($($type:ty),*) => {
        $(impl Whole for $type {
            fn widen(self) -> i128 {
                self as i128
            }

            fn narrow(number: i128) -> $type {
                number as $type
            }
        })*
    };
}

whole!(i32, i64, u8, u32, u64, usize);
