//! Keeps accesses to single texels in bounds. A load takes the nearest texel that exists, and a
//! write outside the texture is skipped.

use tint_ir::Scalar::{I32, U32};
use tint_ir::{
    Builder, Builtin, Dimension, InstFlags, InstId, Op, Texture, TextureArg, TextureArgs,
    TextureClass, TextureKind, TextureOp, TypeId, Value, Values,
};

use super::SafetyRules;
use super::formula::{Expr, compute};

/// The faces of a cube, which a storage texture numbers in its third coordinate, cube after cube.
const FACES: i64 = 6;

/// Whether `op`, whose texture is a `texture`, may reach outside it.
#[inline]
pub(super) fn is_needed(op: TextureOp, texture: Texture, rules: SafetyRules) -> bool {
    match (op.kind, texture.class) {
        // Its parameters say how large it is.
        (_, TextureClass::External) => false,
        // The pixel is always there, and Vulkan has no way to ask for its number of samples.
        (_, TextureClass::Attachment { .. }) => false,
        (TextureKind::Load, TextureClass::Storage { .. }) => !rules.checks_image_loads,
        (TextureKind::Load, _) => true,
        (kind, _) => !rules.checks_image_writes && (kind == TextureKind::Store || kind.is_atomic()),
    }
}

pub(super) fn add(b: &mut Builder<'_>, inst: InstId, op: TextureOp, texture: Texture) {
    let operands = Values::from_slice(b.function.operands(inst));
    let mut access = TexelAccess { op, texture, operands };
    if op.kind == TextureKind::Load {
        access.clamp(b);
        return b.function.set_operands(inst, &access.operands);
    }

    let (is_inside, ty) = (access.is_inside(b), b.function.ty(inst));
    let old_count = b.function.inst_count();
    let write = |b: &mut Builder<'_>| b.value(Op::Texture(op), ty, &access.operands);
    if ty == TypeId::VOID {
        b.if_then(is_inside, |b| _ = write(b));
        b.function.inherit_attributes(inst, old_count);
        b.function.remove(inst);
    } else {
        let old = b.choose(is_inside, write, |b| b.zero(ty));
        b.function.inherit_attributes(inst, old_count);
        b.function.replace(inst, old);
    }
}

struct TexelAccess {
    op: TextureOp,
    texture: Texture,
    operands: Values,
}

impl TexelAccess {
    fn clamp(&mut self, b: &mut Builder<'_>) {
        self.apply_offset(b);
        self.bound(b, TextureArg::Level, TextureKind::NumLevels, below);
        self.bound(b, TextureArg::SampleIndex, TextureKind::NumSamples, below);
        self.bound(b, TextureArg::Coords, TextureKind::Dimensions, nearest);
        self.bound(b, TextureArg::ArrayIndex, TextureKind::NumLayers, nearest);
    }

    /// Adds the offset to the coordinates, and leaves it zero.
    fn apply_offset(&mut self, b: &mut Builder<'_>) {
        let positions = [TextureArg::Coords, TextureArg::Offset].map(|arg| self.op.position(arg));
        let [Some(coords), Some(offset)] = positions else { return };
        let values = [self.operands[coords], self.operands[offset]];
        self.operands[coords] = compute(b, values, |[at, offset]| at.to(I32) + offset.to(I32));
        self.operands[offset] = b.zero(b.type_of(values[1]));
    }

    /// Passes the operand `arg` and the answer to `query` through `limit`.
    fn bound(
        &mut self,
        b: &mut Builder<'_>,
        arg: TextureArg,
        query: TextureKind,
        limit: for<'a> fn([Expr<'a>; 2]) -> Expr<'a>,
    ) {
        let Some(position) = self.op.position(arg) else { return };
        let index = self.operands[position];
        // No texture is empty.
        if !b.module.is_zero(index) {
            let count = self.count(b, query);
            self.operands[position] = compute(b, [index, count], limit);
        }
    }

    fn is_inside(&self, b: &mut Builder<'_>) -> Value {
        let mut is_below = |arg, query| {
            let values = [self.op.operand(&self.operands, arg)?, self.count(b, query)];
            Some(compute(b, values, |[index, count]| {
                let each = index.to(U32).less(count);
                match each.rows() {
                    1 => each,
                    _ => each.apply(Op::Builtin(Builtin::All), TypeId::BOOL, &[]),
                }
            }))
        };
        let in_layer = is_below(TextureArg::Coords, TextureKind::Dimensions);
        let in_layer = in_layer.expect("a texel has coordinates");
        let others = [
            is_below(TextureArg::ArrayIndex, TextureKind::NumLayers),
            is_below(TextureArg::SampleIndex, TextureKind::NumSamples),
        ];
        (others.into_iter().flatten())
            .fold(in_layer, |all, next| compute(b, [all, next], |[left, right]| left & right))
    }

    /// How many levels, samples, layers or texels along each axis there are.
    fn count(&self, b: &mut Builder<'_>, kind: TextureKind) -> Value {
        let mut query = TextureOp { kind, args: TextureArgs::default() };
        let mut operands = Values::from_slice(&self.operands[..1]);
        if kind != TextureKind::Dimensions {
            return b.value(Op::Texture(query), TypeId::U32, &operands);
        }
        if let Some(level) = self.op.operand(&self.operands, TextureArg::Level) {
            query.args = query.args.with(TextureArg::Level);
            operands.push(level);
        }
        let extent = b.value(Op::Texture(query), kind.result(self.texture), &operands);
        match (self.texture.dimension == Dimension::Cube, self.texture.arrayed) {
            (false, _) => extent,
            (true, false) => compute(b, [extent], |[extent]| extent.append(FACES)),
            (true, true) => {
                let values = [extent, self.count(b, TextureKind::NumLayers)];
                compute(b, values, |[extent, cubes]| extent.append(cubes * FACES))
            }
        }
    }
}

/// An index past the end, or a negative one, selects the last.
fn below([index, count]: [Expr<'_>; 2]) -> Expr<'_> {
    index.to(U32).min(count - 1).to(I32)
}

fn nearest([index, count]: [Expr<'_>; 2]) -> Expr<'_> {
    let last = count.to(I32) - 1;
    index.to(I32).clamp(0, last.build(|b| b.flagged(InstFlags::NO_WRAP, last.value)))
}
