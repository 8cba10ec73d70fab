//! Which types have bytes that belong to no component.

use rustc_hash::FxHashMap;
use tint_ir::{Type, TypeId, Types};

/// Remembers the answer for each struct, since structs can hold one another many times over.
#[derive(Debug, Default)]
pub(super) struct Padding {
    structs: FxHashMap<TypeId, bool>,
}

impl Padding {
    /// Whether a `ty` in a buffer has padding, which a store must leave alone.
    pub fn is_in(&mut self, types: &Types, ty: TypeId) -> bool {
        match types.get(ty) {
            Type::Matrix { rows, .. } => rows == 3,
            Type::Array { element, stride, .. } => {
                types.layout(element).size != stride || self.is_in(types, element)
            }
            Type::Struct(id) => self.structs.get(&ty).copied().unwrap_or_else(|| {
                let mut members = types[id].members.iter().map(|member| member.ty);
                let sizes = members.clone().map(|member| types.layout(member).size);
                let is_padded = sizes.fold(0, u32::saturating_add) != types[id].layout.size
                    || members.any(|member| self.is_in(types, member));
                self.structs.insert(ty, is_padded);
                is_padded
            }),
            _ => false,
        }
    }
}
