//! The values that the fixed-function pipeline gives and takes.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, BuiltinValue, Global, GlobalId, Io, Module, Scalar, Stage, TypeId, Value,
};
use tint_passes::formula::compute;

use super::Interface;
use crate::writer::declaration::{Declaration, Redeclaration};
use crate::writer::version::{Extensions, Feature};

/// GLSL's variable for a builtin value.
struct Native {
    name: &'static str,
    /// Its type, unless it serves as it stands.
    converted: Option<TypeId>,
    feature: Option<Feature>,
}

const VEC2: TypeId = TypeId::vector(Scalar::F32, 2);

impl Interface<'_, '_> {
    pub fn declare_builtin(
        &mut self,
        module: &mut Module,
        id: GlobalId,
        io: Io,
    ) -> Result<(), Diagnostic> {
        let Io::Builtin { value, depth_mode, .. } = io else { return Ok(()) };
        let global = module.globals[id];
        let is_output = global.space == AddressSpace::Output;
        let native = self.native(value, is_output);
        if let Some(feature) = native.feature {
            self.cx.target.require(feature, global.span)?;
        }

        if global.is_per_vertex {
            self.cx.declarations.globals[id] = Declaration::VertexMember(native.name);
            return Ok(());
        }
        let mut redeclaration = Redeclaration::None;
        match value {
            BuiltinValue::FragDepth => {
                // The mode is only a hint, so it takes an extension only if the host lists that.
                let lists_extensions = self.cx.options.extensions != Extensions::ALL;
                let target = &mut self.cx.target;
                let mode = depth_mode.filter(|_| match lists_extensions {
                    true => target.enable(Feature::ConservativeDepth),
                    false => target.has(Feature::ConservativeDepth),
                });
                redeclaration = mode.map_or(Redeclaration::None, Redeclaration::Depth);
            }
            BuiltinValue::ClipDistances | BuiltinValue::CullDistances => {
                redeclaration = Redeclaration::Size;
            }
            _ => {}
        }
        let declaration = Declaration::Builtin(native.name, redeclaration);
        match native.converted {
            None => self.cx.declarations.globals[id] = declaration,
            Some(ty) => {
                let native = self.add(module, Global { ty, ..global }, declaration);
                self.convert(module, id, value, native);
            }
        }
        Ok(())
    }

    fn native(&self, value: BuiltinValue, is_output: bool) -> Native {
        use BuiltinValue::*;
        use Feature::{DrawParameters, SampleVariables, SubgroupBallot, SubgroupBasic};
        const SIGNED: Option<TypeId> = Some(TypeId::I32);
        // What ES declares with less precision would drag down the arithmetic on it.
        let low = |ty| self.cx.target.version.is_es().then_some(ty);
        let layered = |in_geometry, in_fragments| match self.stage {
            Stage::Geometry => Some(in_geometry),
            Stage::Fragment => Some(in_fragments),
            _ => Some(Feature::VertexLayer),
        };
        let point_size = match self.stage {
            Stage::Geometry => Some(Feature::GeometryPointSize),
            Stage::TessControl | Stage::TessEvaluation => Some(Feature::TessellationPointSize),
            Stage::Vertex | Stage::Fragment | Stage::Compute => None,
        };
        let (name, converted, feature) = match value {
            Position if self.stage != Stage::Fragment => ("gl_Position", None, None),
            PointSize => ("gl_PointSize", None, point_size),
            ClipDistances => ("gl_ClipDistance", None, Some(Feature::ClipDistances)),
            CullDistances => ("gl_CullDistance", None, Some(Feature::CullDistances)),
            VertexIndex => ("gl_VertexID", SIGNED, None),
            InstanceIndex => ("gl_InstanceID", SIGNED, None),
            DrawIndex if self.cx.target.has(DrawParameters) => ("gl_DrawID", SIGNED, None),
            DrawIndex => ("gl_DrawIDARB", SIGNED, Some(DrawParameters)),
            Layer => ("gl_Layer", SIGNED, layered(Feature::Geometry, Feature::FragmentLayer)),
            ViewportIndex => (
                "gl_ViewportIndex",
                SIGNED,
                layered(Feature::GeometryViewport, Feature::FragmentViewport),
            ),
            ViewIndex => ("gl_ViewID_OVR", low(TypeId::U32), Some(Feature::Multiview)),
            InvocationId if self.stage == Stage::Geometry => {
                ("gl_InvocationID", SIGNED, Some(Feature::GeometryInvocations))
            }
            InvocationId => ("gl_InvocationID", SIGNED, None),
            PatchVertices => ("gl_PatchVerticesIn", SIGNED, None),
            TessCoord => ("gl_TessCoord", None, None),
            TessLevelInner => ("gl_TessLevelInner", None, None),
            TessLevelOuter => ("gl_TessLevelOuter", None, None),
            PrimitiveIndex if self.stage == Stage::Geometry && !is_output => {
                ("gl_PrimitiveIDIn", SIGNED, None)
            }
            PrimitiveIndex if self.stage != Stage::Fragment => ("gl_PrimitiveID", SIGNED, None),
            Barycentric => ("gl_BaryCoordEXT", None, Some(Feature::Barycentrics)),
            BarycentricNoPerspective => {
                ("gl_BaryCoordNoPerspEXT", None, Some(Feature::Barycentrics))
            }

            Position => ("gl_FragCoord", None, None),
            FragDepth => ("gl_FragDepth", None, None),
            FrontFacing => ("gl_FrontFacing", None, None),
            PointCoord => ("gl_PointCoord", Some(VEC2), None),
            HelperInvocation => ("gl_HelperInvocation", None, Some(Feature::HelperInvocation)),
            PrimitiveIndex => ("gl_PrimitiveID", SIGNED, Some(Feature::PrimitiveIndex)),
            SampleIndex => ("gl_SampleID", SIGNED, Some(SampleVariables)),
            SamplePosition => ("gl_SamplePosition", low(VEC2), Some(SampleVariables)),
            SampleMask if is_output => ("gl_SampleMask[0]", SIGNED, Some(SampleVariables)),
            SampleMask => ("gl_SampleMaskIn[0]", SIGNED, Some(Feature::SampleMaskIn)),

            GlobalInvocationId => ("gl_GlobalInvocationID", None, None),
            LocalInvocationId => ("gl_LocalInvocationID", None, None),
            LocalInvocationIndex => ("gl_LocalInvocationIndex", None, None),
            NumWorkgroups => ("gl_NumWorkGroups", None, None),
            WorkgroupId => ("gl_WorkGroupID", None, None),

            SubgroupInvocationId => {
                ("gl_SubgroupInvocationID", low(TypeId::U32), Some(SubgroupBasic))
            }
            SubgroupSize => ("gl_SubgroupSize", low(TypeId::U32), Some(SubgroupBasic)),
            SubgroupId => ("gl_SubgroupID", None, Some(SubgroupBasic)),
            NumSubgroups => ("gl_NumSubgroups", None, Some(SubgroupBasic)),
            SubgroupEqMask => ("gl_SubgroupEqMask", None, Some(SubgroupBallot)),
            SubgroupGeMask => ("gl_SubgroupGeMask", None, Some(SubgroupBallot)),
            SubgroupGtMask => ("gl_SubgroupGtMask", None, Some(SubgroupBallot)),
            SubgroupLeMask => ("gl_SubgroupLeMask", None, Some(SubgroupBallot)),
            SubgroupLtMask => ("gl_SubgroupLtMask", None, Some(SubgroupBallot)),

            BaseVertex | BaseInstance | GlobalInvocationIndex | WorkgroupIndex => {
                unreachable!("`{value}` is derived from other values")
            }
        };
        Native { name, converted, feature }
    }

    /// The input `value`, given GLSL's `native` variable for it.
    pub fn read_builtin(
        &self,
        b: &mut Builder<'_>,
        value: BuiltinValue,
        native: GlobalId,
    ) -> Value {
        use BuiltinValue::*;
        let native = b.load(native.into());
        let is_top_first = self.flips_y == b.module.conventions.y_points_up;
        match value {
            PointCoord if is_top_first => compute(b, [native], |[at]| {
                at.at(0).append(at.literal(1.0) - at.at(1)).in_variable()
            }),
            PointCoord | SamplePosition => compute(b, [native], |[at]| at.in_variable()),
            SampleIndex | SubgroupInvocationId | SubgroupSize | ViewIndex => {
                compute(b, [native], |[number]| number.to(Scalar::U32).in_variable())
            }
            _ => b.convert(native, Scalar::U32),
        }
    }
}
