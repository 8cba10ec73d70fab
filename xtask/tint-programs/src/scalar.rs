//! Scalar types and their values.

use half::f16;

/// A scalar type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is WGSL's type of that name")]
pub enum Scalar {
    Bool,
    I32,
    U32,
    F32,
    F16,
    I8,
    U8,
    I16,
    U16,
    I64,
    U64,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Bool,
    Signed,
    Unsigned,
    /// Programs use only the multiples of `1 / steps` up to `limit`. These leave so many bits spare
    /// that the result is the same however a driver fuses or reorders the operations.
    Float {
        steps: u32,
        limit: u32,
    },
}

/// The value of a scalar, wide enough for any type. A `bool` is the integer 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Number {
    Integer(i128),
    Float(f64),
}

struct Row {
    name: &'static str,
    suffix: &'static str,
    bits: u32,
    class: Class,
}

impl Scalar {
    fn row(self) -> Row {
        let (name, suffix, bits, class) = match self {
            Scalar::Bool => ("bool", "", 1, Class::Bool),
            Scalar::I32 => ("i32", "i", 32, Class::Signed),
            Scalar::U32 => ("u32", "u", 32, Class::Unsigned),
            Scalar::F32 => ("f32", "f", 32, Class::Float { steps: 16, limit: 1024 }),
            Scalar::F16 => ("f16", "h", 16, Class::Float { steps: 8, limit: 32 }),
            Scalar::I8 => ("i8", "", 8, Class::Signed),
            Scalar::U8 => ("u8", "", 8, Class::Unsigned),
            Scalar::I16 => ("i16", "", 16, Class::Signed),
            Scalar::U16 => ("u16", "", 16, Class::Unsigned),
            Scalar::I64 => ("i64", "li", 64, Class::Signed),
            Scalar::U64 => ("u64", "lu", 64, Class::Unsigned),
            Scalar::F64 => ("f64", "lf", 64, Class::Float { steps: 16, limit: 1024 }),
        };
        Row { name, suffix, bits, class }
    }

    /// How many bytes it takes in memory.
    pub fn size(self) -> usize {
        if self == Scalar::Bool { 4 } else { self.bits() as usize / 8 }
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    /// The extension that it needs. No browser has those beyond `f16`.
    pub(crate) fn extension(self) -> Option<&'static str> {
        match self {
            Scalar::Bool | Scalar::I32 | Scalar::U32 | Scalar::F32 => None,
            Scalar::F16 => Some("f16"),
            Scalar::I8 | Scalar::U8 => Some("tint_int8"),
            Scalar::I16 | Scalar::U16 => Some("wgpu_int16"),
            Scalar::I64 | Scalar::U64 => Some("wgpu_int64"),
            Scalar::F64 => Some("wgpu_f64"),
        }
    }

    /// What its literals end in. With nothing, it has none.
    pub(crate) fn suffix(self) -> &'static str {
        self.row().suffix
    }

    pub(crate) fn bits(self) -> u32 {
        self.row().bits
    }

    pub(crate) fn class(self) -> Class {
        self.row().class
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self.class(), Class::Float { .. })
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self.class(), Class::Signed | Class::Unsigned)
    }

    /// The least and the greatest value of an integer type.
    pub(crate) fn range(self) -> (i128, i128) {
        let count = 1 << self.bits();
        if self.class() == Class::Signed { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    /// `value` in this type. An integer wraps.
    pub(crate) fn number(self, value: i128) -> Number {
        if self.is_float() {
            return Number::Float(value as f64);
        }
        let (least, _) = self.range();
        Number::Integer(value.wrapping_sub(least).rem_euclid(1 << self.bits()) + least)
    }

    /// `value`, if it is one of the floats that programs use.
    pub(crate) fn exact(self, value: f64) -> Option<f64> {
        let Class::Float { steps, limit } = self.class() else { return None };
        let is_on_a_step = (value * f64::from(steps)).fract() == 0.0;
        // Adding zero drops the sign of zero, which WGSL lets a driver lose.
        (is_on_a_step && value.abs() <= f64::from(limit)).then_some(value + 0.0)
    }

    /// The bytes of `number` in memory.
    pub(crate) fn encode(self, number: Number) -> Vec<u8> {
        let bits: i128 = match (number, self.bits()) {
            (Number::Integer(value), _) => value,
            (Number::Float(value), 16) => f16::from_f64(value).to_bits().into(),
            (Number::Float(value), 32) => (value as f32).to_bits().into(),
            (Number::Float(value), _) => value.to_bits().into(),
        };
        bits.to_le_bytes()[..self.size()].to_vec()
    }

    /// The number with these bytes, unless it is a float that programs do not use.
    pub(crate) fn decode(self, bytes: &[u8]) -> Option<Number> {
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let value = match self.bits() {
            _ if !self.is_float() => return Some(self.number(bits.into())),
            16 => f16::from_bits(bits as u16).to_f64(),
            32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        };
        self.exact(value).map(Number::Float)
    }
}

impl Number {
    /// Its value, without any fraction.
    pub fn integer(self) -> i128 {
        match self {
            Number::Integer(value) => value,
            Number::Float(value) => value as i128,
        }
    }

    pub fn float(self) -> f64 {
        match self {
            Number::Integer(value) => value as f64,
            Number::Float(value) => value,
        }
    }

    pub fn is_zero(self) -> bool {
        self.float() == 0.0
    }
}

impl From<bool> for Number {
    fn from(value: bool) -> Number {
        Number::Integer(value.into())
    }
}
