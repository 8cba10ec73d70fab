//! `TintResource` and `TintHostValue`, which cross the boundary in both directions.

use tint_rs::{Binding, glsl};

use crate::boundary::Failure;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Handle {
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

impl Resource {
    pub fn new(resource: glsl::Resource, slot: u32) -> Resource {
        let (kind, handle, sampler) = match resource {
            glsl::Resource::UniformBuffer { buffer } => (0, Some(buffer), None),
            glsl::Resource::StorageBuffer { buffer } => (1, Some(buffer), None),
            glsl::Resource::Texture { texture, sampler } => (2, Some(texture), sampler),
            glsl::Resource::StorageTexture { texture } => (3, Some(texture), None),
            glsl::Resource::ExternalPlane { texture, sampler } => (4, Some(texture), sampler),
            glsl::Resource::ExternalParameters { texture } => (5, Some(texture), None),
            glsl::Resource::Immediates => (6, None, None),
            glsl::Resource::HostValues => (7, None, None),
        };
        let has_sampler = sampler.is_some();
        let [handle, sampler] =
            [handle, sampler].map(|it| it.map(Handle::from).unwrap_or_default());
        Resource { kind, handle, has_sampler, sampler, slot }
    }

    pub fn get(&self) -> Result<(glsl::Resource, u32), Failure> {
        let (handle, sampler) = (self.handle.into(), self.has_sampler.then(|| self.sampler.into()));
        let resource = match self.kind {
            0 => glsl::Resource::UniformBuffer { buffer: handle },
            1 => glsl::Resource::StorageBuffer { buffer: handle },
            2 => glsl::Resource::Texture { texture: handle, sampler },
            3 => glsl::Resource::StorageTexture { texture: handle },
            4 => glsl::Resource::ExternalPlane { texture: handle, sampler },
            5 => glsl::Resource::ExternalParameters { texture: handle },
            6 => glsl::Resource::Immediates,
            7 => glsl::Resource::HostValues,
            other => return Err(Failure::unknown("kind of resource", other)),
        };
        Ok((resource, self.slot))
    }
}

impl HostValue {
    pub fn new(value: glsl::HostValue, offset: Option<u16>) -> HostValue {
        let (kind, handle) = match value {
            glsl::HostValue::FirstVertex => (0, Handle::default()),
            glsl::HostValue::FirstInstance => (1, Handle::default()),
            glsl::HostValue::MinDepth => (2, Handle::default()),
            glsl::HostValue::MaxDepth => (3, Handle::default()),
            glsl::HostValue::LevelCount(handle) => (4, handle.into()),
            glsl::HostValue::SampleCount(handle) => (5, handle.into()),
            glsl::HostValue::BufferSize(handle) => (6, handle.into()),
            glsl::HostValue::ViewIndex => (7, Handle::default()),
            glsl::HostValue::DynamicOffset(handle) => (8, handle.into()),
            glsl::HostValue::DrawIndex => (9, Handle::default()),
            glsl::HostValue::NumWorkgroupsX => (10, Handle::default()),
            glsl::HostValue::NumWorkgroupsY => (11, Handle::default()),
            glsl::HostValue::NumWorkgroupsZ => (12, Handle::default()),
        };
        HostValue { kind, handle, in_block: offset.is_some(), offset: offset.unwrap_or(0) }
    }

    pub fn get(&self) -> Result<(glsl::HostValue, glsl::Place), Failure> {
        let value = match self.kind {
            0 => glsl::HostValue::FirstVertex,
            1 => glsl::HostValue::FirstInstance,
            2 => glsl::HostValue::MinDepth,
            3 => glsl::HostValue::MaxDepth,
            4 => glsl::HostValue::LevelCount(self.handle.into()),
            5 => glsl::HostValue::SampleCount(self.handle.into()),
            6 => glsl::HostValue::BufferSize(self.handle.into()),
            7 => glsl::HostValue::ViewIndex,
            other => return Err(Failure::unknown("kind of host value", other)),
        };
        let block = glsl::Place::Block { offset: self.offset };
        Ok((value, if self.in_block { block } else { glsl::Place::Uniform }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_one_number_in_both_directions() {
        let (handle, sampler) = Default::default();
        for kind in 0..=8 {
            let resource = Resource { kind, handle, has_sampler: false, sampler, slot: 0 }.get();
            let back = resource.ok().map(|(resource, slot)| Resource::new(resource, slot).kind);
            assert_eq!(back, (kind < 8).then_some(kind));

            let value = HostValue { kind, handle, in_block: false, offset: 0 }.get();
            let back = value.ok().map(|(value, _)| HostValue::new(value, None).kind);
            assert_eq!(back, (kind < 8).then_some(kind));
        }
    }
}
