//! Where an expression needs parentheses.

use tint_ir::BinaryOp;

/// How tightly an operator binds in C, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    /// `?:`
    Conditional,
    /// `||`
    LogicalOr,
    /// `&&`
    LogicalAnd,
    /// `|`
    BitOr,
    /// `^`
    BitXor,
    /// `&`
    BitAnd,
    /// `==` and `!=`
    Equality,
    /// `<`, `<=`, `>` and `>=`
    Relational,
    /// `<<` and `>>`
    Shift,
    /// `+` and `-`
    Additive,
    /// `*`, `/` and `%`
    Multiplicative,
    /// An operator or a cast ahead of its operand.
    Prefix,
}

/// Where an expression stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// With no operator beside it.
    Alone,
    /// Alone, as the first value of what is being declared.
    Initializer,
    /// In a list, ahead of another item.
    BeforeComma,
    /// Ahead of an operator.
    LeftOf(Precedence),
    /// After an operator with two operands.
    RightOf(Precedence),
    /// After an operator with one operand, or a cast.
    AfterPrefix,
    /// Ahead of `.` or `[`.
    BeforeSelector,
}

impl Precedence {
    /// That of `op`.
    #[inline]
    pub const fn of(op: BinaryOp) -> Precedence {
        use BinaryOp::*;
        match op {
            Add | Subtract => Precedence::Additive,
            Multiply | Divide | Remainder => Precedence::Multiplicative,
            And => Precedence::BitAnd,
            Or => Precedence::BitOr,
            Xor => Precedence::BitXor,
            ShiftLeft | ShiftRight => Precedence::Shift,
            Equal | NotEqual => Precedence::Equality,
            Less | LessEqual | Greater | GreaterEqual => Precedence::Relational,
        }
    }
}

impl Context {
    /// Whether C would take apart an expression of precedence `own` that stands here.
    #[inline]
    pub fn binds_tighter_than(self, own: Precedence) -> bool {
        match self {
            Context::Alone | Context::Initializer | Context::BeforeComma => false,
            Context::LeftOf(operator) => own < operator,
            // A chain of either means the same however it is grouped.
            Context::RightOf(operator @ (Precedence::LogicalAnd | Precedence::LogicalOr)) => {
                own < operator
            }
            Context::RightOf(operator) => own <= operator,
            Context::AfterPrefix => own < Precedence::Prefix,
            Context::BeforeSelector => true,
        }
    }
}
