//! Where the length of an array of resources comes from, if the output leaves it open.

use std::collections::{BTreeMap, BTreeSet};

use tint_ir::{Binding, Builder, Module, Override, OverrideKind, TypeId, Value};
use tint_passes::{HostValue, HostValues};

use super::Context;

/// The ids of the lengths start far from those that shaders use, since a host may give all the
/// stages of a pipeline the same constants.
const FIRST_ID: u32 = 60_000;

/// Bounds the indices by a push constant if the host has placed one, and otherwise by a
/// specialisation constant.
pub(super) fn bound_indices(module: &mut Module, cx: &Context<'_>, host: &mut HostValues) {
    let mut constants = BTreeMap::new();
    let mut ids = None;
    tint_passes::bound_unsized_arrays(module, cx.safety, |b, binding| {
        let count = HostValue::BindingCount(binding.into());
        if cx.options.host_values.contains_key(&count) {
            return host.read(b, count);
        }
        let id = ids.get_or_insert_with(|| constant_ids(cx.source))[&binding];
        *constants.entry(binding).or_insert_with(|| add_constant(b, count, id))
    });
}

/// The ids go by the whole `source`, so that its stages agree.
fn constant_ids(source: &Module) -> BTreeMap<Binding, u32> {
    let taken = source.overrides.values().filter_map(|node| match node.kind {
        OverrideKind::Declared { id, .. } => id,
        _ => None,
    });
    let taken: BTreeSet<u32> = taken.collect();
    let arrays = source.globals.values().filter(|it| it.is_unsized_resource_array(&source.types));
    let bindings: BTreeSet<Binding> = arrays.filter_map(|array| array.binding).collect();
    bindings.into_iter().zip((FIRST_ID..).filter(|id| !taken.contains(id))).collect()
}

fn add_constant(b: &mut Builder<'_>, count: HostValue, id: u32) -> Value {
    // A Vulkan shader must go on working for a host that knows nothing of the constant.
    let default = b.module.conventions.has_vulkan_layouts.then(|| b.constant(u32::MAX));
    let name = b.module.symbols.intern(&count.name());
    let kind = OverrideKind::Declared { name, id: Some(id), default };
    b.module.overrides.push(Override { kind, ty: TypeId::U32, span: b.span }).into()
}
