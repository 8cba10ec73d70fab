//! SPIR-V's images as WGSL's textures, whose types say how they are used.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, Dimension, Function, Global, GlobalId, IdSet, InstId, Module, Op, Span, Stage,
    TexelFormat, Texture, TextureClass, TextureKind, Type, TypeFlags,
};
use tint_passes::sweep;

use super::texture_calls;
use crate::Extensions;
use crate::writer::{Context, has_atomic_access, lacks, needs_wgpu};

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    if !module.types.all_flags().contains(TypeFlags::HANDLE) {
        return Ok(());
    }
    cx.split_samplers = tint_passes::split_combined_samplers(module);
    tint_passes::infer_comparisons(module)?;
    let (mut changed, mut old_dimensions) = (FxHashMap::default(), FxHashMap::default());
    for (id, global) in module.globals.iter() {
        let Some(old) = texture_in(module, global) else { continue };
        if cx.declarations.omitted.contains(id) {
            continue;
        }
        let format = global.binding.and_then(|at| cx.options.storage_formats.get(&at).copied());
        let new = declarable(old, format, global.span)?;
        if has_atomic_access(old) && !cx.may_use(Extensions::WGPU_TEXTURE_ATOMIC) {
            return Err(needs_wgpu(global.span, "atomics on textures"));
        }
        if new != old {
            changed.insert(id, Type::Texture(new));
            old_dimensions.insert(id, old.dimension);
        }
    }
    tint_passes::retype_handles(module, &changed);
    infer_access(module, cx)?;
    let is_texture =
        |_: &Module, function: &Function, inst| matches!(function.op(inst), Op::Texture(_));
    sweep(module, is_texture, |b, inst| {
        let variable = b.function.resource_root(b.function.operands(inst)[0]).as_global();
        texture_calls::adapt(b, inst, variable.and_then(|id| old_dimensions.get(&id).copied()))
    })
}

/// The texture that `global` is, or is an array of.
fn texture_in(module: &Module, global: &Global) -> Option<Texture> {
    match module.types.get(module.types.innermost(global.ty)) {
        Type::Texture(texture) => Some(texture),
        _ => None,
    }
}

/// The texture of WGSL's that holds the same texels as `texture`. The host may have `given` a format.
fn declarable(
    mut texture: Texture,
    given: Option<TexelFormat>,
    span: Span,
) -> Result<Texture, Diagnostic> {
    if let TextureClass::Storage { format, .. } = &mut texture.class
        && format.is_unknown()
        && texture.dimension != Dimension::Buffer
    {
        let scalar = format.scalar();
        let fitting = given.filter(|&it| it.scalar() == scalar && !it.is_unknown());
        *format = fitting.ok_or_else(|| {
            lacks(span, "storage textures of unknown format").with_note(format!(
                "name one with texels of `{scalar}`, as with `--storage-format GROUP:BINDING=FORMAT`"
            ))
        })?;
    }
    if let TextureClass::Storage { multisampled: true, .. } = texture.class {
        return Err(lacks(span, "multisampled storage textures"));
    }
    let is_depth = matches!(texture.class, TextureClass::Depth { .. });
    let is_storage = matches!(texture.class, TextureClass::Storage { .. });
    Ok(match texture.dimension {
        Dimension::Buffer => return Err(lacks(span, "texel buffers")),
        Dimension::D3 if texture.arrayed => return Err(lacks(span, "3D array textures")),
        _ if texture.arrayed && texture.is_multisampled() => {
            return Err(lacks(span, "multisampled array textures"));
        }
        Dimension::D1 if texture.arrayed || is_depth => {
            Texture { dimension: Dimension::D2, ..texture }
        }
        Dimension::Cube if is_storage => {
            Texture { dimension: Dimension::D2, arrayed: true, ..texture }
        }
        _ => texture,
    })
}

/// SPIR-V need not say that an image is only read, only written, or atomic. WebGPU allows reads with
/// writes for few formats, and not in a vertex shader.
fn infer_access(module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    let has_vertex_stage = module.entry_points.iter().any(|entry| entry.stage == Stage::Vertex);
    let [mut read, mut written, mut atomic] = [(); 3].map(|()| IdSet::<GlobalId>::new());
    for function in module.functions.values() {
        for (inst, op) in function.texture_operations() {
            let texture = function.resource_root(function.operands(inst)[0]).as_global();
            read.extend(texture.filter(|_| op.kind == TextureKind::Load));
            written.extend(texture.filter(|_| op.kind == TextureKind::Store));
            atomic.extend(texture.filter(|_| op.kind.is_atomic()));
            if op.kind.is_atomic() && !cx.may_use(Extensions::WGPU_TEXTURE_ATOMIC) {
                return Err(needs_wgpu(function.span_of(inst), "atomics on textures"));
            }
        }
    }
    if cx.may_use(Extensions::WGPU_TEXTURE_ATOMIC) {
        module.functions.values().try_for_each(refuse_results_of_atomics)?;
    }
    let narrowed = module.globals.iter().filter_map(|(id, global)| {
        let texture = texture_in(module, global)?;
        let TextureClass::Storage { format, access: Access::ReadWrite, multisampled } =
            texture.class
        else {
            return None;
        };
        let is_allowed =
            matches!(format, TexelFormat::R32Float | TexelFormat::R32Sint | TexelFormat::R32Uint);
        let access = match (read.contains(id), written.contains(id)) {
            _ if atomic.contains(id) => Access::Atomic,
            _ if is_allowed && !has_vertex_stage => return None,
            (true, true) => return None,
            (false, true) => Access::Write,
            (_, false) => Access::Read,
        };
        Some((
            id,
            Type::Texture(Texture {
                class: TextureClass::Storage { format, access, multisampled },
                ..texture
            }),
        ))
    });
    let narrowed: FxHashMap<GlobalId, Type> = narrowed.collect();
    tint_passes::retype_handles(module, &narrowed);
    Ok(())
}

fn refuse_results_of_atomics(function: &Function) -> Result<(), Diagnostic> {
    let is_texture_atomic =
        |&inst: &InstId| matches!(function.op(inst), Op::Texture(op) if op.kind.is_atomic());
    let operands = function.walk().flat_map(|inst| function.operands(inst));
    match operands.filter_map(|operand| operand.as_inst()).find(is_texture_atomic) {
        Some(inst) => Err(lacks(function.span_of(inst), "atomics on textures that give a result")),
        None => Ok(()),
    }
}
