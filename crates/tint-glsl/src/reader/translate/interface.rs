//! Inputs and outputs, and their locations.

use rustc_hash::FxHashMap;
use tint_ir::vulkan::{self, Piece};
use tint_ir::{
    AddressSpace, Global, GlobalId, Interpolation, Io, Location, Sampling, Scalar, Stage,
    TypeFlags, TypeId, Value,
};

use super::cursor::Name;
use super::layout::Ids;
use super::operand::{Form, Operand};
use super::qualifiers::{Qualifiers, Storage};
use super::{At, Translator};
use crate::reader::dialect::Gate;
use crate::reader::limits::MAX_LOCATIONS;
use crate::reader::report::{Result, bail};

#[derive(Default)]
pub struct Interface {
    /// The shader's own inputs and outputs, in order.
    located: Vec<Located>,
    /// The builtin ones that it names, each with the variable that its code uses.
    pub builtins: Vec<(GlobalId, Value)>,
    /// The parts of stand-ins, which the entry point copies.
    pub pieces: Vec<Piece>,
    /// The members that `gl_PerVertex` has been redeclared with.
    pub per_vertex: Option<Vec<tint_ir::Symbol>>,
    /// The variable that says whether the invocation has been demoted.
    pub is_demoted: Option<Value>,
    /// Where `gl_FragColor` or `gl_FragData` is first used.
    pub legacy_output: Option<At>,
    pub vertices: super::vertices::Vertices,
    pub constant_ids: FxHashMap<u32, At>,
}

struct Located {
    /// The input or output, or its stand-in.
    global: GlobalId,
    qualifiers: Qualifiers,
    at: At,
}

/// The components of each location that are taken, for inputs or for outputs.
#[derive(Default)]
struct Occupancy {
    /// Four bits for each input of dual-source blending.
    taken: Vec<u8>,
    /// Where the search for a free location starts.
    next: u32,
}

impl Translator<'_> {
    pub(super) fn check_invariant(&mut self, storage: Storage, at: At) -> Result<()> {
        let dialect = &self.dialect;
        let takes_inputs =
            !dialect.is_es && dialect.version < 420 && dialect.stage != Stage::Vertex;
        if storage != Storage::Out && !(storage == Storage::In && takes_inputs) {
            bail!(self, at, "only an output can be invariant");
        }
        Ok(())
    }

    pub(super) fn make_invariant(&mut self, operand: &Operand) -> Result<()> {
        let Form::Place(place) = operand.form else {
            return self.check_invariant(Storage::None, operand.at);
        };
        self.check_invariant(self.variables[place.variable].storage, operand.at)?;
        let Some(global) = place.root.as_global() else { return Ok(()) };
        if let Some(Io::Builtin { invariant, .. }) = &mut self.module.globals[global].io {
            *invariant = true;
        } else if let Ok(index) =
            self.interface.located.binary_search_by_key(&global, |it| it.global)
        {
            self.interface.located[index].qualifiers.is_invariant = true;
        }
        Ok(())
    }

    /// An input or output that is in no block.
    pub(super) fn stage_variable(
        &mut self,
        qualifiers: &Qualifiers,
        ty: TypeId,
        name: Name,
    ) -> Result<Value> {
        let (storage, stage) = (qualifiers.storage, self.dialect.stage);
        let (whole, ty) = (ty, self.vertex_type(qualifiers, ty, name.at)?);
        let (element, flags) = (self.innermost(ty), self.module.types.flags(ty));
        let is_struct =
            self.fields_of(element).is_some_and(|it| it[0].qualifiers.storage == Storage::None);
        let is_block = self.is_block(element);
        let is_unfit = match (stage, storage) {
            (Stage::Compute, _) => {
                bail!(self, qualifiers.at, "a compute shader has no inputs or outputs of its own")
            }
            (Stage::Vertex, Storage::In) => is_struct || (self.dialect.is_es && element != ty),
            (Stage::Fragment, Storage::Out) => {
                is_struct
                    || element.is_matrix()
                    || (self.dialect.is_es && flags.contains(TypeFlags::ARRAY_OF_ARRAYS))
            }
            _ if !self.dialect.is_es || (is_block && stage.takes_primitives()) => false,
            _ if is_struct => flags.contains(TypeFlags::ARRAY) || self.has_struct_member(element),
            _ => flags.contains(TypeFlags::ARRAY_OF_ARRAYS),
        };
        if is_unfit {
            bail!(
                self,
                name.at,
                "a {stage} shader's `{storage}` variable cannot be {}",
                self.show(ty)
            );
        }
        let is_varying = !matches!(
            (stage, storage),
            (Stage::Vertex, Storage::In) | (Stage::Fragment, Storage::Out)
        );
        if !is_varying && qualifiers.is_interpolated() {
            bail!(
                self,
                qualifiers.at,
                "a {stage} shader's `{storage}` variable is not interpolated"
            );
        }
        if is_varying && qualifiers.layout.given.contains(Ids::LOCATION) {
            let gate = Gate::since(410, 310)
                .or(&[crate::reader::dialect::Extension::ArbSeparateShaderObjects]);
            self.require(gate, qualifiers.at, "a location between two stages")?;
        }
        let pointer = self.stage_member(qualifiers, whole, name)?;
        if self.lacks_flat_input(ty, qualifiers) {
            bail!(self, name.at, "an input that holds integers or doubles must be `flat`");
        }
        Ok(pointer)
    }

    fn has_struct_member(&self, ty: TypeId) -> bool {
        self.fields[&ty].iter().any(|field| self.holds(field.ty, TypeFlags::STRUCT))
    }

    /// An input or output, in a block or not.
    pub(super) fn stage_member(
        &mut self,
        qualifiers: &Qualifiers,
        ty: TypeId,
        name: Name,
    ) -> Result<Value> {
        let Qualifiers { storage, layout, at, .. } = *qualifiers;
        let (whole, ty) = (ty, self.vertex_type(qualifiers, ty, name.at)?);
        self.check_stage_size(ty, name.at)?;
        let is_color = self.dialect.stage == Stage::Fragment && storage == Storage::Out;
        if self.holds(ty, TypeFlags::BOOL | TypeFlags::OVERRIDE_SIZED)
            || (is_color && self.holds(ty, TypeFlags::WIDE))
        {
            bail!(self, name.at, "an input or output cannot be {}", self.show(ty));
        }
        if !is_color {
            self.allow_layout(qualifiers, !Ids::INDEX, "what is no output of a fragment shader")?;
        }
        if layout.given.intersects(Ids::COMPONENT | Ids::INDEX)
            && !layout.given.contains(Ids::LOCATION)
        {
            bail!(self, at, "`component` and `index` need a `location`");
        }
        let element = self.innermost(ty);
        let is_simple = element.is_numeric() && !element.is_matrix();
        let fits_at = |first: u32| {
            let is_aligned = first.is_multiple_of(2) || components(element) == element.rows();
            is_simple && is_aligned && first + u32::from(components(element)) <= 4
        };
        if !layout.get(Ids::COMPONENT).is_none_or(fits_at) {
            bail!(self, at, "{} does not fit at this component", self.show(ty));
        }
        let space = match storage {
            _ if self.holds(ty, TypeFlags::STRUCT | TypeFlags::ARRAY_OF_ARRAYS) => {
                AddressSpace::Private
            }
            Storage::In => AddressSpace::Input,
            _ => AddressSpace::Output,
        };
        let mut global = self.new_global(name, space, whole, qualifiers);
        global.is_per_vertex = whole != ty && space != AddressSpace::Private;
        global.qualifiers &= tint_ir::Qualifiers::RELAXED_PRECISION;
        global.initializer =
            (space == AddressSpace::Private).then(|| self.builder().zero(global.ty));
        let global = self.module.globals.push(global);
        self.interface.located.push(Located { global, qualifiers: *qualifiers, at: name.at });
        Ok(global.into())
    }

    /// Keeps the walks over the type of an input or output short.
    pub(super) fn check_stage_size(&mut self, ty: TypeId, at: At) -> Result<()> {
        if self.module.types.layout(ty).size > 16 * MAX_LOCATIONS {
            return Err(self.past_limit(at, "this takes too many locations", MAX_LOCATIONS));
        }
        self.spend(self.module.types.layout(ty).size as usize / 4, at)
    }

    /// Whether this is an input that would be interpolated, and cannot be.
    pub(super) fn lacks_flat_input(&self, ty: TypeId, qualifiers: &Qualifiers) -> bool {
        (self.dialect.stage, qualifiers.storage, qualifiers.rate)
            == (Stage::Fragment, Storage::In, None)
            && self.lacks_flat(ty, qualifiers)
    }

    fn lacks_flat(&self, ty: TypeId, qualifiers: &Qualifiers) -> bool {
        let ty = self.innermost(ty);
        let fields = self.fields.get(&ty).into_iter().flat_map(|fields| fields.iter());
        qualifiers.interpolation != Some(Interpolation::Flat)
            && (is_discrete(ty)
                || fields.into_iter().any(|field| self.lacks_flat(field.ty, &field.qualifiers)))
    }

    /// Gives every input and output its place, and lists them. Those that name no location get
    /// the free ones, in order.
    pub(super) fn assign_locations(&mut self) -> Result<Vec<GlobalId>> {
        let all = std::mem::take(&mut self.interface.located);
        let outputs = all.iter().filter(|it| it.qualifiers.storage == Storage::Out).count();
        if let Some(at) = self.interface.legacy_output.filter(|_| outputs > 1) {
            bail!(self, at, "`{}` must be the shader's only output", self.spelling(at));
        }
        let mut occupancies = [Occupancy::default(), Occupancy::default()];
        let mut globals = Vec::with_capacity(all.len() + self.interface.builtins.len());
        for is_given in [true, false] {
            for located in all
                .iter()
                .filter(|it| it.qualifiers.layout.given.contains(Ids::LOCATION) == is_given)
            {
                let occupancy =
                    &mut occupancies[usize::from(located.qualifiers.storage == Storage::Out)];
                self.place(located, occupancy, &mut globals)?;
            }
        }
        globals.sort_unstable();
        Ok(globals)
    }

    fn place(
        &mut self,
        located: &Located,
        occupancy: &mut Occupancy,
        globals: &mut Vec<GlobalId>,
    ) -> Result<()> {
        let Located { global: id, ref qualifiers, at } = *located;
        let whole = self.module.globals[id];
        let one = self.vertex_type(qualifiers, whole.ty, at)?;
        let vertices = self.as_array(whole.ty).filter(|_| one != whole.ty).map(|it| it.1);
        self.check_stage_size(one, at)?;
        let count = vulkan::location_count(&self.module.types, one);
        let mut next =
            qualifiers.layout.get(Ids::LOCATION).unwrap_or_else(|| occupancy.find(count));
        if next.saturating_add(count) > MAX_LOCATIONS {
            return Err(self.past_limit(at, "this lies past the last location", MAX_LOCATIONS));
        }
        let mut member = None;
        for (ty, path) in vulkan::location_pieces(&mut self.module, one) {
            let own = self.qualifiers_of_piece(one, &path).unwrap_or(*qualifiers);
            // Each vertex has the same locations, so there a member can name its own.
            if vertices.is_some() && std::mem::replace(&mut member, path.first().copied()) != member
            {
                next = own.layout.get(Ids::LOCATION).filter(|_| self.is_block(one)).unwrap_or(next);
            }
            let location = self.location(next, ty, &own);
            let count = vulkan::location_count(&self.module.types, ty);
            if !occupancy.take(&location, count, components(self.innermost(ty)).min(4)) {
                bail!(
                    self,
                    at,
                    "this overlaps another `{}` variable at location {next}",
                    qualifiers.storage
                );
            }
            next += count;
            let io = Some(Io::Location(location));
            if path.is_empty() {
                self.module.globals[id].io = io;
                globals.push(id);
                continue;
            }
            let space = if qualifiers.storage == Storage::In {
                AddressSpace::Input
            } else {
                AddressSpace::Output
            };
            let ty = vertices.map_or(ty, |count| self.module.types.array(ty, count));
            let global = Global::new(whole.name, space, ty, whole.span);
            let global = self.module.globals.push(Global {
                io,
                is_per_vertex: vertices.is_some(),
                ..global
            });
            self.interface.pieces.push(Piece { global, stand_in: id.into(), path });
            globals.push(global);
        }
        Ok(())
    }

    fn is_block(&self, ty: TypeId) -> bool {
        self.fields.get(&ty).is_some_and(|fields| fields[0].qualifiers.storage != Storage::None)
    }

    /// In a block or an array of them, each member says how it is interpolated.
    fn qualifiers_of_piece(&self, ty: TypeId, path: &[Value]) -> Option<Qualifiers> {
        let (block, path) =
            self.as_array(ty).map_or((ty, path), |it| (it.0, path.get(1..).unwrap_or_default()));
        let member = self.module.integer(*path.first().filter(|_| self.is_block(block))?)?;
        Some(self.fields[&block][member as usize].qualifiers)
    }

    fn location(&self, location: u32, ty: TypeId, qualifiers: &Qualifiers) -> Location {
        let interpolation = if is_discrete(self.innermost(ty)) {
            Interpolation::Flat
        } else {
            qualifiers.interpolation.unwrap_or_default()
        };
        let is_output = qualifiers.storage == Storage::Out;
        Location {
            location,
            component: qualifiers.layout.get(Ids::COMPONENT).unwrap_or(0) as u8,
            blend_src: qualifiers.layout.get(Ids::INDEX).map(|index| index as u8),
            interpolation,
            sampling: qualifiers
                .sampling
                .filter(|_| interpolation != Interpolation::Flat)
                .unwrap_or(Sampling::Center),
            invariant: is_output && (qualifiers.is_invariant || self.dialect.is_all_invariant),
        }
    }
}

/// Whether numbers of this type cannot be interpolated.
fn is_discrete(ty: TypeId) -> bool {
    ty.is_integer() || ty.is_made_of(Scalar::F64)
}

/// How many components of a location a scalar, vector or column takes.
fn components(ty: TypeId) -> u8 {
    ty.rows() * ty.scalar().map_or(1, |scalar| scalar.bits().div_ceil(u32::BITS) as u8)
}

impl Occupancy {
    /// The next of `count` locations in a row that are free.
    fn find(&mut self, count: u32) -> u32 {
        let is_taken =
            |location: &u32| self.taken.get(*location as usize).is_some_and(|&bits| bits != 0);
        while let Some(taken) = (self.next..self.next + count).rfind(is_taken) {
            self.next = taken + 1;
        }
        self.next
    }

    /// Takes `components` in each of `count` locations, and says whether they were free.
    fn take(&mut self, first: &Location, count: u32, components: u8) -> bool {
        let bits = ((1 << components) - 1) << (first.component + 4 * first.blend_src.unwrap_or(0));
        let range = first.location as usize..(first.location + count) as usize;
        self.taken.resize(self.taken.len().max(range.end), 0);
        self.taken[range]
            .iter_mut()
            .all(|taken| std::mem::replace(taken, *taken | bits) & bits == 0)
    }
}
