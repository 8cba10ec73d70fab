//! What a shader shares with the rest of the pipeline.

use crate::{FuncId, Geometry, GlobalId, Span, Stage, Symbol, Tessellation, Value, named_enum};

/// Where a pipeline stage starts.
#[derive(Clone, Debug)]
pub struct EntryPoint {
    /// The name by which the host asks for it.
    pub name: Symbol,
    /// Its stage.
    pub stage: Stage,
    /// Its body, which has no parameters and no result and is never called.
    pub function: FuncId,
    /// Its `Input` and `Output` variables in declaration order, used or not.
    pub interface: Vec<GlobalId>,
    /// For a compute shader, three integer constants or overrides.
    pub workgroup_size: Option<[Value; 3]>,
    /// The subgroup size that it demands: an integer constant or override.
    pub subgroup_size: Option<Value>,
    /// Whether depth and stencil tests must come before the fragment shader.
    pub early_fragment_tests: bool,
    /// What it demands of the driver beyond what WGSL can.
    pub modes: ExecutionModes,
    /// Where it is declared.
    pub span: Span,
}

/// What an entry point demands of the driver beyond what WGSL can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExecutionModes {
    /// How `f16` arithmetic behaves.
    pub f16: FloatControls,
    /// How `f32` arithmetic behaves.
    pub f32: FloatControls,
    /// How `f64` arithmetic behaves.
    pub f64: FloatControls,
    /// Where invocations that have parted must run together again.
    pub reconvergence: Reconvergence,
    /// For a geometry shader, what it takes and makes.
    pub geometry: Option<Geometry>,
    /// For a tessellation shader, what it says of how patches are tessellated.
    pub tessellation: Tessellation,
}

bitflags::bitflags! {
    /// How arithmetic on floats of one width behaves. With none, the driver chooses.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FloatControls: u8 {
        /// Subnormal numbers are kept.
        const PRESERVE_SUBNORMALS = 1 << 0;
        /// Subnormal numbers become zero.
        const FLUSH_SUBNORMALS = 1 << 1;
        /// The sign of zero, infinities and NaN are kept.
        const PRESERVE_SPECIAL_VALUES = 1 << 2;
        /// Results are rounded to nearest, ties to even.
        const ROUND_TO_EVEN = 1 << 3;
    }
}

named_enum! {
    /// Where invocations that have parted must run together again.
    #[derive(Default)]
    pub enum Reconvergence {
        /// (after a construct that the whole workgroup entered)
        #[default]
        Workgroup = "workgroup",
        /// (after a construct that the whole subgroup entered)
        Subgroup = "subgroup",
        /// (after every construct)
        Maximal = "maximal",
    }
}

/// Where the host binds a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Binding {
    /// The bind group, or descriptor set.
    pub group: u32,
    /// The number within the group.
    pub binding: u32,
}

/// What an `Input` or `Output` variable is connected to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Io {
    /// The fixed-function pipeline. The variable has the type that WGSL gives the value.
    Builtin {
        /// Which value.
        value: BuiltinValue,
        /// Whether equal code must give bit-equal values in every pipeline.
        invariant: bool,
        /// What `frag_depth` promises about the depth that it writes.
        depth_mode: Option<DepthMode>,
    },
    /// A vertex attribute, a varying or a colour attachment.
    Location(Location),
}

impl Io {
    /// A builtin value with no further promises.
    pub const fn builtin(value: BuiltinValue) -> Io {
        Io::Builtin { value, invariant: false, depth_mode: None }
    }
}

/// A user-defined input or output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location {
    /// The location; the first of several for a matrix or an array.
    pub location: u32,
    /// The first component within the location.
    pub component: u8,
    /// The input of dual-source blending that this output feeds.
    pub blend_src: Option<u8>,
    /// How it varies across a primitive.
    pub interpolation: Interpolation,
    /// Where it is evaluated.
    pub sampling: Sampling,
    /// Whether equal code must give bit-equal values in every pipeline.
    pub invariant: bool,
}

impl Location {
    /// Whether it is the second source of dual-source blending. Any other colour is the first
    /// source of its location, whether or not it says so.
    pub fn is_second_source(self) -> bool {
        self.blend_src == Some(1)
    }
}

named_enum! {
    /// How a varying changes across a primitive.
    #[derive(Default)]
    pub enum Interpolation {
        #[default]
        Perspective = "perspective",
        Linear = "linear",
        Flat = "flat",
    }
}

named_enum! {
    /// Where a varying is evaluated.
    #[derive(Default)]
    pub enum Sampling {
        #[default]
        Center = "center",
        Centroid = "centroid",
        Sample = "sample",
        First = "first",
        Either = "either",
    }
}

named_enum! {
    /// How a written depth compares with the rasterised one.
    pub enum DepthMode {
        Less = "less",
        Greater = "greater",
    }
}

named_enum! {
    /// A value that the fixed-function pipeline gives or takes.
    pub enum BuiltinValue {
        Position = "position",
        ClipDistances = "clip_distances",
        VertexIndex = "vertex_index",
        InstanceIndex = "instance_index",
        FragDepth = "frag_depth",
        FrontFacing = "front_facing",
        PrimitiveIndex = "primitive_index",
        SampleIndex = "sample_index",
        SampleMask = "sample_mask",
        GlobalInvocationId = "global_invocation_id",
        GlobalInvocationIndex = "global_invocation_index",
        LocalInvocationId = "local_invocation_id",
        LocalInvocationIndex = "local_invocation_index",
        NumWorkgroups = "num_workgroups",
        WorkgroupId = "workgroup_id",
        WorkgroupIndex = "workgroup_index",
        SubgroupInvocationId = "subgroup_invocation_id",
        SubgroupSize = "subgroup_size",
        SubgroupId = "subgroup_id",
        NumSubgroups = "num_subgroups",
        // Only SPIR-V has the rest. Their integers are `u32`, like WGSL's.
        PointSize = "point_size",
        CullDistances = "cull_distances",
        PointCoord = "point_coord",
        SamplePosition = "sample_position",
        HelperInvocation = "helper_invocation",
        BaseVertex = "base_vertex",
        BaseInstance = "base_instance",
        DrawIndex = "draw_index",
        Layer = "layer",
        ViewportIndex = "viewport_index",
        ViewIndex = "view_index",
        SubgroupEqMask = "subgroup_eq_mask",
        SubgroupGeMask = "subgroup_ge_mask",
        SubgroupGtMask = "subgroup_gt_mask",
        SubgroupLeMask = "subgroup_le_mask",
        SubgroupLtMask = "subgroup_lt_mask",
        Barycentric = "barycentric",
        BarycentricNoPerspective = "barycentric_no_perspective",
        InvocationId = "invocation_id",
        PatchVertices = "patch_vertices",
        TessCoord = "tess_coord",
        TessLevelInner = "tess_level_inner",
        TessLevelOuter = "tess_level_outer",
    }
}

impl BuiltinValue {
    /// Whether WGSL has no such value.
    pub fn is_spirv_only(self) -> bool {
        use BuiltinValue::*;
        !matches!(
            self,
            Position
                | ClipDistances
                | VertexIndex
                | InstanceIndex
                | FragDepth
                | FrontFacing
                | PrimitiveIndex
                | SampleIndex
                | SampleMask
                | GlobalInvocationId
                | GlobalInvocationIndex
                | LocalInvocationId
                | LocalInvocationIndex
                | NumWorkgroups
                | WorkgroupId
                | WorkgroupIndex
                | SubgroupInvocationId
                | SubgroupSize
                | SubgroupId
                | NumSubgroups
        )
    }

    /// Whether each vertex has its own, which the stages ahead of the rasteriser hand on.
    pub fn belongs_to_vertex(self) -> bool {
        matches!(self, Self::Position | Self::PointSize | Self::ClipDistances | Self::CullDistances)
    }
}
