//! The corpus on real tools: glslang and spirv-val, Mesa for compute cases, and WebGL 2.

mod compute;
mod dawn;
mod generated;
mod glslang;
mod lanes;
mod metal;
mod microsoft;
mod readers;
mod vulkan;
mod webgl;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};
use tint_corpus::Case;
use tint_rs::Stage;
use tint_rs::glsl::{Shader, Version};

/// Mesa 22.3's software renderer also runs the unused lanes of a small workgroup, which load zeros.
/// In these cases they never leave a loop, and use up the trips that it allows for all loops.
const ENDLESS_ON_OLD_MESA: [&str; 2] = ["loops/break-if.wgsl", "loops/return.wgsl"];

/// Our flags for HLSL, and those of the compiler that judges it.
const HLSL_WAYS: [(&str, &str, &[&str]); 4] = [
    ("fxc", "--hlsl-model 5.1", &[]),
    ("fxc_unoptimized", "--hlsl-model 5.1 -O", &["-Od"]),
    ("dxc_2018", "--hlsl-model 6.0 -O --rename-all", &["-HV", "2018"]),
    ("dxc_2021_unoptimized", "--hlsl-model 6.8 -g", &["-HV", "2021", "-Od"]),
];

/// The GLSL for one entry point of a case.
struct Compiled {
    /// The case, the entry point and the flags.
    label: String,
    stage: Stage,
    shader: Shader,
}

fn main() -> Result<()> {
    let cases: &[Case] = tint_corpus::cases()?.leak();
    let mut trials = vec![
        trial("webgl::corpus_links".into(), || webgl::link(&expressible(cases, Version::Es300)?)),
        trial("webgl::scene_draws".into(), webgl::draw_scene),
        trial("webgl::generated".into(), || webgl::link(&generated::shaders(Version::Es300)?)),
    ];
    trials.extend([Version::Es300, Version::Es310, Version::Gl330, Version::Gl430].map(
        |version| {
            trial(format!("glslang::generated::{version}"), move || {
                glslang::accept(&generated::shaders(version)?)
            })
        },
    ));
    trials.extend(Version::ALL.iter().map(|&version| {
        trial(format!("glslang::{version}"), move || glslang::accept(&expressible(cases, version)?))
    }));
    for (name, flags, its_flags) in HLSL_WAYS {
        trials.push(trial(format!("microsoft::{name}"), move || {
            microsoft::accept(cases, flags, its_flags)
        }));
    }
    for flags in ["--hlsl-model 5.1", "--hlsl-model 6.6 -O"] {
        let name = format!("microsoft::spirv {flags}");
        trials.push(trial(name, move || microsoft::run_spirv(cases, flags)));
    }
    for flags in ["--hlsl-model 6.0", "--hlsl-model 6.6 -O"] {
        let name = format!("microsoft::dxil {flags}");
        trials.push(trial(name, move || microsoft::run_dxil(cases, flags)));
    }
    trials.push(trial("vulkan::lanes".into(), lanes::in_spirv));
    trials.push(trial("microsoft::lanes".into(), lanes::in_hlsl));
    trials.push(trial("metal::lanes".into(), lanes::in_msl));
    trials.push(trial("dawn::lanes".into(), lanes::in_wgsl));
    trials.push(trial("read_back::naga".into(), || readers::through_naga(cases)));
    trials.push(trial("microsoft::signatures_link".into(), microsoft::signatures_link));
    for case in cases.iter().filter(|case| compute::has_expectations(case)) {
        // The name says which driver the case needs.
        let group = if case.source.contains("enable subgroups") { "subgroups" } else { "compute" };
        trials.push(trial(format!("{group}::{}", case.name), || compute::run(case)));
        // OpenGL ES has no numbers of 64 bits.
        if group == "compute" && !case.name.starts_with("wide/") {
            let on_es = trial(format!("gles::{}", case.name), || compute::run_on_es(case));
            trials.push(on_es.with_ignored_flag(ENDLESS_ON_OLD_MESA.contains(&case.name.as_str())));
        }
        trials.push(trial(format!("vulkan::{}", case.name), || vulkan::run(case)));
    }
    for case in cases {
        trials.push(trial(format!("dawn::{}", case.name), || dawn::check(case)));
        trials.push(trial(format!("spirv_val::{}", case.name), || vulkan::validate(case)));
        trials.push(trial(format!("metal::{}", case.name), || metal::test(case)));
        trials.push(trial(format!("read_back::{}", case.name), || readers::read_back(case)));
        let is_glsl = !case.name.ends_with(".wgsl") && !case.name.ends_with(".spvasm");
        if is_glsl && !readers::BEYOND_GLSLANG.contains(&case.name.as_str()) {
            let name = format!("read_back::glslang::{}", case.name);
            trials.push(trial(name, || readers::through_glslang(case)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

/// Every entry point of `case`, or nothing if the version that `flags` choose cannot express it.
fn compile(case: &Case, flags: &str) -> Result<Vec<Compiled>> {
    let outputs = match case.compile(flags) {
        Err(error) if tint_corpus::is_unsupported(&error) => return Ok(Vec::new()),
        outputs => outputs?,
    };
    let compiled = outputs.iter().filter_map(|output| {
        let (entry_point, shader) = (output.entry_point()?, output.shader::<Shader>()?.clone());
        let label = format!("{}, {entry_point}, {}", case.name, flags.trim());
        Some(Compiled { label, stage: entry_point.stage, shader })
    });
    Ok(compiled.collect())
}

/// All that `version` can express: each case with each of its sets of flags, and with `-O`.
fn expressible(cases: &[Case], version: Version) -> Result<Vec<Compiled>> {
    let mut all = Vec::new();
    for case in cases {
        let lines = case.flag_lines();
        for flags in lines.iter().map(|&it| it.to_owned()).chain([format!("{} -O", lines[0])]) {
            all.extend(compile(
                case,
                &format!("{flags} --glsl-version {version} --provoking-vertex first"),
            )?);
        }
    }
    all.dedup_by(|a, b| a.shader.code == b.shader.code);
    anyhow::ensure!(!all.is_empty(), "no case can be written as {version}");
    Ok(all)
}
