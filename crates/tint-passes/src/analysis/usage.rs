//! What each entry point of a module statically uses of the things that a host sees.
//!
//! Each function is looked at once, however many entry points call it. Its facts are a
//! [shared set](super::shared_sets), so a long chain of calls does not copy them at every step.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use tint_ir::{
    AddressSpace, ArraySize, Builtin, EntryPoint, FuncId, Function, GlobalId, InstId, Module, Op,
    OverrideId, OverrideKind, SecondaryMap, TextureArg, TextureOp, Type, TypeId, Value, ValueKind,
};

use super::callees_first;
use super::shared_sets::{Set, SharedSets};
use crate::instantiate::{has_override_sized_types, is_override_sized};

/// What an entry point statically uses, even in code that never runs. Each list is sorted.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// Its buffers, textures, samplers, immediates and workgroup variables.
    pub globals: Vec<GlobalId>,
    /// The declared overrides that it depends on.
    pub overrides: Vec<OverrideId>,
    /// Each way in which it uses a texture.
    pub textures: Vec<TextureUse<GlobalId>>,
    /// Each buffer that it views, with the size of a type that it views there.
    pub views: Vec<(GlobalId, u32)>,
}

/// A texture in an operation, and the sampler that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextureUse<T> {
    /// The texture, or the array that it is in.
    pub texture: T,
    /// Its sampler, if the operation takes one. A combined sampler is its own.
    pub sampler: Option<T>,
    /// Whether the operation compares depths.
    pub compares: bool,
}

impl Usage {
    /// The usage of each entry point of `module`, in their order.
    pub fn of_entry_points(module: &Module) -> Vec<Usage> {
        let mut survey = Survey {
            module,
            sets: SharedSets::default(),
            facts: Vec::with_capacity(module.globals.len()),
            singletons: FxHashMap::with_capacity_and_hasher(module.globals.len(), FxBuildHasher),
            overrides: SecondaryMap::new(),
            types: FxHashMap::default(),
            functions: SecondaryMap::with_capacity(module.functions.len()),
        };
        module.overrides.keys().for_each(|id| survey.summarize_override(id));
        let roots = module.entry_points.iter().map(|entry| entry.function);
        for id in callees_first(roots, |id| module.functions[id].callees()) {
            survey.summarize_function(id);
        }
        module.entry_points.iter().map(|entry| survey.usage(entry)).collect()
    }
}

/// One item of a [`Usage`]. Its values are globals, or parameters of the function that it is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Global(GlobalId),
    Override(OverrideId),
    Texture(TextureUse<Value>),
    View { buffer: Value, size: u32 },
}

/// What a function and its callees use.
#[derive(Clone, Default)]
struct Summary {
    /// The facts that hold for any caller.
    settled: Set,
    /// The facts about its parameters, which each call restates for its arguments.
    open: FxHashSet<Fact>,
}

struct Survey<'a> {
    module: &'a Module,
    sets: SharedSets,
    /// What each member of the `sets` stands for.
    facts: Vec<Fact>,
    singletons: FxHashMap<Fact, Set>,
    overrides: SecondaryMap<OverrideId, Set>,
    types: FxHashMap<TypeId, Set>,
    functions: SecondaryMap<FuncId, Summary>,
}

impl Survey<'_> {
    fn usage(&mut self, entry: &EntryPoint) -> Usage {
        let mut set = self.functions[entry.function].settled;
        let interface = entry.interface.iter().map(|&global| Value::from(global));
        let sizes = entry.workgroup_size.iter().flatten().chain(&entry.subgroup_size);
        interface.chain(sizes.copied()).for_each(|value| self.add_value(&mut set, value));

        let global = |value: Value| value.as_global().expect("a settled fact names only globals");
        let mut usage = Usage::default();
        for member in self.sets.members(set) {
            match self.facts[member as usize] {
                Fact::Global(id) => usage.globals.push(id),
                Fact::Override(id) => usage.overrides.push(id),
                Fact::Texture(texture) => usage.textures.push(texture.map(global)),
                Fact::View { buffer, size } => usage.views.push((global(buffer), size)),
            }
        }
        usage.globals.sort_unstable();
        usage.overrides.sort_unstable();
        tint_ir::sort(&mut usage.textures);
        tint_ir::sort(&mut usage.views);
        usage
    }

    /// The overrides before `id` must have been summarised.
    fn summarize_override(&mut self, id: OverrideId) {
        let (node, mut set) = (&self.module.overrides[id], Set::default());
        let operands = match &node.kind {
            OverrideKind::Declared { default, .. } => {
                self.add_fact(&mut set, Fact::Override(id));
                default.as_slice()
            }
            OverrideKind::Computed { operands, .. } => operands,
            &OverrideKind::ShortCircuit { left, right, .. } => &[left, right],
        };
        operands.iter().for_each(|&operand| self.add_value(&mut set, operand));
        self.add_type(&mut set, node.ty);
        self.overrides[id] = set;
    }

    /// The callees of `id` must have been summarised.
    fn summarize_function(&mut self, id: FuncId) {
        let (module, mut summary) = (self.module, Summary::default());
        let function = &module.functions[id];
        for &value in function.mentioned().iter().filter(|value| value.as_inst().is_none()) {
            self.add_value(&mut summary.settled, value);
        }
        if has_override_sized_types(module) {
            let types = function.all_insts().map(|inst| function.ty(inst));
            types.chain([function.result]).for_each(|ty| self.add_type(&mut summary.settled, ty));
        }

        let mut facts = Vec::new();
        let has_fact = |op, _| matches!(op, Op::Texture(_) | Op::Builtin(_) | Op::Call(_));
        for inst in function.find_insts(has_fact) {
            let operands = function.operands(inst);
            match function.op(inst) {
                Op::Texture(op) => facts.push(texture_fact(module, function, inst, op)),
                Op::Builtin(Builtin::BufferView | Builtin::BufferArrayView) => {
                    let size = module.types.layout(function.ty(inst).pointee()).size;
                    facts.push(Fact::View { buffer: operands[0], size });
                }
                Op::Call(callee) => {
                    let Summary { settled, open } = &self.functions[callee];
                    summary.settled = self.sets.union(summary.settled, *settled);
                    let params = module.functions[callee].params();
                    let argument = |value| {
                        params.iter().position(|&it| it == value).map_or(value, |i| operands[i])
                    };
                    facts.extend(open.iter().map(|fact| fact.map(argument)));
                }
                _ => {}
            }
        }
        for fact in facts.into_iter().map(|fact| fact.map(|value| function.resource_root(value))) {
            let is_global = |value: Value| value.as_global().is_some();
            if fact.values().all(is_global) {
                self.add_fact(&mut summary.settled, fact);
            } else if fact.values().all(|it| is_global(it) || function.params().contains(&it)) {
                summary.open.insert(fact);
            }
        }
        self.functions[id] = summary;
    }

    fn add_value(&mut self, set: &mut Set, value: Value) {
        use AddressSpace::{Function, Input, Output, Private};
        match value.kind() {
            ValueKind::Inst(_) => {}
            ValueKind::Const(id) => self.add_type(set, self.module.constants.ty(id)),
            ValueKind::Override(id) => *set = self.sets.union(*set, self.overrides[id]),
            ValueKind::Global(id) => {
                let global = &self.module.globals[id];
                if !matches!(global.space, Function | Private | Input | Output) {
                    self.add_fact(set, Fact::Global(id));
                }
                self.add_type(set, global.ty);
                global.initializer.into_iter().for_each(|value| self.add_value(set, value));
            }
        }
    }

    /// Adds the overrides that the size of `ty` depends on.
    #[inline(always)]
    fn add_type(&mut self, set: &mut Set, ty: TypeId) {
        if is_override_sized(self.module, ty) {
            self.add_sizes(set, ty.pointee());
        }
    }

    fn add_sizes(&mut self, set: &mut Set, ty: TypeId) {
        let types = &self.module.types;
        if !self.types.contains_key(&ty) {
            let mut own = Set::default();
            if let Type::Array { size: ArraySize::Override(id), .. }
            | Type::Buffer(ArraySize::Override(id)) = types.get(ty)
            {
                own = self.overrides[id];
            }
            if let Type::Array { element, .. } = types.get(ty) {
                self.add_type(&mut own, element);
            }
            let members = types.as_struct(ty).into_iter().flat_map(|it| it.members.iter());
            members.for_each(|member| self.add_type(&mut own, member.ty));
            self.types.insert(ty, own);
        }
        *set = self.sets.union(*set, self.types[&ty]);
    }

    fn add_fact(&mut self, set: &mut Set, fact: Fact) {
        let singleton = *self.singletons.entry(fact).or_insert_with(|| {
            self.facts.push(fact);
            Set::singleton(self.facts.len() as u32 - 1)
        });
        *set = self.sets.union(*set, singleton);
    }
}

fn texture_fact(module: &Module, function: &Function, inst: InstId, op: TextureOp) -> Fact {
    let operands = function.operands(inst);
    let texture = operands[0];
    let ty = module.types.get(module.type_of(function, texture));
    let own_sampler = matches!(ty, Type::CombinedSampler(_)) && op.kind.takes_sampler();
    let sampler = op.operand(operands, TextureArg::Sampler).or(own_sampler.then_some(texture));
    Fact::Texture(TextureUse { texture, sampler, compares: op.args.contains(TextureArg::DepthRef) })
}

impl Fact {
    fn values(self) -> impl Iterator<Item = Value> {
        let values = match self {
            Fact::Global(_) | Fact::Override(_) => [None, None],
            Fact::Texture(it) => [Some(it.texture), it.sampler],
            Fact::View { buffer, .. } => [Some(buffer), None],
        };
        values.into_iter().flatten()
    }

    fn map(self, map: impl Fn(Value) -> Value) -> Fact {
        match self {
            Fact::Global(_) | Fact::Override(_) => self,
            Fact::Texture(texture) => Fact::Texture(texture.map(map)),
            Fact::View { buffer, size } => Fact::View { buffer: map(buffer), size },
        }
    }
}

impl<T> TextureUse<T> {
    fn map<U>(self, map: impl Fn(T) -> U) -> TextureUse<U> {
        let TextureUse { texture, sampler, compares } = self;
        TextureUse { texture: map(texture), sampler: sampler.map(map), compares }
    }
}
