//! Taking apart what was just put together, and the reverse, for arrays, structs and matrices.

use tint_ir::{Builder, InstId, Op, Value, Values};

use super::vectors;

/// How many `Insert`s of other elements an `Extract` looks past, which keeps its cost constant.
const MAX_INSERTS_SKIPPED: usize = 16;

/// Makes an `Access` of an `Access` one instruction.
pub(super) fn join_chains(b: &mut Builder<'_>, inst: InstId) {
    let operands = b.function.operands(inst);
    if let Some((Op::Access, inner)) = b.function.definition(operands[0]) {
        let joined: Values = inner.iter().chain(&operands[1..]).copied().collect();
        b.function.set_operands(inst, &joined);
    }
}

pub(super) fn extract(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    if !matches!(b.function.op(inst), Op::Extract) {
        return None;
    }
    let operands = Values::from_slice(b.function.operands(inst));
    let (composite, indices) = (skip_inserts(b, operands[0], &operands[1..]), &operands[1..]);
    b.function.operands_mut(inst)[0] = composite;
    let ty = b.type_of(composite);
    let first = b.module.integer(indices[0]).map(|index| index as u32);
    if ty.is_vector() {
        return vectors::extract(b, composite, first?);
    }
    let (base, rest) = match (composite.as_const(), b.function.definition(composite)) {
        (Some(constant), _) => (b.module.constants.element(constant, first?).into(), &indices[1..]),
        (_, Some((Op::Construct, parts)))
            if b.module.types.element_count(ty)? as usize == parts.len() =>
        {
            (parts[first? as usize], &indices[1..])
        }
        (_, Some((Op::Insert, &[_, element, ref written @ ..]))) => {
            let is_prefix = written.len() <= indices.len()
                && written
                    .iter()
                    .zip(indices)
                    .all(|(&x, &y)| b.module.integer(x) == b.module.integer(y));
            (element, is_prefix.then(|| &indices[written.len()..])?)
        }
        // Only the part is fetched, and converted from its layout in the buffer.
        (_, Some((Op::Load, &[pointer])))
            if !ty.is_numeric()
                && b.module.effects(b.function, composite.as_inst()?).is_empty() =>
        {
            let part = b.index(pointer, indices);
            return Some(b.load(part));
        }
        _ => return None,
    };
    Some(b.index(base, rest))
}

/// `composite` without the latest `Insert`s that cannot touch the element at `indices`.
fn skip_inserts(b: &Builder<'_>, mut composite: Value, indices: &[Value]) -> Value {
    let differ =
        |(&x, &y)| b.module.integer(x).zip(b.module.integer(y)).is_some_and(|(x, y)| x != y);
    for _ in 0..MAX_INSERTS_SKIPPED {
        match b.function.definition(composite) {
            Some((Op::Insert, [base, _, written @ ..]))
                if written.iter().zip(indices).any(differ) =>
            {
                composite = *base;
            }
            _ => break,
        }
    }
    composite
}

/// A change to one element of a small composite that was just built makes another `Construct`.
pub(super) fn insert(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let operands = Values::from_slice(b.function.operands(inst));
    let &[composite, element, index, ref inner @ ..] = &operands[..] else { return None };
    let ty = b.function.ty(inst);
    let count = b.module.types.element_count(ty).filter(|&count| count <= 4)?;
    let mut parts: Values = match (composite.as_const(), b.function.definition(composite)) {
        (Some(id), _) => (0..count).map(|at| b.module.constants.element(id, at).into()).collect(),
        (_, Some((Op::Construct, parts))) if parts.len() == count as usize => parts.into(),
        _ => return None,
    };
    let part = parts.get_mut(b.module.integer(index)? as usize)?;
    *part = match inner {
        [] => element,
        _ => {
            let operands: Values = [*part, element].iter().chain(inner).copied().collect();
            b.value(Op::Insert, b.type_of(*part), &operands)
        }
    };
    Some(b.construct(ty, &parts))
}

/// A composite built from every element of another, in order, is that other.
pub(super) fn construct(b: &Builder<'_>, inst: InstId) -> Option<Value> {
    let source = |(index, &part): (i64, &Value)| match b.function.definition(part)? {
        (Op::Extract, &[whole, at]) if b.module.integer(at) == Some(index) => Some(whole),
        _ => None,
    };
    let mut sources = (0..).zip(b.function.operands(inst)).map(source);
    let whole = sources.next()??;
    let is_copy = b.type_of(whole) == b.function.ty(inst) && sources.all(|it| it == Some(whole));
    is_copy.then_some(whole)
}
