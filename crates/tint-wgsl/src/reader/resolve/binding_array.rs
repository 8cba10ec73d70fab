//! wgpu's `binding_array`, which only a module-scope variable can be, and which can only be indexed.

use tint_diagnostics::Span;
use tint_ir::{
    AddressSpace, ArraySize, Global, Op, Qualifiers, Texture, TextureClass, Type, TypeId,
};

use super::expression::Operand;
use super::{Checked, Resolver};
use crate::Extensions;
use crate::reader::ast::Expression;
use crate::reader::errors::{expressions, types as errors};

impl Resolver<'_> {
    /// The array that the last `count` operands describe, which it pops.
    #[cold]
    pub(super) fn binding_array(&mut self, count: usize, span: Span) -> Checked<TypeId> {
        if !(1..=2).contains(&count) {
            return self.fail(errors::template_arity(span, "binding_array", 1..=2, count));
        }
        let length = (count == 2).then(|| self.stacks.pop_operand());
        let written = self.stacks.pop_operand();
        let element = self.as_type(written)?;
        let is_resource = match self.module.types.get(element) {
            Type::Texture(Texture { class: TextureClass::External, .. }) => false,
            Type::Texture(_) | Type::Sampler { .. } | Type::Struct(_) => true,
            _ => false,
        };
        if !is_resource {
            let what = "an element of a `binding_array`";
            return self.fail(errors::bad_element(written.span, what, self.show(element)));
        }
        let what = "the length of a `binding_array`";
        let size = length.map(|length| self.as_size(length, what)).transpose()?;
        if let (Some(ArraySize::Override(_)), Some(length)) = (size, length) {
            return self.fail(expressions::not_const(length.span, what));
        }
        Ok(self.module.types.array(element, size.unwrap_or(ArraySize::Runtime)))
    }

    /// The type that a module-scope variable names. For a `binding_array` it is that of an
    /// element, and the array comes second.
    #[inline]
    pub(super) fn global_type(
        &mut self,
        specifier: Expression,
    ) -> Checked<(Option<TypeId>, Option<TypeId>)> {
        if specifier.is_empty() {
            return Ok((None, None));
        }
        let placed = self.operand(specifier)?;
        match placed.operand {
            Operand::BindingArray(array) => Ok((self.module.types.element(array, 0), Some(array))),
            _ => Ok((Some(self.as_type(placed)?), None)),
        }
    }

    /// Makes an `array` of `global`, which is valid as one of its elements.
    #[cold]
    pub(super) fn make_binding_array(&mut self, global: &mut Global, array: TypeId) -> Checked {
        if global.binding.is_none() {
            return self.fail(errors::misplaced_binding_array(global.span));
        }
        global.ty = array;
        global.is_buffer_array = global.space != AddressSpace::Handle;
        // WGSL lets any index differ between invocations.
        global.qualifiers |= Qualifiers::NON_UNIFORM;
        Ok(())
    }

    pub(super) fn check_binding_array_uses(&mut self) {
        if !self.enabled.contains(Extensions::WGPU_BINDING_ARRAY) {
            return;
        }
        let module = &self.module;
        let mut misuses = Vec::new();
        for function in module.functions.values() {
            for inst in function.all_insts().filter(|&inst| function.op(inst) != Op::Access) {
                let mut globals = function.operands(inst).iter().filter_map(|it| it.as_global());
                if globals.any(|id| module.globals[id].is_resource_array(&module.types)) {
                    misuses.push(errors::whole_binding_array(function.span_of(inst)));
                }
            }
        }
        misuses.into_iter().for_each(|error| _ = self.report(error));
    }
}
