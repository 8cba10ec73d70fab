//! The library and the program, used as their users use them.

#[cfg(feature = "cli")]
mod command_line;
mod debug_info;
#[cfg(feature = "cli")]
mod folder;
mod half_capability;
#[cfg(feature = "cli")]
mod includes;
mod layout;
mod library;
#[cfg(feature = "spirv")]
mod limits;
#[cfg(feature = "msl-out")]
mod msl;
#[cfg(all(feature = "cli", unix))]
mod output_files;
mod pipelines;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "serde")]
mod reflection;
#[cfg(feature = "cli")]
mod resources;
#[cfg(feature = "cli")]
mod scalars;
#[cfg(feature = "spirv-out")]
mod spirv;
#[cfg(all(feature = "spirv", feature = "spirv-out"))]
mod spirv_to_spirv;
#[cfg(feature = "cli")]
mod stages;
#[cfg(feature = "cli")]
mod target_flags;
#[cfg(all(feature = "glsl-in", feature = "wgsl-out"))]
mod to_wgsl;
#[cfg(feature = "cli")]
mod watch;
#[cfg(feature = "wesl")]
mod wesl;
#[cfg(feature = "cli")]
mod wesl_project;
#[cfg(feature = "wgsl-out")]
mod wgsl_to_wgsl;

#[cfg(feature = "spirv")]
const TWO_STAGES_CALLED_MAIN: &str = r#"
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %compute "main"
    OpEntryPoint Fragment %fragment "main"
    OpExecutionMode %compute LocalSize 4 1 1
    OpExecutionMode %fragment OriginUpperLeft
    %void = OpTypeVoid
    %type = OpTypeFunction %void
    %compute = OpFunction %void None %type
    %a = OpLabel
    OpReturn
    OpFunctionEnd
    %fragment = OpFunction %void None %type
    %b = OpLabel
    OpReturn
    OpFunctionEnd"#;

/// Valid, with a warning.
const DIVERGENT: &str = "diagnostic(warning, derivative_uniformity);
@fragment fn main(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }";

const TRIANGLE: &str = include_str!("../../examples/triangle.wgsl");
