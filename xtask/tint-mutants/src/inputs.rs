//! The shaders that mutants descend from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tint_corpus::Case;
use tint_rs::Stage;
use tint_rs::cli::stage_suffix;
use walkdir::WalkDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Wgsl,
    Glsl,
    SpirvAssembly,
}

impl Language {
    pub fn of(case: &Case) -> Language {
        match suffix(&case.path) {
            "wgsl" => Language::Wgsl,
            "spvasm" => Language::SpirvAssembly,
            _ => Language::Glsl,
        }
    }

    /// What starts a comment.
    pub fn comment(self) -> &'static str {
        if self == Language::SpirvAssembly { ";" } else { "//" }
    }
}

pub fn suffix(path: &Path) -> &str {
    path.extension().and_then(|suffix| suffix.to_str()).unwrap_or_default()
}

pub fn read(inputs: &[PathBuf]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for file in inputs.iter().flat_map(|input| WalkDir::new(input).sort_by_file_name()) {
        let path = file?.into_path();
        if suffix(&path) == "jsonl" {
            cases.extend(read_suite(&path).with_context(|| format!("reading {}", path.display()))?);
        } else if tint_corpus::is_input(&path) {
            cases.push(Case::read(path)?);
        }
    }
    Ok(cases)
}

fn read_suite(path: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for line in std::fs::read_to_string(path)?.lines() {
        cases.extend(serde_json::from_str::<Row>(line)?.into_case());
    }
    Ok(cases)
}

/// A line of a suite.
#[derive(serde::Deserialize)]
struct Row {
    wgsl: Option<String>,
    spvasm: Option<String>,
    #[serde(alias = "vulkan_glsl")]
    glsl: Option<String>,
    /// The name and stage of each entry point.
    #[serde(default)]
    entries: Vec<(String, String)>,
}

impl Row {
    fn into_case(self) -> Option<Case> {
        let (source, suffix) = match (self.wgsl, self.spvasm) {
            (Some(wgsl), _) => (wgsl, "wgsl"),
            (_, Some(assembly)) => (assembly, "spvasm"),
            _ => {
                let (_, name) = self.entries.first()?;
                let stage = Stage::ALL.iter().find(|stage| stage.to_string() == *name)?;
                (self.glsl?, stage_suffix(*stage))
            }
        };
        let name = format!("shader.{suffix}");
        Some(Case { path: name.clone().into(), name, source })
    }
}
