//! What a program computes, worked out from the specification and with no compiler.

use super::ast::{
    Argument, CELLS, Call, Expr, FUEL, Kind, Name, Operation, Place, Program, Statement, Type,
};

/// Mesa's software renderer cuts long runs short.
const MAX_STEPS: u32 = 20_000;

/// The words of the result buffer: the hash, then the first global. `None` if the run is too long.
pub fn interpret(program: &Program) -> Option<Vec<u32>> {
    let (cells, pointers) = (vec![0; program.name_count * CELLS], vec![0; program.name_count]);
    let mut machine = Machine { program, cells, pointers, hash: 0, fuel: FUEL, steps: 0 };
    machine.call(&Call { function: program.functions.len() - 1, arguments: Vec::new() });
    (machine.steps < MAX_STEPS).then(|| [&[machine.hash], &machine.cells[..CELLS]].concat())
}

/// There is no recursion, so each name needs only one home.
struct Machine<'a> {
    program: &'a Program,
    cells: Vec<u32>,
    /// The cell that each pointer parameter points to.
    pointers: Vec<usize>,
    hash: u32,
    fuel: u32,
    steps: u32,
}

enum Jump {
    Break,
    Continue,
    Return(u32),
}

type Flow = Result<(), Jump>;

impl Machine<'_> {
    fn call(&mut self, call: &Call) -> u32 {
        let function = &self.program.functions[call.function];
        let arguments = call.arguments.iter().map(|argument| match argument {
            Argument::Value(value) => self.value(value),
            Argument::Address(place) => self.address(place) as u32,
        });
        for (param, word) in function.params.iter().zip(arguments.collect::<Vec<_>>()) {
            self.cells[param.id * CELLS] = word;
            self.pointers[param.id] = word as usize;
        }
        match self.block(&function.body) {
            Err(Jump::Return(value)) => value,
            _ => function.result.as_ref().map_or(0, |(_, value)| self.value(value)),
        }
    }

    fn block(&mut self, block: &[Statement]) -> Flow {
        block.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Flow {
        self.steps += 1;
        match statement {
            _ if self.steps >= MAX_STEPS => return Err(Jump::Return(0)),
            Statement::Declare(name, cells) => {
                for cell in 0..CELLS {
                    self.cells[name.id * CELLS + cell] =
                        cells.get(cell).map_or(0, |it| self.value(it));
                }
            }
            Statement::Assign(place, operation, value) => {
                let address = self.address(place);
                let operands = [self.cells[address], self.value(value)];
                self.cells[address] =
                    operation.map_or(operands[1], |it| apply(it, place.name.ty, &operands));
            }
            Statement::Copy(target, source) => {
                let (to, from) = (self.base(*target), self.base(*source));
                self.cells.copy_within(from..from + source.shape.cells(), to);
            }
            Statement::Trace(value) => {
                let word = self.value(value);
                self.hash = self.hash.wrapping_mul(31).wrapping_add(word).wrapping_add(1);
            }
            Statement::Call(call) => _ = self.call(call),
            Statement::If(condition, blocks) => {
                let taken = usize::from(self.value(condition) == 0);
                return self.block(&blocks[taken]);
            }
            Statement::Switch(selector, cases) => {
                let taken = (self.value(selector) as usize % CELLS).min(cases.len() - 1);
                return self
                    .block(&cases[taken])
                    .or_else(|it| if matches!(it, Jump::Break) { Ok(()) } else { Err(it) });
            }
            Statement::For { counter, trips, is_descending, body } => {
                for trip in 0..*trips {
                    self.cells[counter.id * CELLS] =
                        if *is_descending { trips - trip } else { trip };
                    if !self.trip(body)? {
                        break;
                    }
                }
            }
            Statement::While(condition, body) => {
                while self.has_fuel() && self.value(condition) != 0 && self.trip(body)? {}
            }
            Statement::Loop([body, continuing], break_if) => {
                while self.has_fuel() && self.trip(body)? && self.trip(continuing)? {
                    if break_if.as_ref().is_some_and(|it| self.value(it) != 0) {
                        break;
                    }
                }
            }
            Statement::Break => return Err(Jump::Break),
            Statement::Continue => return Err(Jump::Continue),
            Statement::Return(value) => {
                return Err(Jump::Return(value.as_ref().map_or(0, |it| self.value(it))));
            }
        }
        Ok(())
    }

    /// Runs a loop's block, and tells whether the loop goes on.
    fn trip(&mut self, body: &[Statement]) -> Result<bool, Jump> {
        match self.block(body) {
            Ok(()) | Err(Jump::Continue) => Ok(true),
            Err(Jump::Break) => Ok(false),
            Err(jump) => Err(jump),
        }
    }

    fn has_fuel(&mut self) -> bool {
        self.fuel = self.fuel.saturating_sub(1);
        self.fuel > 0
    }

    fn base(&self, name: Name) -> usize {
        if matches!(name.kind, Kind::Pointer(_)) { self.pointers[name.id] } else { name.id * CELLS }
    }

    fn address(&mut self, place: &Place) -> usize {
        self.base(place.name)
            + place.index.as_ref().map_or(0, |index| self.value(index) as usize % CELLS)
    }

    fn value(&mut self, expr: &Expr) -> u32 {
        match expr {
            Expr::Literal(_, word) | Expr::Opaque(_, word) => *word,
            Expr::Input(index) => self.program.input[*index as usize],
            Expr::Read(place) => {
                let address = self.address(place);
                self.cells[address]
            }
            Expr::Convert(Type::Bool, value) => (self.value(value) != 0).into(),
            Expr::Convert(_, value) => self.value(value),
            Expr::Call(call) => self.call(call),
            Expr::Apply(
                operation @ (Operation::LogicalAnd | Operation::LogicalOr),
                _,
                operands,
            ) => {
                let left = self.value(&operands[0]);
                if (left != 0) == (*operation == Operation::LogicalOr) {
                    left
                } else {
                    self.value(&operands[1])
                }
            }
            Expr::Apply(operation, ty, operands) => {
                let operands: Vec<u32> =
                    operands.iter().map(|operand| self.value(operand)).collect();
                apply(*operation, *ty, &operands)
            }
        }
    }
}

/// Works in 64 bits, where nothing overflows, and wraps at the end.
fn apply(operation: Operation, ty: Type, words: &[u32]) -> u32 {
    let word = |index: usize| words.get(index).copied().unwrap_or(0);
    let widen = |word: u32| if ty == Type::I32 { i64::from(word as i32) } else { i64::from(word) };
    let [a, b, c] = [0, 1, 2].map(|index| widen(word(index)));
    let wide = match operation {
        Operation::Add => a + b,
        Operation::Subtract => a - b,
        Operation::Multiply => a.wrapping_mul(b),
        Operation::Divide => a.checked_div(b).unwrap_or(a),
        Operation::Remainder => a.checked_rem(b).unwrap_or(0),
        Operation::And | Operation::LogicalAnd => a & b,
        Operation::Or | Operation::LogicalOr => a | b,
        Operation::Xor => a ^ b,
        Operation::ShiftLeft => a << (word(1) % 32),
        Operation::ShiftRight => a >> (word(1) % 32),
        Operation::Equal => (a == b).into(),
        Operation::NotEqual => (a != b).into(),
        Operation::Less => (a < b).into(),
        Operation::GreaterEqual => (a >= b).into(),
        Operation::Not => a ^ 1,
        Operation::Complement => !a,
        Operation::Abs => a.abs(),
        Operation::Min => a.min(b),
        Operation::Max => a.max(b),
        Operation::Clamp => a.max(b).min(c),
        Operation::Select => [a, b][word(2) as usize],
        Operation::CountOneBits => word(0).count_ones().into(),
        Operation::CountLeadingZeros => word(0).leading_zeros().into(),
        Operation::FirstTrailingBit if a == 0 => -1,
        Operation::FirstTrailingBit => a.trailing_zeros().into(),
        Operation::ReverseBits => word(0).reverse_bits().into(),
        Operation::ExtractBits => {
            let offset = word(1).min(32);
            match word(2).min(32 - offset) {
                0 => 0,
                count => widen(word(0) << (32 - offset - count)) >> (32 - count),
            }
        }
    };
    wide as u32
}
