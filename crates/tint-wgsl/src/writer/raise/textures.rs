//! SPIR-V's images as WGSL's textures, whose types say how they are used.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, Dimension, Function, GlobalId, IdSet, Module, Op, Span, Stage, TexelFormat, Texture,
    TextureClass, TextureKind, Type,
};
use tint_passes::sweep;

use super::texture_calls;
use crate::writer::{Context, lacks};

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    cx.split_samplers = tint_passes::split_combined_samplers(module);
    tint_passes::infer_comparisons(module)?;
    let (mut changed, mut old_dimensions) = (FxHashMap::default(), FxHashMap::default());
    for (id, global) in module.globals.iter() {
        let Type::Texture(old) = module.types.get(global.ty) else { continue };
        if cx.declarations.omitted.contains(id) {
            continue;
        }
        let format = global.binding.and_then(|at| cx.options.storage_formats.get(&at).copied());
        let new = declarable(old, format, global.span)?;
        if new != old {
            changed.insert(id, Type::Texture(new));
            old_dimensions.insert(id, old.dimension);
        }
    }
    tint_passes::retype_handles(module, &changed);
    narrow_access(module);
    let is_texture =
        |_: &Module, function: &Function, inst| matches!(function.op(inst), Op::Texture(_));
    sweep(module, is_texture, |b, inst| {
        let variable = b.function.resource_root(b.function.operands(inst)[0]).as_global();
        texture_calls::adapt(b, inst, variable.and_then(|id| old_dimensions.get(&id).copied()))
    })
}

/// The texture of WGSL's that holds the same texels as `texture`. The host may have `given` a format.
fn declarable(
    mut texture: Texture,
    given: Option<TexelFormat>,
    span: Span,
) -> Result<Texture, Diagnostic> {
    if let TextureClass::Storage { format, .. } = &mut texture.class
        && is_unknown(*format)
        && texture.dimension != Dimension::Buffer
    {
        let scalar = format.scalar();
        let fitting = given.filter(|&it| it.scalar() == scalar && !is_unknown(it));
        *format = fitting.ok_or_else(|| {
            lacks(span, "storage textures of unknown format").with_note(format!(
                "name one with texels of `{scalar}`, as with `--storage-format GROUP:BINDING=FORMAT`"
            ))
        })?;
    }
    match texture.class {
        TextureClass::Storage { multisampled: true, .. } => {
            return Err(lacks(span, "multisampled storage textures"));
        }
        TextureClass::Storage { access: Access::Atomic, .. } => {
            return Err(lacks(span, "atomics on textures"));
        }
        _ => {}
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

fn is_unknown(format: TexelFormat) -> bool {
    matches!(format, TexelFormat::AnyFloat | TexelFormat::AnySint | TexelFormat::AnyUint)
}

/// SPIR-V need not say that an image is only read or only written. WebGPU allows both for few formats,
/// and not in a vertex shader.
fn narrow_access(module: &mut Module) {
    let has_vertex_stage = module.entry_points.iter().any(|entry| entry.stage == Stage::Vertex);
    let (mut read, mut written) = (IdSet::<GlobalId>::new(), IdSet::<GlobalId>::new());
    for function in module.functions.values() {
        for inst in function.walk() {
            let Op::Texture(op) = function.op(inst) else { continue };
            let texture = function.resource_root(function.operands(inst)[0]).as_global();
            read.extend(texture.filter(|_| op.kind == TextureKind::Load || op.kind.is_atomic()));
            written
                .extend(texture.filter(|_| op.kind == TextureKind::Store || op.kind.is_atomic()));
        }
    }
    let narrowed = module.globals.iter().filter_map(|(id, global)| {
        let Type::Texture(texture) = module.types.get(global.ty) else { return None };
        let TextureClass::Storage { format, access: Access::ReadWrite, multisampled } =
            texture.class
        else {
            return None;
        };
        let is_allowed =
            matches!(format, TexelFormat::R32Float | TexelFormat::R32Sint | TexelFormat::R32Uint);
        let access = match (read.contains(id), written.contains(id)) {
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
}
