//! Inputs and outputs. The IR has one global for each builtin value or run of locations, so a
//! struct is split into its members. What still differs from the IR's type lives in a private
//! *stand-in*, which the entry point copies in or out. In the stages that take primitives, its
//! accesses go to those globals directly.

use std::ops::Range;

use smallvec::SmallVec;
use spirv::{BuiltIn, Decoration};
use tint_ir::vulkan::{self, MAX_LOCATIONS};
use tint_ir::{
    AddressSpace, ArraySize, BuiltinValue, EntityRef, Global, GlobalId, Interpolation, Io,
    Location, PrimaryMap, Sampling, Scalar, Span, Symbol, Type, TypeFlags, TypeId, Value, Values,
};

use super::Reader;
use super::decorations::Decorations;
use super::table::Def;
use super::values::differ_in_sign;
use crate::binary::Id;
use crate::error::{Error, Result, bail, unsupported};

/// Far more vertices than a patch has on any GPU.
const MAX_VERTICES: u32 = 1024;

tint_ir::id! {
    /// An input or output variable, or a member of one.
    pub(super) PartId
}

pub(super) type Interface = PrimaryMap<PartId, Part>;

pub(super) struct Part {
    pub ty: TypeId,
    pub space: AddressSpace,
    pub initializer: Option<Value>,
    /// For a struct, the indices of its members' parts. Empty for a *leaf*.
    members: Range<usize>,
    /// For a leaf that is used, what stands for it in the IR.
    pub variable: Option<Variable>,
    name: Symbol,
    span: Span,
    decorations: Decorations,
    location: Option<u32>,
    /// If it has an element for each vertex, the part that describes one. It is a leaf itself.
    vertex: Option<PartId>,
    /// Whether any stand-in gives way to its pieces, and is not copied.
    pub is_routed: bool,
}

#[derive(Clone)]
pub(super) struct Variable {
    /// What the shader loads and stores: the one global, or a stand-in.
    pub pointer: Value,
    pub pieces: Pieces,
}

/// The IR's globals for a leaf, each with the indices of its piece of the stand-in.
type Pieces = SmallVec<[(GlobalId, Values); 1]>;

impl Part {
    pub fn is_leaf(&self) -> bool {
        self.members.is_empty()
    }

    pub fn members(&self) -> impl Iterator<Item = PartId> + use<> {
        self.members.clone().map(PartId::new)
    }

    pub fn member(&self, index: u32) -> Option<PartId> {
        self.members.clone().nth(index as usize).map(PartId::new)
    }

    pub fn builtin(&self) -> Option<u32> {
        self.decorations.number(Decoration::BuiltIn)
    }

    /// The set that holds only this part, if it is a builtin value that the IR has.
    pub fn builtin_use(&self) -> Option<BuiltinUses> {
        let (value, _) = builtin_value(BuiltIn::from_u32(self.builtin()?)?).ok()?;
        let is_output = self.space == AddressSpace::Output;
        Some(BuiltinUses(1 << (2 * value as u32 + u32::from(is_output))))
    }
}

/// A set of builtin inputs and outputs.
#[derive(Clone, Copy, Default)]
pub(super) struct BuiltinUses(u128);

const _: () = assert!(2 * BuiltinValue::ALL.len() <= u128::BITS as usize - 2);

impl BuiltinUses {
    /// The stream of vertices that a geometry shader emits.
    pub const EMISSION: BuiltinUses = BuiltinUses(1 << (u128::BITS - 1));
    /// A fragment to discard, or its neighbours for a derivative.
    pub const FRAGMENT: BuiltinUses = BuiltinUses(1 << (u128::BITS - 2));

    pub fn add(&mut self, other: BuiltinUses) {
        self.0 |= other.0;
    }

    pub fn contains(self, other: BuiltinUses) -> bool {
        self.0 & other.0 == other.0
    }
}

impl Reader<'_> {
    pub(super) fn declare_interface(
        &mut self,
        id: Id,
        ty: Id,
        space: AddressSpace,
        initializer: Option<Value>,
    ) -> Result<Def> {
        let data_type = self.data_type(ty)?;
        let fallback = match self.module.types.as_struct(data_type) {
            Some(block) => block.name,
            None if space == AddressSpace::Input => self.module.symbols.intern("stage_in"),
            None => self.module.symbols.intern("stage_out"),
        };
        let decorations = *self.table.decorations(id);
        let stage = self.entries.primitive_stages.get(&id).copied();
        let part = self.interface.push(Part {
            ty: data_type,
            space,
            initializer,
            members: 0..0,
            variable: None,
            name: self.table.get(id).name.unwrap_or(fallback),
            span: self.span,
            decorations,
            location: None,
            vertex: None,
            is_routed: stage.is_some(),
        });
        let mut next = decorations.number(Decoration::Location);
        let has_vertices = stage.is_some_and(|stage| stage.has_vertex_arrays(space));
        let Some(element) = self.vertex_type(ty, decorations, has_vertices)? else {
            return self.split(part, ty, &mut next).map(|()| Def::Interface(part));
        };
        let one = Part {
            ty: self.data_type(element)?,
            initializer: None,
            members: 0..0,
            variable: None,
            ..self.interface[part]
        };
        let one = self.interface.push(one);
        (self.interface[part].vertex, self.interface[part].is_routed) = (Some(one), true);
        self.split(one, element, &mut next).map(|()| Def::Interface(part))
    }

    /// The type of an element, if a variable of type `ty` has one for each vertex. In some stages
    /// it `has_vertices` unless its decorations say otherwise.
    fn vertex_type(
        &self,
        ty: Id,
        mut decorations: Decorations,
        has_vertices: bool,
    ) -> Result<Option<Id>> {
        if !matches!(self.module.types.get(self.ty(ty)?), Type::Array { .. }) {
            return Ok(None);
        }
        let element = self.part_types(ty)?.id()?;
        let builtin = decorations.number(Decoration::BuiltIn).and_then(BuiltIn::from_u32);
        let builtin = builtin.and_then(|it| builtin_value(it).ok()).map(|it| it.0);
        decorations.merge(&self.table.member(element, 0).decorations);
        let is_per_vertex = decorations.has(Decoration::PerVertexKHR)
            || (has_vertices
                && !decorations.has(Decoration::Patch)
                && builtin.is_none_or(BuiltinValue::belongs_to_vertex));
        Ok(is_per_vertex.then_some(element))
    }

    /// Makes parts for the members of a struct, and gives each leaf the `next` location.
    fn split(&mut self, whole: PartId, ty_id: Id, next: &mut Option<u32>) -> Result<()> {
        let Part { ty, initializer, decorations, name, .. } = self.interface[whole];
        let Some(members) = self.module.types.as_struct(ty).map(|s| s.members.clone()) else {
            self.interface[whole].location = *next;
            let count = self.location_count(ty)?;
            *next = next.map(|location| location.saturating_add(count));
            return Ok(());
        };
        self.spend(32 * members.len())?;
        let member_types = self.part_types(ty_id)?;
        if member_types.len() == 0 {
            let pointer = self.private_variable(name, ty, None);
            self.interface[whole].variable = Some(Variable { pointer, pieces: Pieces::new() });
            return Ok(());
        }
        let first = self.interface.len();
        for (index, member) in (0..).zip(members.iter()) {
            let mut inherited = decorations;
            inherited.merge(&self.table.member(ty_id, index).decorations);
            let part = Part {
                ty: member.ty,
                initializer: initializer
                    .map(|value| self.constant_element(value, index))
                    .transpose()?,
                members: 0..0,
                variable: None,
                name: self.joined_name(name, member.name),
                decorations: inherited,
                ..self.interface[whole]
            };
            self.interface.push(part);
        }
        self.interface[whole].members = first..self.interface.len();
        for (index, member_ty) in (0..).zip(member_types.ids()) {
            *next =
                self.table.member(ty_id, index).decorations.number(Decoration::Location).or(*next);
            self.split(PartId::new(first + index as usize), member_ty, next)?;
        }
        Ok(())
    }

    /// An element of a constant or override.
    pub(super) fn constant_element(&mut self, composite: Value, index: u32) -> Result<Value> {
        self.at_pipeline_creation(|reader| Ok(reader.builder().element(composite, index)))
    }

    fn joined_name(&mut self, outer: Symbol, inner: Symbol) -> Symbol {
        let symbols = &mut self.module.symbols;
        // A member of `gl_PerVertex` is known by its own name.
        if symbols[inner].starts_with("gl_") {
            return inner;
        }
        symbols.intern(&[shortened(&symbols[outer]), "_", shortened(&symbols[inner])].concat())
    }

    fn location_count(&mut self, ty: TypeId) -> Result<u32> {
        let count = vulkan::location_count(&self.module.types, ty);
        self.spend(count.min(MAX_LOCATIONS) as usize * usize::from(self.module.types.depth(ty)))?;
        Ok(count)
    }

    /// The address of a leaf. Builtin values exist only once they are used, since `gl_PerVertex`
    /// declares some that a driver may lack.
    pub(super) fn interface_pointer(&mut self, id: PartId) -> Result<Value> {
        let part = &self.interface[id];
        if let Some(builtin) = part.builtin_use() {
            self.calls.note_use(builtin);
        }
        if let Some(variable) = &part.variable {
            return Ok(variable.pointer);
        }
        if !part.is_leaf() {
            unsupported!("this use of a pointer to a struct of inputs or outputs");
        }
        let Part { name, ty, vertex, .. } = *part;
        let pieces = match (vertex, self.module.types.element_count(ty)) {
            (None, _) => self.leaf_pieces(id)?,
            (Some(one), Some(count @ ..=MAX_VERTICES)) => self.vertex_pieces(one, count)?,
            (Some(_), _) => unsupported!("a primitive that may have over {MAX_VERTICES} vertices"),
        };
        let pointer = match pieces[..] {
            [(global, _)] if self.module.globals[global].ty == ty => global.into(),
            _ => self.private_variable(name, ty, None),
        };
        self.interface[id].variable = Some(Variable { pointer, pieces });
        Ok(pointer)
    }

    fn leaf_pieces(&mut self, id: PartId) -> Result<Pieces> {
        let part = &self.interface[id];
        match (part.builtin(), part.location) {
            (Some(builtin), _) => Ok(Pieces::from_iter([self.builtin_piece(id, builtin)?])),
            (None, Some(first)) => self.location_pieces(id, first),
            _ => {
                bail!("`{}` has neither a location nor a builtin", &self.module.symbols[part.name])
            }
        }
    }

    /// The globals for `count` vertices, of which the part `id` describes one.
    fn vertex_pieces(&mut self, id: PartId, count: u32) -> Result<Pieces> {
        let mut pieces = Pieces::new();
        // Only an empty struct has its variable already.
        if self.interface[id].is_leaf() && self.interface[id].variable.is_none() {
            pieces = self.leaf_pieces(id)?;
            for &(global, _) in &pieces {
                let global = &mut self.module.globals[global];
                global.ty = self.module.types.array(global.ty, ArraySize::Fixed(count));
                global.is_per_vertex = true;
            }
        }
        for (index, member) in (0_u32..).zip(self.interface[id].members()) {
            for (global, mut path) in self.vertex_pieces(member, count)? {
                path.insert(0, self.builder().constant(index));
                pieces.push((global, path));
            }
        }
        Ok(pieces)
    }

    fn add_piece(&mut self, id: PartId, ty: TypeId, io: Io) -> GlobalId {
        let Part { name, space, span, decorations, .. } = self.interface[id];
        let qualifiers = decorations.precision();
        self.module.globals.push(Global {
            io: Some(io),
            qualifiers,
            ..Global::new(name, space, ty, span)
        })
    }

    fn builtin_piece(&mut self, id: PartId, builtin: u32) -> Result<(GlobalId, Values)> {
        let Part { ty: declared, decorations, .. } = self.interface[id];
        let Some(builtin) = BuiltIn::from_u32(builtin) else { unsupported!("builtin {builtin}") };
        let (value, mut ty) = builtin_value(builtin)?;
        let (mut piece, mut path) = (declared, Values::new());
        match (builtin, self.module.types.get(declared)) {
            (BuiltIn::SampleMask, Type::Array { element, .. }) => {
                piece = element;
                path.push(self.builder().constant(0_u32));
            }
            (BuiltIn::ClipDistance | BuiltIn::CullDistance, shape) => match shape {
                Type::Array { element: TypeId::F32, size: ArraySize::Fixed(..=32), .. } => {
                    ty = declared
                }
                _ => bail!("`{builtin:?}` must be an array of up to 32 floats"),
            },
            (BuiltIn::TessLevelInner, _) => ty = self.module.types.array(ty, ArraySize::Fixed(2)),
            (BuiltIn::TessLevelOuter, _) => ty = self.module.types.array(ty, ArraySize::Fixed(4)),
            (BuiltIn::BaryCoordKHR | BuiltIn::BaryCoordNoPerspKHR, _)
                if decorations.has(Decoration::Centroid) || decorations.has(Decoration::Sample) =>
            {
                unsupported!("`{builtin:?}` at the centroid or at a sample");
            }
            _ => {}
        }
        if piece != ty && !differ_in_sign(piece, ty) {
            bail!("`{builtin:?}` cannot have the type `{}`", self.show(declared));
        }
        let invariant = decorations.has(Decoration::Invariant);
        Ok((self.add_piece(id, ty, Io::Builtin { value, invariant, depth_mode: None }), path))
    }

    /// The globals for a leaf whose first location is `next`.
    fn location_pieces(&mut self, id: PartId, mut next: u32) -> Result<Pieces> {
        let whole = self.interface[id].ty;
        if self.module.types.flags(whole).intersects(TypeFlags::BOOL | TypeFlags::OVERRIDE_SIZED) {
            unsupported!("an input or output of type `{}`", self.show(whole));
        }
        if next.saturating_add(self.location_count(whole)?) > MAX_LOCATIONS {
            bail!("inputs and outputs must lie within the first {MAX_LOCATIONS} locations");
        }
        let mut pieces = Pieces::new();
        for (ty, path) in vulkan::location_pieces(&mut self.module, whole) {
            self.spend(32)?;
            let location = self.location(id, ty, next)?;
            next += self.location_count(ty)?;
            pieces.push((self.add_piece(id, ty, Io::Location(location)), path));
        }
        Ok(pieces)
    }

    fn location(&self, id: PartId, ty: TypeId, location: u32) -> Result<Location> {
        let decorations = &self.interface[id].decorations;
        if decorations.has(Decoration::ExplicitInterpAMD) {
            unsupported!("the decoration `ExplicitInterpAMD`");
        }
        let element = self.module.types.element(ty, 0).filter(|_| !ty.is_numeric()).unwrap_or(ty);
        let component = decorations.number(Decoration::Component).unwrap_or(0);
        let blend_src = decorations.number(Decoration::Index);
        if component > 4 - u32::from(element.rows()) || blend_src > Some(1) {
            bail!("the `Component` or `Index` of location {location} is out of range");
        }
        // Vulkan needs `Flat` only on the fragment shader's side, and GLSL on both.
        let is_discrete = element.is_integer() || element.is_made_of(Scalar::F64);
        let interpolation = if decorations.has(Decoration::Flat) || is_discrete {
            Interpolation::Flat
        } else if decorations.has(Decoration::NoPerspective) {
            Interpolation::Linear
        } else {
            Interpolation::Perspective
        };
        let sampling = match [Decoration::Sample, Decoration::Centroid].map(|d| decorations.has(d))
        {
            _ if interpolation == Interpolation::Flat => Sampling::Center,
            [true, _] => Sampling::Sample,
            [false, true] => Sampling::Centroid,
            [false, false] => Sampling::Center,
        };
        let (component, blend_src) = (component as u8, blend_src.map(|index| index as u8));
        let invariant = decorations.has(Decoration::Invariant);
        Ok(Location { location, component, blend_src, interpolation, sampling, invariant })
    }
}

/// The IR's counterpart of `builtin`, and its type; for an array, that of an element.
fn builtin_value(builtin: BuiltIn) -> Result<(BuiltinValue, TypeId)> {
    const VEC2: TypeId = TypeId::vector(Scalar::F32, 2);
    const VEC3: TypeId = TypeId::vector(Scalar::F32, 3);
    const VEC4: TypeId = TypeId::vector(Scalar::F32, 4);
    const UVEC3: TypeId = TypeId::vector(Scalar::U32, 3);
    const UVEC4: TypeId = TypeId::vector(Scalar::U32, 4);
    use BuiltinValue::*;
    Ok(match builtin {
        BuiltIn::Position | BuiltIn::FragCoord => (Position, VEC4),
        BuiltIn::PointSize => (PointSize, TypeId::F32),
        BuiltIn::ClipDistance => (ClipDistances, TypeId::F32),
        BuiltIn::CullDistance => (CullDistances, TypeId::F32),
        BuiltIn::VertexIndex => (VertexIndex, TypeId::U32),
        BuiltIn::InstanceIndex => (InstanceIndex, TypeId::U32),
        BuiltIn::BaseVertex => (BaseVertex, TypeId::U32),
        BuiltIn::BaseInstance => (BaseInstance, TypeId::U32),
        BuiltIn::DrawIndex => (DrawIndex, TypeId::U32),
        BuiltIn::PrimitiveId => (PrimitiveIndex, TypeId::U32),
        BuiltIn::Layer => (Layer, TypeId::U32),
        BuiltIn::ViewportIndex => (ViewportIndex, TypeId::U32),
        BuiltIn::ViewIndex => (ViewIndex, TypeId::U32),
        BuiltIn::PointCoord => (PointCoord, VEC2),
        BuiltIn::FrontFacing => (FrontFacing, TypeId::BOOL),
        BuiltIn::SampleId => (SampleIndex, TypeId::U32),
        BuiltIn::SamplePosition => (SamplePosition, VEC2),
        BuiltIn::SampleMask => (SampleMask, TypeId::U32),
        BuiltIn::FragDepth => (FragDepth, TypeId::F32),
        BuiltIn::HelperInvocation => (HelperInvocation, TypeId::BOOL),
        BuiltIn::NumWorkgroups => (NumWorkgroups, UVEC3),
        BuiltIn::WorkgroupId => (WorkgroupId, UVEC3),
        BuiltIn::LocalInvocationId => (LocalInvocationId, UVEC3),
        BuiltIn::GlobalInvocationId => (GlobalInvocationId, UVEC3),
        BuiltIn::LocalInvocationIndex => (LocalInvocationIndex, TypeId::U32),
        BuiltIn::SubgroupSize => (SubgroupSize, TypeId::U32),
        BuiltIn::NumSubgroups => (NumSubgroups, TypeId::U32),
        BuiltIn::SubgroupId => (SubgroupId, TypeId::U32),
        BuiltIn::SubgroupLocalInvocationId => (SubgroupInvocationId, TypeId::U32),
        BuiltIn::SubgroupEqMask => (SubgroupEqMask, UVEC4),
        BuiltIn::SubgroupGeMask => (SubgroupGeMask, UVEC4),
        BuiltIn::SubgroupGtMask => (SubgroupGtMask, UVEC4),
        BuiltIn::SubgroupLeMask => (SubgroupLeMask, UVEC4),
        BuiltIn::SubgroupLtMask => (SubgroupLtMask, UVEC4),
        BuiltIn::BaryCoordKHR => (Barycentric, VEC3),
        BuiltIn::BaryCoordNoPerspKHR => (BarycentricNoPerspective, VEC3),
        BuiltIn::InvocationId => (InvocationId, TypeId::U32),
        BuiltIn::PatchVertices => (PatchVertices, TypeId::U32),
        BuiltIn::TessCoord => (TessCoord, VEC3),
        BuiltIn::TessLevelInner => (TessLevelInner, TypeId::F32),
        BuiltIn::TessLevelOuter => (TessLevelOuter, TypeId::F32),
        _ => return Err(Error::enumerant("builtin", builtin)),
    })
}

/// The start of `name`, so that joined names do not grow with the depth of a struct.
fn shortened(name: &str) -> &str {
    (0..=name.len().min(64)).rev().find_map(|end| name.get(..end)).unwrap_or_default()
}
