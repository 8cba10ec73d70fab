//! The expressions that GLSL spells in its own way.

use tint_ir::{BinaryOp, Builtin, InstId, Op, Scalar, TypeId, UnaryOp, Value};
use tint_text::Context;

use super::Printer;
use crate::writer::declaration::Declaration;
use crate::writer::native::{Glsl, Syntax, builtin_spelling};

pub(super) fn expression(p: &mut Printer<'_, '_>, inst: InstId, context: Context) {
    let (ty, operands) = (p.function.ty(inst), p.function.operands(inst));
    match p.function.op(inst) {
        Op::Access => {
            p.common_expression(inst, context);
            let declaration =
                operands[0].as_global().map(|id| p.dialect.cx.declarations.globals[id]);
            if let Some(Declaration::VertexMember(member)) = declaration {
                p.out.extend([".", member]);
            }
        }
        Op::Bitcast => bitcast(p, ty, operands),
        Op::Unary(UnaryOp::Not) if ty.is_vector() => p.call("not", operands),
        Op::Binary(op) if ty.is_vector() && op.is_comparison() => {
            p.call(vector_comparison(op), operands);
        }
        Op::Builtin(Builtin::TerminateInvocation) => p.out.push_str("discard"),
        Op::Builtin(Builtin::ArrayLength) => {
            p.out.push_str("uint(");
            p.value(operands[0], Context::BeforeSelector);
            p.out.push_str(".length())");
        }
        Op::Builtin(builtin) => p.call(builtin_spelling(builtin), operands),
        Op::Native(operation) => native(p, Glsl::from_code(operation.code), operands, context),
        _ => p.common_expression(inst, context),
    }
}

fn vector_comparison(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Equal => "equal",
        BinaryOp::NotEqual => "notEqual",
        BinaryOp::Less => "lessThan",
        BinaryOp::LessEqual => "lessThanEqual",
        BinaryOp::Greater => "greaterThan",
        BinaryOp::GreaterEqual => "greaterThanEqual",
        other => unreachable!("{other} is no comparison"),
    }
}

fn native(p: &mut Printer<'_, '_>, glsl: Glsl, operands: &[Value], context: Context) {
    let pair = || [operands[0], operands[1]];
    match glsl.syntax() {
        Syntax::Call => p.call(glsl.spelling(), operands),
        Syntax::ShortCircuit if glsl == Glsl::And => p.logical_and(pair(), context),
        Syntax::ShortCircuit => p.logical_or(pair(), context),
        Syntax::Conditional => p.conditional([operands[0], operands[1], operands[2]], context),
    }
}

fn bitcast(p: &mut Printer<'_, '_>, to: TypeId, operands: &[Value]) {
    let name = match (p.type_of(operands[0]).scalar(), to.scalar()) {
        (Some(Scalar::F32), Some(Scalar::I32)) => "floatBitsToInt",
        (Some(Scalar::F32), Some(Scalar::U32)) => "floatBitsToUint",
        (Some(Scalar::I32), Some(Scalar::F32)) => "intBitsToFloat",
        (Some(Scalar::U32), Some(Scalar::F32)) => "uintBitsToFloat",
        (Some(Scalar::U32), Some(Scalar::F64)) => "packDouble2x32",
        (Some(Scalar::F64), Some(Scalar::U32)) => "unpackDouble2x32",
        _ => return p.constructor(to, operands),
    };
    p.call(name, operands);
}
