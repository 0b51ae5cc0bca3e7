//! Lets the pen and `rgb` take whole numbers and fractions alike, and names Processing's angles.

pub use std::f64::consts::PI;

/// A quarter of a turn.
pub const HALF_PI: f64 = PI / 2.0;
/// A whole turn.
pub const TWO_PI: f64 = PI * 2.0;

/// Any of Rust's usual number types. It is not exported, so there are no others.
#[diagnostic::on_unimplemented(message = "the pen needs a number here, and not `{Self}`")]
pub trait Number: Copy {
    const TYPE: NumberType;
}

macro_rules! numbers {
    ($($type:ty: $name:ident),*) => {
        pub enum NumberType {
            $($name),*
        }

        $(impl Number for $type {
            const TYPE: NumberType = NumberType::$name;
        })*

        /// `rgb` has to work in a `const`, where a trait's methods cannot be called. So this goes
        /// by the trait's constant.
        #[inline]
        pub const fn to_f64<N: Number>(number: N) -> f64 {
            match N::TYPE {
                $(NumberType::$name => {
                    // SAFETY: `N` is this very type.
                    let number: $type = unsafe { std::mem::transmute_copy(&number) };
                    number as f64
                })*
            }
        }
    };
}

numbers!(i32: I32, i64: I64, u8: U8, u32: U32, u64: U64, usize: Usize, f32: F32, f64: F64);
