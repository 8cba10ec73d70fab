//! Textures, and the operands that their methods take in another form, or not at all.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, AddressSpace, Conventions, Dimension, Module, Op, Qualifiers, Scalar, Texture,
    TextureArg, TextureArgs, TextureClass, TextureKind, TextureOp, Type, TypeId, Value, Values,
};
use tint_passes::formula::{Expr, compute};
use tint_passes::polyfill::{Site, textures};
use tint_passes::{
    Handle, Rewrite, add_texels, confine_texel_offsets, infer_comparisons, split_combined_samplers,
    split_external_textures, texture_of,
};

use super::synchronization::{exchange_strongly, exchange_weakly};
use crate::native::Msl;
use crate::version::{Feature, Target, missing};
use crate::{Context, Resource};

/// Leaves only such textures and samplers as Metal can declare.
pub(super) fn declare(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    if !module.globals.values().any(|global| global.space == AddressSpace::Handle) {
        return Ok(());
    }
    if module.conventions != Conventions::WEBGPU {
        confine_texel_offsets(module)?;
        split_combined_samplers(module);
        infer_comparisons(module)?;
    }
    for external in split_external_textures(module) {
        let binding = module.globals[external.first_plane].binding.expect("the host binds it");
        let texture = Handle::from(binding);
        cx.added_resources.push((external.second_plane, Resource::ExternalPlane { texture }));
        cx.added_resources.push((external.parameters, Resource::ExternalParameters { texture }));
    }
    for global in module.globals.values().filter(|global| global.space == AddressSpace::Handle) {
        if global.is_nested_resource_array(&module.types) {
            return Err(missing(global.span, "nested arrays of textures and samplers"));
        }
        let Type::Texture(texture) = module.types.get(module.types.innermost(global.ty)) else {
            continue;
        };
        if matches!(texture.class, TextureClass::Storage { multisampled: true, .. }) {
            return Err(missing(global.span, "multisampled storage textures"));
        }
        if texture.arrayed && texture.is_multisampled() {
            cx.target.require(Feature::MultisampledArrays, global.span)?;
        }
        if is_coherent(global.qualifiers) {
            cx.target.require(Feature::Coherence, global.span)?;
        }
    }
    Ok(())
}

/// Whether a texture with `qualifiers` must show the writes of other threadgroups.
pub(crate) fn is_coherent(qualifiers: Qualifiers) -> bool {
    qualifiers.intersects(Qualifiers::COHERENT | Qualifiers::VOLATILE)
}

/// Whether `texture` has more than one mip level in Metal.
pub(crate) fn has_levels(texture: Texture) -> bool {
    texture.has_levels() && texture.dimension != Dimension::D1
}

pub(super) fn operation(
    site: &mut Site<'_, '_>,
    target: &mut Target,
    op: TextureOp,
) -> Result<Rewrite, Diagnostic> {
    let texture = texture_of(site.b.module, site.b.function, site.inst);
    let mut operation = Operation { site, op, texture };
    match op.kind {
        TextureKind::Sample | TextureKind::Gather => operation.sample(target),
        TextureKind::SampleBaseClampToEdge => Ok(textures::sample_base_clamped(site, op)),
        TextureKind::Dimensions => Ok(operation.dimensions().into()),
        TextureKind::NumLayers | TextureKind::NumLevels | TextureKind::NumSamples => {
            Ok(Rewrite::Keep)
        }
        TextureKind::QueryLod => operation.query_level(target),
        TextureKind::Load | TextureKind::Store => {
            operation.address_texel();
            Ok(Rewrite::Keep)
        }
        TextureKind::AtomicAdd
        | TextureKind::AtomicMin
        | TextureKind::AtomicMax
        | TextureKind::AtomicAnd
        | TextureKind::AtomicOr
        | TextureKind::AtomicXor
        | TextureKind::AtomicExchange
        | TextureKind::AtomicCompSwap => operation.atomic(target),
    }
}

struct Operation<'s, 'a, 'b> {
    site: &'s mut Site<'a, 'b>,
    op: TextureOp,
    texture: Texture,
}

impl Operation<'_, '_, '_> {
    fn operand(&self, arg: TextureArg) -> Option<Value> {
        self.op.position(arg).map(|position| self.site.operand(position))
    }

    fn set(&mut self, arg: TextureArg, value: Value) {
        let position = self.op.position(arg).expect("the operation has it");
        self.site.b.function.operands_mut(self.site.inst)[position] = value;
    }

    /// The operand, unless it is absent or the constant zero.
    fn nonzero(&self, arg: TextureArg) -> Option<Value> {
        self.operand(arg).filter(|&value| !self.site.b.module.is_zero(value))
    }

    /// Makes an operand zero that the printer leaves out, so that it holds no side effect.
    fn discard(&mut self, arg: TextureArg) -> Option<Value> {
        let value = self.nonzero(arg)?;
        let zero = self.site.b.zero(self.site.b.type_of(value));
        self.set(arg, zero);
        Some(value)
    }

    fn sample(&mut self, target: &mut Target) -> Result<Rewrite, Diagnostic> {
        use TextureArg::{ArrayIndex, Bias, Coords, Ddx, Ddy, DepthRef, Level, Offset};
        let (args, span) = (self.op.args, self.site.b.span);
        let is_depth = matches!(self.texture.class, TextureClass::Depth { .. });
        if args.contains(DepthRef) && (!is_depth || self.texture.dimension == Dimension::D1) {
            return Err(missing(span, "depth comparison on such a texture"));
        }
        if args.contains(DepthRef)
            && (self.nonzero(Level).is_some() || args.contains(Bias) || args.contains(Ddx))
        {
            target.require(Feature::ComparisonLevels, span)?;
        }
        let texture = self.site.operand(0);
        if let Some(layer) = self.nonzero(ArrayIndex) {
            let nearest = compute(self.site.b, [texture, layer], |[texture, layer]| {
                let query =
                    TextureOp { kind: TextureKind::NumLayers, args: TextureArgs::default() };
                let last = texture.apply(Op::Texture(query), TypeId::U32, &[]) - 1;
                let layer = textures::nearest_integer(layer);
                let layer = if layer.scalar() == Scalar::I32 { layer.max(0) } else { layer };
                layer.to(Scalar::U32).min(last)
            });
            self.set(ArrayIndex, nearest);
        }
        if has_levels(self.texture) {
            if args.contains(TextureArg::MinLevel) {
                target.require(Feature::MinLevel, span)?;
            }
            return Ok(textures::clamp_bias(self.site, self.op));
        }

        for arg in [Level, Bias, Ddx, Ddy, TextureArg::MinLevel] {
            self.discard(arg);
        }
        if let (Some(offset), Some(coords)) = (self.discard(Offset), self.operand(Coords)) {
            let moved = add_texels(self.site.b, texture, coords, offset);
            self.set(Coords, moved);
        }
        Ok(Rewrite::Keep)
    }

    fn dimensions(&mut self) -> Value {
        let level = self.nonzero(TextureArg::Level).filter(|_| has_levels(self.texture));
        let mut operands = Values::from_slice(&[self.site.operand(0)]);
        let b = &mut *self.site.b;
        operands.extend(level.map(|level| compute(b, [level], |[level]| level.to(Scalar::U32))));
        let axes = &[Msl::Width, Msl::Height, Msl::Depth][..self.site.ty.rows().into()];
        let extents: Values =
            axes.iter().map(|it| b.value(it.op(), TypeId::U32, &operands)).collect();
        match extents[..] {
            [width] => width,
            _ => b.construct(self.site.ty, &extents),
        }
    }

    fn query_level(&mut self, target: &mut Target) -> Result<Rewrite, Diagnostic> {
        if !has_levels(self.texture) {
            return Err(missing(self.site.b.span, "query for a mip level of such a texture"));
        }
        target.require(Feature::LevelQuery, self.site.b.span)?;
        Ok(self.site.inline(|[texture, sampler, coords]| {
            let levels = [Msl::ClampedLevel, Msl::UnclampedLevel];
            Expr::generate(2, |index| {
                texture.apply(levels[usize::from(index)].op(), TypeId::F32, &[sampler, coords])
            })
        }))
    }

    /// Prepares an access to one texel.
    fn address_texel(&mut self) {
        let mut coords = self.operand(TextureArg::Coords).expect("a texel has coordinates");
        if let Some(offset) = self.discard(TextureArg::Offset) {
            coords = compute(self.site.b, [coords, offset], |[coords, offset]| {
                coords.to(Scalar::U32) + offset.to(Scalar::U32)
            });
        }
        // The printer takes the face out of a cube's coordinates.
        if self.texture.dimension == Dimension::Cube {
            coords =
                compute(self.site.b, [coords], |[coords]| coords.to(Scalar::U32).in_variable());
        }
        self.set(TextureArg::Coords, coords);
        if !has_levels(self.texture) {
            self.discard(TextureArg::Level);
        }

        let is_read_too = matches!(
            self.texture.class,
            TextureClass::Storage { access: Access::ReadWrite | Access::Atomic, .. }
        );
        if self.op.kind == TextureKind::Store && is_read_too {
            let (texture, b) = (self.site.operand(0), &mut *self.site.b);
            b.position = b.function.after(self.site.inst);
            b.statement(Msl::TextureFence.op(), &[texture]);
        }
    }

    fn atomic(&mut self, target: &mut Target) -> Result<Rewrite, Diagnostic> {
        let span = self.site.b.span;
        if self.texture.dimension == Dimension::Cube || !self.site.ty.is_integer() {
            return Err(missing(span, "atomics on such a texture"));
        }
        target.require(Feature::TextureAtomics, span)?;
        let Some(expected) = self.operand(TextureArg::Comparator) else { return Ok(Rewrite::Keep) };

        let new = self.operand(TextureArg::Value).expect("an exchange has a value");
        let place = [TextureArg::Coords, TextureArg::ArrayIndex].map(|arg| self.operand(arg));
        let mut operands = Values::from_slice(&[self.site.operand(0)]);
        let (texel, b) = (TypeId::vector(self.texture.scalar(), 4), &mut *self.site.b);
        operands.extend(place.into_iter().flatten().map(|value| b.convert(value, Scalar::U32)));
        let [expected_texel, new] = [expected, new].map(|value| b.splat(value, texel));
        let old = exchange_strongly(b, target, expected, |b| {
            let [found, is_exchanged] = exchange_weakly(b, expected_texel, |b, found| {
                operands.extend([found, new]);
                b.value(Msl::TexelCompareExchange.op(), TypeId::BOOL, &operands)
            });
            [b.element(found, 0), is_exchanged]
        })?;
        Ok(old.into())
    }
}
