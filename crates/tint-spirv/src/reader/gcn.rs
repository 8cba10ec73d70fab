//! `SPV_AMD_gcn_shader`, and the clock that it shares with `SPV_KHR_shader_clock`.

use spirv::SpvAmdGcnShaderOp as Gcn;
use tint_ir::{BinaryOp, Builder, Builtin, Op, Scalar, TypeId, UnaryOp, Value};

use super::Reader;
use crate::binary::Operands;
use crate::error::Result;

const WORDS: TypeId = TypeId::vector(Scalar::U32, 2);
const VEC4: TypeId = TypeId::vector(Scalar::F32, 4);

impl Reader<'_> {
    pub(super) fn gcn(&mut self, op: Gcn, mut operands: Operands<'_>) -> Result<Value> {
        if op == Gcn::TimeAMD {
            return Ok(self.clock(TypeId::of(Scalar::U64)));
        }
        let direction = self.operand(operands.id()?, TypeId::vector(Scalar::F32, 3))?;
        let b = &mut self.builder();
        let face = cube_face(b, direction);
        if op == Gcn::CubeFaceIndexAMD {
            return Ok(b.element(face, 3));
        }
        let (across, major, half) =
            (b.swizzle(face, &[0, 1]), b.element(face, 2), b.constant(0.5_f32));
        let signed = b.binary(BinaryOp::Divide, across, major);
        let halved = b.binary(BinaryOp::Multiply, signed, half);
        Ok(b.binary(BinaryOp::Add, halved, half))
    }

    /// The subgroup's clock: in one number if `ty` is a scalar, and otherwise in two words.
    pub(super) fn clock(&mut self, ty: TypeId) -> Value {
        let words = self.builder().value(Op::Builtin(Builtin::Clock), WORDS, &[]);
        if !ty.is_scalar() {
            return words;
        }
        self.module.extra_scalars |= tint_ir::TypeFlags::INT64;
        self.builder().bitcast(words, TypeId::of(Scalar::U64))
    }
}

/// For the face of a cube that `direction` meets: its components along the face's two axes, its
/// magnitude across the face, and the face's index. A tie goes to z, and then to y.
fn cube_face(b: &mut Builder<'_>, direction: Value) -> Value {
    let [x, y, z] = [0, 1, 2].map(|axis| b.element(direction, axis));
    let [minus_x, minus_y, minus_z] = [x, y, z].map(|it| b.unary(UnaryOp::Negate, it));
    let faces = [
        [minus_z, minus_y, x],
        [z, minus_y, minus_x],
        [x, z, y],
        [x, minus_z, minus_y],
        [x, minus_y, z],
        [minus_x, minus_y, minus_z],
    ];
    let mut best = b.zero(VEC4);
    for (index, [s, t, major]) in (0_u8..).zip(faces) {
        let (index, greatest) = (b.constant(f32::from(index)), b.element(best, 2));
        let face = b.construct(VEC4, &[s, t, major, index]);
        let is_better = b.binary(BinaryOp::GreaterEqual, major, greatest);
        best = b.builtin(Builtin::Select, &[best, face, is_better]);
    }
    best
}
