//! Making instructions.

use crate::{
    Access, AddressSpace, BinaryOp, BlockId, Builtin, ControlId, FuncId, Function, InstFlags,
    InstId, LoopBlocks, Module, Number, Op, Position, Scalar, Span, Swizzle, TypeId, UnaryOp,
    Value,
};

/// Inserts instructions into a function, working out their types. It checks nothing, and folds no constants.
#[derive(Debug)]
pub struct Builder<'a> {
    /// The module that the function belongs to, or will.
    pub module: &'a mut Module,
    /// The function.
    pub function: &'a mut Function,
    /// Where the next instruction goes.
    pub position: Position,
    /// The span that the next instruction gets.
    pub span: Span,
}

impl<'a> Builder<'a> {
    /// Builds at the end of the function's body.
    pub fn new(module: &'a mut Module, function: &'a mut Function) -> Self {
        Self { position: Position::End(function.body()), span: function.span, module, function }
    }

    /// Builds ahead of `inst` and with its span.
    #[inline]
    pub fn before(module: &'a mut Module, function: &'a mut Function, inst: InstId) -> Self {
        Self { position: Position::Before(inst), span: function.span_of(inst), module, function }
    }

    /// The type of `value`.
    #[inline]
    pub fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(self.function, value)
    }

    /// Any instruction.
    pub fn inst(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> InstId {
        self.create(op, ty, operands)
    }

    /// A known operation leaves little of this, so the commonest ones each have their own copy.
    #[inline(always)]
    fn create(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> InstId {
        self.function.create_at(self.position, op, ty, operands, self.span)
    }

    /// Any instruction that has a value.
    #[inline]
    pub fn value(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Value {
        self.inst(op, ty, operands).into()
    }

    /// Any instruction that has no value, such as a terminator.
    #[inline]
    pub fn statement(&mut self, op: Op, operands: &[Value]) {
        self.inst(op, TypeId::VOID, operands);
    }

    /// Gives `value` a name, if an instruction defines it.
    pub fn named(&mut self, name: &str, value: Value) -> Value {
        if let Some(inst) = value.as_inst() {
            self.function.set_name(inst, Some(self.module.symbols.intern(name)));
        }
        value
    }

    /// Gives `value` those of `flags` that apply to it, if an instruction defines it.
    pub fn flagged(&mut self, flags: InstFlags, value: Value) -> Value {
        if let Some(inst) = value.as_inst() {
            self.function.add_flags(inst, flags);
        }
        value
    }

    /// One more parameter of the function.
    pub fn param(&mut self, name: &str, ty: TypeId) -> Value {
        let param = self.function.add_block_param(self.function.body(), ty, self.span);
        self.named(name, param.into())
    }

    /// A scalar constant.
    #[inline]
    pub fn constant(&mut self, number: impl Into<Number>) -> Value {
        self.module.constants.scalar(number).into()
    }

    /// A constant with as many components as `like` has rows, all of them `number`.
    pub fn broadcast(&mut self, number: impl Into<Number>, like: TypeId) -> Value {
        self.module.constants.broadcast(number, like.rows()).into()
    }

    /// The zero value of `ty`.
    pub fn zero(&mut self, ty: TypeId) -> Value {
        self.module.constants.zero(&self.module.types, ty).into()
    }

    /// A local variable of type `ty`.
    pub fn var(&mut self, ty: TypeId, initial: Option<Value>) -> Value {
        let pointer = TypeId::pointer(AddressSpace::Function, ty, Access::ReadWrite);
        self.value(Op::Var, pointer, initial.as_slice())
    }

    /// The contents of `pointer`.
    pub fn load(&mut self, pointer: Value) -> Value {
        self.create(Op::Load, self.type_of(pointer).pointee(), &[pointer]).into()
    }

    /// Writes `value` to `pointer`.
    pub fn store(&mut self, pointer: Value, value: Value) {
        self.create(Op::Store, TypeId::VOID, &[pointer, value]);
    }

    /// An `Access` if `base` is a pointer, and otherwise an `Extract`; with no indices, `base`.
    pub fn index(&mut self, base: Value, indices: &[Value]) -> Value {
        if indices.is_empty() {
            return base;
        }
        let ty = self.module.indexed_type(self.type_of(base), indices);
        let ty = ty.expect("the indices fit the type");
        let inst = self.inst(if ty.is_pointer() { Op::Access } else { Op::Extract }, ty, &[base]);
        for &index in indices {
            self.function.push_operand(inst, index);
        }
        inst.into()
    }

    /// [`index`](Self::index) with one constant.
    pub fn element(&mut self, base: Value, index: u32) -> Value {
        let index = self.constant(index);
        self.index(base, &[index])
    }

    /// One to four components of `vector`.
    pub fn swizzle(&mut self, vector: Value, components: &[u8]) -> Value {
        if let [component] = components {
            return self.element(vector, u32::from(*component));
        }
        let scalar = self.type_of(vector).scalar().expect("only vectors are swizzled");
        let ty = TypeId::vector(scalar, components.len() as u8);
        self.create(Op::Swizzle(Swizzle::new(components)), ty, &[vector]).into()
    }

    /// A composite from its parts.
    pub fn construct(&mut self, ty: TypeId, parts: &[Value]) -> Value {
        self.value(Op::Construct, ty, parts)
    }

    /// A scalar repeated for each row of `like`; `value` itself if it has that many already.
    pub fn splat(&mut self, value: Value, like: TypeId) -> Value {
        let ty = self.type_of(value);
        match (ty.scalar(), self.module.number(value)) {
            (_, Some(number)) => self.broadcast(number, like),
            (Some(scalar), None) if ty.rows() != like.rows() => {
                self.construct(TypeId::vector(scalar, like.rows()), &[value])
            }
            _ => value,
        }
    }

    /// `value` with its components converted to `scalar`, unless they are that already.
    pub fn convert(&mut self, value: Value, scalar: Scalar) -> Value {
        self.cast(Op::Convert, value, self.type_of(value).with_scalar(scalar))
    }

    /// The bits of `value` as `ty`, unless it is that already.
    pub fn bitcast(&mut self, value: Value, ty: TypeId) -> Value {
        self.cast(Op::Bitcast, value, ty)
    }

    fn cast(&mut self, op: Op, value: Value, ty: TypeId) -> Value {
        if self.type_of(value) == ty { value } else { self.value(op, ty, &[value]) }
    }

    /// An operator with one operand.
    pub fn unary(&mut self, op: UnaryOp, value: Value) -> Value {
        self.value(Op::Unary(op), self.type_of(value), &[value])
    }

    /// An operator with two operands.
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        let ty = op.result_type(self.type_of(left), self.type_of(right));
        self.create(Op::Binary(op), ty, &[left, right]).into()
    }

    /// A builtin whose result has the type of its first argument, as `min` and `select` do.
    pub fn builtin(&mut self, builtin: Builtin, arguments: &[Value]) -> Value {
        self.value(Op::Builtin(builtin), self.type_of(arguments[0]), arguments)
    }

    /// A call of `callee`.
    pub fn call(&mut self, callee: FuncId, arguments: &[Value]) -> Value {
        self.value(Op::Call(callee), self.module.functions[callee].result, arguments)
    }

    /// An `If` with two empty blocks.
    pub fn if_(&mut self, condition: Value) -> ControlId {
        self.control(Op::If, &[condition], 2)
    }

    /// A `Switch` with `cases` empty blocks, which [`Function::set_case`] completes.
    pub fn switch(&mut self, selector: Value, cases: usize) -> ControlId {
        self.control(Op::Switch, &[selector], cases)
    }

    /// A `Loop` with three empty blocks.
    pub fn loop_(&mut self) -> ControlId {
        self.control(Op::Loop, &[], 3)
    }

    fn control(&mut self, op: fn(ControlId) -> Op, operands: &[Value], blocks: usize) -> ControlId {
        let control = self.function.create_control(op, operands, blocks, self.span);
        self.function.insert(self.function.control_inst(control), self.position);
        control
    }

    /// Runs `build` at the end of `block`, then comes back.
    pub fn within<R>(&mut self, block: BlockId, build: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.position, Position::End(block));
        let result = build(self);
        self.position = outer;
        result
    }

    /// Runs `build` at the end of `block`, and adds `terminator` unless `build` ended the block.
    pub fn fill(&mut self, block: BlockId, terminator: Op, build: impl FnOnce(&mut Self)) {
        self.within(block, |b| {
            build(b);
            if !b.function.last(block).is_some_and(|last| b.function.op(last).is_terminator()) {
                b.statement(terminator, &[]);
            }
        });
    }

    /// Returns from the function, with zero if it has a result.
    pub fn return_zero(&mut self) {
        let result = self.function.result;
        let value = (result != TypeId::VOID).then(|| self.zero(result));
        self.statement(Op::Return, value.as_slice());
    }

    /// Control now gets past `inst`. So if its block ends in `Unreachable`, that becomes a return.
    pub fn return_past(&mut self, inst: InstId) {
        let block = self.function.block_of(inst).expect("it is in the body");
        let end = self.function.terminator(block);
        if self.function.op(end) == Op::Unreachable && self.function.may_return_at(inst) {
            self.position = Position::Before(end);
            self.return_zero();
            self.function.remove(end);
        }
    }

    /// `if condition { then }`
    pub fn if_then(&mut self, condition: Value, then: impl FnOnce(&mut Self)) {
        self.if_else(condition, then, |_| {});
    }

    /// `if condition { then } else { otherwise }`
    pub fn if_else(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let control = self.if_(condition);
        let [on_true, on_false] = self.function.if_blocks(control);
        self.fill(on_true, Op::ExitIf, then);
        self.fill(on_false, Op::ExitIf, otherwise);
    }

    /// The value of `then` if `condition` holds and of `otherwise` if not. Only one of them runs.
    pub fn choose(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Value,
        otherwise: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let control = self.if_(condition);
        let [on_true, on_false] = self.function.if_blocks(control);
        let values = [self.within(on_true, then), self.within(on_false, otherwise)];
        for (block, value) in [on_true, on_false].into_iter().zip(values) {
            self.within(block, |b| b.statement(Op::ExitIf, &[value]));
        }
        self.function.add_result(control, self.type_of(values[0])).into()
    }

    /// `for (i = start; i < end; i += step) { each(i) }`, for integers of one type.
    pub fn counted_loop(&mut self, bounds: [Value; 3], each: impl FnOnce(&mut Self, Value)) {
        let mut each = Some(each);
        self.build_counted_loop(bounds, &mut |b, counter| {
            each.take().expect("a loop has one body")(b, counter);
        });
    }

    /// One copy of this serves all callers.
    fn build_counted_loop(
        &mut self,
        [start, end, step]: [Value; 3],
        each: &mut dyn FnMut(&mut Self, Value),
    ) {
        let control = self.loop_();
        let LoopBlocks { initializer, body, continuing } = self.function.loop_blocks(control);
        let counter = self.function.add_block_param(body, self.type_of(start), self.span);
        let counter = self.named("i", counter.into());
        self.within(initializer, |b| b.statement(Op::NextIteration, &[start]));
        self.fill(body, Op::Continue, |b| {
            let more = b.binary(BinaryOp::Less, counter, end);
            b.if_else(more, |_| {}, |b| b.statement(Op::ExitLoop, &[]));
            each(b, counter);
        });
        self.within(continuing, |b| {
            let next = b.binary(BinaryOp::Add, counter, step);
            b.statement(Op::NextIteration, &[next]);
        });
    }

    /// Adds a function to the module. `build` declares the parameters and gives the result.
    pub fn define(
        &mut self,
        name: &str,
        build: impl FnOnce(&mut Builder<'_>) -> Option<Value>,
    ) -> FuncId {
        let mut build = Some(build);
        self.build_function(name, &mut |b| build.take().expect("a function has one body")(b))
    }

    /// One copy of this serves all callers.
    fn build_function(
        &mut self,
        name: &str,
        build: &mut dyn FnMut(&mut Builder<'_>) -> Option<Value>,
    ) -> FuncId {
        let name = Some(self.module.symbols.intern(name));
        let mut function = Function::new(name, TypeId::VOID, self.span, 24);
        let mut b = Builder::new(self.module, &mut function);
        let result = build(&mut b);
        b.statement(Op::Return, result.as_slice());
        function.result = result.map_or(TypeId::VOID, |value| b.type_of(value));
        self.module.functions.push(function)
    }
}
