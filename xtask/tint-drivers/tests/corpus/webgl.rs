//! GLSL ES 3.00 under WebGL 2, in headless Chromium.

use std::process::Command;

use anyhow::{Context, Error, Result, ensure};
use serde_json::{Value, json};
use tint_rs::glsl::{Extension, HostValue, Resource, UploadTarget, Version};
use tint_rs::{Module, PipelineOptions, Stage};

use crate::Compiled;

/// Software rendering, and no traffic.
const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--dump-dom",
];

/// Instances 4 and 5 cover the top left and bottom right quarters, each with the whole texture.
const SCENE: &str = "struct Quads { corners: array<vec2f, 2>, tints: array<u32, 2> }
    @group(0) @binding(0) var<uniform> quads: Quads;
    @group(1) @binding(0) var image: texture_2d<f32>;
    @group(1) @binding(1) var filtering: sampler;
    struct Corner {
        @builtin(position) position: vec4f,
        @location(3) uv: vec2f,
        @location(1) @interpolate(flat, either) quad: u32,
    }
    @vertex fn place(@builtin(vertex_index) i: u32, @builtin(instance_index) instance: u32) -> Corner {
        let halves = array(array(vec2f(0, 0), vec2(0, 1), vec2(1, 0)), array(vec2f(1, 0), vec2(0, 1), vec2(1, 1)));
        let uv = halves[i / 3][i % 3];
        return Corner(vec4(quads.corners[instance - 4] + uv * vec2(1, -1), 0.5, 1), uv, instance - 4);
    }
    @fragment fn paint(corner: Corner) -> @location(0) vec4f {
        if countOneBits(dot(vec2u(corner.position.xy), vec2(1, 4))) == 4 { discard; }
        return textureSample(image, filtering, corner.uv) * unpack4x8unorm(quads.tints[corner.quad]);
    }";

/// Links each shader with the least that can stand in for the other stage.
pub fn link(shaders: &[Compiled]) -> Result<()> {
    // Chromium's software renderer has no second blend source. Mesa draws with one in another test.
    let is_possible =
        |it: &&Compiled| !it.shader.extensions.contains(Extension::ExtBlendFuncExtended);
    let shaders: Vec<_> = shaders.iter().filter(is_possible).collect();
    let jobs = shaders.iter().map(|Compiled { stage, shader, .. }| match stage {
        Stage::Vertex => {
            json!({ "vertex": shader.code, "fragment": "#version 300 es\nvoid main() {}" })
        }
        _ => json!({ "vertex": feeder(&shader.code), "fragment": shader.code }),
    });
    let outcomes = in_browser(jobs.collect())?;
    let failures = shaders.iter().zip(outcomes).filter_map(|(shader, outcome)| {
        outcome.err().map(|log| format!("{}\n    {}", shader.label, log.trim()))
    });
    let failures: Vec<_> = failures.collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

/// A vertex shader whose outputs are the inputs of `fragment`.
fn feeder(fragment: &str) -> String {
    let is_input = |line: &&str| line.ends_with(';') && line.split(' ').any(|word| word == "in");
    let directives = fragment
        .lines()
        .filter(|line| line.starts_with("#version") || line.contains("interpolation :"));
    let outputs = fragment.lines().filter(is_input).map(|line| line.replacen("in ", "out ", 1));
    let lines: Vec<_> = directives.map(str::to_owned).chain(outputs).collect();
    lines.join("\n") + "\nvoid main() { gl_Position = vec4(0); }"
}

pub fn draw_scene() -> Result<()> {
    let [red, green, blue, white]: [[u8; 4]; 4] =
        [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
    let corners = [-1.0_f32, 1.0, 0.0, 0.0].map(f32::to_bits);
    let quads = [corners, [0xffff_ffff, 0xff33_6699, 0, 0]].concat();

    let module = Module::from_wgsl(SCENE)?;
    let mut options = PipelineOptions::default();
    options.glsl.version = Version::Es300;
    let vertex = module.entry_point("place")?.to_glsl(&options)?;
    let fragment = module.entry_point("paint")?.to_glsl(&options)?;
    let (mut blocks, mut textures) = (Vec::new(), Vec::new());
    for bound in vertex.resources.iter().chain(&fragment.resources) {
        match bound.resource {
            Resource::Texture { .. } => {
                textures.push((&bound.name, [red, green, blue, white].concat()))
            }
            _ => blocks.push((&bound.name, &quads)),
        }
    }
    let uniforms =
        vertex.uploads.iter().filter_map(|upload| match (upload.value, &upload.target) {
            (HostValue::FirstInstance, UploadTarget::Uniform(name)) => Some((name, 4)),
            _ => None,
        });
    let scene =
        json!({ "blocks": blocks, "textures": textures, "uniforms": uniforms.collect::<Vec<_>>() });
    let job = json!({ "vertex": vertex.code, "fragment": fragment.code, "scene": scene });
    let pixels = in_browser(vec![job])?.remove(0).map_err(Error::msg)?;

    let none = [0; 4];
    let expected = [
        [red, green, none, none],
        [blue, white, none, none],
        [none, none, [0x99, 0, 0, 255], [0, 0x66, 0, 255]],
        [none, none, [0, 0, 0x33, 255], none],
    ];
    ensure!(pixels == expected.as_flattened().as_flattened(), "the pixels are {pixels:?}");
    Ok(())
}

/// The pixels, or else the log, of each job that `webgl.js` is given.
fn in_browser(jobs: Vec<Value>) -> Result<Vec<Result<Vec<u8>, String>>> {
    let folder = tempfile::tempdir()?;
    let (count, jobs) = (jobs.len(), Value::from(jobs).to_string().replace('<', "\\u003c"));
    let script = include_str!("webgl.js");
    let page = folder.path().join("page.html");
    std::fs::write(
        &page,
        format!("<script id=jobs type=application/json>{jobs}</script><script>{script}</script>"),
    )?;

    let mut chromium = Command::new("chromium");
    chromium
        .args(FLAGS)
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium's sandbox refuses to start as root.
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let output = chromium.arg(&page).output().context("running chromium")?;
    let document = String::from_utf8(output.stdout)?;
    let title = document.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    let log = || format!("the page did not finish:\n{}", String::from_utf8_lossy(&output.stderr));
    let outcomes: Vec<_> = serde_json::from_str(title.with_context(log)?.0)?;
    ensure!(outcomes.len() == count, "{} of {count} jobs came back", outcomes.len());
    Ok(outcomes)
}
