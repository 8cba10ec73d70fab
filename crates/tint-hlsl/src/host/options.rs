//! What the host chooses.

use std::collections::{BTreeMap, BTreeSet};

use tint_ir::Binding;
use tint_passes::HostValue;

use super::{Resource, Shader, Signature};
use crate::Model;

/// How to write a shader as HLSL. The defaults are safe, and keep WebGPU's conventions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The shader model to write.
    pub model: Model,

    /// Where a binding goes: `group` is the space and `binding` the register. One that is not
    /// listed keeps its numbers.
    pub bindings: BTreeMap<Binding, Binding>,
    /// Where one resource goes, which overrides [`bindings`](Self::bindings). It places what a
    /// binding does not identify: the immediates, the compiler's own values, the parts of an
    /// external texture and the sampler of a combined one. If the immediates and the compiler's
    /// values have one register, the values follow the immediates there.
    pub resource_bindings: BTreeMap<Resource, Binding>,
    /// The byte offsets of the compiler's own values. Those that are not listed follow the rest.
    pub host_values: BTreeMap<HostValue, u32>,
    /// The storage buffers that are bound whole. The shader adds [`HostValue::DynamicOffset`] to
    /// each address in them, and takes their size from [`HostValue::BufferSize`].
    pub dynamic_offsets: BTreeSet<Binding>,
    /// Whether all array lengths come from [`HostValue::BufferSize`]. A root descriptor has no size.
    pub buffer_sizes_from_host: bool,
    /// Whether the draw's first vertex and first instance are added to Direct3D's ids, which count
    /// from 0. A host that always starts at 0 can turn this off.
    pub draw_offsets: bool,

    /// The inputs of the fragment or geometry shader that follows, to which the outputs are cut.
    /// [`link_with`](Self::link_with) sets them.
    pub fragment_inputs: Option<Signature>,
    /// The locations of the vertex inputs whose red and blue are to be swapped.
    pub bgra_inputs: Vec<u32>,
    /// Whether to negate the position's y. `None` does so if the source's y points down, as
    /// Vulkan's does.
    pub flip_y: Option<bool>,
}

impl Options {
    /// Makes a vertex shader agree with the `fragment` shader of its pipeline, in its outputs, its
    /// registers and the offsets of the compiler's own values. Link a geometry shader with the
    /// fragment shader, and the vertex shader with both in that order.
    pub fn link_with(&mut self, fragment: &Shader) {
        self.fragment_inputs.clone_from(&fragment.fragment_inputs);
        self.host_values.extend(fragment.uploads.iter().map(|it| (it.value, it.offset)));
        let places = fragment.resources.iter();
        self.resource_bindings.extend(
            places.map(|it| (it.resource, Binding { group: it.space, binding: it.register })),
        );
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            model: Model::default(),
            bindings: BTreeMap::new(),
            resource_bindings: BTreeMap::new(),
            host_values: BTreeMap::new(),
            dynamic_offsets: BTreeSet::new(),
            buffer_sizes_from_host: false,
            draw_offsets: true,
            fragment_inputs: None,
            bgra_inputs: Vec::new(),
            flip_y: None,
        }
    }
}
