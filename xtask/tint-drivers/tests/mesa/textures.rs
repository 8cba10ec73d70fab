//! Sampled textures of each shape. [`numbered`] says what their texels hold.

use anyhow::Result;
use tint_drivers::{
    Bindings, Device, Draw, Format, SamplerDescriptor, Shape, Targets, TextureDescriptor,
};
use tint_rs::glsl::{Extensions, Version};

use crate::support::{
    ALL, BEYOND_WEBGL, at, at_with, draw, expect_pixels, numbered, picture, probe,
};

const SAMPLERS: &str = "@group(0) @binding(1) var nearest: sampler;
    @group(0) @binding(2) var linear: sampler;
    @group(0) @binding(3) var repeating: sampler;
    @group(0) @binding(4) var less: sampler_comparison;
    @group(0) @binding(5) var less_linear: sampler_comparison;";

/// A numbered texture, as a shader declares it and as the host makes it.
pub struct Subject {
    pub ty: &'static str,
    pub shape: Shape,
    pub format: Format,
    pub size: [u32; 3],
    pub levels: u32,
}

impl Subject {
    /// Probes it as `t`, beside the [`SAMPLERS`].
    pub fn check(&self, device: &Device, table: &str) -> Result<()> {
        let texture = numbered(device, self.shape, self.format, self.size, self.levels);
        let nearest = SamplerDescriptor::default();
        let samplers = [
            nearest,
            SamplerDescriptor { is_linear: true, ..nearest },
            SamplerDescriptor { repeats: true, ..nearest },
            SamplerDescriptor { compares: true, ..nearest },
            SamplerDescriptor { compares: true, is_linear: true, ..nearest },
        ];
        let samplers = samplers.map(|descriptor| device.sampler(descriptor));
        let bindings = Bindings::new().with(0, 0, &texture);
        let bindings = (1..).zip(&samplers).fold(bindings, |all, (at, it)| all.with(0, at, it));
        let declarations = format!("@group(0) @binding(0) var t: {}; {SAMPLERS}", self.ty);
        probe(device, &declarations, bindings, table)
    }

    /// [`check`](Self::check)s it at each of the `versions`.
    pub fn check_at(&self, versions: &[Version], table: &str) -> Result<()> {
        at(versions, |device| self.check(device, table))
    }

    /// Likewise on a driver that has no extensions.
    pub fn check_bare(&self, versions: &[Version], table: &str) -> Result<()> {
        at_with(versions, |it| it.glsl.extensions = Extensions::NONE, |it| self.check(it, table))
    }
}

const FLAT: Subject = Subject {
    ty: "texture_2d<f32>",
    shape: Shape::D2,
    format: Format::Rgba32Float,
    size: [8, 4, 1],
    levels: 3,
};
const LAYERED: Subject =
    Subject { ty: "texture_2d_array<f32>", shape: Shape::D2Array, size: [8, 4, 3], ..FLAT };
const CUBE: Subject =
    Subject { ty: "texture_cube<f32>", shape: Shape::Cube, size: [4, 4, 6], ..FLAT };

#[test]
fn one_dimension() -> Result<()> {
    Subject { ty: "texture_1d<f32>", shape: Shape::D1, size: [8, 1, 1], levels: 1, ..FLAT }
        .check_at(
            ALL,
            "textureDimensions(t) => 8
        textureDimensions(t, 0) => 8
        textureNumLevels(t) => 1
        textureLoad(t, 5, 0) => 6.0 12.0 18.0 24.0
        textureLoad(t, u32(one), 0u).x => 2.0
        textureSample(t, nearest, 0.3).x => 3.0
        textureSample(t, linear, 0.25).x => ~2.5
        textureSample(t, repeating, 1.3).x => 3.0",
        )
}

#[test]
fn two_dimensions_loaded_and_queried() -> Result<()> {
    FLAT.check_at(
        ALL,
        "textureDimensions(t) => 8 4
        textureDimensions(t, one) => 4 2
        textureDimensions(t, 2u) => 2 1
        textureNumLevels(t) => 3
        textureLoad(t, vec2(7, 3), 0) => 38.0 76.0 114.0 152.0
        textureLoad(t, vec2u(2, 1), u32(one)).x => 1013.0
        textureLoad(t, vec2(one, 0), 2 * one).x => 2002.0",
    )
}

/// WGSL allows any texel or zero. The GLSL clamps, so that no driver is left to choose.
#[test]
fn loads_out_of_bounds_stay_inside() -> Result<()> {
    LAYERED.check_at(
        ALL,
        "textureLoad(t, vec2(99 * one, 1), 0, 0).x => 18.0
        u32(textureLoad(t, vec2u(1, 0x80000000 + u32(one)), 0, 0).x > 0) => 1
        textureLoad(t, vec2(7, 3), 0, one).x => 1014.0
        textureLoad(t, vec2(0), 9 * one, 0).x => 201.0
        textureLoad(t, vec2(0), 0, 9 * one).x => 2001.0
        u32(textureLoad(t, vec2(-one), -one, -one).x > 0) => 1",
    )
}

#[test]
fn two_dimensions_sampled() -> Result<()> {
    FLAT.check_at(
        ALL,
        "textureSample(t, nearest, vec2(0.3, 0.6)) => 23.0 46.0 69.0 92.0
        textureSample(t, nearest, vec2(0.3, 0.6), vec2(2, -1)).x => 15.0
        textureSample(t, linear, vec2(0.25, 0.5)).x => ~17.5
        textureSample(t, nearest, vec2(1.3, -0.4)).x => 8.0
        textureSample(t, repeating, vec2(1.3, -0.4)).x => 23.0
        // A pixel spans two texels, which selects level 1.
        floor(textureSample(t, repeating, p.xy / vec2(4, 2)).x / 1000) => 1.0
        floor(textureSampleBias(t, repeating, p.xy / vec2(4, 2), 1).x / 1000) => 2.0
        floor(textureSampleBias(t, repeating, p.xy / vec2(4, 2), -1, vec2(1)).x / 1000) => 0.0
        textureSampleLevel(t, nearest, vec2(0.3, 0.6), 1).x => 1012.0
        textureSampleLevel(t, nearest, vec2(0.3, 0.6), 1, vec2(1, -1)).x => 1003.0
        textureSampleLevel(t, linear, vec2(0), 0.5).x => ~501
        textureSampleGrad(t, nearest, vec2(0.3, 0.6), vec2(0.5, 0), vec2(0, 0.25)).x => 2001.0
        textureSampleGrad(t, nearest, vec2(0.3, 0.6), vec2(0), vec2(0, 0.5), vec2(2, 0)).x => 1014.0
        textureSampleBaseClampToEdge(t, repeating, vec2(1.3, -0.4)).x => 8.0
        textureSampleBaseClampToEdge(t, linear, vec2(0.25, 0.5)).x => ~17.5",
    )
}

#[test]
fn gathers() -> Result<()> {
    FLAT.check_bare(
        ALL,
        "textureGather(0, t, nearest, vec2(0.25, 0.5)) => 22.0 23.0 13.0 12.0
        textureGather(2, t, linear, vec2(0.28, 0.45)) => 66.0 69.0 39.0 36.0
        textureGather(0, t, nearest, vec2(0.25, 0.5), vec2(3, -1)) => 15.0 16.0 6.0 5.0
        textureGather(0, t, nearest, vec2(1, 0)) => 8.0 8.0 8.0 8.0
        textureGather(0, t, repeating, vec2(1, 0)) => 8.0 1.0 31.0 38.0",
    )?;
    LAYERED.check_at(
        ALL,
        "textureGather(1, t, nearest, vec2(0.25, 0.5), one) => 244.0 246.0 226.0 224.0
        textureGather(0, t, nearest, vec2(0.25, 0.5), 2u, vec2(1, 1)) => 233.0 234.0 224.0 223.0",
    )
}

#[test]
fn integer_texels() -> Result<()> {
    Subject { ty: "texture_2d<u32>", format: Format::Rgba32Uint, ..FLAT }.check_at(
        ALL,
        "textureLoad(t, vec2(one, 1), 1) => 1012 2024 3036 4048
        textureGather(3, t, nearest, vec2(0.25, 0.5)) => 88 92 52 48
        vec3(textureDimensions(t), textureNumLevels(t)) => 8 4 3",
    )?;
    Subject { ty: "texture_2d_array<i32>", format: Format::Rgba32Sint, ..LAYERED }.check_at(
        ALL,
        "textureLoad(t, vec2(one, 1), 2, 0) => -212 -424 -636 -848
        textureGather(0, t, nearest, vec2(0.25, 0.5), 1) => -122 -123 -113 -112",
    )
}

#[test]
fn layers() -> Result<()> {
    LAYERED.check_at(
        ALL,
        "vec4(textureDimensions(t, 1), textureNumLayers(t), textureNumLevels(t)) => 4 2 3 3
        textureLoad(t, vec2(3, 1), 2u, one).x => 1214.0
        textureLoad(t, vec2u(3, 1), one, 0u).x => 114.0
        textureSample(t, nearest, vec2(0.3, 0.6), 2).x => 223.0
        textureSample(t, nearest, vec2(0.3, 0.6), u32(one), vec2(-2, 1)).x => 131.0
        textureSample(t, nearest, vec2(0.3, 0.6), 7 * one).x => 223.0
        textureSample(t, nearest, vec2(0.3, 0.6), -one).x => 23.0
        floor(textureSampleBias(t, repeating, p.xy / vec2(8, 4), 2, 1).x / 100) => 12.0
        textureSampleLevel(t, nearest, vec2(0.3, 0.6), 1, 2).x => 2101.0
        textureSampleGrad(t, nearest, vec2(0.3, 0.6), 2, vec2(0.25, 0), vec2(0), vec2(1, 0)).x => 1213.0",
    )
}

#[test]
fn three_dimensions() -> Result<()> {
    Subject { ty: "texture_3d<f32>", shape: Shape::D3, size: [8, 4, 4], ..FLAT }.check_at(
        ALL,
        "textureDimensions(t) => 8 4 4
        textureDimensions(t, one) => 4 2 2
        textureLoad(t, vec3(3, 1, one), 1).x => 1114.0
        textureSample(t, nearest, vec3(0.3, 0.6, 0.9)).x => 323.0
        textureSample(t, nearest, vec3(0.3, 0.6, 0.9), vec3(1, 1, -2)).x => 134.0
        textureSample(t, linear, vec3(0.25, 0.5, 0.5)).x => ~167.5
        textureSampleLevel(t, nearest, vec3(0.3, 0.6, 0.9), 1).x => 1112.0
        textureSampleGrad(t, nearest, vec3(0.3, 0.6, 0.9), vec3(0, 0, 1), vec3(0)).x => 2001.0",
    )
}

#[test]
fn cubes() -> Result<()> {
    CUBE.check_at(
        ALL,
        "vec3(textureDimensions(t, 1), textureNumLevels(t)) => 2 2 3
        textureSample(t, nearest, vec3(1, 0.75, 0.25)).x => 2.0
        textureSample(t, nearest, vec3(-1, 0.75, 0.25)).x => 103.0
        textureSample(t, nearest, vec3(0.75, 1, 0.25)).x => 224.0
        textureSample(t, nearest, vec3(0.75, -1, 0.25)).x => 314.0
        textureSample(t, nearest, vec3(0.75, 0.25, 1)).x => 414.0
        textureSample(t, nearest, vec3(0.75, 0.25, -1)).x => 511.0
        textureSampleLevel(t, nearest, vec3(0.75, 0.25, 1), 1).x => 1402.0
        textureSampleGrad(t, nearest, vec3(0, 0, 1), vec3(4, 0, 0), vec3(0, 4, 0)).x => 2401.0",
    )?;
    CUBE.check_at(
        BEYOND_WEBGL,
        "textureGather(0, t, nearest, vec3(0, 0, 1)) => 422.0 423.0 413.0 412.0",
    )
}

#[test]
fn cube_arrays() -> Result<()> {
    Subject { ty: "texture_cube_array<f32>", shape: Shape::CubeArray, size: [4, 4, 12], ..FLAT }
        .check_at(
            BEYOND_WEBGL,
            "vec3(textureDimensions(t), textureNumLayers(t)) => 4 4 2
        textureSample(t, nearest, vec3(1, 0.75, 0.25), one).x => 602.0
        textureSampleLevel(t, nearest, vec3(0.75, 0.25, 1), 1u, 1).x => 2002.0
        textureGather(0, t, nearest, vec3(1, 0, 0), one) => 622.0 623.0 613.0 612.0",
        )
}

#[test]
fn multisampled() -> Result<()> {
    const FILL: &str = "struct Out { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
        @fragment fn fs(@builtin(position) p: vec4f, @builtin(sample_index) i: u32) -> Out {
            return Out(vec4(floor(p.xy), f32(i), 1), f32(i) / 8);
        }";
    at(BEYOND_WEBGL, |device| {
        let [color, depth] = [Format::Rgba32Float, Format::Depth32Float].map(|format| {
            device
                .texture(TextureDescriptor { samples: 4, ..TextureDescriptor::image(format, 4, 2) })
        });
        let targets = Targets { colors: &[&color], depth: Some(&depth) };
        draw(device, FILL, targets, &Bindings::new(), &Draw::triangles(0..3))?;
        probe(
            device,
            "@group(0) @binding(0) var t: texture_multisampled_2d<f32>;
            @group(0) @binding(1) var d: texture_depth_multisampled_2d;",
            Bindings::new().with(0, 0, &color).with(0, 1, &depth),
            "vec3(textureDimensions(t), textureNumSamples(t)) => 4 2 4
            vec3(textureDimensions(d), textureNumSamples(d)) => 4 2 4
            textureLoad(t, vec2(3, 1), 2) => 3.0 1.0 2.0 1.0
            textureLoad(t, vec2u(2, 0), u32(one)) => 2.0 0.0 1.0 1.0
            textureLoad(t, vec2(9 * one), 9 * one) => 3.0 1.0 3.0 1.0
            textureLoad(d, vec2(one), 3) => 0.375",
        )
    })
}

#[test]
fn handles_pass_through_functions() -> Result<()> {
    at(ALL, |device| {
        let wide = numbered(device, Shape::D2, Format::Rgba32Float, [8, 4, 1], 1);
        let small = numbered(device, Shape::D2, Format::Rgba32Float, [2, 2, 1], 2);
        let clamping = device.sampler(SamplerDescriptor::default());
        let repeating = device.sampler(SamplerDescriptor { repeats: true, ..Default::default() });
        probe(
            device,
            "@group(0) @binding(0) var wide: texture_2d<f32>;
            @group(2) @binding(0) var small: texture_2d<f32>;
            @group(1) @binding(5) var clamping: sampler;
            @group(1) @binding(1) var repeating: sampler;
            fn inner(s: sampler, t: texture_2d<f32>) -> f32 { return textureSample(t, s, vec2(1.3)).x; }
            fn outer(t: texture_2d<f32>, s: sampler) -> vec2f {
                let same = t;
                return vec2(inner(s, same), f32(textureNumLevels(t)));
            }",
            Bindings::new().with(0, 0, &wide).with(2, 0, &small).with(1, 5, &clamping).with(1, 1, &repeating),
            "outer(wide, clamping) => 38.0 1.0
            outer(wide, repeating) => 13.0 1.0
            outer(small, clamping) => 12.0 2.0
            outer(small, repeating) => 1.0 2.0",
        )
    })
}

#[test]
fn both_stages_sample() -> Result<()> {
    const SOURCE: &str = "@group(0) @binding(0) var only_fragment: texture_2d<f32>;
        @group(0) @binding(1) var both: texture_2d<f32>;
        @group(0) @binding(2) var clamping: sampler;
        @group(0) @binding(3) var repeating: sampler;
        struct V { @builtin(position) p: vec4f, @location(0) seen: vec2f }
        @vertex fn vs(@builtin(vertex_index) i: u32) -> V {
            let seen = vec2(textureSampleLevel(both, repeating, vec2(1.3), 0).x, f32(textureNumLevels(both)));
            return V(vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1), seen);
        }
        @fragment fn fs(v: V) -> @location(0) vec4f {
            let other = textureLoad(only_fragment, vec2(1), 0).x + f32(textureNumLevels(only_fragment));
            return vec4(v.seen, textureSample(both, clamping, vec2(1.3)).x, other);
        }";
    at(ALL, |device| {
        let small = numbered(device, Shape::D2, Format::Rgba32Float, [2, 2, 1], 2);
        let wide = numbered(device, Shape::D2, Format::Rgba32Float, [8, 4, 1], 3);
        let clamping = device.sampler(SamplerDescriptor::default());
        let repeating = device.sampler(SamplerDescriptor { repeats: true, ..Default::default() });
        let bindings = Bindings::new().with(0, 0, &small).with(0, 1, &wide);
        let bindings = bindings.with(0, 2, &clamping).with(0, 3, &repeating);
        let image = picture(device, SOURCE, &bindings, &Draw::triangles(0..3))?;
        expect_pixels(&image, |_, _| [13.0, 3.0, 38.0, 14.0])
    })
}
