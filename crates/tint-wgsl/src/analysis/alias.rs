//! Alias analysis: a function must not reach one variable by two names if it writes through either.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Builtin, Contents, Effects, EntityRef, FuncId, Function, GlobalId, InstId, Module, Op, Value,
};

use super::roots::Roots;
use super::{name_of, text};

pub(super) fn check(module: &Module, diagnostics: &mut Vec<Diagnostic>) {
    let takes_pointer = |function: &Function| {
        function.params().iter().any(|&param| module.type_of(function, param).is_pointer())
    };
    if !module.functions.values().any(takes_pointer) {
        return;
    }
    let mut analysis = Analysis {
        module,
        summaries: Vec::with_capacity(module.functions.len()),
        passed: FxHashMap::default(),
        roots: Roots::default(),
        locals: Vec::new(),
        earlier: FxHashMap::default(),
    };
    analysis.number_passed_globals();
    for function in module.functions.values() {
        let summary = analysis.function(function, diagnostics);
        analysis.summaries.push(summary);
    }
}

/// What a function and its callees read and write.
struct Summary {
    params: Vec<Effects>,
    globals: GlobalUses,
}

/// Two bits of [`Effects`] for each global that is ever passed by pointer.
#[derive(Default)]
struct GlobalUses(Vec<u64>);

impl GlobalUses {
    fn get(&self, index: usize) -> Effects {
        let word = self.0.get(index / 32).copied().unwrap_or(0);
        Effects::from_bits_truncate((word >> (index % 32 * 2) & 3) as u8)
    }

    fn add(&mut self, index: usize, effects: Effects) {
        self.0.resize(self.0.len().max(index / 32 + 1), 0);
        self.0[index / 32] |= u64::from(effects.bits()) << (index % 32 * 2);
    }

    fn include(&mut self, other: &GlobalUses) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(word, more)| *word |= more);
    }
}

/// A way by which a callee reaches a variable.
#[derive(Clone, Copy)]
struct Route {
    /// The parameter, unless it names the variable itself.
    param: Option<usize>,
    effects: Effects,
}

struct Analysis<'a> {
    module: &'a Module,
    summaries: Vec<Summary>,
    /// The index in [`GlobalUses`] of each global that is passed by pointer.
    passed: FxHashMap<GlobalId, usize>,
    roots: Roots,
    /// What is done through each root of the current function.
    locals: Vec<Effects>,
    /// The first route to each root at the current call.
    earlier: FxHashMap<Value, Route>,
}

impl Analysis<'_> {
    fn number_passed_globals(&mut self) {
        let callers = self.module.functions.values();
        for function in callers.filter(|function| function.contents().contains(Contents::CALL)) {
            self.roots.compute(function);
            let calls =
                function.all_insts().filter(|&inst| matches!(function.op(inst), Op::Call(_)));
            for &argument in calls.flat_map(|call| function.operands(call)) {
                if let Some(global) = self.roots.of(argument).value.as_global() {
                    let next = self.passed.len();
                    self.passed.entry(global).or_insert(next);
                }
            }
        }
    }

    /// Goes through every instruction, since code that never runs counts too.
    fn function(&mut self, function: &Function, diagnostics: &mut Vec<Diagnostic>) -> Summary {
        self.roots.compute(function);
        self.locals.clear();
        self.locals.resize(function.inst_count(), Effects::empty());
        let mut globals = GlobalUses::default();
        for inst in function.all_insts() {
            let effects = match function.op(inst) {
                Op::Load | Op::Builtin(Builtin::AtomicLoad | Builtin::WorkgroupUniformLoad) => {
                    Effects::READS
                }
                Op::Store | Op::Builtin(Builtin::AtomicStore) => Effects::WRITES,
                Op::Builtin(builtin) if builtin.is_atomic() => Effects::READS | Effects::WRITES,
                Op::Call(callee) => {
                    diagnostics.extend(self.call(function, inst, callee, &mut globals));
                    continue;
                }
                _ => continue,
            };
            self.record(function.operands(inst)[0], effects, &mut globals);
        }
        let params = function.params().iter().filter_map(|param| param.as_inst());
        Summary { params: params.map(|param| self.locals[param.index()]).collect(), globals }
    }

    fn record(&mut self, pointer: Value, effects: Effects, globals: &mut GlobalUses) {
        let root = self.roots.of(pointer).value;
        if let Some(inst) = root.as_inst() {
            self.locals[inst.index()] |= effects;
        } else if let Some(index) = self.passed_index(root) {
            globals.add(index, effects);
        }
    }

    fn passed_index(&self, root: Value) -> Option<usize> {
        self.passed.get(&root.as_global()?).copied()
    }

    fn call(
        &mut self,
        function: &Function,
        call: InstId,
        callee: FuncId,
        globals: &mut GlobalUses,
    ) -> Option<Diagnostic> {
        globals.include(&self.summaries[callee.index()].globals);
        self.earlier.clear();
        let mut error = None;
        for (index, &argument) in function.operands(call).iter().enumerate() {
            let summary = &self.summaries[callee.index()];
            let route = Route { param: Some(index), effects: summary.params[index] };
            if route.effects.is_empty() {
                continue;
            }
            let root = self.roots.of(argument).value;
            let direct = self.passed_index(root).map(|index| summary.globals.get(index));
            let direct = direct.filter(|effects| !effects.is_empty());
            let first = direct.map_or(route, |effects| Route { param: None, effects });
            let first = *self.earlier.entry(root).or_insert(first);
            if first.param != route.param
                && (first.effects | route.effects).contains(Effects::WRITES)
            {
                error.get_or_insert_with(|| {
                    self.conflict(function, call, callee, root, [first, route])
                });
            }
            self.record(argument, route.effects, globals);
        }
        error
    }

    #[cold]
    fn conflict(
        &self,
        function: &Function,
        call: InstId,
        callee: FuncId,
        root: Value,
        routes: [Route; 2],
    ) -> Diagnostic {
        let (module, callee) = (self.module, &self.module.functions[callee]);
        let (name, variable) = (text(module, callee.name), name_of(module, function, root));
        let message = format!("this call gives `{name}` two ways to reach `{variable}`");
        let mut error = Diagnostic::error(function.span_of(call), message)
            .with_note("memory that a function writes must not also be reached by another name");
        for Route { param, effects } in routes {
            let verb = if effects.contains(Effects::WRITES) { "writes" } else { "reads" };
            error = match param.and_then(|index| callee.params()[index].as_inst()) {
                Some(param) => {
                    let through = text(module, callee.name_of(param));
                    error
                        .with_label(callee.span_of(param), format!("it {verb} through `{through}`"))
                }
                None => {
                    let span = root.as_global().map_or(callee.span, |id| module.globals[id].span);
                    let message =
                        format!("`{name}` or a function that it calls {verb} this directly");
                    error.with_label(span, message)
                }
            };
        }
        error
    }
}
