//! Gives each buffer, texture and sampler its slot.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Global, GlobalId, Module, Span, Texture, TextureClass, Type};
use tint_passes::Handle;

use crate::version::missing;
use crate::{BoundResource, Context, Options, Resource, SlotKind};

/// A variable that the host binds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    pub global: GlobalId,
    /// What it is, or what its first element is.
    pub resource: Resource,
    /// How many slots it takes.
    pub count: u32,
    pub source: Source,
}

/// Where the entry point gets an [`Argument`] from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Slot(u32),
    /// From another variable that is the same storage buffer, since no two may overlap.
    Alias(GlobalId),
}

pub(crate) type Arguments = SmallVec<[Argument; 8]>;

/// Places those of the `used` variables that the host binds.
pub(crate) fn assign(
    module: &Module,
    used: &[GlobalId],
    cx: &Context<'_>,
) -> Result<Arguments, Diagnostic> {
    let mut arguments = Arguments::new();
    let mut counts = [0_u32; SlotKind::ALL.len()];
    for &id in used {
        let global = &module.globals[id];
        let Some(resource) = resource(module, id, cx) else { continue };
        let is_array = global.space == AddressSpace::Handle || global.is_buffer_array;
        let count = module.types.element_count(global.ty).filter(|_| is_array).unwrap_or(1);
        let kind = resource.slot_kind();
        counts[kind as usize] = counts[kind as usize].saturating_add(count);
        if counts[kind as usize] > kind.capacity() {
            return Err(too_many(kind, global.span));
        }
        arguments.push(Argument { global: id, resource, count, source: Source::Slot(0) });
    }
    // Of several views of one storage buffer, the first must be one that may write.
    arguments.sort_unstable_by_key(|it| {
        let (handle, access) = (it.resource.handle(), module.globals[it.global].access);
        (handle.is_none(), handle, it.resource, !access.can_write(), it.global)
    });

    let mut tables = Tables::reserving(cx.options);
    let mut unplaced: SmallVec<[usize; 8]> = SmallVec::new();
    for index in 0..arguments.len() {
        let Argument { global, resource, count, .. } = arguments[index];
        let first = arguments[..index].iter().find(|earlier| earlier.resource == resource);
        match (first, chosen_slot(resource, cx.options)) {
            (Some(first), _) if matches!(resource, Resource::StorageBuffer { .. }) => {
                if [first.global, global].iter().any(|&id| module.globals[id].is_buffer_array) {
                    let span = module.globals[global].span;
                    return Err(missing(span, "second view of an array of buffers"));
                }
                arguments[index].source = Source::Alias(first.global);
            }
            (None, Some(slot)) => {
                tables.take(resource.slot_kind(), slot, count, module.globals[global].span)?;
                arguments[index].source = Source::Slot(slot);
            }
            _ => unplaced.push(index),
        }
    }
    for index in unplaced {
        let Argument { global, resource, count, .. } = arguments[index];
        let slot = tables.take_lowest(resource.slot_kind(), count, module.globals[global].span)?;
        arguments[index].source = Source::Slot(slot);
    }
    Ok(arguments)
}

/// The `arguments` as the host is told of them.
pub(crate) fn resources(
    module: &Module,
    arguments: &[Argument],
    cx: &Context<'_>,
) -> Vec<BoundResource> {
    let mut resources = Vec::with_capacity(arguments.len());
    for &Argument { global, mut resource, count, source } in arguments {
        let Source::Slot(first) = source else { continue };
        let is_buffer = resource.slot_kind() == SlotKind::Buffer;
        let ty = module.globals[global].buffer_type(&module.types);
        let min_size = is_buffer.then(|| cx.layouts.size(&module.types, ty));
        for element in 0..count {
            if let Some(handle) = resource.handle_mut() {
                handle.element = element;
            }
            resources.push(BoundResource { resource, slot: first + element, min_size });
        }
    }
    resources
}

fn resource(module: &Module, id: GlobalId, cx: &Context<'_>) -> Option<Resource> {
    let Global { space, binding, ty, .. } = module.globals[id];
    let handle = match (space, binding) {
        (AddressSpace::Immediate, _) => return Some(Resource::Immediates),
        (AddressSpace::Uniform | AddressSpace::Storage | AddressSpace::Handle, None) => {
            let added = cx.added_resources.iter().find(|added| added.0 == id);
            return Some(added.expect("the pass that added it has said what it is").1);
        }
        (_, binding) => Handle::from(binding?),
    };
    Some(match (space, module.types.get(module.types.innermost(ty))) {
        (AddressSpace::Uniform, _) => Resource::UniformBuffer { buffer: handle },
        (AddressSpace::Storage, _) => Resource::StorageBuffer { buffer: handle },
        (_, Type::Sampler { .. }) => Resource::Sampler { sampler: handle },
        (_, Type::Texture(Texture { class: TextureClass::Storage { .. }, .. })) => {
            Resource::StorageTexture { texture: handle }
        }
        _ => Resource::Texture { texture: handle },
    })
}

fn chosen_slot(resource: Resource, options: &Options) -> Option<u32> {
    let of_binding = || options.slots.get(&resource.handle()?.binding);
    options.resource_slots.get(&resource).or_else(of_binding).copied()
}

/// For each kind, a bit for each slot.
#[derive(Default)]
struct Tables {
    taken: [u128; SlotKind::ALL.len()],
    /// Those that the host keeps for a resource, whether or not this shader uses it.
    reserved: [u128; SlotKind::ALL.len()],
}

impl Tables {
    fn reserving(options: &Options) -> Tables {
        let mut tables = Tables::default();
        for (resource, &slot) in &options.resource_slots {
            let kind = resource.slot_kind();
            tables.reserved[kind as usize] |= bits(kind, slot, 1).unwrap_or(0);
        }
        tables
    }

    fn take(
        &mut self,
        kind: SlotKind,
        slot: u32,
        count: u32,
        span: Span,
    ) -> Result<(), Diagnostic> {
        let taken = &mut self.taken[kind as usize];
        let message = match bits(kind, slot, count) {
            Some(wanted) if wanted & *taken == 0 => {
                *taken |= wanted;
                return Ok(());
            }
            Some(_) => format!("{kind} slot {slot} is given to this and to another resource"),
            None => {
                let last = kind.capacity() - 1;
                format!("this does not fit at {kind} slot {slot}: Metal's last is {last}")
            }
        };
        Err(Diagnostic::error(span, message))
    }

    fn take_lowest(&mut self, kind: SlotKind, count: u32, span: Span) -> Result<u32, Diagnostic> {
        let unavailable = self.taken[kind as usize] | self.reserved[kind as usize];
        let is_free = |&slot: &u32| bits(kind, slot, count).is_some_and(|it| it & unavailable == 0);
        let slot = (0..kind.capacity()).find(is_free).ok_or_else(|| too_many(kind, span))?;
        self.take(kind, slot, count, span).map(|()| slot)
    }
}

/// The bits of `count` slots from `first` on, if there are such slots.
fn bits(kind: SlotKind, first: u32, count: u32) -> Option<u128> {
    let end = first.checked_add(count).filter(|&end| end <= kind.capacity())?;
    Some((first..end).fold(0, |bits, slot| bits | 1 << slot))
}

#[cold]
fn too_many(kind: SlotKind, span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("there is no {kind} slot left for this"))
        .with_note(format!("Metal has {} for each stage", kind.capacity()))
}
