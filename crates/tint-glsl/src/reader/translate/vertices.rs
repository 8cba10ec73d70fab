//! Inputs and outputs that have an element for each vertex of a primitive, `gl_in` and `gl_out`
//! among them.

use tint_ir::vulkan::Piece;
use tint_ir::{
    AddressSpace, ArraySize, BuiltinValue, Global, GlobalId, Io, Scalar, Stage, TypeId, Values,
};

use super::cursor::Name;
use super::qualifiers::{Precision, Qualifiers, Rate, Storage};
use super::types::Field;
use super::variable::{Root, Variable, VariableId};
use super::{At, Translator};
use crate::reader::report::{Result, bail};

/// `gl_MaxPatchVertices`
pub const MAX_PATCH_VERTICES: u32 = 32;

/// The members of `gl_PerVertex`.
pub const PER_VERTEX: [(&str, BuiltinValue); 4] = [
    ("gl_Position", BuiltinValue::Position),
    ("gl_PointSize", BuiltinValue::PointSize),
    ("gl_ClipDistance", BuiltinValue::ClipDistances),
    ("gl_CullDistance", BuiltinValue::CullDistances),
];

#[derive(Default)]
pub struct Vertices {
    /// The arrays that come ahead of the layout that gives their size.
    pending: Vec<(VariableId, At)>,
    /// The stand-ins for `gl_in` and `gl_out`.
    blocks: Vec<(GlobalId, AddressSpace)>,
}

impl Translator<'_> {
    /// Whether a variable with these qualifiers has an element for each vertex.
    #[inline]
    pub(super) fn is_per_vertex(&self, qualifiers: &Qualifiers) -> bool {
        match (qualifiers.rate, qualifiers.storage.stage_space()) {
            (None, Some(space)) => self.dialect.stage.has_vertex_arrays(space),
            (rate, _) => rate == Some(Rate::PerVertex),
        }
    }

    /// Refuses `patch` and `pervertexEXT` where they do not belong.
    pub(super) fn check_rate(&mut self, qualifiers: &Qualifiers) -> Result<()> {
        let Some(rate) = qualifiers.rate else { return Ok(()) };
        let stage = self.dialect.stage;
        let fits = qualifiers.storage.stage_space().is_some_and(|space| match rate {
            Rate::Patch => stage.has_patch_variables(space),
            Rate::PerVertex => (stage, space) == (Stage::Fragment, AddressSpace::Input),
        });
        if !fits || qualifiers.is_interpolated() {
            bail!(self, qualifiers.at, "in a {stage} shader, this cannot be `{rate}`");
        }
        Ok(())
    }

    /// `ty`, or with such qualifiers the type of one vertex in it.
    pub(super) fn vertex_type(
        &mut self,
        qualifiers: &Qualifiers,
        ty: TypeId,
        at: At,
    ) -> Result<TypeId> {
        match (self.is_per_vertex(qualifiers), self.as_array(ty)) {
            (false, _) => Ok(ty),
            (true, Some((element, _))) => Ok(element),
            (true, None) => {
                bail!(self, at, "this must be an array, with an element for each vertex")
            }
        }
    }

    /// Gives `variable` its size if it has an element for each vertex, now or once that is known.
    pub(super) fn note_vertices(
        &mut self,
        variable: VariableId,
        qualifiers: &Qualifiers,
        at: At,
    ) -> Result<()> {
        if !self.is_per_vertex(qualifiers) {
            return Ok(());
        }
        self.size_vertex_array(variable, at)
    }

    pub(super) fn size_vertex_arrays(&mut self) -> Result<()> {
        let pending = std::mem::take(&mut self.interface.vertices.pending);
        self.spend(pending.len(), self.here())?;
        pending.into_iter().try_for_each(|(variable, at)| self.size_vertex_array(variable, at))
    }

    fn size_vertex_array(&mut self, id: VariableId, at: At) -> Result<()> {
        let Variable { ty, root: Root::Pointer(root), storage, .. } = self.variables[id] else {
            return Ok(());
        };
        let layout = self.modes.primitives;
        let count = match (self.dialect.stage, storage) {
            (Stage::Geometry, _) => layout.input.map(|input| input.vertices()),
            (Stage::TessControl, Storage::Out) => layout.vertices.map(u32::from),
            (Stage::Fragment, _) => Some(3),
            _ => Some(MAX_PATCH_VERTICES),
        };
        let Some(count) = count else {
            self.interface.vertices.pending.push((id, at));
            return Ok(());
        };
        let used = self.module.types.element_count(self.type_of(root).pointee());
        let is_open = matches!(self.as_array(ty), Some((_, ArraySize::Runtime)));
        let may_be_fewer = is_open || self.dialect.stage == Stage::Fragment;
        if !used.is_some_and(|used| used == count || (used < count && may_be_fewer)) {
            bail!(self, at, "this array has an element for each of {count} vertices");
        }
        if is_open {
            self.resize(root, ArraySize::Fixed(count), at)?;
            self.variables[id].ty = self.resized(ty, ArraySize::Fixed(count));
        }
        Ok(())
    }

    /// Declares `gl_in` or `gl_out` with every member.
    pub(super) fn predefine_vertex_block(
        &mut self,
        name: Name,
        storage: Storage,
    ) -> Result<VariableId> {
        let qualifiers =
            Qualifiers { storage, precision: Precision::High, ..Qualifiers::default() };
        let fields = PER_VERTEX.map(|(text, value)| {
            let symbol = self.module.symbols.intern(text);
            Field { name: Name { symbol, ..name }, ty: self.vertex_member_type(value), qualifiers }
        });
        let symbol = self.module.symbols.intern("gl_PerVertex");
        let block = self.struct_type(Name { symbol, ..name }, fields.to_vec())?;
        let ty = self.module.types.array(block, ArraySize::Runtime);
        self.vertex_block(name, ty, &qualifiers)
    }

    /// Declares `gl_in` or `gl_out` as the array of blocks `ty`.
    pub(super) fn vertex_block(
        &mut self,
        name: Name,
        ty: TypeId,
        qualifiers: &Qualifiers,
    ) -> Result<VariableId> {
        let (stage, storage) = (self.dialect.stage, qualifiers.storage);
        let expected = if storage == Storage::In { "gl_in" } else { "gl_out" };
        let space = storage.stage_space().filter(|&space| stage.has_vertex_arrays(space));
        let Some(space) = space.filter(|_| self.text(name.symbol) == expected) else {
            bail!(self, name.at, "a {stage} shader has no such `{}`", self.text(name.symbol));
        };
        if self.interface.vertices.blocks.iter().any(|block| block.1 == space) {
            bail!(self, name.at, "`{expected}` has been declared or used already");
        }
        let block = self.vertex_type(qualifiers, ty, name.at)?;
        for field in self.fields[&block].clone().iter() {
            let expected = self.vertex_member(field).map(|value| self.vertex_member_type(value));
            if !expected.is_some_and(|expected| self.completes(field.ty, expected)) {
                bail!(self, field.name.at, "`gl_PerVertex` has no such member");
            }
        }
        let stored = self.with_implicit_members(ty)?;
        let global = self.new_global(name, AddressSpace::Private, stored, &Qualifiers::default());
        let initializer = Some(self.builder().zero(global.ty));
        let global = self.module.globals.push(Global { initializer, ..global });
        self.interface.vertices.blocks.push((global, space));
        let id = self.variables.push(Variable::new(
            name.symbol,
            ty,
            Root::Pointer(global.into()),
            qualifiers,
        ));
        self.scopes.predefine(name.symbol, super::scopes::Entity::Variable(id));
        if self.has_precise_member(block) {
            self.precise.insert(global.into());
        }
        self.size_vertex_array(id, name.at).map(|()| id)
    }

    fn vertex_member(&self, field: &Field) -> Option<BuiltinValue> {
        PER_VERTEX.iter().find(|it| it.0 == self.text(field.name.symbol)).map(|it| it.1)
    }

    fn vertex_member_type(&mut self, value: BuiltinValue) -> TypeId {
        match value {
            BuiltinValue::Position => TypeId::vector(Scalar::F32, 4),
            BuiltinValue::PointSize => TypeId::F32,
            _ => self.module.types.array(TypeId::F32, ArraySize::Runtime),
        }
    }

    /// Gives each member of `gl_in` and `gl_out` a global, now that all sizes are known.
    pub(super) fn split_vertex_blocks(&mut self) {
        for (stand_in, space) in std::mem::take(&mut self.interface.vertices.blocks) {
            let whole = self.module.globals[stand_in];
            let (block, size) = self.as_array(whole.ty).expect("it has an element for each vertex");
            for (index, field) in (0_u32..).zip(self.fields[&block].clone().iter()) {
                let value = self.vertex_member(field).expect("the members have been checked");
                let invariant = space == AddressSpace::Output
                    && (field.qualifiers.is_invariant || self.dialect.is_all_invariant);
                let ty = self.module.types.array(field.ty, size);
                let global = self.module.globals.push(Global {
                    io: Some(Io::Builtin { value, invariant, depth_mode: None }),
                    is_per_vertex: true,
                    ..Global::new(field.name.symbol, space, ty, whole.span)
                });
                let path = Values::from_slice(&[self.constant(index)]);
                self.interface.builtins.push((global, global.into()));
                self.interface.pieces.push(Piece { global, stand_in: stand_in.into(), path });
            }
        }
    }

    /// Sends the accesses of the stand-ins that cannot be copied to their pieces.
    pub(super) fn route_stand_ins(&mut self) -> Result<()> {
        let is_routed = |piece: &Piece| {
            self.dialect.stage.takes_primitives() || self.module.globals[piece.global].is_per_vertex
        };
        let (routed, copied): (Vec<_>, _) =
            std::mem::take(&mut self.interface.pieces).into_iter().partition(is_routed);
        self.interface.pieces = copied;
        tint_ir::vulkan::route_to_pieces(&mut self.module, &routed)
            .map_err(|refusal| self.report.add(refusal))
    }
}
