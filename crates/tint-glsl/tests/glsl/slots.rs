//! Which slot each resource gets.

use insta::assert_snapshot;
use tint_glsl::{Options, Resource, Shader};
use tint_ir::Binding;

use crate::generate;

fn table(shader: &Shader) -> String {
    let rows = shader.resources.iter();
    rows.map(|it| format!("{} {}: {}\n", it.resource.slot_kind(), it.slot, it.name)).collect()
}

fn check(wgsl: &str, entry: &str, options: &Options) -> String {
    table(&generate(wgsl, entry, options).unwrap())
}

fn at(group: u32, binding: u32) -> Binding {
    Binding { group, binding }
}

const COMPUTE: &str = "
    @group(1) @binding(0) var<uniform> late: u32;
    @group(0) @binding(7) var<uniform> early: u32;
    @group(0) @binding(0) var<uniform> unused: u32;
    @group(0) @binding(3) var<storage, read_write> sum: u32;
    @group(0) @binding(4) var image: texture_storage_2d<r32uint, read>;
    var<immediate> step: u32;
    @compute @workgroup_size(1) fn main() {
      sum = late + early + step + textureLoad(image, vec2(0)).x;
    }";

#[test]
fn each_kind_counts_from_zero_in_the_order_of_bindings() {
    assert_snapshot!(check(COMPUTE, "main", &Options::default()), @r"
    uniform_buffer 0: early_block
    uniform_buffer 1: late_block
    uniform_buffer 2: step_block
    storage_buffer 0: sum_block
    image_unit 0: image
    ");
}

#[test]
fn unlisted_resources_go_round_the_listed() {
    let options = Options {
        slots: [(at(1, 0), 0), (at(0, 3), 5), (at(9, 9), 2)].into(),
        resource_slots: [(Resource::Immediates, 1)].into(),
        ..Options::default()
    };
    assert_snapshot!(check(COMPUTE, "main", &options), @r"
    uniform_buffer 2: early_block
    uniform_buffer 0: late_block
    uniform_buffer 1: step_block
    storage_buffer 5: sum_block
    image_unit 0: image
    ");
}

const RENDER: &str = "
    @group(0) @binding(0) var<uniform> tone: vec4f;
    @group(0) @binding(1) var<uniform> scale: f32;
    @group(0) @binding(2) var heights: texture_2d<f32>;
    @group(0) @binding(3) var video: texture_external;
    @group(1) @binding(0) var sharp: sampler;
    @group(1) @binding(1) var soft: sampler;
    @vertex fn vs() -> @builtin(position) vec4f {
      return scale * textureSampleLevel(heights, soft, vec2(0), 0);
    }
    @fragment fn fs() -> @location(0) vec4f {
      return tone * scale * textureSample(heights, sharp, vec2(0))
        + textureSample(heights, soft, vec2(0)) + textureLoad(video, vec2(0));
    }";

#[test]
fn the_stages_of_one_module_never_clash() {
    assert_snapshot!(check(RENDER, "vs", &Options::default()), @r"
    uniform_buffer 1: scale_block_vs
    texture_unit 16: heights_soft_vs
    ");
    assert_snapshot!(check(RENDER, "fs", &Options::default()), @r"
    uniform_buffer 0: tone_block_fs
    uniform_buffer 1: scale_block_fs
    uniform_buffer 2: video_parameters_block_fs
    texture_unit 0: heights_sharp_fs
    texture_unit 2: heights_soft_fs
    texture_unit 1: video_fs
    texture_unit 3: video_chroma_fs
    ");
}

#[test]
fn a_stage_goes_round_what_only_the_other_uses() {
    let listed = |slot| Options { slots: [(at(0, 0), slot)].into(), ..Options::default() };
    assert!(check(RENDER, "vs", &listed(0)).starts_with("uniform_buffer 1: scale"));
    assert!(check(RENDER, "vs", &listed(1)).starts_with("uniform_buffer 0: scale"));
}

#[test]
fn a_linked_stage_keeps_to_the_slots_of_the_other() {
    let soft = Resource::Texture { texture: at(0, 2).into(), sampler: Some(at(1, 1).into()) };
    let mut options = Options { resource_slots: [(soft, 4)].into(), ..Options::default() };
    let vertex = generate(RENDER, "vs", &options).unwrap();
    options.link_with(&vertex);
    assert_snapshot!(table(&vertex), @r"
    uniform_buffer 1: scale_block_vs
    texture_unit 4: heights_soft_vs
    ");
    assert_snapshot!(check(RENDER, "fs", &options), @r"
    uniform_buffer 0: tone_block_fs
    uniform_buffer 1: scale_block_fs
    uniform_buffer 2: video_parameters_block_fs
    texture_unit 0: heights_sharp_fs
    texture_unit 4: heights_soft_fs
    texture_unit 1: video_fs
    texture_unit 2: video_chroma_fs
    ");
}

#[test]
fn stages_share_no_name_even_when_names_are_stripped() {
    let rename = |settings: &mut tint_passes::Settings| settings.rename_all = true;
    for (entry, suffix) in [("vs", "_vs"), ("fs", "_fs")] {
        let shader = crate::generate_with(RENDER, entry, rename, &Options::default()).unwrap();
        assert!(!shader.resources.is_empty());
        for resource in &shader.resources {
            assert!(resource.name.ends_with(suffix) && shader.code.contains(&resource.name));
            assert!(!resource.name.contains("heights") && !resource.name.contains("scale"));
        }
    }
}

#[test]
fn a_stage_leaves_free_what_is_listed_for_another_module() {
    let wgsl = "var<immediate> colour: vec4f;
        @fragment fn fs() -> @location(0) vec4f { return colour; }";
    let options = Options { slots: [(at(0, 0), 0)].into(), ..Options::default() };
    assert_eq!(check(wgsl, "fs", &options), "uniform_buffer 1: colour_block_fs\n");
}

#[test]
fn a_listed_texture_unit_is_not_shared_between_two_samplers() {
    let options = Options { slots: [(at(0, 2), 4)].into(), ..Options::default() };
    assert!(check(RENDER, "fs", &options).contains("texture_unit 4: heights_sharp_fs"));
    assert!(check(RENDER, "vs", &options).contains("texture_unit 16: heights_soft_vs"));
    let one_sampler = RENDER.replace("heights, sharp", "heights, soft");
    assert!(check(&one_sampler, "vs", &options).contains("texture_unit 4: heights_soft_vs"));
}

#[test]
fn two_resources_cannot_be_given_one_slot() {
    let options = Options { slots: [(at(1, 0), 3), (at(0, 7), 3)].into(), ..Options::default() };
    let error = generate(COMPUTE, "main", &options).unwrap_err();
    assert!(error.contains("`late` and `early` are both given uniform buffer 3"), "{error}");
}

#[test]
fn a_draw_counts_only_what_its_stages_can_use() {
    let mut wgsl = "@vertex fn vs() -> @builtin(position) vec4f { return vec4f(); }".to_owned();
    for i in 0..9 {
        wgsl += &format!(
            "@group(0) @binding({i}) var c{i}: texture_storage_2d<r32float, read>;
            @group(1) @binding({i}) var f{i}: texture_storage_2d<r32float, read>;
            @compute @workgroup_size(1) fn cs{i}() {{ _ = textureLoad(c{i}, vec2(0)); }}
            @fragment fn fs{i}() -> @location(0) vec4f {{ return textureLoad(f{i}, vec2(0)); }}"
        );
    }
    assert_eq!(check(&wgsl, "fs8", &Options::default()), "image_unit 0: f8_fs\n");
}
