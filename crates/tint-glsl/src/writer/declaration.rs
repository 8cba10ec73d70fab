//! How each global is declared: what the passes decide and the printer spells.

use std::collections::BTreeMap;

use tint_ir::{DepthMode, GlobalId, Location, SecondaryMap};
pub(crate) use tint_passes::buffers::{Block, Packing};

use crate::writer::host::{HostValue, Resource};

/// The declarations of a shader.
#[derive(Debug, Default)]
pub(crate) struct Declarations {
    pub globals: SecondaryMap<GlobalId, Declaration>,
    /// The globals that the host binds.
    pub bound: Vec<Bound>,
    /// Whether any storage buffer can be written.
    pub writes_buffers: bool,
    /// Each of the compiler's own values that is read, with the uniform or block that holds it.
    pub host_values: BTreeMap<HostValue, GlobalId>,
}

/// A global that the host binds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    pub global: GlobalId,
    /// For an array of buffers, the first of them.
    pub resource: Resource,
    /// Its slot, once all are assigned.
    pub slot: u32,
}

/// How a global is declared.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Declaration {
    /// As a private or shared variable, or as a sampler or image if it is bound. Anything else is
    /// unused, and left out.
    #[default]
    Implied,
    /// As a private variable, which the entry point copies to the real outputs.
    Shadow,
    /// GLSL has it under this name.
    Builtin(&'static str, Redeclaration),
    /// GLSL has it as this member of each element of `gl_in` or `gl_out`.
    VertexMember(&'static str),
    /// An input or output of the stage, with only such qualifiers as apply to it.
    Varying { at: Location, is_matched_by_name: bool },
    /// A uniform or storage block. It takes the global's name if its contents are a struct, and
    /// otherwise its only member does.
    Block(Block),
    /// A uniform outside any block.
    Uniform,
}

/// What must be said again of one of GLSL's own variables.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Redeclaration {
    None,
    /// The size of its array.
    Size,
    Depth(DepthMode),
}

impl Declarations {
    /// Has the host bind `resource` to `global`. Equal resources share a slot.
    pub fn bind(&mut self, global: GlobalId, resource: Resource) {
        self.bound.push(Bound { global, resource, slot: 0 });
    }
}
