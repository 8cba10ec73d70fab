//! Inlining. Which functions to inline is settled first, from the leaves of the call graph up,
//! and copying then goes from the entry points down. So no instruction is copied twice on its way
//! to one place, and the work is linear in the result.

mod copy;
mod returns;

use rustc_hash::FxHashMap;
use tint_ir::{
    BlockId, Builder, FuncId, Function, IdSet, Inlining, InstId, MAX_NESTING, Module, Op,
    SecondaryMap,
};

use crate::{Analyses, CallGraph};

/// Which calls to inline. Either way, a function that asks not to be inlined is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inline {
    /// Those of functions that ask for it, or are small or called once and return from no loop.
    #[default]
    ByCost,
    /// All that the growth budget allows.
    Exhaustive,
}

/// A function of this many operations costs about as much to call as to repeat.
const SMALL: usize = 6;
/// Inlining may add this many operations to any module,
const FREE_GROWTH: usize = 20_000;
/// and this many for each that the module has.
const GROWTH_PER_OPERATION: usize = 4;

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses, mode: Inline) {
    let calls = analyses.call_graph(module);
    let mut inliner = Inliner {
        chosen: choose(module, calls, mode),
        bodies: FxHashMap::default(),
        called: IdSet::new(),
    };
    inliner.called.extend(module.entry_points.iter().map(|entry| entry.function));
    for &id in calls.callees_first().iter().rev() {
        if inliner.called.contains(id) && !calls.callees(id).is_empty() {
            module.edit(id, |module, function| {
                let body = function.body();
                inliner.block(&mut Builder::new(module, function), body, 1);
            });
        }
    }
}

fn choose(module: &Module, calls: &CallGraph, mode: Inline) -> IdSet<FuncId> {
    let reachable = calls.reachable(module);
    let order = || calls.callees_first().iter().copied().filter(|&id| reachable.contains(id));
    let mut sites = SecondaryMap::<FuncId, usize>::new();
    let mut sizes = SecondaryMap::<FuncId, usize>::new();
    for id in order() {
        calls.callees(id).iter().for_each(|&callee| sites[callee] += 1);
        sizes[id] = operation_count(&module.functions[id]);
    }
    let mut budget = FREE_GROWTH + GROWTH_PER_OPERATION * sizes.values().sum::<usize>();
    let mut chosen = IdSet::new();
    for id in order() {
        let inlined = calls.callees(id).iter().filter(|&&callee| chosen.contains(callee));
        sizes[id] += inlined.map(|&callee| sizes[callee]).sum::<usize>();
        let is_wanted = match module.functions[id].inlining {
            Inlining::Never => false,
            Inlining::Always => true,
            Inlining::Auto if mode == Inline::Exhaustive => true,
            Inlining::Auto => {
                (sites[id] == 1 || sizes[id] <= SMALL) && !returns_from_loop(&module.functions[id])
            }
        };
        let growth = sizes[id].saturating_mul(sites[id].saturating_sub(1));
        if is_wanted && growth <= budget {
            budget -= growth;
            chosen.insert(id);
        }
    }
    chosen
}

/// Such a return takes a flag and a test after each loop, which cost more than a call.
fn returns_from_loop(function: &Function) -> bool {
    let mut returns = function.walk().filter(|&inst| function.op(inst) == Op::Return);
    returns.any(|inst| function.ancestors(inst).any(|it| matches!(function.op(it), Op::Loop(_))))
}

/// The size of `function`, counting little for what the memory passes are likely to remove.
fn operation_count(function: &Function) -> usize {
    let quarters = |inst| match function.op(inst) {
        Op::Let | Op::Var | Op::Load | Op::Store | Op::Access => 1,
        _ => 4,
    };
    function.walk().map(quarters).sum::<usize>().div_ceil(4)
}

struct Inliner {
    chosen: IdSet<FuncId>,
    /// Each callee with a single return, and how deeply its blocks nest.
    bodies: FxHashMap<FuncId, (Function, usize)>,
    /// The functions that stay.
    called: IdSet<FuncId>,
}

impl Inliner {
    fn block(&mut self, b: &mut Builder<'_>, block: BlockId, depth: usize) {
        let mut cursor = b.function.first(block);
        while let Some(inst) = cursor {
            let previous = b.function.previous(inst);
            cursor = b.function.next(inst);
            match b.function.op(inst) {
                // The copy has calls of its own.
                Op::Call(callee) if self.inline(b, inst, callee, depth) => {
                    cursor = previous.map_or(b.function.first(block), |it| b.function.next(it));
                }
                Op::Call(callee) => drop(self.called.insert(callee)),
                op => {
                    let blocks = op.control().map(|control| b.function.blocks(control));
                    blocks.into_iter().flatten().for_each(|block| self.block(b, block, depth + 1));
                }
            }
        }
    }

    fn inline(&mut self, b: &mut Builder<'_>, call: InstId, callee: FuncId, depth: usize) -> bool {
        b.function.refresh(call);
        if !self.chosen.contains(callee) || limits_a_buffer(b, call, callee) {
            return false;
        }
        let (body, nesting) = self.bodies.entry(callee).or_insert_with(|| {
            let mut body = b.module.functions[callee].clone();
            returns::merge(b.module, &mut body);
            let nesting = nesting_below(&body, body.body());
            (body, nesting)
        });
        let fits = depth + *nesting <= MAX_NESTING;
        if fits {
            copy::replace_call(b, call, body);
        }
        fits
    }
}

/// A buffer that is passed as another type may change its length, which only a call can express.
fn limits_a_buffer(b: &Builder<'_>, call: InstId, callee: FuncId) -> bool {
    let callee = &b.module.functions[callee];
    let mut pairs = b.function.operands(call).iter().zip(callee.params());
    pairs.any(|(&argument, &param)| b.type_of(argument) != b.module.type_of(callee, param))
}

fn nesting_below(function: &Function, block: BlockId) -> usize {
    let controls = function.insts(block).filter_map(|inst| function.op(inst).control());
    let blocks = controls.flat_map(|control| function.blocks(control));
    blocks.map(|block| 1 + nesting_below(function, block)).max().unwrap_or(0)
}
