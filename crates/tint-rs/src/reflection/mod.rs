//! What a module declares, so that a host needs no parser of its own.
//!
//! ```
//! use tint_rs::reflection::ResourceKind;
//!
//! let module = tint_rs::Module::from_wgsl(
//!     "struct Light { power: f32, color: vec3f }
//!      @group(0) @binding(3) var<uniform> light: Light;
//!      @fragment fn shade() -> @location(0) vec4f { return vec4(light.color, light.power); }",
//! )?;
//! let reflection = module.reflect();
//! let light = &reflection.entry_points[0].resources[0];
//! assert_eq!((light.group, light.binding), (0, 3));
//! assert!(matches!(light.kind, ResourceKind::UniformBuffer { min_size: 32, .. }));
//! assert_eq!(reflection.structs[0].members[1].offset, 16);
//! # Ok::<(), tint_rs::Error>(())
//! ```

mod build;
mod layout;

pub use crate::names::{
    Access, BuiltinValue, DepthMode, Dimension, Interpolation, Sampling, Scalar, TexelFormat,
};
pub(crate) use build::reflect;
pub use layout::{Layout, LayoutConflict, LayoutEntry, LayoutKind};
pub use tint_ir::{
    Domain, Geometry, InputPrimitive, OutputPrimitive, Spacing, Tessellation, Winding,
};

use crate::{Binding, Stage};

/// Declares plain data that the `serde` feature makes serialisable. Fields may be added to it.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
        #[non_exhaustive]
        $item
    )*};
}
use data;

data! {
    /// Everything that a host may need to know of a module before it makes a pipeline.
    pub struct Reflection {
        /// Its entry points, in the order of the module.
        pub entry_points: Vec<EntryPoint>,
        /// Every override, used or not. A pipeline may set any of them.
        pub overrides: Vec<Override>,
        /// The structs that [`Type::Struct`] refers to, each after those that it contains.
        pub structs: Vec<Struct>,
    }

    /// An entry point and what it statically uses.
    pub struct EntryPoint {
        /// Its name.
        pub name: String,
        /// Its stage.
        pub stage: Stage,
        /// For a compute shader, each dimension that no override decides.
        pub workgroup_size: Option<[Option<u32>; 3]>,
        /// For a compute shader, its [bytes of workgroup memory](crate::Workgroup::bytes), unless an
        /// override decides. [`workgroup`](crate::EntryPoint::workgroup) applies overrides.
        pub workgroup_bytes: Option<u32>,
        /// For a geometry shader, what it takes and makes.
#[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
pub geometry: Option<Geometry>,
/// For a tessellation shader, what it says of how patches are tessellated.
#[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
pub tessellation: Option<Tessellation>,
/// What it receives, in declaration order.
        pub inputs: Vec<Variable>,
        /// What it hands on, in declaration order.
        pub outputs: Vec<Variable>,
        /// The overrides that it uses.
        pub overrides: Vec<Override>,
        /// The resources that it uses, ordered by group and binding.
        pub resources: Vec<Resource>,
        /// Its immediate data (push constants).
        pub immediates: Option<Immediates>,
        /// Each texture and sampler that it uses together, in the order of their bindings.
        pub texture_samplers: Vec<TextureSampler>,
        /// The automatic layout for it alone. [`Layout::of`] joins those of several stages.
        pub layout: Layout,
    }

    /// A texture and a sampler that one operation takes.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash)]
    pub struct TextureSampler {
        /// The texture.
        pub texture: Binding,
        /// The sampler. It is the texture's own binding if that [has one](ResourceKind::Texture).
        pub sampler: Binding,
        /// Whether the operation compares depths.
        pub comparison: bool,
    }

    /// An input or output of a stage.
    pub struct Variable {
        /// Its name.
        pub name: String,
        /// Its type.
        #[cfg_attr(feature = "serde", serde(rename = "type"))]
        pub ty: Type,
        /// Whether its type is an array with an element for each vertex of a primitive.
#[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
pub per_vertex: bool,
/// Whether a tessellated patch has one of it.
#[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
pub per_patch: bool,
/// What it is connected to.
        #[cfg_attr(feature = "serde", serde(flatten))]
        pub connection: Connection,
    }

    /// What a [`Variable`] is connected to.
    #[cfg_attr(feature = "serde", serde(untagged))]
    pub enum Connection {
        /// The fixed-function pipeline.
        Builtin {
            /// Which value.
            builtin: BuiltinValue,
            /// Whether it is `@invariant`.
            invariant: bool,
            /// What `frag_depth` promises about the depth that it writes.
            depth_mode: Option<DepthMode>,
        },
        /// A vertex attribute, a varying or a colour attachment.
        Location {
            /// The location; the first of several for a matrix or an array.
            location: u32,
            /// The first component within the location. Only SPIR-V has other than 0.
            component: u8,
            /// The input of dual-source blending that it feeds.
            blend_src: Option<u8>,
            /// How it varies across a primitive.
            interpolation: Interpolation,
            /// Where it is evaluated.
            sampling: Sampling,
        },
    }

    /// An override, or a specialisation constant.
    pub struct Override {
        /// Its name.
        pub name: String,
        /// Its `@id` or `SpecId`.
        pub id: Option<u32>,
        /// Its type.
        #[cfg_attr(feature = "serde", serde(rename = "type"))]
        pub ty: Scalar,
        /// Whether a pipeline that uses it may leave it unset.
        pub has_default: bool,
    }

    /// A buffer, texture or sampler that the host binds.
    pub struct Resource {
        /// The variable's name.
        pub name: String,
        /// The bind group, or descriptor set.
        pub group: u32,
        /// The number within the group.
        pub binding: u32,
        /// How many there are: `None` for an array whose size the host or an override decides.
        pub count: Option<u32>,
        /// Whether it is an array of resources, even of one.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
        pub is_array: bool,
        /// Whether the source lets the invocations of a draw pick different ones from the array.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
        pub non_uniform: bool,
        /// What must be bound.
        #[cfg_attr(feature = "serde", serde(flatten))]
        pub kind: ResourceKind,
    }

    /// What must be bound to a [`Resource`].
    #[cfg_attr(feature = "serde", serde(tag = "kind"))]
    pub enum ResourceKind {
        /// A uniform buffer.
        UniformBuffer {
            /// The fewest bytes that may be bound.
            min_size: u32,
            /// What it holds.
            #[cfg_attr(feature = "serde", serde(rename = "type"))]
            ty: Type,
        },
        /// A storage buffer.
        StorageBuffer {
            /// What the shader may do with it.
            access: Access,
            /// The fewest bytes that may be bound: room for one element of a run-time array, and
            /// for the type of each buffer view.
            min_size: u32,
            /// What it holds.
            #[cfg_attr(feature = "serde", serde(rename = "type"))]
            ty: Type,
        },
        /// A texture that is sampled or loaded.
        Texture {
            /// How the texels of one layer are addressed.
            dimension: Dimension,
            /// Whether it has layers.
            arrayed: bool,
            /// Whether each texel has several samples.
            multisampled: bool,
            /// What its texels are.
            sample_type: SampleType,
            /// Whether a sampler is bound with it, as SPIR-V allows.
            has_sampler: bool,
        },
        /// A storage texture.
        StorageTexture {
            /// How the texels of one layer are addressed.
            dimension: Dimension,
            /// Whether it has layers.
            arrayed: bool,
            /// The format of its texels.
            format: TexelFormat,
            /// What the shader may do with it.
            access: Access,
        },
        /// A two-dimensional storage texture in which each texel has several samples.
        MultisampledStorageTexture {
            /// Whether it has layers.
            arrayed: bool,
            /// The format of its texels.
            format: TexelFormat,
            /// What the shader may do with it.
            access: Access,
        },
        /// An input attachment. Every target but SPIR-V takes a 2D texture in its place.
        InputAttachment {
            /// Which one of the subpass it is; the first of them for an array.
            index: u32,
            /// Whether each texel has several samples.
            multisampled: bool,
            /// What its texels are.
            sample_type: SampleType,
        },
        /// A video frame.
        ExternalTexture,
        /// A sampler.
        Sampler {
            /// Whether it is declared as one that compares depths.
            comparison: bool,
        },
    }

    /// What the texels of a sampled texture are.
    #[derive(Copy, Eq, Hash)]
    pub enum SampleType {
        /// Floats.
        Float,
        /// Signed integers.
        Sint,
        /// Unsigned integers.
        Uint,
        /// Depths.
        Depth,
    }

    /// The variable in the `immediate` address space.
    pub struct Immediates {
        /// Its name.
        pub name: String,
        /// Its size in bytes.
        pub size: u32,
        /// Its type.
        #[cfg_attr(feature = "serde", serde(rename = "type"))]
        pub ty: Type,
    }

    /// The type of some data, with its layout in a buffer.
    #[cfg_attr(feature = "serde", serde(tag = "kind"))]
    pub enum Type {
        /// One number.
        Scalar {
            /// Its type.
            scalar: Scalar,
        },
        /// Adjacent numbers.
        Vector {
            /// Their type.
            scalar: Scalar,
            /// How many there are.
            size: u8,
        },
        /// A matrix.
        Matrix {
            /// The type of its components.
            scalar: Scalar,
            /// How many columns it has.
            columns: u8,
            /// How many rows it has.
            rows: u8,
            /// Bytes from one column to the next; from one row to the next if `row_major`.
            stride: u32,
            /// Whether the components of a row are adjacent, as SPIR-V allows.
            row_major: bool,
        },
        /// An atomic integer.
        Atomic {
            /// Its type.
            scalar: Scalar,
        },
        /// An array.
        Array {
            /// The type of its elements.
            element: Box<Type>,
            /// How many there are, unless the binding or an override decides.
            count: Option<u32>,
            /// Bytes from one element to the next.
            stride: u32,
        },
        /// A struct.
        Struct {
            /// Its place in [`Reflection::structs`].
            index: usize,
        },
        /// Bytes that the shader reads through buffer views.
        Bytes {
            /// How many there are, unless the binding decides.
            size: Option<u32>,
        },
    }

    /// A struct with its layout.
    pub struct Struct {
        /// Its name.
        pub name: String,
        /// Its size in bytes. A run-time array counts as one element.
        pub size: u32,
        /// Its alignment in bytes.
        pub align: u32,
        /// Its members.
        pub members: Vec<Member>,
    }

    /// A member of a [`Struct`].
    pub struct Member {
        /// Its name.
        pub name: String,
        /// Bytes from the start of the struct.
        pub offset: u32,
        /// Its type.
        #[cfg_attr(feature = "serde", serde(rename = "type"))]
        pub ty: Type,
    }
}
