//! The two sets of rules side by side. The WGSL reader's tests cover const-expressions in full.

use super::{evaluate, fold};
use crate::BinaryOp::{Add, Divide, Multiply, Remainder, ShiftLeft, ShiftRight};
use crate::signature::{Callee, resolve};
use crate::{ArraySize, BinaryOp, Builtin, Module, Number, Op, Scalar, TypeId, f16};

/// What `op` gives as a const-expression, and then at run time.
fn outcomes(module: &mut Module, op: Op, ty: TypeId, operands: &[crate::ConstId]) -> String {
    let (early, late) = (evaluate(module, op, ty, operands), fold(module, op, ty, operands));
    let show = |id| module.constants.number(id).unwrap().to_string();
    let early = early.map_or_else(|error| error.message, show);
    format!("{early}; {}", late.map_or("unknown".to_owned(), show))
}

fn call(callee: Callee, numbers: &[Number]) -> String {
    let mut module = Module::default();
    let types: Vec<_> = numbers.iter().map(|number| TypeId::of(number.scalar())).collect();
    let operands: Vec<_> = numbers.iter().map(|&number| module.constants.scalar(number)).collect();
    let overload = resolve(&mut module, callee, &types, true).unwrap();
    outcomes(&mut module, overload.op, overload.result, &operands)
}

fn binary(left: impl Into<Number>, op: BinaryOp, right: impl Into<Number>) -> String {
    call(Callee::Binary(op), &[left.into(), right.into()])
}

fn builtin<T: Into<Number> + Copy>(builtin: Builtin, arguments: &[T]) -> String {
    let numbers: Vec<_> = arguments.iter().map(|&argument| argument.into()).collect();
    call(Callee::Builtin(builtin), &numbers)
}

fn cast(op: Op, ty: TypeId, number: impl Into<Number>) -> String {
    let mut module = Module::default();
    let operand = module.constants.scalar(number);
    outcomes(&mut module, op, ty, &[operand])
}

#[test]
fn integer_operations_always_fold() {
    assert_eq!(binary(i32::MAX, Add, 1), "-2147483648i; -2147483648i");
    assert_eq!(binary(7, Divide, 0), "integer division by zero; 7i");
    assert_eq!(binary(7_u32, Remainder, 0_u32), "integer division by zero; 0u");
    assert_eq!(binary(-7, Remainder, 2), "-1i; -1i");
    assert_eq!(binary(i32::MIN, Divide, -1), "`-2147483648i / -1i` overflows `i32`; -2147483648i");
    assert_eq!(binary(i32::MIN, Remainder, -1), "`-2147483648i % -1i` overflows `i32`; 0i");
    assert_eq!(binary(3_u32, ShiftLeft, 31_u32), "`3u << 31u` overflows `u32`; 2147483648u");
    assert_eq!(binary(-8, ShiftRight, 33_u32), "the shift count must be from 0 to 31, not 33; -4i");
    assert_eq!(
        builtin(Builtin::ExtractBits, &[u32::MAX, 30, 8]),
        "8 bits from offset 30 do not fit in 32; 3u"
    );
    assert_eq!(
        builtin(Builtin::Clamp, &[0, 5, 2]),
        "`clamp` has its low bound, 5i, above its high one, 2i; 2i"
    );
}

#[test]
fn floats_fold_only_when_exact() {
    assert_eq!(binary(1.5_f32, Multiply, 4.0_f32), "6.0f; 6.0f");
    assert_eq!(binary(1.0_f32, Divide, 3.0_f32), "0.33333334f; unknown");
    assert_eq!(binary(1e30_f32, Add, 1e-30_f32), "1e30f; unknown");
    assert_eq!(binary(7.5_f32, Remainder, 2.0_f32), "1.5f; 1.5f");
    assert_eq!(binary(f32::MIN_POSITIVE, Multiply, 0.5_f32), "5.877472e-39f; unknown");
    assert_eq!(
        binary(1.0_f32, Divide, 0.0_f32),
        "`1.0f / 0.0f` has no finite value as `f32`; unknown"
    );
    assert_eq!(binary(f16::from_f32(2048.0), Add, f16::ONE), "2048.0h; unknown");
    assert_eq!(builtin(Builtin::Sqrt, &[9.0_f32]), "3.0f; 3.0f");
    assert_eq!(builtin(Builtin::Sqrt, &[2.0_f32]), "1.4142135f; unknown");
    assert_eq!(builtin(Builtin::Cos, &[0.0_f32]), "1.0f; unknown");
    assert_eq!(builtin(Builtin::Round, &[2.5_f32]), "2.0f; 2.0f");
    assert!(builtin(Builtin::Max, &[f32::NAN, 1.0]).ends_with("; unknown"));
    assert!(builtin(Builtin::Dpdx, &[1.0_f32]).ends_with("; unknown"));
}

#[test]
fn conversions_saturate_or_reinterpret() {
    assert_eq!(cast(Op::Convert, TypeId::I32, 1e20_f32), "2147483520i; 2147483520i");
    assert_eq!(cast(Op::Convert, TypeId::U32, -1.5_f32), "0u; 0u");
    assert_eq!(cast(Op::Convert, TypeId::U32, -1), "4294967295u; 4294967295u");
    assert_eq!(cast(Op::Convert, TypeId::F32, 16_777_217), "16777216.0f; unknown");
    assert_eq!(
        cast(Op::Convert, TypeId::F16, 70_000),
        "`70000i` is outside the range of `f16`; unknown"
    );
    assert_eq!(cast(Op::Bitcast, TypeId::U32, 1.0_f32), "1065353216u; 1065353216u");
    assert_eq!(
        cast(Op::Bitcast, TypeId::F32, -1),
        "`bitcast<f32>(-1i)` has no finite value as `f32`; unknown"
    );
}

#[test]
fn an_index_out_of_range_selects_the_last_element_at_run_time() {
    let mut module = Module::default();
    let ty = module.types.array(TypeId::I32, ArraySize::Fixed(3));
    let [one, two, three, minus_one] = [1, 2, 3, -1].map(|n: i32| module.constants.scalar(n));
    let array = module.constants.composite(ty, &[one, two, two]);
    let array = fold(&mut module, Op::Insert, ty, &[array, three, two]).unwrap();
    assert_eq!(outcomes(&mut module, Op::Extract, TypeId::I32, &[array, one]), "2i; 2i");
    assert_eq!(
        outcomes(&mut module, Op::Extract, TypeId::I32, &[array, minus_one]),
        "index -1 is out of bounds for `array<i32, 3>`; 3i"
    );
}

/// Every overload of every const function gives a value of the type that the table promises.
#[test]
fn every_const_builtin_evaluates() {
    let mut module = Module::default();
    let scalars = [Number::F32(0.5), Number::F32(1.5), Number::I32(1), Number::U32(1), true.into()];
    let mut samples: Vec<_> = (1..=4)
        .flat_map(|size| scalars.map(|number| (number, size)))
        .map(|(number, size)| module.constants.broadcast(number, size))
        .collect();
    let matrix = TypeId::matrix(crate::Scalar::F32, 2, 2);
    samples.push(module.constants.zero(&module.types, matrix));
    let pairs: Vec<_> =
        samples.iter().flat_map(|&a| samples.iter().map(move |&b| (a, b))).collect();

    for callee in Callee::functions().filter(|callee| callee.is_const()) {
        let mut evaluated = false;
        let calls = pairs.iter().flat_map(|&(a, b)| {
            [vec![a], vec![a, b], vec![a, a, b], vec![a, b, b], vec![a, a, b, b]]
        });
        for arguments in calls {
            let types: Vec<_> = arguments.iter().map(|&id| module.constants.ty(id)).collect();
            let Some(overload) = resolve(&mut module, callee, &types, true) else { continue };
            if let Ok(value) = evaluate(&mut module, overload.op, overload.result, &arguments) {
                assert_eq!(module.constants.ty(value), overload.result, "{}", callee.name());
                evaluated = true;
            }
        }
        assert!(evaluated, "{}", callee.name());
    }
}

#[test]
fn integers_wrap_at_their_own_width() {
    use Number::{I8, I64, U8, U16, U64};
    assert_eq!(binary(I8(127), Add, I8(1)), "i8(-128); i8(-128)");
    assert_eq!(binary(U16(300), Multiply, U16(300)), "u16(24464); u16(24464)");
    assert_eq!(binary(U64(u64::MAX), Multiply, U64(u64::MAX)), "1lu; 1lu");
    assert_eq!(binary(U64(u64::MAX), Divide, U64(1 << 62)), "3lu; 3lu");
    assert_eq!(binary(U64(u64::MAX), BinaryOp::Greater, U64(5)), "true; true");
    assert_eq!(binary(I64(1), ShiftLeft, 40_u32), "1099511627776li; 1099511627776li");
    assert_eq!(
        binary(U8(128), ShiftRight, 9_u32),
        "the shift count must be from 0 to 7, not 9; u8(64)"
    );
    assert_eq!(builtin(Builtin::Abs, &[I8(-128)]), "i8(-128); i8(-128)");
}

#[test]
fn conversions_extend_truncate_and_saturate() {
    let to = |scalar, number: Number| cast(Op::Convert, TypeId::of(scalar), number);
    assert_eq!(to(Scalar::U64, Number::I8(-1)), format!("{0}lu; {0}lu", u64::MAX));
    assert_eq!(to(Scalar::I8, Number::U32(0x180)), "i8(-128); i8(-128)");
    assert_eq!(to(Scalar::U8, Number::F32(300.0)), "u8(255); u8(255)");
    assert_eq!(to(Scalar::I64, Number::F32(1e30)), "9223371487098961920li; 9223371487098961920li");
    assert_eq!(to(Scalar::F64, Number::U64((1 << 53) + 1)), "9007199254740992.0lf; unknown");
    assert_eq!(
        cast(Op::Bitcast, TypeId::of(Scalar::U64), Number::F64(2.0)),
        format!("{0}lu; {0}lu", 1_u64 << 62)
    );
}

#[test]
fn doubles_fold_only_when_exact() {
    assert_eq!(binary(Number::F64(1.5), Multiply, Number::F64(4.0)), "6.0lf; 6.0lf");
    assert_eq!(
        binary(Number::F64(0.1), Multiply, Number::F64(3.0)),
        "0.30000000000000004lf; unknown"
    );
    assert_eq!(binary(Number::F64(1e-200), Multiply, Number::F64(1e-200)), "0.0lf; unknown");
}
