//! Types, constants, resources and the stage interface.

use insta::assert_snapshot;

use crate::check;

#[test]
fn buffers_keep_their_layout() {
    let declarations = r#"
        OpName %block "Block" OpMemberName %block 0 "same" OpMemberName %block 1 "same"
        OpDecorate %block BufferBlock OpDecorate %array ArrayStride 32
        OpDecorate %buffer DescriptorSet 1 OpDecorate %buffer Binding 2
        OpDecorate %shared NonWritable %shared = OpDecorationGroup
        OpGroupMemberDecorate %shared %block 0 %block 1
        OpMemberDecorate %block 0 Offset 16 OpMemberDecorate %block 0 RowMajor
        OpMemberDecorate %block 0 MatrixStride 16 OpMemberDecorate %block 1 Offset 64
        %matrix = OpTypeMatrix %vec3 2 %array = OpTypeRuntimeArray %float
        %block = OpTypeStruct %matrix %array
        %p = OpTypePointer Uniform %block %buffer = OpVariable %p Uniform"#;
    assert_snapshot!(check(declarations, "%n = OpArrayLength %uint %buffer 1"), @r"
    struct Block size(96) {
      same: mat2x3<f32> offset(16) row_stride(16)
      same_1: @stride(32) array<f32> offset(64)
    }
    var @Block: ptr<storage, Block, read> binding(1, 2)
    entry fragment main

    fn main() {
      %1: ptr<storage, @stride(32) array<f32>, read> = access @Block, 1u
      %2: u32 = arrayLength %1
      return
    }
    ");
}

#[test]
fn specialisation_constants_become_overrides() {
    let declarations = r#"
        OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 9 9 9
        OpName %n "n" OpDecorate %n SpecId 7 OpDecorate %size BuiltIn WorkgroupSize
        %n = OpSpecConstant %uint 4 %fixed = OpSpecConstant %uint 5
        %half = OpSpecConstantOp %uint SDiv %n %i2 %folded = OpSpecConstantOp %uint IAdd %fixed %u1
        %uvec3 = OpTypeVector %uint 3 %size = OpSpecConstantComposite %uvec3 %half %folded %u1
        %array = OpTypeArray %float %half %p = OpTypePointer Function %array"#;
    assert_snapshot!(check(declarations, "%v = OpVariable %p Function %w = OpCopyObject %p %v"), @r"
    override @n: u32 id(7) = 4u
    override @1: i32 = bitcast @n
    override @2: i32 = divide @1, 2i
    override @3: u32 = bitcast @2
    override @4: vec3<u32> = construct @3, 6u, 1u
    override @5: u32 = extract @4, 0u
    override @6: u32 = extract @4, 1u
    override @7: u32 = extract @4, 2u
    entry compute main workgroup_size @5, @6, @7

    fn main() {
      %1: ptr<function, array<f32, override>> = var array<f32, override>()
      return
    }
    ");
}

#[test]
fn blocks_are_split_and_unused_builtins_left_out() {
    let declarations = r#"
        OpEntryPoint Vertex %main "main" %builtins %user %index
        OpName %user "v" OpName %index "index" OpDecorate %index BuiltIn VertexIndex
        OpMemberDecorate %per_vertex 0 BuiltIn Position OpMemberDecorate %per_vertex 0 Invariant
        OpMemberDecorate %per_vertex 1 BuiltIn ClipDistance
        OpDecorate %user Location 2 OpDecorate %user Centroid OpMemberDecorate %block 2 Location 9
        %distances = OpTypeArray %float %u2 %per_vertex = OpTypeStruct %vec4 %distances
        %inner = OpTypeStruct %int %inners = OpTypeArray %inner %u2 %matrix = OpTypeMatrix %vec2 2
        %block = OpTypeStruct %matrix %inners %float
        %p0 = OpTypePointer Output %per_vertex %builtins = OpVariable %p0 Output
        %p1 = OpTypePointer Output %block %user = OpVariable %p1 Output
        %p2 = OpTypePointer Input %int %index = OpVariable %p2 Input
        %p3 = OpTypePointer Output %float"#;
    let body = "%i = OpLoad %int %index %x = OpAccessChain %p3 %builtins %i0 %i OpStore %x %f1";
    assert_snapshot!(check(declarations, body), @r"
    struct S size(32) {
      m0: vec4<f32> offset(0)
      m1: array<f32, 2> offset(16)
    }
    struct S size(4) {
      m0: i32 offset(0)
    }
    struct S size(32) {
      m0: mat2x2<f32> offset(0)
      m1: array<S, 2> offset(16)
      m2: f32 offset(24)
    }
    var @index: ptr<in, u32> builtin(vertex_index)
    var @index: ptr<private, i32> = 0i
    var @S_m0: ptr<out, vec4<f32>> builtin(position) invariant
    var @v_m0: ptr<out, mat2x2<f32>> location(2) interpolate(perspective, centroid)
    var @v_m1: ptr<out, i32> location(4) interpolate(flat, center)
    var @v_m1: ptr<out, i32> location(5) interpolate(flat, center)
    var @v_m1: ptr<private, array<S, 2>> = array<S, 2>()
    var @v_m2: ptr<out, f32> location(9) interpolate(perspective, centroid)
    entry vertex main

    fn main() {
      %1: i32 = load @index
      %2: ptr<out, f32> = access @S_m0, %1
      store %2, 1.0f
      return
    }

    fn main() {
      %1: u32 = load @index
      %2: i32 = bitcast %1
      store @index, %2
      call main
      %3: ptr<private, i32> = access @v_m1, 0u, 0u
      %4: i32 = load %3
      store @v_m1, %4
      %5: ptr<private, i32> = access @v_m1, 1u, 0u
      %6: i32 = load %5
      store @v_m1, %6
      return
    }
    ");
}

#[test]
fn a_function_is_read_for_each_kind_of_pointer() {
    let declarations = r#"
        OpName %get "get(u1;"
        %local_uint = OpTypePointer Function %uint %global = OpVariable %private_uint Private
        %signature = OpTypeFunction %uint %local_uint
        %get = OpFunction %uint DontInline %signature %this = OpFunctionParameter %local_uint
        %l = OpLabel %x = OpLoad %uint %this OpReturnValue %x OpFunctionEnd"#;
    let body = "%local = OpVariable %local_uint Function
        %a = OpFunctionCall %uint %get %local
        %b = OpFunctionCall %uint %get %global
        %c = OpFunctionCall %uint %get %local";
    assert_snapshot!(check(declarations, body), @r"
    var @global: ptr<private, u32> = 0u
    entry fragment main

    fn main() {
      %1: ptr<function, u32> = var 0u
      %2: u32 = call get %1
      %3: u32 = call get @global
      %4: u32 = call get %1
      return
    }

    fn get(%1: ptr<function, u32>) -> u32 {
      %2: u32 = load %1
      return %2
    }

    fn get(%1: ptr<private, u32>) -> u32 {
      %2: u32 = load %1
      return %2
    }
    ");
}

#[test]
fn one_image_is_compared_sampled_and_fetched() {
    let declarations = r#"
        OpName %t "t" OpName %s "s" OpDecorate %s Binding 1
        %image = OpTypeImage %float 2D 2 0 0 1 Unknown %sampler = OpTypeSampler
        %both = OpTypeSampledImage %image %ivec2 = OpTypeVector %int 2
        %pt = OpTypePointer UniformConstant %image %t = OpVariable %pt UniformConstant
        %ps = OpTypePointer UniformConstant %sampler %s = OpVariable %ps UniformConstant
        %uvw = OpConstantComposite %vec3 %f1 %f1 %f1 %xy = OpConstantComposite %ivec2 %i1 %i2"#;
    let body = "%i = OpLoad %image %t %j = OpLoad %sampler %s %ij = OpSampledImage %both %i %j
        %a = OpImageSampleProjDrefImplicitLod %float %ij %uvw %f1
        %b = OpImageSampleExplicitLod %vec4 %ij %uvw ConstOffset|Lod %f1 %xy
        %k = OpImage %image %ij %c = OpImageFetch %vec4 %k %xy Offset %xy";
    assert_snapshot!(check(declarations, body), @r"
    var @t: ptr<handle, texture_2d<f32>> binding(0, 0)
    var @s: ptr<handle, sampler> binding(0, 1)
    entry fragment main

    fn main() {
      %1: texture_2d<f32> = load @t
      %2: sampler = load @s
      %3: vec2<f32> = swizzle.xy vec3<f32>(1.0f)
      %4: f32 = extract vec3<f32>(1.0f), 2u
      %5: vec2<f32> = divide %3, %4
      %6: f32 = divide 1.0f, %4
      %7: f32 = textureSample[sampler, coords, depth_ref] %1, %2, %5, %6
      %8: vec2<f32> = swizzle.xy vec3<f32>(1.0f)
      %9: vec4<f32> = textureSample[sampler, coords, level, offset] %1, %2, %8, 1.0f, vec2<i32>(1i, 2i)
      %10: vec2<i32> = add vec2<i32>(1i, 2i), vec2<i32>(1i, 2i)
      %11: vec4<f32> = textureLoad[coords, level] %1, %10, 0i
      return
    }
    ");
}

#[test]
fn a_demoted_invocation_knows_that_it_is_a_helper() {
    let body = "OpDemoteToHelperInvocationEXT %helper = OpIsHelperInvocationEXT %bool";
    assert_snapshot!(check("", body), @r"
    var @is_helper: ptr<in, bool> builtin(helper_invocation)
    var @is_helper: ptr<private, bool> = false
    entry fragment main

    fn main() {
      %1: bool = load @is_helper
      store @is_helper, %1
      discard
      store @is_helper, true
      %2: bool = load @is_helper
      return
    }
    ");
}

#[test]
fn what_is_unused_or_has_no_meaning_is_ignored() {
    let declarations = r#"
        OpCapability Float64 OpSource !99 1
        OpEntryPoint MeshEXT %other "other" OpEntryPoint Fragment %main "main"
        %set = OpExtInstImport "NonSemantic.Unheard.Of" %note = OpExtInst %void %set 3 %u1
        OpDecorate %flags ArrayStride 1 %flags = OpTypeArray %bool %u2
        %double = OpTypeFloat 64 %pi = OpConstant %double 3.14"#;
    assert_snapshot!(check(declarations, "%again = OpExtInst %void %set 4 %note"), @r"
    entry fragment main

    fn main() {
      return
    }
    ");
}

#[test]
fn a_component_is_interpolated_with_its_whole_vector() {
    let declarations = "OpDecorate %v Location 0 %p = OpTypePointer Input %vec2
        %v = OpVariable %p Input %pf = OpTypePointer Input %float";
    let body =
        "%y = OpAccessChain %pf %v %u1 %r = OpExtInst %float %glsl InterpolateAtSample %y %u2";
    assert_snapshot!(check(declarations, body), @r"
    var @stage_in: ptr<in, vec2<f32>> location(0)
    entry fragment main

    fn main() {
      %1: ptr<in, f32> = access @stage_in, 1u
      %2: vec2<f32> = interpolateAtSample @stage_in, 2i
      %3: f32 = extract %2, 1u
      return
    }
    ");
}
