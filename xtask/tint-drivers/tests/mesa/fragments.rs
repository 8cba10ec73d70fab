//! Fragment shaders: derivatives, `discard`, samples and outputs.

use anyhow::Result;
use tint_drivers::{
    Bindings, Device, Draw, Format, SamplerDescriptor, Shape, Targets, TextureDescriptor,
};
use tint_rs::glsl::{HostValue, Place, Version};

use crate::support::{
    ALL, BEYOND_WEBGL, COMPUTE, at, at_with, canvas, draw, expect_pixels, expect_words, numbered,
    picture, probe,
};

const TRIANGLE: Draw<'_> = Draw::triangles(0..3);

#[test]
fn derivatives_run_right_and_down() -> Result<()> {
    at(ALL, |device| {
        probe(
            device,
            "fn slope(p: vec4f) -> f32 { return 3 * p.x - 5 * p.y; }",
            Bindings::new(),
            "vec3(dpdx(slope(p)), dpdxCoarse(slope(p)), dpdxFine(slope(p))) => 3.0 3.0 3.0
            vec3(dpdy(slope(p)), dpdyCoarse(slope(p)), dpdyFine(slope(p))) => -5.0 -5.0 -5.0
            vec3(fwidth(slope(p)), fwidthCoarse(slope(p)), fwidthFine(slope(p))) => 8.0 8.0 8.0
            dpdy(p.xy) => 0.0 1.0",
        )
    })
}

#[test]
fn a_discarded_fragment_still_helps_its_neighbours() -> Result<()> {
    const SOURCE: &str = "@group(0) @binding(0) var t: texture_2d<f32>;
        @group(0) @binding(1) var s: sampler;
        fn drop_odd(p: vec2u) { if (p.x + p.y) % 2 == 1 { discard; } }
        @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
            drop_odd(vec2u(p.xy));
            var later = p.xy;
            for (var i = 0; i < 2; i++) { later *= 2; }
            return vec4(dpdx(later.x), dpdy(later.y), floor(textureSample(t, s, later / 8).x / 1000), 1);
        }";
    at(ALL, |device| {
        let texture = numbered(device, Shape::D2, Format::Rgba32Float, [8, 8, 1], 4);
        let sampler = device.sampler(SamplerDescriptor::default());
        let bindings = Bindings::new().with(0, 0, &texture).with(0, 1, &sampler);
        expect_pixels(&picture(device, SOURCE, &bindings, &TRIANGLE)?, |x, y| {
            if (x + y) % 2 == 1 { [0.0; 4] } else { [4.0, 4.0, 2.0, 1.0] }
        })
    })
}

#[test]
fn a_discarded_fragment_writes_no_more_memory() -> Result<()> {
    const SOURCE: &str =
        "struct Tally { before: atomic<u32>, after: atomic<u32>, columns: array<u32, 4> }
        @group(0) @binding(0) var<storage, read_write> tally: Tally;
        fn mark(word: ptr<storage, u32, read_write>) { *word = 7; }
        @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
            atomicAdd(&tally.before, 1);
            if p.x < 1 { discard; }
            atomicAdd(&tally.after, 1);
            mark(&tally.columns[u32(p.x)]);
            return dpdx(p);
        }";
    at(COMPUTE, |device| {
        let tally = device.buffer(&[0; 6]);
        let image = picture(device, SOURCE, &Bindings::new().with(0, 0, &tally), &TRIANGLE)?;
        expect_pixels(&image, |x, _| [f32::from(x > 0)])?;
        expect_words(&tally.read(), "16 12  0 7 7 7")
    })
}

#[test]
fn written_depth_is_clamped_to_the_viewport() -> Result<()> {
    const SOURCE: &str =
        "@fragment fn fs(@builtin(position) p: vec4f) -> @builtin(frag_depth) f32 {
        return floor(p.x) / 4;
    }";
    let test = |device: &Device| {
        let depth = canvas(device, Format::Depth32Float, 4);
        let call = Draw { depth_range: [0.2, 0.6], ..TRIANGLE };
        draw(
            device,
            SOURCE,
            Targets { colors: &[], depth: Some(&depth) },
            &Bindings::new(),
            &call,
        )?;
        expect_pixels(&depth, |x, _| [(f32::from(x) / 4.0).clamp(0.2, 0.6)])
    };
    at(ALL, test)?;
    let from_host =
        [(HostValue::MinDepth, Place::Uniform), (HostValue::MaxDepth, Place::Block { offset: 8 })];
    at_with(ALL, |options| options.glsl.host_values.extend(from_host), test)
}

#[test]
fn several_targets_of_different_types() -> Result<()> {
    const SOURCE: &str = "struct Out { @location(2) id: u32, @location(0) color: vec4f, @location(1) offset: vec4i }
        @fragment fn fs() -> Out { return Out(0xfedcba98, vec4(0.1, 1e30, -3, 4), vec4(-2147483648, -1, 70000, 0)); }";
    at(ALL, |device| {
        let targets = [Format::Rgba32Float, Format::Rgba32Sint, Format::R32Uint]
            .map(|it| canvas(device, it, 1));
        draw(
            device,
            SOURCE,
            Targets { colors: &targets.each_ref(), depth: None },
            &Bindings::new(),
            &TRIANGLE,
        )?;
        let words = targets.map(|target| target.read()).concat();
        expect_words(&words, "0.1 1e30 -3.0 4.0  -2147483648 -1 70000 0  0xfedcba98")
    })
}

#[test]
fn two_blend_sources() -> Result<()> {
    const SOURCE: &str = "enable dual_source_blending;
        struct Out { @location(0) @blend_src(1) factor: vec4f, @location(0) @blend_src(0) color: vec4f }
        @fragment fn fs() -> Out { return Out(vec4(0.5, 0.25, 0, 1), vec4(2, 8, 3, 4)); }";
    at(ALL, |device| {
        let image = picture(
            device,
            SOURCE,
            &Bindings::new(),
            &Draw { blends_two_sources: true, ..TRIANGLE },
        )?;
        expect_pixels(&image, |_, _| [1.0, 2.0, 0.0, 4.0])
    })
}

#[test]
fn primitive_index() -> Result<()> {
    const SOURCE: &str = "enable primitive_index;
        @vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
            return vec4(f32(i / 3) + f32((i % 3) & 1) * 4 - 1, f32((i % 3) & 2) * 4 - 1, 0, 1);
        }
        @fragment fn fs(@builtin(primitive_index) i: u32) -> @location(0) vec4f { return vec4(f32(i + 1)); }";
    at(BEYOND_WEBGL, |device| {
        let image = picture(device, SOURCE, &Bindings::new(), &Draw::triangles(0..6))?;
        expect_pixels(&image, |x, _| [f32::from(x / 2 + 1)])
    })
}

/// Draws on one pixel of four samples, in the standard pattern, and probes their colours.
fn check_samples(versions: &[Version], source: &str, expected: [&str; 4]) -> Result<()> {
    let rows = expected
        .iter()
        .enumerate()
        .map(|(i, words)| format!("textureLoad(t, vec2(0), {i}).xy => {words}\n"));
    let table: String = rows.collect();
    at(versions, |device| {
        let color = device.texture(TextureDescriptor {
            samples: 4,
            ..TextureDescriptor::image(Format::Rgba32Float, 1, 1)
        });
        draw(
            device,
            source,
            Targets { colors: &[&color], depth: None },
            &Bindings::new(),
            &TRIANGLE,
        )?;
        let declaration = "@group(0) @binding(0) var t: texture_multisampled_2d<f32>;";
        probe(device, declaration, Bindings::new().with(0, 0, &color), &table)
    })
}

/// A triangle whose left edge is `left` of the way across the pixel, showing the place in the pixel
/// at which it is interpolated.
fn place_in_pixel(sampling: &str, left: f32) -> String {
    format!(
        "struct V {{ @builtin(position) p: vec4f, @location(0) @interpolate(perspective, {sampling}) place: vec2f }}
        @vertex fn vs(@builtin(vertex_index) i: u32) -> V {{
            let place = vec2({left} + f32(i & 1) * 4, f32(i & 2) * 2);
            return V(vec4(2 * place.x - 1, 1 - 2 * place.y, 0, 1), place);
        }}
        @fragment fn fs(v: V) -> @location(0) vec4f {{ return v.place.xyxy; }}"
    )
}

#[test]
fn the_position_stays_at_the_centre_when_each_sample_is_shaded() -> Result<()> {
    let vertex = place_in_pixel("sample", 0.0).replace("fn fs", "fn unused");
    let source = vertex.replace("0, 1), place", "(place.x + 2 * place.y) / 16, 1), place")
        + "@fragment fn fs(v: V) -> @location(0) vec4f {
            return vec4(v.p.x + 10 * v.p.y, 16 * v.p.z, v.place);
        }";
    check_samples(BEYOND_WEBGL, &source, ["5.5 ~1.5"; 4])
}

#[test]
fn interpolation_at_samples() -> Result<()> {
    let positions = ["~0.375 ~0.125", "~0.875 ~0.375", "~0.125 ~0.625", "~0.625 ~0.875"];
    check_samples(BEYOND_WEBGL, &place_in_pixel("sample", 0.0), positions)?;
    check_samples(
        BEYOND_WEBGL,
        &place_in_pixel("center", 0.75),
        ["0 0", "~0.5 ~0.5", "0 0", "0 0"],
    )?;
    check_samples(
        BEYOND_WEBGL,
        &place_in_pixel("centroid", 0.75),
        ["0 0", positions[1], "0 0", "0 0"],
    )
}

#[test]
fn an_unused_per_sample_input_still_runs_each_sample() -> Result<()> {
    let vertex = place_in_pixel("sample", 0.0).replace("fn fs", "fn unused");
    for input in ["@builtin(sample_index) index: u32", "v: V"] {
        let source = format!(
            "{vertex} @fragment fn fs({input}, @builtin(sample_mask) covered: u32)
                -> @location(0) vec4f {{ return vec4(f32(covered)); }}"
        );
        let one_bit_each = ["1.0 1.0", "2.0 2.0", "4.0 4.0", "8.0 8.0"];
        check_samples(&[Version::Es310, Version::Gl400, Version::Gl460], &source, one_bit_each)?;
    }
    Ok(())
}

#[test]
fn sample_mask_written() -> Result<()> {
    const SOURCE: &str = "struct Out { @location(0) color: vec4f, @builtin(sample_mask) mask: u32 }
        @fragment fn fs() -> Out { return Out(vec4(1), 0x80000005); }";
    check_samples(BEYOND_WEBGL, SOURCE, ["1.0 1.0", "0 0", "1.0 1.0", "0 0"])
}

#[test]
fn sample_mask_read() -> Result<()> {
    let vertex = place_in_pixel("center", 0.75).replace("fn fs", "fn unused");
    let source = vertex
        + "@fragment fn fs(@builtin(sample_mask) covered: u32) -> @location(0) vec4f {
            return vec4(f32(covered));
        }";
    check_samples(&[Version::Es310, Version::Gl400], &source, ["0 0", "2.0 2.0", "0 0", "0 0"])
}
