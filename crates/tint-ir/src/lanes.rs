//! Vectors as rows of components, each with the value that it comes from.

use smallvec::SmallVec;

use crate::{Builder, Op, TypeId, Value};

/// A component of a vector, or a scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    /// The vector or scalar.
    pub source: Value,
    /// Which component, if the source is a vector.
    pub component: Option<u8>,
}

/// The lanes of one scalar or vector.
pub type Lanes = SmallVec<[Lane; 4]>;

impl Lane {
    /// A scalar itself.
    #[inline]
    pub fn scalar(source: Value) -> Lane {
        Lane { source, component: None }
    }

    /// A component of the vector `source`.
    #[inline]
    pub fn of(source: Value, component: u8) -> Lane {
        Lane { source, component: Some(component) }
    }

    /// The stretches of `lanes` that each come from one vector, or are one scalar.
    #[inline]
    pub fn runs(lanes: &[Lane]) -> impl Iterator<Item = &[Lane]> {
        lanes.chunk_by(|a, b| a.source == b.source && a.component.is_some())
    }

    /// Whether all `lanes` are one scalar.
    pub fn are_splat(lanes: &[Lane]) -> bool {
        lanes.iter().all(|&lane| lane == Lane::scalar(lanes[0].source))
    }
}

impl Builder<'_> {
    /// The scalar or vector of `lanes`, with one part for each of their [runs](Lane::runs).
    #[inline]
    pub fn assemble(&mut self, lanes: &[Lane]) -> Value {
        let (mut parts, mut count) = ([lanes[0].source; 4], 0);
        for run in Lane::runs(lanes) {
            let mut components = [0; 4];
            components.iter_mut().zip(run).for_each(|(to, lane)| *to = lane.component.unwrap_or(0));
            parts[count] = self.components(run[0].source, &components[..run.len()]);
            count += 1;
        }
        if count == 1 {
            return parts[0];
        }
        let scalar = self.type_of(parts[0]).scalar().expect("a lane is a number");
        let count = if Lane::are_splat(lanes) { 1 } else { count };
        self.construct(TypeId::vector(scalar, lanes.len() as u8), &parts[..count])
    }

    /// A [`swizzle`](Self::swizzle), unless that would be all of `value`, as component 0 of a scalar is.
    #[inline]
    pub fn components(&mut self, value: Value, components: &[u8]) -> Value {
        if self.is_whole(value, components) { value } else { self.swizzle(value, components) }
    }

    /// Whether `components` are all of `value`, in order.
    #[inline]
    pub fn is_whole(&self, value: Value, components: &[u8]) -> bool {
        components.iter().copied().eq(0..self.type_of(value).rows())
    }

    /// The vector `ty` of `parts`. Neighbours that were taken from one vector become one part again.
    pub fn join(&mut self, ty: TypeId, parts: &[Value]) -> Value {
        let mut lanes = Lanes::new();
        parts.iter().for_each(|&part| self.push_lanes(part, &mut lanes));
        if Lane::runs(&lanes).count() < parts.len() {
            return self.assemble(&lanes);
        }
        self.construct(ty, parts)
    }

    /// Looks through one selection, unless that has a name to keep.
    fn push_lanes(&self, part: Value, lanes: &mut Lanes) {
        let nameless = part.as_inst().filter(|&inst| self.function.name_of(inst).is_none());
        match nameless.and_then(|_| self.function.definition(part)) {
            Some((Op::Swizzle(swizzle), &[vector])) => {
                lanes.extend(swizzle.components().iter().map(|&at| Lane::of(vector, at)));
            }
            Some((Op::Extract, &[vector, index])) if self.type_of(vector).is_vector() => {
                let is_within = |at: &i64| (0..self.type_of(vector).rows().into()).contains(at);
                let component = self.module.integer(index).filter(is_within);
                lanes.push(component.map_or(Lane::scalar(part), |at| Lane::of(vector, at as u8)));
            }
            _ => match self.type_of(part).rows() {
                1 => lanes.push(Lane::scalar(part)),
                rows => lanes.extend((0..rows).map(|at| Lane::of(part, at))),
            },
        }
    }
}
