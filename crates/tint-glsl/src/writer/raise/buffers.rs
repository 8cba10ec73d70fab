//! Declares uniform, storage and immediate variables as blocks, whatever their layout.
//!
//! A buffer whose layout `std140` or `std430` can reproduce keeps its types. Any other, and any
//! that is seen through buffer views, is an array of words.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Builtin, Function, Global, GlobalId, Module, Op, Qualifiers, Type,
    TypeFlags, TypeId, Value,
};
use tint_passes::buffers::{
    Block, Bytes, Layouts, Packing, Splits, TypedCopies, WordAccess, WordBuffers, is_in_buffer,
    length_from_size,
};
use tint_passes::{Rewrite, sweep};

use super::deep_structs::Shapes;
use super::host_values::host_value;
use crate::writer::Context;
use crate::writer::declaration::Declaration;
use crate::writer::host::{Handle, HostValue, Resource};
use crate::writer::native::Glsl;
use crate::writer::version::Feature;

/// Far more slots than any driver has.
const MAX_BUFFERS: u32 = 1024;

/// The workgroup memory that every driver has.
const WORKGROUP_BYTES: u32 = 1 << 14;

/// How the buffers so far are declared.
#[derive(Default)]
struct Buffers {
    layouts: Layouts,
    shapes: Shapes,
    words: WordBuffers,
}

/// Declares every buffer. No pointer into one may be passed to a function.
pub(crate) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let mut buffers = Buffers::default();
    let mut has_blocks = false;
    for id in module.globals.keys() {
        let global = module.globals[id];
        let is_declared = !matches!(cx.declarations.globals[id], Declaration::Implied);
        if is_in_buffer(global.pointer_type()) && !is_declared {
            has_blocks = true;
            declare(module, cx, &mut buffers, id)?;
        } else if global.space == AddressSpace::Workgroup && is_made_of_words(module, cx, &global) {
            buffers.words.add(module, id);
        }
    }
    let safety = cx.settings.safety;
    buffers.words.lower(module, cx, safety)?;
    if has_blocks && lower_typed(module, cx, &buffers.layouts)? {
        // A barrier orders only the accesses to coherent memory.
        for global in module.globals.values_mut() {
            if global.space == AddressSpace::Storage && global.access.can_write() {
                global.qualifiers |= Qualifiers::COHERENT;
            }
        }
    }

    Ok(())
}

/// Whether the workgroup variable `global` becomes an array of words. One with an `f16` does if
/// that would otherwise take 32 bits, and then the memory might not suffice.
fn is_made_of_words(module: &Module, cx: &Context<'_>, global: &Global) -> bool {
    let flags = module.types.flags(global.ty);
    flags.contains(TypeFlags::BUFFER)
        || (flags.contains(TypeFlags::F16)
            && !cx.target.can_enable(Feature::Float16)
            && cx.settings.workgroup.is_some_and(|it| it.bytes > WORKGROUP_BYTES / 2))
}

/// Declares a block for `id`, and changes its type to words if it must.
fn declare(
    module: &mut Module,
    cx: &mut Context<'_>,
    buffers: &mut Buffers,
    id: GlobalId,
) -> Result<(), Diagnostic> {
    let global = module.globals[id];
    let packings: &[Packing] = if global.space == AddressSpace::Storage {
        cx.target.require(Feature::StorageBuffers, global.span)?;
        &[Packing::Std430, Packing::Std140]
    } else {
        &[Packing::Std140]
    };
    let contents = contents(module, &global)?;
    cx.declarations.writes_buffers |= global.access.can_write();
    let flags = module.types.flags(contents);
    let is_spellable = (!flags.contains(TypeFlags::ARRAY_OF_ARRAYS)
        || cx.target.has(Feature::ArraysOfArrays))
        && (!flags.contains(TypeFlags::F16) || cx.target.can_enable(Feature::Float16))
        && !buffers.shapes.is_refused(&cx.target, &module.types, contents);
    let mut typed = packings.iter().filter(|_| is_spellable);
    let block = typed.find_map(|&packing| buffers.layouts.block(module, contents, packing));
    let block = block.unwrap_or_else(|| {
        let ty = buffers.words.add(module, id);
        Block { packing: packings[0], ty, size: module.types.layout(ty).size }
    });
    cx.declarations.globals[id] = Declaration::Block(block);
    // One without a binding has been bound by the pass that added it.
    if let Some(resource) = resource(&global) {
        cx.declarations.bind(id, resource);
    }
    Ok(())
}

/// What the host binds for `global`, if that is a buffer of the source.
pub(super) fn resource(global: &Global) -> Option<Resource> {
    match (global.space, global.binding.map(Handle::from)) {
        (AddressSpace::Immediate, _) => Some(Resource::Immediates),
        (AddressSpace::Uniform, Some(buffer)) => Some(Resource::UniformBuffer { buffer }),
        (AddressSpace::Storage, Some(buffer)) => Some(Resource::StorageBuffer { buffer }),
        _ => None,
    }
}

/// The type of what is in `global`, or in each buffer of it.
fn contents(module: &Module, global: &Global) -> Result<TypeId, Diagnostic> {
    let types = &module.types;
    let (contents, is_counted) = match types.get(global.ty) {
        Type::Array { element, .. } if global.is_buffer_array => {
            let count = types.as_struct(element).and(types.element_count(global.ty));
            (element, count.is_some_and(|count| count <= MAX_BUFFERS))
        }
        _ => (global.ty, true),
    };
    let is_unsized = types.flags(contents).contains(TypeFlags::RUNTIME_SIZED);
    let refusal = if !is_counted {
        "an array of buffers must have one dimension and a fixed size of at most 1024"
    } else if is_unsized && global.space != AddressSpace::Storage {
        "a uniform buffer must have a fixed size in GLSL"
    } else {
        return Ok(contents);
    };
    Err(Diagnostic::error(global.span, refusal))
}

/// Splits the copies that GLSL cannot make, and takes array lengths from the host if it is to say.
/// Tells whether the shader has a barrier for storage buffers.
fn lower_typed(
    module: &mut Module,
    cx: &mut Context<'_>,
    layouts: &Layouts,
) -> Result<bool, Diagnostic> {
    use Builtin::{ArrayLength, MemoryBarrierBuffer, StorageBarrier};
    let mut copies = TypedCopies::new(Splits::Blocks(layouts));
    let (writes_buffers, mut has_barrier) = (cx.declarations.writes_buffers, false);
    let wanted = |module: &Module, function: &Function, inst| match function.op(inst) {
        Op::Builtin(builtin) => {
            matches!(builtin, ArrayLength | StorageBarrier | MemoryBarrierBuffer)
        }
        Op::Store if !writes_buffers => false,
        _ => TypedCopies::may_split(module, function, inst),
    };
    sweep(module, wanted, |b, inst| match b.function.op(inst) {
        Op::Builtin(ArrayLength) => {
            let array = b.function.operands(inst)[0];
            let length = length_from_size(b, array, |b, id, buffer| host_size(b, cx, id, buffer));
            Ok(length.map_or(Rewrite::Keep, Rewrite::Replace))
        }
        Op::Builtin(_) => {
            has_barrier = true;
            Ok(Rewrite::Keep)
        }
        _ => copies.split(b, inst),
    })?;
    Ok(has_barrier)
}

impl WordAccess for Context<'_> {
    fn bound_size(&mut self, b: &mut Builder<'_>, place: &Bytes) -> Value {
        host_size(b, self, place.global, place.buffer).unwrap_or_else(|| place.size_from_length(b))
    }

    fn compare_exchange(&mut self, b: &mut Builder<'_>, operands: [Value; 3]) -> Value {
        b.value(Glsl::AtomicCompSwap.op(), TypeId::U32, &operands)
    }
}

/// The bytes bound to `global`, or to the `buffer` of that array, if the host is to say.
fn host_size(
    b: &mut Builder<'_>,
    cx: &mut Context<'_>,
    global: GlobalId,
    buffer: Option<Value>,
) -> Option<Value> {
    let binding = b.module.globals[global].binding.filter(|_| cx.options.buffer_sizes_from_host)?;
    let element = buffer.map_or(Some(0), |index| b.module.integer(index))? as u32;
    Some(host_value(b, cx, HostValue::BufferSize(Handle { binding, element })))
}
