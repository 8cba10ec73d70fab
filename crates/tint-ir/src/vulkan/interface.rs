//! Inputs and outputs. The IR has one global for each builtin value or run of locations. A variable
//! of any other type is a private *stand-in*, whose pieces the entry point copies in or out.
//! Where that will not do, the stand-in's accesses are [sent to the pieces](route_to_pieces).

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;

use crate::{
    AddressSpace, ArraySize, Builder, BuiltinValue, GlobalId, Io, Member, Module, Op, Route,
    Routed, Scalar, Type, TypeFlags, TypeId, Types, Value, Values, reroute,
};

/// Far more locations than any GPU has.
pub const MAX_LOCATIONS: u32 = 1024;

/// How many locations `ty` takes. Counting stops at some number past [`MAX_LOCATIONS`].
pub fn location_count(types: &Types, ty: TypeId) -> u32 {
    match types.get(ty) {
        Type::Array { element, size: ArraySize::Fixed(count), .. } => {
            location_count(types, element).saturating_mul(count)
        }
        Type::Struct(id) => {
            let add = |sum: u32, member: &Member| match sum {
                0..=MAX_LOCATIONS => sum.saturating_add(location_count(types, member.ty)),
                _ => sum,
            };
            types[id].members.iter().fold(0, add)
        }
        // A location holds 16 bytes.
        _ => {
            let column = u32::from(ty.rows()) * ty.scalar().map_or(1, Scalar::size);
            u32::from(ty.columns()) * column.div_ceil(16)
        }
    }
}

/// Takes `ty` apart until each piece can stand at a location, and gives their types and indices.
pub fn location_pieces(module: &mut Module, ty: TypeId) -> SmallVec<[(TypeId, Values); 1]> {
    let mut pieces = SmallVec::new();
    let mut pending = SmallVec::from_buf([(ty, Values::new())]);
    while let Some((ty, path)) = pending.pop() {
        if !module.types.flags(ty).intersects(TypeFlags::STRUCT | TypeFlags::ARRAY_OF_ARRAYS) {
            pieces.push((ty, path));
            continue;
        }
        for index in (0..module.types.element_count(ty).unwrap_or(0)).rev() {
            let mut path = path.clone();
            path.push(module.constants.scalar(index).into());
            pending.extend(module.types.element(ty, index).map(|element| (element, path)));
        }
    }
    pieces
}

/// An input or output, and the part of a stand-in that holds its value.
#[derive(Clone, Debug)]
pub struct Piece {
    /// The input or output.
    pub global: GlobalId,
    /// The address of the stand-in.
    pub stand_in: Value,
    /// The indices of the part, whose integers may have the other sign. If the global has an
    /// element for each vertex, they follow the index of the vertex.
    pub path: Values,
}

impl Piece {
    /// Copies from an input to the stand-in, or from that to an output.
    pub fn copy(&self, b: &mut Builder<'_>) {
        let (global, part) = (self.global.into(), b.index(self.stand_in, &self.path));
        let is_input = b.module.globals[self.global].space == AddressSpace::Input;
        let (from, to) = if is_input { (global, part) } else { (part, global) };
        let value = b.load(from);
        let value = b.bitcast(value, b.type_of(to).pointee());
        b.store(to, value);
    }
}

/// Makes each access to a stand-in one to its `pieces`, which leaves the stand-in unused.
///
/// # Errors
/// If an input is stored to, and as for [`reroute`].
pub fn route_to_pieces(module: &mut Module, pieces: &[Piece]) -> Result<(), Diagnostic> {
    if pieces.is_empty() {
        return Ok(());
    }
    let places: FxHashMap<(Value, &[Value]), GlobalId> =
        pieces.iter().map(|it| ((it.stand_in, &it.path[..]), it.global)).collect();
    let vertex_indices: FxHashMap<Value, usize> = (pieces.iter())
        .map(|it| (it.stand_in, usize::from(module.globals[it.global].is_per_vertex)))
        .collect();
    let is_stand_in = |value| vertex_indices.contains_key(&value);
    let mut store_to_input = None;
    let route = |b: &mut Builder<'_>, Routed { global, path, is_store }: Routed<'_>| {
        let Some((vertex, path)) = path.split_at_checked(vertex_indices[&global.into()]) else {
            return Route::Elements;
        };
        let Some(&piece) = places.get(&(global.into(), path)) else { return Route::Parts };
        if is_store && b.module.globals[piece].space == AddressSpace::Input {
            store_to_input.get_or_insert(b.span);
        }
        Route::To(b.index(piece.into(), vertex))
    };
    reroute(module, |id| is_stand_in(id.into()), route)?;
    if let Some(span) = store_to_input {
        return Err(Diagnostic::error(span, "an input is read-only"));
    }
    for stand_in in vertex_indices.keys().filter_map(|it| it.as_global()) {
        module.globals[stand_in].initializer = None;
    }
    // The operands of what has been removed would still count as uses.
    let nothing = module.constants.scalar(0_u32).into();
    for function in module.functions.values_mut() {
        let stale = function.mentioned_mut().iter_mut().filter(|value| is_stand_in(**value));
        stale.for_each(|value| *value = nothing);
    }
    Ok(())
}

/// What to interpolate for the input at `pointer`, and the component to take of the result. GLSL ES
/// interpolates only whole vectors.
///
/// # Errors
///
/// With the reason, if the input is a position, which no vertex supplies.
pub fn interpolant(
    b: &mut Builder<'_>,
    pointer: Value,
) -> Result<(Value, Option<Value>), &'static str> {
    use BuiltinValue::{PointCoord, Position, SamplePosition};
    let io = b.function.root(pointer).as_global().and_then(|input| b.module.globals[input].io);
    if let Some(Io::Builtin { value: Position | PointCoord | SamplePosition, .. }) = io {
        return Err("the position of a fragment, point or sample cannot be interpolated");
    }
    if let Some((Op::Access, &[base, ref indices @ .., last])) = b.function.definition(pointer)
        && b.module
            .indexed_type(b.type_of(base), indices)
            .is_some_and(|ty| ty.pointee().is_vector())
    {
        let indices = Values::from_slice(indices);
        return Ok((b.index(base, &indices), Some(last)));
    }
    Ok((pointer, None))
}
