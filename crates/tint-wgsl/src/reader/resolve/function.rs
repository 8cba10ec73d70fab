//! Function declarations.

use std::ops::Range;

use smallvec::SmallVec;
use tint_diagnostics::Span;
use tint_ir::{AddressSpace, BlockId, EntityRef, FuncId, Function, Op, Stage, TypeId};

use super::attribute::{Attributes, Site};
use super::entry_point::Restrictions;
use super::names::Meaning;
use super::statement::{Behavior, Jumps};
use super::{Checked, Resolver};
use crate::LanguageFeatures;
use crate::reader::ast::{self, GlobalId, LocalId};
use crate::reader::errors::{declarations as errors, interface, statements};

/// What callers and entry points need to know about a function, besides its IR.
pub(super) struct FunctionFacts {
    pub declaration: GlobalId,
    pub must_use: bool,
    pub is_entry_point: bool,
    pub restrictions: Restrictions,
}

/// The function that is being built.
pub(super) struct Body {
    /// False at module scope, where there is no function to hold instructions.
    pub is_open: bool,
    pub function: Function,
    /// The ids of its locals.
    pub locals: Range<usize>,
    /// The return type as declared. In the IR, an entry point has none.
    pub result: TypeId,
    /// The variables that an entry point's result goes to.
    pub outputs: SmallVec<[tint_ir::GlobalId; 4]>,
    /// Where instructions go.
    pub block: BlockId,
    /// Whether `block` has its terminator.
    pub is_ended: bool,
    /// How many blocks are around `block`.
    pub depth: usize,
    pub jumps: Jumps,
    /// The first `continue` of the innermost loop.
    pub first_continue: Option<Span>,
    pub restrictions: Restrictions,
}

impl Default for Body {
    fn default() -> Self {
        Body {
            is_open: false,
            function: Function::default(),
            locals: 0..0,
            result: TypeId::VOID,
            outputs: SmallVec::new(),
            block: BlockId::new(0),
            is_ended: false,
            depth: 1,
            jumps: Jumps::default(),
            first_continue: None,
            restrictions: Restrictions::default(),
        }
    }
}

impl Resolver<'_> {
    pub(super) fn function(&mut self, id: GlobalId, source: &ast::Function) -> Checked<FuncId> {
        let result = self.open_function(id, source);
        self.body = Body::default();
        result
    }

    fn open_function(&mut self, id: GlobalId, source: &ast::Function) -> Checked<FuncId> {
        let (name, global) = (source.name, &self.ast.globals[id]);
        let attributes = self.attributes(source.attributes, Site::Function, global.span)?;
        let result = self.result_type(source, &attributes)?;
        let stage = attributes.stage.map(|stage| stage.0);
        self.check_compute_attributes(&attributes, name.span)?;
        if let Some((_, span)) =
            attributes.early_depth_test.filter(|_| stage != Some(Stage::Fragment))
        {
            return self.fail(interface::misplaced_early_depth_test(span));
        }

        let ir_result = if stage.is_some() { TypeId::VOID } else { result };
        let size = source.node_count + source.node_count / 8 + 4;
        self.body.function = Function::new(Some(name.symbol), ir_result, name.span, size);
        self.body.result = result;
        let interface = match stage {
            Some(stage) => self.stage_interface(source, stage),
            None => self.signature(source).map(|()| Vec::new()),
        };

        (self.body.is_open, self.body.locals) = (true, source.locals.clone());
        let errors_before = self.error_count;
        let behavior = self.block(&source.body);
        let end = Span::new(source.body.span.end - 1, source.body.span.end);
        if result != TypeId::VOID
            && behavior.contains(Behavior::NEXT)
            && self.error_count == errors_before
        {
            self.report(statements::missing_return(
                end,
                self.text(name.symbol),
                self.show(result),
                name.span,
            ));
        }
        self.end_block(Op::Return, &[], end);
        self.inherit_restrictions(&self.ast.mentions[global.mentions]);

        let interface = interface?;
        let function = self.module.functions.push(std::mem::take(&mut self.body.function));
        self.functions.push(FunctionFacts {
            declaration: id,
            must_use: attributes.must_use.is_some(),
            is_entry_point: stage.is_some(),
            restrictions: self.body.restrictions,
        });
        if let Some(stage) = stage {
            self.entry_point(name, stage, function, interface, &attributes);
        }
        Ok(function)
    }

    fn result_type(&mut self, source: &ast::Function, attributes: &Attributes) -> Checked<TypeId> {
        match (self.optional_type(source.result)?, attributes.must_use) {
            (Some(ty), _) if self.module.types.flags(ty).is_constructible() => Ok(ty),
            (Some(ty), _) => {
                self.fail(errors::bad_result_type(self.span_of(source.result), self.show(ty)))
            }
            (None, Some(((), span))) => self.fail(errors::must_use_without_result(span)),
            (None, None) => Ok(TypeId::VOID),
        }
    }

    pub(super) fn span_of(&self, expression: ast::Expression) -> Span {
        self.ast.nodes[expression].last().map_or(Span::NONE, |root| root.span)
    }

    fn check_compute_attributes(&mut self, attributes: &Attributes, name: Span) -> Checked {
        let size = attributes.workgroup_size.map(|size| size.1);
        match (attributes.stage, size.or(attributes.subgroup_size.map(|size| size.1))) {
            (Some((Stage::Compute, _)), _) if size.is_none() => {
                self.fail(interface::no_workgroup_size(name))
            }
            (Some((Stage::Compute, _)), _) | (_, None) => Ok(()),
            (_, Some(span)) => self.fail(interface::compute_only_attribute(span)),
        }
    }

    /// Declares the parameters of a function that is not an entry point.
    fn signature(&mut self, source: &ast::Function) -> Checked {
        let mut checked =
            self.attributes(source.result_attributes, Site::Signature, Span::NONE).map(drop);
        for parameter in source.parameters() {
            checked = self.parameter(parameter).and(checked);
        }
        checked
    }

    fn parameter(&mut self, local: LocalId) -> Checked {
        let &ast::Variable { name, attributes, ty, .. } = &self.ast.locals[local];
        self.attributes(attributes, Site::Signature, name.span)?;
        let ty = self.type_specifier(ty)?;
        let flags = self.module.types.flags(ty);
        if !flags.is_constructible() && !self.module.types.is_reference(ty) {
            return self.fail(errors::bad_parameter_type(name.span, self.show(ty)));
        }
        if !matches!(ty.space(), None | Some(AddressSpace::Function | AddressSpace::Private)) {
            let feature = LanguageFeatures::UNRESTRICTED_POINTER_PARAMETERS;
            self.require_feature(feature, "a pointer parameter in this address space", name.span)?;
        }
        let function = &mut self.body.function;
        let parameter = function.add_block_param(function.body(), ty, name.span);
        function.set_name(parameter, Some(name.symbol));
        self.names.define_local(local, Meaning::Value(parameter.into(), ty));
        Ok(())
    }
}
