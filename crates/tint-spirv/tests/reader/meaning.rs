//! What SPIR-V says beyond WGSL: precision, memory qualifiers, scopes and orders.

use insta::assert_snapshot;

use crate::check;

const BUFFER: &str = "
    OpName %data \"data\"  OpName %Data \"Data\"  OpDecorate %Data Block
    OpMemberDecorate %Data 0 Offset 0  OpDecorate %data Binding 0
    %Data = OpTypeStruct %uint  %data_ptr = OpTypePointer StorageBuffer %Data
    %word_ptr = OpTypePointer StorageBuffer %uint  %data = OpVariable %data_ptr StorageBuffer";

/// The lines of `ir` that hold `text`.
fn lines_with(ir: &str, text: &str) -> String {
    ir.lines().filter(|line| line.contains(text)).map(|line| format!("{}\n", line.trim())).collect()
}

#[test]
fn decorations_become_flags() {
    let ir = check(
        "OpDecorate %sum NoContraction  OpDecorate %fused NoContraction
        OpDecorate %product RelaxedPrecision
        OpDecorate %strict FPFastMathMode NotNaN",
        "%sum = OpFAdd %float %f1 %f1
        %product = OpFMul %float %sum %sum
        %fused = OpExtInst %float %glsl Fma %sum %sum %product
        %strict = OpFSub %float %fused %f1
        %whole = OpConvertFToU %uint %strict
        %index = OpUMod %uint %u3 %whole",
    );
    assert_snapshot!(lines_with(&ir, " = "), @r"
    %1: f32 = add 1.0f, 1.0f +precise
    %2: f32 = multiply %1, %1 +relaxed_precision
    %3: f32 = fma %1, %1, %2 +precise
    %4: f32 = subtract %3, 1.0f +precise
    %5: u32 = convert %4 +unguarded
    %6: u32 = remainder 3u, %5 +unguarded
    ");
}

#[test]
fn atomics_and_barriers_keep_their_scope_and_order() {
    let ir = check(
        &format!(
            "{BUFFER} %release = OpConstant %uint 0x44  %acquire = OpConstant %uint 0x42
            %everything = OpConstant %uint 0x948"
        ),
        "%word = OpAccessChain %word_ptr %data %u0
        OpAtomicStore %word %u1 %release %u1
        %seen = OpAtomicLoad %uint %word %u2 %acquire
        %plain = OpAtomicIAdd %uint %word %u1 %u0 %u1
        %narrow = OpAtomicOr %uint %word %u3 %u0 %u1
        OpMemoryBarrier %u2 %everything
        OpControlBarrier %u3 %u3 %u0",
    );
    assert_snapshot!(lines_with(&ir, "atomic") + &lines_with(&ir, "barrier"), @r"
    atomicStore %1, 1u release(device) +buffer
    %2: u32 = atomicLoad %1 acquire(workgroup) +buffer
    %3: u32 = atomicAdd %1, 1u
    %4: u32 = atomicOr %1, 1u relaxed(subgroup)
    barrier invocation acquire_release(workgroup) +buffer +image +workgroup
    barrier subgroup relaxed(subgroup)
    ");
}

#[test]
fn what_a_member_or_an_access_demands_goes_for_the_variable() {
    let qualifiers = |declarations: &str, operands: &str| {
        let body = format!(
            "%word = OpAccessChain %word_ptr %data %u0  %x = OpLoad %uint %word {operands}"
        );
        let ir = check(&format!("{declarations} {BUFFER}"), &body);
        let line = lines_with(&ir, "var @data");
        line.split_once("binding(0, 0)").unwrap().1.trim().to_owned()
    };
    assert_eq!(qualifiers("", ""), "");
    assert_eq!(qualifiers("OpMemberDecorate %Data 0 Coherent", ""), "+coherent");
    assert_eq!(qualifiers("OpMemberDecorate %Data 0 Restrict", ""), "+restrict");
    assert_eq!(qualifiers("OpDecorate %data Aliased", ""), "+aliased");
    assert_eq!(qualifiers("", "Volatile"), "+volatile");
    assert_eq!(qualifiers("", "MakePointerVisible|NonPrivatePointer %u1"), "+coherent");
}

#[test]
fn buffers_on_one_binding_are_aliased() {
    let twin = "OpDecorate %twin Binding 0  OpName %twin \"twin\"";
    let ir = check(&format!("{twin} {BUFFER} %twin = OpVariable %data_ptr StorageBuffer"), "");
    assert_snapshot!(lines_with(&ir, "var @"), @r"
    var @data: ptr<storage, Data, read_write> binding(0, 0) +aliased
    var @twin: ptr<storage, Data, read_write> binding(0, 0) +aliased
    ");
}

#[test]
fn float_controls_and_invariance_are_kept() {
    let ir = check(
        "OpEntryPoint Vertex %main \"main\" %v  OpName %v \"v\"
        OpExecutionMode %main DenormPreserve 32  OpExecutionMode %main RoundingModeRTE 16
        OpExecutionMode %main MaximallyReconvergesKHR
        OpDecorate %v Location 0  OpDecorate %v Invariant  OpDecorate %v RelaxedPrecision
        %out_float = OpTypePointer Output %float  %v = OpVariable %out_float Output",
        "",
    );
    assert_snapshot!(lines_with(&ir, "var @") + &lines_with(&ir, "entry"), @r"
    var @v: ptr<out, f32> location(0) invariant +relaxed_precision
    entry vertex main f16 +round_to_even f32 +preserve_subnormals reconvergence(maximal)
    ");
}

#[test]
fn an_entry_point_lists_only_the_builtins_that_it_uses() {
    let text = crate::shader(
        "OpEntryPoint Fragment %main \"main\" %depth  OpEntryPoint Fragment %other \"other\" %depth
        OpDecorate %depth BuiltIn FragDepth
        %out_float = OpTypePointer Output %float  %depth = OpVariable %out_float Output
        %write = OpFunction %void None %fn  %a = OpLabel  OpStore %depth %f1  OpReturn  OpFunctionEnd
        %other = OpFunction %void None %fn  %b = OpLabel
        %called = OpFunctionCall %void %write  OpReturn  OpFunctionEnd",
        "",
    );
    let module = crate::read(&text);
    let counts: Vec<_> = module.entry_points.iter().map(|entry| entry.interface.len()).collect();
    assert_eq!(counts, [0, 1]);
}
