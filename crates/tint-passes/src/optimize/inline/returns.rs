//! Gives a function one `Return`, at its end, so that its body can stand in a caller.
//!
//! Each early return stores the result. Where possible, the code after it moves into the other
//! branch, and it merely falls out of its `If`. Any others break out of a `Switch` around the
//! whole body, and set a flag if they have loops or switches to get through first.

use tint_ir::{
    BlockId, Builder, ControlId, Function, IdSet, InstId, Module, Op, Position, TypeId, Value,
    Values,
};

use crate::optimize::control::{bind_operands, move_contents};
use crate::optimize::edges::Group;

/// Moving code into a branch nests it, so only this many guard clauses become `else` branches.
const MAX_ADDED_NESTING: usize = 8;

pub(super) fn merge(module: &mut Module, function: &mut Function) {
    return_past_loops(module, function);
    let (body, end) = (function.body(), function.terminator(function.body()));
    let returns: Vec<_> = function.walk().filter(|&it| function.op(it) == Op::Return).collect();
    if returns == [end] {
        return;
    }
    let mut returning = IdSet::new();
    for &inst in &returns {
        function.ancestors(inst).take_while(|&owner| returning.insert(owner)).for_each(drop);
    }
    let first = function.first(body).unwrap_or(end);
    let mut b = Builder::before(module, function, first);
    let result = (b.function.result != TypeId::VOID).then(|| {
        let zero = b.zero(b.function.result);
        let variable = b.var(b.function.result, Some(zero));
        b.named("result", variable)
    });
    let mut merger = Merger { b, returning, result, flag: None };
    merger.store_results(&returns);
    merger.tail(body, None, MAX_ADDED_NESTING);
    if returns.iter().any(|&inst| merger.b.function.op(inst) == Op::Return) {
        merger.wrap_body(&returns);
    }
    let b = &mut merger.b;
    b.position = Position::End(body);
    let value = result.map(|result| b.load(result));
    b.statement(Op::Return, value.as_slice());
    function.settle();
}

/// A loop's guard needs somewhere to go, and in the caller there may be no way to return.
fn return_past_loops(module: &mut Module, function: &mut Function) {
    let loops: Vec<_> =
        function.walk().filter(|&it| matches!(function.op(it), Op::Loop(_))).collect();
    for inst in loops {
        Builder::before(module, function, inst).return_past(inst);
    }
}

struct Merger<'a> {
    b: Builder<'a>,
    /// The constructs that hold a `Return`.
    returning: IdSet<InstId>,
    result: Option<Value>,
    /// Whether the function has returned.
    flag: Option<Value>,
}

impl Merger<'_> {
    fn move_ahead_of(&mut self, inst: InstId) {
        (self.b.position, self.b.span) = (Position::Before(inst), self.b.function.span_of(inst));
    }

    fn store_results(&mut self, returns: &[InstId]) {
        let Some(result) = self.result else { return };
        for &inst in returns {
            self.move_ahead_of(inst);
            self.b.store(result, self.b.function.operands(inst)[0]);
            self.b.function.set_operands(inst, &[]);
        }
    }

    /// Has `block`, after which the function does nothing, end in `exit` wherever it can in place
    /// of a `Return`. The function's body has no `exit`, and is left without a terminator.
    fn tail(&mut self, block: BlockId, exit: Option<Op>, room: usize) {
        let sunk = room > 0 && self.sink_into_guard(block);
        let function = &mut *self.b.function;
        let end = function.terminator(block);
        let last = function.previous(end).filter(|&last| self.returning.contains(last));
        match (function.op(end), exit) {
            (Op::Return | Op::Unreachable, Some(exit)) => function.set_op(end, exit),
            (op, Some(exit)) if op != exit => return,
            (_, Some(_)) => {}
            (_, None) => function.remove(end),
        }
        let (control, exit) = match last.map(|last| function.op(last)) {
            Some(Op::If(control)) => (control, Op::ExitIf),
            Some(Op::Switch(control)) => (control, Op::ExitSwitch),
            _ => return,
        };
        if function.results(control).is_empty() {
            let room = room - usize::from(sunk);
            function.blocks(control).for_each(|block| self.tail(block, Some(exit), room));
        }
    }

    /// Turns `if c { return; } rest` into `if c { return; } else { rest }`.
    fn sink_into_guard(&mut self, block: BlockId) -> bool {
        let function = &mut *self.b.function;
        let Some(guard) = function.insts(block).find(|&inst| self.returning.contains(inst)) else {
            return false;
        };
        let (Op::If(control), end) = (function.op(guard), function.terminator(block)) else {
            return false;
        };
        let ends = function.if_blocks(control).map(|branch| function.terminator(branch));
        let exit = match ends.map(|end| function.op(end)) {
            [Op::ExitIf, Op::Return] => ends[0],
            [Op::Return, Op::ExitIf] => ends[1],
            _ => return false,
        };
        if !function.operands(end).is_empty() {
            return false;
        }
        bind_operands(function, control, Group::Results, exit);
        while let Some(inst) = function.next(guard).filter(|&inst| inst != end) {
            function.move_to(inst, Position::Before(exit));
        }
        true
    }

    /// Puts the body in a `Switch`, which the remaining `returns` leave.
    fn wrap_body(&mut self, returns: &[InstId]) {
        let body = self.b.function.body();
        self.b.position = Position::End(body);
        self.b.statement(Op::ExitSwitch, &[]);
        let selector = self.b.constant(0_u32);
        let wrapper = self.b.function.create_control(Op::Switch, &[selector], 1, self.b.span);
        let function = &mut *self.b.function;
        let case = function.blocks(wrapper).get(0);
        function.set_case(case, &[], true);
        let end = move_contents(function, body, Position::End(case));
        function.move_to(end, Position::End(case));
        function.insert(function.control_inst(wrapper), Position::End(body));
        if let Some(result) = self.result.and_then(Value::as_inst) {
            function.move_to(result, function.start_of(body));
        }

        let mut checked = IdSet::new();
        for &inst in returns {
            if self.b.function.op(inst) != Op::Return {
                continue;
            }
            let mut left = self.break_out(inst);
            if left != wrapper {
                self.set_flag(inst);
            }
            while left != wrapper && checked.insert(left) {
                left = self.check_flag_after(left);
            }
        }
    }

    /// Has `terminator` leave the innermost loop or switch, and gives that.
    fn break_out(&mut self, terminator: InstId) -> ControlId {
        let function = &*self.b.function;
        let target = function.ancestors(terminator).find_map(|owner| match function.op(owner) {
            Op::Loop(control) => Some((control, Op::ExitLoop)),
            Op::Switch(control) => Some((control, Op::ExitSwitch)),
            _ => None,
        });
        let (control, exit) = target.expect("the wrapper is around everything");
        let types: Vec<_> =
            function.results(control).iter().map(|&it| self.b.type_of(it)).collect();
        let unused: Values = types.into_iter().map(|ty| self.b.zero(ty)).collect();
        self.b.function.set_op(terminator, exit);
        self.b.function.set_operands(terminator, &unused);
        control
    }

    fn set_flag(&mut self, before: InstId) {
        let b = &mut self.b;
        let flag = *self.flag.get_or_insert_with(|| {
            b.position = b.function.start_of(b.function.body());
            let no = b.constant(false);
            let flag = b.var(TypeId::BOOL, Some(no));
            b.named("returned", flag)
        });
        self.move_ahead_of(before);
        let yes = self.b.constant(true);
        self.b.store(flag, yes);
    }

    /// Goes on leaving, after `control`, if the flag is set. Gives the next construct left.
    fn check_flag_after(&mut self, control: ControlId) -> ControlId {
        self.b.position = self.b.function.after(self.b.function.control_inst(control));
        let returned = self.b.load(self.flag.expect("a return has set it"));
        let check = self.b.if_(returned);
        let [on_true, on_false] = self.b.function.if_blocks(check);
        self.b.fill(on_false, Op::ExitIf, |_| {});
        self.b.fill(on_true, Op::Return, |_| {});
        self.break_out(self.b.function.terminator(on_true))
    }
}
