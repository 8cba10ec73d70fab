//! What is refused, and in which words.

use insta::assert_snapshot;
use tint_diagnostics::Severity;

use crate::check;

fn all(cases: &[(&str, &str)]) -> String {
    cases.iter().map(|(declarations, body)| check(declarations, body) + "\n").collect()
}

#[test]
fn unsupported_features_name_their_capability() {
    let cases = [
        ("OpEntryPoint MeshEXT %main \"main\"", ""),
        ("OpMemoryModel Physical64 OpenCL", ""),
        ("OpTypeForwardPointer %p PhysicalStorageBuffer", ""),
        (
            "%query = OpTypeRayQueryKHR %p = OpTypePointer Function %query",
            "%q = OpVariable %p Function",
        ),
        ("%v = OpVariable %private_uint Private", "%p = OpSelect %private_uint %true %v %v"),
        ("OpExecutionMode %main PixelInterlockOrderedEXT", ""),
        ("", "OpEmitStreamVertex %u1"),
        ("", "OpEmitMeshTasksEXT %u1 %u1 %u1"),
        ("%set = OpExtInstImport \"OpenCL.std\"", "%x = OpExtInst %float %set sin %f1"),
    ];
    assert_snapshot!(all(&cases), @r#"
    the stage `MeshEXT` is not supported (capability `MeshShadingEXT`) [OpEntryPoint MeshEXT %main "main"]
    the addressing model `Physical64` is not supported (capability `Addresses`) [OpMemoryModel Physical64 OpenCL]
    a physical pointer is not supported (capability `PhysicalStorageBufferAddresses`) [OpTypeForwardPointer %p PhysicalStorageBuffer]
    `OpTypeRayQueryKHR` is not supported (capability `RayQueryKHR`) [%query = OpTypeRayQueryKHR]
    a pointer as a value is not supported (capability `VariablePointers`) [%p = OpSelect %private_uint %true %v %v]
    the execution mode `PixelInterlockOrderedEXT` is not supported (capability `FragmentShaderPixelInterlockEXT`) [OpExecutionMode %main PixelInterlockOrderedEXT]
    a stream other than 0 is not supported (capability `GeometryStreams`) [OpEmitStreamVertex %u1]
    `OpEmitMeshTasksEXT` is not supported (capability `MeshShadingEXT`) [OpEmitMeshTasksEXT %u1 %u1 %u1]
    the instruction set `OpenCL.std` is not supported [%x = OpExtInst %float %set sin %f1]
    "#);
}

#[test]
fn a_stage_that_is_left_out_gets_a_warning() {
    let entries = "OpEntryPoint MeshEXT %other \"other\" OpEntryPoint Fragment %main \"main\"";
    let (module, warnings) = tint_spirv::read_assembly(&crate::shader(entries, "")).unwrap();
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert_eq!((module.entry_points.len(), warning.severity), (1, Severity::Warning));
    assert_eq!(
        warning.message,
        "the stage `MeshEXT` is not supported (capability `MeshShadingEXT`)"
    );
}

#[test]
fn malformed_instructions() {
    let cases = [
        ("", "%x = OpFAdd %float %f1 %missing"),
        ("", "%x = OpFAdd %float %f1 %u1"),
        ("", "%x = OpFAdd %uint %f1 %f1"),
        ("", "%x = OpFAdd %f1 %f1 %f1"),
        ("", "%u1 = OpIAdd %uint %u2 %u2"),
        ("", "%x = OpLoad %uint %u1"),
        ("", "%x = OpExtInst %float %glsl Cross %f1 %f1"),
        ("", "%x = OpCompositeConstruct %vec3 %f1 %f1"),
        ("%v = OpConstantNull %vec2", "%x = OpCompositeExtract %float %v 2"),
        ("%v = OpVariable %private_uint Private", "OpStore %v %f1"),
        ("%a = OpTypeArray %uint %u0", ""),
        ("OpDecorate %a ArrayStride 6 %a = OpTypeArray %uint %u2", ""),
        ("%p = OpTypePointer Input %uint %v = OpVariable %p Input", "%x = OpLoad %uint %v"),
        ("OpEntryPoint GLCompute %main \"main\"", ""),
        ("", "%x = OpFunctionCall %void %main"),
    ];
    assert_snapshot!(all(&cases), @r#"
    `%missing` is not defined before this use [%x = OpFAdd %float %f1 %missing]
    `%u1` has type `u32`, where `f32` is needed [%x = OpFAdd %float %f1 %u1]
    the result has type `f32`, where `u32` is needed [%x = OpFAdd %uint %f1 %f1]
    `%f1` is not a type [%x = OpFAdd %f1 %f1 %f1]
    `%u1` is defined twice [%u1 = OpIAdd %uint %u2 %u2]
    `%u1` is not a pointer [%x = OpLoad %uint %u1]
    `cross` does not take operands of the types (f32, f32) [%x = OpExtInst %float %glsl Cross %f1 %f1]
    a `vec3<f32>` needs 3 parts, not 2 [%x = OpCompositeConstruct %vec3 %f1 %f1]
    a `vec2<f32>` has no element 2 [%x = OpCompositeExtract %float %v 2]
    the stored value has type `f32`, where `u32` is needed [OpStore %v %f1]
    `%u0` is not a positive constant [%a = OpTypeArray %uint %u0]
    a `u32` must lie at a multiple of 4 bytes, not 6 [%a = OpTypeArray %uint %u2]
    `stage_in` has neither a location nor a builtin [%x = OpLoad %uint %v]
    the compute shader has no workgroup size [OpEntryPoint GLCompute %main "main"]
    `%main` is reached by recursion, which shaders cannot have [%main = OpFunction %void None %fn]
    "#);
}

#[test]
fn only_storage_buffers_hold_arrays_without_a_size() {
    let variable = |class: &str, ty: &str| {
        let declarations = format!(
            "%words = OpTypeRuntimeArray %uint %unsized = OpTypeStruct %words
             OpDecorate %v Location 0 %p = OpTypePointer {class} {ty} %v = OpVariable %p {class}"
        );
        check(&declarations, "%x = OpAccessChain %p %v") + "\n"
    };
    let refusals = [
        variable("Uniform", "%unsized"),
        variable("PushConstant", "%unsized"),
        variable("Workgroup", "%words"),
        variable("Private", "%unsized"),
        variable("Input", "%words"),
        variable("Output", "%unsized"),
    ];
    assert_snapshot!(refusals.concat(), @r"
    a runtime-sized array outside a storage buffer is not supported [%v = OpVariable %p Uniform]
    a runtime-sized array outside a storage buffer is not supported [%v = OpVariable %p PushConstant]
    a value of type `array<u32>` in this place is not supported [%v = OpVariable %p Workgroup]
    a value of type `S` in this place is not supported [%v = OpVariable %p Private]
    a value of type `array<u32>` in this place is not supported [%v = OpVariable %p Input]
    a value of type `S` in this place is not supported [%v = OpVariable %p Output]
    ");
}

#[test]
fn the_inputs_of_a_primitive_are_read_only() {
    let declarations = "
        OpEntryPoint TessellationControl %main \"main\" %v OpExecutionMode %main OutputVertices 3
        OpDecorate %v Location 0 %vertex = OpTypeStruct %float %float %patch = OpTypeArray %vertex %u3
        %p = OpTypePointer Input %patch %part = OpTypePointer Input %float %v = OpVariable %p Input";
    let refusal = check(declarations, "%x = OpAccessChain %part %v %u0 %u1 OpStore %x %f1");
    assert!(refusal.starts_with("an input is read-only"), "{refusal}");
}

#[test]
fn only_fragment_shaders_discard_and_take_derivatives() {
    let entry = "OpEntryPoint GLCompute %main \"main\" OpExecutionMode %main LocalSize 1 1 1";
    for body in ["%x = OpDPdy %float %f1", "OpDemoteToHelperInvocation", "OpKill %rest = OpLabel"] {
        let refusal = check(entry, body);
        assert!(refusal.starts_with("a compute shader cannot discard or take"), "{refusal}");
    }
}

#[test]
fn strides_in_a_buffer_leave_room() {
    let buffer = |decorations: &str, member: &str| {
        let declarations = format!(
            "{decorations} %matrix = OpTypeMatrix %vec3 3 %member = {member}
             %block = OpTypeStruct %member %p = OpTypePointer Uniform %block %v = OpVariable %p Uniform"
        );
        check(&declarations, "%x = OpLoad %block %v")
    };
    let matrices = |array: u32, matrix: u32| {
        let decorations = format!(
            "OpDecorate %member ArrayStride {array}
             OpMemberDecorate %block 0 RowMajor OpMemberDecorate %block 0 MatrixStride {matrix}"
        );
        buffer(&decorations, "OpTypeArray %matrix %u2")
    };
    assert!(matrices(36, 12).contains("load"), "the scalar layout leaves just enough");
    let refusals = [
        matrices(32, 12),
        matrices(64, 8),
        matrices(64, 0xFFFF_0000),
        buffer("OpDecorate %member ArrayStride 8", "OpTypeArray %vec3 %u2"),
    ];
    assert_snapshot!(refusals.join("\n"), @r"
    the parts of a `@stride(32) array<mat3x3<f32>, 2>` take 36 bytes, but lie 32 apart [%v = OpVariable %p Uniform]
    the parts of a `mat3x3<f32>` take 12 bytes, but lie 8 apart [%v = OpVariable %p Uniform]
    a type of 2 GiB or more is not supported [%v = OpVariable %p Uniform]
    the parts of a `@stride(8) array<vec3<f32>, 2>` take 12 bytes, but lie 8 apart [%v = OpVariable %p Uniform]
    ");
}

#[test]
fn malformed_control_flow() {
    let cases = [
        ("", "OpBranch %u1 %a = OpLabel"),
        ("", "%a = OpLabel"),
        ("", "OpBranch %a %a = OpLabel OpBranch %a %b = OpLabel"),
        ("", "OpSwitch %u1 %a 1 %a 1 %a %a = OpLabel"),
        ("", "OpBranch %a %b = OpLabel OpBranch %a %a = OpLabel %x = OpPhi %uint %u1 %b"),
        (
            "",
            "OpBranchConditional %true %a %b
             %a = OpLabel OpLoopMerge %end %b None OpBranch %b
             %b = OpLabel OpBranch %a %end = OpLabel",
        ),
        (
            "",
            "OpBranch %a %a = OpLabel OpLoopMerge %end %b None OpBranch %b
             %b = OpLabel OpBranchConditional %true %end %c %c = OpLabel OpBranch %a %end = OpLabel",
        ),
    ];
    assert_snapshot!(all(&cases), @r"
    `%u1` is not a block of this function [OpBranch %u1]
    `%entry` has no terminator [%entry = OpLabel]
    `%a` starts a loop, but has no `OpLoopMerge` [OpBranch %a]
    two cases have the same value [OpSwitch %u1 %a 1 %a 1 %a]
    `%entry` leads to an `OpPhi` that has no value for it [OpBranch %a]
    `%b` leads to control flow that is not structured [%b = OpLabel]
    only the last block of a continue construct can branch out of it [OpBranchConditional %true %end %c]
    ");
}

#[test]
fn malformed_assembly() {
    let cases = [
        ("OpNope", ""),
        ("OpTypeSampler", ""),
        ("%x = OpNop", ""),
        ("%x = OpTypeVector %float", ""),
        ("%x = OpTypeVector float 2", ""),
        ("%x = OpTypeSampler 1", ""),
        ("%x = OpConstant %uint -1", ""),
        ("%x = OpConstant %vec2 1", ""),
        ("OpDecorate %u1 Bogus", ""),
        ("OpName %u1 main", ""),
        ("", "%x = OpExtInst %float %glsl Sine %f1"),
    ];
    assert_snapshot!(all(&cases), @r"
    expected an instruction, found `OpNope` [OpNope]
    `OpTypeSampler` needs `%name =` ahead of it [OpTypeSampler]
    `OpNop` has no result [OpNop]
    `OpTypeVector` needs another operand (LiteralInteger) [OpTypeVector %float]
    expected an id such as `%name`, found `float` [float]
    expected the end of `OpTypeSampler`, found `1` [1]
    expected an unsigned 32-bit integer, found `-1` [-1]
    this literal has no numeric type [1]
    expected a known Decoration, found `Bogus` [Bogus]
    expected a string, found `main` [main]
    expected an instruction of the imported set, found `Sine` [Sine]
    ");
}
