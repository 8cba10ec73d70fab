//! Types and address spaces.

use naga::common::wgsl::ToWgsl;
use naga::{Handle, ImageClass, PredeclaredType, ScalarKind, StorageAccess, TypeInner};
use rustc_hash::FxHashSet;
use tint_ir::{
    Access, AddressSpace, ArraySize, Builtin, Dimension, Layout, Member, Op, Scalar, Struct,
    TexelFormat, Texture, TextureClass, Type, TypeFlags, TypeId,
};

use crate::importer::{Importer, Result, unsupported};
use crate::span;

impl Importer<'_> {
    pub fn ty(&mut self, handle: Handle<naga::Type>) -> Result<TypeId> {
        if let Some(ty) = self.types[handle.index()] {
            return Ok(ty);
        }
        let ty = self.nested(|this| this.new_type(handle))?;
        self.declare_scalars(ty);
        Ok(*self.types[handle.index()].insert(ty))
    }

    /// Notes that the module may use the scalars in `ty`.
    pub fn declare_scalars(&mut self, ty: TypeId) {
        self.module.extra_scalars |= self.module.types.flags(ty) & TypeFlags::BEYOND_WEBGPU;
    }

    /// Identifies naga's structs for the results of builtins with the IR's own.
    pub fn builtin_result_types(&mut self) -> Result<()> {
        for (predeclared, handle) in &self.source.special_types.predeclared_types {
            let (builtin, size, component) = match *predeclared {
                PredeclaredType::ModfResult { size, scalar } => (Builtin::Modf, size, scalar),
                PredeclaredType::FrexpResult { size, scalar } => (Builtin::Frexp, size, scalar),
                PredeclaredType::AtomicCompareExchangeWeakResult(scalar) => {
                    (Builtin::AtomicCompareExchangeWeak, None, scalar)
                }
            };
            // An unsupported component is refused where the struct is used.
            let Ok(component) = scalar(component) else { continue };
            let ty = TypeId::vector(component, size.map_or(1, u8::from));
            let arguments = if builtin.is_atomic() {
                let atomic = self.module.types.intern(Type::Atomic(component));
                vec![TypeId::pointer(AddressSpace::Storage, atomic, Access::ReadWrite), ty, ty]
            } else {
                vec![ty]
            };
            self.types[handle.index()] = Some(self.result_type(Op::Builtin(builtin), &arguments)?);
        }
        Ok(())
    }

    fn new_type(&mut self, handle: Handle<naga::Type>) -> Result<TypeId> {
        let ty = match self.source.types[handle].inner {
            TypeInner::Scalar(component) => Type::Scalar(scalar(component)?),
            TypeInner::Vector { size, scalar: component } => {
                Type::Vector { scalar: scalar(component)?, size: size.into() }
            }
            TypeInner::Matrix { columns, rows, scalar: component } => {
                return Ok(TypeId::matrix(scalar(component)?, columns.into(), rows.into()));
            }
            TypeInner::Atomic(component) => Type::Atomic(scalar(component)?),
            TypeInner::Pointer { base, space } => return pointer(space, self.ty(base)?),
            TypeInner::ValuePointer { size, scalar: component, space } => {
                let pointee = TypeId::vector(scalar(component)?, size.map_or(1, u8::from));
                return pointer(space, pointee);
            }
            TypeInner::Array { base, size, stride } => {
                Type::Array { element: self.ty(base)?, size: self.array_size(size)?, stride }
            }
            TypeInner::BindingArray { base, size } => {
                let (element, size) = (self.ty(base)?, self.array_size(size)?);
                return Ok(self.module.types.array(element, size));
            }
            TypeInner::Struct { ref members, span } => return self.struct_(handle, members, span),
            TypeInner::Image { dim, arrayed, class } => Type::Texture(Texture {
                dimension: dimension(dim),
                arrayed,
                class: class_of(class)?,
            }),
            TypeInner::Sampler { comparison } => Type::Sampler { comparison },
            TypeInner::CooperativeMatrix { .. } => return Err(unsupported("cooperative matrices")),
            TypeInner::AccelerationStructure { .. }
            | TypeInner::RayQuery { .. }
            | TypeInner::HitObject => return Err(unsupported("ray tracing")),
        };
        Ok(self.module.types.intern(ty))
    }

    fn array_size(&mut self, size: naga::ArraySize) -> Result<ArraySize> {
        let pending = match size {
            naga::ArraySize::Constant(count) => return Ok(ArraySize::Fixed(count.get())),
            naga::ArraySize::Dynamic => return Ok(ArraySize::Runtime),
            naga::ArraySize::Pending(pending) => self.override_value(pending)?,
        };
        let count = self.module.integer(pending).and_then(|count| u32::try_from(count).ok());
        let fixed = count.filter(|&count| count > 0).map(ArraySize::Fixed);
        let size = fixed.or(pending.as_override().map(ArraySize::Override));
        size.ok_or_else(|| unsupported("an array whose size is not positive"))
    }

    fn struct_(
        &mut self,
        handle: Handle<naga::Type>,
        members: &[naga::StructMember],
        size: u32,
    ) -> Result<TypeId> {
        let mut align = 1;
        let mut taken = FxHashSet::default();
        let members = members.iter().enumerate().map(|(index, member)| {
            // SPIR-V lets members share a name or have none, and the IR does not.
            let mut name = self.symbol(&member.name, &format!("member{index}"));
            while !taken.insert(name) {
                let longer = format!("{}_{index}", &self.module.symbols[name]);
                name = self.module.symbols.intern(&longer);
            }
            let ty = self.ty(member.ty)?;
            align = align.max(self.module.types.layout(ty).align);
            Ok(Member { name, ty, offset: member.offset, matrix: None })
        });
        let members = members.collect::<Result<_>>()?;
        let name = self.symbol(&self.source.types[handle].name, "Struct");
        let (layout, span) = (Layout { size, align }, span(self.source.types.get_span(handle)));
        Ok(self.module.types.add_struct(&Struct { name, members, layout, span }))
    }
}

pub(crate) fn scalar(scalar: naga::Scalar) -> Result<Scalar> {
    match (scalar.kind, scalar.width) {
        (ScalarKind::Bool, _) => Ok(Scalar::Bool),
        (ScalarKind::Float, 2) => Ok(Scalar::F16),
        (ScalarKind::Float, 4) => Ok(Scalar::F32),
        (ScalarKind::Float, 8) => Ok(Scalar::F64),
        (ScalarKind::Float, width) => Err(unsupported(format_args!("floats of {width} bytes"))),
        (kind @ (ScalarKind::Sint | ScalarKind::Uint), width) => {
            Scalar::integer(8 * u32::from(width), kind == ScalarKind::Sint)
                .ok_or_else(|| unsupported(format_args!("integers of {width} bytes")))
        }
        (ScalarKind::AbstractInt | ScalarKind::AbstractFloat, _) => {
            Err(unsupported("abstract numbers"))
        }
    }
}

pub(crate) fn address_space(space: naga::AddressSpace) -> Result<(AddressSpace, Access)> {
    use naga::AddressSpace as Naga;
    let space = match space {
        Naga::Storage { access } if access != StorageAccess::LOAD => {
            return Ok((AddressSpace::Storage, Access::ReadWrite));
        }
        Naga::Storage { .. } => AddressSpace::Storage,
        Naga::Function => AddressSpace::Function,
        Naga::Private => AddressSpace::Private,
        Naga::WorkGroup => AddressSpace::Workgroup,
        Naga::Uniform => AddressSpace::Uniform,
        Naga::Handle => AddressSpace::Handle,
        Naga::Immediate => AddressSpace::Immediate,
        Naga::TaskPayload => return Err(unsupported("mesh shading")),
        Naga::RayPayload | Naga::IncomingRayPayload => return Err(unsupported("ray tracing")),
    };
    Ok((space, space.default_access()))
}

fn pointer(space: naga::AddressSpace, pointee: TypeId) -> Result<TypeId> {
    address_space(space).map(|(space, access)| TypeId::pointer(space, pointee, access))
}

fn dimension(dimension: naga::ImageDimension) -> Dimension {
    match dimension {
        naga::ImageDimension::D1 => Dimension::D1,
        naga::ImageDimension::D2 => Dimension::D2,
        naga::ImageDimension::D3 => Dimension::D3,
        naga::ImageDimension::Cube => Dimension::Cube,
    }
}

fn class_of(class: ImageClass) -> Result<TextureClass> {
    Ok(match class {
        ImageClass::Sampled { kind, multi } => TextureClass::Sampled {
            scalar: scalar(naga::Scalar { kind, width: 4 })?,
            multisampled: multi,
        },
        ImageClass::Depth { multi } => TextureClass::Depth { multisampled: multi },
        ImageClass::External => TextureClass::External,
        ImageClass::Storage { format, access } => TextureClass::Storage {
            format: TexelFormat::from_name(format.to_wgsl()).ok_or_else(|| {
                unsupported(format_args!("the texel format `{}`", format.to_wgsl()))
            })?,
            access: match access {
                StorageAccess::LOAD => Access::Read,
                StorageAccess::STORE => Access::Write,
                _ if access.contains(StorageAccess::ATOMIC) => Access::Atomic,
                _ => Access::ReadWrite,
            },
            multisampled: false,
        },
    })
}
