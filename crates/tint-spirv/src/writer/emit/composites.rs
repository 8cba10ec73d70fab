//! Making composite values, and taking them apart.

use smallvec::SmallVec;
use spirv::Op;
use tint_ir::{TypeId, Value};

use super::Emitter;
use super::constants::MAX_PARTS;
use super::words::{Id, Ids};

pub(super) const MAX_INDICES: usize = 255;

type Literals = SmallVec<[u32; 8]>;

impl Emitter<'_> {
    /// Only the last of `indices` may be unknown, and only if it selects a vector's component.
    pub(super) fn extract(&mut self, ty: TypeId, composite: Value, indices: &[Value]) -> Id {
        let mut id = self.id(composite);
        let (&last, outer) = indices.split_last().expect("there is an index");
        if last.as_const().is_some() {
            let path = self.literal_indices(indices);
            return self.compute(Op::CompositeExtract, ty, (id, &path[..]));
        }
        if !outer.is_empty() {
            let vector = self.module.indexed_type(self.type_of(composite), outer);
            id = self.extract(vector.expect("the indices fit the type"), composite, outer);
        }
        let index = self.id(last);
        self.compute(Op::VectorExtractDynamic, ty, [id, index])
    }

    pub(super) fn insert(&mut self, ty: TypeId, operands: &[Value]) -> Id {
        let (composite, element) = (self.id(operands[0]), self.id(operands[1]));
        let path = self.literal_indices(&operands[2..]);
        self.compute(Op::CompositeInsert, ty, ([element, composite], &path[..]))
    }

    fn literal_indices(&mut self, indices: &[Value]) -> Literals {
        self.check_limit("indices", indices.len(), MAX_INDICES);
        let mut literals = Literals::new();
        for &index in indices {
            literals.push(self.module.integer(index).expect("the index is constant") as u32);
        }
        literals
    }

    /// The element, column, component or member at `index`, which is a `ty`.
    pub(super) fn element(&mut self, ty: TypeId, composite: Id, index: u32) -> Id {
        self.compute(Op::CompositeExtract, ty, (composite, index))
    }

    /// One or more `components` of `vector`.
    pub(super) fn swizzle(&mut self, ty: TypeId, vector: Id, components: &[u8]) -> Id {
        if let [component] = *components {
            return self.element(ty, vector, component.into());
        }
        let components: Literals = components.iter().map(|&it| u32::from(it)).collect();
        self.compute(Op::VectorShuffle, ty, ([vector, vector], &components[..]))
    }

    pub(super) fn construct(&mut self, ty: TypeId, parts: &[Value]) -> Id {
        if ty.is_vector() && parts.len() == 1 {
            return self.splat(parts[0], ty.rows());
        }
        self.check_limit("elements in a constructor", parts.len(), MAX_PARTS);
        let mut ids = self.ids(parts);
        if ty.is_matrix() && parts.len() > usize::from(ty.columns()) {
            let columns = ids.chunks(ty.rows().into());
            ids =
                columns.map(|it| self.compute(Op::CompositeConstruct, column_of(ty), it)).collect();
        } else if ty.is_vector() && self.is_specializing {
            ids = parts.iter().flat_map(|&part| self.components(part)).collect();
        }
        self.compute(Op::CompositeConstruct, ty, &ids[..])
    }

    /// The components of a scalar or vector.
    pub(super) fn components(&mut self, value: Value) -> Ids {
        let (id, ty) = (self.id(value), self.type_of(value));
        match self.module.types.element(ty, 0) {
            Some(scalar) => (0..ty.rows()).map(|it| self.element(scalar, id, it.into())).collect(),
            None => Ids::from_slice(&[id]),
        }
    }

    /// A scalar repeated `rows` times; a vector as it is.
    #[inline]
    pub(super) fn splat(&mut self, value: Value, rows: u8) -> Id {
        let ty = self.type_of(value);
        if ty.rows() == rows { self.id(value) } else { self.repeat(value, ty, rows) }
    }

    fn repeat(&mut self, value: Value, ty: TypeId, rows: u8) -> Id {
        let vector = TypeId::vector(ty.scalar().expect("only scalars are repeated"), rows);
        if let Some(constant) = value.as_const() {
            let repeated = self.module.constants.splat(vector, constant);
            return self.constant(repeated);
        }
        let parts = [self.id(value); 4];
        self.compute(Op::CompositeConstruct, vector, &parts[..rows.into()])
    }

    /// A matrix of type `ty`, each of whose columns `build` makes from its index.
    pub(super) fn by_columns(
        &mut self,
        ty: TypeId,
        mut build: impl FnMut(&mut Self, u32) -> Id,
    ) -> Id {
        let columns: Ids = (0..ty.columns()).map(|index| build(self, index.into())).collect();
        self.compute(Op::CompositeConstruct, ty, &columns[..])
    }

    /// The column of `matrix` at `index`.
    pub(super) fn column(&mut self, matrix: Value, index: u32) -> Id {
        if let Some(constant) = matrix.as_const() {
            return self.constant(self.module.constants.element(constant, index));
        }
        let id = self.id(matrix);
        self.element(column_of(self.type_of(matrix)), id, index)
    }
}

pub(super) fn column_of(matrix: TypeId) -> TypeId {
    TypeId::vector(matrix.scalar().expect("a matrix holds numbers"), matrix.rows())
}
