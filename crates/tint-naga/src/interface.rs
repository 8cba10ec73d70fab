//! Entry points, whose arguments and result become `Input` and `Output` variables.

use naga::{BuiltIn, ConservativeDepth, EarlyDepthTest, Handle, ShaderStage, TypeInner};
use tint_diagnostics::Span;
use tint_ir::{
    AddressSpace, BuiltinValue, DepthMode, EntryPoint, ExecutionModes, Global, GlobalId,
    Interpolation, Io, Location, Op, Sampling, Scalar, Stage, TypeId, Value, Values,
};

use crate::importer::{Importer, Result, unsupported};
use crate::span;

/// Where an entry point's result goes.
#[derive(Debug)]
pub(crate) enum Outputs {
    Whole(GlobalId),
    Members(Vec<GlobalId>),
}

/// An argument, a result, or a member of one.
#[derive(Clone, Copy)]
struct Port<'a> {
    name: &'a Option<String>,
    ty: Handle<naga::Type>,
    binding: Option<&'a naga::Binding>,
}

/// What the ports of one entry point share.
struct Interface {
    variables: Vec<GlobalId>,
    workgroup_size: Option<[Value; 3]>,
    depth_mode: Option<DepthMode>,
}

impl<'a> Importer<'a> {
    pub fn entry_point(&mut self, entry: &'a naga::EntryPoint) -> Result<()> {
        let source = &entry.function;
        // naga keeps no span for an entry point, only for what is in it.
        let mut places = source.body.span_iter().map(|(_, &place)| span(place));
        let place = places.find(|&place| place != Span::NONE).unwrap_or(Span::NONE);
        self.span = place;
        let stage = stage(entry.stage)?;
        let workgroup_size = (stage == Stage::Compute).then(|| self.size(entry)).transpose()?;
        let depth_mode = depth_mode(entry.early_depth_test);
        let mut interface = Interface { variables: Vec::new(), workgroup_size, depth_mode };

        let name = self.module.symbols.intern(&entry.name);
        self.begin_function(source, name, TypeId::VOID);
        for naga::FunctionArgument { name, ty, binding } in &source.arguments {
            let port = Port { name, ty: *ty, binding: binding.as_ref() };
            let argument = self.argument(port, &mut interface)?;
            self.body.arguments.push(argument);
        }
        if let Some(naga::FunctionResult { ty, binding }) = &source.result {
            let port = Port { name: &None, ty: *ty, binding: binding.as_ref() };
            self.body.outputs = Some(self.outputs(port, &mut interface)?);
        }
        let function = self.finish_function(source)?;
        self.module.entry_points.push(EntryPoint {
            name,
            stage,
            function,
            interface: interface.variables,
            workgroup_size,
            subgroup_size: None,
            early_fragment_tests: entry.early_depth_test == Some(EarlyDepthTest::Force),
            modes: ExecutionModes::default(),
            span: place,
        });
        Ok(())
    }

    /// What a `Return` of `value` still carries, once an entry point has written its outputs.
    pub fn hand_back(&mut self, value: Value) -> Option<Value> {
        let Some(outputs) = self.body.outputs.take() else { return Some(value) };
        let mut b = self.builder();
        match &outputs {
            Outputs::Whole(output) => b.store((*output).into(), value),
            Outputs::Members(outputs) => {
                for (index, &output) in (0..).zip(outputs) {
                    let member = b.element(value, index);
                    b.store(output.into(), member);
                }
            }
        }
        self.body.outputs = Some(outputs);
        None
    }

    fn size(&mut self, entry: &naga::EntryPoint) -> Result<[Value; 3]> {
        let mut size = entry.workgroup_size.map(|count| self.builder().constant(count));
        for (count, pending) in size.iter_mut().zip(entry.workgroup_size_overrides.iter().flatten())
        {
            if let Some(pending) = *pending {
                *count = self.module_value(pending)?;
            }
        }
        Ok(size)
    }

    fn argument(&mut self, port: Port<'a>, interface: &mut Interface) -> Result<Value> {
        if port.binding.is_some() {
            return self.input(port, interface);
        }
        let members = self.members(port).map(|member| self.input(member, interface));
        let (members, ty) = (members.collect::<Result<Values>>()?, self.ty(port.ty)?);
        let argument = self.make(Op::Construct, ty, &members)?;
        self.name(argument, port.name.as_deref());
        Ok(argument)
    }

    fn input(&mut self, port: Port<'_>, interface: &mut Interface) -> Result<Value> {
        if let (Some(naga::Binding::BuiltIn(BuiltIn::WorkGroupSize)), Some(size)) =
            (port.binding, interface.workgroup_size)
        {
            let mut b = self.builder();
            let size = size.map(|count| b.convert(count, Scalar::U32));
            return self.make(Op::Construct, TypeId::vector(Scalar::U32, 3), &size);
        }
        let variable = self.variable(port, AddressSpace::Input, interface)?;
        Ok(self.builder().load(variable.into()))
    }

    fn outputs(&mut self, port: Port<'a>, interface: &mut Interface) -> Result<Outputs> {
        if port.binding.is_some() {
            return self.variable(port, AddressSpace::Output, interface).map(Outputs::Whole);
        }
        let members = self.members(port);
        let members = members.map(|member| self.variable(member, AddressSpace::Output, interface));
        members.collect::<Result<_>>().map(Outputs::Members)
    }

    fn members(&self, port: Port<'a>) -> impl Iterator<Item = Port<'a>> + use<'a> {
        let members = match &self.source.types[port.ty].inner {
            TypeInner::Struct { members, .. } => &members[..],
            _ => &[],
        };
        members.iter().map(|naga::StructMember { name, ty, binding, .. }| Port {
            name,
            ty: *ty,
            binding: binding.as_ref(),
        })
    }

    fn variable(
        &mut self,
        port: Port<'_>,
        space: AddressSpace,
        interface: &mut Interface,
    ) -> Result<GlobalId> {
        let binding = port.binding.ok_or_else(|| unsupported("an unbound input or output"))?;
        let io = Some(io(binding, interface.depth_mode)?);
        let fallback = if space == AddressSpace::Input { "input" } else { "result" };
        let (name, ty) = (self.symbol(port.name, fallback), self.ty(port.ty)?);
        let is_per_vertex = matches!(
            binding,
            naga::Binding::Location { interpolation: Some(naga::Interpolation::PerVertex), .. }
        );
        let global = Global { io, is_per_vertex, ..Global::new(name, space, ty, self.span) };
        let id = self.module.globals.push(global);
        interface.variables.push(id);
        Ok(id)
    }
}

fn stage(stage: ShaderStage) -> Result<Stage> {
    match stage {
        ShaderStage::Vertex => Ok(Stage::Vertex),
        ShaderStage::Fragment => Ok(Stage::Fragment),
        ShaderStage::Compute => Ok(Stage::Compute),
        ShaderStage::Task | ShaderStage::Mesh => Err(unsupported("mesh shading")),
        _ => Err(unsupported("ray tracing")),
    }
}

/// A promise about depth only lets the driver skip work, so one without a counterpart is dropped.
fn depth_mode(test: Option<EarlyDepthTest>) -> Option<DepthMode> {
    match test? {
        EarlyDepthTest::Allow { conservative: ConservativeDepth::GreaterEqual } => {
            Some(DepthMode::Greater)
        }
        EarlyDepthTest::Allow { conservative: ConservativeDepth::LessEqual } => {
            Some(DepthMode::Less)
        }
        _ => None,
    }
}

fn io(binding: &naga::Binding, depth_mode: Option<DepthMode>) -> Result<Io> {
    match *binding {
        naga::Binding::BuiltIn(builtin) => Ok(Io::Builtin {
            value: builtin_value(builtin)?,
            invariant: builtin == BuiltIn::Position { invariant: true },
            depth_mode: depth_mode.filter(|_| builtin == BuiltIn::FragDepth),
        }),
        naga::Binding::Location { per_primitive: true, .. } => Err(unsupported("mesh shading")),
        naga::Binding::Location {
            location, interpolation: kind, sampling: at, blend_src, ..
        } => {
            let interpolation = interpolation(kind);
            Ok(Io::Location(Location {
                location,
                component: 0,
                blend_src: blend_src.map(|source| source as u8),
                interpolation,
                sampling: sampling(at, interpolation),
                invariant: false,
            }))
        }
    }
}

fn interpolation(interpolation: Option<naga::Interpolation>) -> Interpolation {
    match interpolation {
        None | Some(naga::Interpolation::Perspective) => Interpolation::Perspective,
        Some(naga::Interpolation::Linear) => Interpolation::Linear,
        Some(naga::Interpolation::Flat | naga::Interpolation::PerVertex) => Interpolation::Flat,
    }
}

fn sampling(sampling: Option<naga::Sampling>, interpolation: Interpolation) -> Sampling {
    match sampling {
        None if interpolation == Interpolation::Flat => Sampling::First,
        None | Some(naga::Sampling::Center) => Sampling::Center,
        Some(naga::Sampling::Centroid) => Sampling::Centroid,
        Some(naga::Sampling::Sample) => Sampling::Sample,
        Some(naga::Sampling::First) => Sampling::First,
        Some(naga::Sampling::Either) => Sampling::Either,
    }
}

fn builtin_value(builtin: BuiltIn) -> Result<BuiltinValue> {
    Ok(match builtin {
        BuiltIn::Position { .. } => BuiltinValue::Position,
        BuiltIn::PrimitiveIndex => BuiltinValue::PrimitiveIndex,
        BuiltIn::ViewIndex => BuiltinValue::ViewIndex,
        BuiltIn::Barycentric { perspective: true } => BuiltinValue::Barycentric,
        BuiltIn::Barycentric { perspective: false } => BuiltinValue::BarycentricNoPerspective,
        BuiltIn::BaseInstance => BuiltinValue::BaseInstance,
        BuiltIn::BaseVertex => BuiltinValue::BaseVertex,
        BuiltIn::ClipDistances => BuiltinValue::ClipDistances,
        BuiltIn::CullDistance => BuiltinValue::CullDistances,
        BuiltIn::InstanceIndex => BuiltinValue::InstanceIndex,
        BuiltIn::PointSize => BuiltinValue::PointSize,
        BuiltIn::VertexIndex => BuiltinValue::VertexIndex,
        BuiltIn::DrawIndex => BuiltinValue::DrawIndex,
        BuiltIn::FragDepth => BuiltinValue::FragDepth,
        BuiltIn::PointCoord => BuiltinValue::PointCoord,
        BuiltIn::FrontFacing => BuiltinValue::FrontFacing,
        BuiltIn::SampleIndex => BuiltinValue::SampleIndex,
        BuiltIn::SampleMask => BuiltinValue::SampleMask,
        BuiltIn::GlobalInvocationId => BuiltinValue::GlobalInvocationId,
        BuiltIn::LocalInvocationId => BuiltinValue::LocalInvocationId,
        BuiltIn::LocalInvocationIndex => BuiltinValue::LocalInvocationIndex,
        BuiltIn::WorkGroupId => BuiltinValue::WorkgroupId,
        BuiltIn::NumWorkGroups => BuiltinValue::NumWorkgroups,
        BuiltIn::NumSubgroups => BuiltinValue::NumSubgroups,
        BuiltIn::SubgroupId => BuiltinValue::SubgroupId,
        BuiltIn::SubgroupSize => BuiltinValue::SubgroupSize,
        BuiltIn::SubgroupInvocationId => BuiltinValue::SubgroupInvocationId,
        _ => return Err(unsupported(format_args!("the built-in value `{builtin:?}`"))),
    })
}
