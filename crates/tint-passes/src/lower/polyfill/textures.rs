//! Sampling.

use tint_ir::{
    Builtin, InstFlags, Op, Scalar, TextureArg, TextureArgs, TextureKind, TextureOp, TypeId,
};

use super::Site;
use crate::Rewrite;
use crate::formula::Expr;

/// Keeps the bias of a sample, if it has one, in WGSL's range.
pub fn clamp_bias(site: &mut Site<'_, '_>, op: TextureOp) -> Rewrite {
    let is_guarded = !site.b.function.flags(site.inst).contains(InstFlags::UNGUARDED);
    match op.position(TextureArg::Bias) {
        Some(bias) if is_guarded => site.adjust(bias, bounded_bias),
        _ => Rewrite::Keep,
    }
}

/// `bias` within the range to which WGSL clamps it.
pub fn bounded_bias(bias: Expr<'_>) -> Expr<'_> {
    bias.clamp(-16.0, 15.99)
}

/// The layer or level that `value` chooses. Vulkan gives those as floats, and rounds them.
pub fn nearest_integer(value: Expr<'_>) -> Expr<'_> {
    if value.ty().is_integer() { value } else { value.call(Builtin::Round, &[]).to(Scalar::I32) }
}

/// `textureSampleBaseClampToEdge` as a sample at level zero. The texture is not an external one.
pub fn sample_base_clamped(site: &mut Site<'_, '_>, op: TextureOp) -> Rewrite {
    let dimensions = TextureOp { kind: TextureKind::Dimensions, args: TextureArgs::default() };
    let sample = TextureOp { kind: TextureKind::Sample, args: op.args.with(TextureArg::Level) };
    let result = site.ty;
    site.inline(|[texture, sampler, coords]| {
        let extent = texture.apply(Op::Texture(dimensions), TypeId::vector(Scalar::U32, 2), &[]);
        let inside = within_centres([coords, extent.to(Scalar::F32)]);
        texture.apply(Op::Texture(sample), result, &[sampler, inside, coords.literal(0.0)])
    })
}

/// `coords`, kept between the centres of the outermost texels of a texture of that `extent`.
pub fn within_centres([coords, extent]: [Expr<'_>; 2]) -> Expr<'_> {
    let half_texel = (extent.like(0.5) / extent).named("half_texel");
    coords.clamp(half_texel, extent.like(1.0) - half_texel)
}
