//! The host's choices, and what it is told besides slots.

use insta::assert_snapshot;
use tint_glsl::{Extensions, HostValue, Options, Place, Resource, UploadTarget, Version};

use crate::generate;

/// The GLSL, or the refusal.
fn check(wgsl: &str, options: &Options) -> String {
    generate(wgsl, "main", options).map_or_else(|refusal| refusal, |shader| shader.code)
}

const INDICES: &str = "
    @vertex fn main(@builtin(vertex_index) v: u32, @builtin(instance_index) i: u32)
      -> @builtin(position) vec4f { return vec4f(f32(v + i)); }";

const DEPTH: &str = "@fragment fn main() -> @builtin(frag_depth, less) f32 { return 2; }";

#[test]
fn only_the_first_instance_is_uploaded_by_default() {
    let shader = generate(INDICES, "main", &Options::default()).unwrap();
    let uploads: Vec<_> = shader.uploads.into_iter().map(|it| (it.value, it.target)).collect();
    let uniform = UploadTarget::Uniform("tint_first_instance_vs".into());
    assert_eq!(uploads, [(HostValue::FirstInstance, uniform)]);
    assert_eq!(generate(DEPTH, "main", &Options::default()).unwrap().uploads, []);
}

#[test]
fn host_values_go_where_the_host_says() {
    let options = Options {
        host_values: [
            (HostValue::FirstVertex, Place::Block { offset: 4 }),
            (HostValue::FirstInstance, Place::Block { offset: 24 }),
            (HostValue::MinDepth, Place::Block { offset: 8 }),
            (HostValue::MaxDepth, Place::Uniform),
        ]
        .into(),
        resource_slots: [(Resource::HostValues, 3)].into(),
        flip_y: Some(false),
        remap_depth: false,
        point_size: false,
        ..Options::default()
    };
    assert_snapshot!(check(INDICES, &options), @r"
    #version 310 es

    layout(std140, binding = 3) uniform tint_host_values_block_vs {
      uvec4 tint_host_values_vs[2];
    };

    void main() {
      uint v = uint(gl_VertexID) + tint_host_values_vs[0].y;
      uint i = uint(gl_InstanceID) + tint_host_values_vs[1].z;
      gl_Position = vec4(float(v + i));
    }
    ");
    assert_snapshot!(check(DEPTH, &options), @r"
    #version 310 es
    precision highp float;
    precision highp int;

    layout(std140, binding = 3) uniform tint_host_values_block_fs {
      uvec4 tint_host_values_fs[2];
    };
    uniform float tint_max_depth_fs;

    void main() {
      gl_FragDepth = 2.0;
      gl_FragDepth = min(max(gl_FragDepth, uintBitsToFloat(tint_host_values_fs[0].z)), tint_max_depth_fs);
    }
    ");
}

#[test]
fn a_depth_mode_is_dropped_without_its_extension() {
    let options =
        Options { extensions: Extensions::NONE, clamp_depth: false, ..Options::default() };
    assert_snapshot!(check(DEPTH, &options), @r"
    #version 310 es
    precision highp float;
    precision highp int;

    void main() {
      gl_FragDepth = 2.0;
    }
    ");
}

#[test]
fn array_lengths_can_come_from_the_host() {
    let wgsl = "
        struct List { count: u32, items: array<vec4f> }
        @group(0) @binding(0) var<storage, read_write> list: List;
        @group(2) @binding(1) var<storage> bytes: buffer;
        @compute @workgroup_size(1) fn main() {
          list.count = arrayLength(&list.items) + bufferLength(&bytes);
        }";
    assert_snapshot!(check(wgsl, &Options { buffer_sizes_from_host: true, ..Options::default() }), @r"
    #version 310 es

    layout(local_size_x = 1) in;
    layout(std430, binding = 0) buffer list_block {
      uint count;
      vec4 items[];
    } list;
    layout(std430, binding = 1) buffer bytes_block {
      uint bytes[];
    };
    uniform uint tint_size_2_1;
    uniform uint tint_size_0_0;

    void main() {
      list.count = (tint_size_0_0 - 16u) / 16u + tint_size_2_1;
    }
    ");
}

#[test]
fn sizes_are_those_that_opengl_and_webgpu_count() {
    let wgsl = "
        override width = 4;
        struct List { count: u32, items: array<vec2u> }
        @group(0) @binding(0) var<uniform> small: u32;
        @group(0) @binding(1) var<storage, read_write> list: List;
        var<workgroup> flag: bool;
        var<workgroup> row: array<u32, width + 1>;
        @compute @workgroup_size(width, 2) fn main() { list.count = small + row[u32(flag)]; }";
    let shader = generate(wgsl, "main", &Options::default()).unwrap();
    let workgroup = shader.workgroup.unwrap();
    assert_eq!((workgroup.size, workgroup.bytes), ([4, 2, 1], 16 + 32));
    let sizes: Vec<_> = shader.resources.iter().map(|resource| resource.min_size).collect();
    assert_eq!(sizes, [Some(16), Some(16)]);
}

#[test]
fn what_a_version_lacks_is_refused_where_it_is_declared() {
    let options =
        Options { version: Version::Es300, extensions: Extensions::NONE, ..Options::default() };
    let storage =
        "@group(0) @binding(0) var<storage> data: u32;\n@fragment fn main() { _ = data; }";
    assert_snapshot!(check(storage, &options), @r"
    error: GLSL ES 3.00 has no storage buffers
      ┌─ test.wgsl:1:36
      │
    1 │ @group(0) @binding(0) var<storage> data: u32;
      │                                    ^^^^
      │
      = use GLSL ES 3.10, or GLSL 4.30, or GLSL 4.20 with GL_ARB_shader_storage_buffer_object
    ");
    let linear = "@fragment fn main(@location(0) @interpolate(linear) shade: f32) {}";
    assert_snapshot!(check(linear, &options), @r"
    error: GLSL ES 3.00 has no linear interpolation
      ┌─ test.wgsl:1:53
      │
    1 │ @fragment fn main(@location(0) @interpolate(linear) shade: f32) {}
      │                                                     ^^^^^
      │
      = use GLSL ES 3.00 with GL_NV_shader_noperspective_interpolation, or GLSL 3.30
    ");
    assert_snapshot!(check("@compute @workgroup_size(1) fn main() {}", &options), @r"
    error: GLSL ES 3.00 has no compute shaders
      ┌─ test.wgsl:1:32
      │
    1 │ @compute @workgroup_size(1) fn main() {}
      │                                ^^^^
      │
      = use GLSL ES 3.10, or GLSL 4.30
    ");
}

/// Structs that each hold the one before twice, and so `2^depth` arrays.
fn doubling_structs(depth: u32) -> String {
    let levels =
        (1..=depth).map(|level| format!("struct S{level} {{ a: S{0}, b: S{0} }}\n", level - 1));
    "struct S0 { @size(16) a: array<u32, 1>, b: u32 }\n".to_owned() + &levels.collect::<String>()
}

#[test]
fn vast_buffers_are_copied_compactly() {
    let wgsl = doubling_structs(24)
        + "@group(0) @binding(0) var<storage, read_write> pair: array<S24, 2>;
           @compute @workgroup_size(1) fn main() { pair[0] = pair[1]; }";
    let shader = generate(&wgsl, "main", &Options::default()).unwrap();
    assert!(shader.code.len() < 20_000, "{}", shader.code.len());
}

#[test]
fn vast_workgroup_variables_are_refused() {
    let wgsl = doubling_structs(24)
        + "var<workgroup> tree: S24;\n@compute @workgroup_size(1) fn main() { _ = &tree; }";
    assert_snapshot!(check(&wgsl, &Options::default()), @r"
    error: this workgroup variable is too large to zero
       ┌─ test.wgsl:26:16
       │
    26 │ var<workgroup> tree: S24;
       │                ^^^^
       │
       = the limit is 65536 stores for all of them
    ");
}
