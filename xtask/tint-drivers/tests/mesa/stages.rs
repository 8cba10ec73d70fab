//! Geometry and tessellation: each pipeline draws on OpenGL and on Vulkan what its source says.

use anyhow::{Context, Result, ensure};
use tint_drivers::{
    Bindings, Draw, Format, Microsoft, Targets, Topology, Vulkan, VulkanDraw, glslang,
    validate_spirv,
};
use tint_rs::cli::stage_suffix;
use tint_rs::glsl::ProvokingVertex;
use tint_rs::glsl::Version::{self, *};
use tint_rs::{EntryPoint, Input, Module, Optimization, PipelineOptions, Stage};

use crate::support::{at, canvas};

const SIDE: u8 = 4;

/// The corners of three quarters of the picture, at a depth of 0.25.
const VERTEX: &str = "
    layout(location = 0) out Tag { float weights[2]; int number; } tag;
    void main() {
        gl_Position = vec4((gl_VertexIndex & 1) - 1, (gl_VertexIndex >> 1) - 1, 0.25, 1);
        tag.weights = float[](0, gl_VertexIndex + 1);
        tag.number = 10 * gl_VertexIndex;
    }";

/// A square from each vertex. Squaring the depth shows whether that came in as Vulkan has it.
const SQUARES: &str = "
    layout(triangles) in;
    layout(triangle_strip, max_vertices = 12) out;
    layout(location = 0) in Tag { float weights[2]; int number; } tags[];
    struct Values { vec2 across; float sum; };
    layout(location = 0) out Values values;
    void corner(int vertex, vec2 across) {
        gl_Position = gl_in[vertex].gl_Position + vec4(across, 0, 0);
        gl_Position.z *= gl_Position.z;
        values.across = across;
        values.sum = tags[vertex].weights[1] + tags[vertex].number;
        EmitVertex();
    }
    void main() {
        for (int vertex = 0; vertex < gl_in.length(); vertex++) {
            for (int i = 0; i < 4; i++) corner(vertex, vec2(i & 1, i >> 1));
            EndPrimitive();
        }
    }";

/// Each invocation reads what another has written.
const CONTROL: &str = "
    layout(vertices = 3) out;
    layout(location = 0) in Tag { float weights[2]; int number; } tags[];
    layout(location = 0) out Point { float own; float next; } points[];
    layout(location = 2) patch out float sum;
    void main() {
        gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
        points[gl_InvocationID].own = tags[gl_InvocationID].weights[1] + tags[gl_InvocationID].number;
        barrier();
        points[gl_InvocationID].next = points[(gl_InvocationID + 1) % gl_PatchVerticesIn].own;
        if (gl_InvocationID == 0) {
            sum = points[0].own + points[1].own + points[2].own;
            gl_TessLevelOuter = float[](2, 2, 2, 2);
            gl_TessLevelInner = float[](2, 2);
        }
    }";

/// Covers the upper half. Only a vertex in the middle of an edge can bend `across.x` there.
const EVALUATION: &str = "
    layout(quads, ccw) in;
    layout(location = 0) in Point { float own; float next; } points[];
    layout(location = 2) patch in float sum;
    layout(location = 0) out vec2 across;
    layout(location = 1) out float total;
    void main() {
        vec4 first = gl_in[0].gl_Position;
        gl_Position = first + vec4(gl_TessCoord.xy * vec2(2, 1), first.z * first.z, 0);
        across = vec2(abs(gl_TessCoord.x - 0.5), gl_TessCoord.y);
        total = sum + 100 * points[1].next;
    }";

/// Moves each triangle to the lower half, at half its depth.
const LOWER: &str = "
    layout(triangles) in;
    layout(triangle_strip, max_vertices = 3) out;
    layout(location = 0) in vec2 acrosses[];
    layout(location = 1) in float totals[];
    layout(location = 0) out vec2 across;
    layout(location = 1) out float total;
    void main() {
        for (int i = 0; i < 3; i++) {
            gl_Position = gl_in[i].gl_Position * vec4(1, 1, 0.5, 1) + vec4(0, 1, 0, 0);
            across = acrosses[i];
            total = totals[i];
            EmitVertex();
        }
    }";

/// The third channel is negative on a back face.
const FRAGMENT: &str = "
    layout(location = 0) in vec2 across;
    layout(location = 1) in float total;
    layout(location = 0) out vec4 color;
    void main() { color = vec4(across, gl_FrontFacing ? total : -total, gl_FragCoord.z); }";

type Sources<'a> = &'a [(Stage, &'a str)];
type Picture = fn(u8, u8) -> [f32; 4];

const WITH_GEOMETRY: Sources<'_> =
    &[(Stage::Vertex, VERTEX), (Stage::Geometry, SQUARES), (Stage::Fragment, FRAGMENT)];

fn squares(x: u8, y: u8) -> [f32; 4] {
    let across = |pixel: u8| 0.25 + 0.5 * f32::from(pixel % 2);
    match x / 2 + y / 2 * 2 {
        3 => [0.0; 4],
        vertex => [across(x), across(y), -f32::from(11 * vertex + 1), 0.0625],
    }
}

fn patch(x: u8, y: u8) -> [f32; 4] {
    let (u, v) = ((f32::from(x) + 0.5) / 4.0, (f32::from(y) + 0.5) / 2.0);
    if v < 1.0 { [(u - 0.5).abs(), v, 36.0 + 2300.0, 0.3125] } else { [0.0; 4] }
}

fn lowered_patch(x: u8, y: u8) -> [f32; 4] {
    let [u, v, total, depth] = patch(x, (y + 2) % SIDE);
    [u, v, total, depth / 2.0]
}

/// The stages as our GLSL reader takes them, or as our SPIR-V reader does after glslang.
fn read(sources: Sources<'_>, by_glslang: bool) -> Result<Vec<Module>> {
    let read_one = |&(stage, body): &(Stage, &str)| {
        let text = format!("#version 460\n{body}");
        Ok(match by_glslang {
            true => Module::from_spirv(&glslang(&text, stage_suffix(stage))?)?,
            false => Module::read(Input::VulkanGlsl(&text, stage), &Default::default())?,
        })
    };
    sources.iter().map(read_one).collect()
}

fn entry_points(modules: &[Module]) -> Result<Vec<EntryPoint<'_>>> {
    modules.iter().map(|module| Ok(module.entry_point("main")?)).collect()
}

fn expect(pixels: &[[f32; 4]], picture: Picture) -> Result<()> {
    for (index, actual) in (0..).zip(pixels) {
        let (x, y) = (index % SIDE, index / SIDE);
        let expected = picture(x, y);
        let is_near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1e-3);
        ensure!(is_near, "the pixel at ({x}, {y}) is {actual:?}, not {expected:?}");
    }
    Ok(())
}

/// Draws at each version, both with and without the stages' knowing which of them is the last.
fn on_opengl(entries: &[EntryPoint<'_>], versions: &[Version], picture: Picture) -> Result<()> {
    let is_tessellated = entries[1].stage() == Stage::TessControl;
    let topology = if is_tessellated { Topology::Patches } else { Topology::Triangles };
    at(versions, |device| {
        let must_know = matches!(device.options.glsl.version, Gl330 | Gl400);
        for knows_last in [true, false].into_iter().filter(|&knows| knows || !must_know) {
            let (mut options, mut stages) = (device.options.clone(), Vec::new());
            options.glsl.provoking_vertex = Some(ProvokingVertex::Any);
            if knows_last {
                options.link_stages(entries.iter().copied());
            }
            for entry in entries.iter().rev() {
                let shader = entry.to_glsl(&options)?;
                options.glsl.link_with(&shader);
                stages.push((entry.stage(), shader));
            }
            let image = canvas(device, Format::Rgba32Float, SIDE.into());
            let (targets, call) = (
                Targets { colors: &[&image], depth: None },
                Draw { topology, ..Draw::triangles(0..3) },
            );
            device.link(stages)?.draw(targets, &Bindings::new(), &call)?;
            let pixels: Vec<[f32; 4]> = bytemuck::pod_collect_to_vec(&image.read());
            expect(&pixels, picture).context(format!("knowing the last stage: {knows_last}"))?;
        }
        Ok(())
    })
}

fn draw(vulkan: &Vulkan, stages: &[(Stage, Vec<u32>)]) -> Result<Vec<[f32; 4]>> {
    vulkan.draw(&VulkanDraw {
        stages: stages.iter().map(|(stage, words)| (*stage, &words[..])).collect(),
        side: SIDE.into(),
        attachments: &[],
        textures: &[],
        immediates: &[],
        constants: &[],
    })
}

fn on_vulkan(vulkan: &Vulkan, entries: &[EntryPoint<'_>], picture: Picture) -> Result<()> {
    for optimization in [Optimization::Off, Optimization::On] {
        let options = PipelineOptions { optimization, ..Default::default() };
        let mut stages = Vec::new();
        for entry in entries {
            let shader = entry.to_spirv(&options)?;
            validate_spirv(&shader.to_bytes(), shader.version.environment())?;
            stages.push((entry.stage(), shader.words));
        }
        expect(&draw(vulkan, &stages)?, picture).context("on Vulkan")?;
    }
    Ok(())
}

fn draws(sources: Sources<'_>, versions: &[Version], picture: Picture) -> Result<()> {
    let vulkan = Vulkan::new()?;
    for (by_glslang, versions) in [(false, versions), (true, &versions[..1])] {
        let modules = read(sources, by_glslang)?;
        let entries = entry_points(&modules)?;
        on_vulkan(&vulkan, &entries, picture)
            .and_then(|()| on_opengl(&entries, versions, picture))
            .context(format!("through glslang: {by_glslang}"))?;
    }
    Ok(())
}

#[test]
fn a_geometry_shader_makes_a_square_of_each_vertex() -> Result<()> {
    draws(WITH_GEOMETRY, &[Es310, Es320, Gl430, Gl460], squares)
}

const WITH_PATCH: [(Stage, &str); 3] =
    [(Stage::Vertex, VERTEX), (Stage::TessControl, CONTROL), (Stage::TessEvaluation, EVALUATION)];

#[test]
fn a_patch_is_tessellated_and_faces_the_front() -> Result<()> {
    let sources = [&WITH_PATCH[..], &[(Stage::Fragment, FRAGMENT)]].concat();
    draws(&sources, &[Es310, Es320, Gl430, Gl460], patch)
}

#[test]
fn only_the_last_of_five_stages_converts_the_position() -> Result<()> {
    let later = [(Stage::Geometry, LOWER), (Stage::Fragment, FRAGMENT)];
    draws(&[&WITH_PATCH[..], &later].concat(), &[Es320, Gl460], lowered_patch)
}

#[test]
fn varyings_that_are_matched_by_name_pass_through_a_geometry_shader() -> Result<()> {
    let vertex = "
        layout(location = 0) out vec2 across;
        layout(location = 1) out float total;
        void main() {
            gl_Position = vec4((gl_VertexIndex & 1) * 8 - 1, (gl_VertexIndex & 2) * 4 - 1, 0.5, 1);
            across = vec2(1, 2);
            total = 3;
        }";
    let sources = [(Stage::Vertex, vertex), (Stage::Geometry, LOWER), (Stage::Fragment, FRAGMENT)];
    draws(&sources, &[Gl330, Gl400], |_, y| if y < 2 { [0.0; 4] } else { [1.0, 2.0, -3.0, 0.25] })
}

#[test]
fn a_geometry_shader_draws_the_same_by_way_of_microsoft_hlsl() -> Result<()> {
    let (modules, mut microsoft) = (read(WITH_GEOMETRY, false)?, Microsoft::default());
    let (mut options, mut stages) = (PipelineOptions::default(), Vec::new());
    // The draw binds no values of the host's.
    options.hlsl.draw_offsets = false;
    for (entry, module) in entry_points(&modules)?.into_iter().zip(&modules).rev() {
        let shader = entry.to_hlsl(&options)?;
        options.hlsl.link_with(&shader);
        // DXC turns y back for Vulkan in what it takes for a vertex shader, and must do so last.
        let role = match entry.stage() {
            Stage::Vertex => Stage::Geometry,
            Stage::Geometry => Stage::Vertex,
            other => other,
        };
        let binary = microsoft.to_spirv(&shader, role, &module.reflect())?;
        validate_spirv(&binary, "vulkan1.1").context(shader.code)?;
        stages.push((entry.stage(), bytemuck::pod_collect_to_vec(&binary)));
    }
    expect(&draw(&Vulkan::new()?, &stages)?, squares)
}
