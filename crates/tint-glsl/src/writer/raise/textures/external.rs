//! External textures: a video frame in one RGBA plane, or in a luma and a chroma plane, with a block
//! of parameters that says how to read it. `docs/glsl-textures.md` describes the block for hosts.

use tint_diagnostics::Diagnostic;
use tint_ir::Scalar::{F32, I32, U32};
use tint_ir::{Builder, Builtin, FuncId, Module, TextureArg, TextureKind, TypeId, Value};
use tint_passes::formula::{Expr, compute};

use super::Call;
use super::uniforms::Purpose;
use crate::writer::native::Glsl;

const VEC2: TypeId = TypeId::vector(F32, 2);
const VEC4: TypeId = TypeId::vector(F32, 4);

tint_ir::named_enum! {
    /// A member of the parameter block.
    enum Parameter {
        YuvToRgb = "yuv_to_rgb",
        Gamut = "gamut",
        Decode = "decode",
        Encode = "encode",
        SampleTransform = "sample_transform",
        LoadTransform = "load_transform",
        Plane0Bounds = "plane0_bounds",
        Plane1Bounds = "plane1_bounds",
        Size = "size",
        Plane1Scale = "plane1_scale",
        PlaneCount = "plane_count",
        ConvertsColor = "converts_color",
    }
}

impl Parameter {
    /// These types lie the same in WGSL and in `std140`.
    fn ty(self) -> TypeId {
        match self {
            Parameter::YuvToRgb => TypeId::matrix(F32, 3, 4),
            Parameter::Gamut => TypeId::matrix(F32, 3, 3),
            Parameter::Decode | Parameter::Encode => TypeId::matrix(F32, 2, 4),
            Parameter::SampleTransform | Parameter::LoadTransform => TypeId::matrix(F32, 2, 3),
            Parameter::Plane0Bounds | Parameter::Plane1Bounds => VEC4,
            Parameter::Size => TypeId::vector(U32, 2),
            Parameter::Plane1Scale => VEC2,
            Parameter::PlaneCount | Parameter::ConvertsColor => TypeId::U32,
        }
    }

    /// Its value in `block`, which is a struct or points to one.
    fn of(self, block: Expr<'_>) -> Expr<'_> {
        block.build(|b| {
            let member = b.element(block.value, self as u32);
            if b.type_of(member).is_pointer() { b.load(member) } else { member }
        })
    }
}

pub(super) fn parameters_type(module: &mut Module) -> TypeId {
    let members = Parameter::ALL.iter().map(|it| (module.symbols.intern(it.name()), it.ty()));
    let members: Vec<_> = members.collect();
    module.types.natural_struct(module.symbols.intern("tint_ExternalTexture"), &members)
}

pub(super) fn operation(call: &mut Call<'_, '_, '_>) -> Result<Value, Diagnostic> {
    let block = call.uniform(Purpose::Parameters)?;
    let Some(coords) = call.arg(TextureArg::Coords) else {
        return Ok(compute(call.b, [block], |[block]| Parameter::Size.of(block)));
    };
    let sampler = (call.op.kind != TextureKind::Load).then_some(call.sampler);
    let planes = [
        call.uniform(sampler.map_or(Purpose::Fetch, Purpose::Sample))?,
        call.uniform(Purpose::Chroma(sampler))?,
    ];
    let [first, second] = match sampler {
        Some(_) => sample(call.b, block, planes, coords),
        None => load(call.b, block, planes, coords),
    };
    let color = *call.uniforms.external_color.get_or_insert_with(|| define_color(call.b, block));
    let parameters = call.b.load(block);
    Ok(call.b.call(color, &[parameters, first, second]))
}

fn sample(b: &mut Builder<'_>, block: Value, planes: [Value; 2], coords: Value) -> [Value; 2] {
    let position = compute(b, [block, coords], |[block, coords]| {
        (coords.append(1.0) * Parameter::SampleTransform.of(block)).named("position")
    });
    [(planes[0], Parameter::Plane0Bounds), (planes[1], Parameter::Plane1Bounds)].map(
        |(plane, bounds)| {
            compute(b, [block, plane, position], |[block, plane, position]| {
                let bounds = bounds.of(block);
                let inside = position.max(bounds.part(0..2)).min(bounds.part(2..4));
                plane.apply(Glsl::TextureLod.op(), VEC4, &[inside, position.literal(0.0)])
            })
        },
    )
}

fn load(b: &mut Builder<'_>, block: Value, planes: [Value; 2], coords: Value) -> [Value; 2] {
    let luma = compute(b, [block, coords], |[block, coords]| {
        let inside = coords.to(U32).min(Parameter::Size.of(block) - 1).to(F32);
        (inside.append(1.0) * Parameter::LoadTransform.of(block))
            .call(Builtin::Round, &[])
            .named("position")
    });
    let chroma = compute(b, [block, luma], |[block, luma]| luma * Parameter::Plane1Scale.of(block));
    [[planes[0], luma], [planes[1], chroma]].map(|values| {
        compute(b, values, |[plane, position]| {
            let texel = position.to(I32);
            plane.apply(Glsl::TexelFetch.op(), VEC4, &[texel, texel.literal(0)])
        })
    })
}

/// A function from the parameters and a texel of each plane to the colour.
fn define_color(b: &mut Builder<'_>, block: Value) -> FuncId {
    let transfer = b.define("tint_transfer", |b| {
        let params =
            [b.param("color", TypeId::vector(F32, 3)), b.param("curve", Parameter::Decode.ty())];
        Some(compute(b, params, transfer))
    });
    let parameters = b.type_of(block).pointee();
    b.define("tint_external_color", |b| {
        let params = [b.param("p", parameters), b.param("plane0", VEC4), b.param("plane1", VEC4)];
        Some(compute(b, params, |[p, plane0, plane1]| {
            let yuv = plane0.at(0).join(&[plane1.part(0..2), plane0.literal(1.0)]);
            let from_yuv = (yuv * Parameter::YuvToRgb.of(p)).append(1.0);
            let color =
                from_yuv.unless(Parameter::PlaneCount.of(p).equals(1), plane0).named("color");
            let linear = call_with(transfer, color.part(0..3), Parameter::Decode.of(p));
            let converted =
                call_with(transfer, Parameter::Gamut.of(p) * linear, Parameter::Encode.of(p));
            converted.append(color.at(3)).unless(Parameter::ConvertsColor.of(p).equals(0), color)
        }))
    })
}

fn call_with<'a>(function: FuncId, color: Expr<'a>, curve: Expr<'a>) -> Expr<'a> {
    color.apply(tint_ir::Op::Call(function), color.ty(), &[curve])
}

/// The parametric curve of ICC profiles, whose columns are (g, a, b, c) and (d, e, f, unused).
fn transfer([color, curve]: [Expr<'_>; 2]) -> Expr<'_> {
    let column = |index| curve.build(|b| b.element(curve.value, index));
    let [g, a, b, c, d, e, f] = std::array::from_fn(|i| column(i as u32 / 4).at(i as u8 % 4));
    let size = color.call(Builtin::Abs, &[]).named("size");
    let power = (size * a + b).call(Builtin::Pow, &[size.like(g)]) + e;
    color.call(Builtin::Sign, &[]) * power.unless(size.less(d), size * c + f)
}
