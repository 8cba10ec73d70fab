//! Other types for the integers that atomic operations touch.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    ArraySize, BinaryOp, Builder, Builtin, Contents, Function, GlobalId, InstId, Member, Module,
    Op, Qualifiers, Scalar, Struct, Type, TypeFlags, TypeId, Types, Value, Values,
};

use super::buffers::{IndexedWords, WordAccess, update};
use super::redeclare::{OldPlace, redeclare};
use crate::{Rewrite, pointer_path};

/// Gives an atomic type to each integer that an atomic operation touches, and to each volatile one
/// that is touched at all. All other accesses to it become atomic. So do all those to its fellow
/// elements of an array, and a vector becomes such an array.
///
/// No pointer to shared memory may be passed to a function.
///
/// # Errors
/// If too many members would be copied.
pub fn infer_atomics(module: &mut Module) -> Result<(), Diagnostic> {
    let mut qualifiers = module.globals.values().map(|global| global.qualifiers);
    let has_volatile = qualifiers.any(|it| it.contains(Qualifiers::VOLATILE));
    if !module.contents().contains(Contents::ATOMIC) && !has_volatile {
        return Ok(());
    }
    let types = retype_touched(module, needs_atomic, |types, ty| match types.get(ty) {
        Type::Vector { scalar, size } => {
            let element = types.intern(Type::Atomic(scalar));
            types.array(element, ArraySize::Fixed(size.into()))
        }
        _ => types.intern(Type::Atomic(ty.scalar().expect("it is an integer"))),
    });
    // Their zeros have the old types. Only workgroup memory has one, and WGSL zeroes that anyway.
    types.keys().for_each(|&id| module.globals[id].initializer = None);
    redeclare(module, &types, access)
}

/// Declares as `i64` each `u64` that is atomically added to or exchanged, since Mesa's GLSL has
/// those operations only on signed integers. Every value keeps its type and its bits.
///
/// No pointer to shared memory may be passed to a function.
///
/// # Errors
/// If too many members would be copied.
pub fn make_wide_atomics_signed(module: &mut Module) -> Result<(), Diagnostic> {
    use Builtin::{AtomicAdd, AtomicCompareExchangeWeak, AtomicExchange, AtomicStore, AtomicSub};
    if !module.extra_scalars.contains(TypeFlags::INT64) {
        return Ok(());
    }
    let needs_sign = |module: &Module, function: &Function, inst| {
        matches!(
            function.op(inst),
            Op::Builtin(
                AtomicAdd | AtomicSub | AtomicStore | AtomicExchange | AtomicCompareExchangeWeak
            )
        ) && module.atomic_scalar(function, inst) == Scalar::U64
    };
    let types = retype_touched(module, needs_sign, |types, ty| match types.get(ty) {
        Type::Atomic(_) => types.intern(Type::Atomic(Scalar::I64)),
        _ => ty.with_scalar(Scalar::I64),
    });
    for (&id, &ty) in &types {
        let zero = module.globals[id].initializer.map(|_| module.constants.zero(&module.types, ty));
        module.globals[id].initializer = zero.map(Value::from);
    }
    redeclare(module, &types, signed_access)
}

/// The new type of each variable, with a `leaf` in place of each number that `touches` says an
/// instruction points to.
fn retype_touched(
    module: &mut Module,
    touches: fn(&Module, &Function, InstId) -> bool,
    leaf: Leaf,
) -> FxHashMap<GlobalId, TypeId> {
    let mut touched: BTreeMap<GlobalId, Parts> = BTreeMap::new();
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let atomic = function.walk().filter(|&inst| touches(module, function, inst));
            for inst in atomic.collect::<Vec<_>>() {
                let pointer = function.operands(inst)[0];
                if let Some((global, indices)) = pointer_path(function, pointer) {
                    let root = touched.entry(global).or_default();
                    root.add(module, module.globals[global].ty, &indices);
                }
            }
        });
    }
    touched
        .into_iter()
        .map(|(id, parts)| (id, parts.retype(module, module.globals[id].ty, leaf)))
        .collect()
}

/// What a scalar, vector or atomic becomes.
type Leaf = fn(&mut Types, TypeId) -> TypeId;

/// Whether `inst` must be atomic, and its pointer is to a plain integer.
fn needs_atomic(module: &Module, function: &Function, inst: InstId) -> bool {
    let Some(&pointer) = function.operands(inst).first() else { return false };
    let is_volatile = || {
        let global = function.root(pointer).as_global().map(|id| &module.globals[id]);
        global
            .is_some_and(|it| it.access.can_write() && it.qualifiers.contains(Qualifiers::VOLATILE))
    };
    let pointee = module.type_of(function, pointer).pointee();
    match function.op(inst) {
        Op::Builtin(builtin) => builtin.is_atomic() && pointee.is_integer(),
        Op::Load | Op::Store => matches!(pointee, TypeId::I32 | TypeId::U32) && is_volatile(),
        _ => false,
    }
}

/// The parts of a variable that lead to atomics: members by their index, and all elements as 0.
#[derive(Default)]
struct Parts(BTreeMap<u32, Parts>);

impl Parts {
    fn add(&mut self, module: &Module, mut ty: TypeId, indices: &[Value]) {
        let mut parts = self;
        for &index in indices {
            let member = module.types.as_struct(ty).and(module.integer(index)).unwrap_or(0) as u32;
            parts = parts.0.entry(member).or_default();
            ty = module.types.element(ty, member).expect("the index fits the type");
        }
    }

    /// `ty` with a `leaf` in each of these parts, and with the layout that it has.
    fn retype(&self, module: &mut Module, ty: TypeId, leaf: Leaf) -> TypeId {
        match module.types.get(ty) {
            Type::Scalar(_) | Type::Vector { .. } | Type::Atomic(_) => leaf(&mut module.types, ty),
            Type::Array { element, size, stride } => {
                let element = self.0[&0].retype(module, element, leaf);
                module.types.intern(Type::Array { element, size, stride })
            }
            Type::Struct(id) => {
                let old = module.types[id].clone();
                let members = (0..).zip(old.members.iter()).map(|(index, &member)| {
                    let ty = self.0.get(&index).map(|parts| parts.retype(module, member.ty, leaf));
                    Member { ty: ty.unwrap_or(member.ty), ..member }
                });
                let members = members.collect();
                module.types.add_struct(&Struct { members, ..old })
            }
            other => unreachable!("{other:?} holds no integer"),
        }
    }
}

fn access(b: &mut Builder<'_>, inst: InstId, place: &OldPlace) -> Rewrite {
    let pointer = b.index(place.global.into(), &place.indices);
    let (op, ty) = (b.function.op(inst), b.function.ty(inst));
    let pointee = b.type_of(pointer).pointee();
    match (op, b.module.types.get(pointee)) {
        (Op::Load, Type::Atomic(_)) => b.function.set_op(inst, Op::Builtin(Builtin::AtomicLoad)),
        (Op::Store, Type::Atomic(_)) => b.function.set_op(inst, Op::Builtin(Builtin::AtomicStore)),
        // What is left of aggregates is a vector that has become an array.
        (Op::Load, Type::Array { .. }) => {
            let scalar = TypeId::of(ty.scalar().expect("it is a vector"));
            let components = (0..ty.rows().into()).map(|index| {
                let component = b.element(pointer, index);
                b.value(Op::Builtin(Builtin::AtomicLoad), scalar, &[component])
            });
            let components: Values = components.collect();
            return b.construct(ty, &components).into();
        }
        (Op::Store, Type::Array { .. }) => {
            let vector = b.function.operands(inst)[1];
            for index in 0..b.type_of(vector).rows().into() {
                let operands = [pointer, vector].map(|whole| b.element(whole, index));
                b.statement(Op::Builtin(Builtin::AtomicStore), &operands);
            }
            return Rewrite::Remove;
        }
        _ => {}
    }
    b.function.operands_mut(inst)[0] = pointer;
    Rewrite::Keep
}

fn signed_access(b: &mut Builder<'_>, inst: InstId, place: &OldPlace) -> Rewrite {
    let (op, ty) = (b.function.op(inst), b.function.ty(inst));
    let old = Values::from_slice(b.function.operands(inst));
    let pointer = b.index(place.global.into(), &place.indices);
    let pointee = b.type_of(pointer).pointee();
    let is_signed =
        pointee.is_made_of(Scalar::I64) || b.module.types.get(pointee) == Type::Atomic(Scalar::I64);
    if !is_signed || b.module.atomic_scalar(b.function, inst) != Scalar::U64 {
        b.function.operands_mut(inst)[0] = pointer;
        return Rewrite::Keep;
    }
    let mut operands = Values::from_slice(&[pointer]);
    operands.extend(old[1..].iter().map(|&value| b.convert(value, Scalar::I64)));
    // An unsigned minimum or maximum is no signed one.
    let mut by_exchanges = |pick| update(b, &mut IndexedWords, pointer, Op::Builtin(pick), old[1]);
    match op {
        Op::Builtin(Builtin::AtomicMin) => by_exchanges(Builtin::Min).into(),
        Op::Builtin(Builtin::AtomicMax) => by_exchanges(Builtin::Max).into(),
        Op::Builtin(Builtin::AtomicCompareExchangeWeak) => {
            let found = IndexedWords.compare_exchange(b, [pointer, operands[1], operands[2]]);
            let parts =
                [b.convert(found, Scalar::U64), b.binary(BinaryOp::Equal, found, operands[1])];
            b.construct(ty, &parts).into()
        }
        _ if ty == TypeId::VOID => {
            b.function.set_operands(inst, &operands);
            Rewrite::Keep
        }
        _ => {
            let signed = b.value(op, ty.with_scalar(Scalar::I64), &operands);
            b.convert(signed, Scalar::U64).into()
        }
    }
}
