//! Gathers from 2D textures, on versions that have none.
//!
//! A gather reads level zero whatever the sampler's range of levels, and only a fetch does that
//! too. But only a sample knows how the sampler wraps. So a texel inside the texture is fetched, and
//! for one outside, samples tell which texel inside it stands for.

use tint_ir::Scalar::{F32, I32};
use tint_ir::{Builder, Builtin, FuncId, InstFlags, Op, TypeId, Value};
use tint_passes::formula::{Expr, compute};

use super::Call;
use crate::writer::native::Glsl;

/// The texels of a gather, in its order, as steps from the one with the least coordinates.
const CORNERS: [[f32; 2]; 4] = [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]];
/// A sampler clamps, repeats or mirrors, and may do another of them on each axis.
const WRAP_MODES: u8 = 3;

pub(super) fn by_texels(
    call: &mut Call<'_, '_, '_>,
    uniform: Value,
    coords: Value,
    offset: Option<Value>,
    component: Option<Value>,
) -> Value {
    let extent = call.base_extent(uniform);
    let mut first = compute(call.b, [coords, extent], |[coords, extent]| {
        (coords * extent.named("extent") - 0.5).call(Builtin::Floor, &[]) + 0.5
    });
    if let Some(offset) = offset {
        first = compute(call.b, [first, offset], |[first, offset]| first + offset.to(F32));
    }
    call.b.named("first_centre", first);

    let component = component.and_then(|it| call.b.module.integer(it)).unwrap_or(0).clamp(0, 3);
    let mut texels = [coords; 4];
    for (texel, corner) in texels.iter_mut().zip(CORNERS) {
        let centre = compute(call.b, [first], |[first]| {
            first + Expr::generate(2, |i| first.literal(corner[usize::from(i)]))
        });
        let (function, position) = (texel_function(call, uniform), call.with_layer(centre));
        let whole = call.b.call(function, &[position]);
        *texel = compute(call.b, [whole], |[whole]| whole.at(component as u8));
    }
    call.b.construct(call.result, &texels)
}

/// A function from a texel's centre, in texels and followed by any layer, to the texel.
fn texel_function(call: &mut Call<'_, '_, '_>, uniform: Value) -> FuncId {
    let (rows, ty) = (2 + u8::from(call.texture.arrayed), call.texel_type());
    *call.uniforms.gather_functions.entry(uniform).or_insert_with(|| {
        call.b.define("tint_gather_texel", |b| {
            let (centre, base) = (b.param("centre", TypeId::vector(F32, rows)), b.constant(0));
            let size = b.value(Glsl::TextureSize.op(), TypeId::vector(I32, rows), &[uniform, base]);
            let extent = compute(b, [size], |[size]| size.named("size").part(0..2).to(F32));
            b.named("extent", extent);
            Some(Level { uniform, size, extent, texel_type: ty }.texel(b, centre))
        })
    })
}

/// Level zero of a texture.
struct Level {
    uniform: Value,
    /// Its width, its height and any layer count.
    size: Value,
    /// Its width and height, as floats.
    extent: Value,
    texel_type: TypeId,
}

impl Level {
    fn texel(&self, b: &mut Builder<'_>, centre: Value) -> Value {
        let clamped = compute(b, [centre, self.extent], |[centre, extent]| {
            centre.part(0..2).clamp(0.5, extent - 0.5).named("clamped")
        });
        let is_inside =
            compute(b, [centre, clamped], |[centre, it]| all_equal(centre.part(0..2), it));
        b.if_then(is_inside, |b| self.return_fetched(b, centre));

        let wrapped = compute(b, [centre, clamped, self.extent], |[centre, clamped, extent]| {
            let repeated = centre.part(0..2).call(Builtin::FlooredMod, &[extent]);
            let twice = centre.part(0..2).call(Builtin::FlooredMod, &[extent * 2.0]).named("twice");
            let mirrored = twice.min(extent * 2.0 - twice);
            let modes = TypeId::matrix(F32, WRAP_MODES, 2);
            clamped.apply(Op::Construct, modes, &[repeated, mirrored]).named("wrapped")
        });
        let sampled = self.sample(b, centre);
        b.named("sampled", sampled);
        let range = [0, WRAP_MODES * WRAP_MODES, 1].map(|bound| b.constant(u32::from(bound)));
        b.counted_loop(range, |b, index| {
            let candidate = compute(b, [index, wrapped, centre], |[index, wrapped, centre]| {
                let y_mode = index / i64::from(WRAP_MODES);
                let modes = [index - y_mode * i64::from(WRAP_MODES), y_mode];
                let part = |axis: u8| match modes.get(usize::from(axis)) {
                    Some(mode) => wrapped.build(|b| b.index(wrapped.value, &[mode.value])).at(axis),
                    None => centre.at(axis),
                };
                Expr::generate(centre.rows(), part).named("candidate")
            });
            let there = self.sample(b, candidate);
            let is_same = compute(b, [there, sampled], |[left, right]| all_equal(left, right));
            b.if_then(is_same, |b| self.return_fetched(b, candidate));
        });
        // This is the sampler's border colour.
        sampled
    }

    fn return_fetched(&self, b: &mut Builder<'_>, centre: Value) {
        let texel = compute(b, [self.uniform, centre, self.size], |[uniform, centre, size]| {
            let whole = with_layer_of(centre.part(0..2), centre, |it| it.call(Builtin::Round, &[]));
            let truncated = whole.to(I32);
            truncated.build(|b| b.flagged(InstFlags::UNGUARDED, truncated.value));
            let address = truncated.clamp(0, size - 1);
            uniform.apply(Glsl::TexelFetch.op(), self.texel_type, &[address, size.literal(0)])
        });
        b.statement(Op::Return, &[texel]);
    }

    fn sample(&self, b: &mut Builder<'_>, centre: Value) -> Value {
        compute(b, [self.uniform, centre, self.extent], |[uniform, centre, extent]| {
            let position = with_layer_of(centre.part(0..2) / extent, centre, |layer| layer);
            uniform.apply(Glsl::TextureLod.op(), self.texel_type, &[position, centre.literal(0.0)])
        })
    }
}

/// `coords`, followed by the `adjusted` layer of `centre` if that has one.
fn with_layer_of<'a>(
    coords: Expr<'a>,
    centre: Expr<'a>,
    adjusted: fn(Expr<'a>) -> Expr<'a>,
) -> Expr<'a> {
    if centre.rows() > 2 { coords.append(adjusted(centre.at(2))) } else { coords }
}

fn all_equal<'a>(left: Expr<'a>, right: Expr<'a>) -> Expr<'a> {
    left.equals(right).apply(Op::Builtin(Builtin::All), TypeId::BOOL, &[])
}
