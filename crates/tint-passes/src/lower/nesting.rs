//! Cuts long chains of `If`s, which browsers limit.
//!
//! A block that lies too deep, and after which nothing more happens in the `If`s around it, only
//! sets a flag. Its instructions move to an `If` on that flag, after the outermost of those.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{
    BlockId, Builder, ControlId, Function, InstId, Module, Op, Position, SecondaryMap, TypeId,
    Value, Values,
};

/// A shorter chain is not worth a flag.
const MIN_CHAIN: usize = 4;

/// Keeps `else if` chains, and other `If`s that end the blocks of `If`s, within `max_depth` blocks.
pub fn limit_nesting(module: &mut Module, max_depth: usize) {
    for id in module.functions.keys() {
        if module.functions[id].block_count() > 2 * max_depth {
            module.edit(id, |module, function| {
                let (body, b) = (function.body(), Builder::new(module, function));
                Walk { b, max_depth, depths: SecondaryMap::new() }.block(body, 0, None);
            });
        }
    }
}

/// The first of some `If`s, of which each ends a block of the one before.
#[derive(Clone, Copy)]
struct Head {
    control: ControlId,
    depth: usize,
}

struct Walk<'a> {
    b: Builder<'a>,
    max_depth: usize,
    /// How many blocks lie around each value that the walk has passed.
    depths: SecondaryMap<InstId, usize>,
}

impl Walk<'_> {
    fn block(&mut self, block: BlockId, depth: usize, head: Option<Head>) {
        let function = &*self.b.function;
        if let Some(head) = head.filter(|head| depth >= self.max_depth.max(head.depth + MIN_CHAIN))
            && function.insts(block).any(|inst| function.op(inst).control().is_some())
        {
            return self.cut(block, head);
        }
        let mut cursor = function.first(block);
        while let Some(inst) = cursor {
            self.depths[inst] = depth;
            let op = self.b.function.op(inst);
            if let Some(control) = op.control() {
                let chain = head.filter(|_| ends_block(self.b.function, control));
                let head =
                    matches!(op, Op::If(_)).then(|| chain.unwrap_or(Head { control, depth }));
                for inner in self.b.function.blocks(control) {
                    self.block(inner, depth + 1, head);
                }
                for result in self.b.function.results(control).iter().filter_map(|it| it.as_inst())
                {
                    self.depths[result] = depth;
                }
            }
            cursor = self.b.function.next(inst);
        }
    }

    /// Moves the instructions of `block` to a new `If` after `head`.
    fn cut(&mut self, block: BlockId, head: Head) {
        let b = &mut self.b;
        let head_inst = b.function.control_inst(head.control);
        (b.position, b.span) = (Position::Before(head_inst), b.function.span_of(head_inst));
        let no = b.constant(false);
        let flag = b.var(TypeId::BOOL, Some(no));
        b.named("goes_on", flag);

        b.position = b.function.after(head_inst);
        let goes_on = b.load(flag);
        let sequel = b.if_(goes_on);
        let [moved, skipped] = b.function.if_blocks(sequel);
        while let Some(inst) = b.function.first(block) {
            b.function.move_to(inst, Position::End(moved));
        }
        take_over_results(b, head.control, sequel, skipped);

        let yes = b.constant(true);
        b.within(block, |b| b.store(flag, yes));
        self.carry_values(head, block, moved);
        if open_exits(&mut self.b, block, head.control) {
            // It led to an `Unreachable`, and may pass other values than the head has.
            let end = self.b.function.terminator(moved);
            if self.b.function.op(end) == Op::ExitIf {
                self.b.function.set_op(end, Op::Unreachable);
                self.b.function.set_operands(end, &[]);
            }
        }
    }

    /// Brings to `moved` the values that it uses of the blocks between `head` and `old`.
    fn carry_values(&mut self, head: Head, old: BlockId, moved: BlockId) {
        let users: Vec<InstId> = self.b.function.walk_block(moved).collect();
        let first = users[0];
        let mut carrier = Carrier { walk: self, head, old, first, copies: FxHashMap::default() };
        for user in users {
            for index in 0..carrier.walk.b.function.operands(user).len() {
                let copy = carrier.carry(carrier.walk.b.function.operands(user)[index]);
                carrier.walk.b.function.operands_mut(user)[index] = copy;
            }
        }
    }
}

/// Whether nothing follows `control` in its block but passing on its results.
fn ends_block(function: &Function, control: ControlId) -> bool {
    let next = function.next(function.control_inst(control)).expect("a terminator follows");
    match function.op(next) {
        Op::ExitIf => function.operands(next) == function.results(control),
        op => op == Op::Unreachable,
    }
}

/// Gives `sequel` the results of `head`, which gets new ones that `skipped` passes on.
fn take_over_results(b: &mut Builder<'_>, head: ControlId, sequel: ControlId, skipped: BlockId) {
    let results = Values::from_slice(b.function.results(head));
    b.function.set_results(sequel, &results);
    b.function.set_results(head, &[]);
    for result in results {
        b.function.add_result(head, b.module.type_of(b.function, result));
    }
    let passed = Values::from_slice(b.function.results(head));
    b.within(skipped, |b| b.statement(Op::ExitIf, &passed));
}

/// Lets control run from the end of `block`, which has no terminator, out of `head`. Says whether
/// an `Unreachable` was in the way.
fn open_exits(b: &mut Builder<'_>, mut block: BlockId, head: ControlId) -> bool {
    let mut was_blocked = false;
    loop {
        let owner = b.function.owner(block).expect("the block lies within the head");
        let control = b.function.op(owner).control().expect("only control flow has blocks");
        let end = b.function.last(block).filter(|&last| b.function.op(last).is_terminator());
        if end.is_none_or(|end| b.function.op(end) == Op::Unreachable) {
            was_blocked |= end.is_some();
            end.into_iter().for_each(|end| b.function.remove(end));
            let results = Values::from_slice(b.function.results(control));
            let zeros: Values = results.iter().map(|&it| b.zero(b.type_of(it))).collect();
            b.within(block, |b| b.statement(Op::ExitIf, &zeros));
        }
        if control == head {
            return was_blocked;
        }
        block = b.function.block_of(owner).expect("the `If` is placed");
    }
}

/// Makes values of the blocks that instructions have left available where they are now.
struct Carrier<'w, 'a> {
    walk: &'w mut Walk<'a>,
    head: Head,
    /// The block that the instructions have left.
    old: BlockId,
    /// The first of them.
    first: InstId,
    copies: FxHashMap<InstId, Value>,
}

impl Carrier<'_, '_> {
    /// The instruction that defines `value`, if it is out of scope now and has no copy yet.
    fn left_behind(&self, value: Value) -> Option<InstId> {
        let is_between = |inst: &InstId| self.walk.depths[*inst] > self.head.depth;
        value.as_inst().filter(|inst| is_between(inst) && !self.copies.contains_key(inst))
    }

    fn carry(&mut self, value: Value) -> Value {
        // No variable holds a pointer or a handle, so the way to one is repeated from its root.
        let mut way: SmallVec<[InstId; 4]> = SmallVec::new();
        let mut step = value;
        while let Some(inst) = self.left_behind(step) {
            let b = &self.walk.b;
            if b.function.op(inst) == Op::Var {
                self.hoist(inst);
            } else if b.module.types.is_reference(b.function.ty(inst)) {
                way.push(inst);
                step = b.function.operands(inst)[0];
            } else {
                self.spill(inst);
            }
        }
        for inst in way.into_iter().rev() {
            let operands = Values::from_slice(self.walk.b.function.operands(inst));
            let operands: Values = operands.into_iter().map(|it| self.carry(it)).collect();
            let b = &mut self.walk.b;
            b.position = Position::Before(self.first);
            let copy = b.inst(b.function.op(inst), b.function.ty(inst), &operands);
            b.function.add_flags(copy, b.function.flags(inst));
            self.copies.insert(inst, copy.into());
        }
        value.as_inst().and_then(|inst| self.copies.get(&inst).copied()).unwrap_or(value)
    }

    /// Declares a variable ahead of the head, and initializes it where it was.
    fn hoist(&mut self, variable: InstId) {
        let b = &mut self.walk.b;
        if let Some(&initial) = b.function.operands(variable).first() {
            b.position = Position::Before(variable);
            b.store(variable.into(), initial);
            b.function.set_operands(variable, &[]);
        }
        b.function.move_to(variable, Position::Before(b.function.control_inst(self.head.control)));
        self.walk.depths[variable] = self.head.depth;
    }

    fn spill(&mut self, value: InstId) {
        let b = &mut self.walk.b;
        b.position = Position::Before(b.function.control_inst(self.head.control));
        let variable = b.var(b.function.ty(value), None);
        b.within(self.old, |b| b.store(variable, value.into()));
        b.position = Position::Before(self.first);
        self.copies.insert(value, b.load(variable));
    }
}
