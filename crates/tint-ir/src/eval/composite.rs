//! Making composites, taking them apart and converting them.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Evaluator, Fault, Outcome, scalar};
use crate::{ConstId, Constant, Swizzle, TypeId};

type Elements = SmallVec<[ConstId; 16]>;

/// `Insert` copies the composite, so a chain of them into a longer one is left to the GPU.
const MAX_INSERT_ELEMENTS: u32 = 64;

impl Evaluator<'_> {
    pub(super) fn construct(&mut self, ty: TypeId, parts: &[ConstId]) -> ConstId {
        let Some(&first) = parts.first() else { return self.constants.zero(self.types, ty) };
        let first_type = self.constants.ty(first);
        let mut elements = Elements::new();
        if first_type == ty {
            return first;
        } else if ty.is_vector() {
            for &part in parts {
                let size = u32::from(self.constants.ty(part).rows());
                elements.extend((0..size).map(|index| self.constants.element(part, index)));
            }
        } else if let Some(scalar) = ty.scalar().filter(|_| first_type.is_scalar()) {
            let column = TypeId::vector(scalar, ty.rows());
            let columns = parts.chunks(usize::from(ty.rows()));
            elements.extend(columns.map(|scalars| self.constants.composite(column, scalars)));
        } else {
            return self.constants.composite(ty, parts);
        }
        self.constants.composite(ty, &elements)
    }

    pub(super) fn extract(&self, base: ConstId, indices: &[ConstId]) -> ConstId {
        indices
            .iter()
            .fold(base, |base, &index| self.constants.element(base, self.slot(base, index)))
    }

    pub(super) fn insert(&mut self, base: ConstId, part: ConstId, indices: &[ConstId]) -> Outcome {
        let Some((&index, inner)) = indices.split_first() else { return Ok(part) };
        let (ty, slot) = (self.constants.ty(base), self.slot(base, index));
        let count = self.types.element_count(ty).filter(|&count| count <= MAX_INSERT_ELEMENTS);
        let indices = 0..count.ok_or(Fault::NotConstant)?;
        let mut elements: Elements = indices.map(|at| self.constants.element(base, at)).collect();
        elements[slot as usize] = self.insert(elements[slot as usize], part, inner)?;
        Ok(self.constants.composite(ty, &elements))
    }

    /// The element that `index` selects: the last if it is out of range, as bounds checks have it.
    fn slot(&self, base: ConstId, index: ConstId) -> u32 {
        let count = self.types.element_count(self.constants.ty(base)).unwrap_or(1);
        (self.number(index).to_bits() as u32).min(count - 1)
    }

    pub(super) fn swizzle(&mut self, ty: TypeId, vector: ConstId, swizzle: Swizzle) -> ConstId {
        let selected = swizzle.components().iter();
        let parts: Elements =
            selected.map(|&at| self.constants.element(vector, at.into())).collect();
        self.construct(ty, &parts)
    }

    pub(super) fn convert(&mut self, ty: TypeId, value: ConstId) -> Outcome {
        let mode = self.mode;
        match ty.scalar() {
            Some(to) => self.map(ty, &[value], &|n| scalar::convert(mode, n[0], to)),
            None => self.convert_aggregate(ty, value, &mut FxHashMap::default()),
        }
    }

    /// Arrays can hold one another many times over, so each is converted once.
    fn convert_aggregate(
        &mut self,
        ty: TypeId,
        value: ConstId,
        done: &mut FxHashMap<ConstId, ConstId>,
    ) -> Outcome {
        if ty.is_numeric() {
            return self.convert(ty, value);
        }
        if let Some(&converted) = done.get(&value) {
            return Ok(converted);
        }
        let count = match self.constants.get(value) {
            Constant::Splat(_) if self.types.as_struct(ty).is_none() => 1,
            _ => self.types.element_count(ty).ok_or(Fault::NotConstant)?,
        };
        let mut elements = Elements::new();
        for index in 0..count {
            let element_type = self.types.element(ty, index).ok_or(Fault::NotConstant)?;
            let element = self.constants.element(value, index);
            elements.push(self.convert_aggregate(element_type, element, done)?);
        }
        let converted = self.constants.composite(ty, &elements);
        done.insert(value, converted);
        Ok(converted)
    }
}
