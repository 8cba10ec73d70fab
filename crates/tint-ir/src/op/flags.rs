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
        /// long shift, reversed bounds, a float that no integer holds, a bit field past the end or
        /// a large bias.
        const UNGUARDED = 1 << 2;
        /// A compare-exchange that fails only if it finds another value.
        const STRONG = 1 << 3;
        /// A sum or difference of integers that is known to fit its type.
        const NO_WRAP = 1 << 4;
    }
}

impl InstFlags {
    /// Those of the flags that mean something on `op` with a result of type `ty`.
    #[inline]
    pub fn applicable_to(self, op: Op, ty: TypeId) -> InstFlags {
        let is_arithmetic =
            ty.is_float() && matches!(op, Op::Unary(_) | Op::Binary(_) | Op::Builtin(_));
        let mut allowed = InstFlags::empty();
        allowed.set(InstFlags::PRECISE, is_arithmetic || matches!(op, Op::Native(_)));
        allowed.set(InstFlags::RELAXED_PRECISION, ty != TypeId::VOID);
        allowed.set(InstFlags::UNGUARDED, has_guard(op, ty));
        allowed.set(InstFlags::STRONG, op == Op::Builtin(Builtin::AtomicCompareExchangeWeak));
        let is_sum = matches!(op, Op::Binary(BinaryOp::Add | BinaryOp::Subtract));
        allowed.set(InstFlags::NO_WRAP, is_sum && ty.is_integer());
        self & allowed
    }
}

/// Whether WGSL defines results of `op` that SPIR-V and GLSL leave undefined.
#[inline]
fn has_guard(op: Op, ty: TypeId) -> bool {
    use BinaryOp::{Divide, Remainder, ShiftLeft, ShiftRight};
    use Builtin::{Clamp, ExtractBits, InsertBits, Smoothstep};
    match op {
        Op::Binary(Divide | Remainder | ShiftLeft | ShiftRight) | Op::Convert => ty.is_integer(),
        Op::Builtin(Clamp | Smoothstep | ExtractBits | InsertBits) => true,
        Op::Texture(texture) => texture.args.contains(TextureArg::Bias),
        _ => false,
    }
}
