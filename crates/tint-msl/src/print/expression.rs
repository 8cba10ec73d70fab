//! Operators and calls.

use tint_ir::{Builtin, InstId, Op, Scalar, TypeId, Value};
use tint_text::Context;

use super::{Printer, memory, textures, types, variables};
use crate::native::{Msl, Syntax, lane_function, library_function};

#[inline]
pub(super) fn expression(p: &mut Printer<'_, '_>, inst: InstId, context: Context) {
    let (ty, operands) = (p.function.ty(inst), p.function.operands(inst));
    match p.function.op(inst) {
        Op::Access => memory::place(p, operands[0], &operands[1..]),
        Op::Load | Op::Extract => memory::read(p, inst, context),
        Op::Store => memory::store(p, inst),
        Op::Construct if !ty.is_numeric() => types::aggregate(p, ty, operands.len(), |p, index| {
            p.value(operands[index], Context::Alone);
        }),
        Op::Bitcast => {
            p.out.push_str("as_type<");
            types::ty(p, ty);
            p.call(">", operands);
        }
        Op::Call(callee) => {
            p.name(p.written_function(callee));
            p.parenthesized(|p| {
                p.separated(operands, |p, &operand| p.value(operand, Context::Alone));
                variables::pass_on(p, callee, variables::carrier_name);
            });
        }
        Op::Discard => p.out.push_str("metal::discard_fragment()"),
        Op::Builtin(builtin) => self::builtin(p, builtin, operands),
        Op::Native(native) => self::native(p, Msl::from_code(native.code), operands, context),
        Op::Texture(op) => textures::operation(p, inst, op),
        Op::Param if ty.is_matrix() => {
            let outer = std::mem::replace(&mut p.dialect.copies_matrices, true);
            p.common_expression(inst, context);
            p.dialect.copies_matrices = outer;
        }
        _ => p.common_expression(inst, context),
    }
}

fn builtin(p: &mut Printer<'_, '_>, builtin: Builtin, operands: &[Value]) {
    use Builtin::*;
    if let Some(name) = library_function(builtin) {
        p.out.push_str("metal::");
        return p.call(name, operands);
    }
    if let Some(name) = lane_function(builtin) {
        return with_lane(p, name, operands);
    }
    match builtin {
        WorkgroupBarrier => barrier(p, "threadgroup", "threadgroup"),
        StorageBarrier => barrier(p, "threadgroup", "device"),
        TextureBarrier => barrier(p, "threadgroup", "texture"),
        SubgroupBarrier => barrier(p, "simdgroup", "threadgroup"),
        MemoryBarrierShared => fence(p, "threadgroup", "threadgroup"),
        MemoryBarrierBuffer => fence(p, "device", "device"),
        MemoryBarrierImage => fence(p, "device", "texture"),
        InterpolateAtCentroid | InterpolateAtOffset | InterpolateAtSample => {
            memory::interpolate(p, builtin, operands);
        }
        _ => memory::atomic(p, builtin, operands),
    }
}

fn barrier(p: &mut Printer<'_, '_>, group: &str, memory: &str) {
    p.out.extend(["metal::", group, "_barrier(metal::mem_flags::mem_", memory, ")"]);
}

fn fence(p: &mut Printer<'_, '_>, scope: &str, memory: &str) {
    p.out.extend(["metal::atomic_thread_fence(metal::mem_flags::mem_", memory]);
    p.out.extend([", metal::memory_order_seq_cst, metal::thread_scope_", scope, ")"]);
}

/// Writes `name(data, ushort(lane))`.
fn with_lane(p: &mut Printer<'_, '_>, name: &str, operands: &[Value]) {
    p.out.push_str(name);
    p.parenthesized(|p| {
        p.value(operands[0], Context::Alone);
        p.call(", ushort", &operands[1..]);
    });
}

fn native(p: &mut Printer<'_, '_>, operation: Msl, operands: &[Value], context: Context) {
    let spelling = operation.spelling();
    match (operation, operation.syntax()) {
        (Msl::And, _) => p.logical_and([operands[0], operands[1]], context),
        (Msl::Or, _) => p.logical_or([operands[0], operands[1]], context),
        (Msl::CompareExchange, _) => memory::compare_exchange(p, operands),
        (Msl::TexelCompareExchange, _) => textures::compare_exchange(p, operands),
        (Msl::QuadShuffleXor, _) => with_lane(p, spelling, operands),
        (Msl::Ballot, _) => {
            p.out.push_str("as_type<uint2>(ulong(metal::simd_vote::vote_t(");
            p.call(spelling, operands);
            p.out.push_str(")))");
        }
        (_, Syntax::Call) => p.call(spelling, operands),
        (_, Syntax::Method) => {
            p.value(operands[0], Context::BeforeSelector);
            p.out.push('.');
            p.call(spelling, &operands[1..]);
        }
        (_, Syntax::ShortCircuit | Syntax::Special) => {
            unreachable!("{operation:?} has no spelling")
        }
    }
}

/// Writes `value` with its components converted to `scalar`, unless they are that.
pub(super) fn converted(p: &mut Printer<'_, '_>, value: Value, scalar: Scalar) {
    let ty: TypeId = p.type_of(value).with_scalar(scalar);
    match (p.module.integer(value), scalar) {
        _ if ty == p.type_of(value) => p.value(value, Context::Alone),
        (Some(known @ 0..), Scalar::U32) => {
            p.integer(known);
            p.out.push('u');
        }
        _ => p.constructor(ty, &[value]),
    }
}
