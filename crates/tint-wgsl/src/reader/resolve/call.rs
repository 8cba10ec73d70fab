//! Calls of functions, declared and built in.

use tint_diagnostics::Span;
use tint_ir::signature::{Callee, bitcast_operand};
use tint_ir::{
    ArraySize, Builtin, FuncId, Op, Scalar, Symbol, Type, TypeFlags, TypeId, Value, Values,
};

use super::address_space::Holder;
use super::emit::Phase;
use super::expression::Typed;
use super::names::Meaning;
use super::{Checked, Resolver};
use crate::reader::ast::{Node, Role};
use crate::reader::errors::interface::Cause;
use crate::reader::errors::{calls as errors, expressions, names, types};
use crate::{Extensions, LanguageFeatures};

/// A call whose arguments are on the stack.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub name: Symbol,
    pub template_arguments: usize,
    pub arguments: &'a [Typed],
    pub span: Span,
}

impl Resolver<'_> {
    #[inline(never)]
    pub(super) fn call(
        &mut self,
        name: Symbol,
        template_arguments: usize,
        arguments: usize,
        node: &Node,
    ) -> Checked<(Value, TypeId)> {
        let span = node.span;
        let meaning = *self.look_up(name, span)?;
        let mut values = std::mem::take(&mut self.stacks.values);
        let first = values.len() - arguments;
        let result = self
            .call_of(meaning, Call { name, template_arguments, arguments: &values[first..], span });
        values.truncate(first);
        self.stacks.values = values;
        let result = result?;
        if node.role == Role::Statement && self.must_use(meaning) {
            return self.fail(errors::result_unused(span, self.text(name)));
        }
        Ok(result)
    }

    #[inline(always)]
    fn call_of(&mut self, meaning: Meaning, call: Call<'_>) -> Checked<(Value, TypeId)> {
        let Call { name, template_arguments, span, .. } = call;
        let ty = match meaning {
            Meaning::Generator(generator) if template_arguments == 0 => {
                self.infer_type(generator, call)?
            }
            Meaning::Generator(generator) => {
                self.generate(generator, name, template_arguments, span)?
            }
            Meaning::Bitcast => return self.bitcast(call),
            Meaning::Builtin(callee) => return self.builtin_call(callee, call),
            Meaning::Type(_) | Meaning::Function(_) if template_arguments > 0 => {
                return Err(self.not_a_template(name, span));
            }
            Meaning::Type(ty) => ty,
            Meaning::Function(function) => return self.function_call(function, call),
            _ => {
                let span = self.leading_name(name, span);
                return self.fail(names::not_callable(
                    span,
                    self.text(name),
                    self.declaration_span(name),
                ));
            }
        };
        Ok((self.construct(ty, call)?, ty))
    }

    fn must_use(&self, callee: Meaning) -> bool {
        match callee {
            Meaning::Builtin(callee) => callee.must_use(),
            Meaning::Function(function) => self.functions[function].must_use,
            _ => true,
        }
    }

    fn function_call(&mut self, callee: FuncId, call: Call<'_>) -> Checked<(Value, TypeId)> {
        let Call { name, arguments, span, .. } = call;
        self.require_function_body(name, span)?;
        let expected = self.module.functions[callee].params().len();
        if self.functions[callee].is_entry_point {
            return self.fail(errors::entry_point_called(
                span,
                self.text(name),
                self.declaration_span(name),
            ));
        }
        if arguments.len() != expected {
            let declared = self.declaration_span(name);
            return self.fail(errors::argument_count(
                span,
                self.text(name),
                expected,
                arguments.len(),
                declared,
            ));
        }
        let mut operands = Values::with_capacity(expected);
        for (index, &argument) in arguments.iter().enumerate() {
            let function = &self.module.functions[callee];
            let parameter = function.params()[index];
            let ty = self.module.type_of(function, parameter);
            let declared =
                |it: &Self| Some(it.module.functions[callee].span_of(parameter.as_inst()?));
            if argument.ty.is_pointer() {
                self.check_pointer_argument(argument)?;
            }
            operands.push(match argument.ty != ty && self.is_smaller_buffer(ty, argument.ty) {
                true => argument.value,
                false => self.convert_for(argument, ty, declared)?,
            });
        }
        let ty = self.module.functions[callee].result;
        Ok((self.emit(Op::Call(callee), ty, &operands, span).into(), ty))
    }

    fn check_pointer_argument(&mut self, argument: Typed) -> Checked {
        let feature = LanguageFeatures::UNRESTRICTED_POINTER_PARAMETERS;
        if !self.features.contains(feature) && !self.is_whole_variable(argument.value) {
            self.require_feature(
                feature,
                "passing a pointer to a part of a variable",
                argument.span,
            )?;
        }
        Ok(())
    }

    fn is_whole_variable(&self, pointer: Value) -> bool {
        !matches!(
            self.body.function.definition(self.body.function.without_let(pointer)),
            Some((Op::Access, _))
        )
    }

    /// Whether two pointers are alike, but for the first promising less of its buffer.
    fn is_smaller_buffer(&self, smaller: TypeId, larger: TypeId) -> bool {
        use ArraySize::{Fixed, Runtime};
        let buffers = [smaller, larger].map(|pointer| self.module.types.get(pointer.pointee()));
        smaller == larger.with_pointee(smaller.pointee())
            && match buffers {
                [Type::Buffer(Fixed(smaller)), Type::Buffer(Fixed(larger))] => smaller < larger,
                [Type::Buffer(Runtime), Type::Buffer(_)] => true,
                _ => false,
            }
    }

    fn builtin_call(&mut self, callee: Callee, call: Call<'_>) -> Checked<(Value, TypeId)> {
        let Call { name, arguments, span, .. } = call;
        let viewed = match callee {
            Callee::Builtin(Builtin::BufferView | Builtin::BufferArrayView) => {
                Some(self.template_type(call)?)
            }
            _ if call.template_arguments > 0 => return Err(self.not_a_template(name, span)),
            _ => None,
        };
        let all_const =
            callee.is_const() && arguments.iter().all(|it| Phase::of(it.value) == Phase::Const);
        let overload = self.overload(callee, arguments, all_const, span)?;
        let mut converted = Values::new();
        for (index, (&argument, &ty)) in arguments.iter().zip(overload.params()).enumerate() {
            if let Some(parameter) = overload.const_param(index)
                && Phase::of(argument.value) != Phase::Const
            {
                return self.fail(errors::argument_not_const(
                    argument.span,
                    callee.name(),
                    parameter,
                ));
            }
            converted.push(self.convert(argument, ty)?);
        }
        let (op, mut ty) = (overload.op, overload.result);
        if let Some(viewed) = viewed {
            ty = self.view_type(callee, ty, viewed, converted[1], span)?;
        }
        if let (false, Some(&first)) = (all_const, overload.params().first()) {
            if matches!(op, Op::Texture(_)) {
                converted = overload.operands(&mut self.module.constants, &converted);
            }
            self.check_constants(op, ty, first, &converted, span)?;
        }
        if callee.is_const() {
            return Ok((self.apply(op, ty, &converted, span)?, ty));
        }
        self.require_function_body(name, span)?;
        self.restrict_to(callee.stages(), Cause::Builtin(callee), span);
        let is_dropped = matches!(op, Op::Texture(op) if op.kind.is_atomic());
        Ok((self.emit(op, ty, &converted, span).into(), if is_dropped { TypeId::VOID } else { ty }))
    }

    /// The type of a view of `buffer`, which is a pointer, as `viewed`.
    fn view_type(
        &mut self,
        callee: Callee,
        buffer: TypeId,
        viewed: TypeId,
        offset: Value,
        span: Span,
    ) -> Checked<TypeId> {
        let flags = self.module.types.flags(viewed);
        let unviewable =
            TypeFlags::ATOMIC | TypeFlags::BOOL | TypeFlags::BUFFER | TypeFlags::OVERRIDE_SIZED;
        let needs_array = callee == Callee::Builtin(Builtin::BufferArrayView);
        if flags.intersects(unviewable) || needs_array && !flags.contains(TypeFlags::RUNTIME_SIZED)
        {
            return self.fail(errors::bad_view(
                span,
                callee.name(),
                self.show(viewed),
                needs_array,
            ));
        }
        if let Some(space) = buffer.space() {
            self.check_store_type(viewed, space, buffer.access(), Holder::Pointer, span)?;
            let align = self.required_alignment(viewed, space);
            if let Some(offset) =
                self.module.integer(offset).filter(|it| it % i64::from(align) != 0)
            {
                return self.fail(errors::misaligned_view(span, self.show(viewed), offset, align));
            }
        }
        Ok(buffer.with_pointee(viewed))
    }

    fn bitcast(&mut self, call: Call<'_>) -> Checked<(Value, TypeId)> {
        let (ty, span) = (self.template_type(call)?, call.span);
        let &[argument] = call.arguments else {
            return self.fail(errors::argument_count(
                span,
                "bitcast",
                1,
                call.arguments.len(),
                None,
            ));
        };
        let is_enabled = |from: &TypeId| {
            from.scalar() != Some(Scalar::F16) || self.enabled.contains(Extensions::F16)
        };
        let Some(from) = bitcast_operand(argument.ty, ty).filter(is_enabled) else {
            return self.fail(expressions::bad_bitcast(
                span,
                self.show(argument.ty),
                self.show(ty),
            ));
        };
        let value = self.convert(argument, from)?;
        Ok((if from == ty { value } else { self.apply(Op::Bitcast, ty, &[value], span)? }, ty))
    }

    /// Pops the one template argument of a function, which is a type.
    fn template_type(&mut self, call: Call<'_>) -> Checked<TypeId> {
        if call.template_arguments != 1 {
            let name = self.text(call.name);
            return self.fail(types::template_arity(
                call.span,
                name,
                1..=1,
                call.template_arguments,
            ));
        }
        let argument = self.stacks.pop_operand();
        self.as_type(argument)
    }
}
