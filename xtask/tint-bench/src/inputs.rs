//! The shaders to measure.

use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rustc_hash::FxBuildHasher;
use walkdir::WalkDir;

use crate::Arguments;

/// A shader.
#[derive(Debug)]
pub struct Shader {
    /// Its file name, or its id in a suite.
    pub name: String,
    /// Its contents.
    pub code: Code,
}

/// The contents of a [`Shader`].
#[derive(Debug)]
pub enum Code {
    /// WGSL.
    Wgsl(String),
    /// A SPIR-V binary.
    Spirv(Vec<u8>),
    /// SPIR-V assembly.
    Assembly(String),
}

/// Shaders of one language from one place, which share a geometric mean.
#[derive(Debug)]
pub struct Group {
    /// The place and the language.
    pub title: String,
    /// Its members.
    pub shaders: Vec<Shader>,
}

impl Code {
    /// The contents of the file at `path`, if its suffix is that of a shader.
    pub fn read(path: &Path) -> Result<Option<Code>> {
        Ok(match path.extension().and_then(|suffix| suffix.to_str()) {
            Some("wgsl") => Some(Code::Wgsl(fs::read_to_string(path)?)),
            Some("spv") => Some(Code::Spirv(fs::read(path)?)),
            Some("spvasm") => Some(Code::Assembly(fs::read_to_string(path)?)),
            _ => None,
        })
    }

    /// The suffix of such a file.
    pub fn suffix(&self) -> &'static str {
        match self {
            Code::Wgsl(_) => "wgsl",
            Code::Spirv(_) => "spv",
            Code::Assembly(_) => "spvasm",
        }
    }

    /// What such a file holds.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Code::Wgsl(text) | Code::Assembly(text) => text.as_bytes(),
            Code::Spirv(bytes) => bytes,
        }
    }
}

/// The shaders that `arguments` name.
pub fn groups(arguments: &Arguments) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    for path in &arguments.paths {
        let is_suite = path.extension().is_some_and(|suffix| suffix == "xz");
        let shaders = if is_suite { sample(path, arguments) } else { files(path) };
        let mut shaders = shaders.with_context(|| format!("reading {}", path.display()))?;
        shaders.retain(|shader| shader.name.contains(&arguments.only));
        for suffix in ["wgsl", "spv", "spvasm"] {
            let members = shaders.extract_if(.., |shader| shader.code.suffix() == suffix);
            let title = format!("{} (.{suffix})", path.display());
            groups.push(Group { title, shaders: members.collect() });
        }
    }
    groups.retain(|group| !group.shaders.is_empty());
    ensure!(!groups.is_empty(), "found no .wgsl, .spv or .spvasm shader");
    Ok(groups)
}

fn files(root: &Path) -> Result<Vec<Shader>> {
    let mut shaders = Vec::new();
    for file in WalkDir::new(root).sort_by_file_name() {
        let file = file?;
        let name = file.file_name().display().to_string();
        // The snapshots in the corpus are outputs.
        if !name.contains(".expected.") {
            shaders.extend(Code::read(file.path())?.map(|code| Shader { name, code }));
        }
    }
    Ok(shaders)
}

/// Some cases of a suite, which is JSON lines compressed with xz. SPIR-V comes both as text and as binary.
fn sample(suite: &Path, arguments: &Arguments) -> Result<Vec<Shader>> {
    #[derive(serde::Deserialize)]
    struct Case {
        id: String,
        wgsl: Option<String>,
        spvasm: Option<String>,
    }

    let mut lines = Vec::new();
    lzma_rs::xz_decompress(&mut BufReader::new(File::open(suite)?), &mut lines)?;
    let cases = serde_json::Deserializer::from_slice(&lines).into_iter();
    let mut cases = cases.collect::<Result<Vec<Case>, _>>()?;
    cases.sort_by_cached_key(|case| FxBuildHasher.hash_one((arguments.seed, &case.id)));
    let shaders = cases.into_iter().take(arguments.sample).flat_map(|Case { id, wgsl, spvasm }| {
        let binary = spvasm.as_deref().and_then(|text| tint_spirv::assemble(text).ok());
        let codes = [wgsl.map(Code::Wgsl), binary.map(Code::Spirv), spvasm.map(Code::Assembly)];
        codes.into_iter().flatten().map(move |code| Shader { name: id.clone(), code })
    });
    Ok(shaders.collect())
}
