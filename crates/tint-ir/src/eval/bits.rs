//! Operations on representations: bit counting, bit fields, `bitcast` and packing.

use super::real::{Real, clamp};
use super::scalar::{convert, wrap};
use super::{Evaluator, Fault, Mode, Outcome};
use crate::{Builtin, ConstId, Number, Scalar, TypeId};

/// One component of a builtin on the bits of 32-bit integers.
pub(super) fn component(builtin: Builtin, n: &[Number]) -> Number {
    let word = |index: usize| n[index].to_bits() as u32;
    let (bits, is_signed) = (word(0), n[0].scalar() == Scalar::I32);
    let field = |at: usize| {
        let offset = word(at).min(32);
        (offset, word(at + 1).min(32 - offset))
    };
    let result = match builtin {
        Builtin::CountLeadingZeros => bits.leading_zeros(),
        Builtin::CountOneBits => bits.count_ones(),
        Builtin::CountTrailingZeros => bits.trailing_zeros(),
        Builtin::FirstLeadingBit => {
            let magnitude = if is_signed && bits >> 31 == 1 { !bits } else { bits };
            magnitude.checked_ilog2().unwrap_or(u32::MAX)
        }
        Builtin::FirstTrailingBit if bits == 0 => u32::MAX,
        Builtin::FirstTrailingBit => bits.trailing_zeros(),
        Builtin::ExtractBits => {
            let (offset, count) = field(1);
            extract(bits.into(), offset, count, is_signed) as u32
        }
        Builtin::InsertBits => {
            let (offset, count) = field(2);
            let mask = mask(count) << offset;
            (u64::from(bits) & !mask | u64::from(word(1)) << offset & mask) as u32
        }
        _ => bits.reverse_bits(),
    };
    wrap(n[0].scalar(), result)
}

fn mask(count: u32) -> u64 {
    (1 << count) - 1
}

/// A field of up to 32 bits, extended with its sign or with zeros.
fn extract(bits: u64, offset: u32, count: u32, is_signed: bool) -> i64 {
    let field = (bits >> offset & mask(count)) as i64;
    if is_signed && count > 0 { field << (64 - count) >> (64 - count) } else { field }
}

/// The number that `bits` represent, which for a float must be finite.
fn reinterpret(mode: Mode, scalar: Scalar, bits: u64) -> Outcome<Number> {
    let number = Number::from_bits(scalar, bits);
    if scalar.is_float() && mode != Mode::Ieee {
        Real::new(mode, number).finish()
    } else {
        Ok(number)
    }
}

/// The integer that stands for 1.0 in a normalised field.
fn unit(width: u32, is_signed: bool) -> f64 {
    mask(width - u32::from(is_signed)) as f64
}

impl Evaluator<'_> {
    pub(super) fn bitcast(&mut self, ty: TypeId, value: ConstId) -> Outcome {
        let (mode, to) = (self.mode, ty.scalar().ok_or(Fault::NotConstant)?);
        // The widest operand, a vector of four 64-bit numbers.
        let mut bytes = [0_u8; 32];
        let mut end = 0;
        for number in self.constants.components(value) {
            let number = match number {
                Number::AbstractInt(..0) => convert(mode, number, Scalar::I32)?,
                Number::AbstractInt(_) => convert(mode, number, Scalar::U32)?,
                _ => number,
            };
            let size = number.scalar().size() as usize;
            bytes[end..end + size].copy_from_slice(&number.to_bits().to_le_bytes()[..size]);
            end += size;
        }
        self.vector(ty, |at| {
            let (size, mut bits) = (to.size() as usize, [0; 8]);
            bits[..size].copy_from_slice(&bytes[at * size..][..size]);
            reinterpret(mode, to, u64::from_le_bytes(bits))
        })
    }

    pub(super) fn pack(&mut self, builtin: Builtin, vector: ConstId) -> Outcome {
        use Builtin::*;
        let width = 32 / u32::from(self.constants.ty(vector).rows());
        let mut packed = 0;
        for (number, index) in self.constants.components(vector).zip(0..) {
            let normalised = |is_signed| {
                let value = Real::new(self.mode, number);
                let low = if is_signed { -1.0 } else { 0.0 };
                let scaled = value.with(clamp(value.value, low, 1.0) * unit(width, is_signed));
                // GPUs differ on halfway cases, so only whole numbers fold.
                let whole = (0.5 + scaled.value).floor();
                let certain =
                    if whole == scaled.value { scaled } else { value.approximately(whole) };
                certain.finish().map(|_| whole as i64)
            };
            let field = match (builtin, number.as_integer()) {
                (Pack4xI8Clamp, Some(integer)) => integer.clamp(-128, 127),
                (Pack4xU8Clamp, Some(integer)) => integer.min(255),
                (_, Some(integer)) => integer,
                (Pack2x16float, _) => convert(self.mode, number, Scalar::F16)?.to_bits() as i64,
                _ => normalised(matches!(builtin, Pack4x8snorm | Pack2x16snorm))?,
            };
            packed |= (field as u64 & mask(width)) << (index * width);
        }
        Ok(self.constants.scalar(packed as u32))
    }

    pub(super) fn unpack(&mut self, builtin: Builtin, ty: TypeId, packed: ConstId) -> Outcome {
        use Builtin::*;
        let (mode, bits, width) =
            (self.mode, self.number(packed).to_bits(), 32 / u32::from(ty.rows()));
        let is_signed = matches!(builtin, Unpack4x8snorm | Unpack2x16snorm | Unpack4xI8);
        self.vector(ty, |index| {
            let field = extract(bits, index as u32 * width, width, is_signed);
            match builtin {
                Unpack4xI8 => Ok(wrap(Scalar::I32, field)),
                Unpack4xU8 => Ok(wrap(Scalar::U32, field)),
                Unpack2x16float => {
                    convert(mode, reinterpret(mode, Scalar::F16, field as u64)?, Scalar::F32)
                }
                _ => {
                    let value = (field as f64 / unit(width, is_signed)).max(-1.0);
                    Real::rounded(mode, Scalar::F32, value).finish()
                }
            }
        })
    }

    /// `dot4I8Packed` or `dot4U8Packed`, as `scalar` says.
    pub(super) fn packed_dot(&mut self, scalar: Scalar, a: ConstId, b: ConstId) -> ConstId {
        let byte = |value, index: u32| {
            extract(self.number(value).to_bits(), index * 8, 8, scalar == Scalar::I32)
        };
        let sum: i64 = (0..4).map(|index| byte(a, index) * byte(b, index)).sum();
        self.constants.scalar(wrap(scalar, sum))
    }
}
