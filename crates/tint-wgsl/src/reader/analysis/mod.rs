//! The checks that follow values through a whole module: aliasing and uniformity.
//!
//! They run on the finished IR, which mirrors the source closely enough: each load, store and
//! branch of the source is one instruction, and a function comes after those that it calls.

mod alias;
mod roots;
mod uniformity;

use tint_diagnostics::Diagnostic;
use tint_ir::{Function, Module, Symbol, Value, ValueKind};

/// Checks a module that has no other errors. `subgroup_uniformity` is the language feature.
pub(crate) fn check(module: &Module, subgroup_uniformity: bool, diagnostics: &mut Vec<Diagnostic>) {
    alias::check(module, diagnostics);
    uniformity::check(module, subgroup_uniformity, diagnostics);
}

fn text(module: &Module, name: Option<Symbol>) -> &str {
    name.map_or("_", |name| &module.symbols[name])
}

/// The source's name for a variable or parameter.
fn name_of<'a>(module: &'a Module, function: &Function, value: Value) -> &'a str {
    let name = match value.kind() {
        ValueKind::Inst(inst) => function.name_of(inst),
        ValueKind::Global(id) => Some(module.globals[id].name),
        ValueKind::Const(_) | ValueKind::Override(_) => None,
    };
    text(module, name)
}
