//! Entry points, and the operations and variables that only some stages may reach.

use tint_diagnostics::Span;
use tint_ir::{
    AddressSpace, BuiltinValue, EntryPoint, ExecutionModes, FuncId, GlobalId, Io, Stage,
    TextureClass, Type,
};

use super::Resolver;
use super::attribute::{Attributes, EarlyDepthTest};
use super::names::Meaning;
use crate::reader::ast::Name;
use crate::reader::errors::interface::{self as errors, Cause};

/// Something that a stage may not do.
#[derive(Clone, Copy)]
pub(super) struct Restriction {
    cause: Cause,
    span: Span,
    /// The call that leads to it, if it is in another function.
    through: Option<Span>,
}

/// For each stage, the first thing that keeps a function out of it.
pub(super) type Restrictions = [Option<Restriction>; Stage::WEBGPU.len()];

impl Resolver<'_> {
    /// Notes that the current function does something that only `stages` may do.
    #[inline]
    pub(super) fn restrict_to(&mut self, stages: &[Stage], cause: Cause, span: Span) {
        for &stage in Stage::WEBGPU.iter().filter(|stage| !stages.contains(stage)) {
            self.body.restrictions[stage as usize].get_or_insert(Restriction {
                cause,
                span,
                through: None,
            });
        }
    }

    /// Adds the restrictions of the variables and functions that the current function mentions.
    pub(super) fn inherit_restrictions(&mut self, mentions: &[Name]) {
        for &Name { symbol, span } in mentions {
            match self.names.global(symbol) {
                Meaning::Function(callee) => {
                    let inherited = self.functions[callee].restrictions;
                    for (own, inherited) in self.body.restrictions.iter_mut().zip(inherited) {
                        *own =
                            own.or(inherited.map(|it| Restriction { through: Some(span), ..it }));
                    }
                }
                Meaning::Variable(_, pointer) => {
                    let access = match (pointer.space(), self.module.types.get(pointer.pointee())) {
                        (Some(AddressSpace::Workgroup), _) => {
                            self.restrict_to(&[Stage::Compute], Cause::WorkgroupVariable, span);
                            continue;
                        }
                        (Some(AddressSpace::Storage), _) => pointer.access(),
                        (_, Type::Texture(texture)) => match texture.class {
                            TextureClass::Storage { access, .. } => access,
                            _ => continue,
                        },
                        _ => continue,
                    };
                    if access.can_write() {
                        self.restrict_to(
                            &[Stage::Fragment, Stage::Compute],
                            Cause::WritableResource,
                            span,
                        );
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn entry_point(
        &mut self,
        name: Name,
        stage: Stage,
        function: FuncId,
        interface: Vec<GlobalId>,
        attributes: &Attributes,
    ) {
        if let Some(Restriction { cause, span, through }) =
            self.functions[function].restrictions[stage as usize]
        {
            self.report(errors::not_in_stage(
                span,
                cause,
                stage,
                (self.text(name.symbol), name.span),
                through,
            ));
        }
        let test = attributes.early_depth_test.map(|test| test.0);
        if let Some(EarlyDepthTest::Allowed(promise)) = test {
            for &id in &interface {
                if let Some(Io::Builtin { value: BuiltinValue::FragDepth, depth_mode, .. }) =
                    &mut self.module.globals[id].io
                {
                    *depth_mode = depth_mode.or(promise);
                }
            }
        }
        self.module.entry_points.push(EntryPoint {
            name: name.symbol,
            stage,
            function,
            interface,
            workgroup_size: attributes.workgroup_size.map(|size| size.0),
            subgroup_size: attributes.subgroup_size.map(|size| size.0),
            early_fragment_tests: test == Some(EarlyDepthTest::Forced),
            modes: ExecutionModes::default(),
            span: name.span,
        });
    }
}
