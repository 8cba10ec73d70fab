//! `f16` for a target that has none: each value is held in an `f32` that an `f16` can represent.
//!
//! WGSL lets an implementation fuse arithmetic as long as it loses no accuracy. So a result that
//! only goes on into more arithmetic stays unrounded, and any other is rounded with `quantizeToF16`.

use tint_ir::Scalar::{Bool, F16, F32, U32};
use tint_ir::{
    BinaryOp, Builder, Builtin, Contents, Function, IdSet, InstFlags, InstId, Module, Number, Op,
    SecondaryMap, TypeFlags, TypeId, Value, Values,
};

use super::formula::{Expr, compute};
use super::polyfill::packing::quantized;
use super::retype::{Retyping, retype_and_mend};

/// Leaves no `f16`. A buffer that held any must be made of [words](crate::buffers::WordBuffers) by
/// now, and an input that did is read as an `f32` and converted. No override may be open.
pub fn widen_f16(module: &mut Module) {
    if !may_use_f16(module) {
        return;
    }
    retype_and_mend(module, Widening, plan, |change, b, inst| change.make(b, inst).into());
}

fn may_use_f16(module: &Module) -> bool {
    module.constants.has_f16()
        || module.contents().contains(Contents::F16)
        || module
            .globals
            .values()
            .any(|global| module.types.flags(global.ty).contains(TypeFlags::F16))
}

struct Widening;

impl Retyping for Widening {
    const AFFECTED: TypeFlags = TypeFlags::F16;
    const GROWTH: u32 = 2;

    fn replace_type(&mut self, _: &mut Module, ty: TypeId) -> Option<TypeId> {
        ty.is_numeric().then(|| ty.with_scalar(F32))
    }

    fn replace_number(&mut self, number: Number) -> Number {
        match number {
            Number::F16(half) => Number::F32(half.to_f32()),
            other => other,
        }
    }
}

/// What an instruction needs beyond its new types.
#[derive(Clone, Copy)]
enum Change {
    /// Its result is rounded.
    Round,
    /// It is its operand, rounded.
    Narrow,
    /// It is its operand.
    Vanish,
    /// It packs pairs into words.
    Pack,
    /// It unpacks words into pairs.
    Unpack,
}

/// The changes to `function`, worked out while its types still tell `f16` from `f32`.
fn plan(module: &Module, function: &Function) -> SecondaryMap<InstId, Option<Change>> {
    let is_precise = |inst| function.flags(inst).contains(InstFlags::PRECISE);
    let mut is_observed = IdSet::new();
    for inst in function.walk() {
        let op = function.op(inst);
        let packs = op == Op::Bitcast && function.ty(inst).scalar() != Some(F16);
        if !packs && (!is_fusable(op) || is_precise(inst)) {
            for operand in function.operands(inst).iter().filter_map(|it| it.as_inst()) {
                is_observed.insert(operand);
            }
        }
    }

    let mut changes = SecondaryMap::new();
    changes.resize(function.inst_count());
    for inst in function.walk() {
        let first = function.operands(inst).first();
        let from = first.and_then(|&operand| module.type_of(function, operand).scalar());
        changes[inst] = match (function.op(inst), from, function.ty(inst).scalar()) {
            (Op::Convert, Some(F16), Some(F16 | F32)) | (Op::Bitcast, Some(F16), Some(F16)) => {
                Some(Change::Vanish)
            }
            (Op::Bitcast, Some(F16), _) => Some(Change::Pack),
            (Op::Bitcast, _, Some(F16)) => Some(Change::Unpack),
            (Op::Convert, Some(F32), Some(F16)) => Some(Change::Narrow),
            (Op::Convert, Some(from), Some(F16)) => (from != Bool).then_some(Change::Round),
            (op, _, Some(F16)) if is_inexact(op) => {
                (is_observed.contains(inst) || is_precise(inst)).then_some(Change::Round)
            }
            _ => None,
        };
    }
    changes
}

/// Whether a more accurate operand only makes the result of `op` more accurate.
fn is_fusable(op: Op) -> bool {
    use BinaryOp::{Add, Divide, Multiply, Subtract};
    matches!(op, Op::Binary(Add | Subtract | Multiply | Divide))
}

/// Whether `op` can make of `f16` numbers one that no `f16` is.
fn is_inexact(op: Op) -> bool {
    use Builtin::*;
    match op {
        Op::Builtin(
            Abs | Ceil | Clamp | FaceForward | Floor | Max | Min | Round | Saturate | Select | Sign
            | Step | Transpose | Trunc | WorkgroupUniformLoad,
        ) => false,
        _ => matches!(op, Op::Binary(_) | Op::Builtin(_) | Op::Native(_)),
    }
}

impl Change {
    /// What takes the place of `inst`.
    fn make(self, b: &mut Builder<'_>, inst: InstId) -> Value {
        let (ty, operands) = (b.function.ty(inst), Values::from_slice(b.function.operands(inst)));
        match self {
            Change::Round => {
                let unrounded = b.value(b.function.op(inst), ty, &operands);
                compute(b, [unrounded], |[x]| quantized(x))
            }
            Change::Narrow => compute(b, [operands[0]], |[x]| quantized(x)),
            Change::Vanish => operands[0],
            Change::Pack => compute(b, [operands[0]], |[halves]| {
                let pack = Op::Builtin(Builtin::Pack2x16float);
                let word = |i| halves.part(2 * i..2 * i + 2).apply(pack, TypeId::U32, &[]);
                Expr::generate(ty.rows(), word).bits_as(ty.scalar().unwrap_or(U32))
            }),
            Change::Unpack => compute(b, [operands[0]], |[x]| {
                let (words, unpack) = (x.bits_as(U32), Op::Builtin(Builtin::Unpack2x16float));
                Expr::generate(x.rows(), |i| words.at(i).apply(unpack, TypeId::vector(F32, 2), &[]))
            }),
        }
    }
}
