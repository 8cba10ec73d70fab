//! Control-flow clean-up, from the innermost construct out. It removes parameters and results
//! that always get one value, code after a construct that never ends, and loops and switches that
//! run one block once. It flattens an `If` that leaves by one branch, and turns a small one into
//! selections.

use tint_ir::{
    BlockId, Builder, Contents, ControlId, Function, InstId, Module, Number, Op, Position,
    SecondaryMap, TypeId, Value, Values,
};

use super::{
    bind_operands, can_splice, clear_unreached_continuing, hand_over, is_in_header, move_contents,
    remove_after, select, splice,
};
use crate::optimize::edges::{Edges, Group};

pub(crate) fn run(module: &mut Module) {
    for id in module.functions.keys() {
        if !module.functions[id].contents().intersects(Contents::CONTROL) {
            continue;
        }
        module.edit(id, |module, function| {
            let (edges, body) = (Edges::of(function), function.body());
            let mut order = SecondaryMap::with_default(u32::MAX);
            order.resize(function.inst_count());
            Cleaner { b: Builder::new(module, function), edges, order, clock: 0 }.block(body);
        });
    }
}

struct Cleaner<'a> {
    b: Builder<'a>,
    edges: Edges,
    /// When the walk met each value. What a construct uses and came before it is in scope after it.
    order: SecondaryMap<InstId, u32>,
    clock: u32,
}

impl Cleaner<'_> {
    fn block(&mut self, block: BlockId) {
        self.meet_all(|function| function.block_params(block));
        let mut cursor = self.b.function.first(block);
        while let Some(inst) = cursor {
            let next = self.b.function.next(inst);
            self.b.function.refresh(inst);
            self.clock += 1;
            self.order[inst] = self.clock;
            if let Some(control) = self.b.function.op(inst).control() {
                self.control(inst, control);
            }
            cursor = next.filter(|&next| self.b.function.block_of(next).is_some());
        }
    }

    fn meet_all(&mut self, values: impl Fn(&Function) -> &[Value]) {
        for param in values(self.b.function).iter().filter_map(|param| param.as_inst()) {
            self.order[param] = self.clock;
        }
    }

    fn control(&mut self, inst: InstId, control: ControlId) {
        let op = self.b.function.op(inst);
        if op == Op::Loop(control) {
            self.loop_blocks(control);
        } else {
            self.b.function.blocks(control).for_each(|block| self.block(block));
        }
        self.drop_constant_values(control, Group::Results, self.order[inst]);
        self.meet_all(|function| function.results(control));
        match op {
            Op::If(_) => self.if_(inst, control),
            Op::Switch(_) => self.switch(control),
            _ => self.loop_(inst, control),
        }
        if self.b.function.block_of(inst).is_some() && !self.is_left(control) {
            self.end_block_after(inst);
        }
    }

    fn loop_blocks(&mut self, control: ControlId) {
        let blocks = self.b.function.loop_blocks(control);
        self.block(blocks.initializer);
        let start_of_body = self.clock + 1;
        self.block(blocks.body);
        clear_unreached_continuing(self.b.function, &self.edges, control);
        match self.only_continue(control) {
            Some(end) => bind_operands(self.b.function, control, Group::Continuing, end),
            None => self.drop_constant_values(control, Group::Continuing, start_of_body),
        }
        self.block(blocks.continuing);
        self.drop_constant_values(control, Group::Body, start_of_body);
    }

    /// The body's own terminator, if nothing else leads to the continuing block.
    fn only_continue(&self, control: ControlId) -> Option<InstId> {
        let end = self.b.function.terminator(self.b.function.loop_blocks(control).body);
        let continues = self.edges.feeding(self.b.function, control, Group::Continuing);
        continues.map(|(inst, _)| inst).eq([end]).then_some(end)
    }

    /// Replaces each value of `group` that is only ever fed one thing, from `before` in the walk.
    fn drop_constant_values(&mut self, control: ControlId, group: Group, before: u32) {
        let function = &mut *self.b.function;
        let params = Values::from_slice(group.values(function, control));
        if params.is_empty() {
            return;
        }
        let sources: Vec<_> = self.edges.feeding(function, control, group).collect();
        for (index, &param) in params.iter().enumerate() {
            let mut fed = sources
                .iter()
                .map(|&(inst, start)| function.resolve(function.operands(inst)[start + index]))
                .filter(|&value| value != param);
            if let Some(value) = fed.next()
                && fed.all(|other| other == value)
                && value.as_inst().is_none_or(|inst| self.order[inst] < before)
                && let Some(param) = param.as_inst()
            {
                hand_over(function, param, value);
            }
        }
        self.edges.retain(function, control, group, |function, it| function.op(it) == Op::Param);
    }

    fn is_left(&self, control: ControlId) -> bool {
        self.edges.feeding(self.b.function, control, Group::Results).next().is_some()
    }

    fn end_block_after(&mut self, inst: InstId) {
        let next = self.b.function.next(inst).map(|next| self.b.function.op(next));
        // A loop guard may yet make a way past `inst`, which then has to return.
        if next != Some(Op::Unreachable) && self.b.function.may_return_at(inst) {
            remove_after(self.b.function, inst);
            (self.b.position, self.b.span) =
                (self.b.function.after(inst), self.b.function.span_of(inst));
            self.b.statement(Op::Unreachable, &[]);
        }
    }

    fn if_(&mut self, inst: InstId, control: ControlId) {
        let function = &mut *self.b.function;
        let [on_true, on_false] = function.if_blocks(control);
        let flattened = match [on_true, on_false].map(|it| function.op(function.terminator(it))) {
            [Op::ExitIf, Op::ExitIf] => return select::convert(&mut self.b, inst, control),
            [Op::ExitIf, _] => on_true,
            [_, Op::ExitIf] => on_false,
            _ if is_in_header(function, inst) => return,
            [Op::Continue, _] => on_true,
            _ => on_false,
        };
        let after = function.after(inst);
        let end = move_contents(function, flattened, after);
        if function.op(end) == Op::ExitIf {
            return bind_operands(function, control, Group::Results, end);
        }
        function.move_to(end, after);
        remove_after(function, end);
        function.set_results(control, &[]);
        self.b.span = self.b.function.span_of(inst);
        let exit = self.b.within(flattened, |b| b.inst(Op::ExitIf, TypeId::VOID, &[]));
        self.edges.add(exit, control);
    }

    fn switch(&mut self, control: ControlId) {
        let blocks = self.b.function.blocks(control);
        if blocks.len() == 1 && can_splice(self.b.function, &self.edges, control, blocks.get(0)) {
            splice(self.b.function, &self.edges, control, blocks.get(0));
        }
    }

    /// Unwraps a loop whose body runs once.
    fn loop_(&mut self, inst: InstId, control: ControlId) {
        self.merge_final_continuing(control);
        let function = &mut *self.b.function;
        let blocks = function.loop_blocks(control);
        let repeats = self.edges.feeding(function, control, Group::Continuing).next().is_some();
        if !repeats && can_splice(function, &self.edges, control, blocks.body) {
            let start = move_contents(function, blocks.initializer, Position::Before(inst));
            bind_operands(function, control, Group::Body, start);
            splice(function, &self.edges, control, blocks.body);
        }
    }

    /// Makes a continuing block that ends in `break if true` the end of the body.
    fn merge_final_continuing(&mut self, control: ControlId) {
        let continuing = self.b.function.loop_blocks(control).continuing;
        let end = self.b.function.terminator(continuing);
        self.b.function.refresh(end);
        let operands = Values::from_slice(self.b.function.operands(end));
        if self.b.function.op(end) == Op::BreakIf
            && self.b.module.number(operands[0]) == Some(Number::Bool(true))
            && let Some(exit) = self.only_continue(control)
        {
            let function = &mut *self.b.function;
            move_contents(function, continuing, Position::Before(exit));
            function.set_op(exit, Op::ExitLoop);
            function
                .set_operands(exit, &operands[1 + Group::Body.values(function, control).len()..]);
            clear_unreached_continuing(function, &self.edges, control);
        }
    }
}
