//! Unary, binary and short-circuit operators.

use tint_diagnostics::Span;
use tint_ir::signature::Callee;
use tint_ir::{
    AddressSpace, BinaryOp, BlockId, ControlId, Op, OverrideKind, TypeId, UnaryOp, Value,
};

use super::emit::Phase;
use super::expression::{Operand, Placed, Reference, Typed};
use super::{Checked, Resolver};
use crate::reader::ast::Node;
use crate::reader::errors::expressions as errors;

/// A `&&` or `||` whose right side is being resolved.
pub(super) struct Guard {
    left: Value,
    /// The value of the left side that decides the result.
    stop_on: bool,
    pub skips_right_side: bool,
    /// The `If`, and the block that it stands in. There is none at module scope.
    branch: Option<(ControlId, BlockId)>,
}

impl Resolver<'_> {
    #[inline(never)]
    pub(super) fn unary(&mut self, op: UnaryOp, span: Span) -> Checked<(Value, TypeId)> {
        let operand = self.stacks.pop_value();
        let all_const = Phase::of(operand.value) == Phase::Const;
        let overload = self.overload(Callee::Unary(op), &[operand], all_const, span)?;
        let value = self.convert(operand, overload.params()[0])?;
        Ok((self.apply(Op::Unary(op), overload.result, &[value], span)?, overload.result))
    }

    #[inline(never)]
    pub(super) fn binary(
        &mut self,
        op: BinaryOp,
        left: Typed,
        right: Typed,
        span: Span,
    ) -> Checked<(Value, TypeId)> {
        let all_const = Phase::of_all(&[left.value, right.value]) == Phase::Const;
        let overload = self.overload(Callee::Binary(op), &[left, right], all_const, span)?;
        let (ty, operands) = (overload.result, overload.params());
        let values = [self.convert(left, operands[0])?, self.convert(right, operands[1])?];
        if !all_const {
            self.check_constants(Op::Binary(op), ty, operands[0], &values, span)?;
        }
        Ok((self.apply(Op::Binary(op), ty, &values, span)?, ty))
    }

    #[inline(never)]
    pub(super) fn address_of(&mut self, span: Span) -> Checked<(Value, TypeId)> {
        let place = self.stacks.pop_operand();
        match place.operand {
            Operand::Reference(Reference { is_vector_component: true, .. })
            | Operand::Swizzle(..) => self.fail(errors::no_address(span, "a vector's components")),
            Operand::Reference(it) if it.pointer_type.space() == Some(AddressSpace::Handle) => {
                self.fail(errors::no_address(span, "a texture or sampler"))
            }
            Operand::Reference(it) => Ok((self.pointer(it, span), it.pointer_type)),
            _ => Err(self.wrong_kind(place, "a variable or a part of one after `&`")),
        }
    }

    #[inline(never)]
    pub(super) fn indirection(&mut self, node: &Node) -> Checked {
        let Typed { value, ty, span } = self.stacks.pop_value();
        if !ty.is_pointer() {
            let found = Placed { operand: Operand::Value(value, ty), span };
            return Err(self.wrong_kind(found, "a pointer after `*`"));
        }
        self.deliver(Operand::Reference(Reference::to(value, ty)), node)
    }

    /// Takes the left side of `&&` or `||`, and starts the block for the right side.
    #[inline(never)]
    pub(super) fn open_guard(&mut self, left: Placed, stop_on: bool) -> Checked {
        let span = left.span;
        let left = self.load(left)?;
        let left = self.convert(left, TypeId::BOOL)?;

        let skips_right_side = self.module.number(left) == Some(stop_on.into());
        let branch = self.body.is_open.then(|| {
            let control = self.emit_control(Op::If, &[left], 2, span);
            let right_side = self.body.function.if_blocks(control)[usize::from(stop_on)];
            self.body.depth += 1;
            (control, std::mem::replace(&mut self.body.block, right_side))
        });
        self.stacks.guards.push(Guard { left, stop_on, skips_right_side, branch });
        Ok(())
    }

    /// Takes the right side of `&&` or `||`, and gives the result.
    #[inline(never)]
    pub(super) fn close_guard(&mut self, span: Span) -> Checked<(Value, TypeId)> {
        let right = self.stacks.pop_value();
        let right = self.convert(right, TypeId::BOOL)?;
        let guard = self.stacks.guards.pop().expect("the left side opened a guard");
        let Guard { left, stop_on, .. } = guard;
        let phase = Phase::of_all(&[left, right]);
        if let Some((control, outer)) = guard.branch {
            self.emit(Op::ExitIf, TypeId::VOID, &[right], span);
            self.body.block = self.body.function.if_blocks(control)[usize::from(!stop_on)];
            let decided = self.number(stop_on);
            self.emit(Op::ExitIf, TypeId::VOID, &[decided], span);
            self.body.block = outer;
            self.body.depth -= 1;
            let function = &mut self.body.function;
            if phase == Phase::Runtime {
                let result = function.add_result(control, TypeId::BOOL);
                return Ok((result.into(), TypeId::BOOL));
            }
            // Neither side made an instruction, so nothing needs the `If`. An override that is
            // not evaluated must not count as a use either.
            let exit = function.terminator(function.if_blocks(control)[usize::from(stop_on)]);
            function.operands_mut(exit)[0] = decided;
            function.operands_mut(function.control_inst(control))[0] = decided;
            function.remove(function.control_inst(control));
        }
        let value = match phase {
            Phase::Const if guard.skips_right_side => left,
            Phase::Const => right,
            _ => {
                self.defer(OverrideKind::ShortCircuit { stop_on, left, right }, TypeId::BOOL, span)
            }
        };
        Ok((value, TypeId::BOOL))
    }

    /// Leaves the right sides that an error was found in.
    #[cold]
    pub(super) fn abandon_guards(&mut self) {
        while let Some(guard) = self.stacks.guards.pop() {
            if let Some((_, outer)) = guard.branch {
                self.body.block = outer;
                self.body.depth -= 1;
            }
        }
    }
}
