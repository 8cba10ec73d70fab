//! Random graphs, run directly and through the reader, must take the same path with the same values.
//!
//! Each block mixes its phi with a value of some block that dominates it, stores the outcome and
//! branches on it. Any block may branch to the end of any construct around it, which is more than
//! SPIR-V allows.

use std::fmt::Write;

use fastrand::Rng;

use crate::{read, shader_with_output};

const STEPS: usize = 60;

#[test]
fn recovered_structure_keeps_the_meaning() {
    for seed in 0..400 {
        let graph = Graph::random(seed);
        let text = graph.assembly();
        assert_eq!(
            tint_interpreter::stores(&read(&text), STEPS),
            graph.trace(),
            "seed {seed}:\n{text}"
        );
    }
}

#[derive(Clone, Default)]
struct Block {
    merge: String,
    /// None for a return; three or more for a switch, whose default is the first.
    targets: Vec<usize>,
    /// A block that dominates this one.
    uses: usize,
}

struct Graph {
    blocks: Vec<Block>,
    random: Rng,
}

/// Where a block may branch besides onwards.
#[derive(Clone, Default)]
struct Exits {
    targets: Vec<usize>,
    can_return: bool,
}

impl Exits {
    fn and(&self, targets: &[usize]) -> Exits {
        Exits { targets: [&self.targets, targets].concat(), ..*self }
    }
}

impl Graph {
    fn random(seed: u64) -> Graph {
        let mut graph = Graph { blocks: Vec::new(), random: Rng::with_seed(seed) };
        let [entry, first, last] = [(); 3].map(|()| graph.block());
        graph.blocks[entry].targets = vec![first];
        graph.region(first, last, 4, &Exits { targets: Vec::new(), can_return: true });
        let (count, is_live) = (graph.blocks.len(), graph.reachable(usize::MAX));
        let without: Vec<_> = (0..count).map(|avoided| graph.reachable(avoided)).collect();
        for block in (first..count).filter(|&block| is_live[block]) {
            let dominators = (0..count).filter(|&other| other != block && !without[other][block]);
            graph.blocks[block].uses = graph.pick(&dominators.collect::<Vec<_>>());
        }
        graph
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.random.choice(choices).expect("there is a choice")
    }

    fn block(&mut self) -> usize {
        self.blocks.push(Block::default());
        self.blocks.len() - 1
    }

    /// Which blocks can be reached without going through `avoided`.
    fn reachable(&self, avoided: usize) -> Vec<bool> {
        let (mut seen, mut next) = (vec![false; self.blocks.len()], vec![0]);
        while let Some(block) = next.pop() {
            if block != avoided && !std::mem::replace(&mut seen[block], true) {
                next.extend(&self.blocks[block].targets);
            }
        }
        seen
    }

    /// Fills in `start`, and makes the blocks from there up to `end`.
    fn region(&mut self, start: usize, end: usize, depth: u32, exits: &Exits) {
        if depth == 0 {
            return self.leaf(start, end, exits);
        }
        let merge = self.block();
        match self.random.usize(..7) {
            0 => self.leaf(start, merge, exits),
            1 | 2 => self.selection(start, merge, 2, depth, exits),
            3 => self.selection(start, merge, 4, depth, exits),
            4 => {
                // Without a merge instruction, and with arms that meet early.
                self.selection(start, merge, 2, depth, exits);
                self.blocks[start].merge.clear();
            }
            _ => self.loop_(start, merge, depth, exits),
        }
        let depth = self.random.u32(..depth);
        self.region(merge, end, depth, exits);
    }

    fn leaf(&mut self, block: usize, next: usize, exits: &Exits) {
        let exit = self.pick(&exits.and(&[next]).targets);
        self.blocks[block].targets = match self.random.usize(..12) {
            // A continue construct has no exits but its own, and must reach its back edge.
            0 if exits.can_return => vec![],
            1 if exits.can_return => vec![exit],
            2..4 => vec![exit, next],
            4..6 => vec![next, exit],
            _ => vec![next],
        };
    }

    fn selection(&mut self, header: usize, merge: usize, count: usize, depth: u32, exits: &Exits) {
        let (exits, mut next) = (exits.and(&[merge]), merge);
        let mut targets = Vec::new();
        for _ in 0..count {
            if self.random.usize(..5) == 0 {
                targets.push(self.pick(&exits.and(&targets).targets));
                continue;
            }
            let (arm, end) = (self.block(), self.pick(&[merge, next]));
            self.region(arm, end, depth - 1, &exits);
            targets.push(arm);
            next = arm;
        }
        targets.rotate_left(self.random.usize(..count));
        self.blocks[header] =
            Block { merge: format!("OpSelectionMerge %b{merge} None"), targets, uses: 0 };
    }

    fn loop_(&mut self, header: usize, merge: usize, depth: u32, exits: &Exits) {
        let is_single_block = self.random.usize(..5) == 0;
        let (mut continue_target, mut latch) = (header, header);
        if !is_single_block {
            let body = self.block();
            (continue_target, latch) = (self.block(), self.block());
            self.blocks[header].targets = [body, merge][..1 + self.random.usize(..2)].to_vec();
            self.region(body, continue_target, depth - 1, &exits.and(&[merge, continue_target]));
            self.region(continue_target, latch, depth / 2, &Exits::default());
        }
        self.blocks[header].merge = format!("OpLoopMerge %b{merge} %b{continue_target} None");
        let ends = [&[header, merge][..], &[merge, header], &[header]];
        self.blocks[latch].targets = self.pick(&ends[..2 + usize::from(exits.can_return)]).to_vec();
    }

    fn trace(&self) -> Vec<u32> {
        let (mut values, mut trace) = (vec![0_u32; self.blocks.len()], Vec::new());
        let (mut current, mut phi) = (Some(0), 1_u32);
        while let Some(index) = current.filter(|_| trace.len() < STEPS) {
            let Block { targets, uses, .. } = &self.blocks[index];
            let value = phi.wrapping_mul(0x9E37_79B1).wrapping_add(values[*uses] ^ index as u32);
            (values[index], phi) = (value, value);
            trace.push(value);
            current = targets.get((value >> 16) as usize % targets.len().max(1)).copied();
        }
        trace
    }

    fn assembly(&self) -> String {
        let mut constants = "%k = OpConstant %uint 0x9E3779B1".to_owned();
        let mut body = "OpBranch %b0\n".to_owned();
        for number in 0..self.blocks.len().max(17) {
            write!(constants, " %c{number} = OpConstant %uint {number}").unwrap();
        }
        for (b, Block { merge, targets, uses }) in self.blocks.iter().enumerate() {
            let from =
                (0..self.blocks.len()).filter(|&from| self.blocks[from].targets.contains(&b));
            let mut incoming: String = from.map(|from| format!(" %v{from} %b{from}")).collect();
            let mut used = format!("%v{uses}");
            if b == 0 {
                (incoming, used) = (" %c1 %entry".to_owned(), "%c0".to_owned());
            }
            let branch = match targets[..] {
                [] => "OpReturn".to_owned(),
                [only] => format!("OpBranch %b{only}"),
                [zero, one] => format!("OpBranchConditional %z{b} %b{zero} %b{one}"),
                [default, ref cases @ ..] => {
                    let cases = (1..).zip(cases).map(|(n, case)| format!(" {n} %b{case}"));
                    format!("OpSwitch %s{b} %b{default}{}", cases.collect::<String>())
                }
            };
            let count = targets.len().max(1);
            writeln!(
                body,
                "%b{b} = OpLabel %p{b} = OpPhi %uint{incoming}
                 %m{b} = OpIMul %uint %p{b} %k  %x{b} = OpBitwiseXor %uint {used} %c{b}
                 %v{b} = OpIAdd %uint %m{b} %x{b}  OpStore %out %v{b}
                 %h{b} = OpShiftRightLogical %uint %v{b} %c16  %s{b} = OpUMod %uint %h{b} %c{count}
                 %z{b} = OpIEqual %bool %s{b} %c0  {merge} {branch}"
            )
            .unwrap();
        }
        shader_with_output(&constants, &(body + "%unreached = OpLabel"))
    }
}
