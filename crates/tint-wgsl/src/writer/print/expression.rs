//! The expressions that WGSL spells in its own way.

use tint_ir::signature::TextureFunction;
use tint_ir::{Builtin, InstId, Op, TypeId, Value};
use tint_text::{Context, Precedence};

use super::{Printer, types};
use crate::Extensions;

pub(super) fn expression(p: &mut Printer<'_, '_>, inst: InstId, context: Context) {
    let (ty, operands) = (p.function.ty(inst), p.function.operands(inst));
    match p.function.op(inst) {
        op @ Op::Builtin(_) if ty.is_pointer() && !p.is_declared(inst) => {
            dereferenced(p, context, |p| operation(p, op, ty, operands, Context::AfterPrefix));
        }
        op @ (Op::Bitcast | Op::Builtin(_) | Op::Texture(_)) => {
            operation(p, op, ty, operands, context);
        }
        _ => p.common_expression(inst, context),
    }
}

/// Writes what an instruction or an override computes.
pub(super) fn operation(
    p: &mut Printer<'_, '_>,
    op: Op,
    ty: TypeId,
    operands: &[Value],
    context: Context,
) {
    match op {
        Op::Bitcast => templated(p, "bitcast", ty, operands),
        Op::Builtin(view @ (Builtin::BufferView | Builtin::BufferArrayView)) => {
            templated(p, view.name(), ty.pointee(), operands);
        }
        Op::Builtin(builtin) => {
            p.dialect.has_derivatives |= builtin.is_derivative();
            p.dialect.has_barriers |= builtin.is_barrier();
            if builtin.is_subgroup() {
                p.dialect.extensions |= Extensions::SUBGROUPS;
            }
            p.call(builtin.name(), operands);
        }
        Op::Texture(op) => {
            p.dialect.has_derivatives |= op.takes_derivatives();
            let (function, arguments) = TextureFunction::of(op, operands).expect("it is raised");
            p.call(function.name(), &arguments);
        }
        _ => p.operation(op, ty, operands, context),
    }
}

fn templated(p: &mut Printer<'_, '_>, name: &str, ty: TypeId, operands: &[Value]) {
    p.out.extend([name, "<"]);
    types::ty(p, ty);
    p.out.push('>');
    p.arguments(operands);
}

/// Whether the name or the text of `inst` is a pointer, and not the memory itself.
#[inline]
pub(super) fn holds_address(p: &Printer<'_, '_>, inst: InstId) -> bool {
    p.function.ty(inst).is_pointer() && matches!(p.function.op(inst), Op::Param | Op::Builtin(_))
}

pub(super) fn dereferenced(
    p: &mut Printer<'_, '_>,
    context: Context,
    pointer: impl FnOnce(&mut Printer<'_, '_>),
) {
    p.grouped(Precedence::Prefix, context, |p| {
        p.out.push('*');
        pointer(p);
    });
}

/// Writes `pointer` itself, and not the memory that it points to.
pub(super) fn address(p: &mut Printer<'_, '_>, mut pointer: Value) {
    let function = p.function;
    while let Some((Op::Let, &[named])) = function.definition(pointer) {
        pointer = named;
    }
    let Some(inst) = pointer.as_inst().filter(|&inst| holds_address(p, inst)) else {
        p.out.push('&');
        return p.value(pointer, Context::AfterPrefix);
    };
    match p.local_name(inst) {
        Some(name) => p.name(name),
        None => {
            let (op, ty) = (function.op(inst), function.ty(inst));
            operation(p, op, ty, function.operands(inst), Context::Alone);
        }
    }
}

/// WGSL ranks only arithmetic. Other operators take few operands without parentheses.
#[inline]
pub(super) fn needs_parentheses(own: Precedence, context: Context) -> bool {
    use Precedence::*;
    match context {
        // `a < b, c > d` would be a template list.
        Context::BeforeComma => matches!(own, Relational | LogicalAnd | LogicalOr),
        Context::LeftOf(operator) | Context::RightOf(operator) if own != Prefix => match operator {
            LogicalAnd | LogicalOr => own != operator && own < Equality,
            BitAnd | BitOr | BitXor => context != Context::LeftOf(own),
            // So would `a < b >> c`.
            Equality | Relational => own <= Shift,
            Shift => true,
            Additive | Multiplicative | Conditional | Prefix => context.binds_tighter_than(own),
        },
        _ => context.binds_tighter_than(own),
    }
}
