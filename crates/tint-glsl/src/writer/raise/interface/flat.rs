//! Flat varyings on ES, which takes them from the last vertex where the source means the first.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BlockId, BuiltinValue, ControlId, Conventions, Effects, FuncId, Function, Global,
    GlobalId, IdSet, InstId, Module, Op, SMALL_BUILD, Value,
};
use tint_passes::{Inline, PassManager, builtin_of, callees_first, expose_values};

/// Refuses the first of the `outputs` that may differ within a primitive. Any of a geometry
/// shader may.
pub(super) fn require_same_for_all_vertices(
    module: &Module,
    outputs: &[GlobalId],
) -> Result<(), Diagnostic> {
    if outputs.is_empty() {
        return Ok(());
    }
    if module.entry_points[0].stage == tint_ir::Stage::Geometry {
        return Err(refusal(module, outputs[0]));
    }
    let mut suspect = first_differing(module, outputs, module);
    // Private variables, and structs that calls give, hide what depends on what.
    if !SMALL_BUILD && suspect.is_some() {
        let mut simple = module.clone();
        expose_values(&mut simple, &mut PassManager::default(), Inline::Exhaustive)?;
        suspect = first_differing(module, outputs, &simple);
    }
    suspect.map_or(Ok(()), |output| Err(refusal(module, output)))
}

/// The first of the `outputs` of `module` that may differ, as far as its equivalent `simple` shows.
fn first_differing(module: &Module, outputs: &[GlobalId], simple: &Module) -> Option<GlobalId> {
    let varying = Spread::of(simple).reach();
    let differs = |&output: &GlobalId| {
        let mut interface = simple.entry_points[0].interface.iter();
        let twin = interface.find(|&&id| {
            simple.globals[id].space == AddressSpace::Output
                && simple.globals[id].io == module.globals[output].io
        });
        twin.is_none_or(|&twin| varying.contains(&Node::Value(twin.into())))
    };
    outputs.iter().copied().find(differs)
}

fn refusal(module: &Module, output: GlobalId) -> Diagnostic {
    let message = "this flat output is the first vertex's, and GLSL ES takes the last vertex's";
    Diagnostic::error(module.globals[output].span, message)
        .with_note("if either vertex will do, write `@interpolate(flat, either)` in WGSL")
        .with_note(
            "or pass `--provoking-vertex first` if the host makes the first vertex provoke, \
             or `--provoking-vertex any` if the value does not differ within a primitive",
        )
}

/// Whether `op` only computes, given the functions that are `pure`.
fn is_pure(op: Op, pure: &IdSet<FuncId>) -> bool {
    match op {
        Op::Call(callee) => pure.contains(callee),
        _ => !op.effects().intersects(Effects::WRITES | Effects::CONVERGENT),
    }
}

/// The functions that take no pointer, and name no variable that can differ between vertices.
fn pure_functions(module: &Module) -> IdSet<FuncId> {
    let mut pure = IdSet::new();
    let main = module.entry_points[0].function;
    for id in callees_first([main], |id| module.functions[id].callees()) {
        let function = &module.functions[id];
        let is_shared = |id| {
            let global: &Global = &module.globals[id];
            global.space != AddressSpace::Input && !global.access.can_write()
        };
        let stays_inside = |op: Op| op == Op::Store || op.control().is_some() || op.is_terminator();
        if function.mentioned().iter().filter_map(|value| value.as_global()).all(is_shared)
            && !function.params().iter().any(|&it| module.type_of(function, it).is_pointer())
            && function
                .walk()
                .map(|it| function.op(it))
                .all(|op| stays_inside(op) || is_pure(op, &pure))
        {
            pure.insert(id);
        }
    }
    pure
}

/// Something that may differ between the vertices of one instance.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    /// The vertex itself.
    Vertex,
    /// A value. For a variable, its contents.
    Value(Value),
    /// What is stored to one member or element of a local variable; with no index, to any.
    Part(Value, Option<i64>),
    /// Which way a control instruction goes. With none, where the function returns.
    Path(Option<ControlId>),
}

/// What makes what differ, in an entry point.
struct Spread<'a> {
    module: &'a Module,
    function: &'a Function,
    /// The functions whose result depends only on their arguments, and on what all vertices share.
    pure: IdSet<FuncId>,
    /// The latest of the `edges` from each cause.
    latest: FxHashMap<Node, usize>,
    /// Each effect, and the edge before it with the same cause.
    edges: Vec<(Node, Option<usize>)>,
    /// Each store to a whole global, and the path that it is on.
    stores: FxHashMap<GlobalId, Vec<(Value, Node)>>,
}

impl<'a> Spread<'a> {
    fn of(module: &'a Module) -> Spread<'a> {
        let function = &module.functions[module.entry_points[0].function];
        let room = 2 * function.inst_count();
        let mut spread = Spread {
            module,
            function,
            pure: pure_functions(module),
            latest: FxHashMap::with_capacity_and_hasher(room, FxBuildHasher),
            edges: Vec::with_capacity(room),
            stores: FxHashMap::default(),
        };
        let has_calls = function.live_callees().any(|callee| !spread.pure.contains(callee));
        for (id, global) in module.globals.iter() {
            use BuiltinValue::{DrawIndex, InstanceIndex};
            let differs = match global.space {
                AddressSpace::Input => {
                    !matches!(builtin_of(global), Some(InstanceIndex | DrawIndex))
                }
                AddressSpace::Private => has_calls,
                // In WGSL only the entry point can name one.
                AddressSpace::Output => has_calls && module.conventions != Conventions::WEBGPU,
                _ => global.access.can_write(),
            };
            if differs {
                spread.add(Node::Vertex, id.into());
            }
        }
        spread.block(function.body(), Node::Path(None));
        for (global, stores) in std::mem::take(&mut spread.stores) {
            // It does not matter which store runs if all store the same.
            if stores.iter().any(|store| store.0 != stores[0].0) {
                stores.iter().for_each(|&(_, path)| spread.add(path, global.into()));
            }
        }
        spread
    }

    /// All that may differ.
    fn reach(mut self) -> FxHashSet<Node> {
        let (mut reached, mut pending) = (FxHashSet::default(), vec![Node::Vertex]);
        while let Some(node) = pending.pop() {
            reached.insert(node);
            let edges = std::iter::successors(self.latest.remove(&node), |&it| self.edges[it].1);
            pending.extend(edges.map(|edge| self.edges[edge].0));
        }
        reached
    }

    fn add(&mut self, cause: Node, effect: Value) {
        self.join(cause, Node::Value(effect));
    }

    fn steer(&mut self, cause: Node, control: Option<ControlId>) {
        self.join(cause, Node::Path(control));
    }

    fn join(&mut self, cause: Node, effect: Node) {
        let earlier = self.latest.insert(cause, self.edges.len());
        self.edges.push((effect, earlier));
    }

    /// The index by which `pointer` leaves its variable, if that is a constant.
    fn first_index(&self, pointer: Value) -> Option<i64> {
        let access = pointer.as_inst().filter(|&it| self.function.op(it) == Op::Access)?;
        let operands = self.function.operands(access);
        let is_direct = operands[0] == self.function.root(pointer);
        self.module.integer(operands[1]).filter(|_| is_direct)
    }

    /// The member that `inst` extracts from a struct which was built from its members.
    fn extracted(&self, inst: InstId) -> Option<Value> {
        let function = self.function;
        let (Op::Extract, &[whole, index]) = (function.op(inst), function.operands(inst)) else {
            return None;
        };
        let built = whole.as_inst().filter(|&it| function.op(it) == Op::Construct)?;
        let member = function.operands(built).get(self.module.integer(index)? as usize);
        member.copied().filter(|_| self.module.types.as_struct(function.ty(built)).is_some())
    }

    fn block(&mut self, block: BlockId, path: Node) {
        let function = self.function;
        for inst in function.insts(block) {
            let (op, operands) = (function.op(inst), function.operands(inst));
            if let Some(control) = op.control() {
                self.steer(path, Some(control));
                operands.iter().for_each(|&it| self.steer(Node::Value(it), Some(control)));
                function.blocks(control).for_each(|it| self.block(it, Node::Path(Some(control))));
            } else if op.is_terminator() {
                self.terminator(inst, path);
            } else if let (Op::Store, &[pointer, value]) = (op, operands) {
                self.store(pointer, value, path);
            } else if let Some(member) = self.extracted(inst) {
                self.add(Node::Value(member), inst.into());
            } else {
                for &operand in operands {
                    self.add(Node::Value(operand), inst.into());
                    self.add(Node::Part(operand, self.first_index(inst.into())), inst.into());
                }
                if !is_pure(op, &self.pure) {
                    // So may whatever it writes through a pointer.
                    let is_pointer = |it: &&Value| self.module.type_of(function, **it).is_pointer();
                    let roots = operands.iter().filter(is_pointer).map(|&it| function.root(it));
                    for changed in roots.chain([inst.into()]).collect::<Vec<_>>() {
                        self.add(Node::Vertex, changed);
                    }
                }
            }
        }
    }

    fn store(&mut self, pointer: Value, value: Value, path: Node) {
        let variable = self.function.root(pointer);
        let index = self.first_index(pointer).filter(|_| variable.as_inst().is_some());
        let written = index.map_or(Node::Value(variable), |_| Node::Part(variable, index));
        self.join(Node::Value(value), written);
        self.join(Node::Value(pointer), written);
        if index.is_some() {
            self.join(written, Node::Part(variable, None));
        }
        match pointer
            .as_global()
            .filter(|&id| self.module.globals[id].space == AddressSpace::Output)
        {
            Some(output) => self.stores.entry(output).or_default().push((value, path)),
            None => self.join(path, written),
        }
    }

    fn terminator(&mut self, inst: InstId, path: Node) {
        let function = self.function;
        let (target, mut arguments) = (function.target(inst), function.operands(inst));
        self.steer(path, target);
        let Some(control) = target else { return };
        let (results, none) = (function.results(control), &[][..]);
        let body = || function.block_params(function.loop_blocks(control).body);
        let (params, results) = match function.op(inst) {
            Op::NextIteration => (body(), none),
            Op::Continue => (function.block_params(function.loop_blocks(control).continuing), none),
            Op::BreakIf => {
                self.steer(Node::Value(arguments[0]), target);
                arguments = &arguments[1..];
                (body(), results)
            }
            _ => (none, results),
        };
        for (&argument, &param) in arguments.iter().zip(params.iter().chain(results)) {
            self.add(Node::Value(argument), param);
            self.add(Node::Path(target), param);
        }
    }
}
