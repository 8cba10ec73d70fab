//! Atomic types for sources in which any integer can be used atomically.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    ArraySize, Builder, Builtin, Contents, Function, GlobalId, InstId, Member, Module, Op,
    Qualifiers, Struct, Type, TypeId, Value, Values,
};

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
    let mut touched: BTreeMap<GlobalId, Parts> = BTreeMap::new();
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let atomic = function.walk().filter(|&inst| needs_atomic(module, function, inst));
            for inst in atomic.collect::<Vec<_>>() {
                let pointer = function.operands(inst)[0];
                if let Some((global, indices)) = pointer_path(function, pointer) {
                    let root = touched.entry(global).or_default();
                    root.add(module, module.globals[global].ty, &indices);
                }
            }
        });
    }
    let mut types = FxHashMap::default();
    for (id, parts) in touched {
        types.insert(id, parts.retype(module, module.globals[id].ty));
        // Its zero has the old type. Only workgroup memory has one, and WGSL zeroes that anyway.
        module.globals[id].initializer = None;
    }
    redeclare(module, &types, access)
}

/// Whether `inst` must be atomic, and its pointer is to a plain integer.
fn needs_atomic(module: &Module, function: &Function, inst: InstId) -> bool {
    let Some(&pointer) = function.operands(inst).first() else { return false };
    let is_volatile = || {
        let global = function.root(pointer).as_global().map(|id| &module.globals[id]);
        global
            .is_some_and(|it| it.access.can_write() && it.qualifiers.contains(Qualifiers::VOLATILE))
    };
    let is_atomic = match function.op(inst) {
        Op::Builtin(builtin) => builtin.is_atomic(),
        Op::Load | Op::Store => is_volatile(),
        _ => false,
    };
    is_atomic && matches!(module.type_of(function, pointer).pointee(), TypeId::I32 | TypeId::U32)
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

    /// `ty` with atomics in these parts, and with the layout that it has.
    fn retype(&self, module: &mut Module, ty: TypeId) -> TypeId {
        match module.types.get(ty) {
            Type::Scalar(scalar) => module.types.intern(Type::Atomic(scalar)),
            Type::Vector { scalar, size } => {
                let element = module.types.intern(Type::Atomic(scalar));
                module.types.array(element, ArraySize::Fixed(size.into()))
            }
            Type::Array { element, size, stride } => {
                let element = self.0[&0].retype(module, element);
                module.types.intern(Type::Array { element, size, stride })
            }
            Type::Struct(id) => {
                let old = module.types[id].clone();
                let members = (0..).zip(old.members.iter()).map(|(index, &member)| {
                    let ty = self.0.get(&index).map(|parts| parts.retype(module, member.ty));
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
