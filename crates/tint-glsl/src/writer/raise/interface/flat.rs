//! Flat varyings on ES, which takes them from the last vertex where the source means the first.

use rustc_hash::{FxHashMap, FxHashSet};
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BlockId, BuiltinValue, ControlId, Effects, Function, GlobalId, InstId, Module,
    Op, Value,
};
use tint_passes::{Inline, PassManager, builtin_of, expose_values};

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
    let mut simple = module.clone();
    expose_values(&mut simple, &mut PassManager::default(), Inline::Exhaustive)?;
    let varying = Spread::of(&simple).reach();
    let differs = |&&output: &&GlobalId| {
        let mut interface = simple.entry_points[0].interface.iter();
        let twin = interface.find(|&&id| {
            simple.globals[id].space == AddressSpace::Output
                && simple.globals[id].io == module.globals[output].io
        });
        twin.is_none_or(|&twin| varying.contains(&Node::Value(twin.into())))
    };
    outputs.iter().find(differs).map_or(Ok(()), |&output| Err(refusal(module, output)))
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

/// Something that may differ between the vertices of one instance.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    /// The vertex itself.
    Vertex,
    /// A value. For a variable, its contents.
    Value(Value),
    /// Which way a control instruction goes. With none, where the function returns.
    Path(Option<ControlId>),
}

/// What makes what differ, in an entry point.
struct Spread<'a> {
    module: &'a Module,
    function: &'a Function,
    edges: FxHashMap<Node, Vec<Node>>,
    /// Each store to a whole global, and the path that it is on.
    stores: FxHashMap<GlobalId, Vec<(Value, Node)>>,
}

impl<'a> Spread<'a> {
    fn of(module: &'a Module) -> Spread<'a> {
        let function = &module.functions[module.entry_points[0].function];
        let (edges, stores) = Default::default();
        let mut spread = Spread { module, function, edges, stores };
        let has_calls = function.live_callees().next().is_some();
        for (id, global) in module.globals.iter() {
            use BuiltinValue::{DrawIndex, InstanceIndex};
            let differs = match global.space {
                AddressSpace::Input => {
                    !matches!(builtin_of(global), Some(InstanceIndex | DrawIndex))
                }
                AddressSpace::Private | AddressSpace::Output => has_calls,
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
            pending.extend(self.edges.remove(&node).into_iter().flatten());
        }
        reached
    }

    fn add(&mut self, cause: Node, effect: Value) {
        self.edges.entry(cause).or_default().push(Node::Value(effect));
    }

    fn steer(&mut self, cause: Node, control: Option<ControlId>) {
        self.edges.entry(cause).or_default().push(Node::Path(control));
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
            } else {
                operands.iter().for_each(|&operand| self.add(Node::Value(operand), inst.into()));
                if op.effects().intersects(Effects::WRITES | Effects::CONVERGENT) {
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
        self.add(Node::Value(value), variable);
        self.add(Node::Value(pointer), variable);
        match pointer
            .as_global()
            .filter(|&id| self.module.globals[id].space == AddressSpace::Output)
        {
            Some(output) => self.stores.entry(output).or_default().push((value, path)),
            None => self.add(path, variable),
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
