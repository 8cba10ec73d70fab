//! Buffers and threadgroup variables.
//!
//! One whose layout Metal can [reproduce](crate::layout) keeps its types. Any other, and any that
//! is seen through buffer views, is an array of words.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, ArraySize, Binding, Builder, Builtin, Function, Global, GlobalId, InstId, Module,
    Op, Qualifiers, TypeId, Value, Values,
};
use tint_passes::buffers::{
    Bytes, Splits, TypedCopies, WordAccess, WordBuffers, is_in_buffer, length_from_size,
};
use tint_passes::{Handle, HostBlock, HostValue, HostValues, sweep};

use crate::layout::Layouts;
use crate::version::{Feature, missing};
use crate::{Context, Resource, SlotKind, Upload};

/// Whether each access to `global` must happen as it is written. Metal takes buffers not to
/// overlap, so that goes for those that may.
pub(crate) fn is_volatile(global: &Global) -> bool {
    match global.space {
        AddressSpace::Storage => {
            global.qualifiers.intersects(Qualifiers::VOLATILE | Qualifiers::ALIASED)
        }
        AddressSpace::Workgroup => global.qualifiers.contains(Qualifiers::VOLATILE),
        _ => false,
    }
}

fn has_layout(global: &Global) -> bool {
    is_in_buffer(global.pointer_type()) || global.space == AddressSpace::Workgroup
}

/// Settles how the structs in these variables are declared.
pub(super) fn lay_out(module: &mut Module, layouts: &mut Layouts) {
    for id in module.globals.keys() {
        if has_layout(&module.globals[id]) {
            layouts.fit(module, module.globals[id].buffer_type(&module.types));
        }
    }
}

/// Leaves no buffer that Metal cannot declare, no store that writes padding, and no `arrayLength`.
pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let mut words = WordBuffers::default();
    let mut has_storage = false;
    for id in module.globals.keys() {
        let global = module.globals[id];
        if global.is_buffer_array {
            check_buffer_array(module, id)?;
        }
        if global.space == AddressSpace::Storage {
            has_storage = true;
            if global.qualifiers.contains(Qualifiers::COHERENT) {
                cx.target.require(Feature::Coherence, global.span)?;
            }
        }
        // A volatile struct or matrix cannot be copied. No `bool` fits, which also keeps those out
        // of threadgroup memory, where Apple's compiler has failed on them.
        if has_layout(&global)
            && (cx.layouts.fit(module, global.buffer_type(&module.types)).is_none()
                || is_volatile(&global))
        {
            let ty = words.add(module, id);
            cx.layouts.fit(module, ty);
        }
    }
    let sizes = &mut SizesFromHost(&mut cx.host);
    words.lower(module, sizes, cx.settings.safety)?;
    if !has_storage {
        return Ok(());
    }

    const LENGTH: Op = Op::Builtin(Builtin::ArrayLength);
    let mut copies = TypedCopies::new(Splits::Padding);
    let wanted = |module: &Module, function: &Function, inst| match function.op(inst) {
        Op::Store => TypedCopies::may_split(module, function, inst),
        op => op == LENGTH,
    };
    sweep(module, wanted, |b, inst| {
        if b.function.op(inst) != LENGTH {
            return copies.split(b, inst);
        }
        let array = b.function.operands(inst)[0];
        let length = length_from_size(b, array, |b, id, index| Some(sizes.of(b, id, index)));
        Ok(length.expect("a runtime-sized array is in a buffer").into())
    })
}

/// Each buffer of an array takes a slot, and is reached through a pointer of its own.
fn check_buffer_array(module: &Module, id: GlobalId) -> Result<(), Diagnostic> {
    let global = &module.globals[id];
    let count = module.types.element_count(global.ty);
    if global.is_nested_resource_array(&module.types)
        || module.types.as_struct(global.buffer_type(&module.types)).is_none()
        || count.is_none_or(|count| count > SlotKind::Buffer.capacity())
    {
        return Err(missing(global.span, "nested, unsized or such long arrays of buffers"));
    }
    for function in module.functions.values() {
        let takes_all = |&inst: &InstId| {
            function.op(inst) != Op::Access && function.operands(inst).contains(&id.into())
        };
        if let Some(inst) = function.walk().find(takes_all) {
            return Err(missing(function.span_of(inst), "copies of a whole array of buffers"));
        }
    }
    Ok(())
}

/// Metal does not tell a shader how large its buffers are.
struct SizesFromHost<'a>(&'a mut HostValues);

impl SizesFromHost<'_> {
    /// That of a buffer, or of the one at `index` in an array of them.
    fn of(&mut self, b: &mut Builder<'_>, id: GlobalId, index: Option<Value>) -> Value {
        let Global { binding, ty, .. } = b.module.globals[id];
        let binding = binding.expect("the host binds it");
        let mut read = |b: &mut Builder<'_>, element| {
            self.0.read(b, HostValue::BufferSize(Handle { binding, element }))
        };
        let Some(index) = index else { return read(b, 0) };
        let count = b.module.types.element_count(ty).expect("its size is checked");
        if let Some(known) = b.module.integer(index) {
            return read(b, (known as u32).min(count - 1));
        }
        let sizes: Values = (0..count).map(|element| read(b, element)).collect();
        let table = b.module.types.array(TypeId::U32, ArraySize::Fixed(count));
        let table = b.construct(table, &sizes);
        b.index(table, &[index])
    }
}

impl WordAccess for SizesFromHost<'_> {
    fn bound_size(&mut self, b: &mut Builder<'_>, place: &Bytes) -> Value {
        self.of(b, place.global, place.buffer)
    }
}

/// Puts the values that the shader reads from the host in a buffer of their own.
pub(super) fn pack_host_values(
    module: &mut Module,
    cx: &mut Context<'_>,
) -> Result<(), Diagnostic> {
    // Its slot does not come from a binding.
    let block = HostBlock::Buffer(Binding { group: 0, binding: 0 });
    let Some(packed) = cx.host.pack(module, block, &cx.options.host_values)? else { return Ok(()) };
    module.globals[packed.global].binding = None;
    cx.layouts.fit(module, module.globals[packed.global].ty);
    cx.added_resources.push((packed.global, Resource::HostValues));
    cx.uploads = packed.offsets.iter().map(|&(value, offset)| Upload { value, offset }).collect();
    Ok(())
}
