//! Overrides that stay open. Each becomes a specialisation constant, but those can only compute
//! with integers and booleans. What else follows from them is *late*: every entry point starts by
//! computing it, which a driver folds once it knows the values.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, Function, Global, GlobalId, IdSet, Module, Number,
    Op, Override, OverrideId, OverrideKind, Scalar, SecondaryMap, Span, Symbol, TypeId, Value,
    Values,
};

/// The default of a specialisation constant is a literal. Where the source computes one, these
/// bits stand for "not set". As an `f32` they are a NaN. Their low half is an infinite `f16`, which
/// unlike a NaN keeps its bits where an `f16` is held in 32.
pub(in crate::writer) const UNSET: u32 = 0x7FC0_7C00;

/// Afterwards each override has an id, and no code or initializer names a late one.
pub(super) fn lower(module: &mut Module, source: &Module) {
    number(module, source);
    let mut late = IdSet::new();
    for (id, node) in module.overrides.iter() {
        let is_late = |value: &Value| value.as_override().is_some_and(|it| late.contains(it));
        if !is_specializable(module, node) || operands(node).iter().any(is_late) {
            late.insert(id);
        }
    }
    if module.overrides.keys().any(|id| late.contains(id)) {
        let variables = read_from_variables(module, &late);
        compute_variables(module, &late, &variables);
    }
}

/// An override without an id gets the lowest that is free. That goes by the `source`, so it does
/// not depend on which others have been given values.
fn number(module: &mut Module, source: &Module) {
    let declared = source.overrides.values().filter_map(|node| match node.kind {
        OverrideKind::Declared { name, id, .. } => Some((name, id)),
        _ => None,
    });
    let taken: BTreeSet<u32> = declared.clone().filter_map(|(_, id)| id).collect();
    let unnumbered = declared.filter(|(_, id)| id.is_none()).map(|(name, _)| name);
    let ids: FxHashMap<Symbol, u32> =
        unnumbered.zip((0..).filter(|id| !taken.contains(id))).collect();
    for node in module.overrides.values_mut() {
        if let OverrideKind::Declared { name, id: id @ None, .. } = &mut node.kind {
            *id = ids.get(name).copied();
        }
    }
}

/// Whether specialisation constants have what it takes to compute `node` from its operands.
pub(in crate::writer) fn is_specializable(module: &Module, node: &Override) -> bool {
    let (op, operands) = match &node.kind {
        OverrideKind::Declared { default, .. } => {
            let is_word = matches!(node.ty, TypeId::BOOL | TypeId::I32 | TypeId::U32);
            return is_word || default.is_none_or(|it| it.as_const().is_some());
        }
        OverrideKind::ShortCircuit { .. } => return true,
        OverrideKind::Computed { op, operands } => (*op, operands),
    };
    let first = operands.first().map_or(node.ty, |&it| module.type_of(&Function::default(), it));
    let floats = [first.is_float(), node.ty.is_float()];
    match op {
        Op::Let | Op::Swizzle(_) | Op::Construct | Op::Insert => true,
        Op::Builtin(Builtin::Select | Builtin::QuantizeToF16) => true,
        Op::Extract => operands[1..].iter().all(|index| index.as_const().is_some()),
        Op::Convert if first.scalar() == Some(Scalar::Bool) => true,
        Op::Convert => floats[0] == floats[1],
        Op::Bitcast => floats == [false; 2] && first.rows() == node.ty.rows(),
        Op::Unary(_) | Op::Binary(_) => floats == [false; 2],
        Op::Builtin(Builtin::Min | Builtin::Max | Builtin::Clamp) => floats == [false; 2],
        _ => false,
    }
}

/// What `node` is computed from.
pub(in crate::writer) fn operands(node: &Override) -> Values {
    match node.kind {
        OverrideKind::Declared { default, .. } => default.into_iter().collect(),
        OverrideKind::Computed { ref operands, .. } => Values::from_slice(operands),
        OverrideKind::ShortCircuit { left, right, .. } => Values::from_slice(&[left, right]),
    }
}

/// Makes code load the late overrides. Gives each variable that must be set, with its value.
fn read_from_variables(
    module: &mut Module,
    late: &IdSet<OverrideId>,
) -> Vec<(GlobalId, OverrideId)> {
    let as_late = |value: Value| value.as_override().filter(|&id| late.contains(id));
    let mut variables = Vec::new();
    for id in module.globals.keys() {
        if let Some(value) = module.globals[id].initializer.and_then(as_late) {
            let zero = module.constants.zero(&module.types, module.globals[id].ty);
            module.globals[id].initializer = Some(zero.into());
            variables.push((id, value));
        }
    }
    let mut holders = FxHashMap::default();
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            for inst in function.walk().collect::<Vec<_>>() {
                for position in 0..function.operands(inst).len() {
                    let Some(value) = as_late(function.operands(inst)[position]) else { continue };
                    let variable = *holders.entry(value).or_insert_with(|| {
                        variables.push((add_variable(module, value), value));
                        variables[variables.len() - 1].0
                    });
                    let loaded = Builder::before(module, function, inst).load(variable.into());
                    function.operands_mut(inst)[position] = loaded;
                }
            }
        });
    }
    variables
}

fn add_variable(module: &mut Module, value: OverrideId) -> GlobalId {
    let Override { ty, span, ref kind } = module.overrides[value];
    let name = match *kind {
        OverrideKind::Declared { name, .. } => name,
        _ => module.symbols.intern("tint_override"),
    };
    let initializer = Some(module.constants.zero(&module.types, ty).into());
    module
        .globals
        .push(Global { initializer, ..Global::new(name, AddressSpace::Private, ty, span) })
}

/// Makes each entry point start with a call of a function that sets the `variables`.
fn compute_variables(
    module: &mut Module,
    late: &IdSet<OverrideId>,
    variables: &[(GlobalId, OverrideId)],
) {
    let mut needed = IdSet::new();
    variables.iter().for_each(|&(_, value)| _ = needed.insert(value));
    for (id, node) in module.overrides.iter().rev() {
        if needed.contains(id) {
            operands(node)
                .iter()
                .filter_map(|it| it.as_override())
                .for_each(|it| _ = needed.insert(it));
        }
    }
    if variables.is_empty() {
        return;
    }
    let mut scratch = Function::new(None, TypeId::VOID, Span::NONE, 0);
    let setter = Builder::new(module, &mut scratch).define("tint_compute_overrides", |b| {
        let mut values: SecondaryMap<OverrideId, Option<Value>> = SecondaryMap::new();
        for id in b.module.overrides.keys().filter(|&id| needed.contains(id) && late.contains(id)) {
            let node = b.module.overrides[id].clone();
            let now = |value: Value| value.as_override().and_then(|it| values[it]).unwrap_or(value);
            let operands: Values = operands(&node).into_iter().map(now).collect();
            b.span = node.span;
            values[id] = Some(compute(b, node, &operands));
        }
        for &(variable, value) in variables {
            b.store(variable.into(), values[value].expect("what is needed has been computed"));
        }
        None
    });
    for index in 0..module.entry_points.len() {
        module.edit(module.entry_points[index].function, |module, function| {
            let mut b = Builder::new(module, function);
            b.position = b.function.start_of(b.function.body());
            b.call(setter, &[]);
        });
    }
}

fn compute(b: &mut Builder<'_>, node: Override, operands: &[Value]) -> Value {
    match node.kind {
        OverrideKind::Computed { op, .. } => b.value(op, node.ty, operands),
        OverrideKind::ShortCircuit { stop_on, .. } => {
            let op = if stop_on { BinaryOp::Or } else { BinaryOp::And };
            b.binary(op, operands[0], operands[1])
        }
        OverrideKind::Declared { name, id, .. } => {
            // The host sets this in its place. A narrow integer has no value to spare for `UNSET`.
            let declared = node.ty.scalar().expect("an override is a scalar");
            let scalar = if declared == Scalar::Bool { Scalar::U32 } else { declared.holder() };
            let unset = u64::from(UNSET) << u32::BITS | u64::from(UNSET);
            let default = Some(b.constant(Number::from_bits(scalar, unset)));
            let kind = OverrideKind::Declared { name, id, default };
            let given = b.module.overrides.push(Override { kind, ty: TypeId::of(scalar), ..node });
            let is_unset = is_unset(b, given.into(), scalar);
            let given = b.convert(given.into(), declared);
            b.builtin(Builtin::Select, &[given, operands[0], is_unset])
        }
    }
}

/// This compares bits, since a driver may assume that there is no NaN.
fn is_unset(b: &mut Builder<'_>, given: Value, scalar: Scalar) -> Value {
    if scalar.bits() == u64::BITS {
        let words = b.bitcast(given, TypeId::vector(Scalar::U32, 2));
        let unset = b.broadcast(UNSET, b.type_of(words));
        let each = b.binary(BinaryOp::Equal, words, unset);
        return b.value(Op::Builtin(Builtin::All), TypeId::BOOL, &[each]);
    }
    let (given, unset) = if scalar.bits() == u16::BITS {
        let half = UNSET & 0xFFFF;
        (b.construct(TypeId::vector(scalar, 2), &[given]), half << 16 | half)
    } else {
        (given, UNSET)
    };
    let (bits, unset) = (b.bitcast(given, TypeId::U32), b.constant(unset));
    b.binary(BinaryOp::Equal, bits, unset)
}
