//! The methods of textures.

use tint_ir::{
    Dimension, InstId, Scalar, Texture, TextureArg, TextureClass, TextureKind, TextureOp, TypeId,
    Value,
};
use tint_passes::texture_of;
use tint_text::Context;

use super::Printer;
use super::expression::converted;
use crate::native::Msl;
use crate::raise::has_levels;

pub(super) fn operation(p: &mut Printer<'_, '_>, inst: InstId, op: TextureOp) {
    let operands = p.function.operands(inst);
    let compares = op.args.contains(TextureArg::DepthRef);
    let is_wide = p.function.ty(inst) == TypeId::of(Scalar::U64);
    let method = match op.kind {
        TextureKind::Sample if compares => "sample_compare",
        TextureKind::Sample => "sample",
        TextureKind::Gather if compares => "gather_compare",
        TextureKind::Gather => "gather",
        TextureKind::Load => "read",
        TextureKind::Store => "write",
        TextureKind::NumLayers => "get_array_size",
        TextureKind::NumLevels => "get_num_mip_levels",
        TextureKind::NumSamples => "get_num_samples",
        TextureKind::AtomicAdd => "atomic_fetch_add",
        TextureKind::AtomicMin if is_wide => "atomic_min",
        TextureKind::AtomicMax if is_wide => "atomic_max",
        TextureKind::AtomicMin => "atomic_fetch_min",
        TextureKind::AtomicMax => "atomic_fetch_max",
        TextureKind::AtomicAnd => "atomic_fetch_and",
        TextureKind::AtomicOr => "atomic_fetch_or",
        TextureKind::AtomicXor => "atomic_fetch_xor",
        TextureKind::AtomicExchange => "atomic_exchange",
        TextureKind::SampleBaseClampToEdge
        | TextureKind::Dimensions
        | TextureKind::QueryLod
        | TextureKind::AtomicCompSwap => unreachable!("the rules leave no {}", op.kind),
    };
    p.value(operands[0], Context::BeforeSelector);
    p.out.extend([".", method, "("]);
    let call = Call { op, operands, texture: texture_of(p.module, p.function, inst) };
    match op.kind {
        TextureKind::Sample | TextureKind::Gather => call.sampling_arguments(p),
        _ if op.args.contains(TextureArg::Coords) => call.texel_arguments(p),
        _ => {}
    }
    p.out.push_str(if op.kind.is_atomic() && !is_wide { ").x" } else { ")" });
}

pub(super) fn compare_exchange(p: &mut Printer<'_, '_>, operands: &[Value]) {
    p.value(operands[0], Context::BeforeSelector);
    p.out.extend([".", Msl::TexelCompareExchange.spelling()]);
    p.parenthesized(|p| {
        p.separated(&operands[1..], |p, &operand| {
            p.out.push_str(if p.type_of(operand).is_pointer() { "&" } else { "" });
            p.value(operand, Context::Alone);
        });
    });
}

struct Call<'a> {
    op: TextureOp,
    operands: &'a [Value],
    texture: Texture,
}

impl Call<'_> {
    fn get(&self, arg: TextureArg) -> Option<Value> {
        self.op.operand(self.operands, arg)
    }

    /// Writes a comma and the operand, if there is one.
    fn next(&self, p: &mut Printer<'_, '_>, arg: TextureArg, scalar: Scalar) {
        if let Some(value) = self.get(arg) {
            p.out.push_str(", ");
            converted(p, value, scalar);
        }
    }

    fn sampling_arguments(&self, p: &mut Printer<'_, '_>) {
        p.value(self.get(TextureArg::Sampler).expect("it samples"), Context::Alone);
        self.next(p, TextureArg::Coords, Scalar::F32);
        self.next(p, TextureArg::ArrayIndex, Scalar::U32);
        if !has_levels(self.texture) {
            return;
        }
        self.next(p, TextureArg::DepthRef, Scalar::F32);
        if self.op.kind == TextureKind::Sample {
            self.level_option(p);
        }
        self.next(p, TextureArg::Offset, Scalar::I32);

        let is_depth = matches!(self.texture.class, TextureClass::Depth { .. });
        let component = self.get(TextureArg::Component).filter(|_| !is_depth);
        if let Some(index) = component.and_then(|value| p.module.integer(value)) {
            if self.texture.dimension == Dimension::D2 && self.get(TextureArg::Offset).is_none() {
                p.out.push_str(", int2(0)");
            }
            p.out.extend([", metal::component::", ["x", "y", "z", "w"][index as usize & 3]]);
        }
    }

    fn level_option(&self, p: &mut Printer<'_, '_>) {
        if let Some(level) = self.get(TextureArg::Level) {
            p.out.push_str(", metal::level");
            p.parenthesized(|p| converted(p, level, Scalar::F32));
        } else if let Some(bias) = self.get(TextureArg::Bias) {
            p.call(", metal::bias", &[bias]);
        } else if let Some((ddx, ddy)) = self.get(TextureArg::Ddx).zip(self.get(TextureArg::Ddy)) {
            p.out.push_str(", metal::gradient");
            p.call(self.texture.dimension.name(), &[ddx, ddy]);
        }
        if let Some(least) = self.get(TextureArg::MinLevel) {
            p.call(", metal::min_lod_clamp", &[least]);
        }
    }

    fn texel_arguments(&self, p: &mut Printer<'_, '_>) {
        let value = self.get(TextureArg::Value);
        if let Some(texel) = value.filter(|_| self.op.kind == TextureKind::Store) {
            p.value(texel, Context::Alone);
            p.out.push_str(", ");
        }
        let coords = self.get(TextureArg::Coords).expect("a texel has coordinates");
        if self.texture.dimension == Dimension::Cube {
            // The third coordinate counts the faces of all cubes.
            let selectors: &[_] = if self.texture.arrayed {
                &[".xy, ", ".z % 6u, ", ".z / 6u"]
            } else {
                &[".xy, ", ".z"]
            };
            for selector in selectors {
                p.value(coords, Context::BeforeSelector);
                p.out.push_str(selector);
            }
        } else {
            converted(p, coords, Scalar::U32);
        }
        self.next(p, TextureArg::ArrayIndex, Scalar::U32);
        self.next(p, TextureArg::SampleIndex, Scalar::U32);
        if has_levels(self.texture) {
            self.next(p, TextureArg::Level, Scalar::U32);
        }
        if let Some(operand) = value.filter(|_| self.op.kind.is_atomic()) {
            p.out.push_str(", ");
            p.constructor(TypeId::vector(self.texture.scalar(), 4), &[operand]);
        }
    }
}
