//! Floating-point arithmetic that rounds each step to a WGSL type and remembers any failure.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::{Fault, Mode, Outcome};
use crate::{Number, Scalar, f16};

/// A float of any WGSL type. A step that fails yields NaN, which every later step passes on, so
/// formulas read as the specification writes them and are checked once, by [`Real::finish`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Real {
    pub value: f64,
    scalar: Scalar,
    mode: Mode,
}

/// The largest finite value of a float type.
pub(super) fn largest(scalar: Scalar) -> f64 {
    match scalar {
        Scalar::F32 => f32::MAX.into(),
        Scalar::F16 => f16::MAX.to_f64_const(),
        _ => f64::MAX,
    }
}

fn smallest_normal(scalar: Scalar) -> f64 {
    match scalar {
        Scalar::F32 => f32::MIN_POSITIVE.into(),
        Scalar::F16 => f16::MIN_POSITIVE.to_f64_const(),
        _ => f64::MIN_POSITIVE,
    }
}

/// Just above the largest value either direction is allowed, and browsers round away from zero.
#[inline(never)]
fn round_to_f16(value: f64) -> f64 {
    if value.abs() > largest(Scalar::F16) {
        f64::INFINITY.copysign(value)
    } else {
        f16::from_f64_const(value).to_f64_const()
    }
}

fn sum_is_exact(a: f64, b: f64) -> bool {
    (a + b) - a == b && (a + b) - b == a
}

impl Real {
    /// `value`, rounded to `scalar`.
    #[inline]
    pub fn rounded(mode: Mode, scalar: Scalar, value: f64) -> Real {
        let rounded = match scalar {
            Scalar::F32 => f64::from(value as f32),
            Scalar::F16 => round_to_f16(value),
            _ => value,
        };
        // A GPU may round either way, and may flush subnormal numbers to zero.
        let is_certain =
            || rounded == value && (value == 0.0 || value.abs() >= smallest_normal(scalar));
        let holds = match mode {
            Mode::Creation => rounded.is_finite(),
            Mode::Runtime => rounded.is_finite() && is_certain(),
            Mode::Ieee => true,
        };
        Real { value: if holds { rounded } else { f64::NAN }, scalar, mode }
    }

    #[inline]
    pub fn new(mode: Mode, number: Number) -> Real {
        Real::rounded(mode, number.scalar(), number.as_float().unwrap_or(f64::NAN))
    }

    /// The exact `value`, rounded to the type of this number.
    #[inline]
    pub fn with(self, value: f64) -> Real {
        Real::rounded(self.mode, self.scalar, if self.is_failed() { f64::NAN } else { value })
    }

    /// A `value` that a GPU only approximates.
    #[inline]
    pub fn approximately(self, value: f64) -> Real {
        self.exact_if(|| false, value)
    }

    #[inline]
    pub fn is_failed(self) -> bool {
        self.value.is_nan()
    }

    pub fn sqrt(self) -> Real {
        let root = self.value.sqrt();
        self.exact_if(|| root.mul_add(root, -self.value) == 0.0, root)
    }

    pub fn abs(self) -> Real {
        self.with(self.value.abs())
    }

    pub fn saturate(self) -> Real {
        self.with(clamp(self.value, 0.0, 1.0))
    }

    #[inline]
    pub fn finish(self) -> Outcome<Number> {
        match self.scalar {
            scalar if self.is_failed() && self.mode != Mode::Ieee => Err(Fault::NotFinite(scalar)),
            Scalar::F32 => Ok(Number::F32(self.value as f32)),
            Scalar::F16 => Ok(Number::F16(f16::from_f64_const(self.value))),
            Scalar::F64 => Ok(Number::F64(self.value)),
            _ => Ok(Number::AbstractFloat(self.value)),
        }
    }

    /// For steps that can be inexact even in `f64`, where rounding would not show it.
    #[inline]
    fn exact_if(self, is_exact: impl FnOnce() -> bool, value: f64) -> Real {
        self.with(if self.mode != Mode::Runtime || is_exact() { value } else { f64::NAN })
    }
}

impl Add for Real {
    type Output = Real;

    fn add(self, other: Real) -> Real {
        self.exact_if(|| sum_is_exact(self.value, other.value), self.value + other.value)
    }
}

impl Sub for Real {
    type Output = Real;

    fn sub(self, other: Real) -> Real {
        self.add(-other)
    }
}

impl Mul for Real {
    type Output = Real;

    fn mul(self, other: Real) -> Real {
        let product = self.value * other.value;
        let is_underflow = product == 0.0 && self.value != 0.0 && other.value != 0.0;
        self.exact_if(|| !is_underflow && self.value.mul_add(other.value, -product) == 0.0, product)
    }
}

impl Div for Real {
    type Output = Real;

    fn div(self, other: Real) -> Real {
        let quotient = self.value / other.value;
        self.exact_if(|| quotient.mul_add(other.value, -self.value) == 0.0, quotient)
    }
}

impl Neg for Real {
    type Output = Real;

    fn neg(self) -> Real {
        Real { value: -self.value, ..self }
    }
}

/// `f64::clamp` without its check of the bounds, whose message links 17 kB to print them.
pub(super) fn clamp(value: f64, low: f64, high: f64) -> f64 {
    let raised = if value < low { low } else { value };
    if raised > high { high } else { raised }
}
