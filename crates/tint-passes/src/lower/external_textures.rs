//! External textures: a video frame in one RGBA plane, or in a luma and a chroma plane, with a block
//! of parameters that says how to read it. `docs/targets.md` describes the block for hosts.

use std::convert::Infallible;

use tint_ir::Scalar::{F32, I32, U32};
use tint_ir::{
    AddressSpace, Builder, Builtin, Dimension, FuncId, Function, Global, GlobalId, InstId, Module,
    Op, Texture, TextureArg, TextureArgs, TextureClass, TextureKind, TextureOp, Type, TypeId,
    Value,
};

use super::formula::{Expr, compute};
use crate::{Rewrite, sweep};

const VEC2: TypeId = TypeId::vector(F32, 2);
const VEC4: TypeId = TypeId::vector(F32, 4);

/// The type of each plane.
const PLANE: Texture = Texture {
    dimension: Dimension::D2,
    arrayed: false,
    class: TextureClass::Sampled { scalar: F32, multisampled: false },
};

/// The variables that stand for one external texture.
#[derive(Clone, Copy, Debug)]
pub struct ExternalTexture {
    /// The source's variable, with its binding, which now holds the RGBA or luma plane.
    pub first_plane: GlobalId,
    /// A texture without a binding, which holds the chroma plane.
    pub second_plane: GlobalId,
    /// A uniform buffer without a binding, which holds the parameters.
    pub parameters: GlobalId,
}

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

/// Makes each external texture two plain ones and a uniform buffer, which the writer then binds.
/// No function may take an external texture.
pub fn split_external_textures(module: &mut Module) -> Vec<ExternalTexture> {
    let mut textures = Vec::new();
    for id in module.globals.keys() {
        if is_external(module, module.globals[id].ty) {
            textures.push(split(module, id));
        }
    }
    if textures.is_empty() {
        return textures;
    }

    let mut color = None;
    let is_operation = |module: &Module, function: &Function, inst| {
        matches!(function.op(inst), Op::Texture(_))
            && is_external(module, module.type_of(function, function.operands(inst)[0]))
    };
    let Ok(()) = sweep(module, is_operation, |b, inst| {
        Ok::<_, Infallible>(operation(b, inst, &textures, &mut color).into())
    });
    let is_handle =
        |module: &Module, function: &Function, inst| is_external(module, function.ty(inst));
    let Ok(()) = sweep(module, is_handle, |_, _| Ok::<_, Infallible>(Rewrite::Remove));
    textures
}

#[inline]
pub(super) fn is_external(module: &Module, ty: TypeId) -> bool {
    matches!(module.types.get(ty), Type::Texture(Texture { class: TextureClass::External, .. }))
}

fn split(module: &mut Module, first_plane: GlobalId) -> ExternalTexture {
    let (plane, parameters) = (module.types.intern(Type::Texture(PLANE)), parameters_type(module));
    module.globals[first_plane].ty = plane;
    let Global { name, span, .. } = module.globals[first_plane];
    let mut add = |suffix, space, ty| {
        let name = module.symbols.intern(&[&module.symbols[name], suffix].concat());
        module.globals.push(Global::new(name, space, ty, span))
    };
    ExternalTexture {
        first_plane,
        second_plane: add("_chroma", AddressSpace::Handle, plane),
        parameters: add("_parameters", AddressSpace::Uniform, parameters),
    }
}

fn parameters_type(module: &mut Module) -> TypeId {
    let members = Parameter::ALL.iter().map(|it| (module.symbols.intern(it.name()), it.ty()));
    let members: Vec<_> = members.collect();
    module.types.natural_struct(module.symbols.intern("tint_ExternalTexture"), &members)
}

fn operation(
    b: &mut Builder<'_>,
    inst: InstId,
    textures: &[ExternalTexture],
    color: &mut Option<FuncId>,
) -> Value {
    let (Op::Texture(op), operands) = (b.function.op(inst), b.function.operands(inst)) else {
        unreachable!("this is a texture operation")
    };
    let (coords, sampler) =
        (op.operand(operands, TextureArg::Coords), op.operand(operands, TextureArg::Sampler));
    let variable = b.function.definition(operands[0]).and_then(|(_, load)| load[0].as_global());
    let index = textures.binary_search_by_key(&variable, |texture| Some(texture.first_plane));
    let texture = textures[index.expect("an external texture is loaded from its variable")];

    let block = texture.parameters.into();
    let Some(coords) = coords else {
        return compute(b, [block], |[block]| Parameter::Size.of(block));
    };
    let planes = [texture.first_plane, texture.second_plane].map(|plane| b.load(plane.into()));
    let [first, second] = match sampler {
        Some(sampler) => sample(b, block, planes, sampler, coords),
        None => load(b, block, planes, coords),
    };
    let color = *color.get_or_insert_with(|| define_color(b, block));
    let parameters = b.load(block);
    b.call(color, &[parameters, first, second])
}

/// An operation of `kind` at a level, with `args` besides.
fn at_level(kind: TextureKind, args: &[TextureArg]) -> Op {
    let level = TextureArgs::default().with(TextureArg::Level);
    Op::Texture(TextureOp { kind, args: args.iter().copied().fold(level, TextureArgs::with) })
}

fn sample(
    b: &mut Builder<'_>,
    block: Value,
    planes: [Value; 2],
    sampler: Value,
    coords: Value,
) -> [Value; 2] {
    let sample = at_level(TextureKind::Sample, &[TextureArg::Sampler, TextureArg::Coords]);
    let position = compute(b, [block, coords], |[block, coords]| {
        (coords.append(1.0) * Parameter::SampleTransform.of(block)).named("position")
    });
    [(planes[0], Parameter::Plane0Bounds), (planes[1], Parameter::Plane1Bounds)].map(
        |(plane, bounds)| {
            compute(b, [block, plane, sampler, position], |[block, plane, sampler, position]| {
                let bounds = bounds.of(block);
                let inside = position.max(bounds.part(0..2)).min(bounds.part(2..4));
                plane.apply(sample, VEC4, &[sampler, inside, position.literal(0.0)])
            })
        },
    )
}

fn load(b: &mut Builder<'_>, block: Value, planes: [Value; 2], coords: Value) -> [Value; 2] {
    let load = at_level(TextureKind::Load, &[TextureArg::Coords]);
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
            plane.apply(load, VEC4, &[texel, texel.literal(0)])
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
    color.apply(Op::Call(function), color.ty(), &[curve])
}

/// The parametric curve of ICC profiles, whose columns are (g, a, b, c) and (d, e, f, unused).
fn transfer([color, curve]: [Expr<'_>; 2]) -> Expr<'_> {
    let column = |index| curve.build(|b| b.element(curve.value, index));
    let [g, a, b, c, d, e, f] = std::array::from_fn(|i| column(i as u32 / 4).at(i as u8 % 4));
    let size = color.call(Builtin::Abs, &[]).named("size");
    let power = (size * a + b).call(Builtin::Pow, &[size.like(g)]) + e;
    color.call(Builtin::Sign, &[]) * power.unless(size.less(d), size * c + f)
}
