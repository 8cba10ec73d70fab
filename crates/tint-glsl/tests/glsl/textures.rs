//! What the host must bind and upload for textures.

use insta::assert_snapshot;
use tint_glsl::{Options, UploadTarget, Version};

use crate::generate;

/// The slots and uploads of a fragment shader that returns `color`.
fn check(texture: &str, color: &str, version: Version) -> String {
    let wgsl = format!(
        "@group(0) @binding(0) var t: {texture};
        @group(0) @binding(1) var a: sampler;
        @group(0) @binding(2) var b: sampler;
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {{
          let at = vec2i(uv);
          return {color};
        }}"
    );
    let shader = generate(&wgsl, "main", &Options { version, ..Options::default() }).unwrap();
    let slots = shader.resources.iter().map(|it| {
        let size = it.min_size.map_or(String::new(), |size| format!(", {size} bytes"));
        format!("{} {}: {}{size}\n", it.resource.slot_kind(), it.slot, it.name)
    });
    let uploads = shader.uploads.iter().map(|it| match &it.target {
        UploadTarget::Uniform(name) => format!("upload {name}\n"),
        UploadTarget::Offset(offset) => format!("upload at {offset}\n"),
        other => format!("upload to {other:?}\n"),
    });
    slots.chain(uploads).collect()
}

#[test]
fn each_sampler_takes_a_unit_and_loads_take_none() {
    let color = "textureLoad(t, at, 0) + textureSample(t, a, uv) + textureSample(t, b, uv)";
    assert_snapshot!(check("texture_2d<f32>", color, Version::Es310), @r"
    texture_unit 0: t_a_fs
    texture_unit 1: t_b_fs
    ");
}

#[test]
fn counts_are_uploaded_only_where_glsl_cannot_ask() {
    let color = "textureLoad(t, at, at.x)";
    assert_snapshot!(check("texture_2d<f32>", color, Version::Gl420), @r"
    texture_unit 0: t_fs
    upload tint_levels_0_0_fs
    ");
    assert_snapshot!(check("texture_2d<f32>", color, Version::Gl430), @r"texture_unit 0: t_fs");
    assert_snapshot!(check("texture_multisampled_2d<f32>", color, Version::Gl440), @r"
    texture_unit 0: t_fs
    upload tint_samples_0_0_fs
    ");
    assert_snapshot!(check("texture_multisampled_2d<f32>", color, Version::Gl450), @r"texture_unit 0: t_fs");
}

#[test]
fn an_external_texture_has_two_planes_and_a_block() {
    let color = "textureSampleBaseClampToEdge(t, a, uv) + textureLoad(t, at)";
    assert_snapshot!(check("texture_external", color, Version::Es300), @r"
    uniform_buffer 0: t_parameters_block_fs, 288 bytes
    texture_unit 0: t_a_fs
    texture_unit 1: t_a_chroma_fs
    ");
}
