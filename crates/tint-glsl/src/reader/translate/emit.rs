//! Making instructions, or constants and overrides where the operands allow.

use smallvec::SmallVec;
use tint_ir::{
    BinaryOp, BlockId, Builder, Builtin, ConstId, InstFlags, LoopBlocks, Number, Op, Override,
    OverrideKind, Position, Scalar, Swizzle, TypeId, Value, eval,
};

use super::qualifiers::Precision;
use super::{At, Translator};
use crate::reader::limits::MAX_COPIED_INSTRUCTIONS;
use crate::reader::report::Result;

impl Translator<'_> {
    #[inline]
    pub(super) fn builder(&mut self) -> Builder<'_> {
        let (position, span) = (Position::End(self.body.block), self.span);
        Builder { module: &mut self.module, function: &mut self.body.function, position, span }
    }

    #[inline]
    pub(super) fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(&self.body.function, value)
    }

    #[inline]
    pub(super) fn constant(&mut self, number: impl Into<Number>) -> Value {
        self.module.constants.scalar(number).into()
    }

    /// An operation that has no effects.
    #[inline]
    pub(super) fn emit(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Value {
        if operands.iter().all(|operand| operand.as_inst().is_none())
            && let Some(value) = self.compute_early(op, ty, operands)
        {
            return value;
        }
        self.builder().value(op, ty, operands)
    }

    fn compute_early(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Option<Value> {
        let constants: SmallVec<[ConstId; 4]> =
            operands.iter().filter_map(|it| it.as_const()).collect();
        if constants.len() == operands.len() {
            return eval::compute(&mut self.module, op, ty, &constants).map(Value::from);
        }
        // Float arithmetic on specialisation constants waits for the shader to run, as in SPIR-V.
        let is_specializable = match op {
            Op::Extract
            | Op::Swizzle(_)
            | Op::Construct
            | Op::Convert
            | Op::Builtin(Builtin::Select) => true,
            Op::Unary(_) | Op::Binary(_) => !self.type_of(operands[0]).is_float(),
            _ => false,
        };
        is_specializable.then(|| {
            let kind = OverrideKind::Computed { op, operands: operands.into() };
            self.module.overrides.push(Override { kind, ty, span: self.span }).into()
        })
    }

    #[inline]
    pub(super) fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        let ty = op.result_type(self.type_of(left), self.type_of(right));
        self.emit(Op::Binary(op), ty, &[left, right])
    }

    /// `value` with its components converted to `scalar`.
    #[inline]
    pub(super) fn convert(&mut self, value: Value, scalar: Scalar) -> Value {
        let from = self.type_of(value);
        let to = from.with_scalar(scalar);
        if from == to { value } else { self.emit(Op::Convert, to, &[value]) }
    }

    /// `value`, repeated to fill `rows` if it is a scalar.
    pub(super) fn splat(&mut self, value: Value, rows: u8) -> Value {
        let ty = self.type_of(value);
        match ty.scalar() {
            Some(scalar) if ty.is_scalar() && rows > 1 => {
                self.emit(Op::Construct, TypeId::vector(scalar, rows), &[value])
            }
            _ => value,
        }
    }

    /// A component, column, element or member of a value, or of what a pointer points to.
    pub(super) fn part(&mut self, whole: Value, index: Value) -> Value {
        let ty = self.module.indexed_type(self.type_of(whole), &[index]).expect("the index fits");
        match ty.is_pointer() {
            true => self.builder().value(Op::Access, ty, &[whole, index]),
            false => self.emit(Op::Extract, ty, &[whole, index]),
        }
    }

    pub(super) fn element(&mut self, whole: Value, index: u32) -> Value {
        let index = self.constant(index);
        self.part(whole, index)
    }

    /// One to four components of a scalar or vector.
    pub(super) fn swizzle(&mut self, value: Value, components: &[u8]) -> Value {
        let (ty, size) = (self.type_of(value), components.len() as u8);
        match (components, ty.scalar()) {
            _ if ty.is_scalar() => self.splat(value, size),
            _ if components == &[0, 1, 2, 3][..ty.rows().into()] => value,
            ([_, _, ..], Some(scalar)) => self.emit(
                Op::Swizzle(Swizzle::new(components)),
                TypeId::vector(scalar, size),
                &[value],
            ),
            _ => self.element(value, components[0].into()),
        }
    }

    /// Lets `value` be computed in 16 bits, if its `precision` allows that.
    #[inline]
    pub(super) fn relax(&mut self, value: Value, precision: Precision) {
        if precision.is_relaxed() && self.precision_class(self.type_of(value).pointee()).is_some() {
            self.builder().flagged(InstFlags::RELAXED_PRECISION, value);
        }
    }

    /// Runs `build` at the end of `block`, then comes back.
    #[inline]
    pub(super) fn within<T>(&mut self, block: BlockId, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.body.block, block);
        let result = build(self);
        self.body.block = outer;
        result
    }

    #[inline]
    pub(super) fn is_ended(&self, block: BlockId) -> bool {
        let function = &self.body.function;
        function.last(block).is_some_and(|last| function.op(last).is_terminator())
    }

    /// Ends `block` with `terminator`, unless it has ended.
    pub(super) fn close(&mut self, block: BlockId, terminator: Op, operands: &[Value]) {
        if !self.is_ended(block) {
            self.within(block, |this| this.builder().statement(terminator, operands));
        }
    }

    /// Builds a loop whose body, `each`, is given every index below `count`.
    pub(super) fn repeat(
        &mut self,
        count: Value,
        each: impl FnOnce(&mut Self, Value) -> Result<()>,
    ) -> Result<()> {
        let count = self.convert(count, Scalar::U32);
        let mut b = self.builder();
        let bounds = [b.constant(0_u32), count, b.constant(1_u32)];
        let mut body = None;
        b.counted_loop(bounds, |b, index| body = Some((b.position, index)));
        let Some((Position::End(block), index)) = body else { unreachable!("a loop has a body") };
        let end = self.body.function.terminator(block);
        self.body.function.detach(end);
        let result = self.within(block, |this| each(this, index));
        self.body.function.insert(end, Position::End(block));
        result
    }

    /// An empty `Loop`.
    pub(super) fn new_loop(&mut self) -> LoopBlocks {
        let control = self.builder().loop_();
        self.body.function.loop_blocks(control)
    }

    /// Counts instructions that the source does not spell out against their limit.
    pub(super) fn spend(&mut self, instructions: usize, at: At) -> Result<()> {
        self.copies_left = self.copies_left.checked_sub(instructions).ok_or_else(|| {
            self.past_limit(
                at,
                "copies and comparisons take too many instructions",
                MAX_COPIED_INSTRUCTIONS,
            )
        })?;
        Ok(())
    }
}
