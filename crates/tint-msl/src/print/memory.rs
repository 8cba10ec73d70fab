//! Loads, stores and atomics, and the packed vectors that they may meet.

use tint_ir::{
    AddressSpace, Builtin, Conventions, Function, GlobalId, InstId, Io, Op, Sampling, Scalar, Type,
    TypeId, Value,
};
use tint_passes::buffers::is_in_buffer;
use tint_text::Context;

use super::expression::converted;
use super::{Printer, types, variables};
use crate::native::Msl;

const RELAXED: &str = ", metal::memory_order_relaxed";

/// Writes the memory that `indices` select within what `base` points to.
#[inline]
pub(super) fn place(p: &mut Printer<'_, '_>, base: Value, indices: &[Value]) {
    let ty = p.type_of(base);
    let buffers = base.as_global().filter(|&id| p.module.globals[id].is_buffer_array);
    match (buffers, indices) {
        (Some(id), [buffer, rest @ ..]) => {
            p.out.push_str("(*");
            variables::global(p, id);
            p.out.push_str(".elements");
            subscript(p, *buffer);
            p.out.push(')');
            p.selectors(p.module.globals[id].buffer_type(&p.module.types), rest);
        }
        // The clip distances are a plain array.
        (_, &[index]) if ty.space() == Some(AddressSpace::Output) && !ty.pointee().is_numeric() => {
            p.value(base, Context::BeforeSelector);
            subscript(p, index);
        }
        _ => {
            p.value(base, Context::BeforeSelector);
            p.selectors(ty.pointee(), indices);
        }
    }
}

fn subscript(p: &mut Printer<'_, '_>, index: Value) {
    p.out.push('[');
    p.value(index, Context::Alone);
    p.out.push(']');
}

/// Writes a `Load` or an `Extract`.
#[inline]
pub(super) fn read(p: &mut Printer<'_, '_>, inst: InstId, context: Context) {
    let (op, ty) = (p.function.op(inst), p.function.ty(inst));
    let operands = p.function.operands(inst);
    if let Some(input) = interpolant(p, operands[0]) {
        return load_interpolant(p, input, operands[0]);
    }
    // The operands of `?:` must not be classes in different address spaces.
    let needs_copy = match ty.is_matrix() {
        true => p.dialect.copies_matrices,
        false => ty.is_vector() && is_packed(p, operands[0], &operands[1..]),
    };
    if needs_copy {
        types::ty(p, ty);
        p.parenthesized(|p| p.operation(op, ty, operands, Context::Alone));
    } else {
        p.operation(op, ty, operands, context);
    }
}

#[inline]
pub(super) fn store(p: &mut Printer<'_, '_>, inst: InstId) {
    let [pointer, value] = *p.function.operands(inst) else { unreachable!("a store has two") };
    let (ty, space) = (p.type_of(value), p.type_of(pointer).space());
    if ty.is_vector() && is_packed(p, pointer, &[]) {
        p.value(pointer, Context::Alone);
    } else if ty.is_vector() && ty.rows() == 3 && space == Some(AddressSpace::Storage) {
        // Storing three components that are not packed would write a fourth.
        p.out.push('*');
        cast_address(p, pointer, &[], |p| types::packed(p, ty));
    } else if let Some(component) = racing_component(p, pointer) {
        component.write(p, |p| types::ty(p, ty));
        p.out.push_str(" = ");
        return p.value(value, Context::Alone);
    } else {
        return p.common_expression(inst, Context::Alone);
    }
    p.out.push_str(" = ");
    types::packed(p, ty);
    p.arguments(&[value]);
}

/// The last indices on the way to what `indices` select within `base`, and what they start from.
fn last_step<'a>(
    function: &'a Function,
    mut base: Value,
    mut indices: &'a [Value],
) -> (Value, &'a [Value]) {
    while let ([], Some((Op::Access | Op::Let, [outer, rest @ ..]))) =
        (indices, function.definition(base))
    {
        (base, indices) = (*outer, rest);
    }
    (base, indices)
}

/// Whether the vector that `indices` select within `base` is a packed one.
fn is_packed(p: &Printer<'_, '_>, base: Value, indices: &[Value]) -> bool {
    let (base, indices) = last_step(p.function, base, indices);
    if indices.is_empty() {
        return base.as_global().is_some_and(|id| is_packed_variable(p, id));
    }
    let layouts = &p.dialect.cx.layouts;
    let Some((&last, path)) = indices.split_last().filter(|_| layouts.has_packed_members()) else {
        return false;
    };
    let holder = p.module.indexed_type(p.type_of(base), path).expect("the indices fit the type");
    let Type::Struct(id) = p.module.types.get(holder.pointee()) else { return false };
    let member = p.module.integer(last).expect("a member's index is constant");
    layouts.of(id).is_some_and(|layout| layout.members[member as usize].is_packed)
}

/// Whether the variable is a buffer of three components, which the host need not pad.
pub(super) fn is_packed_variable(p: &Printer<'_, '_>, id: GlobalId) -> bool {
    let global = &p.module.globals[id];
    global.ty.is_vector() && global.ty.rows() == 3 && is_in_buffer(global.pointer_type())
}

/// Writes the address of a [`place`] in a buffer or in threadgroup memory as that of a `pointee`.
fn cast_address(
    p: &mut Printer<'_, '_>,
    base: Value,
    indices: &[Value],
    pointee: impl FnOnce(&mut Printer<'_, '_>),
) {
    let root = p.function.root(base).as_global().expect("no such pointer is passed");
    p.out.push_str("reinterpret_cast<");
    variables::address_space(p, root);
    pointee(p);
    p.out.push_str("*>(&");
    place(p, base, indices);
    p.out.push(')');
}

/// A component of a vector in memory, which has no address of its own.
struct Component<'a> {
    /// With `path`, the [`place`] of the vector.
    base: Value,
    path: &'a [Value],
    index: Value,
}

impl<'a> Component<'a> {
    fn of(p: &Printer<'a, '_>, pointer: Value) -> Option<Self> {
        let (base, indices) = last_step(p.function, pointer, &[]);
        let (&index, path) = indices.split_last()?;
        let holder = p.module.indexed_type(p.type_of(base), path)?;
        holder.pointee().is_vector().then_some(Component { base, path, index })
    }

    /// Writes it as an element of an array of `scalar`s.
    fn write(&self, p: &mut Printer<'_, '_>, scalar: impl FnOnce(&mut Printer<'_, '_>)) {
        cast_address(p, self.base, self.path, scalar);
        subscript(p, self.index);
    }
}

/// The component that `pointer` points to, if other invocations may be writing the rest of its
/// vector. Metal may write back all of it, which only WGSL allows.
#[inline]
fn racing_component<'a>(p: &Printer<'a, '_>, pointer: Value) -> Option<Component<'a>> {
    let space = p.type_of(pointer).space();
    let is_shared = matches!(space, Some(AddressSpace::Storage | AddressSpace::Workgroup));
    (is_shared && p.module.conventions != Conventions::WEBGPU).then(|| Component::of(p, pointer))?
}

/// Writes the address of an atomic. In SPIR-V and in arrays of words, that may be a plain integer.
fn atomic_address(p: &mut Printer<'_, '_>, pointer: Value) {
    let ty = p.type_of(pointer).pointee();
    let atomic = |p: &mut Printer<'_, '_>| {
        p.out.push_str("metal::atomic_");
        types::ty(p, ty);
    };
    if !ty.is_integer() {
        p.out.push('&');
        p.value(pointer, Context::AfterPrefix);
    } else if let Some(component) = Component::of(p, pointer) {
        p.out.push('&');
        component.write(p, atomic);
    } else {
        cast_address(p, pointer, &[], atomic);
    }
}

pub(super) fn atomic(p: &mut Printer<'_, '_>, builtin: Builtin, operands: &[Value]) {
    let is_wide = operands.get(1).is_some_and(|&it| p.type_of(it) == TypeId::of(Scalar::U64));
    let name = match builtin {
        Builtin::AtomicMax if is_wide => "max",
        Builtin::AtomicMin if is_wide => "min",
        Builtin::AtomicLoad => "load",
        Builtin::AtomicStore => "store",
        Builtin::AtomicExchange => "exchange",
        Builtin::AtomicAdd => "fetch_add",
        Builtin::AtomicSub => "fetch_sub",
        Builtin::AtomicMax => "fetch_max",
        Builtin::AtomicMin => "fetch_min",
        Builtin::AtomicAnd => "fetch_and",
        Builtin::AtomicOr => "fetch_or",
        Builtin::AtomicXor => "fetch_xor",
        other => unreachable!("the rules leave no {other}"),
    };
    p.out.extend(["metal::atomic_", name, "_explicit("]);
    atomic_address(p, operands[0]);
    if let Some(&operand) = operands.get(1) {
        p.out.push_str(", ");
        p.value(operand, Context::Alone);
    }
    p.out.extend([RELAXED, ")"]);
}

pub(super) fn compare_exchange(p: &mut Printer<'_, '_>, operands: &[Value]) {
    p.out.extend([Msl::CompareExchange.spelling(), "("]);
    atomic_address(p, operands[0]);
    p.out.push_str(", &");
    p.separated(&operands[1..], |p, &operand| p.value(operand, Context::Alone));
    p.out.extend([RELAXED, RELAXED, ")"]);
}

/// The input that `pointer` points into, if that is declared as an interpolant.
#[inline]
fn interpolant(p: &Printer<'_, '_>, pointer: Value) -> Option<GlobalId> {
    if p.type_of(pointer).space() != Some(AddressSpace::Input) {
        return None;
    }
    p.function.root(pointer).as_global().filter(|&id| p.dialect.interface.is_interpolant(id))
}

/// Writes a plain read of an interpolant, which takes it where its declaration says.
fn load_interpolant(p: &mut Printer<'_, '_>, input: GlobalId, pointer: Value) {
    let is_centroid = matches!(p.module.globals[input].io, Some(Io::Location(at)) if at.sampling == Sampling::Centroid);
    let place = if is_centroid { "centroid" } else { "center" };
    evaluate_interpolant(p, pointer, place, |_| {});
}

pub(super) fn interpolate(p: &mut Printer<'_, '_>, builtin: Builtin, operands: &[Value]) {
    let (place, scalar) = match builtin {
        Builtin::InterpolateAtSample => ("sample", Scalar::U32),
        Builtin::InterpolateAtOffset => ("offset", Scalar::F32),
        _ => ("centroid", Scalar::F32),
    };
    evaluate_interpolant(p, operands[0], place, |p| {
        operands[1..].iter().for_each(|&operand| converted(p, operand, scalar));
    });
}

fn evaluate_interpolant(
    p: &mut Printer<'_, '_>,
    pointer: Value,
    place: &str,
    argument: impl FnOnce(&mut Printer<'_, '_>),
) {
    let input = p.function.root(pointer).as_global().expect("it points into an input");
    let (_, component) = last_step(p.function, pointer, &[]);
    variables::global(p, input);
    p.out.extend([".interpolate_at_", place]);
    p.parenthesized(argument);
    p.selectors(p.module.globals[input].ty, component);
}
