//! The values that the fixed-function pipeline gives and takes.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, BuiltinValue, Global, GlobalId, Io, Module, Scalar, Span, Stage, TypeId,
    Value,
};
use tint_passes::formula::compute;

use super::{Conversion, Interface};
use crate::writer::declaration::{Declaration, Redeclaration};
use crate::writer::host::HostValue;
use crate::writer::raise::host_values::host_value;
use crate::writer::version::Feature;

/// The outputs that are adjusted when the entry point returns.
#[derive(Default)]
pub(super) struct Found {
    pub position: Option<GlobalId>,
    pub depth: Option<GlobalId>,
}

/// GLSL's variable for a builtin value.
struct Native {
    name: &'static str,
    /// Its type, unless it serves as it stands.
    converted: Option<TypeId>,
    feature: Option<Feature>,
}

const VEC2: TypeId = TypeId::vector(Scalar::F32, 2);
const UVEC3: TypeId = TypeId::vector(Scalar::U32, 3);

impl Interface<'_, '_> {
    pub fn declare_builtin(
        &mut self,
        module: &mut Module,
        id: GlobalId,
        io: Io,
    ) -> Result<(), Diagnostic> {
        let Io::Builtin { value, invariant, depth_mode } = io else { return Ok(()) };
        let global = module.globals[id];
        let is_output = global.space == AddressSpace::Output;
        let native = self.native(value, is_output);
        if let Some(feature) = native.feature {
            self.cx.target.require(feature, global.span)?;
        }

        let mut redeclaration = Redeclaration::None;
        match value {
            BuiltinValue::Position if is_output => {
                self.builtins.position = Some(id);
                if invariant {
                    redeclaration = Redeclaration::Invariant;
                }
            }
            BuiltinValue::FragDepth => {
                self.builtins.depth = Some(id);
                // The mode is only a hint, so a driver without it loses nothing but speed.
                let mode = depth_mode.filter(|_| self.cx.target.enable(Feature::ConservativeDepth));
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
                self.convert(module, id, Conversion::Builtin(value, native));
            }
        }
        Ok(())
    }

    fn native(&self, value: BuiltinValue, is_output: bool) -> Native {
        use BuiltinValue::*;
        use Feature::{DrawParameters, SampleVariables, SubgroupBallot, SubgroupBasic};
        const SIGNED: Option<TypeId> = Some(TypeId::I32);
        let draw = |[core, extension]: [&'static str; 2]| {
            let name = if self.cx.target.has(DrawParameters) { core } else { extension };
            (name, SIGNED, Some(DrawParameters))
        };
        // What ES declares with less precision would drag down the arithmetic on it.
        let low = |ty| self.cx.target.version.is_es().then_some(ty);
        let layered = |feature| {
            Some(if self.stage == Stage::Vertex { Feature::VertexLayer } else { feature })
        };
        let (name, converted, feature) = match value {
            Position if is_output => ("gl_Position", None, None),
            PointSize => ("gl_PointSize", None, None),
            ClipDistances => ("gl_ClipDistance", None, Some(Feature::ClipDistances)),
            CullDistances => ("gl_CullDistance", None, Some(Feature::CullDistances)),
            VertexIndex => ("gl_VertexID", SIGNED, None),
            // The last two come from the host alone.
            InstanceIndex | BaseInstance | ViewIndex => ("gl_InstanceID", SIGNED, None),
            BaseVertex => draw(["gl_BaseVertex", "gl_BaseVertexARB"]),
            DrawIndex => draw(["gl_DrawID", "gl_DrawIDARB"]),
            Layer => ("gl_Layer", SIGNED, layered(Feature::FragmentLayer)),
            ViewportIndex => ("gl_ViewportIndex", SIGNED, layered(Feature::FragmentViewport)),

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
            GlobalInvocationIndex => ("gl_GlobalInvocationID", Some(UVEC3), None),
            LocalInvocationId => ("gl_LocalInvocationID", None, None),
            LocalInvocationIndex => ("gl_LocalInvocationIndex", None, None),
            NumWorkgroups => ("gl_NumWorkGroups", None, None),
            WorkgroupId => ("gl_WorkGroupID", None, None),
            WorkgroupIndex => ("gl_WorkGroupID", Some(UVEC3), None),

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
        };
        Native { name, converted, feature }
    }

    /// The input `value`, given GLSL's `native` variable for it.
    pub fn read_builtin(
        &mut self,
        b: &mut Builder<'_>,
        value: BuiltinValue,
        native: GlobalId,
    ) -> Value {
        use BuiltinValue::*;
        let first = match value {
            BaseInstance => return host_value(b, self.cx, HostValue::FirstInstance),
            ViewIndex => return host_value(b, self.cx, HostValue::ViewIndex),
            InstanceIndex => Some(host_value(b, self.cx, HostValue::FirstInstance)),
            VertexIndex => self.listed(b, HostValue::FirstVertex),
            _ => None,
        };
        let native = b.load(native.into());
        let size = self.cx.settings.workgroup.map_or([1; 3], |it| it.size);
        let is_top_first = self.flips_y(b.module) == b.module.conventions.y_points_up;
        match (value, first) {
            (_, Some(first)) => {
                compute(b, [native, first], |[index, first]| index.to(Scalar::U32) + first)
            }
            (GlobalInvocationIndex, _) => self.linear_index(b, native, size),
            (WorkgroupIndex, _) => self.linear_index(b, native, [1; 3]),
            (PointCoord, _) if is_top_first => compute(b, [native], |[at]| {
                at.at(0).append(at.literal(1.0) - at.at(1)).in_variable()
            }),
            (PointCoord | SamplePosition, _) => compute(b, [native], |[at]| at.in_variable()),
            (SampleIndex | SubgroupInvocationId | SubgroupSize, _) => {
                compute(b, [native], |[number]| number.to(Scalar::U32).in_variable())
            }
            _ => b.convert(native, Scalar::U32),
        }
    }

    /// The index of `id` in a grid that has `size` cells for each workgroup.
    fn linear_index(&mut self, b: &mut Builder<'_>, id: Value, size: [u32; 3]) -> Value {
        let groups = self.variable(b.module, "gl_NumWorkGroups", AddressSpace::Input, UVEC3);
        let groups = b.load(groups);
        compute(b, [id, groups], |[id, groups]| {
            let extent = |axis: u8| match size[usize::from(axis)] {
                1 => groups.at(axis),
                cells => groups.at(axis) * i64::from(cells),
            };
            (id.at(2) * extent(1) + id.at(1)) * extent(0) + id.at(0)
        })
    }

    /// `value`, if the host offers it.
    pub fn listed(&mut self, b: &mut Builder<'_>, value: HostValue) -> Option<Value> {
        self.cx.options.host_values.contains_key(&value).then(|| host_value(b, self.cx, value))
    }

    /// A pointer to one of GLSL's own variables.
    pub fn variable(
        &mut self,
        module: &mut Module,
        name: &'static str,
        space: AddressSpace,
        ty: TypeId,
    ) -> Value {
        let global = Global::new(module.entry_points[0].name, space, ty, Span::NONE);
        self.add(module, global, Declaration::Builtin(name, Redeclaration::None)).into()
    }

    pub fn flips_y(&self, module: &Module) -> bool {
        self.cx.options.flip_y.unwrap_or(module.conventions.y_points_up)
    }
}
