//! Steps through instructions, with the constant evaluator for those that only compute.

use rustc_hash::FxHashMap;
use tint_ir::{
    BlockId, ConstId, ControlId, FuncId, Function, GlobalId, InstId, Module, Number, Op, Value,
    ValueKind, eval,
};

use crate::Pointers;

const MAX_TRIPS: usize = 10_000;

#[derive(Clone)]
enum Datum {
    Constant(ConstId),
    /// A cell of memory, and indices into it.
    Pointer(usize, Vec<ConstId>),
}

impl Datum {
    fn constant(&self) -> ConstId {
        match self {
            Datum::Constant(constant) => *constant,
            Datum::Pointer(..) => panic!("a pointer is used as a value"),
        }
    }

    fn place(&self) -> (usize, &[ConstId]) {
        match self {
            Datum::Pointer(cell, indices) => (*cell, indices),
            Datum::Constant(_) => panic!("a value is used as a pointer"),
        }
    }
}

/// The terminator that ended a block, and its operands.
type Jump = (Op, Vec<Datum>);

struct Frame<'a> {
    function: &'a Function,
    values: FxHashMap<Value, Datum>,
}

impl Frame<'_> {
    fn bind(&mut self, params: &[Value], data: Vec<Datum>) {
        self.values.extend(params.iter().copied().zip(data));
    }
}

pub struct Machine<'a> {
    module: &'a Module,
    /// Holds the constants that the run makes.
    pub scratch: Module,
    pointers: Pointers,
    memory: Vec<ConstId>,
    globals: FxHashMap<GlobalId, Datum>,
    /// What has been stored to globals.
    pub stores: Vec<ConstId>,
    /// After this many of those, every function returns.
    store_limit: usize,
}

impl<'a> Machine<'a> {
    pub fn new(module: &'a Module, pointers: Pointers, store_limit: usize) -> Self {
        let mut machine = Machine {
            module,
            scratch: module.clone(),
            pointers,
            memory: Vec::new(),
            globals: FxHashMap::default(),
            stores: Vec::new(),
            store_limit,
        };
        for (id, global) in module.globals.iter() {
            let zero = machine.scratch.constants.zero(&module.types, global.ty);
            let initial = global.initializer.and_then(Value::as_const).unwrap_or(zero);
            let place = machine.allocate(initial);
            machine.globals.insert(id, place);
        }
        machine
    }

    pub fn run(&mut self) {
        self.call(self.module.entry_points[0].function, Vec::new());
    }

    pub fn contents(&mut self, global: GlobalId) -> &mut ConstId {
        &mut self.memory[self.globals[&global].place().0]
    }

    fn allocate(&mut self, contents: ConstId) -> Datum {
        self.memory.push(contents);
        Datum::Pointer(self.memory.len() - 1, Vec::new())
    }

    fn load(&mut self, pointer: &Datum) -> ConstId {
        let (cell, indices) = pointer.place();
        self.fold(Op::Extract, &[&[self.memory[cell]], indices].concat())
    }

    fn store(&mut self, pointer: &Datum, value: ConstId) {
        let (cell, indices) = pointer.place();
        self.memory[cell] = self.fold(Op::Insert, &[&[self.memory[cell], value], indices].concat());
    }

    fn fold(&mut self, op: Op, operands: &[ConstId]) -> ConstId {
        let ty = self.scratch.constants.ty(operands[0]);
        eval::fold(&mut self.scratch, op, ty, operands).expect("the composite is small")
    }

    fn holds(&self, condition: &Datum) -> bool {
        self.scratch.constants.number(condition.constant()) == Some(Number::Bool(true))
    }

    fn call(&mut self, callee: FuncId, mut arguments: Vec<Datum>) -> Option<Datum> {
        let mut copies = Vec::new();
        for argument in &mut arguments {
            if matches!(argument, Datum::Pointer(..)) && self.pointers == Pointers::CopiedInAndOut {
                let contents = self.load(argument);
                let copy = self.allocate(contents);
                copies.push((std::mem::replace(argument, copy.clone()), copy));
            }
        }
        let function = &self.module.functions[callee];
        let mut frame = Frame { function, values: FxHashMap::default() };
        frame.bind(function.params(), arguments);
        let (_, mut result) = self.block(&mut frame, function.body());
        for (original, copy) in copies {
            let contents = self.load(&copy);
            self.store(&original, contents);
        }
        result.pop()
    }

    fn block(&mut self, frame: &mut Frame<'_>, block: BlockId) -> Jump {
        let function = frame.function;
        for inst in function.insts(block) {
            if self.stores.len() == self.store_limit {
                return (Op::Return, Vec::new());
            }
            let datum = |value: &Value| match value.kind() {
                ValueKind::Const(constant) => Datum::Constant(constant),
                ValueKind::Global(id) => self.globals[&id].clone(),
                _ => frame.values[value].clone(),
            };
            let operands: Vec<_> = function.operands(inst).iter().map(datum).collect();
            let op = function.op(inst);
            assert_ne!(op, Op::Unreachable);
            if op.is_terminator() {
                return (op, operands);
            } else if let Some(control) = op.control() {
                match (op, self.control(frame, op, control, &operands)) {
                    (Op::If(_), (Op::ExitIf, results))
                    | (Op::Switch(_), (Op::ExitSwitch, results))
                    | (Op::Loop(_), (Op::ExitLoop, results)) => {
                        frame.bind(function.results(control), results);
                    }
                    (_, further) => return further,
                }
            } else if let Some(result) = self.inst(function, inst, operands) {
                frame.values.insert(inst.into(), result);
            }
        }
        panic!("a block has no terminator")
    }

    fn control(
        &mut self,
        frame: &mut Frame<'_>,
        op: Op,
        id: ControlId,
        operands: &[Datum],
    ) -> Jump {
        let (function, blocks) = (frame.function, frame.function.blocks(id));
        let block = match op {
            Op::If(_) => blocks.get(usize::from(!self.holds(&operands[0]))),
            Op::Switch(_) => {
                let selector = operands[0].constant().into();
                let listed = blocks.clone().find(|&it| function.selectors(it).contains(&selector));
                listed
                    .or_else(|| blocks.clone().find(|&it| function.is_default(it)))
                    .expect("a switch has a default")
            }
            _ => return self.loop_(frame, id),
        };
        self.block(frame, block)
    }

    fn loop_(&mut self, frame: &mut Frame<'_>, control: ControlId) -> Jump {
        let (function, blocks) = (frame.function, frame.function.loop_blocks(control));
        let body_params = function.block_params(blocks.body);
        let mut jump = self.block(frame, blocks.initializer);
        for _ in 0..MAX_TRIPS {
            let (block, arguments) = match jump {
                (Op::NextIteration, arguments) => (blocks.body, arguments),
                (Op::Continue, arguments) => (blocks.continuing, arguments),
                (Op::BreakIf, operands) if self.holds(&operands[0]) => {
                    return (Op::ExitLoop, operands[1 + body_params.len()..].to_vec());
                }
                (Op::BreakIf, operands) => (blocks.body, operands[1..].to_vec()),
                leaving => return leaving,
            };
            frame.bind(function.block_params(block), arguments);
            jump = self.block(frame, block);
        }
        panic!("a loop does not end")
    }

    fn inst(&mut self, function: &Function, inst: InstId, operands: Vec<Datum>) -> Option<Datum> {
        let ty = function.ty(inst);
        let constants = |data: &[Datum]| data.iter().map(Datum::constant).collect::<Vec<_>>();
        Some(match function.op(inst) {
            Op::Let | Op::Opaque => operands[0].clone(),
            Op::Var => {
                let zero = self.scratch.constants.zero(&self.module.types, ty.pointee());
                self.allocate(operands.first().map_or(zero, Datum::constant))
            }
            Op::Access => {
                let (cell, indices) = operands[0].place();
                Datum::Pointer(cell, [indices, &constants(&operands[1..])].concat())
            }
            Op::Load => Datum::Constant(self.load(&operands[0])),
            Op::Store => {
                // The globals were the first to be given memory.
                let (is_global, value) =
                    (operands[0].place().0 < self.globals.len(), operands[1].constant());
                self.stores.extend(is_global.then_some(value));
                self.store(&operands[0], value);
                return None;
            }
            Op::Barrier(_) => return None,
            Op::Call(callee) => self.call(callee, operands)?,
            op => {
                // Floats fold only where every GPU agrees. Here any of their answers will do.
                let (module, operands) = (&mut self.scratch, constants(&operands));
                let value = eval::fold(module, op, ty, &operands)
                    .or_else(|| eval::evaluate(module, op, ty, &operands).ok());
                Datum::Constant(value.unwrap_or_else(|| panic!("{op:?} has no value")))
            }
        })
    }
}
