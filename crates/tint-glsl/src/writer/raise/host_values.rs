//! Declares the compiler's own uniform values.

use tint_ir::{AddressSpace, Builder, Global, GlobalId, Module, Span, Value};

use crate::writer::Context;
use crate::writer::declaration::{Block, Declaration, Packing, Redeclaration};
use crate::writer::host::{HostValue, Options, Place, Resource};

/// Reads `value`, which the host is then asked to upload.
pub(crate) fn host_value(b: &mut Builder<'_>, cx: &mut Context<'_>, value: HostValue) -> Value {
    cx.host.read(b, value)
}

/// Makes each value that is read a uniform or a word of the block, unless OpenGL knows it.
pub(super) fn declare(module: &mut Module, cx: &mut Context<'_>) {
    let options = cx.options;
    let is_in_block = |value| options.block_offset(value).is_some();
    let needs_block = cx.host.variables().any(|(value, _)| is_in_block(value));
    let block = needs_block.then(|| declare_block(module, cx));

    for (value, variable) in cx.host.variables() {
        if let Some(name) = native_name(value).filter(|_| !options.host_values.contains_key(&value))
        {
            cx.declarations.globals[variable] = Declaration::Builtin(name, Redeclaration::None);
        } else if let Some(block) = block.filter(|_| is_in_block(value)) {
            cx.declarations.host_values.insert(value, block);
        } else {
            cx.declarations.globals[variable] = Declaration::Uniform;
            cx.declarations.host_values.insert(value, variable);
        }
    }
    let Some(block) = block else { return };
    cx.host.redirect(module, |b, value, ty| {
        let offset = u32::from(options.block_offset(value)?);
        let indices = [offset / 16, offset / 4 % 4].map(|index| b.constant(index));
        let word = b.index(block.into(), &indices);
        let word = b.load(word);
        Some(b.bitcast(word, ty))
    });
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

/// GLSL's own name for `value`.
fn native_name(value: HostValue) -> Option<&'static str> {
    match value {
        HostValue::MinDepth => Some("gl_DepthRange.near"),
        HostValue::MaxDepth => Some("gl_DepthRange.far"),
        _ => None,
    }
}

fn declare_block(module: &mut Module, cx: &mut Context<'_>) -> GlobalId {
    let offsets = cx.options.host_values.keys().filter_map(|&value| cx.options.block_offset(value));
    let size = offsets.max().map(|last| u32::from(last) + 4);
    let ty = tint_passes::buffers::words_type(module, AddressSpace::Uniform, size);
    let block = Block { packing: Packing::Std140, ty, size: module.types.layout(ty).size };
    let name = module.symbols.intern("tint_host_values");
    let global = module.globals.push(Global::new(name, AddressSpace::Uniform, ty, Span::NONE));
    cx.declarations.globals[global] = Declaration::Block(block);
    cx.declarations.bind(global, Resource::HostValues);
    global
}
