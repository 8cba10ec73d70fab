//! Jumps out of control instructions.
//!
//! The IR, like GLSL, can only break out of the innermost loop or switch. A jump that goes further
//! *escapes*: it sets a flag and breaks, and a test of the flag after each construct carries it on.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{ControlId, Op, TypeId, Value, Values};

use super::control::Body;
use super::scope::Exits;
use crate::error::{Result, bail};
use crate::flow::{Edge, Node};

#[derive(Default)]
pub(super) struct Jumps {
    /// The control instructions around the current block, the outermost first.
    frames: Vec<Frame>,
    /// For each target of an escape, its flag and then a variable for each of its phis.
    escapes: FxHashMap<Node, Values>,
}

pub(super) struct Frame {
    kind: FrameKind,
    control: ControlId,
    join: Option<Node>,
    /// The terminators that leave it.
    exits: Exits,
    /// The targets of the escapes that break out of this frame.
    escaping: SmallVec<[Node; 2]>,
    /// For a loop, whether a `Continue` was made since its body's latest scope began.
    is_continued: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FrameKind {
    If,
    Switch,
    Loop {
        continue_target: Option<Node>,
    },
    /// A loop whose continuing block is being built, which no jump can leave.
    Continuing,
}

impl Frame {
    pub fn new(kind: FrameKind, control: ControlId, join: Option<Node>) -> Frame {
        Frame {
            kind,
            control,
            join,
            exits: Exits::new(),
            escaping: SmallVec::new(),
            is_continued: false,
        }
    }

    fn exit(&self) -> Op {
        match self.kind {
            FrameKind::If => Op::ExitIf,
            FrameKind::Switch => Op::ExitSwitch,
            FrameKind::Loop { .. } | FrameKind::Continuing => Op::ExitLoop,
        }
    }
}

/// How to get to a block from the current one.
enum Route {
    Direct(Op),
    /// By breaking out of the frame with this index first.
    Escape(usize),
}

impl Jumps {
    /// Gives the new depth.
    pub fn push(&mut self, frame: Frame) -> usize {
        self.frames.push(frame);
        self.frames.len()
    }

    pub fn begin_continuing(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.kind = FrameKind::Continuing;
        }
    }

    pub fn is_continuing(&self) -> bool {
        self.frames.iter().any(|frame| frame.kind == FrameKind::Continuing)
    }

    fn route(&mut self, to: Node) -> Result<Route> {
        let (mut innermost, mut is_in_loop) = (None, false);
        for (index, frame) in self.frames.iter_mut().enumerate().rev() {
            let continues = frame.kind == FrameKind::Loop { continue_target: Some(to) };
            match innermost {
                _ if frame.kind == FrameKind::Continuing => break,
                _ if continues && !is_in_loop => {
                    frame.is_continued = true;
                    return Ok(Route::Direct(Op::Continue));
                }
                None if frame.join == Some(to) => return Ok(Route::Direct(frame.exit())),
                Some(index) if continues || frame.join == Some(to) => {
                    return Ok(Route::Escape(index));
                }
                None if frame.kind != FrameKind::If => innermost = Some(index),
                _ => {}
            }
            is_in_loop |= matches!(frame.kind, FrameKind::Loop { .. });
        }
        bail!("only the last block of a continue construct can branch out of it");
    }
}

impl Body<'_, '_> {
    /// Ends the current block.
    pub fn terminate(&mut self, op: Op, operands: &[Value]) {
        let inst = self.reader.builder().inst(op, TypeId::VOID, operands);
        let exit = if op == Op::BreakIf { Op::ExitLoop } else { op };
        if op != Op::Continue
            && let Some(frame) = self.jumps.frames.iter_mut().rfind(|frame| frame.exit() == exit)
        {
            frame.exits.push(inst);
        }
    }

    /// The values that the phis of the edge's target take.
    pub fn arguments(&mut self, edge: Edge) -> Result<Values> {
        let (reader, mut arguments) = (&mut *self.reader, Values::new());
        for (phi, value) in self.graph.arguments(edge)? {
            reader.visit(phi.offset)?;
            arguments.push(reader.operand(value, reader.data_type(phi.ty)?)?);
        }
        reader.visit(self.graph.blocks[edge.from].terminator)?;
        Ok(arguments)
    }

    pub fn jump(&mut self, edge: Edge) -> Result<()> {
        let mut values = self.arguments(edge)?;
        let frame = match self.jumps.route(edge.to)? {
            Route::Escape(frame) => frame,
            Route::Direct(op) => {
                if let (Op::ExitIf, [result]) = (op, &mut values[..]) {
                    *result = self.known_truth(*result).unwrap_or(*result);
                }
                self.terminate(op, &values);
                return Ok(());
            }
        };
        let reader = &mut *self.reader;
        values.insert(0, reader.builder().constant(true));
        let variables = self.jumps.escapes.entry(edge.to).or_insert_with(|| {
            values.iter().map(|&value| reader.function_variable(reader.type_of(value))).collect()
        });
        let mut b = reader.builder();
        b.named("escaping", variables[0]);
        variables.iter().zip(values).for_each(|(&variable, value)| b.store(variable, value));
        self.break_for(edge.to, frame)
    }

    /// The constant that `value` is in the current block, if that belongs to an `If` on it. With no
    /// second use, the left side of `&&` or `||` then needs no variable.
    fn known_truth(&mut self, value: Value) -> Option<Value> {
        let (function, block) = (&self.reader.function, self.reader.block);
        let test = function.owner(block).filter(|&it| function.operands(it) == [value])?;
        let Op::If(control) = function.op(test) else { return None };
        let holds = function.if_blocks(control)[0] == block;
        Some(self.reader.builder().constant(holds))
    }

    /// Breaks out of a frame on the way to `target`. Nothing will read the frame's results.
    fn break_for(&mut self, target: Node, frame: usize) -> Result<()> {
        let frame = &mut self.jumps.frames[frame];
        if !frame.escaping.contains(&target) {
            frame.escaping.push(target);
        }
        let results = Values::from_slice(self.reader.function.results(frame.control));
        self.reader.spend(8 + results.len())?;
        let mut b = self.reader.builder();
        let zeros: Values = results.iter().map(|&result| b.zero(b.type_of(result))).collect();
        let exit = frame.exit();
        self.terminate(exit, &zeros);
        Ok(())
    }

    /// Goes on after the innermost control instruction.
    pub fn close_frame(&mut self) -> Result<()> {
        let Some(frame) = self.jumps.frames.pop() else { return Ok(()) };
        for &target in &frame.escaping {
            self.resume_escape(target)?;
        }
        if let Some(outer) = self.jumps.frames.last_mut()
            && std::mem::take(&mut outer.is_continued)
            && outer.kind != FrameKind::Continuing
        {
            // The continuing block cannot see what the body defines from here on.
            self.reader.open_scope(self.reader.block);
        }
        self.reader.end_construct(frame.control, frame.exits);
        let results = Values::from_slice(self.reader.function.results(frame.control));
        frame.join.map_or(Ok(()), |join| self.bind_phis(join, &results))
    }

    fn resume_escape(&mut self, target: Node) -> Result<()> {
        let variables = self.jumps.escapes[&target].clone();
        self.reader.spend(variables.len())?;
        let (flag, carried) = (variables[0], &variables[1..]);
        let mut b = self.reader.builder();
        let is_escaping = b.load(flag);
        let control = b.if_(is_escaping);
        let [on_true, on_false] = b.function.if_blocks(control);
        b.within(on_false, |b| b.statement(Op::ExitIf, &[]));

        let outer = self.reader.open_scope(on_true);
        match self.jumps.route(target)? {
            Route::Escape(frame) => self.break_for(target, frame)?,
            Route::Direct(op) => {
                let mut b = self.reader.builder();
                let cleared = b.constant(false);
                b.store(flag, cleared);
                let arguments: Values = carried.iter().map(|&variable| b.load(variable)).collect();
                self.terminate(op, &arguments);
            }
        }
        self.reader.close_scopes(outer);
        Ok(())
    }
}
