use insta::assert_snapshot;
use serde_json::Value;
use tint_rs::Module;

/// The arrays at `pointers` in the JSON of a module, with one element on each line.
fn check(module: Result<Module, tint_rs::Error>, pointers: &[&str]) -> String {
    let json = serde_json::to_value(module.unwrap().reflect()).unwrap();
    let elements = pointers.iter().flat_map(|&pointer| match json.pointer(pointer).unwrap() {
        Value::Array(elements) => elements.clone(),
        other => vec![other.clone()],
    });
    elements.map(|element| format!("{element}\n").replace('"', "")).collect()
}

#[test]
fn inputs_and_outputs() {
    let module = Module::from_wgsl(
        "struct Out {
             @builtin(position) @invariant position: vec4f,
             @location(2) @interpolate(flat, either) id: u32,
             @location(0) @interpolate(linear, centroid) uv: vec2f,
         }
         @vertex fn main(@builtin(vertex_index) index: u32, @location(5) unused: vec3i) -> Out {
             return Out();
         }",
    );
    assert_snapshot!(check(module, &["/entry_points/0/inputs", "/entry_points/0/outputs"]), @r"
    {builtin:vertex_index,depth_mode:null,invariant:false,name:index,type:{kind:scalar,scalar:u32}}
    {blend_src:null,component:0,interpolation:perspective,location:5,name:unused,sampling:center,type:{kind:vector,scalar:i32,size:3}}
    {builtin:position,depth_mode:null,invariant:true,name:position,type:{kind:vector,scalar:f32,size:4}}
    {blend_src:null,component:0,interpolation:flat,location:2,name:id,sampling:either,type:{kind:scalar,scalar:u32}}
    {blend_src:null,component:0,interpolation:linear,location:0,name:uv,sampling:centroid,type:{kind:vector,scalar:f32,size:2}}
    ");
}

#[test]
fn only_used_resources_are_listed_and_in_order() {
    let module = Module::from_wgsl(
        "@group(1) @binding(0) var shadow: texture_depth_cube_array;
         @group(0) @binding(7) var<storage, read_write> counts: array<atomic<u32>>;
         @group(0) @binding(1) var<uniform> basis: mat3x2f;
         @group(0) @binding(2) var unused: sampler;
         @group(0) @binding(3) var compare: sampler_comparison;
         @group(0) @binding(4) var ids: texture_multisampled_2d<i32>;
         @group(0) @binding(5) var image: texture_storage_3d<rgba16float, write>;
         @group(0) @binding(6) var video: texture_external;
         var<immediate> color: vec3f;
         fn helper() { _ = shadow; _ = &counts; _ = basis; _ = compare; }
         @fragment fn main() { helper(); _ = ids; _ = image; _ = video; _ = color; }",
    );
    assert_snapshot!(check(module, &["/entry_points/0/resources", "/entry_points/0/immediates"]), @r"
    {binding:1,count:1,group:0,kind:uniform_buffer,min_size:24,name:basis,type:{columns:3,kind:matrix,row_major:false,rows:2,scalar:f32,stride:8}}
    {binding:3,comparison:true,count:1,group:0,kind:sampler,name:compare}
    {arrayed:false,binding:4,count:1,dimension:2d,group:0,has_sampler:false,kind:texture,multisampled:true,name:ids,sample_type:sint}
    {access:write,arrayed:false,binding:5,count:1,dimension:3d,format:rgba16float,group:0,kind:storage_texture,name:image}
    {binding:6,count:1,group:0,kind:external_texture,name:video}
    {access:read_write,binding:7,count:1,group:0,kind:storage_buffer,min_size:4,name:counts,type:{count:null,element:{kind:atomic,scalar:u32},kind:array,stride:4}}
    {arrayed:true,binding:0,count:1,dimension:cube,group:1,has_sampler:false,kind:texture,multisampled:false,name:shadow,sample_type:depth}
    {name:color,size:12,type:{kind:vector,scalar:f32,size:3}}
    ");
}

#[test]
fn structs_have_offsets_and_are_listed_once() {
    let module = Module::from_wgsl(
        "struct Private { x: bool }
         struct Scene { first: Light, @align(64) count: u32, rest: array<Light> }
         struct Light { @size(20) power: f32, color: vec3f }
         @group(0) @binding(0) var<storage> scene: Scene;
         @fragment fn main() { _ = scene.count; _ = Private(); }",
    );
    let parts = ["/entry_points/0/resources", "/structs/0", "/structs/1/members"];
    assert_snapshot!(check(module, &parts), @r"
    {access:read,binding:0,count:1,group:0,kind:storage_buffer,min_size:128,name:scene,type:{index:1,kind:struct}}
    {align:16,members:[{name:power,offset:0,type:{kind:scalar,scalar:f32}},{name:color,offset:32,type:{kind:vector,scalar:f32,size:3}}],name:Light,size:48}
    {name:first,offset:0,type:{index:0,kind:struct}}
    {name:count,offset:64,type:{kind:scalar,scalar:u32}}
    {name:rest,offset:80,type:{count:null,element:{index:0,kind:struct},kind:array,stride:48}}
    ");
}

#[test]
fn a_buffer_must_hold_its_largest_view() {
    let module = Module::from_wgsl(
        "@group(0) @binding(0) var<storage> small: buffer;
         @group(0) @binding(1) var<storage> large: buffer;
         fn inner(bytes: ptr<storage, buffer>) { _ = bufferView<mat4x4f>(bytes, 0); }
         fn outer(first: ptr<storage, buffer>, second: ptr<storage, buffer>) {
             let renamed = second;
             inner(renamed);
             _ = bufferArrayView<array<vec2u>>(first, 0, 64);
         }
         @fragment fn main() { outer(&small, &large); _ = bufferView<u32>(&large, 0); }",
    );
    let sizes = ["/entry_points/0/resources/0/min_size", "/entry_points/0/resources/1/min_size"];
    assert_eq!(check(module, &sizes), "8\n64\n");
}

#[test]
fn overrides_and_the_sizes_that_they_decide() {
    let module = Module::from_wgsl(
        "@id(7) override base: u32;
         override width = base * 2;
         override unused = true;
         @compute @workgroup_size(width, 4) fn main() {}",
    );
    let parts = ["/entry_points/0/workgroup_size", "/entry_points/0/overrides", "/overrides/2"];
    assert_snapshot!(check(module, &parts), @r"
    null
    4
    1
    {has_default:false,id:7,name:base,type:u32}
    {has_default:true,id:null,name:width,type:u32}
    {has_default:true,id:null,name:unused,type:bool}
    ");
}

#[cfg(feature = "spirv")]
#[test]
fn spirv_has_arrays_of_buffers_and_row_major_matrices() {
    let text = r#"
        OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main"
        OpExecutionMode %main LocalSize 1 1 1
        OpName %buffers "buffers"
        OpMemberName %block 0 "basis"
        OpDecorate %block Block
        OpMemberDecorate %block 0 Offset 16
        OpMemberDecorate %block 0 RowMajor
        OpMemberDecorate %block 0 MatrixStride 32
        OpDecorate %buffers DescriptorSet 1
        OpDecorate %buffers Binding 2
        %void = OpTypeVoid
        %type = OpTypeFunction %void
        %uint = OpTypeInt 32 0
        %two = OpConstant %uint 2
        %float = OpTypeFloat 32
        %column = OpTypeVector %float 3
        %matrix = OpTypeMatrix %column 2
        %block = OpTypeStruct %matrix
        %blocks = OpTypeArray %block %two
        %to_blocks = OpTypePointer Uniform %blocks
        %to_block = OpTypePointer Uniform %block
        %one = OpConstant %uint 1
        %buffers = OpVariable %to_blocks Uniform
        %main = OpFunction %void None %type
        %start = OpLabel
        %second = OpAccessChain %to_block %buffers %one
        %contents = OpLoad %block %second
        OpReturn
        OpFunctionEnd"#;
    let module = Module::read(tint_rs::Input::SpirvAssembly(text), &Default::default());
    assert_snapshot!(check(module, &["/entry_points/0/resources", "/structs/0/members"]), @r"
    {binding:2,count:2,group:1,is_array:true,kind:uniform_buffer,min_size:112,name:buffers,type:{index:0,kind:struct}}
    {name:basis,offset:16,type:{columns:2,kind:matrix,row_major:true,rows:3,scalar:f32,stride:32}}
    ");
}
