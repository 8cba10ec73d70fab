//! Copying a function's body to the place of a call.

use tint_ir::{
    BlockId, Builder, ControlId, Function, InstId, Op, Position, SecondaryMap, Span, Value, Values,
};

use crate::optimize::control::hand_over;

/// Replaces `call` with the body of `callee`, whose only `Return` ends it.
pub(super) fn replace_call(b: &mut Builder<'_>, call: InstId, callee: &Function) {
    let mut values = SecondaryMap::with_capacity(callee.inst_count());
    for (param, &argument) in callee.params().iter().zip(b.function.operands(call)) {
        values[param.as_inst().expect("a parameter is a `Param`")] = Some(argument);
    }
    let mut copier = Copier { b, callee, values };
    let end = callee.terminator(callee.body());
    for inst in callee.insts(callee.body()).filter(|&inst| inst != end) {
        copier.inst(inst, Position::Before(call));
    }
    match copier.operands(end)[..] {
        [result] => hand_over(b.function, call, result),
        _ => b.function.remove(call),
    }
}

struct Copier<'a, 'b> {
    b: &'a mut Builder<'b>,
    callee: &'a Function,
    /// The caller's value for each of the callee's.
    values: SecondaryMap<InstId, Option<Value>>,
}

impl Copier<'_, '_> {
    fn operands(&self, inst: InstId) -> Values {
        let copy = |&value: &Value| value.as_inst().and_then(|it| self.values[it]).unwrap_or(value);
        self.callee.operands(inst).iter().map(copy).collect()
    }

    fn span(&mut self, inst: InstId) -> Span {
        self.callee.span_of(inst)
    }

    /// Copies `inst` alone, into no block.
    fn create(&mut self, inst: InstId) -> InstId {
        let (operands, span) = (self.operands(inst), self.span(inst));
        let copy =
            self.b.function.create(self.callee.op(inst), self.callee.ty(inst), &operands, span);
        self.b.function.set_name(copy, self.callee.name_of(inst));
        self.values[inst] = Some(copy.into());
        copy
    }

    fn params(&mut self, params: &[Value]) -> Values {
        params.iter().filter_map(|param| Some(self.create(param.as_inst()?).into())).collect()
    }

    fn inst(&mut self, inst: InstId, position: Position) {
        let copy = match self.callee.op(inst) {
            Op::If(control) => self.control(Op::If, control),
            Op::Switch(control) => self.control(Op::Switch, control),
            Op::Loop(control) => self.control(Op::Loop, control),
            _ => self.create(inst),
        };
        self.b.function.insert(copy, position);
    }

    fn control(&mut self, op: fn(ControlId) -> Op, control: ControlId) -> InstId {
        let (inst, blocks) = (self.callee.control_inst(control), self.callee.blocks(control));
        let span = self.span(inst);
        let copy = self.b.function.create_control(op, &self.operands(inst), blocks.len(), span);
        blocks.zip(self.b.function.blocks(copy)).for_each(|(from, to)| self.block(from, to));
        let results = self.params(self.callee.results(control));
        self.b.function.set_results(copy, &results);
        self.b.function.control_inst(copy)
    }

    fn block(&mut self, from: BlockId, to: BlockId) {
        let callee = self.callee;
        let params = self.params(callee.block_params(from));
        self.b.function.set_block_params(to, &params);
        self.b.function.set_case(to, callee.selectors(from), callee.is_default(from));
        callee.insts(from).for_each(|inst| self.inst(inst, Position::End(to)));
    }
}
