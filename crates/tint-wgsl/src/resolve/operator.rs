//! Unary, binary and short-circuit operators.

use tint_diagnostics::Span;
use tint_ir::signature::{self, Callee};
use tint_ir::{
    AddressSpace, BinaryOp, BlockId, ControlId, Op, OverrideKind, TypeId, UnaryOp, Value,
};

use super::emit::Phase;
use super::expression::{Operand, Placed, Reference, Typed};
use super::{Checked, Reported, Resolver};
use crate::ast::ShortCircuit;
use crate::errors::expressions as errors;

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
    pub(super) fn unary(&mut self, op: UnaryOp, span: Span) -> Checked<Operand> {
        let operand = self.stacks.pop_value();
        let result = self.operator(Callee::Unary(op), [operand], span)?;
        Ok(Operand::Value(result.value, result.ty))
    }

    #[inline(never)]
    pub(super) fn binary(
        &mut self,
        op: BinaryOp,
        left: Typed,
        right: Typed,
        span: Span,
    ) -> Checked<Typed> {
        self.operator(Callee::Binary(op), [left, right], span)
    }

    #[inline(always)]
    fn operator<const N: usize>(
        &mut self,
        callee: Callee,
        operands: [Typed; N],
        span: Span,
    ) -> Checked<Typed> {
        let mut values = operands.map(|operand| operand.value);
        let all_const = Phase::of_all(&values) == Phase::Const;
        let types = operands.map(|operand| operand.ty);
        let Some(overload) = signature::resolve(&mut self.module, callee, &types, all_const) else {
            return Err(self.no_overload(callee, &operands, span));
        };
        for ((value, operand), &ty) in values.iter_mut().zip(operands).zip(overload.params()) {
            *value = self.convert(operand, ty)?;
        }
        let (op, ty) = (overload.op, overload.result);
        if !all_const {
            self.check_constants(op, ty, overload.params()[0], &values, span)?;
        }
        Ok(Typed { value: self.apply(op, ty, &values, span)?, ty, span })
    }

    #[cold]
    pub(super) fn no_overload(
        &mut self,
        callee: Callee,
        arguments: &[Typed],
        span: Span,
    ) -> Reported {
        let (types, spans): (Vec<_>, Vec<_>) = arguments.iter().map(|it| (it.ty, it.span)).unzip();
        self.report(signature::no_match(&self.module, callee, &types, span, &spans))
    }

    pub(super) fn address_of(&mut self, span: Span) -> Checked<Operand> {
        let place = self.stacks.pop_operand();
        match place.operand {
            Operand::Reference(Reference { is_vector_component: true, .. })
            | Operand::Swizzle(..) => self.fail(errors::no_address(span, "a vector's components")),
            Operand::Reference(it) if it.pointer_type.space() == Some(AddressSpace::Handle) => {
                self.fail(errors::no_address(span, "a texture or sampler"))
            }
            Operand::Reference(it) => Ok(Operand::Value(self.pointer(it, span), it.pointer_type)),
            _ => Err(self.wrong_kind(place, "a variable or a part of one after `&`")),
        }
    }

    pub(super) fn indirection(&mut self) -> Checked<Operand> {
        let Typed { value, ty, span } = self.stacks.pop_value();
        if !ty.is_pointer() {
            let found = Placed { operand: Operand::Value(value, ty), span };
            return Err(self.wrong_kind(found, "a pointer after `*`"));
        }
        Ok(Operand::Reference(Reference::to(value, ty)))
    }

    /// Takes the left side of `&&` or `||`, and starts the block for the right side.
    pub(super) fn open_guard(&mut self, op: ShortCircuit, left: Placed) -> Checked {
        let span = left.span;
        let left = self.load(left)?;
        let left = self.convert(left, TypeId::BOOL)?;
        let stop_on = op == ShortCircuit::Or;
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
    pub(super) fn close_guard(&mut self, span: Span) -> Checked<Operand> {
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
                return Ok(Operand::Value(result.into(), TypeId::BOOL));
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
        Ok(Operand::Value(value, TypeId::BOOL))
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
