//! Operations that take more than one instruction of the IR, against Rust's own arithmetic.

use insta::assert_snapshot;

use crate::{check, read, shader_with_output};

const EDGES: [u32; 10] =
    [0, 1, 2, 7, 0xFFFF, 0x1_0001, 0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFF9, u32::MAX];

/// `body` stores to `%out` what `expected` makes of the unsigned `%a` and `%b`, if it is defined.
#[track_caller]
fn run(body: &str, expected: impl Fn(u32, u32) -> Option<Vec<u32>>) {
    for (a, b) in EDGES.iter().flat_map(|&a| EDGES.map(|b| (a, b))) {
        let Some(expected) = expected(a, b) else { continue };
        let declarations = format!(
            "%a = OpConstant %uint {a} %b = OpConstant %uint {b} %pair = OpTypeStruct %uint %uint"
        );
        let module = read(&shader_with_output(&declarations, body));
        assert_eq!(
            tint_interpreter::stores(&module, usize::MAX),
            expected,
            "{body}: {a:#x}, {b:#x}"
        );
    }
}

#[track_caller]
fn signed(instruction: &str, expected: impl Fn(i32, i32) -> Option<i32>) {
    let body = format!("%r = {instruction} %a %b OpStore %out %r");
    run(&body, |a, b| Some(vec![expected(a as i32, b as i32)? as u32]));
}

#[track_caller]
fn widening(op: &str, expected: impl Fn(u32, u32) -> u64) {
    let body = format!(
        "%r = {op} %pair %a %b
         %low = OpCompositeExtract %uint %r 0 OpStore %out %low
         %high = OpCompositeExtract %uint %r 1 OpStore %out %high"
    );
    run(&body, |a, b| Some(vec![expected(a, b) as u32, (expected(a, b) >> 32) as u32]));
}

#[test]
fn the_instruction_decides_the_sign() {
    signed("OpSDiv %uint", i32::checked_div);
    signed("OpSRem %uint", i32::checked_rem);
    signed("OpShiftRightArithmetic %uint", |a, b| a.checked_shr(b as u32));
    signed("OpExtInst %uint %glsl SMin", |a, b| Some(a.min(b)));
    signed("OpExtInst %int %glsl UMax", |a, b| Some((a as u32).max(b as u32) as i32));
}

#[test]
fn modulo_takes_the_sign_of_the_divisor() {
    signed("OpSMod %uint", |a, b| {
        let floor = (f64::from(a) / f64::from(b)).floor() as i64;
        a.checked_rem(b).map(|_| (i64::from(a) - floor * i64::from(b)) as i32)
    });
}

#[test]
fn widening_operations() {
    widening("OpIAddCarry", |a, b| u64::from(a) + u64::from(b));
    widening("OpISubBorrow", |a, b| u64::from(a.wrapping_sub(b)) | u64::from(a < b) << 32);
    widening("OpUMulExtended", |a, b| u64::from(a) * u64::from(b));
    widening("OpSMulExtended", |a, b| (i64::from(a as i32) * i64::from(b as i32)) as u64);
}

/// The dot product of the bytes of `a` and `b`, each read as its function says.
fn byte_dot(a: u32, b: u32, [first, second]: [fn(u8) -> i32; 2]) -> i32 {
    a.to_le_bytes().into_iter().zip(b.to_le_bytes()).map(|(a, b)| first(a) * second(b)).sum()
}

#[test]
fn dot_products_of_packed_bytes() {
    let [with_sign, without]: [fn(u8) -> i32; 2] = [|it| (it as i8).into(), i32::from];
    for (op, signs) in [
        ("OpSDot", [with_sign, with_sign]),
        ("OpUDot", [without, without]),
        ("OpSUDot", [with_sign, without]),
    ] {
        let body = format!(
            "%r = {op} %uint %a %b PackedVectorFormat4x8Bit OpStore %out %r
             %s = {op}AccSat %uint %a %b %a PackedVectorFormat4x8Bit OpStore %out %s
             %t = {op}AccSat %uint %a %b %b PackedVectorFormat4x8Bit OpStore %out %t"
        );
        run(&body, |a, b| {
            let dot = byte_dot(a, b, signs);
            let added_to = |base: u32| match op {
                "OpUDot" => base.saturating_add(dot as u32),
                _ => (base as i32).saturating_add(dot) as u32,
            };
            Some(vec![dot as u32, added_to(a), added_to(b)])
        });
    }
}

#[test]
fn dot_products_extend_each_vector_by_its_own_sign() {
    let declarations = "%short = OpTypeInt 16 0 %short2 = OpTypeVector %short 2
        %ones = OpConstant %short 0xFFFF %two = OpConstant %short 2
        %v = OpConstantComposite %short2 %ones %two  %w = OpConstantComposite %short2 %two %two";
    let body = "%s = OpSDot %uint %v %v OpStore %out %s
        %u = OpUDot %uint %v %w OpStore %out %u
        %m = OpSUDot %uint %v %v OpStore %out %m
        %n = OpUDotAccSat %short %w %w %ones  %full = OpUConvert %uint %n OpStore %out %full";
    let module = read(&shader_with_output(declarations, body));
    assert_eq!(tint_interpreter::stores(&module, 9), [5, 0x2_0002, -0xFFFB_i32 as u32, 0xFFFF]);
}

#[test]
fn shuffles_and_dynamic_components() {
    let body = "
        %v = OpCompositeConstruct %uvec2 %a %b
        %w = OpVectorInsertDynamic %uvec2 %v %u3 %i1
        %s = OpVectorShuffle %uvec4 %v %w 3 2 1 0xFFFFFFFF
        %x = OpCompositeExtract %uint %s 0 OpStore %out %x
        %y = OpVectorExtractDynamic %uint %s %u1 OpStore %out %y
        %z = OpCompositeExtract %uint %s 2 OpStore %out %z";
    let declarations = "%uvec2 = OpTypeVector %uint 2 %uvec4 = OpTypeVector %uint 4
        %a = OpConstant %uint 10 %b = OpConstant %uint 20";
    assert_eq!(
        tint_interpreter::stores(&read(&shader_with_output(declarations, body)), 9),
        [3, 10, 20]
    );
}

#[test]
fn nan_is_respected() {
    let body = "%x = OpFNegate %float %f1
        %a = OpFUnordLessThan %bool %x %f1
        %b = OpFOrdNotEqual %bool %x %f1
        %c = OpExtInst %float %glsl NMax %x %f1";
    assert_snapshot!(check("", body), @r"
    entry fragment main

    fn main() {
      %1: f32 = negate 1.0f
      %2: bool = less %1, 1.0f
      %3: bool = isnan %1
      %4: bool = or %2, %3
      %5: bool = equal %1, 1.0f
      %6: bool = isnan %1
      %7: bool = or %5, %6
      %8: bool = not %7
      %9: f32 = max %1, 1.0f
      %10: bool = isnan %1
      %11: f32 = select %9, 1.0f, %10
      return
    }
    ");
}

#[test]
fn an_atomic_minimum_of_the_other_sign_exchanges_in_a_loop() {
    let declarations = "%p = OpTypePointer Workgroup %uint %v = OpVariable %p Workgroup";
    let body = "%a = OpAtomicUMin %uint %v %u2 %u0 %u3 %b = OpAtomicSMin %uint %v %u2 %u0 %a";
    assert_snapshot!(check(declarations, body), @r"
    struct __atomic_compare_exchange_result_u32 size(8) {
      old_value: u32 offset(0)
      exchanged: bool offset(4)
    }
    var @workgroup: ptr<workgroup, u32>
    entry fragment main

    fn main() {
      %1: u32 = atomicMin @workgroup, 3u
      %2: i32 = bitcast %1
      %3: u32 = loop initializer {
        next_iteration 0u
      } body(%4: u32) {
        %5: i32 = bitcast %4
        %6: i32 = min %5, %2
        %7: u32 = bitcast %6
        %8: __atomic_compare_exchange_result_u32 = atomicCompareExchangeWeak @workgroup, %4, %7 +strong
        %9: u32 = extract %8, 0u
        continue
      } continuing {
        %10: bool = equal %9, %4
        break_if %10, %9, %9
      }
      return
    }
    ");
}

#[test]
fn a_half_passes_through_a_short_integer() {
    let declarations = "%half = OpTypeFloat 16 %short = OpTypeInt 16 0
        %a = OpConstant %uint 0x1234C100 %h = OpConstant %half 1.5";
    let body = "%s = OpBitcast %short %h %bits = OpUConvert %uint %s OpStore %out %bits
        %t = OpUConvert %short %a %g = OpBitcast %half %t
        %f = OpFConvert %float %g %word = OpBitcast %uint %f OpStore %out %word";
    let module = read(&shader_with_output(declarations, body));
    assert_eq!(tint_interpreter::stores(&module, 9), [0x3E00, (-2.5_f32).to_bits()]);
}

#[test]
fn the_ratio_of_a_refraction_may_have_another_width() {
    let declarations = "%double = OpTypeFloat 64 %ratio = OpConstant %double 0.5";
    let body = "%incident = OpFNegate %float %f1
        %r = OpExtInst %float %glsl Refract %incident %f1 %ratio
        %word = OpBitcast %uint %r OpStore %out %word";
    let module = read(&shader_with_output(declarations, body));
    assert_eq!(tint_interpreter::stores(&module, 9), [(-1.0_f32).to_bits()]);
}
