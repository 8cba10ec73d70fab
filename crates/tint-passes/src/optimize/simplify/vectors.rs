//! Shuffles of vectors. Each is taken apart into lanes and put together in one normal form: a
//! `Construct` of scalars and swizzles, with no two neighbours from the same vector.

use tint_ir::{Builder, InstId, Lane, Lanes, Op, Swizzle, Value};

pub(super) fn construct(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let lanes = lanes(b, inst.into());
    let parts = b.function.operands(inst);
    let is_flat = |&part: &Value| {
        let is_constant_vector = part.as_const().is_some() && !b.type_of(part).is_scalar();
        !is_constant_vector && !matches!(b.function.definition(part), Some((Op::Construct, _)))
    };
    let is_normal = match Lane::runs(&lanes).count() {
        _ if Lane::are_splat(&lanes) => parts.len() == 1 && b.type_of(parts[0]).is_scalar(),
        1 => false,
        count => count == parts.len() && parts.iter().all(is_flat),
    };
    (!is_normal).then(|| b.assemble(&lanes))
}

pub(super) fn swizzle(b: &mut Builder<'_>, inst: InstId, swizzle: Swizzle) -> Option<Value> {
    let vector = b.function.operands(inst)[0];
    let is_normal = !is_shuffle(b, vector) && !b.is_whole(vector, swizzle.components());
    (!is_normal).then(|| {
        let lanes = lanes(b, inst.into());
        b.assemble(&lanes)
    })
}

pub(super) fn insert(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let &[vector, scalar, index] = b.function.operands(inst) else { return None };
    let mut all = lanes(b, vector);
    *all.get_mut(b.module.integer(index)? as usize)? = lanes(b, scalar)[0];
    Some(b.assemble(&all))
}

/// The `component` of `vector`, if that is a shuffle.
pub(super) fn extract(b: &mut Builder<'_>, vector: Value, component: u32) -> Option<Value> {
    is_shuffle(b, vector).then(|| {
        let lane = lanes(b, vector)[component as usize];
        b.assemble(&[lane])
    })
}

/// The scalar that every component of `vector` is.
pub(super) fn splat_of(b: &Builder<'_>, vector: Value) -> Option<Value> {
    if vector.as_const().is_none() && !is_shuffle(b, vector) {
        return None;
    }
    let lanes = lanes(b, vector);
    (lanes.len() > 1 && Lane::are_splat(&lanes)).then_some(lanes[0].source)
}

fn is_shuffle(b: &Builder<'_>, vector: Value) -> bool {
    matches!(b.function.definition(vector), Some((Op::Construct | Op::Swizzle(_), _)))
}

/// The lanes of a scalar or vector. Its operands are in normal form, so this recurses little.
fn lanes(b: &Builder<'_>, value: Value) -> Lanes {
    let mut all = Lanes::new();
    push_lanes(b, value, &mut all);
    all
}

fn push_lanes(b: &Builder<'_>, value: Value, all: &mut Lanes) {
    let size = b.type_of(value).rows();
    if let Some(constant) = value.as_const() {
        let element = |at| Lane::scalar(b.module.constants.element(constant, at).into());
        return (0..size.into()).map(element).for_each(|lane| all.push(lane));
    }
    match b.function.definition(value) {
        Some((Op::Construct, parts)) => {
            let start = all.len();
            parts.iter().for_each(|&part| push_lanes(b, part, all));
            // One scalar stands for every component.
            while all.len() < start + usize::from(size) {
                all.push(all[start]);
            }
        }
        Some((Op::Swizzle(swizzle), &[vector])) => {
            let whole = lanes(b, vector);
            swizzle.components().iter().for_each(|&at| all.push(whole[usize::from(at)]));
        }
        Some((Op::Extract, &[source, index])) if b.type_of(source).is_vector() => {
            let component = b.module.integer(index).map(|index| index as u8);
            all.push(component.map_or(Lane::scalar(value), |_| Lane { source, component }));
        }
        _ if size == 1 => all.push(Lane::scalar(value)),
        _ => (0..size).for_each(|at| all.push(Lane::of(value, at))),
    }
}
