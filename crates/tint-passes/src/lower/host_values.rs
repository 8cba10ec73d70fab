//! Numbers that a target cannot find out, so the host uploads them.
//!
//! Any pass may [read](HostValues::read) one, which gives it a variable of its own. Once all are
//! known, the writer [packs](HostValues::pack) them into a block or declares them as they stand.

use std::collections::BTreeMap;
use std::convert::Infallible;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Binding, Builder, Function, Global, GlobalId, Layout, Member, Module, Op, Span,
    Struct, TypeId, Value,
};

use crate::{Rewrite, sweep};

/// One buffer, texture or sampler of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Handle {
    /// Where the source binds it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub binding: Binding,
    /// Its index if the binding is an array, as SPIR-V allows; otherwise 0.
    pub element: u32,
}

impl From<Binding> for Handle {
    fn from(binding: Binding) -> Handle {
        Handle { binding, element: 0 }
    }
}

/// A 32-bit number that the host uploads. Each target's manual says when it reads which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "value", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum HostValue {
    /// The draw's first vertex, or the base vertex of an indexed draw: a `u32`.
    FirstVertex,
    /// The draw's first instance, a `u32`.
    FirstInstance,
    /// The viewport's least depth, an `f32`.
    MinDepth,
    /// The viewport's greatest depth, an `f32`.
    MaxDepth,
    /// SPIR-V's view index, a `u32`. The host draws once for each view.
    ViewIndex,
    /// How many mip levels a texture view has, a `u32`.
    LevelCount(Handle),
    /// How many samples each texel of a texture has, a `u32`.
    SampleCount(Handle),
    /// How many bytes of a storage buffer are bound, a `u32`.
    BufferSize(Handle),
    /// The dynamic offset of a storage buffer in bytes, a `u32`.
    DynamicOffset(Handle),
    /// SPIR-V's index of the draw within a multi-draw, a `u32`.
    DrawIndex,
    /// How many workgroups are dispatched in x, a `u32`.
    NumWorkgroupsX,
    /// How many workgroups are dispatched in y, a `u32`.
    NumWorkgroupsY,
    /// How many workgroups are dispatched in z, a `u32`.
    NumWorkgroupsZ,
    /// How many bytes of a vertex buffer are bound, a `u32`.
    VertexBufferSize {
        /// Its place among the layouts that the host gives.
        index: u32,
    },
    /// How many resources are bound to an array that has no size, a `u32`.
    BindingCount(Handle),
}

impl HostValue {
    /// The buffer or texture that it is about.
    pub const fn handle(self) -> Option<Handle> {
        match self {
            HostValue::LevelCount(handle)
            | HostValue::SampleCount(handle)
            | HostValue::BufferSize(handle)
            | HostValue::DynamicOffset(handle)
            | HostValue::BindingCount(handle) => Some(handle),
            HostValue::FirstVertex
            | HostValue::FirstInstance
            | HostValue::MinDepth
            | HostValue::MaxDepth
            | HostValue::ViewIndex
            | HostValue::DrawIndex
            | HostValue::NumWorkgroupsX
            | HostValue::NumWorkgroupsY
            | HostValue::NumWorkgroupsZ
            | HostValue::VertexBufferSize { .. } => None,
        }
    }

    fn ty(self) -> TypeId {
        let is_float = matches!(self, HostValue::MinDepth | HostValue::MaxDepth);
        if is_float { TypeId::F32 } else { TypeId::U32 }
    }

    /// What the output calls it.
    #[doc(hidden)]
    pub fn name(self) -> String {
        let of = |what: &str, Handle { binding, element }| {
            let name = format!("tint_{what}_{}_{}", binding.group, binding.binding);
            if element == 0 { name } else { format!("{name}_{element}") }
        };
        match self {
            HostValue::FirstVertex => "tint_first_vertex".into(),
            HostValue::FirstInstance => "tint_first_instance".into(),
            HostValue::MinDepth => "tint_min_depth".into(),
            HostValue::MaxDepth => "tint_max_depth".into(),
            HostValue::ViewIndex => "tint_view_index".into(),
            HostValue::LevelCount(texture) => of("levels", texture),
            HostValue::SampleCount(texture) => of("samples", texture),
            HostValue::BufferSize(buffer) => of("size", buffer),
            HostValue::DynamicOffset(buffer) => of("offset", buffer),
            HostValue::BindingCount(array) => of("count", array),
            HostValue::DrawIndex => "tint_draw_index".into(),
            HostValue::NumWorkgroupsX => "tint_num_workgroups_x".into(),
            HostValue::NumWorkgroupsY => "tint_num_workgroups_y".into(),
            HostValue::NumWorkgroupsZ => "tint_num_workgroups_z".into(),
            HostValue::VertexBufferSize { index } => format!("tint_vertex_buffer_size_{index}"),
        }
    }
}

/// The host values that a shader reads. Each has a `Uniform` variable with no binding.
#[derive(Debug, Default)]
pub struct HostValues {
    variables: BTreeMap<HostValue, GlobalId>,
}

/// Where [`HostValues::pack`] puts the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostBlock {
    /// Behind the shader's own immediate data, in the same variable.
    Immediates,
    /// In a uniform buffer of their own.
    Buffer(Binding),
}

/// The block that holds the host values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedHostValues {
    /// Its variable, which is a struct.
    pub global: GlobalId,
    /// Each value that is read with its byte offset, in the order of those.
    pub offsets: Vec<(HostValue, u32)>,
}

impl HostValues {
    /// Loads `value`, which the host is then asked to upload.
    pub fn read(&mut self, b: &mut Builder<'_>, value: HostValue) -> Value {
        let variable = self.variables.entry(value).or_insert_with(|| {
            let name = b.module.symbols.intern(&value.name());
            b.module.globals.push(Global::new(name, AddressSpace::Uniform, value.ty(), Span::NONE))
        });
        b.load((*variable).into())
    }

    /// Each value that is read, with its variable.
    pub fn variables(&self) -> impl Iterator<Item = (HostValue, GlobalId)> + '_ {
        self.variables.iter().map(|(&value, &variable)| (value, variable))
    }

    /// Replaces each read by what `source` builds for its value and type, if it builds anything.
    pub fn redirect(
        &self,
        module: &mut Module,
        mut source: impl FnMut(&mut Builder<'_>, HostValue, TypeId) -> Option<Value>,
    ) {
        let values: FxHashMap<GlobalId, HostValue> =
            self.variables().map(|(value, variable)| (variable, value)).collect();
        let value_read = |function: &Function, inst| match function.op(inst) {
            Op::Load => values.get(&function.operands(inst)[0].as_global()?).copied(),
            _ => None,
        };
        let is_read = |_: &Module, function: &Function, inst| value_read(function, inst).is_some();
        let Ok(()) = sweep(module, is_read, |b, inst| {
            let found = value_read(b.function, inst).and_then(|it| source(b, it, it.ty()));
            Ok::<_, Infallible>(found.map_or(Rewrite::Keep, Rewrite::Replace))
        });
    }

    /// Makes the values members of one struct in `block`, unless none is read. Their own variables
    /// are then unused. Each lies at its byte offset in `chosen`, or else behind all of those.
    ///
    /// # Errors
    /// If a chosen offset is no multiple of 4, or is taken by another value or by immediate data,
    /// or if the values are to follow the immediates and the module has several such variables.
    pub fn pack(
        &self,
        module: &mut Module,
        block: HostBlock,
        chosen: &BTreeMap<HostValue, u32>,
    ) -> Result<Option<PackedHostValues>, Diagnostic> {
        if self.variables.is_empty() {
            return Ok(None);
        }
        let is_shared = |&id: &GlobalId| {
            block == HostBlock::Immediates && module.globals[id].space == AddressSpace::Immediate
        };
        let mut candidates = module.globals.keys().filter(is_shared);
        let immediates = candidates.next();
        if let Some(second) = candidates.next() {
            let message = "the compiler's own values cannot follow two sets of immediate data";
            return Err(Diagnostic::error(module.globals[second].span, message)
                .with_note("compile one entry point at a time"));
        }
        let mut members = Vec::from_iter(immediates.map(|id| {
            let Global { name, ty, .. } = module.globals[id];
            Member { name, ty, offset: 0, matrix: None }
        }));
        let start = match members.first() {
            Some(immediates) => module.types.layout(immediates.ty),
            None => Layout { size: 0, align: 4 },
        };
        let offsets = self.offsets(start.size.next_multiple_of(4), chosen)?;

        let mut indices = BTreeMap::new();
        for &(value, offset) in &offsets {
            indices.insert(value, members.len() as u32);
            let name = module.globals[self.variables[&value]].name;
            members.push(Member { name, ty: value.ty(), offset, matrix: None });
        }
        let end = offsets.last().map_or(0, |&(_, offset)| offset + 4);
        let unrounded = Layout { size: end, align: start.align.max(4) };
        let ty = module.types.add_struct(&Struct {
            name: module.symbols.intern("TintHostValues"),
            members: members.into(),
            layout: Layout { size: unrounded.stride(), ..unrounded },
            span: Span::NONE,
        });
        let global = match immediates {
            Some(immediates) => {
                wrap_global(module, immediates, ty);
                immediates
            }
            None => declare(module, block, ty),
        };
        self.redirect(module, |b, value, _| {
            let member = b.element(global.into(), indices[&value]);
            Some(b.load(member))
        });
        Ok(Some(PackedHostValues { global, offsets }))
    }

    /// Where each value goes in a block whose first `start` bytes are taken.
    fn offsets(
        &self,
        start: u32,
        chosen: &BTreeMap<HostValue, u32>,
    ) -> Result<Vec<(HostValue, u32)>, Diagnostic> {
        /// Far more than any device's immediate data or uniform buffer.
        const MAX_OFFSET: u32 = 1 << 24;
        let mut next = chosen.values().map(|it| it.saturating_add(4)).fold(start, u32::max);
        let mut offsets = Vec::with_capacity(self.variables.len());
        for &value in self.variables.keys() {
            let offset = chosen.get(&value).copied().unwrap_or(next);
            next = next.max(offset.saturating_add(4));
            offsets.push((value, offset));
        }
        tint_ir::sort_by_key(&mut offsets, |&(value, offset)| (offset, value));

        let mut free = start;
        for &(value, offset) in &offsets {
            let fault = match offset {
                _ if offset % 4 != 0 => "is not a multiple of 4",
                _ if offset < start => "lies within the shader's immediate data",
                _ if offset < free => "is taken by another value",
                _ if offset > MAX_OFFSET => "is too large",
                _ => {
                    free = offset + 4;
                    continue;
                }
            };
            let message = format!("the offset {offset} of the host value {value:?} {fault}");
            return Err(Diagnostic::error(Span::NONE, message));
        }
        Ok(offsets)
    }
}

fn declare(module: &mut Module, block: HostBlock, ty: TypeId) -> GlobalId {
    let (space, binding) = match block {
        HostBlock::Immediates => (AddressSpace::Immediate, None),
        HostBlock::Buffer(binding) => (AddressSpace::Uniform, Some(binding)),
    };
    let name = module.symbols.intern("tint_host_values");
    module.globals.push(Global { binding, ..Global::new(name, space, ty, Span::NONE) })
}

/// Makes `global` a `wrapper`, a struct or array whose first element is what it held. It is for
/// the caller to wrap its initializer.
pub fn wrap_global(module: &mut Module, global: GlobalId, wrapper: TypeId) {
    module.globals[global].ty = wrapper;
    let whole = Value::from(global);
    let names_it = |_: &Module, function: &Function, inst| function.operands(inst).contains(&whole);
    let Ok(()) = sweep(module, names_it, |b, inst| {
        let member = b.element(whole, 0);
        let operands = b.function.operands_mut(inst).iter_mut();
        operands.filter(|operand| **operand == whole).for_each(|operand| *operand = member);
        Ok::<_, Infallible>(Rewrite::Keep)
    });
}
