//! WebGPU's `layout: "auto"`.

use std::collections::HashMap;
use std::fmt;

use super::{Access, Dimension, EntryPoint, Resource, ResourceKind, SampleType, TexelFormat, data};
use crate::{Binding, Stage};

data! {
    /// The pipeline layout that WebGPU makes for `layout: "auto"`.
    ///
    /// ```
    /// use tint_rs::reflection::{Layout, LayoutKind};
    ///
    /// let module = tint_rs::Module::from_wgsl(
    ///     "@group(1) @binding(0) var heights: texture_2d<f32>;
    ///      @vertex fn place() -> @builtin(position) vec4f { return textureLoad(heights, vec2(0), 0); }
    ///      @fragment fn shade() { _ = heights; }",
    /// )?;
    /// let layout = Layout::of(&module.reflect().entry_points)?;
    /// assert_eq!(layout.entries[0].visibility.len(), 2);
    /// assert!(matches!(layout.entries[0].kind, LayoutKind::Texture { filterable: false, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Default)]
    pub struct Layout {
        /// One for each binding that a stage uses, ordered by group and binding.
        pub entries: Vec<LayoutEntry>,
        /// Bytes of immediate data, a multiple of 4.
        pub immediate_size: u32,
    }

    /// A `GPUBindGroupLayoutEntry`.
    pub struct LayoutEntry {
        /// The bind group, or descriptor set.
        pub group: u32,
        /// The number within the group.
        pub binding: u32,
        /// The stages that use it.
        pub visibility: Vec<Stage>,
        /// As for [`Resource::count`].
        pub count: Option<u32>,
        /// As for [`Resource::is_array`].
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
        pub is_array: bool,
        /// What may be bound.
        #[cfg_attr(feature = "serde", serde(flatten))]
        pub kind: LayoutKind,
    }

    /// What may be bound to a [`LayoutEntry`]. The fields are those of [`ResourceKind`], with
    /// depth textures and comparison samplers known by their use too.
    #[derive(Copy, Eq)]
    #[cfg_attr(feature = "serde", serde(tag = "kind"))]
    #[expect(missing_docs, reason = "`ResourceKind` describes them")]
    pub enum LayoutKind {
        UniformBuffer { min_size: u32 },
        StorageBuffer { access: Access, min_size: u32 },
        Texture {
            dimension: Dimension,
            arrayed: bool,
            multisampled: bool,
            sample_type: SampleType,
            /// Whether floats are `"float"` and not `"unfilterable-float"`, because a stage uses
            /// them with a sampler.
            filterable: bool,
            has_sampler: bool,
        },
        StorageTexture { dimension: Dimension, arrayed: bool, format: TexelFormat, access: Access },
        MultisampledStorageTexture { arrayed: bool, format: TexelFormat, access: Access },
        ExternalTexture,
        Sampler { comparison: bool },
    }
}

/// Two stages that use one binding in ways that no layout allows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LayoutConflict {
    /// What each of them needs.
    pub entries: [LayoutEntry; 2],
}

impl Layout {
    /// The layout of a pipeline with these `stages`, which may come from several modules.
    ///
    /// # Errors
    /// If two of them disagree about a binding.
    pub fn of<'a>(
        stages: impl IntoIterator<Item = &'a EntryPoint>,
    ) -> Result<Layout, LayoutConflict> {
        let (mut entries, mut layout) = (Vec::new(), Layout::default());
        for stage in stages {
            entries.extend(&stage.layout.entries);
            layout.immediate_size = layout.immediate_size.max(stage.layout.immediate_size);
        }
        tint_ir::sort_by_key(&mut entries, |entry| entry.place());
        for entry in entries {
            match layout.entries.last_mut().filter(|last| last.place() == entry.place()) {
                Some(last) => last.merge(entry)?,
                None => layout.entries.push(entry.clone()),
            }
        }
        Ok(layout)
    }

    /// The layout of a pipeline that has only `entry`.
    pub(super) fn of_stage(entry: &EntryPoint) -> Layout {
        // For each texture that is sampled and each sampler, whether it compares depths.
        let mut compares = HashMap::<Binding, bool>::new();
        for pair in &entry.texture_samplers {
            *compares.entry(pair.texture).or_default() |= pair.comparison;
            *compares.entry(pair.sampler).or_default() |= pair.comparison;
        }
        let entries = entry.resources.iter().map(
            |&Resource { group, binding, count, is_array, ref kind, .. }| {
                let kind = LayoutKind::of(kind, compares.get(&Binding { group, binding }).copied());
                LayoutEntry { group, binding, visibility: vec![entry.stage], count, is_array, kind }
            },
        );
        let mut entries: Vec<_> = entries.collect();
        // SPIR-V can declare one binding several times.
        entries.dedup_by(|alias, first| {
            let is_alias = alias.place() == first.place();
            if is_alias {
                first.kind = first.kind.with_alias(alias.kind);
            }
            is_alias
        });
        let immediate_size = entry.immediates.as_ref().map_or(0, |it| it.size.next_multiple_of(4));
        Layout { entries, immediate_size }
    }
}

impl LayoutEntry {
    fn place(&self) -> Binding {
        Binding { group: self.group, binding: self.binding }
    }

    fn merge(&mut self, other: &LayoutEntry) -> Result<(), LayoutConflict> {
        let kind = self.kind.merge(other.kind).filter(|_| self.count == other.count);
        self.kind =
            kind.ok_or_else(|| LayoutConflict { entries: [self.clone(), other.clone()] })?;
        self.visibility.extend(&other.visibility);
        tint_ir::sort(&mut self.visibility);
        self.visibility.dedup();
        Ok(())
    }
}

impl LayoutKind {
    /// `compares` is `None` unless the resource is part of a pair of texture and sampler.
    fn of(kind: &ResourceKind, compares: Option<bool>) -> LayoutKind {
        match *kind {
            ResourceKind::UniformBuffer { min_size, .. } => LayoutKind::UniformBuffer { min_size },
            ResourceKind::StorageBuffer { access, min_size, .. } => {
                // No layout is write-only, as a buffer of SPIR-V can be.
                let access = if access == Access::Read { access } else { Access::ReadWrite };
                LayoutKind::StorageBuffer { access, min_size }
            }
            ResourceKind::Texture {
                dimension,
                arrayed,
                multisampled,
                sample_type,
                has_sampler,
            } => {
                let sample_type =
                    if compares == Some(true) { SampleType::Depth } else { sample_type };
                let filterable = sample_type == SampleType::Float && compares.is_some();
                LayoutKind::Texture {
                    dimension,
                    arrayed,
                    multisampled,
                    sample_type,
                    filterable,
                    has_sampler,
                }
            }
            ResourceKind::StorageTexture { dimension, arrayed, format, access } => {
                LayoutKind::StorageTexture { dimension, arrayed, format, access }
            }
            ResourceKind::MultisampledStorageTexture { arrayed, format, access } => {
                LayoutKind::MultisampledStorageTexture { arrayed, format, access }
            }
            ResourceKind::InputAttachment { multisampled, sample_type, .. } => {
                LayoutKind::Texture {
                    dimension: Dimension::D2,
                    arrayed: false,
                    multisampled,
                    sample_type,
                    filterable: false,
                    has_sampler: false,
                }
            }
            ResourceKind::ExternalTexture => LayoutKind::ExternalTexture,
            ResourceKind::Sampler { comparison } => {
                LayoutKind::Sampler { comparison: comparison || compares == Some(true) }
            }
        }
    }

    /// What suits both, if they differ only in what a layout can raise to the greater need.
    fn merge(self, other: LayoutKind) -> Option<LayoutKind> {
        let merged = self.raised_to(other);
        (merged == other.raised_to(self)).then_some(merged)
    }

    fn with_alias(self, alias: LayoutKind) -> LayoutKind {
        use LayoutKind::StorageBuffer;
        match (self.raised_to(alias), alias) {
            (StorageBuffer { min_size, .. }, StorageBuffer { access: Access::ReadWrite, .. }) => {
                StorageBuffer { access: Access::ReadWrite, min_size }
            }
            (kind, _) => kind,
        }
    }

    fn raised_to(mut self, other: LayoutKind) -> LayoutKind {
        use LayoutKind::{StorageBuffer, StorageTexture, Texture, UniformBuffer};
        match (&mut self, other) {
            (UniformBuffer { min_size }, UniformBuffer { min_size: other })
            | (StorageBuffer { min_size, .. }, StorageBuffer { min_size: other, .. }) => {
                *min_size = other.max(*min_size);
            }
            (Texture { filterable, .. }, Texture { filterable: other, .. }) => *filterable |= other,
            (
                StorageTexture { access: access @ Access::Write, .. },
                StorageTexture { access: Access::ReadWrite, .. },
            ) => *access = Access::ReadWrite,
            _ => {}
        }
        self
    }
}

impl fmt::Display for LayoutConflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.entries;
        write!(
            f,
            "the {} and {} stages declare @group({}) @binding({}) in ways that no layout suits",
            first.visibility[0], second.visibility[0], first.group, first.binding
        )
    }
}

impl std::error::Error for LayoutConflict {}
