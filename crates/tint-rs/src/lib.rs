//! A fast, conformant shader compiler from WGSL, SPIR-V and Vulkan GLSL to GLSL, SPIR-V, WGSL,
//! HLSL and MSL.
//!
//! ```
//! # let source = "@fragment fn main() -> @location(0) vec4f { return vec4(1); }";
//! let module = tint_rs::Module::from_wgsl(source)?;
//! let shader = module.entry_point("main")?.to_glsl(&Default::default())?;
//! assert!(shader.code.starts_with("#version 310 es"));
//! # Ok::<(), tint_rs::Error>(())
//! ```
//!
//! # Two stages, as in WebGPU
//!
//! 1. [`Module::read`] is `createShaderModule`. It checks the whole shader once, and gives
//!    [messages](Module::messages) and [reflection](Module::reflect).
//! 2. [`EntryPoint::to_glsl`], or another target's `to_*`, is the shader's part of making a pipeline.
//!    It takes [`PipelineOptions`], costs only as much as the entry point reaches, and gives the code
//!    with what the host must bind.
//!
//! The library does no I/O and keeps no global state. The same input and options give the same
//! bytes on every run and thread.
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `spirv` | yes | SPIR-V binaries and assembly as [`Input`] |
//! | `spirv-out` | with `cli` | SPIR-V output for Vulkan |
//! | `hlsl-out` | with `cli` | HLSL output for Direct3D 12 |
//! | `msl-out` | with `cli` | MSL output for Metal |
//! | `wgsl-out` | with `cli` | WGSL output |
//! | `glsl-in` | yes | Vulkan GLSL as [`Input`] |
//! | `wesl` | with `cli` | WESL, which is WGSL with imports and conditions, as [`Input`] |
//! | `naga` | yes | A `naga::Module` as [`Input`]; it turns on `glsl-in` |
//! | `serde` | with `cli` | `Serialize` for messages, reflection and shaders |
//! | `cli` | yes | The `tint-rs` program; a library user turns it off |

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod error;
pub mod glsl;
#[cfg(feature = "hlsl-out")]
pub mod hlsl;
mod module;
#[cfg(feature = "msl-out")]
pub mod msl;
mod names;
mod pipeline;
pub mod reflection;
#[cfg(feature = "spirv-out")]
pub mod spirv;
mod trace;
#[cfg(feature = "wesl")]
pub mod wesl;
pub mod wgsl;

pub use error::{Error, ErrorKind};
pub use module::{Input, Module, ReadOptions};
pub use names::Stage;
pub use pipeline::{EntryPoint, Optimization, PipelineOptions};
pub use tint_diagnostics::{Location, Message, Remark, Severity, TextPosition};
pub use tint_ir::Binding;
#[cfg(feature = "naga")]
pub use tint_naga::naga;
pub use tint_passes::{Safety, Workgroup};
pub use trace::{PassDump, Target};

#[cfg(all(doctest, feature = "naga"))]
#[doc = include_str!("../tests/embedding.md")]
struct ExamplesInTheManual;

#[cfg(all(doctest, feature = "glsl-in"))]
#[doc = include_str!("../tests/vulkan-glsl.md")]
struct ExamplesOfVulkanGlsl;

#[cfg(all(doctest, feature = "wesl"))]
#[doc = include_str!("../tests/wesl.md")]
struct ExamplesOfWesl;
