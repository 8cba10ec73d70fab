//! Registers, uploads and the packing of constant buffers.

use insta::assert_snapshot;
use tint_hlsl::{Options, Resource, Shader};
use tint_ir::Binding;
use tint_passes::HostValue;

use crate::generate;

fn at(group: u32, binding: u32) -> Binding {
    Binding { group, binding }
}

fn table(shader: &Shader) -> String {
    let registers = shader.resources.iter();
    let registers = registers
        .map(|it| format!("{}{} space{}: {}\n", it.register_kind, it.register, it.space, it.name));
    let uploads = shader.uploads.iter().map(|it| format!("{}: {:?}\n", it.offset, it.value));
    registers.chain(uploads).collect()
}

const COMPUTE: &str = "
    @group(0) @binding(1) var<storage> source: array<u32>;
    @group(0) @binding(2) var<storage, read_write> sum: u32;
    @group(1) @binding(0) var video: texture_external;
    var<immediate> scale: vec2u;
    @compute @workgroup_size(1) fn main(@builtin(num_workgroups) groups: vec3u) {
        sum = source[scale.x] + groups.y + u32(textureLoad(video, vec2(0)).x);
    }";

#[test]
fn resources_keep_their_numbers_and_the_compilers_own_have_spaces_apart() {
    assert_snapshot!(table(&generate(COMPUTE, &Options::default()).unwrap()), @r"
    b0 space1000: scale
    b1 space1000: tint_host_values
    b0 space1002: video_parameters
    t1 space0: source
    t0 space1: video
    t0 space1002: video_chroma
    u2 space0: sum
    0: NumWorkgroupsX
    4: NumWorkgroupsY
    8: NumWorkgroupsZ
    ");
}

#[test]
fn host_values_can_follow_the_immediates() {
    let options = Options {
        resource_bindings: [Resource::Immediates, Resource::HostValues]
            .map(|it| (it, at(0, 9)))
            .into(),
        host_values: [(HostValue::NumWorkgroupsY, 16)].into(),
        ..Options::default()
    };
    let shader = generate(COMPUTE, &options).unwrap();
    assert_eq!(shader.code.matches("register(b9, space0)").count(), 1);
    assert_eq!(shader.uploads.iter().map(|it| it.offset).collect::<Vec<_>>(), [16, 20, 24]);
    assert!(shader.code.contains("scale[1].y, scale[1].x, scale[1].z"));
}

#[test]
fn a_dynamic_offset_is_added_and_the_size_comes_from_the_host() {
    let wgsl = "@group(0) @binding(0) var<storage, read_write> data: array<u32>;
        @compute @workgroup_size(1) fn main() { data[0] = arrayLength(&data); }";
    let options = Options { dynamic_offsets: [at(0, 0)].into(), ..Options::default() };
    let code = generate(wgsl, &options).unwrap().code;
    let store = "data.Store(tint_host_values.tint_offset_0_0, tint_host_values.tint_size_0_0 / 4u)";
    assert!(code.contains(store), "{code}");
}

#[test]
fn a_linked_vertex_shader_puts_its_values_behind_the_fragment_shaders() {
    let mut options = Options { buffer_sizes_from_host: true, ..Options::default() };
    let fragment = "@group(0) @binding(0) var<storage> data: array<f32>;
        @fragment fn fs() -> @location(0) u32 { return arrayLength(&data); }";
    options.link_with(&generate(fragment, &options).unwrap());
    let vertex = "@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
        return vec4(f32(i));
    }";
    assert!(table(&generate(vertex, &options).unwrap()).ends_with("4: FirstVertex\n"));
    options.draw_offsets = false;
    assert_eq!(generate(vertex, &options).unwrap().uploads, []);
}

#[test]
fn a_uniform_keeps_its_types_only_where_hlsl_packs_them_alike() {
    for (members, is_typed) in [
        ("a: vec3f, b: f32", true),
        ("a: f32, b: vec4f", true),
        ("a: mat4x4f, b: array<vec4u, 2>", true),
        ("a: mat3x3f, b: vec3f", true),
        ("a: f32, b: vec2f", false),
        ("a: f32, b: vec3f", false),
        ("a: mat3x3f, b: f32", false),
        ("a: mat2x2f, b: vec4f", false),
        ("a: array<f32, 4>, b: vec4f", false),
        ("@size(32) a: vec4f, b: vec4f", false),
    ] {
        let wgsl = format!(
            "struct S {{ {members} }} @group(0) @binding(0) var<uniform> s: S;
            @compute @workgroup_size(1) fn main() {{ let b = s.b; }}"
        );
        let code = generate(&wgsl, &Options::default()).unwrap().code;
        assert_eq!(code.contains("  S s;"), is_typed, "{code}");
    }
}

#[test]
fn an_entry_point_that_hlsl_reserves_gets_another_name() {
    let shader = generate("@compute @workgroup_size(1) fn Technique() {}", &Options::default());
    assert_eq!(shader.unwrap().entry_point_name, "Technique_");
}
