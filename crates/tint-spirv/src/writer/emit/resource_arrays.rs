//! What it takes to pick from an array of buffers, textures or samplers.

use spirv::Decoration;
use tint_ir::{AddressSpace, Dimension, GlobalId, TextureClass, Type, Value};
use tint_passes::picks_non_uniformly;

use super::Emitter;
use super::words::Id;
use crate::writer::Capability;

/// The capabilities for the indices into one kind of array.
struct Indexing {
    /// For an index that is not constant.
    dynamic: Capability,
    /// For one that differs between invocations.
    non_uniform: Capability,
}

impl Emitter<'_> {
    /// Allows an index into `global` that is not constant, if that is an array of resources.
    pub(super) fn require_dynamic_indexing(&mut self, global: GlobalId) {
        if self.module.globals[global].is_resource_array(&self.module.types) {
            self.require(self.indexing(global).dynamic);
        }
    }

    /// Decorates `id`, which is or points into the resource that `indices` select within `base`, if
    /// invocations may pick different ones. Says whether it has.
    #[inline]
    pub(super) fn mark_if_non_uniform(&mut self, id: Id, base: Value, indices: &[Value]) -> bool {
        let differs = self.has_non_uniform_arrays
            && picks_non_uniformly(self.module, self.function, base, indices);
        if differs {
            let array = self.function.resource_root(base).as_global().expect("it is an array");
            self.require(Capability::ShaderNonUniform);
            self.require(self.indexing(array).non_uniform);
            self.decorate(id, Decoration::NonUniform, ());
        }
        differs
    }

    fn indexing(&self, array: GlobalId) -> Indexing {
        use Capability::*;
        let array = &self.module.globals[array];
        let texture = match self.module.types.get(self.innermost_element(array.ty)) {
            Type::Texture(it) | Type::CombinedSampler(it) => Some((it.dimension, it.class)),
            _ => None,
        };
        let (dynamic, non_uniform) = match (array.space, texture) {
            (AddressSpace::Uniform, _) => {
                (UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing)
            }
            (AddressSpace::Storage, _) => {
                (StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing)
            }
            (_, Some((Dimension::Buffer, TextureClass::Storage { .. }))) => {
                (StorageTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayNonUniformIndexing)
            }
            (_, Some((Dimension::Buffer, _))) => {
                (UniformTexelBufferArrayDynamicIndexing, UniformTexelBufferArrayNonUniformIndexing)
            }
            (_, Some((_, TextureClass::Storage { .. }))) => {
                (StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing)
            }
            (_, Some((_, TextureClass::Attachment { .. }))) => {
                (InputAttachmentArrayDynamicIndexing, InputAttachmentArrayNonUniformIndexing)
            }
            _ => (SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing),
        };
        Indexing { dynamic, non_uniform }
    }
}
