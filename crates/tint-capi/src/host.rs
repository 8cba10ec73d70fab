//! `TintResource` and `TintHostValue`, which cross the boundary in both directions.

use tint_rs::{Binding, glsl};

use crate::boundary::Failure;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Handle {
    group: u32,
    binding: u32,
    element: u32,
}

#[repr(C)]
pub struct Resource {
    kind: u32,
    handle: Handle,
    has_sampler: bool,
    sampler: Handle,
    slot: u32,
}

#[repr(C)]
pub struct HostValue {
    kind: u32,
    handle: Handle,
    in_block: bool,
    offset: u16,
}

impl Handle {
    pub fn of_vertex_buffer(index: u32) -> Handle {
        Handle { element: index, ..Handle::default() }
    }

    pub fn binding(self) -> Binding {
        Binding { group: self.group, binding: self.binding }
    }
}

impl From<Binding> for Handle {
    fn from(binding: Binding) -> Handle {
        glsl::Handle::from(binding).into()
    }
}

impl From<glsl::Handle> for Handle {
    fn from(glsl::Handle { binding, element }: glsl::Handle) -> Handle {
        Handle { group: binding.group, binding: binding.binding, element }
    }
}

impl From<Handle> for glsl::Handle {
    fn from(Handle { group, binding, element }: Handle) -> glsl::Handle {
        glsl::Handle { binding: Binding { group, binding }, element }
    }
}

/// What each `TINT_RESOURCE_*` stands for, given its handle and its sampler.
const RESOURCES: [fn(glsl::Handle, Option<glsl::Handle>) -> glsl::Resource; 8] = [
    |buffer, _| glsl::Resource::UniformBuffer { buffer },
    |buffer, _| glsl::Resource::StorageBuffer { buffer },
    |texture, sampler| glsl::Resource::Texture { texture, sampler },
    |texture, _| glsl::Resource::StorageTexture { texture },
    |texture, sampler| glsl::Resource::ExternalPlane { texture, sampler },
    |texture, _| glsl::Resource::ExternalParameters { texture },
    |_, _| glsl::Resource::Immediates,
    |_, _| glsl::Resource::HostValues,
];

/// What each `TINT_VALUE_*` stands for, given its handle.
const HOST_VALUES: [fn(glsl::Handle) -> glsl::HostValue; 15] = [
    |_| glsl::HostValue::FirstVertex,
    |_| glsl::HostValue::FirstInstance,
    |_| glsl::HostValue::MinDepth,
    |_| glsl::HostValue::MaxDepth,
    glsl::HostValue::LevelCount,
    glsl::HostValue::SampleCount,
    glsl::HostValue::BufferSize,
    |_| glsl::HostValue::ViewIndex,
    glsl::HostValue::DynamicOffset,
    |_| glsl::HostValue::DrawIndex,
    |_| glsl::HostValue::NumWorkgroupsX,
    |_| glsl::HostValue::NumWorkgroupsY,
    |_| glsl::HostValue::NumWorkgroupsZ,
    |handle| glsl::HostValue::VertexBufferSize { index: handle.element },
    glsl::HostValue::BindingCount,
];

impl Resource {
    pub fn new(resource: glsl::Resource, slot: u32) -> Resource {
        let handle = resource.handle().map(Handle::from).unwrap_or_default();
        let sampler = match resource {
            glsl::Resource::Texture { sampler, .. }
            | glsl::Resource::ExternalPlane { sampler, .. } => sampler,
            _ => None,
        };
        let kind = RESOURCES.iter().position(|make| make(handle.into(), sampler) == resource);
        let kind = kind.expect("the header numbers every kind of resource") as u32;
        let (has_sampler, sampler) =
            (sampler.is_some(), sampler.map(Handle::from).unwrap_or_default());
        Resource { kind, handle, has_sampler, sampler, slot }
    }

    pub fn get(&self) -> Result<(glsl::Resource, u32), Failure> {
        let make = RESOURCES.get(self.kind as usize);
        let make = make.ok_or_else(|| Failure::unknown("kind of resource", self.kind))?;
        Ok((make(self.handle.into(), self.has_sampler.then(|| self.sampler.into())), self.slot))
    }
}

impl HostValue {
    pub fn new(value: glsl::HostValue, offset: Option<u16>) -> HostValue {
        let handle = match value {
            glsl::HostValue::VertexBufferSize { index } => Handle::of_vertex_buffer(index),
            _ => value.handle().map(Handle::from).unwrap_or_default(),
        };
        let kind = HOST_VALUES.iter().position(|make| make(handle.into()) == value);
        let kind = kind.expect("the header numbers every kind of host value") as u32;
        HostValue { kind, handle, in_block: offset.is_some(), offset: offset.unwrap_or(0) }
    }

    /// The value, and its offset if it is in a block.
    pub fn get(&self) -> Result<(glsl::HostValue, Option<u16>), Failure> {
        let make = HOST_VALUES.get(self.kind as usize);
        let make = make.ok_or_else(|| Failure::unknown("kind of host value", self.kind))?;
        Ok((make(self.handle.into()), self.in_block.then_some(self.offset)))
    }
}
