//! Gives each buffer, texture and sampler a register.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Binding, Global, GlobalId, Module, Span, TextureClass, Type, TypeId};
use tint_passes::{HostBlock, HostValues, split_external_textures};

use crate::{Options, RegisterKind, Resource, Upload};

/// The space of the immediates and the compiler's own values.
const OWN_SPACE: u32 = 1000;
/// The parts that an external texture adds lie in this space plus its group.
const EXTERNAL_SPACES: u32 = 1001;
/// From here on, each resource that cannot have the register of its binding has a space to itself.
const SPARE_SPACES: u32 = 2000;

/// A variable that the host binds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    pub global: GlobalId,
    pub resource: Resource,
    pub kind: RegisterKind,
    /// Its space and first register, once all are assigned.
    pub place: Binding,
    pub count: u32,
    /// For a constant buffer, the bytes in it.
    pub size: Option<u32>,
    /// For a sampler, whether it compares depths.
    pub compares: bool,
    /// Whether the entry before it declares the same memory.
    pub is_alias: bool,
}

/// What needs registers.
#[derive(Default)]
pub(super) struct Registers {
    pub bound: Vec<Bound>,
    /// Whether each sampler that is used compares depths.
    compares: FxHashMap<GlobalId, bool>,
}

impl Registers {
    /// Lists the source's resources, once its external textures are split.
    pub fn claim_resources(&mut self, module: &mut Module) {
        for external in split_external_textures(module) {
            let binding = module.globals[external.first_plane].binding.expect("it is bound");
            self.claim(module, external.second_plane, Resource::ExternalPlane(binding));
            self.claim(module, external.parameters, Resource::ExternalParameters(binding));
        }
        for (id, global) in module.globals.iter() {
            let resource = match (global.space, global.binding) {
                (AddressSpace::Immediate, _) => Resource::Immediates,
                (AddressSpace::Uniform, Some(at)) => Resource::UniformBuffer(at),
                (AddressSpace::Storage, Some(at)) => Resource::StorageBuffer(at),
                (AddressSpace::Handle, Some(at)) => match module.types.get(element(module, global))
                {
                    Type::Sampler { .. } => Resource::Sampler(at),
                    Type::CombinedSampler(_) => {
                        self.claim(module, id, Resource::Sampler(at));
                        Resource::Texture(at)
                    }
                    Type::Texture(it) if matches!(it.class, TextureClass::Storage { .. }) => {
                        Resource::StorageTexture(at)
                    }
                    _ => Resource::Texture(at),
                },
                _ => continue,
            };
            self.claim(module, id, resource);
        }
    }

    /// Puts the values that are read in a constant buffer, and says where each lies.
    pub fn claim_host_values(
        &mut self,
        module: &mut Module,
        options: &Options,
        host: &HostValues,
    ) -> Result<Vec<Upload>, Diagnostic> {
        let [place, immediates] =
            [Resource::HostValues, Resource::Immediates].map(|it| wanted_place(it, options));
        let block =
            if place == immediates { HostBlock::Immediates } else { HostBlock::Buffer(place) };
        let Some(packed) = host.pack(module, block, &options.host_values)? else {
            return Ok(Vec::new());
        };
        self.claim(module, packed.global, Resource::HostValues);
        Ok(packed.offsets.into_iter().map(|(value, offset)| Upload { value, offset }).collect())
    }

    /// Notes that an operation at `span` uses `sampler`, which may be a combined one.
    pub fn use_sampler(
        &mut self,
        sampler: GlobalId,
        compares: bool,
        span: Span,
    ) -> Result<(), Diagnostic> {
        if *self.compares.entry(sampler).or_insert(compares) == compares {
            return Ok(());
        }
        Err(Diagnostic::error(span, "in HLSL one sampler cannot both compare depths and sample"))
    }

    fn claim(&mut self, module: &Module, id: GlobalId, resource: Resource) {
        let global = &module.globals[id];
        let kind = match resource {
            Resource::StorageBuffer(_) if global.access.can_write() => {
                RegisterKind::UnorderedAccess
            }
            Resource::StorageTexture(_) => RegisterKind::UnorderedAccess,
            Resource::StorageBuffer(_) | Resource::Texture(_) | Resource::ExternalPlane(_) => {
                RegisterKind::ShaderResource
            }
            Resource::Sampler(_) => RegisterKind::Sampler,
            Resource::UniformBuffer(_)
            | Resource::ExternalParameters(_)
            | Resource::Immediates
            | Resource::HostValues => RegisterKind::ConstantBuffer,
        };
        let compares =
            module.types.get(element(module, global)) == Type::Sampler { comparison: true };
        let (place, count) = (Binding { group: 0, binding: 0 }, count(module, global));
        let (size, is_alias) = (None, false);
        self.bound.push(Bound {
            global: id,
            resource,
            kind,
            place,
            count,
            size,
            compares,
            is_alias,
        });
    }

    /// Every variable with its register, in the order of those.
    pub fn assign(self, module: &Module, options: &Options) -> Result<Vec<Bound>, Diagnostic> {
        let mut all = self.bound;
        for bound in &mut all {
            bound.place = wanted_place(bound.resource, options);
            bound.compares = self.compares.get(&bound.global).copied().unwrap_or(bound.compares);
        }
        let mut spare = SpareSpaces::after(options);
        // Of the variables that see one buffer, the first is declared. It can do what any of them does.
        all.sort_unstable_by_key(|it| {
            let is_writable = it.kind == RegisterKind::UnorderedAccess;
            (it.resource, !is_writable, std::cmp::Reverse((it.count, it.size)), it.global)
        });
        for sharers in all.chunk_by_mut(|left, right| left.resource == right.resource) {
            let first = sharers[0];
            for other in &mut sharers[1..] {
                if is_declared_alike(module, &first, other) {
                    *other = Bound { global: other.global, is_alias: true, ..first };
                } else {
                    other.place = spare.take();
                }
            }
        }

        let order = |it: &Bound| (it.kind, it.place, it.resource, it.is_alias);
        all.sort_by_key(order);
        if all.iter().any(|bound| bound.count > 1) {
            move_crowded_arrays(&mut all, options, &mut spare);
            all.sort_by_key(order);
        }
        for pair in all.windows(2).filter(|pair| overlaps(&pair[0], &pair[1])) {
            let [first, second] = [0, 1].map(|index| &module.globals[pair[index].global]);
            if pair[0].global != pair[1].global {
                let [one, two] = [first, second].map(|global| &module.symbols[global.name]);
                let Bound { kind, place: Binding { group, binding }, .. } = pair[1];
                let message = format!(
                    "`{one}` and `{two}` both have register {kind}{binding} of space {group}"
                );
                return Err(Diagnostic::error(second.span, message));
            }
        }
        Ok(all)
    }
}

/// The type of `global`, or of each resource if it is an array of them.
pub(crate) fn element(module: &Module, global: &Global) -> TypeId {
    levels(module, global).last().expect("the variable's own type is the first")
}

/// The type of `global`, and those within it down to one resource.
pub(crate) fn levels(module: &Module, global: &Global) -> impl Iterator<Item = TypeId> {
    let is_array = global.is_buffer_array || global.space == AddressSpace::Handle;
    std::iter::successors(Some(global.ty), move |&ty| match module.types.get(ty) {
        Type::Array { element, .. } if is_array => Some(element),
        _ => None,
    })
}

fn count(module: &Module, global: &Global) -> u32 {
    let resource = element(module, global);
    let arrays = levels(module, global).take_while(|&ty| ty != resource);
    arrays.map(|ty| module.types.element_count(ty).unwrap_or(u32::MAX)).fold(1, u32::saturating_mul)
}

/// Where the host has put `resource`.
fn chosen_place(resource: Resource, options: &Options) -> Option<Binding> {
    let listed = || options.bindings.get(&own_binding(resource)?);
    options.resource_bindings.get(&resource).or_else(listed).copied()
}

/// The binding that the source gives `resource` itself.
fn own_binding(resource: Resource) -> Option<Binding> {
    use Resource::*;
    match resource {
        UniformBuffer(at) | StorageBuffer(at) | Texture(at) | StorageTexture(at) | Sampler(at) => {
            Some(at)
        }
        ExternalPlane(_) | ExternalParameters(_) | Immediates | HostValues => None,
    }
}

fn wanted_place(resource: Resource, options: &Options) -> Binding {
    let place = chosen_place(resource, options).or(own_binding(resource));
    place.unwrap_or(match resource {
        Resource::ExternalPlane(at) | Resource::ExternalParameters(at) => {
            Binding { group: EXTERNAL_SPACES.saturating_add(at.group), ..at }
        }
        _ => Binding { group: OWN_SPACE, binding: u32::from(resource == Resource::HostValues) },
    })
}

/// Whether `first` reaches the register of `second`, which comes after it.
fn overlaps(first: &Bound, second: &Bound) -> bool {
    (first.kind, first.place.group) == (second.kind, second.place.group)
        && first.resource != second.resource
        && second.place.binding - first.place.binding < first.count
}

/// In Vulkan an array takes one binding, and in Direct3D a register for each element.
fn move_crowded_arrays(all: &mut [Bound], options: &Options, spare: &mut SpareSpaces) {
    let mut resources = all.chunk_by_mut(|_, next| next.is_alias).peekable();
    while let Some(sharers) = resources.next() {
        let array = &sharers[0];
        if array.count > 1
            && chosen_place(array.resource, options).is_none()
            && resources.peek().is_some_and(|next| overlaps(array, &next[0]))
        {
            let place = spare.take();
            sharers.iter_mut().for_each(|it| it.place = place);
        }
    }
}

/// Buffers that share a binding are all declared as bytes or words. Textures must agree by themselves.
fn is_declared_alike(module: &Module, first: &Bound, other: &Bound) -> bool {
    let [one, two] = [first, other].map(|bound| &module.globals[bound.global]);
    match one.space {
        AddressSpace::Handle => one.ty == two.ty && first.compares == other.compares,
        _ => one.is_buffer_array == two.is_buffer_array,
    }
}

/// The spaces that nothing else has.
struct SpareSpaces {
    next: u32,
}

impl SpareSpaces {
    fn after(options: &Options) -> SpareSpaces {
        let chosen = options.resource_bindings.values().map(|place| place.group.saturating_add(1));
        SpareSpaces { next: chosen.fold(SPARE_SPACES, u32::max) }
    }

    /// The first register of the next one.
    fn take(&mut self) -> Binding {
        let group = self.next;
        self.next = group.saturating_add(1);
        Binding { group, binding: 0 }
    }
}
