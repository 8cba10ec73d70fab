//! The blocks of a function, the edges between them, and what each edge gives to phis.

use rustc_hash::FxHashMap;
use spirv::Op;
use tint_ir::{EntityRef, PrimaryMap};

use super::Run;
use crate::binary::{Binary, Id, Instruction, Offset};
use crate::error::{Error, Result, bail};

tint_ir::id! {
    /// A block of the function, numbered in the order of the module.
    pub(crate) Node
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge {
    pub from: Node,
    pub to: Node,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub label: Id,
    /// Its `OpLabel`.
    pub start: Offset,
    pub terminator: Offset,
    pub(super) branch: Branch,
    /// Where the construct that this block heads ends.
    pub(super) merge: Option<Node>,
    /// Present exactly if this block heads a loop.
    pub(super) continue_target: Option<Node>,
    /// The loop header that this block branches back to.
    pub back_edge: Option<Node>,
    /// Whether a reachable block branches back to this one.
    pub repeats: bool,
    /// How many reachable blocks branch forward to this one.
    pub(super) predecessors: u32,
    merge_instruction: Option<Offset>,
    successors: Run,
    phis: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Branch {
    /// Control leaves the function, or never gets here.
    None,
    Always,
    /// To the first successor if a condition holds, and otherwise to the second.
    Conditional,
    /// To one of the successors, which are in the order of the module.
    Switch,
}

/// A distinct target of a block's terminator.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Successor {
    pub node: Node,
    /// Whether it is the default of an `OpSwitch`.
    pub is_default: bool,
    literals: Run,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Phi {
    pub ty: Id,
    pub id: Id,
    pub offset: Offset,
}

/// The value that one phi takes along one edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Argument {
    edge: Edge,
    phi: u32,
    value: Id,
}

/// The places of the control flow that is still to be read.
type Landmarks<'a> = std::slice::Iter<'a, Offset>;

#[derive(Default)]
pub(crate) struct Graph {
    pub blocks: PrimaryMap<Node, Block>,
    /// How many blocks can be reached from the first.
    pub(super) reachable: usize,
    nodes: FxHashMap<Id, Node>,
    successors: Vec<Successor>,
    literals: Vec<u64>,
    phis: Vec<Phi>,
    /// Sorted, so that those of one edge are adjacent.
    arguments: Vec<Argument>,
}

impl Graph {
    /// The graph of the function whose first `OpLabel` is at `start`. `landmarks` lists where the
    /// module has [control flow](is_control_flow). `is_wide` tells whether a selector has 64 bits.
    pub fn build(
        binary: &Binary<'_>,
        start: Offset,
        landmarks: &[Offset],
        is_wide: &dyn Fn(Id) -> bool,
    ) -> Result<Graph> {
        let mut graph = Graph::default();
        let earlier = landmarks.partition_point(|it| it.0 < start.0);
        graph.find_blocks(binary, start, &mut landmarks[earlier..].iter())?;
        graph.index_labels()?;
        for node in graph.blocks.keys() {
            graph.link(binary, node, is_wide)?;
        }
        graph.arguments.sort_unstable();
        // Some producers list a predecessor once for each case that leads from it.
        graph.arguments.dedup_by_key(|argument| (argument.edge, argument.phi));
        graph.classify_edges()?;
        Ok(graph)
    }

    pub fn entry(&self) -> Node {
        Node::new(0)
    }

    #[inline]
    pub fn successors(&self, node: Node) -> &[Successor] {
        &self.successors[self.blocks[node].successors.range()]
    }

    /// The values of an `OpSwitch`'s selector that lead to `successor`.
    pub fn literals(&self, successor: Successor) -> &[u64] {
        &self.literals[successor.literals.range()]
    }

    #[inline]
    pub fn phis(&self, node: Node) -> &[Phi] {
        &self.phis[self.blocks[node].phis.range()]
    }

    /// Each phi of the edge's target, with the value that it takes along the edge.
    pub fn arguments(&self, edge: Edge) -> Result<impl Iterator<Item = (Phi, Id)>> {
        let phis = self.phis(edge.to);
        let first = self.arguments.partition_point(|argument| argument.edge < edge);
        let given =
            self.arguments[first..].iter().take_while(move |argument| argument.edge == edge);
        if given.clone().count() != phis.len() {
            let message = "leads to an `OpPhi` that has no value for it";
            let from = self.blocks[edge.from];
            return Err(Error::malformed(message).about(from.label).at(from.terminator));
        }
        Ok(phis.iter().copied().zip(given.map(|argument| argument.value)))
    }

    fn find_blocks(
        &mut self,
        binary: &Binary<'_>,
        mut offset: Offset,
        landmarks: &mut Landmarks<'_>,
    ) -> Result<()> {
        loop {
            let instruction = binary.instruction(offset)?;
            offset = match instruction.op {
                Op::Label => self
                    .add_block(binary, instruction, landmarks)
                    .map_err(|error| error.at(offset))?,
                Op::FunctionEnd if !self.blocks.is_empty() => return Ok(()),
                Op::Line | Op::NoLine | Op::ExtInst => instruction.end(),
                _ => return Err(Error::malformed("expected `OpLabel`").at(offset)),
            };
        }
    }

    /// Gives the offset after the block.
    fn add_block(
        &mut self,
        binary: &Binary<'_>,
        mut first: Instruction<'_>,
        landmarks: &mut Landmarks<'_>,
    ) -> Result<Offset> {
        let (first_phi, mut merge_instruction) = (self.phis.len(), None);
        let label = first.operands.id()?;
        let (branch, terminator) = loop {
            let offset =
                *landmarks.find(|&&it| it != first.offset).expect("the function has an end");
            let mut instruction = binary.instruction(offset)?;
            match instruction.op {
                Op::Phi => {
                    let [ty, id] = instruction.operands.take_ids().map_err(|e| e.at(offset))?;
                    self.phis.push(Phi { ty, id, offset });
                }
                Op::SelectionMerge | Op::LoopMerge => merge_instruction = Some(offset),
                Op::Branch => break (Branch::Always, instruction),
                Op::BranchConditional => break (Branch::Conditional, instruction),
                Op::Switch => break (Branch::Switch, instruction),
                Op::Return | Op::ReturnValue | Op::Unreachable => {
                    break (Branch::None, instruction);
                }
                Op::Kill | Op::TerminateInvocation => break (Branch::None, instruction),
                _ => bail!(label => "has no terminator"),
            }
        };
        self.blocks.push(Block {
            label,
            start: first.offset,
            terminator: terminator.offset,
            branch,
            merge: None,
            continue_target: None,
            back_edge: None,
            repeats: false,
            predecessors: 0,
            merge_instruction,
            successors: Run::default(),
            phis: Run::since(first_phi, &self.phis),
        });
        Ok(terminator.end())
    }

    fn index_labels(&mut self) -> Result<()> {
        self.nodes.reserve(self.blocks.len());
        for (node, block) in self.blocks.iter() {
            if self.nodes.insert(block.label, node).is_some() {
                return Err(Error::malformed("is defined twice")
                    .about(block.label)
                    .at(block.start));
            }
        }
        Ok(())
    }

    /// Turns the labels that a block names into nodes.
    fn link(
        &mut self,
        binary: &Binary<'_>,
        node: Node,
        is_wide: &dyn Fn(Id) -> bool,
    ) -> Result<()> {
        let block = self.blocks[node];
        if let Some(offset) = block.merge_instruction {
            self.link_merge(node, binary.instruction(offset)?).map_err(|error| error.at(offset))?;
        }
        for index in block.phis.range() {
            let phi = binary.instruction(self.phis[index].offset)?;
            self.link_phi(node, index as u32, phi).map_err(|error| error.at(phi.offset))?;
        }
        let first = self.successors.len();
        let terminator = binary.instruction(block.terminator)?;
        self.link_terminator(node, terminator, is_wide)
            .map_err(|error| error.at(block.terminator))?;
        self.blocks[node].successors = Run::since(first, &self.successors);
        Ok(())
    }

    fn link_merge(&mut self, header: Node, mut merge: Instruction<'_>) -> Result<()> {
        self.blocks[header].merge = Some(self.node(merge.operands.id()?)?);
        if merge.op == Op::LoopMerge {
            self.blocks[header].continue_target = Some(self.node(merge.operands.id()?)?);
        }
        Ok(())
    }

    fn link_phi(&mut self, to: Node, phi: u32, mut instruction: Instruction<'_>) -> Result<()> {
        instruction.operands.take_ids::<2>()?;
        while let Some(value) = instruction.operands.next().map(Id) {
            let edge = Edge { from: self.node(instruction.operands.id()?)?, to };
            self.arguments.push(Argument { edge, phi, value });
        }
        Ok(())
    }

    fn link_terminator(
        &mut self,
        from: Node,
        mut terminator: Instruction<'_>,
        is_wide: &dyn Fn(Id) -> bool,
    ) -> Result<()> {
        let plain = |node| Successor { node, is_default: false, literals: Run::default() };
        match self.blocks[from].branch {
            Branch::None => {}
            Branch::Always => self.successors.push(plain(self.node(terminator.operands.id()?)?)),
            Branch::Conditional => {
                let [_, on_true, on_false] = terminator.operands.take_ids()?;
                self.successors.push(plain(self.node(on_true)?));
                if on_true == on_false {
                    self.blocks[from].branch = Branch::Always;
                } else {
                    self.successors.push(plain(self.node(on_false)?));
                }
            }
            Branch::Switch => self.link_switch(terminator, is_wide)?,
        }
        Ok(())
    }

    fn link_switch(
        &mut self,
        mut switch: Instruction<'_>,
        is_wide: &dyn Fn(Id) -> bool,
    ) -> Result<()> {
        let [selector, default] = switch.operands.take_ids()?;
        let is_wide = is_wide(selector);
        let mut cases = vec![(self.node(default)?, None)];
        while switch.operands.len() > 0 {
            let literal = switch.operands.literal(is_wide)?;
            cases.push((self.node(switch.operands.id()?)?, Some(literal)));
        }
        cases.sort_unstable_by_key(|&(_, literal)| literal);
        if cases.windows(2).any(|pair| pair[0].1 == pair[1].1) {
            bail!("two cases have the same value");
        }
        cases.sort_unstable();
        for group in cases.chunk_by(|a, b| a.0 == b.0) {
            let first = self.literals.len();
            self.literals.extend(group.iter().filter_map(|&(_, literal)| literal));
            let (node, is_default) = (group[0].0, group[0].1.is_none());
            let literals = Run::since(first, &self.literals);
            self.successors.push(Successor { node, is_default, literals });
        }
        Ok(())
    }

    fn node(&self, label: Id) -> Result<Node> {
        match self.nodes.get(&label) {
            Some(&node) => Ok(node),
            None => bail!(label => "is not a block of this function"),
        }
    }

    /// Searches depth first. An edge to a block on the current path goes back; others go forward.
    fn classify_edges(&mut self) -> Result<()> {
        let mut is_on_path = vec![false; self.blocks.len()];
        let mut path = vec![(self.entry(), 0)];
        is_on_path[0] = true;
        while let Some((from, visited)) = path.pop() {
            let Some(&Successor { node: to, .. }) = self.successors(from).get(visited) else {
                is_on_path[from.index()] = false;
                self.reachable += 1;
                continue;
            };
            path.push((from, visited + 1));
            if is_on_path[to.index()] {
                let terminator = self.blocks[from].terminator;
                self.add_back_edge(Edge { from, to }).map_err(|error| error.at(terminator))?;
                continue;
            }
            self.blocks[to].predecessors += 1;
            if self.blocks[to].predecessors == 1 {
                is_on_path[to.index()] = true;
                path.push((to, 0));
            }
        }
        Ok(())
    }

    fn add_back_edge(&mut self, Edge { from, to }: Edge) -> Result<()> {
        let (latch, header) = (self.blocks[from], self.blocks[to]);
        if header.continue_target.is_none() {
            bail!(header.label => "starts a loop, but has no `OpLoopMerge`");
        }
        if header.repeats || latch.back_edge.is_some() || latch.branch == Branch::Switch {
            bail!(header.label => "must be repeated by one branch, at the end of its loop");
        }
        self.blocks[from].back_edge = Some(to);
        self.blocks[to].repeats = true;
        Ok(())
    }
}

/// Whether an instruction starts, ends or joins blocks, or ends a function.
#[inline]
pub(crate) fn is_control_flow(opcode: u32) -> bool {
    (Op::Phi as u32..=Op::Unreachable as u32).contains(&opcode)
        || opcode == Op::TerminateInvocation as u32
        || opcode == Op::FunctionEnd as u32
}
