//! Promotes each local variable that is only loaded and stored to SSA values.
//!
//! One walk in reading order tracks what every such variable holds. A construct that assigns to a
//! variable carries it: as a result and, for a loop, as a parameter of its blocks. Clean-up passes
//! remove the ones that turn out needless.

use smallvec::SmallVec;
use tint_ir::{
    BlockId, Contents, ControlId, Function, InstId, Module, Op, SecondaryMap, Value, Values,
};

use super::{Editor, Insts, edit_functions};
use crate::Analyses;
use crate::optimize::edges::{Edges, Group};

/// A variable costs an operand on each edge of each construct that carries it, which is a copy in
/// text. It stays in memory if that comes to more than this many for each of its loads and stores.
const OPERANDS_PER_ACCESS: usize = 4;

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses) {
    edit_functions(module, analyses, Contents::VAR, |editor| {
        let variables = editor.variables();
        if variables.is_empty() {
            return;
        }
        let mut promoter = Promoter { edges: Edges::of(editor.b.function), ..Promoter::default() };
        for variable in variables {
            promoter.consider(editor, variable);
        }
        if !promoter.contents.is_empty() {
            promoter.block(editor, editor.b.function.body());
        }
    });
}

#[derive(Default)]
struct Promoter {
    /// What each variable holds at this point of the walk. `None` if it stays in memory.
    contents: SecondaryMap<InstId, Option<Value>>,
    /// The variables that each construct assigns to and that outlive one of its blocks.
    carried: SecondaryMap<ControlId, Insts>,
    edges: Edges,
}

impl Promoter {
    fn consider(&mut self, editor: &mut Editor<'_>, variable: InstId) {
        let users = editor.users(variable);
        let function = &*editor.b.function;
        if !users.iter().all(|&user| matches!(function.op(user), Op::Load | Op::Store)) {
            return;
        }
        let mut budget = OPERANDS_PER_ACCESS * users.len();
        let mut carriers: SmallVec<[ControlId; 8]> = SmallVec::new();
        let home = home(function, variable, &users);
        let stores = users.iter().copied().filter(|&user| function.op(user) == Op::Store);
        for mut inst in stores.chain([variable]) {
            while let Some(block) = function.block_of(inst).filter(|&block| Some(block) != home) {
                inst = function.owner(block).expect("a variable's home encloses its users");
                let control = function.op(inst).control().expect("an owner is a construct");
                if self.carried[control].last() == Some(&variable) {
                    break;
                }
                let cost = self.edges.count(control).max(function.blocks(control).len());
                let Some(left) = budget.checked_sub(cost) else {
                    for control in carriers {
                        self.carried[control].pop();
                    }
                    return;
                };
                budget = left;
                carriers.push(control);
                self.carried[control].push(variable);
            }
        }
        self.contents[variable] = Some(editor.b.zero(editor.b.function.ty(variable).pointee()));
    }

    fn block(&mut self, editor: &mut Editor<'_>, block: BlockId) {
        let mut cursor = editor.b.function.first(block);
        while let Some(inst) = cursor {
            cursor = editor.b.function.next(inst);
            match editor.b.function.op(inst) {
                Op::Var | Op::Load | Op::Store => self.access(editor, inst),
                Op::If(control) | Op::Switch(control) => self.branches(editor, control),
                Op::Loop(control) => self.loop_(editor, control),
                op if op.is_terminator() => self.terminator(editor, inst),
                _ => {}
            }
        }
    }

    fn access(&mut self, editor: &mut Editor<'_>, inst: InstId) {
        let op = editor.b.function.op(inst);
        let variable = match op {
            Op::Var => Some(inst),
            _ => editor.b.function.operands(inst)[0].as_inst(),
        };
        let Some((variable, contents)) = variable.and_then(|it| Some((it, self.contents[it]?)))
        else {
            return;
        };
        if op == Op::Load {
            return editor.replace(inst, contents);
        }
        if let Some(value) = editor.operand(inst, usize::from(op == Op::Store)) {
            self.assign(editor, variable, value);
        }
        editor.remove(inst);
    }

    fn assign(&mut self, editor: &mut Editor<'_>, variable: InstId, value: Value) {
        self.contents[variable] = Some(value);
        editor.record_successor(variable, value);
    }

    fn branches(&mut self, editor: &mut Editor<'_>, control: ControlId) {
        let on_entry = self.carried_values(control);
        for block in editor.b.function.blocks(control) {
            self.block(editor, block);
            for (&variable, &value) in self.carried[control].iter().zip(&on_entry) {
                self.contents[variable] = Some(value);
            }
        }
        self.receive(editor, control, Group::Results);
    }

    fn loop_(&mut self, editor: &mut Editor<'_>, control: ControlId) {
        let blocks = editor.b.function.loop_blocks(control);
        self.block(editor, blocks.initializer);
        self.receive(editor, control, Group::Body);
        self.block(editor, blocks.body);
        self.receive(editor, control, Group::Continuing);
        self.block(editor, blocks.continuing);
        self.receive(editor, control, Group::Results);
    }

    /// Has the variables that `control` carries arrive as more values of `group`.
    fn receive(&mut self, editor: &mut Editor<'_>, control: ControlId, group: Group) {
        for index in 0..self.carried[control].len() {
            let variable = self.carried[control][index];
            let param = group.add(editor.b.function, control, variable);
            self.assign(editor, variable, param);
        }
    }

    fn terminator(&mut self, editor: &mut Editor<'_>, inst: InstId) {
        let function = &*editor.b.function;
        let Some(control) = self.edges.target(inst).filter(|&it| !self.carried[it].is_empty())
        else {
            return;
        };
        let values = self.carried_values(control);
        if function.op(inst) == Op::BreakIf {
            // The body has its new parameters already.
            let end_of_body = 1 + Group::Body.values(function, control).len() - values.len();
            editor.insert_operands(inst, end_of_body, &values);
        }
        editor.insert_operands(inst, editor.b.function.operands(inst).len(), &values);
    }

    fn carried_values(&self, control: ControlId) -> Values {
        self.carried[control].iter().filter_map(|&variable| self.contents[variable]).collect()
    }
}

/// The block that `variable` may as well be declared in. That is the block around its loop if it
/// must pass from one of the loop's blocks to another.
fn home(function: &Function, variable: InstId, users: &[InstId]) -> Option<BlockId> {
    let block = function.block_of(variable)?;
    let Some(owner) = function.owner(block).filter(|&it| matches!(function.op(it), Op::Loop(_)))
    else {
        return Some(block);
    };
    let is_within = |&user: &InstId| {
        let mut around = std::iter::once(user).chain(function.ancestors(user));
        around.any(|inst| function.block_of(inst) == Some(block))
    };
    if users.iter().all(is_within) { Some(block) } else { function.block_of(owner) }
}
