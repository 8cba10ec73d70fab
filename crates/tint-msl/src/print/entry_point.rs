//! The entry point, which takes or declares every variable of the module.

use smallvec::SmallVec;
use tint_ir::{AddressSpace, GlobalId, Module, Stage};
use tint_text::{Context, Name};

use super::variables::{self, bundle_names};
use super::{Printer, stage, types};
use crate::ThreadgroupMemory;
use crate::slots::Source;
use crate::variables::{Bundle, Carrier, Variables};

/// Metal takes lengths of threadgroup memory only in multiples of this.
const THREADGROUP_GRANULE: u32 = 16;

/// What takes each slot of threadgroup memory, and its bytes.
fn threadgroup_slots(module: &Module, variables: &Variables) -> SmallVec<[(Carrier, u32); 4]> {
    let mut slots: SmallVec<[(Carrier, u32); 4]> = SmallVec::new();
    for &id in
        variables.used.iter().filter(|&&id| module.globals[id].space == AddressSpace::Workgroup)
    {
        let size = module.types.layout(module.globals[id].ty).size;
        let bytes = size.checked_next_multiple_of(THREADGROUP_GRANULE).unwrap_or(u32::MAX);
        match (variables.carrier(module, id), slots.last_mut()) {
            (Carrier::Bundle(_), Some((_, sum))) => *sum = sum.saturating_add(bytes),
            (carrier, _) => slots.push((carrier, bytes)),
        }
    }
    slots
}

pub(super) fn threadgroup_memory(module: &Module, variables: &Variables) -> Vec<ThreadgroupMemory> {
    let slots = (0..).zip(threadgroup_slots(module, variables));
    slots.map(|(slot, (_, bytes))| ThreadgroupMemory { slot, bytes }).collect()
}

pub(super) fn signature(p: &mut Printer<'_, '_>, name: Name) {
    let entry = &p.module.entry_points[0];
    if let Some(workgroup) = p.dialect.cx.settings.workgroup {
        p.out.push_str("[[max_total_threads_per_threadgroup(");
        p.integer(workgroup.size.into_iter().fold(1, u32::saturating_mul));
        p.out.push_str(")]] ");
    }
    if entry.early_fragment_tests {
        p.out.push_str("[[early_fragment_tests]] ");
    }
    p.out.push_str(match entry.stage {
        Stage::Vertex => "vertex ",
        Stage::Fragment => "fragment ",
        Stage::Compute => "kernel ",
        Stage::Geometry | Stage::TessControl | Stage::TessEvaluation => {
            unreachable!("the stage has been refused")
        }
    });
    match p.dialect.bundles.get(Bundle::Outputs) {
        Some(outputs) => p.name(outputs.ty),
        None => p.out.push_str("void"),
    }
    p.out.push(' ');
    p.name(name);
    p.parenthesized(parameters);
}

fn parameters(p: &mut Printer<'_, '_>) {
    if let Some(inputs) = p.dialect.bundles.get(Bundle::Inputs) {
        next_parameter(p);
        p.name(inputs.ty);
        p.out.push(' ');
        p.name(inputs.variable);
        p.out.push_str(" [[stage_in]]");
    }
    for index in 0..p.dialect.interface.inputs.len() {
        let input = p.dialect.interface.inputs[index];
        if p.dialect.variables.carrier(p.module, input) == Carrier::Variable(input) {
            next_parameter(p);
            stage::declaration(p, input);
        }
    }
    for index in 0..p.dialect.arguments.len() {
        let argument = p.dialect.arguments[index];
        let Source::Slot(first) = argument.source else { continue };
        let table = argument.resource.slot_kind().name();
        if !p.module.globals[argument.global].is_buffer_array {
            bound_parameter(p, Carrier::Variable(argument.global), table, first);
            continue;
        }
        for slot in first..first + argument.count {
            let name = p.names.global(p.module.globals[argument.global].name);
            p.dialect.array_buffers.push((argument.global, name));
            next_parameter(p);
            variables::buffer_pointer(p, argument.global);
            p.out.push(' ');
            p.name(name);
            slot_attribute(p, table, slot);
        }
    }
    for (slot, (carrier, _)) in (0..).zip(threadgroup_slots(p.module, &p.dialect.variables)) {
        bound_parameter(p, carrier, "threadgroup", slot);
    }
}

/// Each parameter has a line of its own.
fn next_parameter(p: &mut Printer<'_, '_>) {
    p.out.push_str(if p.out.ends_with('(') { "\n" } else { ",\n" });
    p.out.push_str(if p.dialect.cx.settings.rename_all { "" } else { "    " });
}

fn bound_parameter(p: &mut Printer<'_, '_>, carrier: Carrier, table: &str, slot: u32) {
    next_parameter(p);
    variables::parameter(p, carrier);
    slot_attribute(p, table, slot);
}

fn slot_attribute(p: &mut Printer<'_, '_>, table: &str, slot: u32) {
    p.out.extend([" [[", table, "("]);
    p.integer(slot);
    p.out.push_str(")]]");
}

pub(super) fn body(p: &mut Printer<'_, '_>) {
    let array_buffers = std::mem::take(&mut p.dialect.array_buffers);
    for array in array_buffers.chunk_by(|left, right| left.0 == right.0) {
        p.line(|p| {
            variables::parameter(p, Carrier::Variable(array[0].0));
            p.out.push_str(" = {{");
            p.separated(array, |p, &(_, buffer)| p.name(buffer));
            p.out.push_str("}}");
        });
    }
    for index in 0..p.dialect.arguments.len() {
        let argument = p.dialect.arguments[index];
        if let Source::Alias(original) = argument.source {
            p.line(|p| alias(p, argument.global, original));
        }
    }
    for bundle in [Bundle::Outputs, Bundle::Privates] {
        let Some(names) = p.dialect.bundles.get(bundle) else { continue };
        p.line(|p| {
            p.name(names.ty);
            p.out.push(' ');
            p.name(names.variable);
            p.out.push_str(if bundle == Bundle::Outputs { " = {}" } else { "" });
        });
    }
    for index in 0..p.dialect.variables.used.len() {
        start_variable(p, p.dialect.variables.used[index]);
    }

    p.block(p.function.body());
    if p.dialect.bundles.get(Bundle::Outputs).is_some() {
        p.line(|p| {
            p.out.push_str("return ");
            p.name(bundle_names(p, Bundle::Outputs).variable);
        });
    }
}

/// Declares a private variable, and gives it or an output its first value.
fn start_variable(p: &mut Printer<'_, '_>, id: GlobalId) {
    let global = &p.module.globals[id];
    let is_bundled = p.dialect.variables.carrier(p.module, id) != Carrier::Variable(id);
    let is_own = matches!(global.space, AddressSpace::Private | AddressSpace::Output);
    if !is_own || (is_bundled && global.initializer.is_none()) {
        return;
    }
    p.span = global.span;
    p.line(|p| {
        match is_bundled {
            true => variables::global(p, id),
            false => p.declarator(global.ty, p.globals[id]),
        }
        if let Some(initializer) = global.initializer {
            p.out.push_str(" = ");
            p.value(initializer, Context::Alone);
        }
    });
}

/// Declares `id` as another view of the storage buffer `original`.
fn alias(p: &mut Printer<'_, '_>, id: GlobalId, original: GlobalId) {
    let is_pointer = |p: &Printer<'_, '_>, id: GlobalId| {
        types::runtime_element(p, p.module.globals[id].ty).is_some()
    };
    variables::parameter(p, Carrier::Variable(id));
    p.out.push_str(" = (");
    variables::parameter_type(p, id);
    p.out.push_str(match (is_pointer(p, id), is_pointer(p, original)) {
        (true, false) => ")&",
        (false, true) => ")*",
        _ => ")",
    });
    p.name(p.globals[original]);
}
