//! Module-scope variables, other than inputs and outputs.

use spirv::{Decoration, StorageClass};
use tint_ir::{
    Access, AddressSpace, Binding, Global, Qualifiers, Symbol, Texture, TextureClass, Type,
    TypeFlags, TypeId, Value,
};

use super::Reader;
use super::table::Def;
use crate::binary::{Id, Operands};
use crate::error::{Error, Result, bail, unsupported};

impl Reader<'_> {
    pub(super) fn declare_global(
        &mut self,
        ty: Id,
        id: Id,
        mut operands: Operands<'_>,
    ) -> Result<Def> {
        let pointee = self.pointee(ty)?;
        let ty = self.ty(pointee)?;
        let class = operands.enumerant("storage class", StorageClass::from_u32)?;
        let initializer = operands.next().map(|id| self.operand(Id(id), ty)).transpose()?;
        let global = match class {
            StorageClass::Input => {
                return self.declare_interface(id, pointee, AddressSpace::Input, None);
            }
            StorageClass::Output => {
                return self.declare_interface(id, pointee, AddressSpace::Output, initializer);
            }
            StorageClass::Private => {
                let (name, ty) = (self.name_or(id, "global"), self.data_type(pointee)?);
                let qualifiers = self.table.decorations(id).precision();
                Global { qualifiers, ..self.private_global(name, ty, initializer) }
            }
            StorageClass::Workgroup => self.workgroup(id, pointee, initializer.is_some())?,
            StorageClass::Uniform | StorageClass::StorageBuffer | StorageClass::PushConstant => {
                self.buffer(id, pointee, class)?
            }
            StorageClass::UniformConstant => self.handle(id, pointee)?,
            StorageClass::Function => bail!(id => "is a function's variable outside any function"),
            _ => return Err(Error::enumerant("storage class", class)),
        };
        Ok(Def::Global(self.module.globals.push(global).into()))
    }

    pub(super) fn private_variable(
        &mut self,
        name: Symbol,
        ty: TypeId,
        initial: Option<Value>,
    ) -> Value {
        let global = self.private_global(name, ty, initial);
        self.module.globals.push(global).into()
    }

    fn private_global(&mut self, name: Symbol, ty: TypeId, initial: Option<Value>) -> Global {
        let initializer = Some(initial.unwrap_or_else(|| self.builder().zero(ty)));
        Global { initializer, ..Global::new(name, AddressSpace::Private, ty, self.span) }
    }

    /// The only initializer that SPIR-V allows here is zero.
    fn workgroup(&mut self, id: Id, pointee: Id, is_zeroed: bool) -> Result<Global> {
        let (name, ty) = (self.name_or(id, "workgroup"), self.data_type(pointee)?);
        let kept = Qualifiers::VOLATILE | Qualifiers::RELAXED_PRECISION;
        let mut qualifiers = self.table.decorations(id).qualifiers() & kept;
        // All blocks in workgroup memory start at one address.
        if self.table.decorations(pointee).has(Decoration::Block)
            && self.table.decorations(id).has(Decoration::Aliased)
        {
            self.extent(ty, None)?;
            qualifiers |= Qualifiers::ALIASED;
        }
        let initializer = is_zeroed.then(|| self.builder().zero(ty));
        Ok(Global {
            initializer,
            qualifiers,
            ..Global::new(name, AddressSpace::Workgroup, ty, self.span)
        })
    }

    fn buffer(&mut self, id: Id, pointee: Id, class: StorageClass) -> Result<Global> {
        let ty = self.ty(pointee)?;
        let is_buffer_array = matches!(self.module.types.get(ty), Type::Array { .. });
        if is_buffer_array && class == StorageClass::PushConstant {
            bail!(id => "is an array of push constants");
        }
        let block = if is_buffer_array { self.part_types(pointee)?.id()? } else { pointee };
        let Some(structure) = self.module.types.as_struct(self.ty(block)?) else {
            unsupported!("a buffer that is neither a struct nor an array of structs");
        };
        if self.module.types.flags(ty).intersects(TypeFlags::HANDLE | TypeFlags::BOOL) {
            unsupported!("a buffer that holds booleans, images or samplers");
        }
        let (member_count, block_name) = (structure.members.len(), structure.name);
        self.spend(member_count)?;
        self.extent(self.ty(block)?, None)?;
        let own = self.table.decorations(id);
        let members =
            (0..member_count as u32).map(|index| self.table.member(block, index).decorations);
        let space = match class {
            StorageClass::PushConstant => AddressSpace::Immediate,
            StorageClass::Uniform
                if !self.table.decorations(block).has(Decoration::BufferBlock) =>
            {
                AddressSpace::Uniform
            }
            _ => AddressSpace::Storage,
        };
        let is_storage = space == AddressSpace::Storage;
        if !is_storage
            && self.module.types.flags(self.ty(block)?).contains(TypeFlags::RUNTIME_SIZED)
        {
            unsupported!("a runtime-sized array outside a storage buffer");
        }
        let is_writable = is_storage
            && !own.has(Decoration::NonWritable)
            && !members.clone().all(|member| member.has(Decoration::NonWritable));
        let name = self.table.get(id).name.unwrap_or(block_name);
        // What one member demands goes for the buffer, and what one promises does not.
        let demanded: Qualifiers = members.clone().map(|member| member.qualifiers()).collect();
        let promised = members.fold(Qualifiers::all(), |all, member| all & member.qualifiers());
        let qualifiers = own.qualifiers() | (demanded & Qualifiers::UNSTABLE) | promised;
        Ok(Global {
            access: if is_writable { Access::ReadWrite } else { Access::Read },
            binding: (space != AddressSpace::Immediate).then(|| self.binding(id)),
            is_buffer_array,
            qualifiers: match space {
                AddressSpace::Immediate => qualifiers & Qualifiers::RELAXED_PRECISION,
                _ => qualifiers,
            },
            ..Global::new(name, space, ty, self.span)
        })
    }

    fn handle(&mut self, id: Id, pointee: Id) -> Result<Global> {
        let (ty, decorations) = (self.ty(pointee)?, *self.table.decorations(id));
        let access =
            match [Decoration::NonReadable, Decoration::NonWritable].map(|d| decorations.has(d)) {
                [true, _] => Access::Write,
                [false, true] => Access::Read,
                [false, false] => Access::ReadWrite,
            };
        let (ty, name) = (self.handle_type(ty, access)?, self.name_or(id, "resource"));
        let mut qualifiers = decorations.qualifiers();
        qualifiers.set(Qualifiers::DEPTH, self.is_depth_image(pointee)?);
        let element = self.module.types.get(self.module.types.innermost(ty));
        let attachment_index = matches!(element, Type::Texture(it) if it.is_attachment())
            .then(|| decorations.number(Decoration::InputAttachmentIndex).unwrap_or(0));
        Ok(Global {
            binding: Some(self.binding(id)),
            attachment_index,
            qualifiers,
            ..Global::new(name, AddressSpace::Handle, ty, self.span)
        })
    }

    /// Whether the image in the type `id`, if it has one, says that it holds depths.
    fn is_depth_image(&self, mut id: Id) -> Result<bool> {
        loop {
            match self.module.types.get(self.ty(id)?) {
                Type::Array { .. } | Type::CombinedSampler(_) => id = self.part_types(id)?.id()?,
                // The operands before it are the sampled type and the dimension.
                Type::Texture(_) => return Ok(self.part_types(id)?.nth(2) == Some(1)),
                _ => return Ok(false),
            }
        }
    }

    /// SPIR-V puts a storage image's access on its variable, and the IR in its type.
    fn handle_type(&mut self, ty: TypeId, access: Access) -> Result<TypeId> {
        Ok(match self.module.types.get(ty) {
            Type::Array { element, size, .. } => {
                let element = self.handle_type(element, access)?;
                self.module.types.array(element, size)
            }
            Type::Texture(
                texture @ Texture {
                    class: TextureClass::Storage { format, multisampled, .. }, ..
                },
            ) => {
                let class = TextureClass::Storage { format, access, multisampled };
                self.module.types.intern(Type::Texture(Texture { class, ..texture }))
            }
            Type::Texture(_) | Type::CombinedSampler(_) | Type::Sampler { .. } => ty,
            _ => unsupported!("a `UniformConstant` variable that is no image or sampler"),
        })
    }

    fn binding(&self, id: Id) -> Binding {
        let number = |decoration| self.table.decorations(id).number(decoration).unwrap_or(0);
        Binding { group: number(Decoration::DescriptorSet), binding: number(Decoration::Binding) }
    }
}
