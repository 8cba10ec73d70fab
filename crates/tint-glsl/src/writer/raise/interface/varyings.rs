//! Vertex attributes, the varyings between the stages, and colour outputs.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Global, GlobalId, IdSet, Interpolation, Location, Module, Op, Sampling,
    Scalar, Stage, Type, TypeId, Types, Value, Values,
};

use super::{Conversion, Interface};
use crate::writer::declaration::Declaration;
use crate::writer::host::Varying;
use crate::writer::version::{Feature, Version};

/// Far more locations than any driver has.
const MAX_PIECES: usize = 256;

/// The 32-bit scalars or vectors, one a location, that stand for what GLSL cannot declare whole.
#[derive(Clone, Default)]
pub(super) struct Pieces(SmallVec<[Piece; 2]>);

#[derive(Clone, Copy)]
struct Piece {
    global: GlobalId,
    is_bgra: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Attribute,
    Varying,
    Color,
}

impl Interface<'_, '_> {
    pub fn declare_varying(
        &mut self,
        module: &mut Module,
        id: GlobalId,
        at: Location,
    ) -> Result<(), Diagnostic> {
        let global = module.globals[id];
        let role = match (self.stage, global.space) {
            (Stage::Vertex, AddressSpace::Input) => Role::Attribute,
            (Stage::Fragment, AddressSpace::Output) => Role::Color,
            _ => Role::Varying,
        };
        let whole = whole_scalar(&module.types, global.ty, role);
        let is_es = self.cx.target.version.is_es();
        let needs_copy =
            self.is_bgra(role, at) || role == Role::Color && is_es && self.is_indexed(module, id);
        let declared = self.cx.varyings.len();
        if let Some(scalar) = whole.filter(|_| !needs_copy) {
            self.cx.declarations.globals[id] = self.declaration(&global, at, role, scalar)?;
        } else {
            let mut pieces = Pieces::default();
            self.split(module, global, at, role, &mut pieces)?;
            self.convert(module, id, Conversion::Pieces(pieces));
        }

        let takes_last_vertex =
            is_es && self.stage == Stage::Vertex && self.cx.options.provoking_vertex.is_none();
        let is_flat = |piece: &Varying| piece.interpolation == Interpolation::Flat;
        if takes_last_vertex
            && at.sampling != Sampling::Either
            && self.cx.varyings[declared..].iter().any(is_flat)
        {
            self.from_first_vertex.push(id);
        }
        Ok(())
    }

    /// Whether the shader has a run-time index into `output`.
    fn is_indexed(&mut self, module: &Module, output: GlobalId) -> bool {
        module.globals[output].ty.is_vector()
            && self.indexed_outputs.get_or_insert_with(|| indexed_outputs(module)).contains(output)
    }

    fn is_bgra(&self, role: Role, at: Location) -> bool {
        role == Role::Attribute && self.cx.options.bgra_inputs.contains(&at.location)
    }

    /// Declares the pieces of `global`, which follow those in `pieces` from `first` on.
    fn split(
        &mut self,
        module: &mut Module,
        global: Global,
        first: Location,
        role: Role,
        pieces: &mut Pieces,
    ) -> Result<(), Diagnostic> {
        let mut parts = parts(&module.types, global.ty);
        if let Some(parts) = &mut parts {
            return parts.try_for_each(|index| {
                let ty = module.types.element(global.ty, index).expect("the index is in range");
                self.split(module, Global { ty, ..global }, first, role, pieces)
            });
        }
        let scalar = match global.ty.scalar() {
            Some(Scalar::F16) => Scalar::F32,
            Some(scalar) if scalar != Scalar::Bool && pieces.0.len() < MAX_PIECES => scalar,
            _ => {
                return Err(Diagnostic::error(
                    global.span,
                    "GLSL has no input or output of this type",
                ));
            }
        };
        let at =
            Location { location: first.location.saturating_add(pieces.0.len() as u32), ..first };
        let is_bgra = self.is_bgra(role, at);
        let ty = TypeId::vector(scalar, if is_bgra { 4 } else { global.ty.rows() });
        let declaration = self.declaration(&global, at, role, scalar)?;
        pieces.0.push(Piece {
            global: self.add(module, Global { ty, ..global }, declaration),
            is_bgra,
        });
        Ok(())
    }

    fn declaration(
        &mut self,
        global: &Global,
        mut at: Location,
        role: Role,
        scalar: Scalar,
    ) -> Result<Declaration, Diagnostic> {
        if role != Role::Varying {
            (at.interpolation, at.sampling) = Default::default();
        } else if at.interpolation == Interpolation::Flat || scalar.is_integer() {
            (at.interpolation, at.sampling) = (Interpolation::Flat, Sampling::Center);
        }
        if role == Role::Varying {
            self.link(&mut at, global)?;
        }
        // Later versions take this from the output alone, and ES allows it nowhere else.
        at.invariant &= global.space == AddressSpace::Output
            || role == Role::Varying && self.matches_invariance();
        for (is_needed, feature) in [
            (at.interpolation == Interpolation::Linear, Feature::LinearInterpolation),
            (at.sampling == Sampling::Sample, Feature::SampleInterpolation),
            (at.blend_src.is_some(), Feature::DualSourceBlending),
            (at.component != 0, Feature::Components),
        ] {
            if is_needed {
                self.cx.target.require(feature, global.span)?;
            }
        }
        let is_matched_by_name =
            role == Role::Varying && !self.cx.target.has(Feature::VaryingLocations);
        Ok(Declaration::Varying { at, is_matched_by_name })
    }

    /// Whether an invariant output links only with an invariant input.
    fn matches_invariance(&self) -> bool {
        let version = self.cx.target.version;
        !version.is_es() && version < Version::Gl420
    }

    /// Makes the varying `at` agree with the linked stage. The fragment shader's qualifiers count.
    fn link(&mut self, at: &mut Location, global: &Global) -> Result<(), Diagnostic> {
        let mut linked = self.cx.options.linked_varyings.iter();
        let other = linked.find(|it| (it.location, it.component) == (at.location, at.component));
        if let Some(other) = other {
            let version = self.cx.target.version;
            let is_before =
                |es, desktop| version.number() < if version.is_es() { es } else { desktop };
            at.invariant |= other.needs_invariant_twin;
            if self.stage == Stage::Vertex {
                (at.interpolation, at.sampling) = (other.interpolation, other.sampling);
            } else if at.interpolation != other.interpolation && is_before(u16::MAX, 440)
                || at.sampling != other.sampling && is_before(310, 430)
            {
                let message = format!(
                    "{} cannot link this input with an output that is interpolated differently",
                    version.title()
                );
                return Err(Diagnostic::error(global.span, message).with_note(
                    "compile the fragment shader first, and link the vertex shader with it",
                ));
            }
        }
        let Location { location, component, interpolation, sampling, .. } = *at;
        let needs_invariant_twin = at.invariant && self.matches_invariance();
        self.cx.varyings.push(Varying {
            location,
            component,
            interpolation,
            sampling,
            needs_invariant_twin,
        });
        Ok(())
    }
}

/// The vector outputs that have a run-time index.
fn indexed_outputs(module: &Module) -> IdSet<GlobalId> {
    let mut indexed = IdSet::new();
    for function in module.functions.values() {
        for access in function.all_insts().filter(|&inst| function.op(inst) == Op::Access) {
            if function.ty(access).space() == Some(AddressSpace::Output)
                && function.operands(access)[1..].iter().any(|index| index.as_const().is_none())
                && let Some(output) = function.root(access.into()).as_global()
            {
                indexed.insert(output);
            }
        }
    }
    indexed
}

/// The type of the components of `ty`, if every version can declare it whole in `role`.
fn whole_scalar(types: &Types, ty: TypeId, role: Role) -> Option<Scalar> {
    let numeric = match types.get(ty) {
        Type::Array { element, .. } if role == Role::Varying => element,
        Type::Matrix { .. } if role == Role::Color => return None,
        _ => ty,
    };
    numeric.scalar().filter(|scalar| matches!(scalar, Scalar::F32 | Scalar::I32 | Scalar::U32))
}

/// The indices of the parts of `ty`, unless it fits in one location.
fn parts(types: &Types, ty: TypeId) -> Option<std::ops::Range<u32>> {
    types.element_count(ty).filter(|_| !ty.is_vector()).map(|count| 0..count)
}

impl Pieces {
    /// The `ty` that they make up.
    pub fn read(&self, b: &mut Builder<'_>, ty: TypeId) -> Value {
        assemble(b, ty, &mut self.0.iter())
    }

    /// Sets them to the contents of `pointer`.
    pub fn write(&self, b: &mut Builder<'_>, pointer: Value) {
        scatter(b, pointer, &mut self.0.iter());
    }
}

fn assemble(b: &mut Builder<'_>, ty: TypeId, pieces: &mut std::slice::Iter<'_, Piece>) -> Value {
    if let Some(parts) = parts(&b.module.types, ty) {
        let parts = parts.map(|index| {
            let part = b.module.types.element(ty, index).expect("the index is in range");
            assemble(b, part, pieces)
        });
        let parts: Values = parts.collect();
        return b.construct(ty, &parts);
    }
    let piece = pieces.next().expect("each location has a piece");
    let mut value = b.load(piece.global.into());
    if piece.is_bgra {
        value = b.swizzle(value, &[2, 1, 0, 3][..ty.rows().into()]);
    }
    b.convert(value, ty.scalar().expect("a piece is numeric"))
}

fn scatter(b: &mut Builder<'_>, pointer: Value, pieces: &mut std::slice::Iter<'_, Piece>) {
    if let Some(parts) = parts(&b.module.types, b.type_of(pointer).pointee()) {
        return parts.for_each(|index| {
            let part = b.element(pointer, index);
            scatter(b, part, pieces);
        });
    }
    let piece = pieces.next().expect("each location has a piece").global;
    let value = b.load(pointer);
    let value = b.convert(value, b.module.globals[piece].ty.scalar().expect("a piece is numeric"));
    b.store(piece.into(), value);
}
