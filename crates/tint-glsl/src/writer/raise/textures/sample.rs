//! Operations that go through a sampler.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builtin, Dimension, Scalar, Stage, TextureArg, TypeId, Value};
use tint_passes::formula::compute;
use tint_passes::polyfill::textures::{bounded_bias, within_centres};

use super::Call;
use super::uniforms::Purpose;
use crate::writer::native::Glsl;
use crate::writer::version::Feature;

/// How the level of detail is chosen.
#[derive(Clone, Copy)]
enum Lod {
    Implicit { bias: Option<Value> },
    Level(Value),
    Gradients([Value; 2]),
}

pub(super) fn sample(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let coords = call.widen(call.given(TextureArg::Coords), 0.5);
    let (lod, offset) = (lod(call), call.offset());
    if offset.is_some_and(|offset| offset.as_const().is_none()) {
        return Err(Diagnostic::error(call.b.span, "GLSL samples only at a constant offset"));
    }
    let texel = lookup(call, coords, lod, offset)?;
    Ok(call.narrow(texel))
}

pub(super) fn sample_clamped(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let uniform = uniform(call)?;
    let values = [call.given(TextureArg::Coords), call.base_extent(uniform)];
    let coords = compute(call.b, values, within_centres);
    let base = Lod::Level(call.b.constant(0.0));
    lookup(call, coords, base, None)
}

pub(super) fn query_lod(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    call.require(Feature::QueryLod)?;
    let arguments = [uniform(call)?, call.given(TextureArg::Coords)];
    Ok(call.b.value(Glsl::TextureQueryLod.op(), call.result, &arguments))
}

pub(super) fn gather(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let uniform = uniform(call)?;
    let (mut coords, mut offset) = (call.given(TextureArg::Coords), call.offset());
    if let Some(texels) = offset.take_if(|offset| offset.as_const().is_none()) {
        let values = [coords, texels, call.base_extent(uniform)];
        coords =
            compute(call.b, values, |[at, texels, extent]| at + texels.to(Scalar::F32) / extent);
    }
    let component = call.arg_as(TextureArg::Component, Scalar::I32);
    // A fetch neither finds a cube's face nor compares, and a sample may not read level zero.
    if call.texture.dimension == Dimension::Cube || call.op.args.contains(TextureArg::DepthRef) {
        call.require(Feature::Gather)?;
    } else if !call.cx.target.has(Feature::Gather) {
        return Ok(super::gather::by_texels(call, uniform, coords, offset, component));
    }

    let function = if offset.is_some() { Glsl::TextureGatherOffset } else { Glsl::TextureGather };
    let (coords, reference) = (call.with_layer(coords), call.arg(TextureArg::DepthRef));
    Ok(call.native(
        function,
        call.result,
        [Some(uniform), Some(coords), reference, offset, component],
    ))
}

fn uniform(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let compares = call.op.args.contains(TextureArg::DepthRef);
    call.uniform(if compares {
        Purpose::Compare(call.sampler)
    } else {
        Purpose::Sample(call.sampler)
    })
}

fn lod(call: &mut Call<'_, '_, '_>) -> Lod {
    if let Some(level) = call.arg_as(TextureArg::Level, Scalar::F32) {
        Lod::Level(level)
    } else if let (Some(ddx), Some(ddy)) = (call.arg(TextureArg::Ddx), call.arg(TextureArg::Ddy)) {
        Lod::Gradients([ddx, ddy].map(|gradient| call.widen(gradient, 0.0)))
    } else {
        let bias = call.arg(TextureArg::Bias).map(|bias| match call.is_unguarded {
            true => bias,
            false => compute(call.b, [bias], |[bias]| bounded_bias(bias)),
        });
        Lod::Implicit { bias }
    }
}

/// A call of the member of GLSL's `texture` family that fits.
fn lookup(
    call: &mut Call<'_, '_, '_>,
    coords: Value,
    mut lod: Lod,
    offset: Option<Value>,
) -> Result<Value, Diagnostic> {
    let uniform = Some(uniform(call)?);
    let (mut position, mut reference) = (call.with_layer(coords), call.arg(TextureArg::DepthRef));
    let ty = if reference.is_some() { TypeId::F32 } else { call.texel_type() };
    let rows = call.b.type_of(position).rows();
    if reference.is_some() && rows > 2 {
        lod = layered_comparison(call, coords, lod, offset.is_some())?;
    }
    if let Some(depth) = reference.take_if(|_| rows < 4) {
        position = compute(call.b, [position, depth], |[position, depth]| match rows {
            1 => position.join(&[position.like(0.0), depth]),
            _ => position.append(depth),
        });
    }

    let ([plain, shifted], [first, second], bias) = match lod {
        Lod::Implicit { bias } => ([Glsl::Texture, Glsl::TextureOffset], [None; 2], bias),
        Lod::Level(level) => {
            ([Glsl::TextureLod, Glsl::TextureLodOffset], [Some(level), None], None)
        }
        Lod::Gradients(both) => {
            ([Glsl::TextureGrad, Glsl::TextureGradOffset], both.map(Some), None)
        }
    };
    let least = call.arg(TextureArg::MinLevel);
    let [plain, shifted] = if least.is_some() { clamping(call, lod)? } else { [plain, shifted] };
    let function = if offset.is_some() { shifted } else { plain };
    let arguments = [uniform, Some(position), reference, first, second, offset, least, bias];
    Ok(call.native(function, ty, arguments))
}

/// The functions that also take a minimum level: the one without an offset, and the one with.
fn clamping(call: &mut Call<'_, '_, '_>, lod: Lod) -> Result<[Glsl; 2], Diagnostic> {
    call.require(Feature::MinLevel)?;
    let compares_layers = call.texture.arrayed && call.op.args.contains(TextureArg::DepthRef);
    match lod {
        Lod::Implicit { bias: Some(_) } if compares_layers => {
            let message =
                "GLSL cannot compare depths in an array with both a bias and a minimum level";
            Err(Diagnostic::error(call.b.span, message))
        }
        Lod::Implicit { .. } => Ok([Glsl::TextureClamp, Glsl::TextureOffsetClamp]),
        Lod::Gradients(_) => Ok([Glsl::TextureGradClamp, Glsl::TextureGradOffsetClamp]),
        Lod::Level(_) => unreachable!("a sample at one level has no minimum level"),
    }
}

/// GLSL compares depths in 2D arrays and cubes in only some ways, which can often stand in for the rest.
fn layered_comparison(
    call: &mut Call<'_, '_, '_>,
    coords: Value,
    lod: Lod,
    has_offset: bool,
) -> Result<Lod, Diagnostic> {
    let is_cube_array = call.texture.dimension == Dimension::Cube && call.texture.arrayed;
    let is_base = |level| call.b.module.number(level).and_then(|it| it.as_float()) == Some(0.0);
    Ok(match lod {
        Lod::Level(level) if is_base(level) && !is_cube_array => {
            Lod::Gradients([call.b.zero(call.b.type_of(coords)); 2])
        }
        Lod::Level(level)
            if is_base(level) && call.b.module.entry_points[0].stage != Stage::Fragment =>
        {
            Lod::Implicit { bias: None }
        }
        Lod::Implicit { bias: None }
            if has_offset && !call.cx.target.has(Feature::ShadowArrayOffset) =>
        {
            Lod::Gradients([Builtin::Dpdx, Builtin::Dpdy].map(|by| call.b.builtin(by, &[coords])))
        }
        Lod::Gradients(_) if is_cube_array => {
            let message = "GLSL cannot compare depths in a cube array with explicit gradients";
            return Err(Diagnostic::error(call.b.span, message));
        }
        Lod::Implicit { bias: Some(_) } if !call.texture.arrayed => lod,
        Lod::Implicit { bias: None } | Lod::Gradients(_) => lod,
        Lod::Implicit { bias: Some(_) } | Lod::Level(_) => {
            call.require(Feature::ShadowLod)?;
            lod
        }
    })
}
