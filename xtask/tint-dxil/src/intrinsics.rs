//! DXIL's own operations, by the names that the listing gives in its comments.

use std::str::FromStr;

use anyhow::{Context, Result};
use strum::EnumString;

use crate::arithmetic::Binary;
use crate::buffers::BufferOp;
use crate::value::{Number, Scalar, Value};

#[derive(Clone, Copy)]
pub enum Intrinsic {
    Math(Math),
    Buffer(BufferOp),
    Invocation(InvocationOp),
}

impl FromStr for Intrinsic {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Intrinsic> {
        let found = (name.parse().map(Intrinsic::Math))
            .or_else(|_| name.parse().map(Intrinsic::Buffer))
            .or_else(|_| name.parse().map(Intrinsic::Invocation));
        found.with_context(|| format!("`{name}` cannot be run"))
    }
}

#[derive(Clone, Copy, EnumString)]
pub enum InvocationOp {
    ThreadId,
    GroupId,
    ThreadIdInGroup,
    FlattenedThreadIdInGroup,
    Barrier,
}

/// The operations whose result depends on their operands alone.
#[derive(Clone, Copy, EnumString)]
pub enum Math {
    FAbs,
    Saturate,
    Cos,
    Sin,
    Tan,
    Acos,
    Asin,
    Atan,
    Hcos,
    Hsin,
    Htan,
    Exp,
    Log,
    Frc,
    Sqrt,
    Rsqrt,
    #[strum(serialize = "Round_ne")]
    RoundToEven,
    #[strum(serialize = "Round_ni")]
    RoundDown,
    #[strum(serialize = "Round_pi")]
    RoundUp,
    #[strum(serialize = "Round_z")]
    RoundToZero,
    FMax,
    FMin,
    #[strum(serialize = "FMad", serialize = "Fma")]
    MultiplyAdd,
    #[strum(serialize = "Dot2", serialize = "Dot3", serialize = "Dot4")]
    Dot,
    IMax,
    IMin,
    UMax,
    UMin,
    Bfrev,
    Countbits,
    FirstbitLo,
    FirstbitHi,
    FirstbitSHi,
    MakeDouble,
    SplitDouble,
    LegacyF32ToF16,
    LegacyF16ToF32,
}

impl Math {
    pub fn apply(self, operands: &[Number]) -> Value {
        let Number { scalar, bits } = operands[0];
        let (x, at) = (operands[0].float(), |index: usize| operands[index].float());
        let float = |value| scalar.nearest(value);
        Value::Number(match self {
            Math::FAbs => float(x.abs()),
            Math::Saturate => float(if x > 0.0 { x.min(1.0) } else { 0.0 }),
            Math::Cos => float(x.cos()),
            Math::Sin => float(x.sin()),
            Math::Tan => float(x.tan()),
            Math::Acos => float(x.acos()),
            Math::Asin => float(x.asin()),
            Math::Atan => float(x.atan()),
            Math::Hcos => float(x.cosh()),
            Math::Hsin => float(x.sinh()),
            Math::Htan => float(x.tanh()),
            Math::Exp => float(x.exp2()),
            Math::Log => float(x.log2()),
            Math::Frc => float(x - x.floor()),
            Math::Sqrt => float(x.sqrt()),
            Math::Rsqrt => float(x.sqrt().recip()),
            Math::RoundToEven => float(x.round_ties_even()),
            Math::RoundDown => float(x.floor()),
            Math::RoundUp => float(x.ceil()),
            Math::RoundToZero => float(x.trunc()),
            Math::FMax => float(x.max(at(1))),
            Math::FMin => float(x.min(at(1))),
            Math::MultiplyAdd => float(x.mul_add(at(1), at(2))),
            Math::Dot => {
                let length = operands.len() / 2;
                float((0..length).map(|index| at(index) * at(length + index)).sum())
            }
            Math::IMax => return Binary::Max.apply(operands[0], operands[1]).into(),
            Math::IMin => return Binary::Min.apply(operands[0], operands[1]).into(),
            Math::UMax => return Binary::UMax.apply(operands[0], operands[1]).into(),
            Math::UMin => return Binary::UMin.apply(operands[0], operands[1]).into(),
            Math::Bfrev => scalar.with_bits(bits.reverse_bits() >> (64 - scalar.width())),
            Math::Countbits => bits.count_ones().into(),
            Math::FirstbitLo => if bits == 0 { u32::MAX } else { bits.trailing_zeros() }.into(),
            Math::FirstbitHi => first_bit_from_top(operands[0]),
            Math::FirstbitSHi => {
                let is_negative = operands[0].signed() < 0;
                first_bit_from_top(scalar.with_bits(if is_negative { !bits } else { bits }))
            }
            Math::MakeDouble => Scalar::F64.with_bits(bits | operands[1].bits << 32),
            Math::SplitDouble => {
                let halves = [bits, bits >> 32].map(|it| Value::Number(Scalar::I32.with_bits(it)));
                return Value::Tuple(halves.into());
            }
            Math::LegacyF32ToF16 => Scalar::I32.with_bits(half_toward_zero(x)),
            Math::LegacyF16ToF32 => Scalar::F32.nearest(Scalar::F16.with_bits(bits).float()),
        })
    }
}

fn first_bit_from_top(Number { scalar, bits }: Number) -> Number {
    if bits == 0 { u32::MAX } else { bits.leading_zeros() - (64 - scalar.width()) }.into()
}

/// Direct3D narrows floats toward zero.
fn half_toward_zero(value: f64) -> u64 {
    let nearest = Scalar::F16.nearest(value);
    nearest.bits - u64::from(nearest.float().abs() > value.abs())
}
