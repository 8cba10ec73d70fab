//! A summary of a function, so that a pass with nothing to do costs nothing.

use crate::Op;

bitflags::bitflags! {
    /// Kinds of instruction that a function may contain. Removing one does not clear its flag.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Contents: u16 {
        /// `Var`
        const VAR = 1 << 0;
        /// `Call`
        const CALL = 1 << 1;
        /// `If`
        const IF = 1 << 2;
        /// `Switch`
        const SWITCH = 1 << 3;
        /// `Loop`
        const LOOP = 1 << 4;
        /// `If`, `Switch` or `Loop`
        const CONTROL = Self::IF.bits() | Self::SWITCH.bits() | Self::LOOP.bits();
        /// `Discard`
        const DISCARD = 1 << 5;
        /// `Texture`
        const TEXTURE = 1 << 6;
        /// An atomic builtin.
        const ATOMIC = 1 << 7;
        /// A buffer view builtin.
        const BUFFER_VIEW = 1 << 8;
        /// `Insert`
        const INSERT = 1 << 9;
        /// An instruction with [`Effects::CONVERGENT`](crate::Effects::CONVERGENT) of its own.
        const CONVERGENT = 1 << 10;
        /// `Let`
        const LET = 1 << 11;
        /// A `Barrier`, or an atomic operation with a [`Synchronization`](crate::Synchronization).
        const SYNCHRONIZATION = 1 << 12;
        /// An instruction that is [`PRECISE`](crate::InstFlags::PRECISE).
        const PRECISE = 1 << 13;
        /// An instruction that was made with a scalar, vector or matrix of `f16` for its type.
        const F16 = 1 << 14;
        /// A builtin that WGSL [lacks](crate::Builtin::is_spirv_only).
        const FOREIGN_BUILTIN = 1 << 15;
    }
}

impl Contents {
    /// The flags that an instruction sets.
    #[inline]
    pub fn of(op: Op) -> Contents {
        let convergent = || match op.effects().contains(crate::Effects::CONVERGENT) {
            true => Contents::CONVERGENT,
            false => Contents::empty(),
        };
        match op {
            Op::Let => Contents::LET,
            Op::Var => Contents::VAR,
            Op::Call(_) => Contents::CALL,
            Op::If(_) => Contents::IF,
            Op::Switch(_) => Contents::SWITCH,
            Op::Loop(_) => Contents::LOOP,
            Op::Barrier(_) => Contents::SYNCHRONIZATION,
            Op::Discard => Contents::DISCARD,
            Op::Insert => Contents::INSERT,
            Op::Texture(_) => Contents::TEXTURE | convergent(),
            Op::Builtin(builtin) if builtin.is_atomic() => Contents::ATOMIC,
            Op::Builtin(builtin) if builtin.is_buffer_view() => Contents::BUFFER_VIEW,
            Op::Builtin(builtin) if builtin.is_spirv_only() => {
                Contents::FOREIGN_BUILTIN | convergent()
            }
            Op::Builtin(_) | Op::Native(_) => convergent(),
            _ => Contents::empty(),
        }
    }
}
