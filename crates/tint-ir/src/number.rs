//! Scalar values.

use std::fmt;

use crate::{Scalar, f16};

/// One component of a constant.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[expect(missing_docs, reason = "each variant is the `Scalar` of the same name")]
pub enum Number {
    Bool(bool),
    I32(i32),
    U32(u32),
    F32(f32),
    F16(f16),
    AbstractInt(i64),
    AbstractFloat(f64),
    I8(i8),
    U8(u8),
    I16(i16),
    U16(u16),
    I64(i64),
    U64(u64),
    F64(f64),
}

impl Number {
    /// The type of this number.
    #[inline]
    pub const fn scalar(self) -> Scalar {
        match self {
            Number::Bool(_) => Scalar::Bool,
            Number::I32(_) => Scalar::I32,
            Number::U32(_) => Scalar::U32,
            Number::F32(_) => Scalar::F32,
            Number::F16(_) => Scalar::F16,
            Number::AbstractInt(_) => Scalar::AbstractInt,
            Number::AbstractFloat(_) => Scalar::AbstractFloat,
            Number::I8(_) => Scalar::I8,
            Number::U8(_) => Scalar::U8,
            Number::I16(_) => Scalar::I16,
            Number::U16(_) => Scalar::U16,
            Number::I64(_) => Scalar::I64,
            Number::U64(_) => Scalar::U64,
            Number::F64(_) => Scalar::F64,
        }
    }

    /// The value of an integer that an `i64` can hold.
    #[inline]
    pub const fn as_integer(self) -> Option<i64> {
        match self.as_any_integer() {
            Some(value) if value <= i64::MAX as i128 => Some(value as i64),
            _ => None,
        }
    }

    /// The value of an integer.
    #[inline]
    pub const fn as_any_integer(self) -> Option<i128> {
        match self {
            Number::I8(value) => Some(value as i128),
            Number::U8(value) => Some(value as i128),
            Number::I16(value) => Some(value as i128),
            Number::U16(value) => Some(value as i128),
            Number::I32(value) => Some(value as i128),
            Number::U32(value) => Some(value as i128),
            Number::I64(value) | Number::AbstractInt(value) => Some(value as i128),
            Number::U64(value) => Some(value as i128),
            Number::Bool(_)
            | Number::F16(_)
            | Number::F32(_)
            | Number::F64(_)
            | Number::AbstractFloat(_) => None,
        }
    }

    /// The value of a float.
    #[inline]
    pub fn as_float(self) -> Option<f64> {
        match self {
            Number::F32(value) => Some(value.into()),
            Number::F16(value) => Some(value.into()),
            Number::F64(value) | Number::AbstractFloat(value) => Some(value),
            _ => None,
        }
    }

    /// The representation, in the low bits.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        match self {
            Number::Bool(value) => value as u64,
            Number::I32(value) => value as u32 as u64,
            Number::U32(value) => value as u64,
            Number::F32(value) => value.to_bits() as u64,
            Number::F16(value) => value.to_bits() as u64,
            Number::I8(value) => value as u8 as u64,
            Number::U8(value) => value as u64,
            Number::I16(value) => value as u16 as u64,
            Number::U16(value) => value as u64,
            Number::I64(value) | Number::AbstractInt(value) => value as u64,
            Number::U64(value) => value,
            Number::F64(value) | Number::AbstractFloat(value) => value.to_bits(),
        }
    }

    /// The representation, with a negative integer extended by its sign.
    #[inline]
    pub const fn extended_bits(self) -> u64 {
        match self.as_any_integer() {
            Some(value) => value as u64,
            None => self.to_bits(),
        }
    }

    /// The number of type `scalar` that the low bits of `bits` represent.
    #[inline]
    pub const fn from_bits(scalar: Scalar, bits: u64) -> Number {
        match scalar {
            Scalar::Bool => Number::Bool(bits != 0),
            Scalar::I32 => Number::I32(bits as i32),
            Scalar::U32 => Number::U32(bits as u32),
            Scalar::F32 => Number::F32(f32::from_bits(bits as u32)),
            Scalar::F16 => Number::F16(f16::from_bits(bits as u16)),
            Scalar::AbstractInt => Number::AbstractInt(bits as i64),
            Scalar::AbstractFloat => Number::AbstractFloat(f64::from_bits(bits)),
            Scalar::I8 => Number::I8(bits as i8),
            Scalar::U8 => Number::U8(bits as u8),
            Scalar::I16 => Number::I16(bits as i16),
            Scalar::U16 => Number::U16(bits as u16),
            Scalar::I64 => Number::I64(bits as i64),
            Scalar::U64 => Number::U64(bits),
            Scalar::F64 => Number::F64(f64::from_bits(bits)),
        }
    }
}

/// As a literal of WGSL, with wgpu's suffixes for 64 bits. A narrow integer, which has none, is
/// shown as a conversion.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The writers link this already, and the standard library's would be a second copy.
        let mut digits = ryu::Buffer::new();
        match self {
            Number::Bool(value) => write!(f, "{value}"),
            Number::I32(value) => write!(f, "{value}i"),
            Number::U32(value) => write!(f, "{value}u"),
            Number::F32(value) => write!(f, "{}f", digits.format(*value)),
            Number::F16(value) => write!(f, "{}h", digits.format(value.to_f32())),
            Number::AbstractInt(value) => write!(f, "{value}"),
            Number::AbstractFloat(value) => f.write_str(digits.format(*value)),
            Number::I8(value) => write!(f, "i8({value})"),
            Number::U8(value) => write!(f, "u8({value})"),
            Number::I16(value) => write!(f, "i16({value})"),
            Number::U16(value) => write!(f, "u16({value})"),
            Number::I64(value) => write!(f, "{value}li"),
            Number::U64(value) => write!(f, "{value}lu"),
            Number::F64(value) => write!(f, "{}lf", digits.format(*value)),
        }
    }
}

macro_rules! number_from {
    ($($primitive:ty => $variant:ident),*) => {$(
        impl From<$primitive> for Number {
            #[inline]
            fn from(value: $primitive) -> Number {
                Number::$variant(value)
            }
        }
    )*};
}

number_from!(bool => Bool, i32 => I32, u32 => U32, f32 => F32, f16 => F16);
