//! What survives a trip from SPIR-V through the optimiser to SPIR-V.

use tint_rs::spirv::{Capability, Shader, Version};
use tint_rs::{Binding, Input, Module, Optimization, PipelineOptions};

const TYPES: &str = "
    %void = OpTypeVoid  %fn = OpTypeFunction %void  %float = OpTypeFloat 32
    %uint = OpTypeInt 32 0  %vec2 = OpTypeVector %float 2  %vec4 = OpTypeVector %float 4
    %u0 = OpConstant %uint 0  %u1 = OpConstant %uint 1  %u2 = OpConstant %uint 2
    %u4 = OpConstant %uint 4
    %in_vec4 = OpTypePointer Input %vec4  %out_vec4 = OpTypePointer Output %vec4
    %in_uint = OpTypePointer Input %uint  %out_float = OpTypePointer Output %float";

/// A vertex and a fragment shader.
const DRAW: [&str; 2] = [
    r#"OpCapability Shader  OpCapability ShaderNonUniform
    OpMemoryModel Logical GLSL450
    OpEntryPoint Vertex %vs "place" %corner %position %varying
    OpEntryPoint Fragment %fs "shade" %tint %which %colour %depth
    OpExecutionMode %fs OriginUpperLeft  OpExecutionMode %fs DepthReplacing
    OpExecutionMode %fs DepthGreater  OpExecutionMode %fs EarlyFragmentTests
    OpName %corner "corner"  OpName %position "position"  OpName %varying "varying"
    OpName %tint "tint"  OpName %which "which"  OpName %colour "colour"  OpName %gain "gain"
    OpName %images "images"  OpName %camera "camera"  OpName %Camera "Camera"
    OpMemberName %Camera 0 "view"  OpName %depth "depth"
    OpDecorate %corner Location 3  OpDecorate %position BuiltIn Position
    OpDecorate %position Invariant  OpDecorate %varying Location 1  OpDecorate %varying Invariant
    OpDecorate %tint Location 1  OpDecorate %tint NoPerspective  OpDecorate %tint Centroid
    OpDecorate %tint RelaxedPrecision
    OpDecorate %which Location 2  OpDecorate %which Component 2  OpDecorate %which Flat
    OpDecorate %colour Location 0  OpDecorate %colour Index 1  OpDecorate %depth BuiltIn FragDepth
    OpDecorate %gain SpecId 41
    OpDecorate %images DescriptorSet 2  OpDecorate %images Binding 5
    OpDecorate %camera DescriptorSet 1  OpDecorate %camera Binding 9  OpDecorate %Camera Block
    OpMemberDecorate %Camera 0 Offset 32  OpMemberDecorate %Camera 0 RowMajor
    OpMemberDecorate %Camera 0 MatrixStride 32
    OpDecorate %sum NoContraction  OpDecorate %scaled RelaxedPrecision
    OpDecorate %index NonUniform  OpDecorate %slot NonUniform  OpDecorate %image NonUniform"#,
    "%gain = OpSpecConstant %float 0.5
    %mat4 = OpTypeMatrix %vec4 4  %Camera = OpTypeStruct %mat4
    %to_camera = OpTypePointer Uniform %Camera  %to_mat4 = OpTypePointer Uniform %mat4
    %camera = OpVariable %to_camera Uniform
    %plain = OpTypeImage %float 2D 0 0 0 1 Unknown  %combined = OpTypeSampledImage %plain
    %four = OpTypeArray %combined %u4  %to_four = OpTypePointer UniformConstant %four
    %to_one = OpTypePointer UniformConstant %combined  %images = OpVariable %to_four UniformConstant
    %corner = OpVariable %in_vec4 Input  %position = OpVariable %out_vec4 Output
    %varying = OpVariable %out_vec4 Output  %tint = OpVariable %in_vec4 Input
    %which = OpVariable %in_uint Input  %colour = OpVariable %out_vec4 Output
    %depth = OpVariable %out_float Output
    %vs = OpFunction %void None %fn  %1 = OpLabel
    %2 = OpAccessChain %to_mat4 %camera %u0  %3 = OpLoad %mat4 %2  %4 = OpLoad %vec4 %corner
    %5 = OpMatrixTimesVector %vec4 %3 %4  %sum = OpFAdd %vec4 %5 %4
    OpStore %position %sum  OpStore %varying %4  OpReturn  OpFunctionEnd
    %fs = OpFunction %void None %fn  %6 = OpLabel
    %7 = OpLoad %vec4 %tint  %8 = OpVectorShuffle %vec2 %7 %7 0 1  %index = OpLoad %uint %which
    %slot = OpAccessChain %to_one %images %index  %image = OpLoad %combined %slot
    %9 = OpImageSampleImplicitLod %vec4 %image %8  %scaled = OpVectorTimesScalar %vec4 %9 %gain
    OpStore %colour %scaled  OpStore %depth %gain  OpReturn  OpFunctionEnd",
];

/// A compute shader that publishes a value.
const PUBLISH: [&str; 2] = [
    r#"; Version: 1.5
    OpCapability Shader  OpCapability DenormPreserve
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %data %shared
    OpExecutionMode %main LocalSize 1 1 1  OpExecutionMode %main DenormPreserve 32
    OpName %data "data"  OpName %shared "shared"  OpName %width "width"
    OpDecorate %data DescriptorSet 0  OpDecorate %data Binding 0  OpDecorate %Data Block
    OpDecorate %data Coherent  OpDecorate %data Volatile  OpDecorate %data Restrict
    OpMemberDecorate %Data 0 Offset 0  OpMemberDecorate %Data 1 Offset 4
    OpDecorate %width SpecId 7  OpDecorate %size BuiltIn WorkgroupSize"#,
    "%width = OpSpecConstant %uint 16  %uvec3 = OpTypeVector %uint 3
    %size = OpSpecConstantComposite %uvec3 %width %u1 %u1
    %doubled = OpSpecConstantOp %uint IMul %width %u2
    %cells = OpTypeArray %uint %doubled  %to_cells = OpTypePointer Workgroup %cells
    %to_cell = OpTypePointer Workgroup %uint  %zeros = OpConstantNull %cells
    %shared = OpVariable %to_cells Workgroup %zeros
    %Data = OpTypeStruct %uint %uint  %to_data = OpTypePointer StorageBuffer %Data
    %to_word = OpTypePointer StorageBuffer %uint  %data = OpVariable %to_data StorageBuffer
    %release = OpConstant %uint 68  %acquire = OpConstant %uint 66  %both = OpConstant %uint 2312
    %main = OpFunction %void None %fn  %1 = OpLabel
    %value = OpAccessChain %to_word %data %u0  %flag = OpAccessChain %to_word %data %u1
    %2 = OpAtomicLoad %uint %flag %u2 %acquire
    %cell = OpAccessChain %to_cell %shared %2  %3 = OpLoad %uint %cell  OpStore %value %3
    OpControlBarrier %u2 %u1 %both
    OpAtomicStore %flag %u1 %release %u1  OpReturn  OpFunctionEnd",
];

fn read([head, body]: [&str; 2]) -> Module {
    let text = [head, TYPES, body].join("\n");
    Module::read(Input::SpirvAssembly(&text), &Default::default()).unwrap()
}

fn optimized() -> PipelineOptions {
    PipelineOptions { optimization: Optimization::On, ..Default::default() }
}

/// Checks that the text has each of the `parts` after one trip, and still after another.
#[track_caller]
fn assert_kept(source: [&str; 2], parts: &[&str]) -> Shader {
    let once = read(source).to_spirv(&optimized()).unwrap();
    let again = Module::read(Input::Spirv(&once.to_bytes()), &Default::default()).unwrap();
    for text in [&once, &again.to_spirv(&optimized()).unwrap()].map(Shader::to_assembly) {
        let missing: Vec<_> = parts.iter().filter(|&part| !text.contains(part)).collect();
        assert!(missing.is_empty(), "{missing:?} is not in\n{text}");
    }
    once
}

#[test]
fn entry_points_and_their_interfaces_are_kept() {
    let parts = [
        "\"place\" %corner %position %varying\n",
        "\"shade\" %tint %which %colour %depth",
        "DepthGreater",
        "EarlyFragmentTests",
        "%corner Location 3",
        "%position Invariant",
        "%varying Invariant",
        "%tint NoPerspective",
        "%tint Centroid",
        "%which Component 2",
        "%which Flat",
        "%colour Index 1",
    ];
    let shader = assert_kept(DRAW, &parts);
    assert_eq!(shader.entry_point_names, ["place", "shade"]);
    // Vulkan's own conventions need no adjusting.
    let text = shader.to_assembly();
    assert!(["OpFNegate", "PointSize", "FClamp"].iter().all(|part| !text.contains(part)));
}

#[test]
fn bindings_layouts_and_names_are_kept() {
    let parts = [
        "%images DescriptorSet 2",
        "%images Binding 5",
        "%camera Binding 9",
        "OpMemberName %Camera 0 \"view\"",
        "%Camera 0 Offset 32",
        "%Camera 0 RowMajor",
        "%Camera 0 MatrixStride 32",
    ];
    assert_eq!(assert_kept(DRAW, &parts).resources[1].count, 4);
}

#[test]
fn the_host_can_resize_an_array_of_resources() {
    let mut options = optimized();
    options.binding_counts.insert(Binding { group: 2, binding: 5 }, 100);
    let shader = read(DRAW).to_spirv(&options).unwrap();
    assert_eq!(shader.resources[1].count, 100);
    assert!(shader.to_assembly().contains("%uint_99"), "the bounds check follows the count");
}

#[test]
fn precision_and_non_uniformity_are_kept() {
    let shader = assert_kept(DRAW, &["%tint RelaxedPrecision"]);
    let (text, capabilities) = (shader.to_assembly(), shader.capabilities);
    for (instruction, decoration) in [
        ("OpFAdd", "NoContraction"),
        ("OpVectorTimesScalar", "RelaxedPrecision"),
        ("OpLoad %sampled_image", "NonUniform"),
    ] {
        let line = text.lines().find(|line| line.contains(instruction)).unwrap();
        let id = line.split(' ').next().unwrap();
        assert!(text.contains(&format!("OpDecorate {id} {decoration}")), "{line} in\n{text}");
    }
    assert!(capabilities.contains(Capability::SampledImageArrayNonUniformIndexing));
}

#[test]
fn specialisation_constants_are_kept() {
    assert_kept(DRAW, &["%gain SpecId 41", "%gain = OpSpecConstant %float 0.5"]);
    let parts = ["%width SpecId 7", "BuiltIn WorkgroupSize", "OpSpecConstantOp %uint IMul %width"];
    assert_kept(PUBLISH, &parts);
}

#[test]
fn memory_semantics_are_kept() {
    let parts = [
        "%data Coherent",
        "%data Volatile",
        "%data Restrict",
        " %uint_2 %uint_66\n",
        "OpControlBarrier %uint_2 %uint_1 %uint_2312",
        " %uint_1 %uint_68 %uint_1\n",
        "Workgroup %null_",
        "DenormPreserve 32",
    ];
    assert_eq!(assert_kept(PUBLISH, &parts).version, Version::V1_5);
}

#[test]
fn an_instruction_of_another_stage_is_refused() {
    let vertex = DRAW[0].replace(
        "Fragment %fs \"shade\" %tint %which %colour %depth",
        "Vertex %fs \"shade\" %tint %which %colour",
    );
    let body = DRAW[1].replace("OpStore %depth %gain", "");
    let error = read([&vertex, &body]).to_spirv(&optimized()).unwrap_err().to_string();
    assert!(
        error.contains("only in a fragment shader") && error.contains("ImplicitLod"),
        "{error}"
    );
}

#[test]
fn inlined_calls_are_written_and_read_back() {
    let source = "var<private> n: u32; @group(0) @binding(0) var<storage, read_write> out: u32;
        fn inner(x: u32) -> u32 { return x * x; }
        fn outer(x: u32) -> u32 { return inner(x) + 1; }
        @compute @workgroup_size(1) fn main() { out = outer(out); }";
    let options =
        PipelineOptions { optimization: Optimization::InlineAll, debug_info: true, ..optimized() };
    let spirv = Module::from_wgsl(source).unwrap().to_spirv(&options).unwrap().to_bytes();
    let module = Module::read(Input::Spirv(&spirv), &Default::default()).unwrap();
    let map = module.entry_point("main").unwrap().to_glsl(&options).unwrap().source_map.unwrap();
    let calls = map
        .calls
        .iter()
        .map(|call| (call.function.as_deref(), call.origin.position.map(|position| position.line)));
    assert_eq!(calls.collect::<Vec<_>>(), [(Some("outer"), Some(4)), (Some("inner"), Some(3))]);
    assert_eq!(map.calls[1].origin.inlined_at, Some(0));
}
