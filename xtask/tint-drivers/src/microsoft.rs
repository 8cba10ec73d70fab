//! Microsoft's two HLSL compilers, run under Wine.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tint_dxil::Register;
use tint_rs::hlsl::{Resource, Shader};
use tint_rs::reflection::{Connection, Reflection, ResourceKind};
use tint_rs::{Binding, Stage};

use crate::Worker;

/// FXC and DXC. Wine starts when it is first needed.
pub struct Microsoft {
    worker: Worker,
}

impl Default for Microsoft {
    fn default() -> Microsoft {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("microsoft/run.sh");
        Microsoft { worker: Worker::inner(Command::new(script)) }
    }
}

impl Microsoft {
    /// Compiles `shader` for Direct3D with the compiler of its model, which is given `flags`.
    pub fn compile(&mut self, shader: &Shader, flags: &[&str]) -> Result<Vec<u8>> {
        let compiler = if shader.profile.ends_with("5_1") { "fxc" } else { "dxc" };
        self.ask(compiler, shader, &shader.code, &shader.profile, flags)
    }

    /// Runs DXC's DXIL for a compute shader, which needs no uploads, on `buffers`.
    pub fn run(
        &mut self,
        shader: &Shader,
        buffers: &mut BTreeMap<Binding, Vec<u32>>,
        workgroups: [u32; 3],
    ) -> Result<()> {
        let listing = self.ask("dxc-listing", shader, &shader.code, &shader.profile, &[])?;
        let bound = buffers.iter_mut().map(|(at, words)| {
            (Register { space: at.group, index: at.binding }, bytemuck::cast_slice_mut(words))
        });
        tint_dxil::run(str::from_utf8(&listing)?, &mut bound.collect(), workgroups)
            .context("running the DXIL")
    }

    /// DXC's SPIR-V for `shader`, with Direct3D's layouts and conventions, and with the bindings and
    /// locations of its `source`.
    pub fn to_spirv(
        &mut self,
        shader: &Shader,
        stage: Stage,
        source: &Reflection,
    ) -> Result<Vec<u8>> {
        let mut flags =
            vec!["-spirv", "-fspv-target-env=vulkan1.1", "-fvk-use-dx-layout", "-O0", "-Vd"];
        flags.extend(match stage {
            Stage::Vertex => Some("-fvk-invert-y"),
            Stage::Fragment => Some("-fvk-use-dx-position-w"),
            _ => None,
        });
        let profile = shader.profile.replace("5_1", "6_0");
        self.ask("dxc", shader, &annotate(shader, source), &profile, &flags)
    }

    fn ask(
        &mut self,
        compiler: &str,
        shader: &Shader,
        code: &str,
        profile: &str,
        flags: &[&str],
    ) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir()?;
        let [source, result] = ["shader.hlsl", "result"].map(|name| folder.path().join(name));
        std::fs::write(&source, code)?;
        let [source_name, result_name] = [&source, &result].map(|path| path.to_string_lossy());
        let mut words =
            vec![compiler, &source_name, &result_name, &shader.entry_point_name, profile];
        words.extend(flags);
        words.extend(shader.needs_16bit_types.then_some("-enable-16bit-types"));
        let is_compiled: bool = self.worker.ask(&words)?;
        let result = std::fs::read(result)?;
        ensure!(is_compiled, "{compiler} {flags:?}: {}\n{code}", String::from_utf8_lossy(&result));
        Ok(result)
    }
}

/// The code of `shader`, with attributes for what Vulkan needs to know and Direct3D does not.
fn annotate(shader: &Shader, source: &Reflection) -> String {
    let entries = || source.entry_points.iter();
    let blends_two_sources = entries()
        .flat_map(|it| &it.outputs)
        .any(|it| matches!(it.connection, Connection::Location { blend_src: Some(_), .. }));
    let format_in = |line: &str| {
        let bound =
            shader.resources.iter().find(|it| line.contains(&format!("> {} :", it.name)))?;
        let Resource::StorageTexture(binding) = bound.resource else { return None };
        let resource = entries()
            .flat_map(|it| &it.resources)
            .find(|it| (it.group, it.binding) == (binding.group, binding.binding))?;
        match resource.kind {
            ResourceKind::StorageTexture { format, .. } => Some(image_format(&format.to_string())),
            _ => None,
        }
    };
    let mut code = String::new();
    for line in shader.code.lines() {
        let number = |semantic| Some(line.split_once(semantic)?.1.trim_end_matches(';'));
        let attribute = match (number(" : TEXCOORD"), number(" : SV_Target")) {
            (_, Some(index)) if blends_two_sources => {
                Some(format!("location(0), vk::index({index})"))
            }
            (Some(at), _) | (_, Some(at)) => Some(format!("location({at})")),
            _ => format_in(line).map(|format| format!("image_format(\"{format}\")")),
        };
        let attribute = attribute.map_or_else(String::new, |it| format!("[[vk::{it}]] "));
        writeln!(code, "{attribute}{line}").expect("strings grow");
    }
    code
}

/// DXC's name for one of WGSL's texel formats.
fn image_format(wgsl: &str) -> String {
    let names = [("rg11b10ufloat", "r11g11b10f"), ("bgra", "rgba"), ("unorm", "")];
    let kinds = [("float", "f"), ("uint", "ui"), ("sint", "i")];
    names.iter().chain(&kinds).fold(wgsl.to_owned(), |name, (from, to)| name.replace(from, to))
}
