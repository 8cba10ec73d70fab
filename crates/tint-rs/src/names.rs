//! The public twins of the IR's enums.
//!
//! The IR's own are exhaustive, so that every pass must handle a new variant, and they hold what no
//! user meets. These can grow without breaking a user's `match`.

/// Declares each enum as the twin of the IR's enum of the same name.
macro_rules! twins {
    ($(
        $(#[$meta:meta])*
        pub enum $name:ident { $($variant:ident),* $(,)? } $(without { $($internal:ident),* })?
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each variant is what WGSL or SPIR-V calls so")]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// How the variant is spelled, which is as in WGSL.
            pub const fn name(self) -> &'static str {
                self.to_ir().name()
            }

            /// The variant that is spelled `name`.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.name() == name)
            }

            pub(crate) const fn to_ir(self) -> tint_ir::$name {
                match self {
                    $(Self::$variant => tint_ir::$name::$variant),*
                }
            }

            pub(crate) fn from_ir(twin: tint_ir::$name) -> Self {
                match twin {
                    $(tint_ir::$name::$variant => Self::$variant,)*
                    $($(tint_ir::$name::$internal)|* => unreachable!("no reader leaves {twin}"),)?
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    )*};
}

twins! {
    /// A stage of a pipeline.
    pub enum Stage { Vertex, Fragment, Compute, Geometry, TessControl, TessEvaluation }

    /// The type of one number.
    pub enum Scalar { Bool, I32, U32, F32, F16, I8, U8, I16, U16, I64, U64, F64 } without { AbstractInt, AbstractFloat }

    /// What a shader may do with a buffer or a storage texture.
    pub enum Access { Read, Write, ReadWrite, Atomic }

    /// How the texels of one layer are addressed. Only SPIR-V has texel buffers.
    pub enum Dimension { D1, D2, D3, Cube, Buffer }

    /// How a varying changes across a primitive.
    pub enum Interpolation { Perspective, Linear, Flat }

    /// Where a varying is evaluated.
    pub enum Sampling { Center, Centroid, Sample, First, Either }

    /// How the depth that a shader writes lies to the primitive's own.
    pub enum DepthMode { Less, Greater }

    /// A value that the fixed-function pipeline gives or takes.
    pub enum BuiltinValue {
        Position, ClipDistances, VertexIndex, InstanceIndex,
        FragDepth, FrontFacing, PrimitiveIndex, SampleIndex, SampleMask,
        GlobalInvocationId, GlobalInvocationIndex, LocalInvocationId, LocalInvocationIndex,
        NumWorkgroups, WorkgroupId, WorkgroupIndex,
        SubgroupInvocationId, SubgroupSize, SubgroupId, NumSubgroups,
        PointSize, CullDistances, PointCoord, SamplePosition, HelperInvocation,
        BaseVertex, BaseInstance, DrawIndex, Layer, ViewportIndex, ViewIndex,
        SubgroupEqMask, SubgroupGeMask, SubgroupGtMask, SubgroupLeMask, SubgroupLtMask,
        Barycentric, BarycentricNoPerspective,
        InvocationId, PatchVertices, TessCoord, TessLevelInner, TessLevelOuter,
    }

    /// The format of a storage texture. With the last three, SPIR-V leaves it to the host.
    pub enum TexelFormat {
        Rgba8Unorm, Rgba8Snorm, Rgba8Uint, Rgba8Sint,
        Rgba16Unorm, Rgba16Snorm, Rgba16Uint, Rgba16Sint, Rgba16Float,
        Rg8Unorm, Rg8Snorm, Rg8Uint, Rg8Sint,
        Rg16Unorm, Rg16Snorm, Rg16Uint, Rg16Sint, Rg16Float,
        R32Uint, R32Sint, R32Float,
        Rg32Uint, Rg32Sint, Rg32Float,
        Rgba32Uint, Rgba32Sint, Rgba32Float,
        Bgra8Unorm,
        R8Unorm, R8Snorm, R8Uint, R8Sint,
        R16Unorm, R16Snorm, R16Uint, R16Sint, R16Float,
        Rgb10a2Unorm, Rgb10a2Uint, Rg11b10Ufloat,
        R64Uint, R64Sint, AnyFloat, AnyUint, AnySint,
    }
}
