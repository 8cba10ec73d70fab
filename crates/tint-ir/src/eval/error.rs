//! Why an expression has no value.

use std::fmt;

use crate::{ConstId, Constant, Module, Number, Op, Scalar, TypeId};

/// A shader- or pipeline-creation error in an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub message: String,
    /// The operand at fault, unless it is the expression as a whole.
    pub operand: Option<usize>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// An [`Error`] before it has text, or the reason why an instruction does not fold.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    /// An integer result does not fit its type.
    Overflow(Scalar),
    /// A floating-point step is infinite or undefined; or, when folding, inexact.
    NotFinite(Scalar),
    /// A number lies outside the type that it is converted to.
    OutOfRange(Number, Scalar),
    /// The operation needs a GPU, or its result is too large to be worth holding.
    NotConstant,
}

impl Fault {
    #[cold]
    pub fn describe(self, module: &Module, op: Op, ty: TypeId, operands: &[ConstId]) -> Error {
        let expression = || expression(module, op, ty, operands);
        let message = match self {
            Fault::Overflow(scalar) => format!("`{}` overflows `{scalar}`", expression()),
            Fault::NotFinite(scalar) => {
                format!("`{}` has no finite value as `{scalar}`", expression())
            }
            Fault::OutOfRange(number, scalar) => {
                format!("`{number}` is outside the range of `{scalar}`")
            }
            Fault::NotConstant => "this cannot be evaluated before the shader runs".to_owned(),
        };
        Error { message, operand: None }
    }
}

fn expression(module: &Module, op: Op, ty: TypeId, operands: &[ConstId]) -> String {
    let operands: Vec<_> = operands.iter().map(|&operand| literal(module, operand)).collect();
    let (list, ty) = (operands.join(", "), module.types.display(ty, &module.symbols));
    match op {
        Op::Unary(op) => format!("{op}({list})"),
        Op::Binary(op) => operands.join(&format!(" {op} ")),
        Op::Builtin(builtin) => format!("{builtin}({list})"),
        Op::Bitcast => format!("bitcast<{ty}>({list})"),
        _ => format!("{ty}({list})"),
    }
}

/// A constant as WGSL source, with all but scalars and vectors abridged.
fn literal(module: &Module, value: ConstId) -> String {
    let ty = module.constants.ty(value);
    match module.constants.get(value) {
        Constant::Scalar(number) => number.to_string(),
        _ if ty.is_vector() => {
            let parts: Vec<_> = module.constants.components(value).map(|n| n.to_string()).collect();
            format!("vec{}({})", ty.rows(), parts.join(", "))
        }
        _ => format!("{}(…)", module.types.display(ty, &module.symbols)),
    }
}
