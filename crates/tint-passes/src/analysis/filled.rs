//! The workgroup arrays that a shader fills before it reads them, and that so need no zeroing.
//!
//! The idiom is `tile[own] = value; workgroupBarrier();`, with one element for each invocation.

use rustc_hash::FxHashMap;
use tint_ir::{
    ArraySize, BlockId, Builtin, BuiltinValue, EntryPoint, Function, GlobalId, IdSet, InstId,
    Module, Op, Type, Value,
};

use crate::builtin_of;

/// How far an array has come, in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Untouched,
    /// Each invocation has a pointer to its own element.
    Pointed,
    /// Each has stored through it.
    Stored,
    /// A barrier has followed in this block, and the array has been used only there since.
    Filled(BlockId),
    /// Something may read what the memory held before.
    Exposed,
}

/// Those of the workgroup `variables` that `entry` writes in full before anything can read them.
pub(crate) fn filled_before_use(
    module: &Module,
    entry: &EntryPoint,
    variables: &[GlobalId],
) -> IdSet<GlobalId> {
    let function = &module.functions[entry.function];
    let Some(size) = entry.workgroup_size else { return IdSet::new() };
    let mut search = Search {
        module,
        function,
        size: size.map(|size| module.integer(size)),
        states: variables.iter().map(|&id| (id, State::Untouched)).collect(),
        pointers: FxHashMap::default(),
        stored: FxHashMap::default(),
        has_returned: false,
        has_called: false,
        exposed_to_callees: IdSet::new(),
    };
    function.walk().for_each(|inst| search.visit(inst));

    if search.has_called {
        let others = module.functions.iter().filter(|&(id, _)| id != entry.function);
        let named = others.flat_map(|(_, other)| other.mentioned()).filter_map(|it| it.as_global());
        for id in named.filter(|&id| search.exposed_to_callees.contains(id)) {
            search.states.insert(id, State::Exposed);
        }
    }
    variables.iter().copied().filter(|id| matches!(search.states[id], State::Filled(_))).collect()
}

struct Search<'a> {
    module: &'a Module,
    function: &'a Function,
    /// The workgroup's, where it is known.
    size: [Option<i64>; 3],
    states: FxHashMap<GlobalId, State>,
    /// The array that each pointer to an invocation's own element leads into.
    pointers: FxHashMap<Value, GlobalId>,
    /// The arrays that wait for a barrier in each block.
    stored: FxHashMap<BlockId, Vec<GlobalId>>,
    has_returned: bool,
    has_called: bool,
    /// The arrays that some call may find unfilled.
    exposed_to_callees: IdSet<GlobalId>,
}

impl Search<'_> {
    fn visit(&mut self, inst: InstId) {
        let function = self.function;
        match function.op(inst) {
            Op::Return => self.has_returned = true,
            Op::Call(_) => self.has_called = true,
            Op::Builtin(Builtin::WorkgroupBarrier) => self.pass_barrier(inst),
            _ => {}
        }
        for (position, &operand) in function.operands(inst).iter().enumerate() {
            let array = operand.as_global().or_else(|| self.pointers.get(&operand).copied());
            if let Some((array, &state)) = array.and_then(|id| Some((id, self.states.get(&id)?))) {
                let next = self.after_use(array, state, inst, position);
                self.states.insert(array, next);
            }
        }
    }

    fn after_use(&mut self, array: GlobalId, state: State, inst: InstId, position: usize) -> State {
        let function = self.function;
        let block = function.block_of(inst).expect("it has been reached by a walk");
        match (state, function.op(inst)) {
            (State::Untouched, Op::Access) if self.reaches_every_element(inst) => {
                self.pointers.insert(inst.into(), array);
                State::Pointed
            }
            (State::Pointed, Op::Store | Op::Builtin(Builtin::AtomicStore))
                if position == 0 && function.operands(inst)[0].as_global().is_none() =>
            {
                self.stored.entry(block).or_default().push(array);
                State::Stored
            }
            (State::Filled(filled), _) => {
                let mut around = std::iter::once(inst).chain(function.ancestors(inst));
                let is_within = around.any(|it| function.block_of(it) == Some(filled));
                if is_within { state } else { State::Exposed }
            }
            _ => State::Exposed,
        }
    }

    /// Every invocation comes to a barrier if one does, and so has run the stores ahead of it in its
    /// block. Only one that has returned may be missing, which GLSL's drivers tolerate.
    fn pass_barrier(&mut self, barrier: InstId) {
        if self.has_returned || self.function.synchronization(barrier).is_some() {
            return;
        }
        let block = self.function.block_of(barrier).expect("it has been reached by a walk");
        for array in self.stored.remove(&block).unwrap_or_default() {
            if self.states[&array] == State::Stored {
                self.states.insert(array, State::Filled(block));
                if self.has_called || block != self.function.body() {
                    self.exposed_to_callees.insert(array);
                }
            }
        }
    }

    /// Whether the invocations between them reach all of a variable by `access`.
    fn reaches_every_element(&self, access: InstId) -> bool {
        let [array, ref indices @ ..] = *self.function.operands(access) else { return false };
        let mut ty = self.module.type_of(self.function, array).pointee();
        let mut used_axes = [false; 3];
        indices.iter().all(|&index| {
            let (Type::Array { element, size: ArraySize::Fixed(length), .. }, Some(axes)) =
                (self.module.types.get(ty), self.axes_of(index))
            else {
                return false;
            };
            ty = element;
            let is_independent = !used_axes[axes.clone()].contains(&true);
            used_axes[axes.clone()].fill(true);
            let count = self.size[axes].iter().try_fold(1_i64, |all, &it| all.checked_mul(it?));
            is_independent && count == Some(length.into())
        })
    }

    /// The axes of the workgroup along which `index` counts the invocations, if it does.
    fn axes_of(&self, index: Value) -> Option<std::ops::Range<usize>> {
        let (source, axis) = match self.definition(index)? {
            (Op::Extract, &[id, axis]) => (self.loaded(id)?, Some(axis)),
            (Op::Load, &[pointer]) => match self.definition(pointer) {
                Some((Op::Access, &[id, axis])) => (id, Some(axis)),
                _ => (pointer, None),
            },
            _ => return None,
        };
        match (builtin_of(&self.module.globals[source.as_global()?])?, axis) {
            (BuiltinValue::LocalInvocationIndex, None) => Some(0..3),
            (BuiltinValue::LocalInvocationId, Some(axis)) => {
                let axis = usize::try_from(self.module.integer(axis)?).ok().filter(|&it| it < 3)?;
                Some(axis..axis + 1)
            }
            _ => None,
        }
    }

    fn loaded(&self, value: Value) -> Option<Value> {
        let (Op::Load, &[pointer]) = self.definition(value)? else { return None };
        Some(pointer)
    }

    /// What computes `value`, behind any names.
    fn definition(&self, mut value: Value) -> Option<(Op, &[Value])> {
        loop {
            match self.function.definition(value)? {
                (Op::Let, &[named]) => value = named,
                definition => return Some(definition),
            }
        }
    }
}
