//! Declares uniform, storage and immediate variables as blocks, whatever their layout.
//!
//! A buffer whose [layout] `std140` or `std430` can reproduce keeps its types and is [typed]. Any
//! other, and any that is seen through buffer views, is an array of [words] with [raw] offsets.

mod copy;
mod layout;
mod offset;
mod raw;
mod typed;
pub(super) mod words;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Global, GlobalId, Module, Op, Qualifiers, Scalar, Type, TypeFlags,
    TypeId, Value,
};
use tint_passes::formula::compute;
use tint_passes::{Rewrite, sweep};

use super::host_values::host_value;
use crate::writer::Context;
use crate::writer::declaration::{Block, Declaration, Packing};
use crate::writer::host::{Handle, HostValue, Resource};
use crate::writer::version::Feature;
use layout::Layouts;

/// Far more slots than any driver has.
const MAX_BUFFERS: u32 = 1024;

/// Declares every buffer. No pointer into one may be passed to a function.
pub(crate) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let mut layouts = Layouts::default();
    let mut raw = FxHashMap::default();
    let mut has_blocks = false;
    for id in module.globals.keys() {
        let global = module.globals[id];
        let is_declared = !matches!(cx.declarations.globals[id], Declaration::Implied);
        if is_in_block(global.pointer_type()) && !is_declared {
            has_blocks = true;
            declare(module, cx, &mut layouts, id)?;
        } else if module.types.flags(global.ty).contains(TypeFlags::BUFFER) {
            module.globals[id].ty = as_words(module, global.space, global.ty);
        }
        if module.globals[id].ty != global.ty {
            raw.insert(id, global.ty);
        }
    }
    if !raw.is_empty() {
        raw::lower(module, cx, &raw)?;
    }
    if has_blocks && typed::lower(module, cx, &layouts)? {
        // A barrier orders only the accesses to coherent memory.
        for global in module.globals.values_mut() {
            if global.space == AddressSpace::Storage && global.access.can_write() {
                global.qualifiers |= Qualifiers::COHERENT;
            }
        }
    }
    if module.globals.values().any(|global| global.is_buffer_array) {
        require_dynamic_indexing(module, cx)?;
    }
    Ok(())
}

/// Whether `pointer` is the type of a pointer into a block.
#[inline]
fn is_in_block(pointer: TypeId) -> bool {
    use AddressSpace::{Immediate, Storage, Uniform};
    matches!(pointer.space(), Some(Uniform | Storage | Immediate))
}

/// Declares a block for `id`, and changes its type to words if it must.
fn declare(
    module: &mut Module,
    cx: &mut Context<'_>,
    layouts: &mut Layouts,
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
    let is_spellable = !module.types.flags(contents).contains(TypeFlags::ARRAY_OF_ARRAYS)
        || cx.target.has(Feature::ArraysOfArrays);
    let mut typed = packings.iter().filter(|_| is_spellable);
    let block = typed.find_map(|&packing| layouts.block(module, contents, packing));
    let block = block.unwrap_or_else(|| declare_words(module, id, contents, packings[0]));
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

fn declare_words(module: &mut Module, id: GlobalId, contents: TypeId, packing: Packing) -> Block {
    let global = module.globals[id];
    let mut ty = as_words(module, global.space, contents);
    module.globals[id].ty = ty;
    if let (true, Type::Array { size, .. }) = (global.is_buffer_array, module.types.get(global.ty))
    {
        let members = [(module.symbols.intern("words"), ty)];
        ty = module.types.natural_struct(global.name, &members);
        module.globals[id].ty = module.types.array(ty, size);
    }
    Block { packing, ty, size: module.types.layout(ty).size }
}

fn as_words(module: &mut Module, space: AddressSpace, ty: TypeId) -> TypeId {
    let is_sized = !module.types.flags(ty).contains(TypeFlags::RUNTIME_SIZED);
    let size = is_sized.then_some(module.types.layout(ty).size);
    words::array_type(module, space, size)
}

fn require_dynamic_indexing(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let is_access =
        |_: &Module, function: &tint_ir::Function, inst| function.op(inst) == Op::Access;
    sweep(module, is_access, |b, inst| {
        let operands = b.function.operands(inst);
        let global = operands[0].as_global().map(|id| &b.module.globals[id]);
        if let Some(array) =
            global.filter(|it| it.is_buffer_array && operands[1].as_const().is_none())
        {
            let is_storage = array.space == AddressSpace::Storage;
            let feature =
                if is_storage { Feature::DynamicStorageIndex } else { Feature::DynamicBlockIndex };
            cx.target.require(feature, b.span)?;
        }
        Ok(Rewrite::Keep)
    })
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

/// An index or offset as a `u32`.
fn unsigned(b: &mut Builder<'_>, value: Value) -> Value {
    compute(b, [value], |[value]| value.to(Scalar::U32))
}
