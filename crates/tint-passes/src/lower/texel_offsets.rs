//! Texel offsets beyond the range that every target has. Vulkan leaves the range to the device, and
//! lets a gather work its offset out at run time.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    Builder, Conventions, Function, InstId, Module, Op, Scalar, TEXEL_OFFSETS, TextureArg,
    TextureArgs, TextureKind, TextureOp, TypeId, Value,
};

use super::formula::compute;
use crate::{Rewrite, sweep};

/// Leaves samples and gathers only such offsets as are constant and within [`TEXEL_OFFSETS`]. A gather
/// reads the first level, whose size is known, so any other offset can join its coordinates.
///
/// # Errors
/// If a sample has another.
pub fn confine_texel_offsets(module: &mut Module) -> Result<(), Diagnostic> {
    if module.conventions == Conventions::WEBGPU {
        return Ok(());
    }
    sweep(module, has_unusual_offset, |b, inst| {
        let Op::Texture(op) = b.function.op(inst) else { unreachable!("only these are visited") };
        if op.kind == TextureKind::Sample {
            let (low, high) = TEXEL_OFFSETS.into_inner();
            let message =
                format!("this target samples only at constant offsets from {low} to {high}");
            return Err(Diagnostic::error(b.span, message));
        }
        let [coords_at, offset_at] = [TextureArg::Coords, TextureArg::Offset]
            .map(|arg| op.position(arg).expect("the gather has both"));
        let [texture, coords, offset] =
            [0, coords_at, offset_at].map(|at| b.function.operands(inst)[at]);
        b.function.operands_mut(inst)[coords_at] = add_texels(b, texture, coords, offset);
        b.function.operands_mut(inst)[offset_at] = b.zero(b.type_of(offset));
        Ok(Rewrite::Keep)
    })
}

/// `coords`, moved by so many `texels` of the first level of `texture`.
pub fn add_texels(b: &mut Builder<'_>, texture: Value, coords: Value, texels: Value) -> Value {
    let op = TextureOp { kind: TextureKind::Dimensions, args: TextureArgs::default() };
    let ty = TypeId::vector(Scalar::U32, b.type_of(coords).rows());
    let extent = b.value(Op::Texture(op), ty, &[texture]);
    compute(b, [coords, texels, extent], |[coords, texels, extent]| {
        coords + texels.to(Scalar::F32) / extent.to(Scalar::F32)
    })
}

fn has_unusual_offset(module: &Module, function: &Function, inst: InstId) -> bool {
    let Op::Texture(op) = function.op(inst) else { return false };
    let is_usual =
        |offset: Value| offset.as_const().is_some_and(|id| module.constants.is_texel_offset(id));
    op.kind.takes_sampler()
        && op.operand(function.operands(inst), TextureArg::Offset).is_some_and(|it| !is_usual(it))
}
