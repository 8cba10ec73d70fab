//! Copying a function's body to the place of a call.

use tint_ir::{
    BlockId, Builder, CallId, ControlId, Function, InlinedCall, InstId, Op, Position, SecondaryMap,
    Span, Value, Values,
};

use crate::optimize::control::hand_over;

/// Replaces `call` with the body of `callee`, whose only `Return` ends it.
pub(super) fn replace_call(b: &mut Builder<'_>, call: InstId, callee: &Function) {
    let mut values = SecondaryMap::new();
    values.resize(callee.inst_count());
    b.function.reserve(callee.inst_count());
    for (param, &argument) in callee.params().iter().zip(b.function.operands(call)) {
        values[param.as_inst().expect("a parameter is a `Param`")] = Some(argument);
    }
    let record = InlinedCall { callee: callee.name, span: b.function.span_of(call) };
    let site = b.module.debug.is_recording().then(|| b.module.debug.calls.push(record));
    let mut copier = Copier { b, callee, values, site };
    let end = callee.terminator(callee.body());
    for inst in callee.insts(callee.body()).filter(|&inst| inst != end) {
        copier.inst(inst, Position::Before(call));
    }
    copier.declarations();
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
    /// The call, if debug information is being recorded.
    site: Option<CallId>,
}

impl Copier<'_, '_> {
    /// The copies of `values`, up to the first that has none.
    fn values(&self, values: &[Value]) -> Values {
        let copy = |&value: &Value| value.as_inst().map_or(Some(value), |inst| self.values[inst]);
        values.iter().map_while(copy).collect()
    }

    fn operands(&self, inst: InstId) -> Values {
        self.values(self.callee.operands(inst))
    }

    fn span(&mut self, span: Span) -> Span {
        self.site.map_or(span, |site| self.b.module.debug.inline(span, site))
    }

    fn declarations(&mut self) {
        for declaration in self.callee.declarations() {
            let (old, span) = (self.callee.place(declaration), self.span(declaration.span));
            let new = self.values(old);
            let place = if new.len() == old.len() { &new[..] } else { &[] };
            self.b.function.declare(declaration.name, span, &declaration.part, place);
        }
    }

    /// Copies `inst` alone, into no block.
    fn create(&mut self, inst: InstId) -> InstId {
        let (operands, span) = (self.operands(inst), self.span(self.callee.span_of(inst)));
        let copy =
            self.b.function.create(self.callee.op(inst), self.callee.ty(inst), &operands, span);
        self.b.function.set_name(copy, self.callee.name_of(inst));
        self.b.function.copy_attributes(copy, self.callee, inst);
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
        let span = self.span(self.callee.span_of(inst));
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
