//! Runs a workgroup. Its invocations take turns, each from one barrier to the next.

use anyhow::{Context, Result, bail, ensure};

use crate::Buffers;
use crate::arithmetic::Binary;
use crate::intrinsics::{Intrinsic, InvocationOp};
use crate::program::{BlockId, Instruction, Op, Operand, Program};
use crate::value::{Number, Scalar, Value};

/// How many instructions an invocation may run from one barrier to the next.
const PATIENCE: u32 = 20_000_000;
/// The bit of a barrier's mode that makes invocations wait.
const SYNC_THREAD_GROUP: u32 = 1;

/// The elements of each variable.
type Memory = Vec<Vec<Value>>;

/// Every point of a grid, with x changing fastest.
pub fn points([width, height, depth]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    (0..width * height * depth).map(move |n| [n % width, n / width % height, n / width / height])
}

pub fn run_workgroup(program: &Program<'_>, id: [u32; 3], buffers: &mut Buffers<'_>) -> Result<()> {
    let mut workgroup = Workgroup { id, shared: memory(program, true), buffers };
    let mut invocations: Vec<_> = (points(program.workgroup_size).zip(0..))
        .map(|(local_id, local_index)| Invocation {
            program,
            local_id,
            local_index,
            position: Position { block: BlockId::ENTRY, instruction: 0 },
            results: vec![Value::Undefined; program.result_count],
            private: memory(program, false),
        })
        .collect();
    loop {
        let stops = invocations.iter_mut().map(|it| it.run(&mut workgroup));
        let stops = stops.collect::<Result<Vec<_>>>()?;
        ensure!(stops.iter().all(|&it| it == stops[0]), "only some invocations reach a barrier");
        if stops[0] == Stop::End {
            return Ok(());
        }
    }
}

fn memory(program: &Program<'_>, is_shared: bool) -> Memory {
    let variables = program.variables.iter();
    variables
        .map(|it| if it.is_shared == is_shared { it.initial.clone() } else { vec![] })
        .collect()
}

struct Workgroup<'w, 'b> {
    id: [u32; 3],
    shared: Memory,
    buffers: &'w mut Buffers<'b>,
}

struct Invocation<'p> {
    program: &'p Program<'p>,
    local_id: [u32; 3],
    local_index: u32,
    /// What runs next.
    position: Position,
    results: Vec<Value>,
    private: Memory,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    block: BlockId,
    instruction: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Barrier(Position),
    End,
}

enum Outcome {
    Yield(Value),
    Jump(BlockId),
    Stop(Stop),
}

impl Invocation<'_> {
    fn run(&mut self, workgroup: &mut Workgroup<'_, '_>) -> Result<Stop> {
        for _ in 0..PATIENCE {
            let block = &self.program.blocks[&self.position.block];
            let instruction = &block.instructions[self.position.instruction];
            self.position.instruction += 1;
            let outcome = self.execute(instruction, workgroup);
            match outcome.with_context(|| format!("running `{}`", instruction.line))? {
                Outcome::Yield(value) => {
                    if let Some(result) = instruction.result {
                        self.results[result.0] = value;
                    }
                }
                Outcome::Jump(block) => self.enter(block),
                Outcome::Stop(stop) => return Ok(stop),
            }
        }
        bail!("an invocation does not end")
    }

    fn enter(&mut self, block: BlockId) {
        let (phis, from) = (&self.program.blocks[&block].phis, self.position.block);
        // Each phi reads what the others held before.
        let values: Vec<_> = phis.iter().map(|phi| self.value(&phi.incoming[&from])).collect();
        for (phi, value) in phis.iter().zip(values) {
            self.results[phi.result.0] = value;
        }
        self.position = Position { block, instruction: 0 };
    }

    fn value(&self, operand: &Operand) -> Value {
        match operand {
            Operand::Constant(value) => value.clone(),
            Operand::Result(id) => self.results[id.0].clone(),
        }
    }

    fn execute(
        &mut self,
        instruction: &Instruction<'_>,
        workgroup: &mut Workgroup<'_, '_>,
    ) -> Result<Outcome> {
        let operands: Vec<_> = instruction.operands.iter().map(|it| self.value(it)).collect();
        let pair = || operands[0].number().zip(operands[1].number());
        Ok(Outcome::Yield(match instruction.op {
            Op::Binary(op) => pair().and_then(|(a, b)| op.apply(a, b)).into(),
            Op::CompareIntegers(test) => pair().map(|(a, b)| test.holds(a, b).into()).into(),
            Op::CompareFloats(test) => pair().map(|(a, b)| test.holds(a, b).into()).into(),
            Op::Cast(cast, to) => operands[0].number().and_then(|it| cast.apply(it, to)).into(),
            Op::Select => match operands[0].number() {
                Some(condition) => operands[if condition.bits == 1 { 1 } else { 2 }].clone(),
                None => Value::Undefined,
            },
            Op::Extract(index) => operands[0].part(index).clone(),
            Op::Offset => operands[0].offset_by(&operands[1..]),
            Op::Load(scalar) => {
                // The optimiser may load ahead of the test that keeps an index in bounds.
                let number = self.element(&operands[0], workgroup).ok().and_then(|it| it.number());
                number.map(|it| reinterpret(it, scalar)).transpose()?.into()
            }
            Op::Store => {
                *self.element(&operands[1], workgroup)? = operands[0].clone();
                Value::Undefined
            }
            Op::Atomic(op) => {
                let element = self.element(&operands[0], workgroup)?;
                let operand = operands[1].defined()?;
                let new = match op {
                    Binary::Xchg => Some(operand),
                    _ => element.number().and_then(|old| op.apply(old, operand)),
                };
                std::mem::replace(element, new.into())
            }
            Op::CompareExchange => {
                let element = self.element(&operands[0], workgroup)?;
                let old = element.defined()?;
                let is_equal = old.bits == operands[1].defined()?.bits;
                if is_equal {
                    *element = operands[2].clone();
                }
                Value::Tuple(vec![Value::Number(old), Value::Number(is_equal.into())])
            }
            Op::Call(intrinsic, scalar) => {
                return self.call(intrinsic, scalar, &operands, workgroup);
            }
            Op::Branch { ref cases, default } => {
                let selector = operands.first().map(Value::defined).transpose()?;
                let case = selector.and_then(|it| cases.get(&it.bits));
                return Ok(Outcome::Jump(*case.unwrap_or(&default)));
            }
            Op::Return => return Ok(Outcome::Stop(Stop::End)),
        }))
    }

    fn call(
        &self,
        intrinsic: Intrinsic,
        scalar: Scalar,
        operands: &[Value],
        workgroup: &mut Workgroup<'_, '_>,
    ) -> Result<Outcome> {
        let axis = || operands[0].unsigned().map(|it| it as usize);
        let number = |number: u32| Value::Number(number.into());
        Ok(Outcome::Yield(match intrinsic {
            Intrinsic::Math(math) => {
                let numbers: Option<Vec<_>> = operands.iter().map(Value::number).collect();
                numbers.map_or(Value::Undefined, |numbers| math.apply(&numbers))
            }
            Intrinsic::Buffer(op) => op.apply(scalar, operands, self.program, workgroup.buffers)?,
            Intrinsic::Invocation(op) => match op {
                InvocationOp::ThreadId => {
                    let (axis, size) = (axis()?, self.program.workgroup_size);
                    number(workgroup.id[axis] * size[axis] + self.local_id[axis])
                }
                InvocationOp::GroupId => number(workgroup.id[axis()?]),
                InvocationOp::ThreadIdInGroup => number(self.local_id[axis()?]),
                InvocationOp::FlattenedThreadIdInGroup => number(self.local_index),
                InvocationOp::Barrier if operands[0].unsigned()? & SYNC_THREAD_GROUP != 0 => {
                    return Ok(Outcome::Stop(Stop::Barrier(self.position)));
                }
                InvocationOp::Barrier => Value::Undefined,
            },
        }))
    }

    fn element<'a>(
        &'a mut self,
        pointer: &Value,
        workgroup: &'a mut Workgroup<'_, '_>,
    ) -> Result<&'a mut Value> {
        let &Value::Pointer(variable, index) = pointer else { bail!("the address is undefined") };
        let is_shared = self.program.variables[variable.0].is_shared;
        let memory = if is_shared { &mut workgroup.shared } else { &mut self.private };
        memory[variable.0].get_mut(index as usize).context("the address is out of bounds")
    }
}

/// A pointer may have been cast since the store.
fn reinterpret(stored: Number, loaded: Scalar) -> Result<Number> {
    ensure!(stored.scalar.width() == loaded.width(), "{stored:?} is loaded as {loaded:?}");
    Ok(loaded.with_bits(stored.bits))
}
