//! Module-scope variables.

use spirv::{BuiltIn, Decoration, Op};
use tint_ir::{
    Access, AddressSpace, ArraySize, BuiltinValue, EntryPoint, Global, GlobalId, Interpolation, Io,
    Location, Qualifiers, Sampling, Stage, Texture, TextureClass, Type,
};

use super::Emitter;
use super::types::Form;
use super::words::Id;
use crate::writer::{Capability, Version};

impl Emitter<'_> {
    #[inline]
    pub(super) fn global(&mut self, global: GlobalId) -> Id {
        self.global_ids[global].known().unwrap_or_else(|| self.declare_global(global))
    }

    /// Whether the variable holds its contents as the first part of something else: a buffer must
    /// be a struct, and the sample mask an array.
    #[inline]
    pub(super) fn is_wrapped(&self, global: GlobalId) -> bool {
        let global = &self.module.globals[global];
        match Form::within(Some(global.space)) {
            Form::LaidOut => {
                !global.is_buffer_array && self.module.types.as_struct(global.ty).is_none()
            }
            _ => matches!(global.io, Some(Io::Builtin { value: BuiltinValue::SampleMask, .. })),
        }
    }

    #[inline(never)]
    fn declare_global(&mut self, which: GlobalId) -> Id {
        let global = self.module.globals[which];
        let user = self.span;
        if global.span != tint_ir::Span::NONE {
            self.span = global.span;
        }
        self.require_narrow_storage(&global);
        let ty = self.variable_type(which, &global);
        let initializer = match global.initializer {
            value if global.space != AddressSpace::Workgroup => value.map(|value| self.id(value)),
            None if !self.target.zeroes_workgroup => None,
            _ => {
                let contents = self.ty(global.ty);
                Some(self.declare(Op::ConstantNull, contents, ()))
            }
        };
        let id = self.declare(Op::Variable, ty, (self.storage_class(global.space), initializer));
        self.global_ids[which] = id;
        self.name(id, global.name);
        if let Some(binding) = global.binding {
            self.decorate(id, Decoration::DescriptorSet, binding.group);
            self.decorate(id, Decoration::Binding, binding.binding);
        }
        if let Some(index) = global.attachment_index {
            self.decorate(id, Decoration::InputAttachmentIndex, index);
        }
        if global.is_unsized_resource_array(&self.module.types) {
            self.require(Capability::RuntimeDescriptorArray);
        }
        self.qualify(id, &global);
        self.span = user;
        id
    }

    fn variable_type(&mut self, which: GlobalId, global: &Global) -> Id {
        let is_buffer = Form::within(Some(global.space)) == Form::LaidOut;
        let (element, size) = match self.module.types.get(global.ty) {
            Type::Array { element, size, .. } if global.is_buffer_array => {
                (self.ty_in(element, self.block_form(global.space)), size)
            }
            _ if is_buffer => {
                return self.ty_in(global.pointer_type(), self.block_form(global.space));
            }
            _ if self.is_wrapped(which) => (self.ty(global.ty), ArraySize::Fixed(1)),
            _ => return self.ty(global.pointer_type()),
        };
        let array = self.array_type(element, size);
        self.new_type(Op::TypePointer, (self.storage_class(global.space), array))
    }

    fn qualify(&mut self, id: Id, global: &Global) {
        if global.qualifiers.contains(Qualifiers::RELAXED_PRECISION) {
            self.relax_precision(id, global.ty);
        }
        let access = match self.module.types.get(self.innermost_element(global.ty)) {
            Type::Texture(Texture { class: TextureClass::Storage { access, .. }, .. }) => access,
            _ if global.space == AddressSpace::Storage => global.access,
            _ => {
                if global.qualifiers.contains(Qualifiers::VOLATILE) {
                    self.decorate(id, Decoration::Volatile, ());
                }
                return;
            }
        };
        match access {
            Access::Read => self.decorate(id, Decoration::NonWritable, ()),
            Access::Write => self.decorate(id, Decoration::NonReadable, ()),
            Access::ReadWrite | Access::Atomic => {}
        }
        for (qualifier, decoration) in [
            (Qualifiers::COHERENT, Decoration::Coherent),
            (Qualifiers::VOLATILE, Decoration::Volatile),
            (Qualifiers::ALIASED, Decoration::Aliased),
            (Qualifiers::RESTRICT, Decoration::Restrict),
        ] {
            if global.qualifiers.contains(qualifier) {
                self.decorate(id, decoration, ());
            }
        }
    }

    /// Declares the inputs and outputs of `entry`, used or not.
    pub(super) fn stage_variables(&mut self, entry: &EntryPoint) {
        for &which in &entry.interface {
            if self.global_ids[which] != Id::NONE {
                continue;
            }
            let (id, global) = (self.declare_global(which), self.module.globals[which]);
            self.span = global.span;
            let is_input = global.space == AddressSpace::Input;
            let is_invariant = match global.io.expect("a stage variable is connected") {
                Io::Builtin { value, invariant, .. } => {
                    let builtin = self.builtin_value(value, entry.stage);
                    self.decorate(id, Decoration::BuiltIn, builtin);
                    if let BuiltinValue::TessLevelInner | BuiltinValue::TessLevelOuter = value {
                        self.decorate(id, Decoration::Patch, ());
                    }
                    let is_integer = self.innermost_element(global.ty).is_integer();
                    let is_mask = value == BuiltinValue::SampleMask;
                    if entry.stage == Stage::Fragment && is_input && is_integer && !is_mask {
                        self.decorate(id, Decoration::Flat, ());
                    }
                    if builtin == BuiltIn::HelperInvocation && self.target.version >= Version::V1_6
                    {
                        self.decorate(id, Decoration::Volatile, ());
                    }
                    invariant
                }
                Io::Location(mut location) => {
                    if global.ty.is_made_of(tint_ir::Scalar::F64) {
                        location.interpolation = Interpolation::Flat;
                    }
                    self.location(id, location);
                    if global.is_per_vertex && entry.stage == Stage::Fragment {
                        self.require(Capability::FragmentBarycentricKHR);
                        self.decorate(id, Decoration::PerVertexKHR, ());
                    } else if !global.is_per_vertex && entry.stage.has_patch_variables(global.space)
                    {
                        self.decorate(id, Decoration::Patch, ());
                    } else if is_input == (entry.stage == Stage::Fragment) {
                        self.interpolation(id, location);
                    }
                    location.invariant
                }
            };
            if is_invariant && !is_input {
                self.decorate(id, Decoration::Invariant, ());
            }
        }
    }

    fn location(&mut self, id: Id, location: Location) {
        self.decorate(id, Decoration::Location, location.location);
        if location.component != 0 {
            self.decorate(id, Decoration::Component, u32::from(location.component));
        }
        if let Some(source) = location.blend_src {
            self.decorate(id, Decoration::Index, u32::from(source));
        }
    }

    fn interpolation(&mut self, id: Id, location: Location) {
        match location.interpolation {
            Interpolation::Perspective => {}
            Interpolation::Linear => self.decorate(id, Decoration::NoPerspective, ()),
            Interpolation::Flat => self.decorate(id, Decoration::Flat, ()),
        }
        match location.sampling {
            // Vulkan's provoking vertex is the first.
            Sampling::Center | Sampling::First | Sampling::Either => {}
            Sampling::Centroid => self.decorate(id, Decoration::Centroid, ()),
            Sampling::Sample => {
                self.require(Capability::SampleRateShading);
                self.decorate(id, Decoration::Sample, ());
            }
        }
    }

    fn builtin_value(&mut self, value: BuiltinValue, stage: Stage) -> BuiltIn {
        use BuiltinValue::*;
        use Capability::{DrawParameters, GroupNonUniform, GroupNonUniformBallot, Shader};
        let is_fragment = stage == Stage::Fragment;
        let is_tessellation = matches!(stage, Stage::TessControl | Stage::TessEvaluation);
        let choice_of_target = |in_first_version, in_core| match self.target.version {
            _ if is_fragment || stage == Stage::Geometry => in_first_version,
            Version::V1_5 | Version::V1_6 => in_core,
            _ => Capability::ShaderViewportIndexLayerEXT,
        };
        let (builtin, capability) = match value {
            Position if is_fragment => (BuiltIn::FragCoord, Shader),
            Position => (BuiltIn::Position, Shader),
            PointSize if is_tessellation => (BuiltIn::PointSize, Capability::TessellationPointSize),
            PointSize if stage == Stage::Geometry => {
                (BuiltIn::PointSize, Capability::GeometryPointSize)
            }
            PointSize => (BuiltIn::PointSize, Shader),
            PointCoord => (BuiltIn::PointCoord, Shader),
            ClipDistances => (BuiltIn::ClipDistance, Capability::ClipDistance),
            CullDistances => (BuiltIn::CullDistance, Capability::CullDistance),
            VertexIndex => (BuiltIn::VertexIndex, Shader),
            InstanceIndex => (BuiltIn::InstanceIndex, Shader),
            BaseVertex => (BuiltIn::BaseVertex, DrawParameters),
            BaseInstance => (BuiltIn::BaseInstance, DrawParameters),
            DrawIndex => (BuiltIn::DrawIndex, DrawParameters),
            Layer => {
                (BuiltIn::Layer, choice_of_target(Capability::Geometry, Capability::ShaderLayer))
            }
            ViewportIndex => (
                BuiltIn::ViewportIndex,
                choice_of_target(Capability::MultiViewport, Capability::ShaderViewportIndex),
            ),
            ViewIndex => (BuiltIn::ViewIndex, Capability::MultiView),
            FragDepth => (BuiltIn::FragDepth, Shader),
            FrontFacing => (BuiltIn::FrontFacing, Shader),
            HelperInvocation => (BuiltIn::HelperInvocation, Shader),
            PrimitiveIndex if is_tessellation => (BuiltIn::PrimitiveId, Capability::Tessellation),
            PrimitiveIndex => (BuiltIn::PrimitiveId, Capability::Geometry),
            InvocationId => (BuiltIn::InvocationId, Shader),
            PatchVertices => (BuiltIn::PatchVertices, Capability::Tessellation),
            TessCoord => (BuiltIn::TessCoord, Capability::Tessellation),
            TessLevelInner => (BuiltIn::TessLevelInner, Capability::Tessellation),
            TessLevelOuter => (BuiltIn::TessLevelOuter, Capability::Tessellation),
            Barycentric => (BuiltIn::BaryCoordKHR, Capability::FragmentBarycentricKHR),
            BarycentricNoPerspective => {
                (BuiltIn::BaryCoordNoPerspKHR, Capability::FragmentBarycentricKHR)
            }
            SampleIndex => (BuiltIn::SampleId, Capability::SampleRateShading),
            SamplePosition => (BuiltIn::SamplePosition, Capability::SampleRateShading),
            SampleMask => (BuiltIn::SampleMask, Shader),
            GlobalInvocationId => (BuiltIn::GlobalInvocationId, Shader),
            LocalInvocationId => (BuiltIn::LocalInvocationId, Shader),
            LocalInvocationIndex => (BuiltIn::LocalInvocationIndex, Shader),
            NumWorkgroups => (BuiltIn::NumWorkgroups, Shader),
            WorkgroupId => (BuiltIn::WorkgroupId, Shader),
            SubgroupInvocationId => (BuiltIn::SubgroupLocalInvocationId, GroupNonUniform),
            SubgroupSize => (BuiltIn::SubgroupSize, GroupNonUniform),
            SubgroupId => (BuiltIn::SubgroupId, GroupNonUniform),
            NumSubgroups => (BuiltIn::NumSubgroups, GroupNonUniform),
            SubgroupEqMask => (BuiltIn::SubgroupEqMask, GroupNonUniformBallot),
            SubgroupGeMask => (BuiltIn::SubgroupGeMask, GroupNonUniformBallot),
            SubgroupGtMask => (BuiltIn::SubgroupGtMask, GroupNonUniformBallot),
            SubgroupLeMask => (BuiltIn::SubgroupLeMask, GroupNonUniformBallot),
            SubgroupLtMask => (BuiltIn::SubgroupLtMask, GroupNonUniformBallot),
            GlobalInvocationIndex | WorkgroupIndex => unreachable!("`{value}` has been derived"),
        };
        self.require(capability);
        builtin
    }
}
