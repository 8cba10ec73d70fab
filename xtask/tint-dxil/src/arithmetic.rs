//! LLVM's operations on numbers. `None` is an undefined result. Integers wrap whatever their flags
//! promise, as they do in hardware.

use std::cmp::Ordering;

use strum::EnumString;

use crate::value::{Number, Scalar};

/// The instructions of two operands, and the operations of `atomicrmw`.
#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Binary {
    Add,
    Sub,
    Mul,
    SDiv,
    UDiv,
    SRem,
    URem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    Min,
    Max,
    UMin,
    UMax,
    Xchg,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

impl Binary {
    pub fn apply(self, a: Number, b: Number) -> Option<Number> {
        let shift = (b.bits < a.scalar.width().into()).then_some(b.bits);
        let float = |value| a.scalar.nearest(value).bits;
        Some(a.scalar.with_bits(match self {
            Binary::Add => a.bits.wrapping_add(b.bits),
            Binary::Sub => a.bits.wrapping_sub(b.bits),
            Binary::Mul => a.bits.wrapping_mul(b.bits),
            Binary::SDiv => signed_quotient(a, b)?.cast_unsigned(),
            Binary::UDiv => a.bits.checked_div(b.bits)?,
            Binary::SRem => (a.signed() - signed_quotient(a, b)? * b.signed()).cast_unsigned(),
            Binary::URem => a.bits.checked_rem(b.bits)?,
            Binary::Shl => a.bits << shift?,
            Binary::LShr => a.bits >> shift?,
            Binary::AShr => (a.signed() >> shift?).cast_unsigned(),
            Binary::And => a.bits & b.bits,
            Binary::Or => a.bits | b.bits,
            Binary::Xor => a.bits ^ b.bits,
            Binary::Min => a.signed().min(b.signed()).cast_unsigned(),
            Binary::Max => a.signed().max(b.signed()).cast_unsigned(),
            Binary::UMin => a.bits.min(b.bits),
            Binary::UMax => a.bits.max(b.bits),
            Binary::Xchg => b.bits,
            Binary::FAdd => float(a.float() + b.float()),
            Binary::FSub => float(a.float() - b.float()),
            Binary::FMul => float(a.float() * b.float()),
            Binary::FDiv => float(a.float() / b.float()),
            Binary::FRem => float(a.float() % b.float()),
        }))
    }
}

fn signed_quotient(a: Number, b: Number) -> Option<i64> {
    let quotient = a.signed().checked_div(b.signed())?;
    exactly(a.scalar, quotient.into(), Number::signed).map(|_| quotient)
}

/// The integer that gives `value` when it is `read`, if the scalar has one.
fn exactly<T: Into<i128>>(scalar: Scalar, value: i128, read: fn(Number) -> T) -> Option<Number> {
    Some(scalar.with_bits(value as u64)).filter(|&number| read(number).into() == value)
}

#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum IntegerPredicate {
    Eq,
    Ne,
    Ult,
    Ule,
    Ugt,
    Uge,
    Slt,
    Sle,
    Sgt,
    Sge,
}

impl IntegerPredicate {
    pub fn holds(self, a: Number, b: Number) -> bool {
        let (unsigned, signed) = (a.bits.cmp(&b.bits), a.signed().cmp(&b.signed()));
        match self {
            Self::Eq => unsigned.is_eq(),
            Self::Ne => unsigned.is_ne(),
            Self::Ult => unsigned.is_lt(),
            Self::Ule => unsigned.is_le(),
            Self::Ugt => unsigned.is_gt(),
            Self::Uge => unsigned.is_ge(),
            Self::Slt => signed.is_lt(),
            Self::Sle => signed.is_le(),
            Self::Sgt => signed.is_gt(),
            Self::Sge => signed.is_ge(),
        }
    }
}

/// Those that start with `U` also hold if an operand is NaN.
#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum FloatPredicate {
    Oeq,
    One,
    Olt,
    Ole,
    Ogt,
    Oge,
    Ord,
    Ueq,
    Une,
    Ult,
    Ule,
    Ugt,
    Uge,
    Uno,
}

impl FloatPredicate {
    pub fn holds(self, a: Number, b: Number) -> bool {
        let order = a.float().partial_cmp(&b.float());
        match self {
            Self::Oeq => order.is_some_and(Ordering::is_eq),
            Self::One => order.is_some_and(Ordering::is_ne),
            Self::Olt => order.is_some_and(Ordering::is_lt),
            Self::Ole => order.is_some_and(Ordering::is_le),
            Self::Ogt => order.is_some_and(Ordering::is_gt),
            Self::Oge => order.is_some_and(Ordering::is_ge),
            Self::Ord => order.is_some(),
            Self::Ueq => order.is_none_or(Ordering::is_eq),
            Self::Une => order.is_none_or(Ordering::is_ne),
            Self::Ult => order.is_none_or(Ordering::is_lt),
            Self::Ule => order.is_none_or(Ordering::is_le),
            Self::Ugt => order.is_none_or(Ordering::is_gt),
            Self::Uge => order.is_none_or(Ordering::is_ge),
            Self::Uno => order.is_none(),
        }
    }
}

#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Cast {
    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToSi,
    FpToUi,
    SiToFp,
    UiToFp,
    Bitcast,
}

impl Cast {
    pub fn apply(self, from: Number, to: Scalar) -> Option<Number> {
        let whole = || Some(from.float()).filter(|it| !it.is_nan()).map(|it| it as i128);
        match self {
            Cast::Trunc | Cast::ZExt | Cast::Bitcast => Some(to.with_bits(from.bits)),
            Cast::SExt => Some(to.with_bits(from.signed().cast_unsigned())),
            Cast::FpTrunc | Cast::FpExt => Some(to.nearest(from.float())),
            Cast::FpToSi => exactly(to, whole()?, Number::signed),
            Cast::FpToUi => exactly(to, whole()?, |it| it.bits),
            Cast::SiToFp => Some(to.nearest(from.signed() as f64)),
            Cast::UiToFp => Some(to.nearest(from.bits as f64)),
        }
    }
}
