//! Making composites and taking them apart.

use spirv::Op as Spirv;
use tint_ir::{BinaryOp, Builtin, Lane, Op, Scalar, Type, TypeId, Value, Values};

use super::Reader;
use crate::binary::{Id, Operands};
use crate::error::{Result, bail, unsupported};

impl Reader<'_> {
    pub(super) fn construct(&mut self, ty: TypeId, ids: Operands<'_>) -> Result<Value> {
        let (mut parts, mut count) = (Values::new(), 0);
        for id in ids.ids() {
            let part = match (ty.scalar(), self.module.types.element(ty, count)) {
                (Some(scalar), _) if ty.is_vector() => self.operand_of(id, scalar)?,
                (_, Some(element)) => self.operand(id, element)?,
                (_, None) => bail!("a `{}` has no place for this many parts", self.show(ty)),
            };
            count += if ty.is_vector() { self.type_of(part).rows().into() } else { 1 };
            parts.push(part);
        }
        match self.module.types.element_count(ty) {
            Some(needed) if needed == count => Ok(self.assemble(ty, &parts)),
            // The struct may be an empty one, with a member that only the IR has.
            Some(1) if count == 0 => Ok(self.builder().zero(ty)),
            Some(needed) => bail!("a `{}` needs {needed} parts, not {count}", self.show(ty)),
            None => unsupported!("making a `{}` from parts", self.show(ty)),
        }
    }

    /// A composite from parts that fit it.
    fn assemble(&mut self, ty: TypeId, parts: &[Value]) -> Value {
        let parts = match *parts {
            [only] if self.type_of(only) == ty => return only,
            [first, ..]
                if ty.is_vector()
                    && parts.len() == ty.rows().into()
                    && parts.iter().all(|&part| part == first) =>
            {
                &parts[..1]
            }
            _ => parts,
        };
        self.fold(Op::Construct, ty, parts).unwrap_or_else(|| match ty.is_vector() {
            true => self.builder().join(ty, parts),
            false => self.builder().construct(ty, parts),
        })
    }

    /// A struct of two members, as some instructions return.
    pub(super) fn pair(&mut self, ty: TypeId, mut members: [Value; 2]) -> Result<Value> {
        let Some(&[first, second]) = self.module.types.as_struct(ty).map(|s| &s.members[..]) else {
            bail!("the result must be a struct of two members");
        };
        members = [self.result(members[0], first.ty)?, self.result(members[1], second.ty)?];
        Ok(self.assemble(ty, &members))
    }

    pub(super) fn replicate(&mut self, ty: TypeId, id: Id) -> Result<Value> {
        let Some(count) = self.module.types.element_count(ty) else {
            unsupported!("making a `{}` from parts", self.show(ty));
        };
        self.spend(count as usize)?;
        let parts = (0..count).map(|index| {
            self.operand(id, self.module.types.element(ty, index).unwrap_or_default())
        });
        let parts = parts.collect::<Result<Values>>()?;
        Ok(self.assemble(ty, &parts))
    }

    /// Appends `literals` to `indices`, and gives the type that they select within `ty`.
    fn literal_indices(
        &mut self,
        mut ty: TypeId,
        literals: Operands<'_>,
        indices: &mut Values,
    ) -> Result<TypeId> {
        for index in literals {
            let is_within = self.module.types.element_count(ty).is_none_or(|count| index < count);
            let Some(element) = self.module.types.element(ty, index).filter(|_| is_within) else {
                bail!("a `{}` has no element {index}", self.show(ty));
            };
            ty = element;
            indices.push(self.builder().constant(index));
        }
        Ok(ty)
    }

    pub(super) fn extract(&mut self, mut operands: Operands<'_>) -> Result<Value> {
        let composite = self.value(operands.id()?)?;
        let mut all = Values::from_slice(&[composite]);
        let ty = self.literal_indices(self.type_of(composite), operands, &mut all)?;
        Ok(if all.len() == 1 { composite } else { self.builder().value(Op::Extract, ty, &all) })
    }

    /// An element of an array of textures or samplers, for which [its address](Self::load_handle) stands.
    pub(super) fn extract_handle(&mut self, mut operands: Operands<'_>) -> Result<Value> {
        let (array, mut indices) = (self.pointer(operands.id()?)?, Values::new());
        self.literal_indices(self.type_of(array).pointee(), operands, &mut indices)?;
        let element = self.builder().index(array, &indices);
        self.load_handle(element)
    }

    pub(super) fn insert(&mut self, ty: TypeId, mut operands: Operands<'_>) -> Result<Value> {
        let [element, composite] = operands.take_ids()?;
        let mut all = Values::from_slice(&[self.operand(composite, ty)?]);
        let element_type = self.literal_indices(ty, operands, &mut all)?;
        all.insert(1, self.operand(element, element_type)?);
        Ok(if all.len() == 2 { all[1] } else { self.builder().value(Op::Insert, ty, &all) })
    }

    fn vector(&mut self, id: Id) -> Result<(Value, Scalar, u8)> {
        let value = self.value(id)?;
        match self.module.types.get(self.type_of(value)) {
            Type::Vector { scalar, size } => Ok((value, scalar, size)),
            _ => bail!(id => "is not a vector"),
        }
    }

    pub(super) fn dynamic_component(
        &mut self,
        op: Spirv,
        mut operands: Operands<'_>,
    ) -> Result<Value> {
        let (vector, scalar, size) = self.vector(operands.id()?)?;
        if op == Spirv::VectorExtractDynamic {
            let index = self.scalar_integer(operands.id()?)?;
            return Ok(self.builder().index(vector, &[index]));
        }
        let component = self.operand(operands.id()?, TypeId::of(scalar))?;
        let index = self.count(operands.id()?, TypeId::U32)?;
        let positions: Values =
            (0..u32::from(size)).map(|at| self.builder().constant(at)).collect();
        let like = TypeId::vector(Scalar::U32, size);
        let positions = self.assemble(like, &positions);
        let mut b = self.builder();
        let (index, component) = (b.splat(index, like), b.splat(component, like));
        let is_chosen = b.binary(BinaryOp::Equal, positions, index);
        Ok(b.builtin(Builtin::Select, &[vector, component, is_chosen]))
    }

    pub(super) fn shuffle(&mut self, ty: TypeId, mut operands: Operands<'_>) -> Result<Value> {
        const UNDEFINED: u32 = u32::MAX;
        let Some(scalar) =
            ty.scalar().filter(|_| ty.is_vector() && operands.len() == 2 + usize::from(ty.rows()))
        else {
            bail!("the result must be a vector of as many components as are selected");
        };
        let ids: [Id; 2] = operands.take_ids()?;
        let first = self.operand_of(ids[0], scalar)?;
        // A swizzle names its vector twice.
        let second = if ids[1] == ids[0] { first } else { self.operand_of(ids[1], scalar)? };
        let sizes = [first, second].map(|vector| u32::from(self.type_of(vector).rows()));
        if sizes.contains(&1) {
            bail!("only vectors can be shuffled");
        }

        let mut lanes = [Lane::of(first, 0); 4];
        for (position, selected) in operands.enumerate() {
            lanes[position] = match selected {
                UNDEFINED => Lane::of(lanes[position.saturating_sub(1)].source, 0),
                _ if selected < sizes[0] => Lane::of(first, selected as u8),
                _ if selected < sizes[0] + sizes[1] => {
                    Lane::of(second, (selected - sizes[0]) as u8)
                }
                _ => bail!("the vectors have no component {selected}"),
            };
        }
        Ok(self.builder().assemble(&lanes[..ty.rows().into()]))
    }

    /// `value` as `ty`, which differs only in layout.
    pub(super) fn copy_logical(&mut self, value: Value, ty: TypeId) -> Result<Value> {
        let (from, types) = (self.type_of(value), &self.module.types);
        let count =
            types.element_count(ty).filter(|&count| Some(count) == types.element_count(from));
        let Some(count) = count.filter(|_| from != ty && !ty.is_numeric()) else {
            return self.result(value, ty);
        };
        self.spend(8 * count as usize)?;
        let mut parts = Vec::with_capacity(count as usize);
        for index in 0..count {
            let part = self.builder().element(value, index);
            parts.push(
                self.copy_logical(part, self.module.types.element(ty, index).unwrap_or_default())?,
            );
        }
        Ok(self.assemble(ty, &parts))
    }
}
