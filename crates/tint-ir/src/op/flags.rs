//! What an instruction promises or demands beyond its operation.

use super::{BinaryOp, Builtin, Op, TextureArg};
use crate::TypeId;

bitflags::bitflags! {
    /// Refinements of an instruction's meaning. With none, it means what WGSL says.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct InstFlags: u8 {
        /// Float arithmetic that must be neither fused nor reassociated: GLSL's `precise`.
        const PRECISE = 1 << 0;
        /// The value may be computed in 16 bits: GLSL's `mediump`. Dropping this is always right.
        const RELAXED_PRECISION = 1 << 1;
        /// The result is undefined where WGSL would make an operand safe: a divisor of zero, a
        /// long shift, reversed bounds, a float that no integer holds, a bit field past the end,
        /// a large bias, or a negative zero for `frexp`.
        const UNGUARDED = 1 << 2;
        /// A compare-exchange that fails only if it finds another value.
        const STRONG = 1 << 3;
        /// A sum or difference of integers that is known to fit its type.
        const NO_WRAP = 1 << 4;
    }
}

impl InstFlags {
    /// Those of the flags that mean something on `op` with a result of type `ty`.
    #[inline(always)]
    pub fn applicable_to(self, op: Op, ty: TypeId) -> InstFlags {
        let mut allowed = match op {
            Op::Unary(_) | Op::Binary(_) | Op::Builtin(_) | Op::Convert => of_arithmetic(op, ty),
            Op::Native(_) => InstFlags::PRECISE,
            Op::Texture(texture) if texture.args.contains(TextureArg::Bias) => InstFlags::UNGUARDED,
            _ => InstFlags::empty(),
        };
        allowed.set(InstFlags::RELAXED_PRECISION, ty != TypeId::VOID);
        self & allowed
    }
}

#[inline]
fn of_arithmetic(op: Op, ty: TypeId) -> InstFlags {
    use BinaryOp::{Add, Divide, Remainder, ShiftLeft, ShiftRight, Subtract};
    use Builtin::{AtomicCompareExchangeWeak, Clamp, ExtractBits, Frexp, InsertBits, Smoothstep};
    let mut allowed = match op {
        // WGSL defines results of these that SPIR-V and GLSL leave undefined.
        Op::Binary(Divide | Remainder | ShiftLeft | ShiftRight) | Op::Convert
            if ty.is_integer() =>
        {
            InstFlags::UNGUARDED
        }
        Op::Builtin(Clamp | Smoothstep | ExtractBits | InsertBits | Frexp) => InstFlags::UNGUARDED,
        Op::Binary(Add | Subtract) if ty.is_integer() => InstFlags::NO_WRAP,
        Op::Builtin(AtomicCompareExchangeWeak) => InstFlags::STRONG,
        _ => InstFlags::empty(),
    };
    allowed.set(InstFlags::PRECISE, ty.is_float() && !matches!(op, Op::Convert));
    allowed
}
