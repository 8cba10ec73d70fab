//! Checks and runs Metal shaders on machines that have no Metal.
//!
//! Metal's language is C++, so clang compiles a shader against the model of the standard library
//! in `model/`, and the processor runs it under the address and undefined-behaviour sanitizers.
//! What clang does not know, such as where an attribute may stand, is checked here on the tokens.
//! On macOS, Apple's compiler does the checking.

mod attributes;
mod clang;
mod host;
mod outline;
mod rules;
mod tokens;
mod unit;

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use anyhow::Result;

pub use host::{Data, Reflection};
use outline::Outline;

/// A version of the language, as its major and minor number.
pub type Version = (u8, u8);

/// The latest version that the model knows.
pub const LATEST: Version = (3, 2);

/// What a function runs on.
#[derive(Clone, Debug, Default)]
pub struct Dispatch {
    /// The number of threadgroups. For a vertex function, that of vertices, that of instances, and 1.
    pub groups: [u32; 3],
    /// The size of a threadgroup. For a vertex function, each is 1.
    pub threads: [u32; 3],
    /// The contents of each buffer slot, which a run changes.
    pub buffers: BTreeMap<u32, Vec<u8>>,
    /// The bytes of each slot of threadgroup memory.
    pub threadgroup_memory: BTreeMap<u32, u32>,
    /// Whether every other weak compare-exchange fails for no reason, as Metal's may.
    pub fails_spuriously: bool,
}

/// The compiled model.
#[derive(Debug)]
pub struct Rig(clang::Model);

impl Rig {
    /// Compiles the model, unless an earlier process has.
    pub fn new() -> Result<Rig> {
        clang::Model::build().map(Rig)
    }

    /// Fails unless `source` is valid in `version` of the language, and has the entry point.
    pub fn check(&self, source: &str, version: Version, entry: &str) -> Result<()> {
        let tokens = tokens::split(source);
        let outline = Outline::of(&tokens)?;
        outline.entry_point(entry)?;
        if cfg!(target_os = "macos") {
            return check_with_xcode(source, version);
        }
        self.0.check(&unit::translate(source, &outline, version)?)
    }

    /// Checks `source` and runs its function `entry`. The result is what a vertex function has
    /// returned, one vertex after the other.
    pub fn run(
        &self,
        source: &str,
        version: Version,
        entry: &str,
        dispatch: &mut Dispatch,
    ) -> Result<Vec<u8>> {
        if cfg!(target_os = "macos") {
            check_with_xcode(source, version)?;
        }
        let tokens = tokens::split(source);
        let outline = Outline::of(&tokens)?;
        let unit = unit::translate(source, &outline, version)?;
        self.0.run(&(unit + &unit::launcher(outline.entry_point(entry)?)?), dispatch)
    }
}

fn check_with_xcode(source: &str, (major, minor): Version) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("shader.metal");
    fs::write(&path, source)?;
    let platform = if major < 3 { "macos-" } else { "" };
    let standard = format!("-std={platform}metal{major}.{minor}");
    let mut metal = Command::new("xcrun");
    clang::output(metal.args(["metal", "-c", "-o", "/dev/null", &standard]).arg(path)).map(drop)
}
