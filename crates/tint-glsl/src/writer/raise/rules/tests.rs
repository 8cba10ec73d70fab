//! Versions without compute shaders cannot hand results back from a driver, so their polyfills run
//! here, in an interpreter that refuses what GLSL leaves undefined, against the constant evaluator.

use tint_ir::Scalar::{Bool, F32, I32, U32};
use tint_ir::signature::{Callee, resolve};
use tint_ir::{
    BinaryOp, Builder, Builtin, ConstId, FuncId, Function, Module, Number, Op, Scalar,
    SecondaryMap, Span, TypeId, eval,
};

use crate::writer::native::{Glsl, NATIVES};
use crate::writer::version::{Extensions, Target, Version};

const TRIALS: usize = 150;
const INTEGERS: [i32; 16] =
    [0, 1, -1, 2, 7, -7, 31, 32, 33, 100, -126, 0x3ff, 0x7bff, 0x1234_8678, i32::MAX, i32::MIN];
const FLOATS: [f32; 14] = [
    0.0,
    1.0,
    -1.0,
    0.25,
    -0.75,
    0.3,
    2.5,
    1.000_488_3,
    1.001_464_9,
    3e-5,
    -6e-8,
    1e-20,
    6e4,
    -3e9,
];

#[test]
fn integer_operators() {
    use BinaryOp::{Divide, Remainder, ShiftLeft, ShiftRight};
    for scalar in [I32, U32] {
        let [one, three] = [1, 3].map(|size| TypeId::vector(scalar, size));
        for op in [Divide, Remainder].map(Callee::Binary) {
            for operands in [[one, one], [three, three], [three, one], [one, three]] {
                check(op, &operands);
            }
        }
        for op in [ShiftLeft, ShiftRight].map(Callee::Binary) {
            check(op, &[three, three.with_scalar(U32)]);
        }
        check(Callee::Builtin(Builtin::Clamp), &[three; 3]);
        check(Callee::Builtin(Builtin::Dot), &[three; 2]);
        check(Callee::Builtin(Builtin::Select), &[three, three, three.with_scalar(Bool)]);
    }
}

#[test]
fn bit_builtins() {
    use Builtin::*;
    for ty in [TypeId::I32, TypeId::U32, TypeId::vector(I32, 2), TypeId::vector(U32, 2)] {
        for builtin in [
            CountLeadingZeros,
            CountOneBits,
            CountTrailingZeros,
            FirstLeadingBit,
            FirstTrailingBit,
            ReverseBits,
        ] {
            check(Callee::Builtin(builtin), &[ty]);
        }
        check(Callee::Builtin(ExtractBits), &[ty, TypeId::U32, TypeId::U32]);
        check(Callee::Builtin(InsertBits), &[ty, ty, TypeId::U32, TypeId::U32]);
    }
}

#[test]
fn packing() {
    use Builtin::*;
    let packs: [(&[Builtin], Scalar, u8); 4] = [
        (&[Pack4x8snorm, Pack4x8unorm], F32, 4),
        (&[Pack2x16snorm, Pack2x16unorm, Pack2x16float], F32, 2),
        (&[Pack4xI8, Pack4xI8Clamp], I32, 4),
        (&[Pack4xU8, Pack4xU8Clamp], U32, 4),
    ];
    for (builtins, scalar, size) in packs {
        builtins.iter().for_each(|&it| check(Callee::Builtin(it), &[TypeId::vector(scalar, size)]));
    }
    for &builtin in Builtin::ALL.iter().filter(|it| it.name().starts_with("unpack")) {
        check(Callee::Builtin(builtin), &[TypeId::U32]);
    }
    check(Callee::Builtin(Dot4I8Packed), &[TypeId::U32; 2]);
    check(Callee::Builtin(Dot4U8Packed), &[TypeId::U32; 2]);
}

#[test]
fn float_builtins() {
    for ty in [TypeId::F32, TypeId::vector(F32, 3)] {
        check(Callee::Builtin(Builtin::Frexp), &[ty]);
        check(Callee::Builtin(Builtin::Ldexp), &[ty, ty.with_scalar(I32)]);
        check(Callee::Builtin(Builtin::QuantizeToF16), &[ty]);
    }
}

/// Holds the lowering of `callee` to the evaluator, on operands of the given `types`.
fn check(callee: Callee, types: &[TypeId]) {
    for version in [Version::Es300, Version::Gl330] {
        let module = &mut Module { natives: Some(NATIVES), ..Module::default() };
        let call = resolve(module, callee, types, false).expect("there is such an overload");
        let mut caller = Function::new(None, TypeId::VOID, Span::NONE, 0);
        let function = Builder::new(module, &mut caller).define("test", |b| {
            let params: Vec<_> = types.iter().map(|&ty| b.param("x", ty)).collect();
            Some(b.value(call.op, call.result, &params))
        });
        super::apply(module, &mut Target::new(version, Extensions::NONE))
            .expect("it is polyfilled");
        tint_ir::verify(module).expect("the polyfill is well formed");

        let (mut seed, mut compared) = (1, 0);
        for _ in 0..TRIALS {
            let operands: Vec<_> = types.iter().map(|&ty| pick(module, ty, &mut seed)).collect();
            let Some(expected) = evaluate(module, call.op, call.result, &operands) else {
                continue;
            };
            let Some(actual) = run(module, function, &operands) else { continue };
            let show = |id| module.constants.components(id).collect::<Vec<_>>();
            let shown: Vec<_> = operands.iter().map(|&id| show(id)).collect();
            let (name, got, want) = (callee.name(), show(actual), show(expected));
            assert!(actual == expected, "{version}: {name}{shown:?} is {got:?}, not {want:?}");
            compared += 1;
        }
        assert!(compared > TRIALS / 10, "{version}: {} was hardly run", callee.name());
    }
}

fn pick(module: &mut Module, ty: TypeId, seed: &mut u32) -> ConstId {
    let mut component = || {
        *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let choice = (*seed >> 16) as usize;
        module.constants.scalar(match ty.scalar() {
            Some(F32) => Number::F32(FLOATS[choice % FLOATS.len()]),
            Some(Bool) => Number::Bool(choice.is_multiple_of(2)),
            scalar => {
                Number::from_bits(scalar.unwrap_or(U32), INTEGERS[choice % INTEGERS.len()] as u64)
            }
        })
    };
    let components: Vec<_> = (0..ty.rows()).map(|_| component()).collect();
    if ty.is_scalar() { components[0] } else { module.constants.composite(ty, &components) }
}

/// `None` if a float overflows, which leaves the result open.
fn evaluate(module: &mut Module, op: Op, ty: TypeId, operands: &[ConstId]) -> Option<ConstId> {
    eval::fold(module, op, ty, operands).or_else(|| eval::evaluate(module, op, ty, operands).ok())
}

/// Runs a function that has no control flow.
fn run(module: &mut Module, id: FuncId, arguments: &[ConstId]) -> Option<ConstId> {
    let function = module.functions[id].clone();
    let mut values = SecondaryMap::<_, Option<ConstId>>::new();
    for (param, &argument) in function.params().iter().zip(arguments) {
        values[param.as_inst()?] = Some(argument);
    }
    for inst in function.walk() {
        let operands = function.operands(inst).iter();
        let operands =
            operands.map(|value| value.as_const().or_else(|| values[value.as_inst()?]));
        let mut operands: Vec<_> = operands.collect::<Option<_>>().expect("operands come first");
        values[inst] = Some(match function.op(inst) {
            Op::Return => return Some(operands[0]),
            Op::Call(callee) => run(module, callee, &operands)?,
            op => {
                let op = in_wgsl(op, &mut operands);
                assert!(is_defined(module, op, &operands), "GLSL leaves this {op:?} undefined");
                evaluate(module, op, function.ty(inst), &operands)?
            }
        });
    }
    unreachable!("a function ends in a return")
}

/// The operation of WGSL that agrees with `op` wherever GLSL defines that.
fn in_wgsl(op: Op, operands: &mut [ConstId]) -> Op {
    let Op::Native(native) = op else { return op };
    match Glsl::from_code(native.code) {
        Glsl::And => Op::Binary(BinaryOp::And),
        Glsl::Or => Op::Binary(BinaryOp::Or),
        Glsl::UnpackHalf2x16 => Op::Builtin(Builtin::Unpack2x16float),
        Glsl::Mix => Op::Builtin(Builtin::Select),
        Glsl::Conditional => {
            operands.reverse();
            Op::Builtin(Builtin::Select)
        }
        other => panic!("these versions have no {other:?}"),
    }
}

fn is_defined(module: &Module, op: Op, operands: &[ConstId]) -> bool {
    let integers =
        |index: usize| module.constants.components(operands[index]).filter_map(Number::as_integer);
    let pairs = |left, right| integers(left).zip(integers(right));
    match op {
        Op::Binary(BinaryOp::Divide) => {
            pairs(0, 1).all(|(a, b)| b != 0 && (a, b) != (i32::MIN.into(), -1))
        }
        Op::Binary(BinaryOp::Remainder) => pairs(0, 1).all(|(a, b)| a >= 0 && b > 0),
        Op::Binary(BinaryOp::ShiftLeft | BinaryOp::ShiftRight) => {
            integers(1).all(|count| count < 32)
        }
        Op::Builtin(Builtin::Clamp) => pairs(1, 2).all(|(low, high)| low <= high),
        _ => true,
    }
}
