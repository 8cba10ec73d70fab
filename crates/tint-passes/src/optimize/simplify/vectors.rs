//! Shuffles of vectors. Each is taken apart into lanes and put together in one normal form: a
//! `Construct` of scalars and swizzles, with no two neighbours from the same vector.

use arrayvec::ArrayVec;
use tint_ir::{Builder, InstId, Op, Swizzle, TypeId, Value};

/// A component of a vector that is no shuffle, or a scalar.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Lane {
    source: Value,
    component: Option<u8>,
}

type Lanes = ArrayVec<Lane, 4>;

pub(super) fn construct(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let lanes = lanes(b, inst.into());
    let parts = b.function.operands(inst);
    let is_flat = |&part: &Value| {
        let is_constant_vector = part.as_const().is_some() && !b.type_of(part).is_scalar();
        !is_constant_vector && !matches!(b.function.definition(part), Some((Op::Construct, _)))
    };
    let is_normal = match runs(&lanes).count() {
        _ if is_splat(&lanes) => parts.len() == 1 && b.type_of(parts[0]).is_scalar(),
        1 => false,
        count => count == parts.len() && parts.iter().all(is_flat),
    };
    (!is_normal).then(|| assemble(b, &lanes))
}

pub(super) fn swizzle(b: &mut Builder<'_>, inst: InstId, swizzle: Swizzle) -> Option<Value> {
    let vector = b.function.operands(inst)[0];
    let is_normal = !is_shuffle(b, vector) && !is_whole(b, vector, swizzle.components());
    (!is_normal).then(|| {
        let lanes = lanes(b, inst.into());
        assemble(b, &lanes)
    })
}

pub(super) fn insert(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let &[vector, scalar, index] = b.function.operands(inst) else { return None };
    let mut all = lanes(b, vector);
    *all.get_mut(b.module.integer(index)? as usize)? = lanes(b, scalar)[0];
    Some(assemble(b, &all))
}

/// The `component` of `vector`, if that is a shuffle.
pub(super) fn extract(b: &mut Builder<'_>, vector: Value, component: u32) -> Option<Value> {
    is_shuffle(b, vector).then(|| {
        let lane = lanes(b, vector)[component as usize];
        assemble(b, &[lane])
    })
}

/// The scalar that every component of `vector` is.
pub(super) fn splat_of(b: &Builder<'_>, vector: Value) -> Option<Value> {
    if vector.as_const().is_none() && !is_shuffle(b, vector) {
        return None;
    }
    let lanes = lanes(b, vector);
    (lanes.len() > 1 && is_splat(&lanes)).then_some(lanes[0].source)
}

fn is_shuffle(b: &Builder<'_>, vector: Value) -> bool {
    matches!(b.function.definition(vector), Some((Op::Construct | Op::Swizzle(_), _)))
}

fn is_whole(b: &Builder<'_>, vector: Value, components: &[u8]) -> bool {
    components.iter().copied().eq(0..b.type_of(vector).rows())
}

fn is_splat(lanes: &[Lane]) -> bool {
    lanes.iter().all(|&lane| lane == Lane { source: lanes[0].source, component: None })
}

/// The lanes of a scalar or vector. Its operands are in normal form, so this recurses little.
fn lanes(b: &Builder<'_>, value: Value) -> Lanes {
    let mut all = Lanes::new();
    push_lanes(b, value, &mut all);
    all
}

fn push_lanes(b: &Builder<'_>, value: Value, all: &mut Lanes) {
    let size = b.type_of(value).rows();
    let scalar = |source| Lane { source, component: None };
    if let Some(constant) = value.as_const() {
        let element = |at| scalar(b.module.constants.element(constant, at).into());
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
            all.push(component.map_or(scalar(value), |_| Lane { source, component }));
        }
        _ if size == 1 => all.push(scalar(value)),
        _ => (0..size).for_each(|at| all.push(Lane { source: value, component: Some(at) })),
    }
}

fn runs(lanes: &[Lane]) -> impl Iterator<Item = &[Lane]> {
    lanes.chunk_by(|a, b| a.source == b.source && a.component.is_some())
}

fn assemble(b: &mut Builder<'_>, lanes: &[Lane]) -> Value {
    let part = |run: &[Lane]| {
        let components: ArrayVec<u8, 4> = run.iter().filter_map(|lane| lane.component).collect();
        match components.is_empty() || is_whole(b, run[0].source, &components) {
            true => run[0].source,
            false => b.swizzle(run[0].source, &components),
        }
    };
    let parts: ArrayVec<Value, 4> = runs(lanes).map(part).collect();
    if let [whole] = parts[..] {
        return whole;
    }
    let scalar = b.type_of(parts[0]).scalar().expect("a lane is a number");
    let parts = if is_splat(lanes) { &parts[..1] } else { &parts[..] };
    b.construct(TypeId::vector(scalar, lanes.len() as u8), parts)
}
