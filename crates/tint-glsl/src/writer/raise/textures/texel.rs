//! Operations on single texels, and questions about size.

use tint_diagnostics::Diagnostic;
use tint_ir::Scalar::{I32, U32};
use tint_ir::{
    Access, Builtin, Dimension, Op, TexelFormat, TextureArg, TextureClass, TextureKind, TypeId,
    Value,
};
use tint_passes::formula::compute;

use super::Call;
use super::uniforms::Purpose;
use crate::writer::host::HostValue;
use crate::writer::native::Glsl;
use crate::writer::raise::host_values::host_value;
use crate::writer::version::Feature;

pub(super) fn load(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let texel = if is_image(call) { load_image(call)? } else { fetch(call)? };
    Ok(call.narrow(texel))
}

fn fetch(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let uniform = call.uniform(Purpose::Fetch)?;
    let level = call.arg_as(TextureArg::Level, I32).or_else(|| base_level(call));
    let (sample, address) = (call.arg_as(TextureArg::SampleIndex, I32), address(call));
    Ok(call.native(
        Glsl::TexelFetch,
        call.texel_type(),
        [Some(uniform), Some(address), level, sample],
    ))
}

fn load_image(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let (image, address) = (call.image(Access::Read)?, address(call));
    if call.uniforms.has(call.element, Purpose::Image(Access::Write)) {
        // The stores went through the texture's other image.
        call.b.statement(Op::Builtin(Builtin::MemoryBarrierImage), &[]);
    }
    let sample = call.arg_as(TextureArg::SampleIndex, I32);
    let texel =
        call.native(Glsl::ImageLoad, call.texel_type(), [Some(image), Some(address), sample]);
    Ok(reorder_channels(call, texel))
}

/// A store outside an image does nothing, as in WGSL.
pub(super) fn store(call: &mut Call<'_, '_, '_>) -> Result<(), Diagnostic> {
    let (image, address) = (call.image(Access::Write)?, address(call));
    let texel = reorder_channels(call, call.given(TextureArg::Value));
    let sample = call.arg_as(TextureArg::SampleIndex, I32);
    call.native(Glsl::ImageStore, TypeId::VOID, [Some(image), Some(address), sample, Some(texel)]);
    Ok(())
}

pub(super) fn atomic(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    call.require(Feature::ImageAtomics)?;
    let function = match call.op.kind {
        TextureKind::AtomicAdd => Glsl::ImageAtomicAdd,
        TextureKind::AtomicMin => Glsl::ImageAtomicMin,
        TextureKind::AtomicMax => Glsl::ImageAtomicMax,
        TextureKind::AtomicAnd => Glsl::ImageAtomicAnd,
        TextureKind::AtomicOr => Glsl::ImageAtomicOr,
        TextureKind::AtomicXor => Glsl::ImageAtomicXor,
        TextureKind::AtomicExchange => Glsl::ImageAtomicExchange,
        TextureKind::AtomicCompSwap => Glsl::ImageAtomicCompSwap,
        other => unreachable!("{other} is not atomic"),
    };
    let (image, address) = (call.image(Access::ReadWrite)?, address(call));
    let (expected, value) = (call.arg(TextureArg::Comparator), call.arg(TextureArg::Value));
    let sample = call.arg_as(TextureArg::SampleIndex, I32);
    Ok(call.native(function, call.result, [Some(image), Some(address), sample, expected, value]))
}

/// The extent or the layer count.
pub(super) fn size(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let uniform = call.uniform(Purpose::Query)?;
    let size = if is_image(call) {
        call.require(Feature::ImageSize)?;
        call.size(Glsl::ImageSize, uniform, None)
    } else {
        let level = call.arg_as(TextureArg::Level, I32).or_else(|| base_level(call));
        call.size(Glsl::TextureSize, uniform, level)
    };
    let first = if call.op.kind == TextureKind::NumLayers { call.extent_rows() } else { 0 };
    let components = first..first + call.result.rows();
    Ok(compute(call.b, [size], |[size]| size.part(components).to(U32)))
}

pub(super) fn level_count(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let from_host = HostValue::LevelCount(call.element.handle(call.b.module));
    count(call, Feature::QueryLevels, Glsl::TextureQueryLevels, from_host)
}

pub(super) fn sample_count(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let from_host = HostValue::SampleCount(call.element.handle(call.b.module));
    let query = if is_image(call) { Glsl::ImageSamples } else { Glsl::TextureSamples };
    count(call, Feature::QuerySamples, query, from_host)
}

fn count(
    call: &mut Call<'_, '_, '_>,
    feature: Feature,
    query: Glsl,
    from_host: HostValue,
) -> Result<Value, Diagnostic> {
    if !call.cx.target.has(feature) {
        return Ok(host_value(call.b, call.cx, from_host));
    }
    let uniform = call.uniform(Purpose::Query)?;
    let count = call.b.value(query.op(), TypeId::I32, &[uniform]);
    Ok(call.b.convert(count, U32))
}

fn is_image(call: &Call<'_, '_, '_>) -> bool {
    matches!(call.texture.class, TextureClass::Storage { .. })
}

/// Level zero, if the texture has levels.
fn base_level(call: &mut Call<'_, '_, '_>) -> Option<Value> {
    call.texture.has_levels().then(|| call.b.constant(0))
}

/// The texel's coordinates and layer in one signed vector.
fn address(call: &mut Call<'_, '_, '_>) -> Value {
    let mut coords = compute(call.b, [call.given(TextureArg::Coords)], |[coords]| coords.to(I32));
    coords = call.widen(coords, 0);
    if let Some(offset) = call.offset() {
        coords = compute(call.b, [coords, offset], |[coords, offset]| coords + offset);
    }
    match (call.texture.dimension, call.arg(TextureArg::ArrayIndex)) {
        (Dimension::Cube, Some(layer)) => compute(call.b, [coords, layer], |[coords, layer]| {
            coords.part(0..2).append(layer.to(I32) * 6 + coords.at(2))
        }),
        _ => call.with_layer(coords),
    }
}

/// GLSL has no BGRA images, so the host binds them as RGBA.
fn reorder_channels(call: &mut Call<'_, '_, '_>, texel: Value) -> Value {
    match call.texture.class {
        TextureClass::Storage { format: TexelFormat::Bgra8Unorm, .. } => {
            compute(call.b, [texel], |[texel]| texel.swizzle(&[2, 1, 0, 3]))
        }
        _ => texel,
    }
}
