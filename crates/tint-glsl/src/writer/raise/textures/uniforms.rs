//! The uniforms that stand for a shader's textures, each declared when it is first needed.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, AddressSpace, Dimension, FuncId, Global, GlobalId, Module, Qualifiers, Scalar,
    TexelFormat, Texture, TextureClass, Type, TypeId, Value,
};
use tint_passes::ExternalTexture;

use super::Call;
use crate::writer::Context;
use crate::writer::host::{Handle, Resource};
use crate::writer::version::{Feature, Target};

/// One texture or sampler of the source: a global, or an element of one that is an array.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Element {
    pub global: GlobalId,
    pub index: u32,
}

impl Element {
    /// How the host knows it.
    pub fn handle(self, module: &Module) -> Handle {
        let binding = module.globals[self.global].binding.expect("every handle has a binding");
        Handle { binding, element: self.index }
    }
}

/// What a uniform does for its texture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    Sample(Element),
    Compare(Element),
    Fetch,
    /// Any uniform of the texture can tell its size.
    Query,
    Image(Access),
}

#[derive(Default)]
pub(super) struct Uniforms {
    declared: FxHashMap<(Element, Purpose), GlobalId>,
    /// The images that stand for read-write textures.
    read_write: Vec<GlobalId>,
    /// The variable of the external texture to which each second plane belongs.
    first_planes: FxHashMap<GlobalId, GlobalId>,
    /// For each uniform, the function that gives one texel of a gather.
    pub gather_functions: FxHashMap<Value, FuncId>,
}

impl Uniforms {
    /// Binds the parameters of `external`, and notes which its planes are.
    pub fn add_external(
        &mut self,
        module: &Module,
        cx: &mut Context<'_>,
        external: ExternalTexture,
    ) {
        let texture = Element { global: external.first_plane, index: 0 }.handle(module);
        cx.declarations.bind(external.parameters, Resource::ExternalParameters { texture });
        self.first_planes.insert(external.second_plane, external.first_plane);
    }

    /// Whether `element` has a uniform for `purpose` yet.
    pub fn has(&self, element: Element, purpose: Purpose) -> bool {
        self.declared.contains_key(&(element, purpose))
    }

    /// Lets invocations see one another's stores after a barrier.
    pub fn make_coherent(&self, module: &mut Module) {
        for &image in &self.read_write {
            module.globals[image].qualifiers |= Qualifiers::COHERENT;
        }
    }
}

impl Call<'_, '_, '_> {
    /// The uniform through which the texture is used for `purpose`.
    pub fn uniform(&mut self, purpose: Purpose) -> Result<Value, Diagnostic> {
        if let Some(&global) = self.uniforms.declared.get(&(self.element, purpose)) {
            return Ok(global.into());
        }
        let (global, serves): (_, &[Purpose]) = match (purpose, self.texture.class) {
            (Purpose::Query, TextureClass::Storage { format, access, .. }) => {
                let writes = access == Access::Write || format.is_unknown();
                return self.image(if writes { Access::Write } else { Access::Read });
            }
            (Purpose::Query, _) => return self.uniform(Purpose::Fetch),
            (Purpose::Sample(_), _) => {
                (self.declare_handle(purpose)?, &[Purpose::Fetch, Purpose::Query])
            }
            _ => (self.declare_handle(purpose)?, &[Purpose::Query]),
        };
        for &purpose in [purpose].iter().chain(serves) {
            self.uniforms.declared.entry((self.element, purpose)).or_insert(global);
        }
        Ok(global.into())
    }

    /// The image through which a storage texture is accessed as `needed`. Where one image cannot
    /// be both read and written, two share the texture's unit.
    pub fn image(&mut self, needed: Access) -> Result<Value, Diagnostic> {
        use TexelFormat::{R32Float, R32Sint, R32Uint};
        let TextureClass::Storage { format, access, .. } = self.texture.class else {
            unreachable!("only storage textures are images")
        };
        let can_do_both = matches!(format, R32Float | R32Sint | R32Uint)
            || (!format.is_unknown() && self.cx.target.has(Feature::ImageReadWrite));
        self.uniform(Purpose::Image(if can_do_both { access } else { needed }))
    }

    fn declare_handle(&mut self, purpose: Purpose) -> Result<GlobalId, Diagnostic> {
        let multisampled = self.texture.is_multisampled();
        let class = match (purpose, self.texture.class) {
            (Purpose::Image(access), TextureClass::Storage { format, .. }) => {
                let is_bgra = format == TexelFormat::Bgra8Unorm;
                let format = if is_bgra { TexelFormat::Rgba8Unorm } else { format };
                TextureClass::Storage { format, access, multisampled }
            }
            (Purpose::Compare(_), _) => TextureClass::Depth { multisampled },
            _ => TextureClass::Sampled { scalar: self.texture.scalar(), multisampled },
        };
        let dimension = if self.is_widened() { Dimension::D2 } else { self.texture.dimension };
        let texture = Texture { dimension, class, ..self.texture };
        require(&mut self.cx.target, texture, self.b.span)?;
        if matches!(purpose, Purpose::Compare(_))
            && (dimension == Dimension::D3 || self.texture.scalar() != Scalar::F32)
        {
            return Err(Diagnostic::error(
                self.b.span,
                "GLSL cannot compare depths in this kind of texture",
            ));
        }

        let is_image = matches!(purpose, Purpose::Image(_));
        let ty = if is_image { Type::Texture(texture) } else { Type::CombinedSampler(texture) };
        let ty = self.b.module.types.intern(ty);
        let global = self.declare(purpose, ty);
        if is_read_write(self.texture) {
            self.uniforms.read_write.push(global);
        }
        Ok(global)
    }

    fn declare(&mut self, purpose: Purpose, ty: TypeId) -> GlobalId {
        let sampler = match purpose {
            Purpose::Sample(sampler) | Purpose::Compare(sampler) => Some(sampler),
            _ => None,
        };
        let module = &mut *self.b.module;
        let first_plane = self.uniforms.first_planes.get(&self.element.global);
        let element = first_plane.map_or(self.element, |&global| Element { global, index: 0 });
        let (texture, paired) = (element.handle(module), sampler.map(|it| it.handle(module)));
        let (resource, suffix) = match purpose {
            Purpose::Image(Access::Read) if is_read_write(self.texture) => {
                (Resource::StorageTexture { texture }, "_read")
            }
            Purpose::Image(_) => (Resource::StorageTexture { texture }, ""),
            _ if first_plane.is_some() => {
                (Resource::ExternalPlane { texture, sampler: paired }, "_chroma")
            }
            _ => (Resource::Texture { texture, sampler: paired }, ""),
        };

        let mut name = String::new();
        push_name(&mut name, module, element);
        if let Some(sampler) = sampler.filter(|&sampler| sampler != self.element) {
            name.push('_');
            push_name(&mut name, module, sampler);
        }
        name.push_str(suffix);
        let Global { span, qualifiers, .. } = module.globals[self.element.global];
        let name = module.symbols.intern(&name);
        let global = module
            .globals
            .push(Global { qualifiers, ..Global::new(name, AddressSpace::Handle, ty, span) });
        self.cx.declarations.bind(global, resource);
        global
    }
}

fn is_read_write(texture: Texture) -> bool {
    matches!(
        texture.class,
        TextureClass::Storage { access: Access::ReadWrite | Access::Atomic, .. }
    )
}

fn push_name(name: &mut String, module: &Module, element: Element) {
    let global = &module.globals[element.global];
    name.push_str(&module.symbols[global.name]);
    if matches!(module.types.get(global.ty), Type::Array { .. }) {
        _ = write!(name, "_{}", element.index);
    }
}

/// Asks for everything that it takes to declare `texture`.
fn require(target: &mut Target, texture: Texture, span: tint_ir::Span) -> Result<(), Diagnostic> {
    let mut need =
        |is_needed: bool, feature| if is_needed { target.require(feature, span) } else { Ok(()) };
    if let TextureClass::Storage { format, access, multisampled } = texture.class {
        need(true, Feature::Images)?;
        need(multisampled, Feature::MultisampledImages)?;
        need(!is_portable(format), Feature::ImageFormats)?;
        need(format.is_unknown() && access.can_read(), Feature::UnformattedImageLoad)?;
    }
    need(texture.dimension == Dimension::Buffer, Feature::TexelBuffers)?;
    need(texture.dimension == Dimension::Cube && texture.arrayed, Feature::CubeArrays)?;
    need(texture.is_multisampled() && texture.arrayed, Feature::MultisampledArrays)?;
    need(texture.is_multisampled(), Feature::Multisampled)
}

/// Whether ES has images of `format`.
fn is_portable(format: TexelFormat) -> bool {
    use TexelFormat::*;
    matches!(
        format,
        Rgba8Unorm
            | Rgba8Snorm
            | Rgba8Uint
            | Rgba8Sint
            | Rgba16Uint
            | Rgba16Sint
            | Rgba16Float
            | R32Uint
            | R32Sint
            | R32Float
            | Rgba32Uint
            | Rgba32Sint
            | Rgba32Float
    )
}
