//! Buffers whose layout WGSL's types do not have.
//!
//! Such a buffer is declared as a twin of its type, which WGSL lays out with every byte in its place:
//!
//! | The source has | The twin has |
//! |---|---|
//! | Members out of order, or a gap at the start | Members in order, after one that pads |
//! | A wider array stride | Elements in a struct of that size |
//! | A row-major matrix | Its transpose |
//! | A block of one three-component vector | That vector, which is shorter |
//! | A wider matrix stride | An array of its vectors |
//! | An array among the immediates | A struct of its elements |
//!
//! Where no twin exists, since something is less aligned than WGSL wants, the buffer is an array of
//! words.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, ArraySize, Builder, Builtin, Contents, InstId, Layout, MatrixLayout, Member,
    Module, Op, Span, Struct, Type, TypeFlags, TypeId, Types, Value, Values,
};
use tint_passes::buffers::{IndexedWords, WordBuffers, is_in_buffer};
use tint_passes::{OldPlace, Rewrite, Safety, SafetyRules, by_cases, redeclare};

use crate::writer::{Context, lacks};

/// What arrays and structs are aligned to in a uniform buffer, without a language feature.
const UNIFORM_ALIGN: u32 = 16;
/// The longest array among the immediates: more than any device has room for.
const MAX_IMMEDIATE_ELEMENTS: u32 = 256;

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    if cx.is_portable() && module.contents().contains(Contents::BUFFER_VIEW) {
        // Once a view is words, nobody else knows where it ends.
        let mut safety = Safety::NONE;
        safety.buffer_bounds_checks = cx.settings.safety.buffer_bounds_checks;
        tint_passes::add_safety(module, safety, SafetyRules::CHECKED_IMAGES);
    }
    let mut twins = Twins::default();
    let (mut types, mut words) = (FxHashMap::default(), WordBuffers::default());
    let mut has_words = false;
    for id in module.globals.keys() {
        let global = module.globals[id];
        let is_viewed = module.types.flags(global.ty).contains(TypeFlags::BUFFER);
        let is_affected =
            if is_viewed { cx.is_portable() } else { is_in_buffer(global.pointer_type()) };
        if !is_affected || cx.declarations.omitted.contains(id) {
            continue;
        }
        // naga gives matrices of `f16` a stride that Vulkan's uniform buffers do not have.
        let may_be_misplaced = cx.is_portable()
            && global.space == AddressSpace::Uniform
            && module.types.flags(global.ty).contains(TypeFlags::F16 | TypeFlags::MATRIX);
        let block = global.buffer_type(&module.types);
        let shape = Shape { ty: block, matrix: None, space: global.space };
        let twin = twins.of(module, shape).filter(|_| !may_be_misplaced);
        match twin {
            _ if !global.is_buffer_array => {}
            Some(twin) if twin == block => continue,
            _ => {
                return Err(lacks(
                    global.span,
                    "`binding_array` of buffers with a layout like this",
                ));
            }
        }
        let twin =
            twin.map(|twin| if cx.is_foreign { unwrapped(&module.types, twin) } else { twin });
        if global.space == AddressSpace::Immediate && twin.is_none() {
            return Err(lacks(global.span, "immediates with a layout like this").with_note(
                "bind them as a uniform buffer, as with `--bind immediates=GROUP:BINDING`",
            ));
        }
        match twin {
            Some(twin) if twin == global.ty => {}
            Some(twin) => _ = types.insert(id, twin),
            None => {
                words.add(module, id);
                has_words = true;
            }
        }
    }
    redeclare(module, &types, |b, inst, place| twins.access(b, inst, place))?;
    cx.declarations.laid_out = twins.structs;
    if has_words {
        words.lower(module, &mut IndexedWords, cx.settings.safety)?;
        tint_passes::infer_atomics(module)?;
    }
    Ok(())
}

/// The only member of `block`, if the struct around that would make the buffer longer.
fn unwrapped(types: &Types, block: TypeId) -> TypeId {
    match types.as_struct(block).map(|definition| &definition.members[..]) {
        Some([only]) if only.ty.is_vector() && only.ty.rows() == 3 => only.ty,
        _ => block,
    }
}

/// A type as it lies in a buffer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    ty: TypeId,
    /// How the matrix lies that it is, or that its elements are.
    matrix: Option<MatrixLayout>,
    space: AddressSpace,
}

#[derive(Default)]
struct Twins {
    known: FxHashMap<Shape, Option<TypeId>>,
    /// The structs that only widen the stride of an array.
    wrappers: FxHashSet<TypeId>,
    /// Every struct that is a twin, of itself or of another.
    structs: FxHashSet<Struct>,
}

impl Twins {
    /// The type to declare, which is the source's own where that will do.
    fn of(&mut self, module: &mut Module, shape: Shape) -> Option<TypeId> {
        if let Some(&known) = self.known.get(&shape) {
            return known;
        }
        let twin = match module.types.get(shape.ty) {
            Type::Matrix { .. } => self.matrix(module, shape),
            Type::Array { element, size, stride } => self
                .of(module, Shape { ty: element, ..shape })
                .and_then(|element| self.array(module, element, size, stride, shape.space)),
            Type::Struct(id) => self.structure(module, module.types[id].clone(), shape.space),
            Type::Buffer(_) => None,
            _ => Some(shape.ty),
        };
        self.known.insert(shape, twin);
        twin
    }

    fn matrix(&mut self, module: &mut Module, shape: Shape) -> Option<TypeId> {
        let layout = module.types.matrix_layout(shape.ty, shape.matrix);
        let stored = if layout.row_major { transposed(shape.ty) } else { shape.ty };
        if layout.stride == module.types.layout(stored).align {
            return Some(stored);
        }
        let (vector, count) = (module.types.element(stored, 0)?, stored.columns().into());
        self.array(module, vector, ArraySize::Fixed(count), layout.stride, shape.space)
    }

    fn array(
        &mut self,
        module: &mut Module,
        mut element: TypeId,
        size: ArraySize,
        stride: u32,
        space: AddressSpace,
    ) -> Option<TypeId> {
        let is_uniform = space == AddressSpace::Uniform;
        let layout = module.types.layout(element);
        let align = if is_uniform { layout.align.max(UNIFORM_ALIGN) } else { layout.align };
        if stride < layout.size || !stride.is_multiple_of(align) {
            return None;
        }
        if space == AddressSpace::Immediate {
            return self.spelled_out(module, element, size, stride);
        }
        if stride != layout.stride() {
            let [name, member] = ["Strided", "value"].map(|name| module.symbols.intern(name));
            let members =
                Arc::from([Member { name: member, ty: element, offset: 0, matrix: None }]);
            let layout = Layout { size: stride, ..layout };
            element = self.declare(module, Struct { name, members, layout, span: Span::NONE });
            self.wrappers.insert(element);
        }
        Some(module.types.array(element, size))
    }

    /// A struct with a member for each element of an array.
    fn spelled_out(
        &mut self,
        module: &mut Module,
        element: TypeId,
        size: ArraySize,
        stride: u32,
    ) -> Option<TypeId> {
        let ArraySize::Fixed(count @ ..=MAX_IMMEDIATE_ELEMENTS) = size else { return None };
        let layout = Layout { size: stride.checked_mul(count)?, ..module.types.layout(element) };
        let members = (0..count).map(|index| {
            let name = module.symbols.intern(&format!("at{index}"));
            Member { name, ty: element, offset: index * stride, matrix: None }
        });
        let (members, name) = (members.collect(), module.symbols.intern("Elements"));
        Some(self.declare(module, Struct { name, members, layout, span: Span::NONE }))
    }

    fn structure(
        &mut self,
        module: &mut Module,
        old: Struct,
        space: AddressSpace,
    ) -> Option<TypeId> {
        let mut members = old.members.to_vec();
        members.sort_by_key(|member| member.offset);
        if members[0].offset > 0 {
            // No member of the source has this name, which the printer mends.
            let name = module.symbols.intern("padding@");
            members.insert(0, Member { name, ty: TypeId::U32, offset: 0, matrix: None });
        }
        // Where the members so far end, and where the next may start.
        let (mut whole, mut free) = (Layout { size: 0, align: 1 }, 0);
        for member in &mut members {
            let shape = Shape { ty: member.ty, matrix: member.matrix.take(), space };
            member.ty = self.of(module, shape)?;
            let Layout { size, align } = module.types.layout(member.ty);
            let is_rounded = space == AddressSpace::Uniform
                && module.types.flags(member.ty).intersects(TypeFlags::ARRAY | TypeFlags::STRUCT);
            let rounding = if is_rounded { UNIFORM_ALIGN } else { 1 };
            if member.offset < free || !member.offset.is_multiple_of(align.max(rounding)) {
                return None;
            }
            whole =
                Layout { size: member.offset.checked_add(size)?, align: whole.align.max(align) };
            free = Layout { align: rounding, ..whole }.stride();
        }
        if *members == *old.members {
            return Some(self.declare(module, old));
        }
        let layout = Layout { size: whole.stride(), ..whole };
        Some(self.declare(module, Struct { members: members.into(), layout, ..old }))
    }

    fn declare(&mut self, module: &mut Module, definition: Struct) -> TypeId {
        let ty = module.types.add_struct(&definition);
        self.structs.insert(definition);
        ty
    }

    /// Makes `inst` reach into the twin.
    fn access(&self, b: &mut Builder<'_>, inst: InstId, place: &OldPlace) -> Rewrite {
        if b.module.globals[place.global].space == AddressSpace::Immediate {
            return self.load_by_cases(b, place, &[]).into();
        }
        match self.find(b, place, &place.indices) {
            Found::Pointer(pointer) => {
                b.function.operands_mut(inst)[0] = pointer;
                Rewrite::Keep
            }
            Found::InMatrix(matrix, rest) if b.function.op(inst) == Op::Load => {
                matrix.load(b, rest).into()
            }
            Found::InMatrix(matrix, rest) => {
                matrix.store(b, rest, b.function.operands(inst)[1]);
                Rewrite::Remove
            }
        }
    }

    /// Loads from a twin that only constants can index. They are `known` for the first steps.
    fn load_by_cases(&self, b: &mut Builder<'_>, place: &OldPlace, known: &[Value]) -> Value {
        let Some(&index) = place.indices.get(known.len()) else {
            return match self.find(b, place, known) {
                Found::Pointer(pointer) => b.load(pointer),
                Found::InMatrix(matrix, rest) => matrix.load(b, rest),
            };
        };
        let whole = b.module.indexed_type(place.root, known);
        let count = whole.and_then(|ty| b.module.types.element_count(ty));
        let loaded = by_cases(b, index, count.expect("immediates have a size"), |b, index| {
            let index = b.constant(index);
            Some(self.load_by_cases(b, place, &[known, &[index]].concat()))
        });
        loaded.expect("each case has a value")
    }

    /// Where `indices` into the old type of the variable of `place` lead in its twin.
    fn find<'a>(
        &'a self,
        b: &mut Builder<'_>,
        place: &OldPlace,
        mut indices: &'a [Value],
    ) -> Found<'a> {
        let (mut ty, mut pointer, mut is_row_major) = (place.root, place.global.into(), false);
        while let [index, rest @ ..] = indices
            && !ty.is_matrix()
        {
            if let Some(definition) = b.module.types.as_struct(ty) {
                let old =
                    definition.members[b.module.integer(*index).expect("it is fixed") as usize];
                if let Some(twin) = b.module.types.as_struct(b.type_of(pointer).pointee()) {
                    let index = twin.members.partition_point(|member| member.offset < old.offset);
                    pointer = b.element(pointer, index as u32);
                }
                (ty, is_row_major) = (old.ty, old.matrix.is_some_and(|it| it.row_major));
            } else {
                pointer = self.element(b, pointer, *index);
                ty = b.module.types.element(ty, 0).expect("the index fits the type");
            }
            indices = rest;
        }
        if ty.is_matrix() && (is_row_major || b.type_of(pointer).pointee() != ty) {
            return Found::InMatrix(Matrix { twins: self, pointer, ty, is_row_major }, indices);
        }
        Found::Pointer(b.index(pointer, indices))
    }

    /// A pointer to an element, past any struct that only widens its stride.
    fn element(&self, b: &mut Builder<'_>, array: Value, index: Value) -> Value {
        let element = b.index(array, &[index]);
        match self.wrappers.contains(&b.type_of(element).pointee()) {
            true => b.element(element, 0),
            false => element,
        }
    }
}

/// A place in a twin.
enum Found<'a> {
    Pointer(Value),
    /// With the indices that lead on from the matrix.
    InMatrix(Matrix<'a>, &'a [Value]),
}

/// A matrix whose twin is its transpose, or an array of its columns or rows.
struct Matrix<'a> {
    twins: &'a Twins,
    /// To the twin.
    pointer: Value,
    ty: TypeId,
    is_row_major: bool,
}

impl Matrix<'_> {
    /// A pointer to the column or component that `indices` select, if its bytes are adjacent.
    fn place(&self, b: &mut Builder<'_>, indices: &[Value]) -> Option<Value> {
        let (vector, component) = match (indices, self.is_row_major) {
            (&[column, ref row @ ..], false) => (column, row.first().copied()),
            (&[column, row], true) => (row, Some(column)),
            _ => return None,
        };
        let vector = self.twins.element(b, self.pointer, vector);
        Some(b.index(vector, component.as_slice()))
    }

    fn load(&self, b: &mut Builder<'_>, indices: &[Value]) -> Value {
        if let Some(place) = self.place(b, indices) {
            return b.load(place);
        }
        let stored = if self.is_row_major { transposed(self.ty) } else { self.ty };
        let mut whole = if b.type_of(self.pointer).pointee() == stored {
            b.load(self.pointer)
        } else {
            let vectors = (0..u32::from(stored.columns())).map(|index| {
                let index = b.constant(index);
                let vector = self.twins.element(b, self.pointer, index);
                b.load(vector)
            });
            let vectors: Values = vectors.collect();
            b.construct(stored, &vectors)
        };
        if self.is_row_major {
            whole = b.value(Op::Builtin(Builtin::Transpose), self.ty, &[whole]);
        }
        b.index(whole, indices)
    }

    fn store(&self, b: &mut Builder<'_>, indices: &[Value], value: Value) {
        if let Some(place) = self.place(b, indices) {
            return b.store(place, value);
        }
        let count = if indices.is_empty() { self.ty.columns() } else { self.ty.rows() };
        for index in 0..u32::from(count) {
            let index = b.constant(index);
            let part = b.index(value, &[index]);
            self.store(b, &[indices, &[index]].concat(), part);
        }
    }
}

fn transposed(matrix: TypeId) -> TypeId {
    TypeId::matrix(matrix.scalar().expect("it is a matrix"), matrix.rows(), matrix.columns())
}
