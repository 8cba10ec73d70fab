//! The corpus as HLSL: through FXC and DXC, and then as DXIL and as DXC's SPIR-V.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use tint_corpus::Case;
use tint_drivers::{BufferUsage, Microsoft, Vulkan, VulkanShader};
use tint_rs::hlsl::{BoundResource, RegisterKind, Shader};
use tint_rs::{Binding, Module, PipelineOptions, Stage};

use crate::compute::{BEYOND_LAVAPIPE, Expectations, has_expectations};

/// All its invocations store to one texel, which FXC refuses as a race.
const RACES: &str = "textures/storage.wgsl";
/// In DXC's SPIR-V, a 16-bit store rewrites the whole word.
const NEIGHBOURING_HALVES: &str = "buffers/neighbouring-halves.wgsl";

/// Each shader of `case` that `flags` and its own first flags can express.
fn shaders(case: &Case, flags: &str) -> Result<Vec<Shader>> {
    match case.compile(&format!("{} {flags} --format hlsl", case.flag_lines()[0])) {
        Err(error) if tint_corpus::is_unsupported(&error) => Ok(Vec::new()),
        outputs => Ok(outputs?.iter().filter_map(|it| it.shader().cloned()).collect()),
    }
}

/// The compiler takes every case that our `flags` can express, when it is given `its_flags`.
pub fn accept(cases: &[Case], flags: &str, its_flags: &[&str]) -> Result<()> {
    let (mut microsoft, mut failures, mut count) = (Microsoft::default(), String::new(), 0);
    for case in cases.iter().filter(|case| case.name != RACES || !flags.contains("5.1")) {
        for shader in shaders(case, flags)? {
            count += 1;
            if let Err(error) = microsoft.compile(&shader, its_flags) {
                failures += &format!("\n{}: {error}", case.name);
            }
        }
    }
    ensure!(failures.is_empty(), failures);
    ensure!(count > cases.len() / 2, "only {count} shaders can be written");
    Ok(())
}

/// Runs the DXIL of every compute case that our `flags` can express and that needs no upload.
pub fn run_dxil(cases: &[Case], flags: &str) -> Result<()> {
    let (mut microsoft, mut failures) = (Microsoft::default(), String::new());
    // The interpreter has no waves.
    let can_run = |shader: &&Shader| shader.uploads.is_empty() && !shader.code.contains("Wave");
    for case in cases.iter().filter(|case| has_expectations(case)) {
        let expectations = Expectations::of(case)?;
        for shader in shaders(case, flags)?.iter().filter(can_run) {
            let run = |buffers: &mut _| microsoft.run(shader, buffers, expectations.workgroups);
            if let Err(error) = expectations.check(shader.resources.iter().map(binding), run) {
                failures += &format!("\n{}: {error:#}", case.name);
            }
        }
    }
    ensure!(failures.is_empty(), failures);
    Ok(())
}

/// The same with DXC's SPIR-V, on Mesa's Vulkan driver.
pub fn run_spirv(cases: &[Case], flags: &str) -> Result<()> {
    let (mut microsoft, vulkan) = (Microsoft::default(), Vulkan::new()?);
    let no_textures = Module::from_wgsl("")?.reflect();
    let can_run = |case: &&Case| has_expectations(case) && !BEYOND_LAVAPIPE.contains(&&*case.name);
    for case in cases.iter().filter(can_run) {
        let is_carried = |shader: &&Shader| {
            // DXC writes no SPIR-V for the methods that update 64 bits.
            let updates_64_bits =
                shader.code.contains(".Interlocked") && shader.code.contains("64(");
            shader.uploads.is_empty()
                && !updates_64_bits
                && !(shader.needs_16bit_types && case.name == NEIGHBOURING_HALVES)
        };
        for shader in shaders(case, flags)?.iter().filter(is_carried) {
            let binary = microsoft.to_spirv(shader, Stage::Compute, &no_textures)?;
            let words = &bytemuck::pod_collect_to_vec(&binary);
            let usages = shader.resources.iter().map(|it| {
                let is_uniform = it.register_kind == RegisterKind::ConstantBuffer;
                let usage = if is_uniform { BufferUsage::Uniform } else { BufferUsage::Storage };
                (binding(it), usage)
            });
            let (used, expectations): (BTreeMap<_, _>, _) =
                (usages.collect(), Expectations::of(case)?);
            let run = |buffers: &mut BTreeMap<_, _>| {
                let unused = buffers.keys().map(|&at| (at, BufferUsage::Storage));
                let (usages, entry_point) =
                    (&unused.chain(used.clone()).collect(), &shader.entry_point_name);
                let shader =
                    VulkanShader { words, entry_point, usages, immediates: &[], constants: &[] };
                vulkan.run(shader, buffers, expectations.workgroups)
            };
            expectations.check(used.keys().copied(), run).context(case.name.clone())?;
        }
    }
    Ok(())
}

fn binding(resource: &BoundResource) -> Binding {
    Binding { group: resource.space, binding: resource.register }
}

/// The semantic, its index and its register for each element of the signature `tag` in FXC's `code`.
fn signature(code: &[u8], tag: &[u8; 4]) -> Result<Vec<(String, u32, u32)>> {
    let start = code.windows(4).position(|it| it == tag).context("there is no such signature")?;
    let chunk = &code[start + 8..];
    let word = |index: usize| bytemuck::pod_read_unaligned::<u32>(&chunk[4 * index..][..4]);
    let elements = (0..word(0) as usize).map(|index| 2 + 6 * index).map(|first| {
        let name = chunk[word(first) as usize..].iter().take_while(|&&it| it != 0);
        (name.map(|&it| char::from(it)).collect(), word(first + 1), word(first + 4))
    });
    Ok(elements.collect())
}

/// Direct3D links two stages if each input has the register of its output.
pub fn signatures_link() -> Result<()> {
    let module = Module::from_wgsl(
        "struct Out {
            @builtin(position) p: vec4f, @location(7) last: vec2f, @location(0) unread: vec3f,
            @location(2) @interpolate(flat) id: u32, @location(4) weight: f32,
        }
        @vertex fn vs() -> Out { return Out(vec4(1), vec2(2), vec3(3), 4, 5); }
        @fragment fn fs(
            @builtin(front_facing) is_front: bool, @location(7) last: vec2f,
            @builtin(position) p: vec4f, @location(2) @interpolate(flat) id: u32,
        ) -> @location(0) vec4f { return vec4(last, f32(id), p.x) * f32(is_front); }",
    )?;
    let (mut options, mut microsoft) = (PipelineOptions::default(), Microsoft::default());
    options.hlsl.model = tint_rs::hlsl::Model::Sm51;
    let fragment = module.entry_point("fs")?.to_hlsl(&options)?;
    options.hlsl.link_with(&fragment);
    let vertex = module.entry_point("vs")?.to_hlsl(&options)?;
    let inputs = signature(&microsoft.compile(&fragment, &[])?, b"ISGN")?;
    let outputs = signature(&microsoft.compile(&vertex, &[])?, b"OSGN")?;
    ensure!(outputs.len() == 3 && inputs.starts_with(&outputs), "{inputs:?}\n{outputs:?}");
    Ok(())
}
