//! Operations on SPIR-V's images as overloads of WGSL's texture functions.

use tint_diagnostics::Diagnostic;
use tint_ir::TextureArg::{ArrayIndex, Bias, Component, Coords, Ddx, Ddy, DepthRef, Level, Offset};
use tint_ir::signature::{Callee, TextureFunction, resolve};
use tint_ir::{
    Builder, Builtin, Dimension, InstId, Op, Scalar, Texture, TextureArg, TextureArgs,
    TextureClass, TextureKind, TextureOp, Type, TypeId, Value, Values,
};
use tint_passes::formula::{Expr, compute};
use tint_passes::polyfill::textures::nearest_integer;
use tint_passes::{Rewrite, add_texels};

use crate::writer::lacks;

/// The layers that each cube of a storage texture takes.
const FACES: i64 = 6;

/// Makes `inst` one of WGSL's overloads, if one does the same. `old_dimension` is the one that the
/// source gives a texture that has been redeclared.
pub(super) fn adapt(
    b: &mut Builder<'_>,
    inst: InstId,
    old_dimension: Option<Dimension>,
) -> Result<Rewrite, Diagnostic> {
    let Op::Texture(op) = b.function.op(inst) else { unreachable!("only these are visited") };
    let operands = b.function.operands(inst);
    let (handle, kind) = (operands[0], op.kind);
    let Type::Texture(texture) = b.module.types.get(b.type_of(handle)) else {
        unreachable!("samplers have been split off")
    };
    let args = std::array::from_fn(|at| op.operand(operands, TextureArg::ALL[at]));
    let mut call = Call { b, kind, handle, texture, args };

    match (old_dimension.filter(|&old| old != texture.dimension), kind) {
        (Some(Dimension::D1), TextureKind::Dimensions) => {
            let size = call.build(TypeId::vector(Scalar::U32, 2));
            return Ok(b.element(size, 0).into());
        }
        (Some(Dimension::Cube), TextureKind::NumLayers) => {
            let faces = call.build(TypeId::U32);
            return Ok(compute(b, [faces], |[faces]| faces / FACES).into());
        }
        (Some(Dimension::D1), _) => call.add_height(),
        (Some(Dimension::Cube), _) => call.take_face_as_layer(),
        _ => {}
    }
    call.adjust(ArrayIndex, nearest_integer);
    call.drop_if_zero(Offset);
    call.drop_if_zero(Bias);
    call.move_by_offset();
    if texture.dimension == Dimension::D1 && kind == TextureKind::Sample {
        call.compute_level();
    }
    if matches!(texture.class, TextureClass::Depth { .. }) {
        call.fit_to_depths()?;
    }
    if call.get(Component).is_some_and(|it| it.as_const().is_none()) {
        return Err(lacks(b.span, "gathers of a component chosen at run time"));
    }

    let (op, operands) = call.instruction();
    b.function.set_op(inst, Op::Texture(op));
    b.function.set_operands(inst, &operands);
    require_overload(b, op, &operands, texture).map(|()| Rewrite::Keep)
}

/// An operation on a texture, while its operands are changed.
struct Call<'a, 'b> {
    b: &'a mut Builder<'b>,
    kind: TextureKind,
    handle: Value,
    texture: Texture,
    /// The other operands, by their role.
    args: [Option<Value>; TextureArg::ALL.len()],
}

impl Call<'_, '_> {
    fn get(&self, arg: TextureArg) -> Option<Value> {
        self.args[arg as usize]
    }

    fn set(&mut self, arg: TextureArg, value: Value) {
        self.args[arg as usize] = Some(value);
    }

    fn take(&mut self, arg: TextureArg) -> Option<Value> {
        self.args[arg as usize].take()
    }

    /// Passes `arg` through `formula`, if it is there.
    fn adjust(&mut self, arg: TextureArg, formula: impl for<'a> FnOnce(Expr<'a>) -> Expr<'a>) {
        self.args[arg as usize] = self.get(arg).map(|it| compute(self.b, [it], |[it]| formula(it)));
    }

    fn is_zero(&self, arg: TextureArg) -> bool {
        self.get(arg).is_some_and(|value| self.b.module.is_zero(value))
    }

    fn drop_if_zero(&mut self, arg: TextureArg) {
        if self.is_zero(arg) {
            self.take(arg);
        }
    }

    fn instruction(&self) -> (TextureOp, Values) {
        let given = TextureArg::ALL.iter().copied().filter(|&arg| self.get(arg).is_some());
        let op = TextureOp {
            kind: self.kind,
            args: given.fold(TextureArgs::default(), TextureArgs::with),
        };
        (op, std::iter::once(self.handle).chain(self.args.into_iter().flatten()).collect())
    }

    fn build(&mut self, result: TypeId) -> Value {
        let (op, operands) = self.instruction();
        self.b.value(Op::Texture(op), result, &operands)
    }

    /// The extent of the first level, as floats.
    fn extent(&mut self) -> Value {
        let op = TextureOp { kind: TextureKind::Dimensions, args: TextureArgs::default() };
        let ty = TypeId::vector(Scalar::U32, self.texture.dimension.coordinates());
        let extent = self.b.value(Op::Texture(op), ty, &[self.handle]);
        self.b.convert(extent, Scalar::F32)
    }

    /// For a 1D texture that has become a 2D one, one texel high.
    fn add_height(&mut self) {
        self.adjust(Coords, |x| if x.ty().is_float() { x.append(0.5) } else { x.append(0) });
        self.adjust(Ddx, |x| x.append(0.0));
        self.adjust(Ddy, |x| x.append(0.0));
        self.adjust(Offset, |x| x.append(0));
    }

    /// For a cube that has become an array of its faces, which its third coordinate counts.
    fn take_face_as_layer(&mut self) {
        self.args[ArrayIndex as usize] = self.get(Coords);
        self.adjust(ArrayIndex, |coords| coords.at(2));
        self.adjust(Coords, |coords| coords.part(0..2));
    }

    /// Adds to the coordinates an offset that WGSL does not take: that of a load, or in a 1D texture,
    /// which has only one level.
    fn move_by_offset(&mut self) {
        let (Some(offset), Some(coords)) = (self.get(Offset), self.get(Coords)) else { return };
        let moved = if self.kind == TextureKind::Load {
            compute(self.b, [coords, offset], |[at, offset]| at + offset.to(at.scalar()))
        } else if self.texture.dimension == Dimension::D1 {
            add_texels(self.b, self.handle, coords, offset)
        } else {
            return;
        };
        self.take(Offset);
        self.set(Coords, moved);
    }

    /// A 1D texture takes no bias or gradients, so this works out the level that they ask for.
    fn compute_level(&mut self) {
        let bias = self.take(Bias);
        let [ddx, ddy] = match (self.take(Ddx), self.take(Ddy), self.get(Coords)) {
            (Some(ddx), Some(ddy), _) => [ddx, ddy],
            (.., Some(x)) if bias.is_some() => {
                [Builtin::Dpdx, Builtin::Dpdy].map(|derivative| self.b.builtin(derivative, &[x]))
            }
            _ => return,
        };
        let values = [ddx, ddy, self.extent()];
        let mut level = compute(self.b, values, |[ddx, ddy, width]| {
            let step = ddx.call(Builtin::Abs, &[]).max(ddy.call(Builtin::Abs, &[]));
            (step * width).max(f32::MIN_POSITIVE).call(Builtin::Log2, &[])
        });
        if let Some(bias) = bias {
            level = compute(self.b, [level, bias], |[level, bias]| level + bias);
        }
        self.set(Level, level);
    }

    fn fit_to_depths(&mut self) -> Result<(), Diagnostic> {
        // Gradients of zero choose the first level.
        if self.is_zero(Ddx) && self.is_zero(Ddy) {
            self.drop_if_zero(Ddx);
            self.drop_if_zero(Ddy);
            let first = self.b.constant(0.0_f32);
            self.set(Level, first);
        }
        if self.get(DepthRef).is_none() {
            self.adjust(Level, nearest_integer);
        } else if self.get(Level).is_some() && !self.is_zero(Level) {
            return Err(lacks(self.b.span, "depth comparisons at any level but 0"));
        }
        self.drop_if_zero(Component);
        Ok(())
    }
}

fn require_overload(
    b: &mut Builder<'_>,
    op: TextureOp,
    operands: &[Value],
    texture: Texture,
) -> Result<(), Diagnostic> {
    if op.operand(operands, TextureArg::MinLevel).is_some() {
        return Err(lacks(b.span, "sampling with a minimum level of detail"));
    }
    let Some((function, arguments)) = TextureFunction::of(op, operands) else {
        let what = if op.kind.is_atomic() {
            "such atomics on textures"
        } else {
            "level-of-detail queries"
        };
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
