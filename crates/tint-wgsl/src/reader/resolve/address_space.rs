//! Which types each address space can hold, and how they must be laid out.

use rustc_hash::FxHashSet;
use tint_diagnostics::Span;
use tint_ir::{Access, AddressSpace, Type, TypeFlags, TypeId};

use super::{Checked, Resolver};
use crate::LanguageFeatures;
use crate::reader::errors::types as errors;

/// What has a store type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Variable,
    /// A pointer, which may also come from a buffer view.
    Pointer,
}

/// Without `uniform_buffer_standard_layout`, arrays and structures in uniform buffers align to this.
const UNIFORM_ALIGNMENT: u32 = 16;

impl Resolver<'_> {
    #[inline]
    pub(super) fn check_store_type(
        &mut self,
        ty: TypeId,
        space: AddressSpace,
        access: Access,
        holder: Holder,
        span: Span,
    ) -> Checked {
        let flags = self.module.types.flags(ty);
        let mut forbidden = match space {
            AddressSpace::Workgroup => TypeFlags::RUNTIME_SIZED,
            AddressSpace::Storage if access.can_write() => {
                TypeFlags::BOOL | TypeFlags::OVERRIDE_SIZED
            }
            AddressSpace::Storage => {
                TypeFlags::BOOL | TypeFlags::OVERRIDE_SIZED | TypeFlags::ATOMIC
            }
            AddressSpace::Uniform => TypeFlags::BOOL | TypeFlags::ATOMIC | UNSIZED,
            AddressSpace::Immediate => {
                TypeFlags::BOOL | TypeFlags::ATOMIC | TypeFlags::ARRAY | TypeFlags::BUFFER
            }
            _ => TypeFlags::ATOMIC | TypeFlags::BUFFER | UNSIZED,
        } | TypeFlags::HANDLE
            | TypeFlags::POINTER;
        if holder == Holder::Pointer
            && matches!(space, AddressSpace::Uniform | AddressSpace::Workgroup)
            && self.features.contains(LanguageFeatures::BUFFER_VIEW)
            && !flags.contains(TypeFlags::ATOMIC)
        {
            forbidden -= TypeFlags::RUNTIME_SIZED;
        }
        if flags.intersects(forbidden) {
            return self.fail(errors::bad_store_type(
                span,
                self.show(ty),
                space,
                flags & forbidden,
            ));
        }
        let is_relaxed = self.features.contains(LanguageFeatures::UNIFORM_BUFFER_STANDARD_LAYOUT);
        if space == AddressSpace::Uniform && !is_relaxed {
            self.check_uniform_layout(ty, span, &mut FxHashSet::default())?;
        }
        Ok(())
    }

    /// The alignment that `ty` needs in `space`.
    pub(super) fn required_alignment(&self, ty: TypeId, space: AddressSpace) -> u32 {
        let natural = self.module.types.layout(ty).align;
        let is_rounded = space == AddressSpace::Uniform
            && !self.features.contains(LanguageFeatures::UNIFORM_BUFFER_STANDARD_LAYOUT)
            && self.module.types.flags(ty).intersects(TypeFlags::ARRAY | TypeFlags::STRUCT);
        if is_rounded { natural.max(UNIFORM_ALIGNMENT) } else { natural }
    }

    fn check_uniform_layout(
        &mut self,
        ty: TypeId,
        span: Span,
        seen: &mut FxHashSet<TypeId>,
    ) -> Checked {
        match self.module.types.get(ty) {
            Type::Array { stride, .. } if stride % UNIFORM_ALIGNMENT != 0 => {
                self.fail(errors::uniform_stride(span, self.show(ty), stride))
            }
            Type::Array { element, .. } => self.check_uniform_layout(element, span, seen),
            Type::Struct(id) if seen.insert(ty) => {
                let members = self.module.types[id].members.clone();
                let mut free_from = 0;
                for member in members.iter() {
                    self.check_uniform_layout(member.ty, span, seen)?;
                    let (offset, align) = (
                        u64::from(member.offset),
                        self.required_alignment(member.ty, AddressSpace::Uniform),
                    );
                    let needed = offset.max(free_from).next_multiple_of(align.into());
                    if needed != offset {
                        let name = self.text(member.name);
                        return self.fail(errors::uniform_offset(
                            span,
                            self.show(ty),
                            name,
                            offset,
                            needed,
                        ));
                    }
                    if let Some(inner) = self.module.types.as_struct(member.ty) {
                        let size = u64::from(inner.layout.size);
                        free_from = offset + size.next_multiple_of(UNIFORM_ALIGNMENT.into());
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

const UNSIZED: TypeFlags = TypeFlags::RUNTIME_SIZED.union(TypeFlags::OVERRIDE_SIZED);
