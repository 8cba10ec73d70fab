//! What instructions do.

mod builtin;
mod flags;
mod synchronization;
mod texture;

pub use builtin::Builtin;
pub use flags::InstFlags;
pub use synchronization::{Barrier, MemoryKinds, MemoryOrder, Scope, Synchronization};
pub use texture::{TEXEL_OFFSETS, TextureArg, TextureArgs, TextureKind, TextureOp};

use crate::{ControlId, FuncId, Value, named_enum};

/// What an instruction does. Each variant starts with its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// With a word for the tag and a word for the rest, a copy is never put together from bytes.
#[repr(u32)]
pub enum Op {
    /// `()`: a parameter of the function or of a block, or a result of a control instruction.
    /// It stands in no block.
    Param,
    /// `(value)`: the value, under a name of its own.
    Let,
    /// `(constant)`: the value, which the target's compiler must not take for a constant.
    Opaque,

    /// `(initial?)`: a pointer to fresh memory, set anew each time this runs. Readers always give
    /// an initial value; a pass may leave it out if every read follows a write.
    Var,
    /// `(pointer, index...)`: a pointer to an element, down to a vector's component. Indices are
    /// `i32` or `u32`, and constant for a struct. One out of range selects some element.
    Access,
    /// `(pointer)`: the contents. Loading a `Handle` variable gives the texture or sampler. An
    /// array of those is never loaded.
    Load,
    /// `(pointer, value)`
    Store,

    /// `(composite, index...)`: an element, with indices as for `Access`.
    Extract,
    /// `(composite, element, index...)`: a copy with one element replaced. Indices are constant.
    Insert,
    /// `(vector)`: two to four of its components.
    Swizzle(Swizzle),
    /// `(part...)`: an array or struct from its elements, a matrix from its columns or all its
    /// scalars, a vector from scalars and vectors or from one repeated scalar.
    Construct,
    /// `(value)`: a scalar, vector or matrix with its components converted.
    Convert,
    /// `(value)`: the same bits as another scalar or vector type.
    Bitcast,
    /// `(value)`
    Unary(UnaryOp),
    /// `(left, right)`
    Binary(BinaryOp),
    /// `(argument...)`
    Builtin(Builtin),
    /// `(texture, argument...)`
    Texture(TextureOp),
    /// `(argument...)`
    Call(FuncId),
    /// `(argument...)`: an operation of the target language.
    Native(Native),
    /// `()`: makes the invocation a helper, which runs on but changes nothing outside itself.
    Discard,
    /// `()`: a fence, and perhaps a wait, with any scope and order. WGSL's barriers are builtins.
    Barrier(Barrier),

    /// `(condition)`: runs its first block if the condition holds, and otherwise its second.
    If(ControlId),
    /// `(selector)`: runs the one block that lists the selector, or else the default block.
    Switch(ControlId),
    /// `()`: runs its initializer, then its body and continuing block in turn. The initializer's
    /// values are in scope in the other two. So are the body's in the continuing block, if they
    /// are defined ahead of every `Continue`.
    Loop(ControlId),

    /// `(body parameter...)`: ends an initializer or continuing block and enters the body.
    NextIteration,
    /// `(continuing parameter...)`: goes from the body, through any `If`s and `Switch`es, to the
    /// continuing block.
    Continue,
    /// `(condition, body parameter..., result...)`: ends a continuing block; leaves the loop if
    /// the condition holds and enters the body otherwise.
    BreakIf,
    /// `(result...)`: leaves the loop from its body, through any `If`s.
    ExitLoop,
    /// `(result...)`: leaves the `If` that owns this block.
    ExitIf,
    /// `(result...)`: leaves the switch, through any `If`s.
    ExitSwitch,
    /// `(value?)`
    Return,
    /// `()`: control never gets here.
    Unreachable,

    /// What is left of a [replaced](crate::Function::replace) instruction. It stands in no block.
    Replaced(Value),
    /// What is left of a [removed](crate::Function::remove) instruction. It stands in no block.
    Removed,
}

const _: () = assert!(size_of::<Op>() == 8);

impl Op {
    /// Whether this ends a block.
    #[inline]
    pub const fn is_terminator(self) -> bool {
        matches!(
            self,
            Op::NextIteration
                | Op::Continue
                | Op::BreakIf
                | Op::ExitLoop
                | Op::ExitIf
                | Op::ExitSwitch
                | Op::Return
                | Op::Unreachable
        )
    }

    /// Whether this is an atomic operation on memory or on a texel.
    #[inline]
    pub fn is_atomic(self) -> bool {
        match self {
            Op::Builtin(builtin) => builtin.is_atomic(),
            Op::Texture(texture) => texture.kind.is_atomic(),
            _ => false,
        }
    }

    /// The blocks and results of an `If`, `Switch` or `Loop`.
    #[inline]
    pub const fn control(self) -> Option<ControlId> {
        match self {
            Op::If(control) | Op::Switch(control) | Op::Loop(control) => Some(control),
            _ => None,
        }
    }

    /// What this may do besides giving its result. Calls and control flow may do anything.
    #[inline]
    pub fn effects(self) -> Effects {
        match self {
            Op::Param
            | Op::Let
            | Op::Opaque
            | Op::Var
            | Op::Access
            | Op::Extract
            | Op::Insert
            | Op::Swizzle(_)
            | Op::Construct
            | Op::Convert
            | Op::Bitcast
            | Op::Unary(_)
            | Op::Binary(_) => Effects::empty(),
            Op::Load => Effects::READS,
            Op::Store => Effects::WRITES,
            Op::Builtin(builtin) => builtin.effects(),
            Op::Texture(texture) => texture.effects(),
            Op::Native(native) => native.effects,
            _ => Effects::all(),
        }
    }
}

bitflags::bitflags! {
    /// What an instruction may do besides giving its result.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Effects: u8 {
        /// Reads memory that can change.
        const READS = 1 << 0;
        /// Changes memory or other state, so it runs even if its result is unused.
        const WRITES = 1 << 1;
        /// Depends on which invocations run it together, so it stays in its block.
        const CONVERGENT = 1 << 2;
        /// Reads memory that changes behind the invocation's back, so no other read can stand in
        /// for it, and a loop that repeats it may be waiting.
        const POLLS = 1 << 3;
    }
}

named_enum! {
    /// An operator with one operand.
    pub enum UnaryOp {
        Negate = "-",
        Not = "!",
        Complement = "~",
    }
}

named_enum! {
    /// An operator with two operands, typed as in WGSL: arithmetic may mix a vector with a scalar,
    /// `*` on a matrix is the algebraic product, and `&` and `|` take booleans too.
    pub enum BinaryOp {
        Add = "+",
        Subtract = "-",
        Multiply = "*",
        Divide = "/",
        Remainder = "%",
        And = "&",
        Or = "|",
        Xor = "^",
        ShiftLeft = "<<",
        ShiftRight = ">>",
        Equal = "==",
        NotEqual = "!=",
        Less = "<",
        LessEqual = "<=",
        Greater = ">",
        GreaterEqual = ">=",
    }
}

impl BinaryOp {
    /// Whether this compares its operands, component by component.
    #[inline]
    pub fn is_comparison(self) -> bool {
        use BinaryOp::{Equal, Greater, GreaterEqual, Less, LessEqual, NotEqual};
        matches!(self, Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual)
    }

    /// The type of the result for well-typed operands.
    #[inline]
    pub fn result_type(self, left: crate::TypeId, right: crate::TypeId) -> crate::TypeId {
        use crate::{Scalar, TypeId};
        match (self, left.scalar()) {
            _ if self.is_comparison() => left.with_scalar(Scalar::Bool),
            _ if right.is_scalar() => left,
            _ if left.is_scalar() => right,
            (BinaryOp::Multiply, Some(scalar)) if left.is_matrix() => {
                TypeId::matrix(scalar, right.columns(), left.rows())
            }
            (BinaryOp::Multiply, Some(scalar)) if right.is_matrix() => {
                TypeId::vector(scalar, right.columns())
            }
            _ => left,
        }
    }
}

/// The components that a swizzle selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swizzle([u8; 4]);

impl Swizzle {
    /// What follows the last component.
    const UNUSED: u8 = 0x80;

    /// Selects up to four `components`, each from 0 to 3.
    #[inline]
    pub fn new(components: &[u8]) -> Swizzle {
        Swizzle(std::array::from_fn(|index| *components.get(index).unwrap_or(&Self::UNUSED)))
    }

    /// The selected components, in order.
    #[inline]
    pub fn components(&self) -> &[u8] {
        let unused = u32::from_le_bytes(self.0) & u32::from_le_bytes([Self::UNUSED; 4]);
        &self.0[..(unused.trailing_zeros() / u8::BITS) as usize]
    }

    /// The selected components as `x`, `y`, `z` and `w`.
    #[inline]
    pub fn letters(&self) -> impl Iterator<Item = char> + '_ {
        self.components().iter().copied().map(Self::letter)
    }

    /// `x`, `y`, `z` or `w`.
    #[inline]
    pub fn letter(component: u8) -> char {
        char::from(b'w' + (component + 1) % 4)
    }
}

/// An operation of the target language, which only its back end understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Native {
    /// Which operation.
    pub code: u16,
    /// What it does besides giving its result.
    pub effects: Effects,
}

/// What a writer tells the dump and the verifier about its [`Native`] codes.
#[derive(Clone, Copy, Debug)]
pub struct Natives {
    /// The name of a code.
    pub name: fn(u16) -> &'static str,
    /// Whether a code takes operands of these types, and gives a result of that one.
    pub accepts: fn(&crate::Types, u16, &[crate::TypeId], crate::TypeId) -> bool,
}
