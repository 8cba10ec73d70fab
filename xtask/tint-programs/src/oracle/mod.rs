//! What a program computes, worked out from the specification and with no compiler.

mod builtins;
mod operators;

use std::collections::HashMap;

use crate::ast::{
    Atomic, Builtin, Callee, Expr, FUEL, Form, Kind, Name, NameId, Operator, Program, Site, Space,
    Statement,
};
use crate::scalar::Number;
use crate::types::Type;

/// Mesa's software renderer cuts long runs short.
const MAX_STEPS: u32 = 4000;

/// Floats are multiplied by this on their way into a hash, which leaves no fraction.
pub const TRACE_SCALE: f64 = 16.0;

/// What a run leaves behind.
pub struct Outcome {
    /// The hash of each invocation.
    pub hashes: Vec<u32>,
    /// The cells of each global.
    pub globals: HashMap<NameId, Vec<Number>>,
}

/// Why a program has no one right result.
pub enum Doubt {
    /// Drivers may differ on this expression, or on the compound assignment to it.
    Inexact(Site),
    OutOfBounds,
    TooLong,
}

/// Runs the invocations in step, one statement of the entry point at a time. That is among the
/// orders that the barriers allow, and all of those give one result.
pub fn run(program: &Program) -> Result<Outcome, Doubt> {
    let mut machine =
        Machine { program, memory: Vec::new(), steps: 0, invocation: Invocation::default() };
    match machine.run() {
        Ok(outcome) => Ok(outcome),
        Err(Stop::Doubt(doubt)) => Err(doubt),
        Err(Stop::Break | Stop::Continue | Stop::Return(_)) => unreachable!("a jump has a target"),
    }
}

/// The cells of a value, and its type.
#[derive(Clone)]
struct Value {
    ty: Type,
    cells: Vec<Number>,
}

/// What an expression stands for.
#[derive(Clone)]
enum Datum {
    Cells(Vec<Number>),
    /// The places in memory of its cells.
    Reference(Vec<usize>),
}

/// Why a statement does not lead to the next.
enum Stop {
    Break,
    Continue,
    Return(Vec<Number>),
    Doubt(Doubt),
}

type Flow<T = ()> = Result<T, Stop>;

struct Machine<'a> {
    program: &'a Program,
    memory: Vec<Number>,
    steps: u32,
    /// The one that is running.
    invocation: Invocation,
}

#[derive(Clone, Default)]
struct Invocation {
    /// There is no recursion, so a name has one meaning at a time.
    names: HashMap<NameId, Datum>,
    hash: u32,
    fuel: u32,
    /// Which element of the shared arrays it may use.
    own: usize,
    has_returned: bool,
}

impl Machine<'_> {
    fn run(&mut self) -> Flow<Outcome> {
        let program = self.program;
        let main = program.functions.last().expect("there is an entry point");
        let mut invocations = Vec::new();
        for index in 0..program.invocations() {
            for global in &program.globals {
                if index == 0 || global.name.space() == Some(Space::Private) {
                    match &global.given {
                        Some(cells) => self.bind(&global.name, cells.clone()),
                        None => self.declare(&global.name, global.initializer.as_ref())?,
                    }
                }
            }
            self.bind(&main.params[0], vec![Number::Integer(index as i128)]);
            invocations.push(Invocation { fuel: FUEL, own: index, ..self.invocation.clone() });
        }
        for statement in &main.body {
            for invocation in invocations.iter_mut().filter(|it| !it.has_returned) {
                std::mem::swap(invocation, &mut self.invocation);
                match self.statement(statement) {
                    Err(Stop::Return(_)) => self.invocation.has_returned = true,
                    flow => flow?,
                }
                std::mem::swap(invocation, &mut self.invocation);
            }
        }
        let names = std::mem::take(&mut self.invocation.names);
        Ok(Outcome {
            hashes: invocations.iter().map(|it| it.hash).collect(),
            globals: names.into_iter().map(|(id, datum)| (id, self.load(datum))).collect(),
        })
    }

    fn declare(&mut self, name: &Name, initializer: Option<&Expr>) -> Flow {
        match initializer {
            Some(pointer) if matches!(name.kind, Kind::Pointer(_)) => {
                let reference = self.datum(pointer)?;
                self.invocation.names.insert(name.id, reference);
            }
            Some(value) => {
                let cells = self.cells(value)?;
                self.bind(name, cells);
            }
            None => self.bind(name, zero(&name.ty)),
        }
        Ok(())
    }

    fn bind(&mut self, name: &Name, cells: Vec<Number>) {
        let datum = if let Kind::Variable(_) = name.kind {
            let start = self.memory.len();
            self.memory.extend(cells);
            Datum::Reference((start..self.memory.len()).collect())
        } else {
            Datum::Cells(cells)
        };
        self.invocation.names.insert(name.id, datum);
    }

    fn block(&mut self, block: &[Statement]) -> Flow {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return Err(Stop::Doubt(Doubt::TooLong));
        }
        block.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Flow {
        match statement {
            Statement::Declare(name, initializer) => self.declare(name, initializer.as_ref())?,
            Statement::Assign(target, operator, value) => self.assign(target, *operator, value)?,
            Statement::Trace(value) | Statement::Peek(value) | Statement::Broadcast(value) => {
                for (number, cell) in self.cells(value)?.into_iter().zip(value.ty.cells()) {
                    let word = match number {
                        Number::Integer(value) if cell.scalar.bits() == 64 => {
                            (value + 7 * (value >> 32)) as u32
                        }
                        Number::Integer(value) => value as u32,
                        Number::Float(value) => (value * TRACE_SCALE) as i32 as u32,
                    };
                    let hash = &mut self.invocation.hash;
                    *hash = hash.wrapping_mul(31).wrapping_add(word);
                }
            }
            Statement::Call(callee, arguments) => _ = self.call(*callee, arguments)?,
            Statement::If(condition, [then, otherwise]) => {
                let block = if self.holds(condition)? { then } else { otherwise };
                self.block(block)?;
            }
            Statement::Switch(selector, clauses) => {
                let listing = |value| clauses.iter().find(|it| it.selectors.contains(&value));
                let clause = listing(Some(self.integer(selector)?)).or(listing(None));
                match self.block(&clause.expect("there is a default").body) {
                    Err(Stop::Break) => {}
                    flow => flow?,
                }
            }
            Statement::For { counter, bound, is_descending: true, body } => {
                for count in (1..=self.integer(bound)?).rev() {
                    self.bind(counter, vec![Number::Integer(count)]);
                    if !self.trip(body)? {
                        break;
                    }
                }
            }
            Statement::For { counter, bound, is_descending: false, body } => {
                for count in 0.. {
                    self.bind(counter, vec![Number::Integer(count)]);
                    if count >= self.integer(bound)? || !self.trip(body)? {
                        break;
                    }
                }
            }
            Statement::While(condition, body) => {
                while self.burn_fuel() && self.holds(condition)? && self.trip(body)? {}
            }
            Statement::Loop([body, continuing], break_if) => {
                while self.burn_fuel() && self.trip(body)? && self.trip(continuing)? {
                    if break_if.as_ref().map_or(Ok(false), |it| self.holds(it))? {
                        break;
                    }
                }
            }
            Statement::Break => return Err(Stop::Break),
            Statement::Continue => return Err(Stop::Continue),
            Statement::Return(value) => return Err(Stop::Return(self.result(value.as_ref())?)),
            Statement::Rotate => {
                self.invocation.own = (self.invocation.own + 1) % self.program.invocations();
            }
        }
        Ok(())
    }

    /// The target is worked out first, and for a compound assignment also read first.
    fn assign(&mut self, target: &Expr, operator: Option<Operator>, value: &Expr) -> Flow {
        let places = self.places(target)?;
        let old =
            Value { ty: target.ty.clone(), cells: self.load(Datum::Reference(places.clone())) };
        let value = self.value(value)?;
        let cells = match operator {
            Some(operator) => exact(target, operators::binary(operator, &old, &value))?,
            None => value.cells,
        };
        for (place, cell) in places.into_iter().zip(cells) {
            self.memory[place] = cell;
        }
        Ok(())
    }

    /// Runs a loop's block, and tells whether the loop goes on.
    fn trip(&mut self, body: &[Statement]) -> Flow<bool> {
        match self.block(body) {
            Ok(()) | Err(Stop::Continue) => Ok(true),
            Err(Stop::Break) => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    fn burn_fuel(&mut self) -> bool {
        self.invocation.fuel = self.invocation.fuel.saturating_sub(1);
        self.invocation.fuel > 0
    }

    fn call(&mut self, callee: Callee, arguments: &[Expr]) -> Flow<Vec<Number>> {
        let function = match callee {
            Callee::Function(index) => &self.program.functions[index],
            Callee::Atomic(atomic) => return self.atomic(atomic, arguments),
        };
        let mut bound = Vec::new();
        for (param, argument) in function.params.iter().zip(arguments) {
            let datum = match param.kind {
                Kind::Pointer(_) => self.datum(argument)?,
                _ => Datum::Cells(self.cells(argument)?),
            };
            bound.push((param.id, datum));
        }
        self.invocation.names.extend(bound);
        match self.block(&function.body) {
            Ok(()) => self.result(function.result.as_ref()),
            Err(Stop::Return(cells)) => Ok(cells),
            Err(stop) => Err(stop),
        }
    }

    fn result(&mut self, value: Option<&Expr>) -> Flow<Vec<Number>> {
        value.map_or(Ok(Vec::new()), |value| self.cells(value))
    }

    fn atomic(&mut self, atomic: Atomic, arguments: &[Expr]) -> Flow<Vec<Number>> {
        let place = self.places(&arguments[0])?[0];
        let operand = arguments.get(1).map_or(Ok(0), |it| self.integer(it))?;
        let replacement = arguments.get(2).map_or(Ok(0), |it| self.integer(it))?;
        let old = self.memory[place].integer();
        let new = match atomic {
            Atomic::Load => old,
            Atomic::Store | Atomic::Exchange => operand,
            Atomic::CompareExchangeWeak if old == operand => replacement,
            Atomic::CompareExchangeWeak => old,
            Atomic::Add => old + operand,
            Atomic::Sub => old - operand,
            Atomic::Max => old.max(operand),
            Atomic::Min => old.min(operand),
            Atomic::And => old & operand,
            Atomic::Or => old | operand,
            Atomic::Xor => old ^ operand,
        };
        self.memory[place] = arguments[0].ty.scalar().number(new);
        Ok(vec![Number::Integer(old)])
    }

    fn datum(&mut self, expr: &Expr) -> Flow<Datum> {
        let (ty, operands) = (&expr.ty, &expr.operands[..]);
        let cells = match &expr.form {
            Form::Name(name) => return Ok(self.invocation.names[&name.id].clone()),
            Form::AddressOf => return self.datum(&operands[0]),
            Form::Member(index) => return self.datum(&operands[0])?.part(&operands[0].ty, *index),
            Form::Own => {
                return self.datum(&operands[0])?.part(&operands[0].ty, self.invocation.own);
            }
            Form::Index | Form::ClampedIndex => {
                let whole = self.datum(&operands[0])?;
                let index = usize::try_from(self.integer(&operands[1])?).unwrap_or(usize::MAX);
                let last = operands[0].ty.parts().len() - 1;
                let index = if expr.form == Form::ClampedIndex { index.min(last) } else { index };
                return whole.part(&operands[0].ty, index);
            }
            Form::Swizzle(components) => return Ok(self.datum(&operands[0])?.pick(components)),
            Form::Literal(number) => vec![*number],
            Form::Opaque => self.cells(&operands[0])?,
            Form::Construct if operands.is_empty() => zero(ty),
            Form::Construct => {
                let cells = self.values(operands)?.into_iter().flat_map(|it| it.cells);
                // One scalar fills a whole vector.
                cells.cycle().take(ty.cell_count()).collect()
            }
            Form::ArrayLength(buffer) => vec![Number::Integer(array_length(&buffer.ty) as i128)],
            Form::Call(callee) => self.call(*callee, operands)?,
            Form::Operator(operator @ (Operator::LogicalAnd | Operator::LogicalOr)) => {
                let left = self.holds(&operands[0])?;
                let is_decided = left == (*operator == Operator::LogicalOr);
                vec![if is_decided { left } else { self.holds(&operands[1])? }.into()]
            }
            Form::Operator(operator) => {
                let values = self.values(operands)?;
                exact(expr, operators::binary(*operator, &values[0], &values[1]))?
            }
            Form::Negate => operators::negate(&self.value(&operands[0])?),
            Form::Not => operators::not(&self.value(&operands[0])?),
            Form::Convert => exact(expr, operators::convert(&self.value(&operands[0])?, ty))?,
            Form::Bitcast => exact(expr, operators::bitcast(&self.value(&operands[0])?, ty))?,
            Form::Builtin(builtin) => self.builtin(expr, *builtin)?,
        };
        Ok(Datum::Cells(cells))
    }

    fn builtin(&mut self, call: &Expr, builtin: Builtin) -> Flow<Vec<Number>> {
        exact(call, builtins::apply(builtin, &self.values(&call.operands)?, &call.ty))
    }

    fn load(&self, datum: Datum) -> Vec<Number> {
        match datum {
            Datum::Cells(cells) => cells,
            Datum::Reference(places) => places.iter().map(|&place| self.memory[place]).collect(),
        }
    }

    fn places(&mut self, expr: &Expr) -> Flow<Vec<usize>> {
        match self.datum(expr)? {
            Datum::Reference(places) => Ok(places),
            Datum::Cells(_) => unreachable!("only memory is written or pointed to"),
        }
    }

    fn cells(&mut self, expr: &Expr) -> Flow<Vec<Number>> {
        self.datum(expr).map(|datum| self.load(datum))
    }

    fn value(&mut self, expr: &Expr) -> Flow<Value> {
        Ok(Value { ty: expr.ty.clone(), cells: self.cells(expr)? })
    }

    fn values(&mut self, exprs: &[Expr]) -> Flow<Vec<Value>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn integer(&mut self, expr: &Expr) -> Flow<i128> {
        Ok(self.cells(expr)?[0].integer())
    }

    fn holds(&mut self, condition: &Expr) -> Flow<bool> {
        Ok(self.integer(condition)? != 0)
    }
}

impl Datum {
    /// The part with this `index`, if the whole has the type `ty`.
    fn part(&self, ty: &Type, index: usize) -> Flow<Datum> {
        let counts: Vec<usize> = ty.parts().iter().map(|(_, part)| part.cell_count()).collect();
        let count = counts.get(index).ok_or(Stop::Doubt(Doubt::OutOfBounds))?;
        let start: usize = counts[..index].iter().sum();
        Ok(self.pick(&Vec::from_iter(start..start + count)))
    }

    fn pick(&self, indices: &[usize]) -> Datum {
        match self {
            Datum::Cells(all) => Datum::Cells(indices.iter().map(|&it| all[it]).collect()),
            Datum::Reference(all) => Datum::Reference(indices.iter().map(|&it| all[it]).collect()),
        }
    }
}

impl Value {
    /// Its cell with this `index`. A scalar serves for every index.
    fn at(&self, index: usize) -> Number {
        self.cells[index % self.cells.len()]
    }
}

fn exact(expr: &Expr, cells: Option<Vec<Number>>) -> Flow<Vec<Number>> {
    cells.ok_or(Stop::Doubt(Doubt::Inexact(expr.site)))
}

fn zero(ty: &Type) -> Vec<Number> {
    ty.cells().iter().map(|cell| cell.scalar.number(0)).collect()
}

/// The bytes in a storage buffer of this type. WebGPU binds only whole words.
pub fn buffer_size(ty: &Type) -> usize {
    ty.size().next_multiple_of(4)
}

/// How many elements fit in the array that ends a buffer of this type.
fn array_length(buffer: &Type) -> usize {
    let (offset, array) = match buffer {
        Type::Struct(_) => buffer.parts().pop().expect("a struct has a member"),
        array => (0, array.clone()),
    };
    (buffer_size(buffer) - offset) / array.parts()[0].1.stride()
}
