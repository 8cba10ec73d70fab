//! Storage textures.

use anyhow::Result;
use tint_drivers::{Bindings, Draw, Format, Shape};
use tint_rs::glsl::Version;

use crate::support::{
    COMPUTE, at, canvas, dispatch, expect_pixels, expect_words, numbered, picture, probe,
};

/// Runs `body` on a numbered texture `t` of type `ty`, and checks its first texels.
fn check(
    ty: &str,
    (shape, format, size): (Shape, Format, [u32; 3]),
    body: &str,
    texels: &str,
) -> Result<()> {
    let source = format!(
        "@group(0) @binding(0) var t: {ty};
        @compute @workgroup_size(1) fn main(@builtin(num_workgroups) one: vec3u) {{ {body} }}"
    );
    at(COMPUTE, |device| {
        let texture = numbered(device, shape, format, size, 1);
        dispatch(device, &source, &Bindings::new().with(0, 0, &texture))?;
        expect_words(&texture.read(), texels)
    })
}

#[test]
fn each_shape_is_written_and_measured() -> Result<()> {
    check(
        "texture_storage_1d<rgba32uint, write>",
        (Shape::D1, Format::Rgba32Uint, [3, 1, 1]),
        "textureStore(t, 1, vec4(textureDimensions(t)));",
        "1 2 3 4  3 3 3 3  3 6 9 12",
    )?;
    check(
        "texture_storage_2d<rgba32sint, write>",
        (Shape::D2, Format::Rgba32Sint, [1, 2, 1]),
        "textureStore(t, vec2(0, one.y), vec4(vec2i(textureDimensions(t)), -7, 7));",
        "-1 -2 -3 -4  1 2 -7 7",
    )?;
    check(
        "texture_storage_2d_array<rgba32float, write>",
        (Shape::D2Array, Format::Rgba32Float, [1, 1, 3]),
        "textureStore(t, vec2(0), one.z, vec4(f32(textureNumLayers(t))));",
        "1.0 2.0 3.0 4.0  3.0 3.0 3.0 3.0  201.0",
    )?;
    check(
        "texture_storage_3d<rgba16float, write>",
        (Shape::D3, Format::Rgba16Float, [1, 1, 2]),
        "textureStore(t, vec3(0, 0, 1), vec4(vec3f(textureDimensions(t)), 0.5));",
        "1.0 2.0 3.0 4.0  1.0 1.0 2.0 0.5",
    )
}

#[test]
fn stores_out_of_bounds_change_nothing() -> Result<()> {
    check(
        "texture_storage_2d_array<rgba32uint, write>",
        (Shape::D2Array, Format::Rgba32Uint, [1, 1, 1]),
        "textureStore(t, one.xy, 0, vec4(9));
        textureStore(t, -vec2i(one.xy), 0, vec4(9));
        textureStore(t, vec2(0), one.x, vec4(9));",
        "1 2 3 4",
    )
}

#[test]
fn read_write_sees_its_own_stores() -> Result<()> {
    const BODY: &str = "textureStore(t, vec2(1, 0), 10 * textureLoad(t, vec2(0, 0)));
        textureBarrier();
        textureStore(t, vec2(0, 0), 10 * textureLoad(t, vec2(1, 0)));";
    let size = [2, 1, 1];
    let single = (Shape::D2, Format::R32Uint, size);
    check("texture_storage_2d<r32uint, read_write>", single, BODY, "100 0 0 1  10 0 0 1")?;
    let wide = (Shape::D2, Format::Rgba32Uint, size);
    check("texture_storage_2d<rgba32uint, read_write>", wide, BODY, "100 200 300 400  10 20 30 40")
}

#[test]
fn narrow_formats_convert() -> Result<()> {
    const BODY: &str = "textureStore(t, vec2(0), vec4(-2, 0.2, 1, 3));";
    let texel = |format| (Shape::D2, format, [1, 1, 1]);
    check(
        "texture_storage_2d<rgba8unorm, write>",
        texel(Format::Rgba8Unorm),
        BODY,
        "0.0 ~0.2 1.0 1.0",
    )?;
    check(
        "texture_storage_2d<rgba8snorm, write>",
        texel(Format::Rgba8Snorm),
        BODY,
        "-1.0 ~0.1969 1.0 1.0",
    )?;
    let body = "textureStore(t, vec2(0), vec4(-128, 127, -1, 0));";
    check("texture_storage_2d<rgba8sint, write>", texel(Format::Rgba8Sint), body, "-128 127 -1 0")
}

/// OpenGL has no such image format, so the bytes of a BGRA texture are bound as RGBA.
#[test]
fn bgra_swaps_red_and_blue() -> Result<()> {
    check(
        "texture_storage_2d<bgra8unorm, read_write>",
        (Shape::D2, Format::Rgba8Unorm, [2, 1, 1]),
        "textureStore(t, vec2(0, 0), vec4(0.2, 0.4, 0.6, 0.8));
        textureBarrier();
        textureStore(t, vec2(1, 0), textureLoad(t, vec2(0, 0)).rrrb);",
        "~0.6 ~0.4 ~0.2 ~0.8  ~0.2 ~0.2 ~0.2 ~0.6",
    )
}

#[test]
fn read_only_in_a_fragment_shader() -> Result<()> {
    at(&[Version::Gl420, Version::Gl460], |device| {
        let pairs = numbered(device, Shape::D2Array, Format::Rg32Float, [4, 2, 3], 1);
        probe(
            device,
            "@group(0) @binding(0) var t: texture_storage_2d_array<rg32float, read>;",
            Bindings::new().with(0, 0, &pairs),
            "textureLoad(t, vec2(3, one), 2) => 214.0 428.0 0.0 1.0
            vec3(textureDimensions(t), textureNumLayers(t)) => 4 2 3",
        )
    })
}

#[test]
fn a_discarded_fragment_stores_no_more() -> Result<()> {
    const SOURCE: &str = "@group(0) @binding(0) var before: texture_storage_2d<rgba32float, write>;
        @group(0) @binding(1) var after: texture_storage_2d<rgba32float, write>;
        @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
            textureStore(before, vec2u(p.xy), vec4(1));
            if p.x < 1 { discard; }
            textureStore(after, vec2u(p.xy), vec4(dpdx(p.x)));
            return p;
        }";
    at(COMPUTE, |device| {
        let before = canvas(device, Format::Rgba32Float, 4);
        let after = device.texture(before.descriptor);
        after.write(0, &[0; 64]);
        let bindings = Bindings::new().with(0, 0, &before).with(0, 1, &after);
        picture(device, SOURCE, &bindings, &Draw::triangles(0..3))?;
        expect_pixels(&before, |_, _| [1.0])?;
        expect_pixels(&after, |x, _| [f32::from(x > 0)])
    })
}
