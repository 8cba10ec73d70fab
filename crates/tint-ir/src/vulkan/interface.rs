//! Inputs and outputs. The IR has one global for each builtin value or run of locations. A variable
//! of any other type is a private *stand-in*, whose pieces the entry point copies in or out.

use crate::{
    AddressSpace, ArraySize, Builder, GlobalId, Member, Module, Op, Scalar, Type, TypeFlags,
    TypeId, Types, Value, Values,
};

/// Far more locations than any GPU has.
pub const MAX_LOCATIONS: u32 = 1024;

/// How many locations `ty` takes. Counting stops at some number past [`MAX_LOCATIONS`].
pub fn location_count(types: &Types, ty: TypeId) -> u32 {
    match types.get(ty) {
        Type::Array { element, size: ArraySize::Fixed(count), .. } => {
            location_count(types, element).saturating_mul(count)
        }
        Type::Struct(id) => {
            let add = |sum: u32, member: &Member| match sum {
                0..=MAX_LOCATIONS => sum.saturating_add(location_count(types, member.ty)),
                _ => sum,
            };
            types[id].members.iter().fold(0, add)
        }
        // A location holds 16 bytes.
        _ => {
            let column = u32::from(ty.rows()) * ty.scalar().map_or(1, Scalar::size);
            u32::from(ty.columns()) * column.div_ceil(16)
        }
    }
}

/// Takes `ty` apart until each piece can stand at a location, and gives their types and indices.
pub fn location_pieces(module: &mut Module, ty: TypeId) -> Vec<(TypeId, Values)> {
    let (mut pieces, mut pending) = (Vec::new(), vec![(ty, Values::new())]);
    while let Some((ty, path)) = pending.pop() {
        if !module.types.flags(ty).intersects(TypeFlags::STRUCT | TypeFlags::ARRAY_OF_ARRAYS) {
            pieces.push((ty, path));
            continue;
        }
        for index in (0..module.types.element_count(ty).unwrap_or(0)).rev() {
            let mut path = path.clone();
            path.push(module.constants.scalar(index).into());
            pending.extend(module.types.element(ty, index).map(|element| (element, path)));
        }
    }
    pieces
}

/// An input or output, and the part of a stand-in that holds its value.
#[derive(Clone, Debug)]
pub struct Piece {
    /// The input or output.
    pub global: GlobalId,
    /// The address of the stand-in.
    pub stand_in: Value,
    /// The indices of the part, whose integers may have the other sign.
    pub path: Values,
}

impl Piece {
    /// Copies from an input to the stand-in, or from that to an output.
    pub fn copy(&self, b: &mut Builder<'_>) {
        let (global, part) = (self.global.into(), b.index(self.stand_in, &self.path));
        let is_input = b.module.globals[self.global].space == AddressSpace::Input;
        let (from, to) = if is_input { (global, part) } else { (part, global) };
        let value = b.load(from);
        let value = b.bitcast(value, b.type_of(to).pointee());
        b.store(to, value);
    }
}

/// If `pointer` is to a component of a vector, the address of that vector and the index. GLSL ES
/// interpolates only whole vectors.
pub fn whole_vector(b: &mut Builder<'_>, pointer: Value) -> (Value, Option<Value>) {
    if let Some((Op::Access, &[base, ref indices @ .., last])) = b.function.definition(pointer)
        && b.module
            .indexed_type(b.type_of(base), indices)
            .is_some_and(|ty| ty.pointee().is_vector())
    {
        let indices = Values::from_slice(indices);
        return (b.index(base, &indices), Some(last));
    }
    (pointer, None)
}
