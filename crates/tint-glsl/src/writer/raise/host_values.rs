//! The compiler's own uniform values.

use tint_ir::{AddressSpace, Builder, Global, GlobalId, Module, Span, TypeId, Value};

use crate::writer::Context;
use crate::writer::declaration::{Block, Declaration, Packing};
use crate::writer::host::{Handle, HostValue, Options, Place, Resource};

/// Reads `value`, which the host is then asked to upload.
pub(crate) fn host_value(b: &mut Builder<'_>, cx: &mut Context<'_>, value: HostValue) -> Value {
    let is_float = matches!(value, HostValue::MinDepth | HostValue::MaxDepth);
    let ty = if is_float { TypeId::F32 } else { TypeId::U32 };
    let offset = cx.options.block_offset(value);
    let known = cx.declarations.host_values.get(&value).copied();
    let global = known.unwrap_or_else(|| match offset {
        Some(_) => block(b.module, cx),
        None => uniform(b.module, cx, value, ty),
    });
    cx.declarations.host_values.insert(value, global);

    let Some(offset) = offset.map(u32::from) else { return b.load(global.into()) };
    let indices = [offset / 16, offset / 4 % 4].map(|index| b.constant(index));
    let word = b.index(global.into(), &indices);
    let word = b.load(word);
    b.bitcast(word, ty)
}

impl Options {
    /// Where `value` is in the block of host values, if it is there.
    pub(crate) fn block_offset(&self, value: HostValue) -> Option<u16> {
        match self.host_values.get(&value)? {
            Place::Block { offset } => Some(offset & !3),
            Place::Uniform => None,
        }
    }
}

fn uniform(module: &mut Module, cx: &mut Context<'_>, value: HostValue, ty: TypeId) -> GlobalId {
    let of = |what: &str, Handle { binding, .. }| {
        format!("tint_{what}_{}_{}", binding.group, binding.binding)
    };
    let name = match value {
        HostValue::FirstVertex => "tint_first_vertex",
        HostValue::FirstInstance => "tint_first_instance",
        HostValue::MinDepth => "tint_min_depth",
        HostValue::MaxDepth => "tint_max_depth",
        HostValue::ViewIndex => "tint_view_index",
        HostValue::LevelCount(texture) => &of("levels", texture),
        HostValue::SampleCount(texture) => &of("samples", texture),
        HostValue::BufferSize(buffer) => &of("size", buffer),
    };
    add(module, cx, name, ty, Declaration::Uniform)
}

fn block(module: &mut Module, cx: &mut Context<'_>) -> GlobalId {
    if let Some(block) = cx.declarations.host_block {
        return block;
    }
    let offsets = cx.options.host_values.keys().filter_map(|&value| cx.options.block_offset(value));
    let size = offsets.max().map(|last| u32::from(last) + 4);
    let ty = tint_passes::buffers::words_type(module, AddressSpace::Uniform, size);
    let block = Block { packing: Packing::Std140, ty, size: module.types.layout(ty).size };
    let global = add(module, cx, "tint_host_values", ty, Declaration::Block(block));
    cx.declarations.bind(global, Resource::HostValues);
    *cx.declarations.host_block.insert(global)
}

fn add(
    module: &mut Module,
    cx: &mut Context<'_>,
    name: &str,
    ty: TypeId,
    declaration: Declaration,
) -> GlobalId {
    let name = module.symbols.intern(name);
    let global = module.globals.push(Global::new(name, AddressSpace::Uniform, ty, Span::NONE));
    cx.declarations.globals[global] = declaration;
    global
}
