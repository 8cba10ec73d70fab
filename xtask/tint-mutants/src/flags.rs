//! Random command lines.

use std::fmt::Display;

use fastrand::Rng;
use tint_rs::{glsl, hlsl, msl, spirv};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Target {
    Glsl,
    Spirv,
    Wgsl,
    Hlsl,
    Msl,
}

/// Loops keep their guards, since DXC refuses one that never ends.
const FOR_ALL: &[&str] = &[
    "-O",
    "--inline-all",
    "-g",
    "--rename-all",
    "--link",
    "--views 2",
    "--bgra-swizzle 0,1",
    "--flip-y",
    "--buffer-sizes-from-host",
    "--disable-point-size",
    "--disable-buffer-robustness",
    "--disable-texture-robustness",
    "--disable-workgroup-init",
];

/// Each optional flag is in one command line of so many.
const RARITY: u8 = 5;

impl Target {
    /// Flags that write this target, in any version.
    pub fn random_flags(self, rng: &mut Rng) -> String {
        let (format, version) = match self {
            Target::Glsl => {
                ("glsl --provoking-vertex first --glsl-version", any(glsl::Version::ALL, rng))
            }
            Target::Spirv => ("spirv --spirv-version", any(spirv::Version::ALL, rng)),
            Target::Wgsl => ("wgsl --wgsl-output", any(&["browser", "portable"], rng)),
            Target::Hlsl => ("hlsl --hlsl-model", any(hlsl::Model::ALL, rng)),
            Target::Msl => ("msl --msl-version", any(msl::Version::ALL, rng)),
        };
        let optional = FOR_ALL.iter().chain(self.own_flags()).filter(|_| rng.u8(..RARITY) == 0);
        optional.fold(format!("--format {format} {version}"), |line, flag| line + " " + flag)
    }

    fn own_flags(self) -> &'static [&'static str] {
        match self {
            Target::Glsl => &["--glsl-extensions", "--disable-depth-remap"],
            Target::Spirv => &[
                "--depth-range-offset 128",
                "--vulkan-features shaderDemoteToHelperInvocation,storageInputOutput16",
                "--vulkan-features shaderZeroInitializeWorkgroupMemory",
            ],
            Target::Wgsl => &["--minify"],
            Target::Hlsl => &["--dynamic-offsets 0:0", "--disable-draw-offsets"],
            Target::Msl => &["--sample-mask 3"],
        }
    }
}

fn any(choices: &[impl Display], rng: &mut Rng) -> String {
    choices[rng.usize(..choices.len())].to_string()
}
