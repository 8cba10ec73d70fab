//! Two stages in one program: what they must agree on, and what Vulkan's shaders expect of a draw.

use anyhow::{Result, ensure};
use tint_drivers::{Bindings, Device, Draw, Format, Shape, Targets, glslang};
use tint_rs::glsl::Version;
use tint_rs::{Module, PipelineOptions, Stage};

use crate::support::{ALL, at, canvas, expect_pixels, numbered};

/// Makes the `i`th vertex of a triangle that covers the target.
const CORNER: &str = "vec4 corner(int i) { return vec4((i & 1) * 4 - 1, (i & 2) * 2 - 1, 0, 1); }";

fn vulkan(suffix: &str, body: &str) -> Result<Module> {
    Ok(Module::from_spirv(&glslang(&format!("#version 460\n{CORNER}\n{body}"), suffix)?)?)
}

/// Shows its input, which has this `qualifier`.
fn showing(qualifier: &str) -> Result<Module> {
    let input = format!("layout(location = 0) {qualifier} in float value;");
    vulkan("frag", &(input + "layout(location = 0) out vec4 c; void main() { c = vec4(value); }"))
}

fn expect_everywhere(stages: [&Module; 2], call: &Draw<'_>, color: [f32; 4]) -> Result<()> {
    let [vertex, fragment] = [stages[0].entry_point("main")?, stages[1].entry_point("main")?];
    at(ALL, |device| {
        let image = canvas(device, Format::Rgba32Float, 2);
        let targets = Targets { colors: &[&image], depth: None };
        device.render_pipeline(vertex, fragment)?.draw(targets, &Bindings::new(), call)?;
        expect_pixels(&image, |_, _| color)
    })
}

#[test]
fn the_base_vertex_is_the_first_of_the_draw() -> Result<()> {
    let vertex = vulkan(
        "vert",
        "layout(location = 0) flat out float base;
        void main() { base = gl_BaseVertex; gl_Position = corner(gl_VertexIndex - gl_BaseVertex); }",
    )?;
    expect_everywhere([&vertex, &showing("flat")?], &Draw::triangles(5..8), [5.0; 4])
}

#[test]
fn the_fragment_shader_alone_can_make_a_varying_flat() -> Result<()> {
    let vertex = vulkan(
        "vert",
        "layout(location = 0) out float value;
        void main() { value = 7 + gl_VertexIndex; gl_Position = corner(gl_VertexIndex); }",
    )?;
    let fragment = showing("flat")?;
    expect_everywhere([&vertex, &fragment], &Draw::triangles(0..3), [7.0; 4])?;

    let mut options = PipelineOptions::default();
    options.glsl.link_with(&vertex.entry_point("main")?.to_glsl(&options.clone())?);
    let too_late = fragment.entry_point("main")?.to_glsl(&options).unwrap_err();
    ensure!(too_late.to_string().contains("compile the fragment shader first"));
    Ok(())
}

#[test]
fn an_invariant_output_stays_so_and_links_with_a_plain_input() -> Result<()> {
    let vertex = vulkan(
        "vert",
        "layout(location = 0) invariant out float value;
        void main() { value = 3; gl_Position = corner(gl_VertexIndex); }",
    )?;
    expect_everywhere([&vertex, &showing("")?], &Draw::triangles(0..3), [3.0; 4])?;
    at(ALL, |device| {
        let code = vertex.entry_point("main")?.to_glsl(&device.options)?.code;
        ensure!(code.contains("invariant out"), "{code}");
        Ok(())
    })
}

#[test]
fn a_colour_takes_a_run_time_index() -> Result<()> {
    let vertex = vulkan("vert", "void main() { gl_Position = corner(gl_VertexIndex); }")?;
    let fragment = vulkan(
        "frag",
        "layout(location = 0) out vec4 c;
        void main() { c = vec4(1); c[int(gl_FragCoord.w) + 1] = 4; }",
    )?;
    let code = fragment.entry_point("main")?.to_glsl(&Default::default())?.code;
    ensure!(!code.contains("out vec4 c;"), "ES must not index the output itself:\n{code}");
    expect_everywhere([&vertex, &fragment], &Draw::triangles(0..3), [1.0, 1.0, 4.0, 1.0])
}

#[test]
fn many_fragment_textures_leave_the_vertex_shaders_alone() -> Result<()> {
    let declare = |i| format!("@group(0) @binding({i}) var t{i}: texture_2d<f32>;");
    let load = |i| format!("+ textureLoad(t{i}, vec2(0), 0).x");
    let module = Module::from_wgsl(&format!(
        "{} struct V {{ @builtin(position) p: vec4f, @location(0) height: f32 }}
        @vertex fn vs(@builtin(vertex_index) i: u32) -> V {{
            let p = vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
            return V(p, textureLoad(t18, vec2(1, 0), 0).x);
        }}
        @fragment fn fs(v: V) -> @location(0) vec4f {{ return vec4(v.height, 0 {}, 0, 0); }}",
        (0..19).map(declare).collect::<String>(),
        (0..18).map(load).collect::<String>(),
    ))?;
    at(ALL, |device| {
        let compile = |name| module.entry_point(name)?.to_glsl(&device.options);
        let stages = vec![(Stage::Vertex, compile("vs")?), (Stage::Fragment, compile("fs")?)];
        let heights = numbered(device, Shape::D2, Format::Rgba32Float, [2, 1, 1], 1);
        let other = canvas(device, Format::Rgba32Float, 2);
        other.write(0, &[10.0_f32; 16]);
        let bindings = (0..18).fold(Bindings::new(), |all, i| all.with(0, i, &other));
        let image = canvas(device, Format::Rgba32Float, 1);
        let targets = Targets { colors: &[&image], depth: None };
        device.link(stages)?.draw(
            targets,
            &bindings.with(0, 18, &heights),
            &Draw::triangles(0..3),
        )?;
        expect_pixels(&image, |_, _| [2.0, 180.0])
    })
}

#[test]
fn the_empty_fragment_shader_completes_a_pipeline_for_depth() -> Result<()> {
    let module = Module::from_wgsl(
        "@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
            return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0.25, 1);
        }",
    )?;
    at(Version::ALL, |device: &Device| {
        let vertex = module.entry_point("vs")?.to_glsl(&device.options)?;
        let mut fragment = vertex.clone();
        fragment.code = device.options.glsl.version.empty_fragment_shader();
        let depth = canvas(device, Format::Depth32Float, 2);
        let targets = Targets { colors: &[], depth: Some(&depth) };
        let pipeline = device.link(vec![(Stage::Vertex, vertex), (Stage::Fragment, fragment)])?;
        pipeline.draw(targets, &Bindings::new(), &Draw::triangles(0..3))?;
        expect_pixels(&depth, |_, _| [0.25])
    })
}
