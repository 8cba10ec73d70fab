//! Attributes, varyings and colours that a target cannot declare as the source does.
//!
//! Each is split into *pieces*: scalars and vectors with one location each. Every load of an input
//! puts it together again, and an output becomes a private variable that is copied out as it
//! leaves. What a primitive's vertices or a patch's invocations share is accessed piece by piece.

use std::convert::Infallible;
use std::ops::Range;
use std::slice::Iter;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::vulkan::location_count;
use tint_ir::{
    AddressSpace, ArraySize, Builder, Function, Global, GlobalId, IdSet, InstId, Io, Location,
    Module, Route, Routed, Scalar, Stage, TypeFlags, TypeId, Types, Value, Values, reroute,
};

use super::{before_outputs_leave, reads_input};
use crate::formula::compute;
use crate::{Rewrite, pointer_path, sweep};

/// Far more locations than any device has.
const MAX_PIECES: usize = 256;

/// What a target can declare at a location.
#[derive(Clone, Copy, Debug)]
pub struct VaryingRules<'a> {
    /// Whether it can declare a variable of a stage whole. By default a scalar or vector.
    pub is_whole: fn(&Module, Stage, GlobalId) -> bool,
    /// Variables to split even so.
    pub copied: &'a [GlobalId],
    /// Whether a piece may be `f16`. If not, it is `f32`.
    pub has_f16: bool,
    /// Whether a piece may have 64-bit numbers. Three or four of those take two locations.
    pub has_64_bits: bool,
    /// Whether variables may share a location. If not, they become parts of one vector.
    pub has_components: bool,
    /// The locations of the vertex inputs whose red and blue are to be swapped.
    pub bgra_inputs: &'a [u32],
}

impl Default for VaryingRules<'_> {
    fn default() -> Self {
        VaryingRules {
            is_whole: |module, _, id| parts(&module.types, module.globals[id].ty).is_none(),
            copied: &[],
            has_f16: false,
            has_64_bits: false,
            has_components: false,
            bgra_inputs: &[],
        }
    }
}

/// Where a scalar or vector of the source lies.
#[derive(Clone, Copy)]
struct Piece {
    global: GlobalId,
    first_component: u8,
    is_bgra: bool,
}

type Pieces = SmallVec<[Piece; 2]>;

/// What tells one location of an entry point from the others.
#[derive(PartialEq, Eq, Hash)]
struct Place {
    space: AddressSpace,
    location: u32,
    is_second_source: bool,
}

/// Leaves only such user-defined inputs and outputs as `rules` allow. The pieces take the place of
/// their variable in the interface. No pointer to an input or output may be passed to a function.
///
/// # Errors
/// If a variable has no such pieces.
pub fn split_varyings(module: &mut Module, rules: &VaryingRules<'_>) -> Result<(), Diagnostic> {
    let mut split: FxHashMap<GlobalId, Pieces> = FxHashMap::default();
    let (mut outputs, mut routed) = (Vec::new(), IdSet::new());
    for entry in 0..module.entry_points.len() {
        let stage = module.entry_points[entry].stage;
        let interface = &module.entry_points[entry].interface;
        let has_component =
            |&id: &GlobalId| location(module, id).is_some_and(|at| at.component > 0);
        let packs = !rules.has_components && interface.iter().any(has_component);
        let mut splitter = Splitter { rules, stage, vectors: packs.then(FxHashMap::default) };
        if !interface.iter().any(|&id| splitter.must_split(module, id)) {
            continue;
        }
        let (mut interface, mut listed) = (Vec::new(), IdSet::new());
        for id in std::mem::take(&mut module.entry_points[entry].interface) {
            if !split.contains_key(&id) && splitter.must_split(module, id) {
                split.insert(id, splitter.split(module, id)?);
            }
            let Some(pieces) = split.get(&id) else {
                interface.push(id);
                continue;
            };
            interface.extend(pieces.iter().map(|it| it.global).filter(|&it| listed.insert(it)));
            let global = &module.globals[id];
            if global.is_per_vertex || stage == Stage::TessControl {
                routed.insert(id);
            } else if global.space == AddressSpace::Output {
                outputs.push((entry, id));
            }
        }
        module.entry_points[entry].interface = interface;
    }
    if split.is_empty() {
        return Ok(());
    }

    if split.keys().any(|&id| routed.contains(id)) {
        reroute(module, |id| routed.contains(id), |b, part| route(b, part, &split[&part.global]))?;
    }
    let Ok(()) = sweep::<Infallible>(module, reads_input, |b, inst| Ok(read(b, inst, &split)));
    split.keys().for_each(|&id| module.globals[id].io = None);
    make_private(module, outputs.iter().map(|&(_, id)| id));
    for of_entry in outputs.chunk_by(|left, right| left.0 == right.0) {
        before_outputs_leave(module, of_entry[0].0, |b| {
            of_entry.iter().for_each(|&(_, id)| scatter(b, id.into(), &mut split[&id].iter()));
        });
    }
    Ok(())
}

/// For a target on which dual-source blending leaves room for no colour but that at location 0.
///
/// # Errors
/// If the entry point has a second source and another colour. Its outputs must have been split.
pub fn require_one_blended_target(module: &Module) -> Result<(), Diagnostic> {
    let interface = module.entry_points[0].interface.iter().copied();
    let outputs = interface.filter(|&id| module.globals[id].space == AddressSpace::Output);
    let mut colors = outputs.filter_map(|id| Some((id, location(module, id)?)));
    if colors.clone().any(|(_, at)| at.is_second_source())
        && let Some((id, _)) = colors.find(|(_, at)| at.location != 0)
    {
        let message = "with a second source for blending, this target has only location 0";
        return Err(Diagnostic::error(module.globals[id].span, message));
    }
    Ok(())
}

/// Makes `outputs` private variables with no initial value. It is for the caller to take them out
/// of the interface.
pub fn make_private(module: &mut Module, outputs: impl IntoIterator<Item = GlobalId>) {
    for id in outputs {
        let global = &mut module.globals[id];
        (global.space, global.io) = (AddressSpace::Private, None);
    }
    let is_stale = |module: &Module, function: &Function, inst: InstId| {
        let root = || function.root(inst.into()).as_global().map(|id| module.globals[id].space);
        function.ty(inst).space() == Some(AddressSpace::Output)
            && root() == Some(AddressSpace::Private)
    };
    let Ok(()) = sweep(module, is_stale, |b, inst| {
        let old = b.function.ty(inst);
        b.function
            .set_ty(inst, TypeId::pointer(AddressSpace::Private, old.pointee(), old.access()));
        Ok::<_, Infallible>(Rewrite::Keep)
    });
}

/// Declares the pieces of one entry point.
struct Splitter<'a> {
    rules: &'a VaryingRules<'a>,
    stage: Stage,
    /// The vector at each location, if variables that share one are packed.
    vectors: Option<FxHashMap<Place, GlobalId>>,
}

impl Splitter<'_> {
    fn must_split(&self, module: &Module, id: GlobalId) -> bool {
        let Some(at) = location(module, id) else { return false };
        let global = &module.globals[id];
        let flags = module.types.flags(global.ty);
        self.vectors.is_some()
            || self.is_bgra(global, at)
            || (flags.contains(TypeFlags::F16) && !self.rules.has_f16)
            || (flags.intersects(TypeFlags::WIDE) && !self.rules.has_64_bits)
            || self.rules.copied.contains(&id)
            || !(self.rules.is_whole)(module, self.stage, id)
    }

    fn is_bgra(&self, global: &Global, at: Location) -> bool {
        (self.stage, global.space) == (Stage::Vertex, AddressSpace::Input)
            && self.rules.bgra_inputs.contains(&at.location)
    }

    fn split(&mut self, module: &mut Module, id: GlobalId) -> Result<Pieces, Diagnostic> {
        let mut pieces = Pieces::new();
        let mut next = location(module, id).expect("only what has a location is split");
        let global = module.globals[id];
        let vertices = match self.stage {
            _ if !global.is_per_vertex => None,
            // Vulkan lets a fragment shader declare fewer than its triangle has, and WGSL does not.
            Stage::Fragment => Some(3),
            _ => module.types.element_count(global.ty),
        };
        let one = Global { ty: global.vertex_type(&module.types), ..global };
        self.add_pieces(module, (one, vertices), &mut next, &mut pieces).map(|()| pieces)
    }

    /// Declares the pieces of `global`, from the `next` location on. Each is an array if there are
    /// several `vertices`.
    fn add_pieces(
        &mut self,
        module: &mut Module,
        (global, vertices): (Global, Option<u32>),
        next: &mut Location,
        pieces: &mut Pieces,
    ) -> Result<(), Diagnostic> {
        if let Some(mut parts) = parts(&module.types, global.ty) {
            return parts.try_for_each(|index| {
                let ty = module.types.element(global.ty, index).expect("the index is in range");
                self.add_pieces(module, (Global { ty, ..global }, vertices), next, pieces)
            });
        }
        let scalar = match global.ty.scalar().filter(|_| pieces.len() < MAX_PIECES) {
            Some(Scalar::F16) if !self.rules.has_f16 => Scalar::F32,
            Some(scalar @ (Scalar::F16 | Scalar::F32 | Scalar::I32 | Scalar::U32)) => scalar,
            Some(scalar) if scalar.bits() > u32::BITS && self.rules.has_64_bits => scalar,
            _ => {
                return Err(Diagnostic::error(
                    global.span,
                    "this target has no inputs or outputs of this type",
                ));
            }
        };
        let mut at = *next;
        next.location = at.location.saturating_add(location_count(&module.types, global.ty));
        let is_bgra = self.is_bgra(&global, at);
        let first_component =
            if self.vectors.is_some() { std::mem::take(&mut at.component) } else { 0 };
        let rows = if is_bgra { 4 } else { first_component + global.ty.rows() };
        if rows > 4 {
            return Err(Diagnostic::error(global.span, "this runs past the end of its location"));
        }

        let of_rows = |types: &mut Types, rows| {
            let vector = TypeId::vector(scalar, rows);
            vertices.map_or(vector, |count| types.array(vector, ArraySize::Fixed(count)))
        };
        let (ty, io) = (of_rows(&mut module.types, rows), Some(Io::Location(at)));
        let mut declare = || module.globals.push(Global { ty, io, ..global });
        let piece = match &mut self.vectors {
            Some(all) => {
                let (location, is_second_source) = (at.location, at.is_second_source());
                let place = Place { space: global.space, location, is_second_source };
                *all.entry(place).or_insert_with(declare)
            }
            None => declare(),
        };
        let vector = module.globals[piece].vertex_type(&module.types);
        if vector.scalar() != Some(scalar)
            || module.globals[piece].is_per_vertex != global.is_per_vertex
        {
            let message = "this shares its location with a variable of another type";
            return Err(Diagnostic::error(global.span, message));
        }
        module.globals[piece].ty = of_rows(&mut module.types, rows.max(vector.rows()));
        pieces.push(Piece { global: piece, first_component, is_bgra });
        Ok(())
    }
}

fn location(module: &Module, id: GlobalId) -> Option<Location> {
    match module.globals[id].io? {
        Io::Location(at) => Some(at),
        Io::Builtin { .. } => None,
    }
}

/// The indices of the parts of `ty`, unless it fits in one location.
fn parts(types: &Types, ty: TypeId) -> Option<Range<u32>> {
    types.element_count(ty).filter(|_| !ty.is_vector()).map(|count| 0..count)
}

/// How many pieces a `ty` has.
fn piece_count(types: &Types, ty: TypeId) -> usize {
    let part = |index| types.element(ty, index).expect("the index is in range");
    parts(types, ty).map_or(1, |all| all.map(|index| piece_count(types, part(index))).sum())
}

/// Where `part` of a variable lies among its `pieces`.
fn route(b: &mut Builder<'_>, part: Routed<'_>, pieces: &[Piece]) -> Route {
    let (global, types) = (&b.module.globals[part.global], &b.module.types);
    let Some((vertex, path)) = part.path.split_at_checked(global.is_per_vertex.into()) else {
        return Route::Elements;
    };
    let mut indices = path.iter().filter_map(|&index| b.module.integer(index)).map(|it| it as u32);
    let (mut ty, mut first) = (global.vertex_type(types), 0);
    while parts(types, ty).is_some() {
        let Some(index) = indices.next() else { return Route::Parts };
        // No input or output is a struct, so all parts are alike.
        ty = types.element(ty, index).expect("the index is in range");
        first += index as usize * piece_count(types, ty);
    }
    let piece = pieces[first];
    let rows = b.module.globals[piece.global].vertex_type(types).rows();
    let component = match indices.next() {
        None if rows == ty.rows() => None,
        None if ty.is_vector() => return Route::Parts,
        component => Some(u32::from(piece.first_component) + component.unwrap_or(0)),
    };
    let vector = b.index(piece.global.into(), vertex);
    Route::To(component.map_or(vector, |component| b.element(vector, component)))
}

/// Has `inst`, a load or an interpolation, read each piece of its input.
fn read(b: &mut Builder<'_>, inst: InstId, split: &FxHashMap<GlobalId, Pieces>) -> Rewrite {
    let pointer = b.function.operands(inst)[0];
    let path = pointer_path(b.function, pointer).filter(|(input, _)| split.contains_key(input));
    let Some((input, indices)) = path else { return Rewrite::Keep };
    let whole = assemble(b, inst, b.module.globals[input].ty, &mut split[&input].iter());
    b.index(whole, &indices).into()
}

/// The `ty` that the next `pieces` make up, each read in the way of `reading`.
fn assemble(
    b: &mut Builder<'_>,
    reading: InstId,
    ty: TypeId,
    pieces: &mut Iter<'_, Piece>,
) -> Value {
    if let Some(parts) = parts(&b.module.types, ty) {
        let parts = parts.map(|index| {
            let part = b.module.types.element(ty, index).expect("the index is in range");
            assemble(b, reading, part, pieces)
        });
        let parts: Values = parts.collect();
        return b.construct(ty, &parts);
    }
    let piece = pieces.next().expect("each location has a piece");
    let order = if piece.is_bgra { [2, 1, 0, 3] } else { [0, 1, 2, 3] };
    let components = &order[piece.first_component.into()..][..ty.rows().into()];
    let scalar = ty.scalar().expect("a piece is numeric");
    let mut operands = Values::from_slice(b.function.operands(reading));
    operands[0] = piece.global.into();
    let vector = b.value(b.function.op(reading), b.module.globals[piece.global].ty, &operands);
    compute(b, [vector], |[vector]| vector.swizzle(components).to(scalar))
}

/// Sets the next `pieces` to the contents of `pointer`.
fn scatter(b: &mut Builder<'_>, pointer: Value, pieces: &mut Iter<'_, Piece>) {
    if let Some(parts) = parts(&b.module.types, b.type_of(pointer).pointee()) {
        return parts.for_each(|index| {
            let part = b.element(pointer, index);
            scatter(b, part, pieces);
        });
    }
    let piece = pieces.next().expect("each location has a piece");
    let vector = b.module.globals[piece.global].ty;
    let value = b.load(pointer);
    let value = b.convert(value, vector.scalar().expect("a piece is numeric"));
    if b.type_of(value) == vector {
        return b.store(piece.global.into(), value);
    }
    for row in 0..b.type_of(value).rows() {
        let component = compute(b, [value], |[value]| value.at(row));
        let target = b.element(piece.global.into(), (piece.first_component + row).into());
        b.store(target, component);
    }
}
