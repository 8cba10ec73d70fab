//! External textures, read as their block of parameters says.

use anyhow::Result;
use tint_drivers::{Bindings, Format, Resource, SamplerDescriptor, Shape};

use crate::support::{ALL, at, numbered, probe, words};

/// The block for a 4 by 2 frame, in the layout that the documentation gives.
#[derive(Clone, Copy)]
struct Parameters {
    yuv_to_rgb: &'static str,
    gamut: &'static str,
    decode: &'static str,
    encode: &'static str,
    sample_transform: &'static str,
    load_transform: &'static str,
    plane_count: u32,
    converts_color: bool,
}

const UPRIGHT: &str = "1.0 0.0 0.0 _  0.0 1.0 0.0 _";
const LINEAR: &str = "1.0 1.0 0.0 0.0  0.0 0.0 0.0 _";
const RGBA: Parameters = Parameters {
    yuv_to_rgb: "_ _ _ _  _ _ _ _  _ _ _ _",
    gamut: "1.0 0.0 0.0 _  0.0 1.0 0.0 _  0.0 0.0 1.0 _",
    decode: LINEAR,
    encode: LINEAR,
    sample_transform: UPRIGHT,
    load_transform: UPRIGHT,
    plane_count: 1,
    converts_color: false,
};

fn check(p: Parameters, table: &str) -> Result<()> {
    let colors = [p.yuv_to_rgb, p.gamut, p.decode, p.encode].join(" ");
    let geometry = [p.sample_transform, p.load_transform].join(" ");
    let bounds_and_size = "0.125 0.25 0.875 0.75  0.25 0.5 0.75 0.5  4 2  0.5 0.5";
    let modes = format!("{} {} _ _", p.plane_count, u32::from(p.converts_color));
    let block = words(&format!("{colors} {geometry} {bounds_and_size} {modes}"))?;
    at(ALL, |device| {
        let [luma, chroma] = [[4, 2, 1], [2, 1, 1]]
            .map(|size| numbered(device, Shape::D2, Format::Rgba32Float, size, 1));
        let sampler = device.sampler(SamplerDescriptor { repeats: true, ..Default::default() });
        let frame =
            Resource::External { planes: [&luma, &chroma], parameters: &device.buffer(&block) };
        probe(
            device,
            "@group(0) @binding(0) var t: texture_external; @group(0) @binding(1) var s: sampler;
            fn load(frame: texture_external, at: vec2i) -> vec4f { return textureLoad(frame, at); }",
            Bindings::new().with(0, 0, frame).with(0, 1, &sampler),
            table,
        )
    })
}

#[test]
fn one_plane() -> Result<()> {
    check(
        RGBA,
        "textureDimensions(t) => 4 2
        textureLoad(t, vec2u(2, 1)) => 13.0 26.0 39.0 52.0
        load(t, vec2(9 * one, 0)).x => 4.0
        textureSampleBaseClampToEdge(t, s, vec2(0.3, 0.6)) => 12.0 24.0 36.0 48.0
        textureSampleBaseClampToEdge(t, s, vec2(1.3, -0.4)).x => 4.0",
    )
}

#[test]
fn two_planes() -> Result<()> {
    let yuv_to_rgb = "1.0 0.0 0.0 0.5  0.0 1.0 0.0 0.0  1.0 0.0 -1.0 0.0";
    check(
        Parameters { yuv_to_rgb, plane_count: 2, ..RGBA },
        "load(t, vec2(1, 1)) => 12.5 1.0 10.0 1.0
        load(t, vec2(2, 0)) => 3.5 2.0 -1.0 1.0
        textureSampleBaseClampToEdge(t, s, vec2(1.3, 0.6)) => 14.5 2.0 10.0 1.0",
    )
}

#[test]
fn mirrored() -> Result<()> {
    let sample_transform = "-1.0 0.0 1.0 _  0.0 1.0 0.0 _";
    let load_transform = "-1.0 0.0 3.0 _  0.0 1.0 0.0 _";
    check(
        Parameters { sample_transform, load_transform, ..RGBA },
        "load(t, vec2(0, 1)).x => 14.0
        textureSampleBaseClampToEdge(t, s, vec2(0.3, 0.1)).x => 3.0",
    )
}

/// Decoding halves what is below 2.5 and squares the rest, red and blue trade places, and encoding
/// adds one.
#[test]
fn colors_converted() -> Result<()> {
    let decode = "2.0 1.0 0.0 0.5  2.5 0.0 0.0 _";
    let gamut = "0.0 0.0 1.0 _  0.0 1.0 0.0 _  1.0 0.0 0.0 _";
    let encode = "1.0 1.0 0.0 0.0  0.0 1.0 0.0 _";
    check(
        Parameters { decode, gamut, encode, converts_color: true, ..RGBA },
        "load(t, vec2(0)) => ~10 ~2 ~1.5 4.0",
    )
}
