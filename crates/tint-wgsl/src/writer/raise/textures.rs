//! SPIR-V's images as WGSL's textures, whose types say how they are used.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::signature::{Callee, TextureFunction, resolve};
use tint_ir::{
    Access, Builder, Builtin, Dimension, Function, GlobalId, IdSet, InstId, Module, Op, Scalar,
    Stage, TexelFormat, Texture, TextureArg, TextureArgs, TextureClass, TextureKind, TextureOp,
    Type, TypeId, Value, Values,
};
use tint_passes::formula::compute;
use tint_passes::{Rewrite, sweep};

use crate::writer::{Context, lacks};

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    cx.split_samplers = tint_passes::split_combined_samplers(module);
    tint_passes::infer_comparisons(module)?;
    narrow_access(module);
    for (id, global) in module.globals.iter() {
        if let Type::Texture(texture) = module.types.get(global.ty)
            && let Some(what) = lacking(texture).filter(|_| !cx.declarations.omitted.contains(id))
        {
            return Err(lacks(global.span, what));
        }
    }
    let is_texture =
        |_: &Module, function: &Function, inst| matches!(function.op(inst), Op::Texture(_));
    sweep(module, is_texture, |b, inst| adapt(b, inst).map(|()| Rewrite::Keep))
}

/// What WGSL lacks, if that is the kind of `texture`.
fn lacking(texture: Texture) -> Option<&'static str> {
    use TexelFormat::{AnyFloat, AnySint, AnyUint};
    Some(match (texture.dimension, texture.class) {
        (Dimension::Buffer, _) => "texel buffers",
        (_, TextureClass::Storage { multisampled: true, .. }) => "multisampled storage textures",
        (_, TextureClass::Storage { access: Access::Atomic, .. }) => "atomics on textures",
        (Dimension::D1 | Dimension::D3, _) if texture.arrayed => "1D or 3D array textures",
        (Dimension::D1, TextureClass::Depth { .. }) => "1D depth textures",
        (Dimension::Cube, TextureClass::Storage { .. }) => "cube storage textures",
        (_, TextureClass::Storage { format: AnyFloat | AnySint | AnyUint, .. }) => {
            "storage textures of unknown format"
        }
        _ if texture.arrayed && texture.is_multisampled() => "multisampled array textures",
        _ => return None,
    })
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

/// An operation's operands after the texture, by their role.
struct Arguments([Option<Value>; TextureArg::ALL.len()]);

impl Arguments {
    fn of(&mut self, arg: TextureArg) -> &mut Option<Value> {
        &mut self.0[arg as usize]
    }
}

/// Makes `inst` one of WGSL's overloads, if one does the same.
fn adapt(b: &mut Builder<'_>, inst: InstId) -> Result<(), Diagnostic> {
    use TextureArg::{ArrayIndex, Bias, Component, Ddx, Ddy, DepthRef, Level, Offset};
    let Op::Texture(op) = b.function.op(inst) else { unreachable!("only these are visited") };
    let operands = b.function.operands(inst);
    let handle = operands[0];
    let Type::Texture(texture) = b.module.types.get(b.type_of(handle)) else {
        unreachable!("samplers have been split off")
    };
    let args = &mut Arguments(std::array::from_fn(|at| op.operand(operands, TextureArg::ALL[at])));
    let is_zero = |b: &Builder<'_>, value: Option<Value>| {
        value.and_then(Value::as_const).is_some_and(|id| b.module.constants.is_zero(id))
    };

    *args.of(ArrayIndex) = args.of(ArrayIndex).map(|layer| nearest_integer(b, layer));
    args.of(Offset).take_if(|&mut offset| is_zero(b, Some(offset)));
    args.of(Bias).take_if(|&mut bias| is_zero(b, Some(bias)));
    if matches!(texture.class, TextureClass::Depth { .. }) {
        // Gradients of zero choose the first level.
        if is_zero(b, *args.of(Ddx)) && is_zero(b, *args.of(Ddy)) {
            (*args.of(Ddx), *args.of(Ddy), *args.of(Level)) =
                (None, None, Some(b.constant(0.0_f32)));
        }
        if args.of(DepthRef).is_none() {
            *args.of(Level) = args.of(Level).map(|level| nearest_integer(b, level));
        } else if args.of(Level).is_some() && !is_zero(b, *args.of(Level)) {
            return Err(lacks(b.span, "depth comparisons at any level but 0"));
        }
        args.of(Component).take_if(|&mut component| is_zero(b, Some(component)));
    }
    if [Offset, Component].iter().any(|&arg| args.of(arg).is_some_and(|it| it.as_const().is_none()))
    {
        return Err(lacks(b.span, "texel offsets or gather components that are not constant"));
    }

    let given = TextureArg::ALL.iter().copied().filter(|&arg| args.0[arg as usize].is_some());
    let op = TextureOp { args: given.fold(TextureArgs::default(), TextureArgs::with), ..op };
    let operands: Values = std::iter::once(handle).chain(args.0.into_iter().flatten()).collect();
    b.function.set_op(inst, Op::Texture(op));
    b.function.set_operands(inst, &operands);
    require_overload(b, op, &operands, texture)
}

fn nearest_integer(b: &mut Builder<'_>, value: Value) -> Value {
    if b.type_of(value).is_integer() {
        return value;
    }
    compute(b, [value], |[value]| value.call(Builtin::Round, &[]).to(Scalar::I32))
}

fn require_overload(
    b: &mut Builder<'_>,
    op: TextureOp,
    operands: &[Value],
    texture: Texture,
) -> Result<(), Diagnostic> {
    let Some((function, arguments)) =
        TextureFunction::of(op, operands).filter(|_| !op.kind.is_atomic())
    else {
        let what =
            if op.kind.is_atomic() { "atomics on textures" } else { "level-of-detail queries" };
        return Err(lacks(b.span, what));
    };
    let types: Vec<TypeId> = arguments.iter().map(|&argument| b.type_of(argument)).collect();
    if resolve(b.module, Callee::Texture(function), &types, false)
        .is_some_and(|it| it.op == Op::Texture(op))
    {
        return Ok(());
    }
    let roles: Vec<&str> = op.args.iter().map(TextureArg::name).collect();
    Err(lacks(b.span, format_args!("`{function}` of a `{texture}` with ({})", roles.join(", "))))
}
