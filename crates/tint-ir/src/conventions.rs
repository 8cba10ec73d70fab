//! What a source language takes for granted, where WebGPU and Vulkan differ.

use tint_diagnostics::Severity;

use crate::{Span, named_enum};

/// What a module's source takes for granted. What differs for single operations is in their
/// [`InstFlags`](crate::InstFlags).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conventions {
    /// Whether y points up in clip space.
    pub y_points_up: bool,
    /// Whether points are one pixel wide without the shader's saying so.
    pub implies_point_size: bool,
    /// Whether a written depth is clamped to the viewport's range without the shader's doing so.
    pub clamps_depth: bool,
    /// Whether a fragment's position is its pixel's centre, even when each sample is shaded.
    pub centers_position: bool,
    /// Whether an override that overflows, or makes an operand invalid, is an error of the
    /// pipeline. If not, overrides compute as run-time values do.
    pub checks_overrides: bool,
    /// Whether the author chose the layouts of buffers and the types of stage variables to suit a
    /// Vulkan device. If not, they are WebGPU's, which must work without optional features.
    pub has_vulkan_layouts: bool,
}

impl Conventions {
    /// Those of WGSL.
    pub const WEBGPU: Conventions = Conventions {
        y_points_up: true,
        implies_point_size: true,
        clamps_depth: true,
        centers_position: true,
        checks_overrides: true,
        has_vulkan_layouts: false,
    };

    /// Those of SPIR-V and Vulkan GLSL.
    pub const VULKAN: Conventions = Conventions {
        y_points_up: false,
        implies_point_size: false,
        clamps_depth: false,
        centers_position: false,
        checks_overrides: false,
        has_vulkan_layouts: true,
    };
}

impl Default for Conventions {
    fn default() -> Self {
        Conventions::WEBGPU
    }
}

named_enum! {
    /// A rule that one of WGSL's `diagnostic` directives or attributes can filter.
    pub enum DiagnosticRule {
        DerivativeUniformity = "derivative_uniformity",
        SubgroupUniformity = "subgroup_uniformity",
    }
}

/// One of WGSL's `diagnostic` directives or attributes.
#[derive(Clone, Copy, Debug)]
pub struct DiagnosticFilter {
    /// The part of the source that it covers. These nest.
    pub span: Span,
    /// What it filters.
    pub rule: DiagnosticRule,
    /// `None` for `off`.
    pub severity: Option<Severity>,
}
