//! Runs IR that keeps its state in whole variables, and notes what it stores to globals.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};

use tint_ir::{BlockId, ConstId, ControlId, Function, InstId, Module, Op, Value, eval};

/// The bits of the first `limit` values that the entry point stores to globals.
pub fn trace(mut module: Module, limit: usize) -> Vec<u32> {
    let function = module.functions[module.entry_points[0].function].clone();
    let (module, function) = (&mut module, &function);
    let mut machine =
        Machine { module, function, values: HashMap::new(), stores: Vec::new(), limit };
    machine.block(function.body(), &[]);
    machine.stores
}

/// A terminator that was reached, and its operands.
type Exit = (Op, Vec<ConstId>);

struct Machine<'a> {
    module: &'a mut Module,
    function: &'a Function,
    /// The value of each instruction; for a variable, its contents.
    values: HashMap<Value, ConstId>,
    stores: Vec<u32>,
    limit: usize,
}

impl Machine<'_> {
    fn block(&mut self, block: BlockId, arguments: &[ConstId]) -> Exit {
        self.bind(self.function.block_params(block), arguments);
        let mut insts = self.function.insts(block);
        insts.try_for_each(|inst| self.inst(inst)).break_value().expect("a block is terminated")
    }

    fn bind(&mut self, names: &[Value], values: &[ConstId]) {
        self.values.extend(names.iter().copied().zip(values.iter().copied()));
    }

    fn get(&self, value: Value) -> ConstId {
        value.as_const().unwrap_or_else(|| self.values[&value])
    }

    fn bits(&self, constant: ConstId) -> u32 {
        self.module.constants.number(constant).expect("a scalar").to_bits() as u32
    }

    fn inst(&mut self, inst: InstId) -> ControlFlow<Exit> {
        let (op, operands) = (self.function.op(inst), self.function.operands(inst));
        if let (Op::Store, &[pointer, value]) = (op, operands) {
            self.values.insert(pointer, self.get(value));
            self.stores.extend(pointer.as_global().map(|_| self.bits(self.get(value))));
            let is_done = self.stores.len() == self.limit;
            return if is_done { Break((Op::Return, Vec::new())) } else { Continue(()) };
        }
        let arguments: Vec<_> = operands.iter().map(|&operand| self.get(operand)).collect();
        let value = match op {
            Op::Unreachable => panic!("control reached `Unreachable`"),
            Op::If(control) | Op::Switch(control) | Op::Loop(control) => {
                return self.control(op, control, &arguments);
            }
            _ if op.is_terminator() => return Break((op, arguments)),
            Op::Var | Op::Load => arguments[0],
            _ => {
                eval::fold(self.module, op, self.function.ty(inst), &arguments).expect("a pure op")
            }
        };
        self.values.insert(inst.into(), value);
        Continue(())
    }

    fn control(&mut self, op: Op, control: ControlId, operands: &[ConstId]) -> ControlFlow<Exit> {
        let function = self.function;
        let (own_exit, exit) = match op {
            Op::If(_) => {
                let arm = usize::from(self.bits(operands[0]) == 0);
                (Op::ExitIf, self.block(function.if_blocks(control)[arm], &[]))
            }
            Op::Switch(_) => {
                let cases = function.blocks(control);
                let matches =
                    |&case: &BlockId| function.selectors(case).contains(&operands[0].into());
                let default = cases.clone().find(|&case| function.is_default(case));
                let case = cases.clone().find(matches).or(default).expect("a switch has a default");
                (Op::ExitSwitch, self.block(case, &[]))
            }
            _ => (Op::ExitLoop, self.loop_(control)),
        };
        if exit.0 != own_exit {
            return Break(exit);
        }
        self.bind(function.results(control), &exit.1);
        Continue(())
    }

    fn loop_(&mut self, control: ControlId) -> Exit {
        let blocks = self.function.loop_blocks(control);
        let mut exit = self.block(blocks.initializer, &[]);
        loop {
            exit = match exit.0 {
                Op::NextIteration => self.block(blocks.body, &exit.1),
                Op::Continue => self.block(blocks.continuing, &exit.1),
                Op::BreakIf => {
                    let (next, results) =
                        exit.1[1..].split_at(self.function.block_params(blocks.body).len());
                    match self.bits(exit.1[0]) {
                        0 => (Op::NextIteration, next.to_vec()),
                        _ => return (Op::ExitLoop, results.to_vec()),
                    }
                }
                _ => return exit,
            };
        }
    }
}
