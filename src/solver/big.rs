//! Numbers for counting layouts. A large board has about 10^200000 of them; `f64` ends at 10^308.

use std::ops::{AddAssign, Mul};

/// 2^256, written as its exponent's bits. Scaling by a power of two loses no digits.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// The number `value * STEP^scale`, where `value` is 0 or at least 1.
///
/// It rounds like an `f64`, but never overflows or underflows. With no subtraction either, a count
/// is zero only if there is truly nothing to count. That is what makes "safe" and "mine" exact.
#[derive(Clone, Copy, Debug)]
pub struct Big {
    value: f64,
    scale: i32,
}

impl Big {
    pub const ZERO: Big = Big { value: 0.0, scale: 0 };
    pub const ONE: Big = Big { value: 1.0, scale: 0 };

    /// For zero, and for values between `1 / STEP` and `STEP`.
    pub fn new(value: f64) -> Big {
        if 0.0 < value && value < 1.0 {
            Big { value: value * STEP, scale: -1 }
        } else {
            Big { value, scale: 0 }
        }
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// `whole` must not be zero.
    pub fn divided_by(self, whole: Big) -> f64 {
        self.at_scale(whole.scale) / whole.value
    }

    /// Infinite if it is too large.
    pub fn to_f64(self) -> f64 {
        self.at_scale(0)
    }

    /// The `value` that this number would have with another `scale`.
    fn at_scale(self, scale: i32) -> f64 {
        // Five steps carry any value out of the range of an `f64`.
        let steps = (self.scale - scale).clamp(-5, 5);
        let factor = if steps < 0 { 1.0 / STEP } else { STEP };
        let mut value = self.value;
        for _ in 0..steps.abs() {
            value *= factor;
        }
        value
    }
}

impl AddAssign for Big {
    fn add_assign(&mut self, other: Big) {
        if self.scale == other.scale {
            self.value += other.value;
        } else if self.is_zero() {
            *self = other;
        } else if !other.is_zero() {
            let scale = self.scale.max(other.scale);
            *self = Big { value: self.at_scale(scale) + other.at_scale(scale), scale };
        }
    }
}

impl Mul for Big {
    type Output = Big;

    fn mul(self, other: Big) -> Big {
        let mut product = Big { value: self.value * other.value, scale: self.scale + other.scale };
        while product.value >= STEP {
            product.value /= STEP;
            product.scale += 1;
        }
        product
    }
}

/// The sum of `a[i] * b[i]`, as far as the shorter list goes.
pub fn dot(a: &[Big], b: &[Big]) -> Big {
    let mut sum = Big::ZERO;
    for (&a, &b) in a.iter().zip(b) {
        sum += a * b;
    }
    sum
}

/// Adds `terms[i] * factor` to each `sums[i]`, as far as the shorter list goes.
pub fn add_times(sums: &mut [Big], terms: &[Big], factor: Big) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
