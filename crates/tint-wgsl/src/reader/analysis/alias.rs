//! Alias analysis: a function must not reach one variable by two names if it writes through either.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Builtin, Contents, Effects, EntityRef, FuncId, Function, GlobalId, InstId, Module, Op, Value,
};

use super::roots::Root;
use super::{name_of, text};

pub(super) fn check(module: &Module, diagnostics: &mut Vec<Diagnostic>) {
    if !module.functions.values().any(|function| takes_pointer(module, function)) {
        return;
    }
    let (passed, mut summaries) =
        (passed_globals(module), Vec::with_capacity(module.functions.len()));
    let mut earlier = FxHashMap::default();
    for function in module.functions.values() {
        let mut analysis = Analysis {
            module,
            function,
            passed: &passed,
            summaries: &summaries,
            summary: Summary::default(),
            earlier: &mut earlier,
        };
        analysis.run(diagnostics);
        let summary = analysis.summary;
        summaries.push(summary);
    }
}

fn takes_pointer(module: &Module, function: &Function) -> bool {
    function.params().iter().any(|&param| module.type_of(function, param).is_pointer())
}

/// Numbers the globals that are passed by pointer. Only those can have two names.
fn passed_globals(module: &Module) -> FxHashMap<GlobalId, usize> {
    let mut passed = FxHashMap::default();
    for function in module.functions.values().filter(|it| it.contents().contains(Contents::CALL)) {
        let arguments = function.calls().flat_map(|(call, _)| function.operands(call));
        for &pointer in arguments.filter(|&&it| module.type_of(function, it).is_pointer()) {
            if let Some(global) = Root::of(function, pointer).value.as_global() {
                let next = passed.len();
                passed.entry(global).or_insert(next);
            }
        }
    }
    passed
}

/// What a function and its callees read and write.
#[derive(Default)]
struct Summary {
    /// Empty if nothing is done through any.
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
    function: &'a Function,
    /// The index in [`GlobalUses`] of each global that is passed by pointer.
    passed: &'a FxHashMap<GlobalId, usize>,
    summaries: &'a [Summary],
    summary: Summary,
    /// The first route to each root at the current call.
    earlier: &'a mut FxHashMap<Value, Route>,
}

impl Analysis<'_> {
    /// Goes through every instruction, since code that never runs counts too.
    fn run(&mut self, diagnostics: &mut Vec<Diagnostic>) {
        let function = self.function;
        let concerns_callers = !self.passed.is_empty() || takes_pointer(self.module, function);
        if !concerns_callers {
            return diagnostics.extend(function.calls().filter_map(|(at, it)| self.call(at, it)));
        }
        self.summary.params.resize(function.params().len(), Effects::empty());
        for inst in function.all_insts() {
            let effects = match function.op(inst) {
                Op::Call(callee) => {
                    diagnostics.extend(self.call(inst, callee));
                    continue;
                }
                Op::Load | Op::Builtin(Builtin::AtomicLoad | Builtin::WorkgroupUniformLoad) => {
                    Effects::READS
                }
                Op::Store | Op::Builtin(Builtin::AtomicStore) => Effects::WRITES,
                Op::Builtin(builtin) if builtin.is_atomic() => Effects::READS | Effects::WRITES,
                _ => continue,
            };
            self.record(Root::of(function, function.operands(inst)[0]).value, effects);
        }
    }

    #[inline]
    fn record(&mut self, root: Value, effects: Effects) {
        if matches!(self.function.definition(root), Some((Op::Param, _)))
            && let Ok(index) = self.function.params().binary_search(&root)
        {
            self.summary.params[index] |= effects;
        } else if let Some(index) = self.passed_index(root) {
            self.summary.globals.add(index, effects);
        }
    }

    #[inline]
    fn passed_index(&self, root: Value) -> Option<usize> {
        self.passed.get(&root.as_global()?).copied()
    }

    fn call(&mut self, call: InstId, callee: FuncId) -> Option<Diagnostic> {
        let summary = &self.summaries[callee.index()];
        self.summary.globals.include(&summary.globals);
        self.earlier.clear();
        self.earlier.reserve(summary.params.len());
        let mut error = None;
        let arguments = self.function.operands(call).iter().zip(&summary.params).enumerate();
        for (index, (&argument, &effects)) in arguments.filter(|(_, (_, used))| !used.is_empty()) {
            let (root, route) =
                (Root::of(self.function, argument).value, Route { param: Some(index), effects });
            let direct = self.passed_index(root).map(|index| summary.globals.get(index));
            let direct = direct.filter(|effects| !effects.is_empty());
            let first = direct.map_or(route, |effects| Route { param: None, effects });
            let first = *self.earlier.entry(root).or_insert(first);
            if first.param != route.param && (first.effects | effects).contains(Effects::WRITES) {
                error.get_or_insert_with(|| self.conflict(call, callee, root, [first, route]));
            }
            self.record(root, effects);
        }
        error
    }

    #[cold]
    fn conflict(
        &self,
        call: InstId,
        callee: FuncId,
        root: Value,
        routes: [Route; 2],
    ) -> Diagnostic {
        let (module, function, callee) =
            (self.module, self.function, &self.module.functions[callee]);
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
