//! The expressions that HLSL spells in its own way.

use std::fmt::Write;

use smallvec::SmallVec;
use tint_ir::{AddressSpace, BinaryOp, Builtin, InstId, Number, Op, Scalar, Type, TypeId, Value};
use tint_passes::picks_non_uniformly;
use tint_text::{Context, Precedence};

use super::{Printer, composites, geometry, queries, types};
use crate::native::{Hlsl, Syntax, builtin_spelling};

pub(super) fn expression(p: &mut Printer<'_>, inst: InstId, context: Context) {
    let (ty, operands) = (p.function.ty(inst), p.function.operands(inst));
    match p.function.op(inst) {
        Op::Access if picks_constant_buffer(p, operands[0]) => {
            p.value(operands[0], Context::BeforeSelector);
            let differs = picks_non_uniformly(p.module, p.function, operands[0], &operands[1..]);
            subscript(p, operands[1], differs);
            let buffer = p.module.indexed_type(p.type_of(operands[0]), &operands[1..2]);
            p.selectors(buffer.expect("it is an array").pointee(), &operands[2..]);
        }
        Op::Construct => composites::construct(p, ty, operands, context),
        Op::Convert if ty.is_matrix() => composites::cast(p, ty, operands[0], context),
        Op::Bitcast => call(p, bitcast_spelling(ty), operands),
        // Each matrix is the transpose of the source's.
        Op::Binary(op) if is_matrix_product(p, op, [operands[0], operands[1]]) => {
            call(p, "mul", &[operands[1], operands[0]]);
        }
        // FXC takes `discard` for a `return` that lacks its value.
        Op::Discard | Op::Builtin(Builtin::TerminateInvocation) => {
            let is_mistaken = p.dialect.model.is_for_fxc() && p.function.result != TypeId::VOID;
            p.out.push_str(if is_mistaken { "clip(-1.0f)" } else { "discard" });
        }
        Op::Builtin(Builtin::EmitVertex) => geometry::emit_vertex(p),
        Op::Builtin(Builtin::EndPrimitive) => geometry::end_primitive(p),
        Op::Call(callee) if geometry::takes_stream(p, callee) => {
            geometry::call(p, p.written_function(callee), operands);
        }
        Op::Builtin(builtin) => call(p, builtin_spelling(builtin), operands),
        Op::Native(operation) => native(p, Hlsl::from_code(operation.code), ty, operands, context),
        _ => p.common_expression(inst, context),
    }
}

/// Whether `op` is the algebraic product, which HLSL's `*` is not.
#[inline]
pub(super) fn is_matrix_product(p: &Printer<'_>, op: BinaryOp, operands: [Value; 2]) -> bool {
    op == BinaryOp::Multiply && {
        let types = operands.map(|operand| p.type_of(operand));
        types.iter().any(|ty| ty.is_matrix()) && !types.iter().any(|ty| ty.is_scalar())
    }
}

pub(super) fn number(p: &mut Printer<'_>, number: Number, context: Context) {
    // A bare integer has no type of its own, and nothing else gives it one here.
    let sets_type = matches!(
        context,
        Context::LeftOf(Precedence::Shift)
            | Context::RightOf(Precedence::Conditional)
            | Context::BeforeSelector
    );
    match number {
        Number::I32(value) if sets_type || value == i32::MIN => typed_integer(p, value),
        Number::Bool(_) | Number::I32(_) | Number::U32(_) => p.common_number(number, context),
        Number::F32(value) => float(p, value),
        Number::F16(value) => {
            types::ty(p, TypeId::F16);
            p.parenthesized(|p| float(p, value.to_f32()));
        }
        // Its magnitude is no `int64_t`.
        Number::I64(i64::MIN) => p.out.push_str("int64_t(0x8000000000000000ull)"),
        Number::I64(value) => {
            p.integer(value);
            p.out.push_str("ll");
        }
        Number::U64(value) => {
            p.integer(value);
            p.out.push_str("ull");
        }
        Number::F64(value) if value.is_finite() => {
            p.finite_float(value);
            p.out.push('L');
        }
        Number::F64(value) => {
            let (low, high) = (value.to_bits() as u32, value.to_bits() >> u32::BITS);
            write!(p.out, "asdouble({low:#x}u, {high:#x}u)").expect("strings grow");
        }
        other => unreachable!("no {other:?} is left"),
    }
}

fn typed_integer(p: &mut Printer<'_>, value: i32) {
    p.out.push_str("int");
    p.parenthesized(|p| p.common_number(value.into(), Context::Alone));
}

fn float(p: &mut Printer<'_>, value: f32) {
    if value.is_finite() {
        p.finite_float(value);
        p.out.push('f');
    } else {
        write!(p.out, "asfloat({:#x}u)", value.to_bits()).expect("strings grow");
    }
}

fn bitcast_spelling(to: TypeId) -> &'static str {
    match to.scalar() {
        Some(Scalar::I32) => "asint",
        Some(Scalar::U32) => "asuint",
        _ => "asfloat",
    }
}

/// Writes a call of an intrinsic, whose overload its arguments choose.
fn call(p: &mut Printer<'_>, name: &str, operands: &[Value]) {
    p.out.push_str(name);
    p.parenthesized(|p| arguments(p, operands));
}

fn arguments(p: &mut Printer<'_>, operands: &[Value]) {
    p.separated(operands, |p, &operand| match p.module.number(operand) {
        Some(Number::I32(value)) => typed_integer(p, value),
        _ if matches!(p.module.types.get(p.type_of(operand)), Type::CombinedSampler(_)) => {
            let global = p.function.resource_root(operand).as_global().expect("it is a variable");
            p.name(p.dialect.resources.samplers[&global]);
            subscripts(p, operand);
        }
        _ if is_resource(p, operand) => resource(p, operand),
        _ => p.value(operand, Context::Alone),
    });
}

fn is_resource(p: &Printer<'_>, value: Value) -> bool {
    let ty = p.type_of(value);
    ty.space() == Some(AddressSpace::Storage) || (!ty.is_numeric() && !ty.is_pointer())
}

/// Writes a storage buffer, texture or sampler.
pub(super) fn resource(p: &mut Printer<'_>, value: Value) {
    let global = p.function.resource_root(value).as_global().expect("no function takes a resource");
    p.name(p.globals[global]);
    subscripts(p, value);
}

/// Writes the indices that choose the resource `value` from an array of them.
fn subscripts(p: &mut Printer<'_>, value: Value) {
    let function = p.function;
    let chain =
        std::iter::successors(value.as_inst(), |&inst| function.operands(inst)[0].as_inst());
    let chain: SmallVec<[InstId; 4]> = chain.collect();
    let differs = picks_non_uniformly(p.module, function, value, &[]);
    for &index in chain.iter().rev().flat_map(|&inst| &function.operands(inst)[1..]) {
        subscript(p, index, differs);
    }
}

fn subscript(p: &mut Printer<'_>, index: Value, differs: bool) {
    p.out.push('[');
    match differs && index.as_inst().is_some() {
        true => call(p, "NonUniformResourceIndex", &[index]),
        false => p.value(index, Context::Alone),
    }
    p.out.push(']');
}

#[inline]
fn picks_constant_buffer(p: &Printer<'_>, base: Value) -> bool {
    let global = base.as_global().map(|id| &p.module.globals[id]);
    global.is_some_and(|it| it.is_buffer_array && it.space == AddressSpace::Uniform)
}

fn native(p: &mut Printer<'_>, hlsl: Hlsl, ty: TypeId, operands: &[Value], context: Context) {
    let pair = || [operands[0], operands[1]];
    match hlsl.syntax() {
        Syntax::Call if hlsl == Hlsl::HalfFromBits => {
            p.dialect.has_f16 = true;
            write!(p.out, "asfloat16(uint16_t{}(", ty.rows()).expect("strings grow");
            p.value(operands[0], Context::Alone);
            p.out.push_str("))");
        }
        Syntax::Call => call(p, hlsl.spelling(), operands),
        Syntax::ConvertedCall => {
            types::ty(p, ty);
            p.parenthesized(|p| call(p, hlsl.spelling(), operands));
        }
        Syntax::Method => method(p, hlsl, None, operands),
        Syntax::TypedMethod => {
            let moved = operands.get(2).map_or(ty, |&stored| p.type_of(stored));
            method(p, hlsl, Some(moved), operands);
        }
        Syntax::Subscript => {
            let (place, stored) =
                operands.split_at(operands.len() - usize::from(hlsl == Hlsl::StoreTexel));
            texel(p, place);
            if let &[value] = stored {
                p.out.push_str(" = ");
                p.value(value, Context::Alone);
            }
        }
        Syntax::Interlocked => interlocked(p, hlsl, operands),
        Syntax::Query => queries::call(p, hlsl, operands),
        Syntax::And => p.logical_and(pair(), context),
        Syntax::Or => p.logical_or(pair(), context),
        Syntax::Conditional => p.conditional([operands[0], operands[1], operands[2]], context),
    }
}

fn method(p: &mut Printer<'_>, hlsl: Hlsl, template: Option<TypeId>, operands: &[Value]) {
    resource(p, operands[0]);
    p.out.extend([".", hlsl.spelling()]);
    if let Some(ty) = template {
        p.out.push('<');
        types::ty(p, ty);
        p.out.push('>');
    }
    p.parenthesized(|p| arguments(p, &operands[1..]));
}

/// `place` is a texture, an address and perhaps a sample.
fn texel(p: &mut Printer<'_>, place: &[Value]) {
    resource(p, place[0]);
    if let Some(&sample) = place.get(2) {
        p.out.push_str(".sample");
        subscript(p, sample, false);
    }
    subscript(p, place[1], false);
}

fn interlocked(p: &mut Printer<'_>, hlsl: Hlsl, operands: &[Value]) {
    match p.type_of(operands[0]).space() {
        Some(AddressSpace::Storage) => {
            let is_wide = p.type_of(operands[2]).scalar().is_some_and(|it| it.bits() == u64::BITS);
            resource(p, operands[0]);
            p.out.extend([".", hlsl.spelling(), if is_wide { "64" } else { "" }]);
            p.parenthesized(|p| arguments(p, &operands[1..]));
        }
        Some(_) => call(p, hlsl.spelling(), operands),
        None => {
            p.out.push_str(hlsl.spelling());
            p.parenthesized(|p| {
                texel(p, &operands[..2]);
                p.out.push_str(", ");
                arguments(p, &operands[2..]);
            });
        }
    }
}
