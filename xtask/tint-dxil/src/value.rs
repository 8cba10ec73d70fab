//! What an instruction can yield.

use std::str::FromStr;

use anyhow::{Result, bail};
use half::f16;

use crate::Register;
use crate::program::VariableId;

#[derive(Clone, Debug)]
pub enum Value {
    Undefined,
    Number(Number),
    /// To the element of this index.
    Pointer(VariableId, i64),
    Handle(Register),
    Tuple(Vec<Value>),
}

impl Value {
    pub fn number(&self) -> Option<Number> {
        if let Value::Number(number) = *self { Some(number) } else { None }
    }

    /// Its number, where nothing else will do.
    pub fn defined(&self) -> Result<Number> {
        let Some(number) = self.number() else { bail!("{self:?} is used as a number") };
        Ok(number)
    }

    pub fn unsigned(&self) -> Result<u32> {
        Ok(self.defined()?.bits.try_into()?)
    }

    pub fn part(&self, index: usize) -> &Value {
        if let Value::Tuple(parts) = self { &parts[index] } else { &Value::Undefined }
    }

    /// This pointer, moved by the sum of `indices`.
    pub fn offset_by(&self, indices: &[Value]) -> Value {
        let sum: Option<i64> = indices.iter().map(|it| Some(it.number()?.signed())).sum();
        match (self, sum) {
            (&Value::Pointer(variable, index), Some(sum)) => Value::Pointer(variable, index + sum),
            _ => Value::Undefined,
        }
    }
}

impl From<Option<Number>> for Value {
    fn from(number: Option<Number>) -> Value {
        number.map_or(Value::Undefined, Value::Number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    /// Of this many bits. The optimiser narrows the selector of a switch to any number.
    Integer(u32),
    F16,
    F32,
    F64,
}

/// From its name as a type, or as the suffix of an overloaded function.
impl FromStr for Scalar {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Scalar> {
        Ok(match name {
            "half" | "f16" => Scalar::F16,
            "float" | "f32" => Scalar::F32,
            "double" | "f64" => Scalar::F64,
            _ => Scalar::Integer(name.trim_start_matches('i').parse()?),
        })
    }
}

impl Scalar {
    pub const I1: Scalar = Scalar::Integer(1);
    pub const I32: Scalar = Scalar::Integer(32);

    pub fn width(self) -> u32 {
        match self {
            Scalar::Integer(width) => width,
            Scalar::F16 => 16,
            Scalar::F32 => 32,
            Scalar::F64 => 64,
        }
    }

    pub fn bytes(self) -> usize {
        self.width() as usize / 8
    }

    pub fn is_float(self) -> bool {
        matches!(self, Scalar::F16 | Scalar::F32 | Scalar::F64)
    }

    /// The number with as many of these `bits` as fit.
    pub fn with_bits(self, bits: u64) -> Number {
        Number { scalar: self, bits: bits & (u64::MAX >> (64 - self.width())) }
    }

    /// The float that is nearest to `value`.
    pub fn nearest(self, value: f64) -> Number {
        self.with_bits(match self {
            Scalar::F16 => f16::from_f64(value).to_bits().into(),
            Scalar::F32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub scalar: Scalar,
    /// Zero above the scalar's width.
    pub bits: u64,
}

impl Number {
    pub fn signed(self) -> i64 {
        let unused = 64 - self.scalar.width();
        (self.bits << unused).cast_signed() >> unused
    }

    pub fn float(self) -> f64 {
        match self.scalar {
            Scalar::F16 => f16::from_bits(self.bits as u16).into(),
            Scalar::F32 => f32::from_bits(self.bits as u32).into(),
            _ => f64::from_bits(self.bits),
        }
    }
}

impl From<bool> for Number {
    fn from(value: bool) -> Number {
        Scalar::I1.with_bits(value.into())
    }
}

impl From<u32> for Number {
    fn from(value: u32) -> Number {
        Scalar::I32.with_bits(value.into())
    }
}
