//! What the options and the results of SPIR-V, WGSL, HLSL and MSL have in common.

use std::collections::BTreeMap;

use tint_rs::glsl::HostValue as Value;
use tint_rs::{Binding, Module};

use crate::boundary::{Array, Failure, OwnedArray, OwnedText, Status, Text, create};
use crate::host::{Handle, HostValue};
use crate::messages::Messages;
use crate::options::{PipelineOptions, Workgroup, with_defaults};

/// `TintOutputOptions`
#[repr(C)]
#[derive(Default)]
pub struct OutputOptions {
    pub version: Text,
    rename_entry_point: Text,
    bindings: Array<Rebinding>,
    pub placements: Array<Placement>,
}

#[repr(C)]
struct Rebinding {
    group: u32,
    binding: u32,
    set: u32,
    slot: u32,
}

/// `TintPlacement`
#[repr(C)]
pub struct Placement {
    kind: u32,
    handle: Handle,
    set: u32,
    slot: u32,
}

/// `TINT_RESOURCE_*`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    UniformBuffer = 0,
    StorageBuffer = 1,
    Texture = 2,
    StorageTexture = 3,
    ExternalPlane = 4,
    ExternalParameters = 5,
    Immediates = 6,
    HostValues = 7,
    Sampler = 8,
    VertexBuffer = 9,
}

/// `TintPlacedResource`
#[repr(C)]
pub struct PlacedResource {
    placement: Placement,
    type_name: OwnedText,
    count: u32,
    min_size: u32,
}

/// `TintOutput`
#[repr(C)]
pub struct Output {
    pub entry_point_names: OwnedArray<OwnedText>,
    pub resources: OwnedArray<PlacedResource>,
    pub uploads: OwnedArray<HostValue>,
    pub workgroup: Workgroup,
    pub source_map: OwnedText,
}

/// The options of one target, which start with the common ones.
pub trait Target: Default {
    /// Its result, as C sees it.
    type Shader;

    fn common(&self) -> &OutputOptions;

    /// `library` has all but the target's own options.
    fn write(
        &self,
        module: &Module,
        pipeline: &PipelineOptions,
        library: tint_rs::PipelineOptions,
    ) -> Result<Self::Shader, Failure>;
}

/// The body of each target's `create` function.
pub unsafe fn write<T: Target>(
    module: Option<&crate::module::Module>,
    pipeline: Option<&PipelineOptions>,
    target: Option<&T>,
    shader: *mut *mut T::Shader,
    messages: *mut *mut Messages,
) -> Status {
    let write = |module: &Module, pipeline: &PipelineOptions| {
        let defaults = T::default();
        let (target, mut library) = (target.unwrap_or(&defaults), pipeline.get()?);
        let name = target.common().rename_entry_point.get("rename_entry_point")?;
        library.rename_entry_point = name.map(str::to_owned);
        target.write(module, pipeline, library)
    };
    // SAFETY: the caller vouches for both places.
    unsafe {
        create(shader, messages, || with_defaults(module, pipeline, write), |_| Messages::new([]))
    }
}

impl OutputOptions {
    /// What each binding becomes. One that has only a slot in the `pipeline` keeps its group.
    pub fn bindings(
        &self,
        pipeline: &PipelineOptions,
    ) -> Result<BTreeMap<Binding, Binding>, Failure> {
        let in_place = pipeline
            .slots()?
            .into_iter()
            .map(|(from, binding)| (from, Binding { binding, ..from }));
        let moved = self.bindings.get("bindings")?.iter().map(
            |&Rebinding { group, binding, set, slot }| {
                (Binding { group, binding }, Binding { group: set, binding: slot })
            },
        );
        Ok(in_place.chain(moved).collect())
    }
}

impl PipelineOptions {
    /// The byte offset of each host value, for a target that has them all in one block.
    pub fn host_value_offsets(&self) -> Result<BTreeMap<Value, u32>, Failure> {
        self.host_values.convert("host_values", |value| match value.get()? {
            (value, Some(offset)) => Ok((value, offset.into())),
            (_, None) => Err(Failure::Argument("only GLSL has host values outside a block".into())),
        })
    }
}

impl Placement {
    pub fn new(kind: Kind, handle: Handle, to: Binding) -> Placement {
        Placement { kind: kind as u32, handle, set: to.group, slot: to.binding }
    }

    /// What is placed, and where.
    pub fn get(&self) -> Result<(Kind, Handle, Binding), Failure> {
        let kind = Kind::ALL.into_iter().find(|&kind| kind as u32 == self.kind);
        let kind = kind.ok_or_else(|| Failure::unknown("kind of resource", self.kind))?;
        Ok((kind, self.handle, Binding { group: self.set, binding: self.slot }))
    }

    pub fn holding(self, type_name: &str, count: u32, min_size: Option<u32>) -> PlacedResource {
        let type_name = OwnedText::new(type_name.to_owned());
        PlacedResource { placement: self, type_name, count, min_size: min_size.unwrap_or(0) }
    }
}

impl Kind {
    const ALL: [Kind; 10] = [
        Kind::UniformBuffer,
        Kind::StorageBuffer,
        Kind::Texture,
        Kind::StorageTexture,
        Kind::ExternalPlane,
        Kind::ExternalParameters,
        Kind::Immediates,
        Kind::HostValues,
        Kind::Sampler,
        Kind::VertexBuffer,
    ];

    pub fn misplaced(self, target: &str) -> Failure {
        Failure::Argument(format!("{target} takes no placement of the kind {}", self as u32))
    }
}

/// A value at `offset` in the block of host values.
pub fn upload(value: Value, offset: u32) -> HostValue {
    HostValue::new(value, Some(offset.try_into().expect("no target has so many host values")))
}
