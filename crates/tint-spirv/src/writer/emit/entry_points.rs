//! Entry points and their execution modes.

use spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op};
use tint_diagnostics::Span;
use tint_ir::{
    BuiltinValue, DepthMode, Domain, EntryPoint, FloatControls, FuncId, Geometry, GlobalId, IdSet,
    InputPrimitive, Io, OutputPrimitive, Reconvergence, Scalar, Spacing, Stage, Tessellation,
    TypeId, Value, Winding,
};

use super::Emitter;
use super::words::{Id, Ids, Operands};
use crate::writer::{Capability, Extension, Version};

/// An instruction that only some stages have.
pub(super) struct StageRestriction {
    function: FuncId,
    stages: &'static [Stage],
    span: Span,
}

impl Emitter<'_> {
    /// Notes that only `stage` has the current instruction.
    pub(super) fn restrict_to(&mut self, stage: Stage) {
        self.restrict_to_any(std::slice::from_ref(&Stage::ALL[stage as usize]));
    }

    /// Notes that only `stages` have the current instruction.
    pub(super) fn restrict_to_any(&mut self, stages: &'static [Stage]) {
        let function = self.flow.function.expect("an instruction is in a function");
        let mut known = self.restrictions.iter().rev().take_while(|it| it.function == function);
        if !known.any(|it| it.stages == stages) {
            self.restrictions.push(StageRestriction { function, stages, span: self.span });
        }
    }

    /// Emits a vertex or ends a primitive.
    pub(super) fn emission(&mut self, op: Op) -> Id {
        self.restrict_to(Stage::Geometry);
        self.code.put(op, ());
        Id::NONE
    }

    pub(super) fn entry_points(&mut self, entries: &[EntryPoint]) {
        entries.iter().for_each(|entry| self.entry_point(entry));
        let sizes_are_shared = self.share_workgroup_size(entries);
        for entry in entries {
            self.span = entry.span;
            match entry.stage {
                Stage::Vertex => {}
                Stage::TessControl | Stage::TessEvaluation => self.tessellation_modes(entry),
                Stage::Geometry => self.geometry_modes(entry),
                Stage::Fragment => self.fragment_modes(entry),
                Stage::Compute => self.workgroup_size(entry, sizes_are_shared),
            }
            self.optional_modes(entry);
        }
    }

    fn entry_point(&mut self, entry: &EntryPoint) {
        let mut interface: Ids = entry.interface.iter().map(|&it| self.global_ids[it]).collect();
        let lists_all_globals = self.target.version >= Version::V1_4;
        if lists_all_globals || self.restrictions.iter().any(|it| !it.stages.contains(&entry.stage))
        {
            let (functions, globals) = self.reach(entry);
            self.check_stage(entry.stage, &functions);
            if lists_all_globals {
                let others = globals.into_iter().filter(|&it| self.module.globals[it].io.is_none());
                interface.extend(others.filter_map(|global| self.global_ids[global].known()));
            }
        }
        let model = match entry.stage {
            Stage::Vertex => ExecutionModel::Vertex,
            Stage::Fragment => ExecutionModel::Fragment,
            Stage::Compute => ExecutionModel::GLCompute,
            Stage::Geometry => ExecutionModel::Geometry,
            Stage::TessControl => ExecutionModel::TessellationControl,
            Stage::TessEvaluation => ExecutionModel::TessellationEvaluation,
        };
        let (id, name) = (self.function_ids[entry.function], &self.module.symbols[entry.name]);
        self.entry_points.put(Op::EntryPoint, (model, id, name, &interface[..]));
    }

    /// The functions that `entry` runs, and the variables that they use.
    fn reach(&self, entry: &EntryPoint) -> (IdSet<FuncId>, Vec<GlobalId>) {
        let (mut functions, mut pending) = (IdSet::new(), vec![entry.function]);
        let (mut seen, mut globals) = (IdSet::new(), Vec::new());
        functions.insert(entry.function);
        while let Some(function) = pending.pop().map(|id| &self.functions[id]) {
            pending.extend(function.live_callees().filter(|&callee| functions.insert(callee)));
            let operands = function.walk().flat_map(|inst| function.operands(inst));
            globals.extend(operands.filter_map(|it| it.as_global()).filter(|&it| seen.insert(it)));
        }
        (functions, globals)
    }

    fn check_stage(&mut self, stage: Stage, functions: &IdSet<FuncId>) {
        let is_broken =
            |it: &&StageRestriction| !it.stages.contains(&stage) && functions.contains(it.function);
        if let Some(&StageRestriction { stages, span, .. }) =
            self.restrictions.iter().find(is_broken)
        {
            self.span = span;
            let allowed = stages.iter().map(|it| it.name()).collect::<Vec<_>>().join(" or ");
            let note = format!("Vulkan allows it only in a {allowed} shader");
            self.refuse(format!("a {stage} shader cannot do this"), &note);
        }
    }

    fn mode(&mut self, entry: &EntryPoint, mode: ExecutionMode, operands: impl Operands) {
        let function = self.function_ids[entry.function];
        self.entry_points.put(Op::ExecutionMode, (function, mode, operands));
    }

    fn geometry_modes(&mut self, entry: &EntryPoint) {
        let Geometry { input, output, max_vertices, invocations } =
            entry.modes.geometry.expect("a geometry shader declares its primitives");
        self.require(Capability::Geometry);
        let input = match input {
            InputPrimitive::Points => ExecutionMode::InputPoints,
            InputPrimitive::Lines => ExecutionMode::InputLines,
            InputPrimitive::LinesAdjacency => ExecutionMode::InputLinesAdjacency,
            InputPrimitive::Triangles => ExecutionMode::Triangles,
            InputPrimitive::TrianglesAdjacency => ExecutionMode::InputTrianglesAdjacency,
        };
        let output = match output {
            OutputPrimitive::Points => ExecutionMode::OutputPoints,
            OutputPrimitive::LineStrip => ExecutionMode::OutputLineStrip,
            OutputPrimitive::TriangleStrip => ExecutionMode::OutputTriangleStrip,
        };
        self.mode(entry, input, ());
        self.mode(entry, ExecutionMode::Invocations, invocations);
        self.mode(entry, output, ());
        // Vulkan wants room for a vertex, even if none is emitted.
        self.mode(entry, ExecutionMode::OutputVertices, max_vertices.max(1));
    }

    fn tessellation_modes(&mut self, entry: &EntryPoint) {
        let Tessellation { vertices, domain, spacing, winding, point_mode } =
            entry.modes.tessellation;
        self.require(Capability::Tessellation);
        if let Some(count) = vertices {
            self.mode(entry, ExecutionMode::OutputVertices, count);
        }
        let domain = domain.map(|domain| match domain {
            Domain::Triangles => ExecutionMode::Triangles,
            Domain::Quads => ExecutionMode::Quads,
            Domain::Isolines => ExecutionMode::Isolines,
        });
        let spacing = spacing.map(|spacing| match spacing {
            Spacing::Equal => ExecutionMode::SpacingEqual,
            Spacing::FractionalEven => ExecutionMode::SpacingFractionalEven,
            Spacing::FractionalOdd => ExecutionMode::SpacingFractionalOdd,
        });
        let winding = winding.map(|winding| match winding {
            Winding::Clockwise => ExecutionMode::VertexOrderCw,
            Winding::CounterClockwise => ExecutionMode::VertexOrderCcw,
        });
        let points = point_mode.then_some(ExecutionMode::PointMode);
        for mode in [domain, spacing, winding, points].into_iter().flatten() {
            self.mode(entry, mode, ());
        }
    }

    fn fragment_modes(&mut self, entry: &EntryPoint) {
        self.mode(entry, ExecutionMode::OriginUpperLeft, ());
        if entry.early_fragment_tests {
            self.mode(entry, ExecutionMode::EarlyFragmentTests, ());
        }
        let depth = entry.interface.iter().find_map(|&id| match self.module.globals[id].io {
            Some(Io::Builtin { value: BuiltinValue::FragDepth, depth_mode, .. }) => {
                Some(depth_mode)
            }
            _ => None,
        });
        let Some(promise) = depth else { return };
        self.mode(entry, ExecutionMode::DepthReplacing, ());
        match promise {
            Some(DepthMode::Less) => self.mode(entry, ExecutionMode::DepthLess, ()),
            Some(DepthMode::Greater) => self.mode(entry, ExecutionMode::DepthGreater, ()),
            None => {}
        }
    }

    /// Before SPIR-V 1.6, a workgroup size that can be specialised is one constant for the whole
    /// module. Declares it if all the compute shaders agree, and says whether they do.
    fn share_workgroup_size(&mut self, entries: &[EntryPoint]) -> bool {
        let mut sizes = entries.iter().filter_map(|entry| entry.workgroup_size);
        let Some(size) = sizes.next().filter(|&size| is_open(size)) else { return false };
        if self.target.version >= Version::V1_6 || sizes.any(|other| other != size) {
            return false;
        }
        let (parts, ty) = (self.unsigned_size(size), self.ty(TypeId::vector(Scalar::U32, 3)));
        let id = self.declare(Op::SpecConstantComposite, ty, parts);
        self.decorate(id, Decoration::BuiltIn, BuiltIn::WorkgroupSize);
        true
    }

    fn workgroup_size(&mut self, entry: &EntryPoint, is_shared: bool) {
        let size = entry.workgroup_size.expect("a compute shader has a workgroup size");
        if is_shared || !is_open(size) {
            let size = size.map(|size| self.default_integer(size).map_or(1, |it| it.max(1)) as u32);
            return self.mode(entry, ExecutionMode::LocalSize, &size[..]);
        }
        if self.target.version < Version::V1_6 {
            let message = "this workgroup size is a specialisation constant, and another \
                entry point has a different size";
            let note = "SPIR-V 1.6 would do, and so would choosing one entry point";
            self.refuse(message, note);
        }
        let (function, size) = (self.function_ids[entry.function], self.unsigned_size(size));
        self.entry_points.put(Op::ExecutionModeId, (function, ExecutionMode::LocalSizeId, size));
    }

    fn unsigned_size(&mut self, size: [Value; 3]) -> [Id; 3] {
        self.specializing(|this| size.map(|size| this.convert_value(size, TypeId::U32)))
    }

    fn optional_modes(&mut self, entry: &EntryPoint) {
        let modes = entry.modes;
        for (width, controls) in [(16, modes.f16), (32, modes.f32), (64, modes.f64)] {
            for (control, mode, capability) in FLOAT_CONTROLS {
                if controls.contains(control) {
                    self.require(capability);
                    self.mode(entry, mode, width);
                }
            }
        }
        let (extension, mode) = match entry.modes.reconvergence {
            Reconvergence::Workgroup => return,
            Reconvergence::Subgroup => (
                Extension::SubgroupUniformControlFlow,
                ExecutionMode::SubgroupUniformControlFlowKHR,
            ),
            Reconvergence::Maximal => {
                (Extension::MaximalReconvergence, ExecutionMode::MaximallyReconvergesKHR)
            }
        };
        self.extend(extension);
        self.mode(entry, mode, ());
    }
}

const FLOAT_CONTROLS: [(FloatControls, ExecutionMode, Capability); 4] = [
    (FloatControls::PRESERVE_SUBNORMALS, ExecutionMode::DenormPreserve, Capability::DenormPreserve),
    (
        FloatControls::FLUSH_SUBNORMALS,
        ExecutionMode::DenormFlushToZero,
        Capability::DenormFlushToZero,
    ),
    (
        FloatControls::PRESERVE_SPECIAL_VALUES,
        ExecutionMode::SignedZeroInfNanPreserve,
        Capability::SignedZeroInfNanPreserve,
    ),
    (FloatControls::ROUND_TO_EVEN, ExecutionMode::RoundingModeRTE, Capability::RoundingModeRTE),
];

fn is_open(size: [Value; 3]) -> bool {
    size.iter().any(|size| size.as_override().is_some())
}
