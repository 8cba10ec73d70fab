//! What a Metal host chooses, and what it is told.

use tint_rs::msl::{
    HostValue, Options, Resource, Shader, SlotKind, Version, VertexAttribute, VertexBuffer,
    VertexFormat,
};
use tint_rs::{Binding, Error, ErrorKind, Module, PipelineOptions};

const RESOURCES: &str = "
    @group(1) @binding(0) var<storage, read_write> list: array<u32>;
    @group(0) @binding(7) var<uniform> scale: vec2f;
    @group(0) @binding(2) var video: texture_external;
    @group(0) @binding(1) var smooth_: sampler;
    var<immediate> index: u32;
    var<workgroup> tile: array<vec3f, 3>;
    var<workgroup> count: u32;
    @compute @workgroup_size(4, 2) fn main() {
        tile[index] = textureSampleBaseClampToEdge(video, smooth_, scale).xyz;
        list[count] = u32(tile[0].x);
    }";

const POSITION: &str =
    "@vertex fn main(@location(2) p: vec4f) -> @builtin(position) vec4f { return p; }";

fn write(source: &str, msl: Options) -> Result<Shader, Error> {
    let options = PipelineOptions { msl, ..Default::default() };
    Module::from_wgsl(source)?.entry_point("main")?.to_msl(&options)
}

fn refusal(source: &str, options: Options) -> String {
    let error = write(source, options).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    error.to_string()
}

fn slots(shader: &Shader, kind: SlotKind) -> Vec<u32> {
    let resources = shader.resources.iter().filter(|it| it.resource.slot_kind() == kind);
    resources.map(|it| it.slot).collect()
}

#[test]
fn slots_count_up_for_each_kind() {
    let shader = write(RESOURCES, Options::default()).unwrap();
    let told = shader.resources.iter().map(|it| {
        let binding = it.resource.handle().map(|handle| handle.binding.binding);
        (it.resource.slot_kind().name(), binding, it.slot, it.min_size)
    });
    assert_eq!(
        told.collect::<Vec<_>>()[..5],
        [
            ("sampler", Some(1), 0, None),
            ("texture", Some(2), 0, None),
            ("buffer", Some(7), 0, Some(8)),
            ("buffer", Some(0), 1, Some(4)),
            ("texture", None, 1, None),
        ]
    );
    assert_eq!(slots(&shader, SlotKind::Buffer), [0, 1, 2, 3, 4]);
    let memory = shader.threadgroup_memory.iter().map(|it| (it.slot, it.bytes));
    assert_eq!(memory.collect::<Vec<_>>(), [(0, 48), (1, 16)]);
    assert_eq!(shader.entry_point_name, "main_");
}

#[test]
fn the_host_can_place_everything() {
    let list = Binding { group: 1, binding: 0 };
    let size = HostValue::BufferSize(list.into());
    let options = Options {
        slots: [(list, 0)].into(),
        resource_slots: [
            (Resource::Immediates, 29),
            (Resource::HostValues, 30),
            (Resource::VertexBuffer { index: 0 }, 1),
        ]
        .into(),
        host_values: [(size, 12)].into(),
        ..Default::default()
    };
    let shader = write(RESOURCES, options).unwrap();
    assert_eq!(slots(&shader, SlotKind::Buffer), [2, 0, 3, 29, 30]);
    assert_eq!((shader.uploads[0].value, shader.uploads[0].offset), (size, 12));
    assert!(shader.code.contains("tint_size_1_0) == 12"), "{}", shader.code);
}

#[test]
fn a_slot_is_never_shared_or_out_of_range() {
    let placed = |slot, immediates| Options {
        slots: [(Binding { group: 1, binding: 0 }, slot)].into(),
        resource_slots: [(Resource::Immediates, immediates)].into(),
        ..Default::default()
    };
    assert!(refusal(RESOURCES, placed(3, 3)).contains("slot 3 is given to this and to another"));
    assert!(refusal(RESOURCES, placed(31, 0)).contains("Metal's last is 30"));

    let each = |text: &str| (0..32).map(|i| text.replace('#', &i.to_string())).collect::<String>();
    let source = format!(
        "{} @compute @workgroup_size(1) fn main() {{ {} }}",
        each("@group(0) @binding(#) var<storage, read_write> b#: u32;"),
        each("b# = 1;")
    );
    assert!(refusal(&source, Options::default()).contains("no buffer slot left"));
}

#[test]
fn the_version_is_a_limit_and_the_shader_says_what_it_needs() {
    let source =
        "enable subgroups; @fragment fn main() -> @location(0) f32 { return subgroupAdd(1.0); }";
    assert_eq!(write(source, Options::default()).unwrap().version, Version::V2_3);
    assert_eq!(write(POSITION, Options::default()).unwrap().version, Version::V2_1);
    let message = refusal(source, Options { version: Version::V2_2, ..Default::default() });
    assert!(message.contains("MSL 2.2 has no subgroup arithmetic"), "{message}");
    assert!(message.contains("use MSL 2.3") && message.contains(":1:"), "{message}");
}

#[test]
fn an_invariant_position_asks_for_the_compile_option() {
    assert!(!write(POSITION, Options::default()).unwrap().preserve_invariance);
    let shader = write(&POSITION.replace("-> ", "-> @invariant "), Options::default()).unwrap();
    assert!(shader.preserve_invariance && shader.code.contains("[[position, invariant]]"));
}

#[test]
fn a_vertex_layout_must_suit_the_shader() {
    let fetching = |stride, location, format, offset| {
        let attributes = vec![VertexAttribute { location, format, offset }];
        let vertex_buffers = vec![VertexBuffer { stride, attributes, ..Default::default() }];
        Options { vertex_buffers, ..Default::default() }
    };
    for (options, complaint) in [
        (
            fetching(16, 0, VertexFormat::Float32x4, 0),
            "no vertex buffer has an attribute at location 2",
        ),
        (fetching(16, 2, VertexFormat::Uint8x4, 0), "is a `uint8x4`, which gives `u32`"),
        (fetching(6, 2, VertexFormat::Float16, 0), "is not a multiple of 4"),
        (fetching(8, 2, VertexFormat::Float16x2, 2), "cannot have the offset 2"),
    ] {
        let message = refusal(POSITION, options);
        assert!(message.contains(complaint), "{message}");
    }
}

#[cfg(feature = "glsl-in")]
#[test]
fn blocks_nest_no_deeper_than_clang_takes() {
    let write = |depth| {
        let (opening, closing) = ("switch (n) { case 1: n++; ".repeat(depth), "}".repeat(depth));
        let source =
            format!("#version 450\nbuffer B {{ int n; }}; void main() {{ {opening}{closing} }}");
        let input = tint_rs::Input::VulkanGlsl(&source, tint_rs::Stage::Compute);
        Module::read(input, &Default::default())?.entry_point("main")?.to_msl(&Default::default())
    };
    write(60).unwrap();
    let message = write(130).unwrap_err().to_string();
    assert!(message.contains("nest"), "{message}");
}
