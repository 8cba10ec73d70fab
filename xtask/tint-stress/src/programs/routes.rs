//! The ways from a program to its result. A route is a trip, a target and some settings.

use tint_drivers::Trip;
use tint_programs::{Features, Scalar, Stage};
use tint_rs::glsl::Extension;
use tint_rs::glsl::Version::{self, *};
use tint_rs::hlsl::Model;
use tint_rs::wgsl::Dialect;
use tint_rs::{Optimization, PipelineOptions, Safety, spirv};

/// What we write, and who runs it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// In a desktop context, whichever the version.
    Glsl(Version),
    /// In an OpenGL ES context.
    GlslEs(Version),
    /// On Vulkan, once `spirv-val` has passed it for the version of Vulkan that is named.
    Spirv(spirv::Version, &'static str),
    /// On Dawn.
    Wgsl(Dialect),
    /// On the model of Metal, with sanitizers.
    Msl,
    /// HLSL, as DXC's DXIL on our interpreter.
    Dxil(Model),
    /// Nothing: Dawn runs the program as it is, which checks the oracle.
    Source,
}

/// The processes that keep drivers alive. Two builds of Mesa cannot share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stack {
    /// The drivers that the environment points to.
    Current,
    /// The system's own Mesa, which has OpenGL ES.
    System,
}

/// Each with its share of a run. The costlier ones get less.
const TARGETS: &[(&str, Target, u32)] = &[
    ("300es", Target::Glsl(Es300), 2),
    ("310es", Target::Glsl(Es310), 8),
    ("320es", Target::Glsl(Es320), 2),
    ("330", Target::Glsl(Gl330), 2),
    ("430", Target::Glsl(Gl430), 2),
    ("440", Target::Glsl(Gl440), 1),
    ("450", Target::Glsl(Gl450), 2),
    ("460", Target::Glsl(Gl460), 4),
    ("gles-300es", Target::GlslEs(Es300), 1),
    ("gles-310es", Target::GlslEs(Es310), 2),
    ("gles-320es", Target::GlslEs(Es320), 1),
    ("spirv-1.0", Target::Spirv(spirv::Version::V1_0, "vulkan1.0"), 2),
    ("spirv-1.3", Target::Spirv(spirv::Version::V1_3, "vulkan1.1"), 6),
    ("spirv-1.6", Target::Spirv(spirv::Version::V1_6, "vulkan1.3"), 3),
    ("wgsl-browser", Target::Wgsl(Dialect::Browser), 4),
    ("wgsl-portable", Target::Wgsl(Dialect::Portable), 3),
    ("msl", Target::Msl, 4),
    ("dxil-6.0", Target::Dxil(Model::Sm60), 2),
    ("dxil-6.6", Target::Dxil(Model::Sm66), 2),
    ("source", Target::Source, 0),
];

const TRIPS: &[(&str, Option<Trip>, u32)] = &[
    ("direct", None, 40),
    ("glsl", Some(Trip::Glsl), 6),
    ("wgsl", Some(Trip::Wgsl), 3),
    ("spirv", Some(Trip::Spirv), 5),
    ("spirv-module", Some(Trip::SpirvModule), 3),
    ("glslang", Some(Trip::Glslang), 2),
    ("spirv-opt", Some(Trip::SpirvOpt), 1),
    ("hlsl", Some(Trip::Hlsl), 0),
    ("hlsl-fxc", Some(Trip::HlslFxc), 0),
];

/// Changes the default options.
type Settings = fn(&mut PipelineOptions);

const SETTINGS: &[(&str, Settings, u32)] = &[
    ("plain", |_| {}, 8),
    ("optimized", optimized, 6),
    ("inlined", |options| options.optimization = Optimization::InlineAll, 2),
    ("unchecked", unchecked, 1),
    ("renamed", renamed, 1),
    ("native-f16", native_f16, 2),
    ("narrow", |_| {}, 1),
    ("narrow-optimized", optimized, 1),
    ("wide", |_| {}, 1),
    ("wide-optimized", optimized, 1),
    ("long", |_| {}, 1),
    ("long-optimized", optimized, 1),
    ("double", |_| {}, 1),
    ("double-optimized", optimized, 1),
];

fn optimized(options: &mut PipelineOptions) {
    options.optimization = Optimization::On;
}

/// Programs stay in bounds and end, so of all the safety code they need only zeroed memory.
fn unchecked(options: &mut PipelineOptions) {
    options.safety = Safety::NONE;
    options.safety.workgroup_init = true;
}

fn native_f16(options: &mut PipelineOptions) {
    options.glsl.extensions = options.glsl.extensions.with(Extension::AmdHalfFloat);
}

fn renamed(options: &mut PipelineOptions) {
    options.optimization = Optimization::On;
    options.rename_all = true;
    options.wgsl.minify = true;
}

#[derive(Clone)]
pub struct Route {
    /// Such as `direct/310es/plain`.
    pub name: String,
    pub trip: Option<Trip>,
    pub target: Target,
    pub settings: Settings,
    /// How often it is chosen beside others. With none, only when no other is asked for.
    pub share: u32,
}

impl Route {
    pub fn all() -> Vec<Route> {
        let mut routes = Vec::new();
        for &(trip_name, trip, trip_share) in TRIPS {
            for &(target_name, target, target_share) in TARGETS {
                for &(settings_name, settings, settings_share) in SETTINGS {
                    let name = format!("{trip_name}/{target_name}/{settings_name}");
                    let share = trip_share * target_share * settings_share;
                    routes.push(Route { name, trip, target, settings, share });
                }
            }
        }
        routes.retain(Route::is_possible);
        routes
    }

    /// Whether each part of `pattern` is a part of its name.
    pub fn matches(&self, pattern: &str) -> bool {
        pattern.split('/').all(|wanted| self.name.split('/').any(|part| part == wanted))
    }

    pub fn features(&self) -> Features {
        let stage = match self.target.glsl_version() {
            Some(Es300 | Gl330) => Stage::Fragment,
            _ => Stage::Compute,
        };
        // Dawn makes its own bounds checks, and need not clamp.
        let is_dawn = matches!(self.target, Target::Wgsl(_) | Target::Source);
        // In WGSL, a buffer with unused 64-bit members is words, and a stray index may reach any.
        let is_wide_wgsl = self.trip == Some(Trip::Wgsl) && self.name.contains("/wide");
        let has_stray_indices = !is_dawn && !is_wide_wgsl && !self.matches("unchecked");
        // GLSL's fences reach other workgroups, and beside atomics WGSL has nothing like them.
        let is_from_glsl = matches!(self.trip, Some(Trip::Glsl | Trip::Glslang | Trip::SpirvOpt));
        let scalars = match () {
            () if self.name.contains("/narrow") => Features::NARROW,
            // WGSL that is written keeps no narrow override open.
            () if is_wide_wgsl => Features::WIDE_ALONE,
            () if self.name.contains("/wide") => Features::WIDE,
            () if self.name.contains("/long") => Features::LONG,
            () if self.name.contains("/double") => Features::DOUBLE,
            () => Features::ALL.scalars,
        };
        // DXC's SPIR-V stores an `f16` by rewriting its word, which may hold another invocation's.
        let tears_halves = self.trip == Some(Trip::Hlsl) && scalars.contains(&Scalar::F16);
        let has_many_invocations = !(is_dawn && is_from_glsl || tears_halves);
        Features { stage, scalars, has_many_invocations, has_stray_indices, ..Features::ALL }
    }

    pub fn stack(&self) -> Stack {
        if let Target::GlslEs(_) = self.target { Stack::System } else { Stack::Current }
    }

    fn is_possible(&self) -> bool {
        match self.target {
            Target::Source => self.matches("direct/plain"),
            _ if self.matches("native-f16") => self.matches("direct/460"),
            _ if self.name.contains("/wide") => self.has_64_bits(),
            _ if self.name.contains("/long") => self.has_only_64_bit_integers(),
            _ if self.name.contains("/double") => {
                self.trip.is_none() && matches!(self.target, Target::Glsl(Gl430 | Gl440))
            }
            // WGSL that is written keeps no narrow override open.
            _ if self.name.contains("/narrow") && self.trip == Some(Trip::Wgsl) => false,
            _ if self.features().stage == Stage::Fragment => {
                !matches!(self.trip, Some(Trip::Glslang | Trip::SpirvOpt))
            }
            _ => true,
        }
    }

    /// HLSL has doubles too, but few of the functions that programs use on them.
    fn has_only_64_bit_integers(&self) -> bool {
        match self.trip {
            Some(Trip::Hlsl) => matches!(self.target, Target::Spirv(..)),
            Some(Trip::Wgsl | Trip::HlslFxc) => false,
            _ => matches!(self.target, Target::Msl | Target::Dxil(_)),
        }
    }

    fn has_64_bits(&self) -> bool {
        matches!(self.target, Target::Glsl(Gl450 | Gl460) | Target::Spirv(..))
            && !matches!(self.trip, Some(Trip::Hlsl | Trip::HlslFxc))
    }
}

impl Target {
    fn glsl_version(self) -> Option<Version> {
        match self {
            Target::Glsl(version) | Target::GlslEs(version) => Some(version),
            _ => None,
        }
    }
}
