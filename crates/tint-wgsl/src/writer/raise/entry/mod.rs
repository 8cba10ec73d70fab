//! Gives entry points parameters and results in place of their `Input` and `Output` variables.
//!
//! This undoes what the WGSL reader does, so a source's own structs come back. A variable that
//! other functions use too becomes a private one, which the entry point copies in or out.

mod inputs;
mod outputs;

use rustc_hash::FxHashMap;
use tint_ir::{Access, AddressSpace, FuncId, GlobalId, IdSet, Io, Module, Struct, Symbol, TypeId};
use tint_passes::Usage;

use super::variables::retype_pointers;
use crate::writer::{Context, Entry};

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) {
    let entries = std::mem::take(&mut module.entry_points);
    let is_entry: IdSet<FuncId> = entries.iter().map(|entry| entry.function).collect();
    if cx.is_foreign {
        inputs::pass_uniform_builtins(module, &is_entry);
    }
    let resources = named_resources(module, cx, entries.len());
    let mut stage = Interfaces {
        shared: used_outside(module, &is_entry),
        recovers_structs: !cx.is_foreign,
        connections: FxHashMap::default(),
    };
    for (source, resources) in entries.into_iter().zip(resources) {
        let (parameters, result) = module.edit(source.function, |module, function| {
            let result = outputs::into_result(module, function, &source, &mut stage);
            (inputs::into_parameters(module, function, &source, &mut stage), result)
        });
        cx.declarations.entries.push(Entry { source, parameters, result, resources });
    }

    let mut has_private = false;
    for id in module.globals.keys() {
        let global = &mut module.globals[id];
        if !matches!(global.space, AddressSpace::Input | AddressSpace::Output) {
            continue;
        }
        if stage.shared.contains(id) {
            (global.space, global.access, global.io) =
                (AddressSpace::Private, Access::ReadWrite, None);
            global.is_per_vertex = false;
            has_private = true;
        } else {
            cx.declarations.omitted.insert(id);
        }
    }
    if has_private {
        retype_pointers(module, AddressSpace::Input);
        retype_pointers(module, AddressSpace::Output);
    }
    cx.declarations.connections = stage.connections;
}

/// For each of the `count` entry points, the resources that it names in a WGSL source.
fn named_resources(module: &Module, cx: &Context<'_>, count: usize) -> Vec<Vec<GlobalId>> {
    let resources = module
        .globals
        .iter()
        .filter(|(_, global)| global.binding.is_some() || global.space == AddressSpace::Immediate);
    if cx.is_foreign {
        return vec![Vec::new(); count];
    }
    if !cx.settings.is_whole_module {
        // A pipeline has no others.
        return vec![resources.map(|(id, _)| id).collect()];
    }
    // The optimiser forgets the uses that do nothing, and renumbers the globals.
    let by_name: FxHashMap<Symbol, GlobalId> = resources.map(|(id, it)| (it.name, id)).collect();
    let in_output = |&id: &GlobalId| by_name.get(&cx.source.globals[id].name).copied();
    let usages = Usage::of_entry_points(cx.source);
    usages.iter().map(|usage| usage.globals.iter().filter_map(in_output).collect()).collect()
}

/// What the entry points of a module have in common.
struct Interfaces {
    /// The inputs and outputs that become private variables.
    shared: IdSet<GlobalId>,
    /// Whether a struct that the entry point fills from its inputs, or empties into its outputs,
    /// is one that the source has there.
    recovers_structs: bool,
    connections: FxHashMap<Struct, Vec<Io>>,
}

impl Interfaces {
    /// Connects the members of `ty` to `variables`, if it is a struct that has their types and is
    /// not connected otherwise.
    fn connect(&mut self, module: &Module, ty: TypeId, variables: &[GlobalId]) -> bool {
        let Some(definition) = module.types.as_struct(ty) else { return false };
        let variables = variables.iter().map(|&id| &module.globals[id]);
        if !definition.members.iter().map(|it| it.ty).eq(variables.clone().map(|it| it.ty)) {
            return false;
        }
        let wanted: Vec<Io> = variables.filter_map(|variable| variable.io).collect();
        *self.connections.entry(definition.clone()).or_insert_with(|| wanted.clone()) == wanted
    }
}

/// The globals that functions other than entry points use.
fn used_outside(module: &Module, is_entry: &IdSet<FuncId>) -> IdSet<GlobalId> {
    let mut used = IdSet::new();
    let is_stage_variable = |id: GlobalId| module.globals[id].io.is_some();
    for (_, function) in module.functions.iter().filter(|&(id, _)| !is_entry.contains(id)) {
        let mut mentioned = function.mentioned().iter().filter_map(|value| value.as_global());
        if mentioned.any(is_stage_variable) {
            let operands = function.walk().flat_map(|inst| function.operands(inst));
            used.extend(operands.filter_map(|operand| operand.as_global()));
        }
    }
    used
}

/// Those of an entry point's variables that are in `space`.
fn variables_in(module: &Module, interface: &[GlobalId], space: AddressSpace) -> Vec<GlobalId> {
    interface.iter().copied().filter(|&id| module.globals[id].space == space).collect()
}
