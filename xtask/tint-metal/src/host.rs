//! Plays the host: binds buffers and uploads values as a shader's reflection says.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::{Dispatch, LATEST, Rig, Version};

/// What the host must know of one shader, as `--reflect` says it.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Reflection {
    /// The name of its function.
    pub entry_point_name: String,
    version: Option<String>,
    resources: Vec<Resource>,
    uploads: Vec<Upload>,
    threadgroup_memory: Vec<ThreadgroupMemory>,
    workgroup: Option<Workgroup>,
}

/// Something that the host has the contents of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Data {
    /// The buffer with this group and binding.
    Buffer(u32, u32),
    /// The immediate data.
    Immediates,
    /// The vertex buffer with this index.
    VertexBuffer(u32),
}

#[derive(Debug, Deserialize)]
struct Resource {
    #[serde(flatten)]
    kind: Kind,
    slot: u32,
    min_size: Option<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Kind {
    #[serde(rename = "storage_buffer", alias = "uniform_buffer")]
    Buffer {
        buffer: Binding,
    },
    Immediates,
    HostValues,
    VertexBuffer {
        index: u32,
    },
    #[serde(other)]
    Other,
}

#[derive(Debug, Deserialize)]
struct Binding {
    group: u32,
    binding: u32,
}

#[derive(Debug, Deserialize)]
struct Upload {
    #[serde(flatten)]
    value: HostValue,
    offset: usize,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "value", rename_all = "snake_case")]
enum HostValue {
    BufferSize(Binding),
    VertexBufferSize {
        index: u32,
    },
    #[serde(other)]
    Other,
}

#[derive(Debug, Deserialize)]
struct ThreadgroupMemory {
    slot: u32,
    bytes: u32,
}

#[derive(Debug, Deserialize)]
struct Workgroup {
    size: [u32; 3],
}

impl Reflection {
    /// That of an `msl::Shader`.
    pub fn of(shader: &impl Serialize) -> Result<Reflection> {
        Ok(serde_json::from_value(serde_json::to_value(shader)?)?)
    }

    /// The version that the shader says it needs.
    pub fn version(&self) -> Result<Version> {
        let Some(version) = &self.version else { return Ok(LATEST) };
        let (major, minor) = version.split_once('.').context("a version has two numbers")?;
        Ok((major.parse()?, minor.parse()?))
    }

    /// Runs `source` on `contents`, and otherwise as `dispatch` says. The result is that of
    /// [`Rig::run`].
    pub fn run(
        &self,
        rig: &Rig,
        source: &str,
        mut dispatch: Dispatch,
        contents: &mut BTreeMap<Data, Vec<u32>>,
    ) -> Result<Vec<u32>> {
        dispatch.threads = self.workgroup.as_ref().map_or([1; 3], |workgroup| workgroup.size);
        let threadgroup_memory = self.threadgroup_memory.iter();
        dispatch.threadgroup_memory = threadgroup_memory.map(|it| (it.slot, it.bytes)).collect();
        for resource in &self.resources {
            let given = match (&resource.kind, resource.kind.data()) {
                (Kind::HostValues, _) => self.host_values(contents)?,
                (_, Some(data)) => find(contents, data)?.to_vec(),
                (_, None) => bail!("the model cannot run with textures"),
            };
            let mut bytes: Vec<u8> = given.iter().flat_map(|word| word.to_le_bytes()).collect();
            bytes.resize(bytes.len().max(resource.min_size.unwrap_or(0)), 0);
            dispatch.buffers.insert(resource.slot, bytes);
        }

        let emitted = rig.run(source, self.version()?, &self.entry_point_name, &mut dispatch)?;
        for resource in &self.resources {
            if let Some(kept) = resource.kind.data().and_then(|data| contents.get_mut(&data)) {
                *kept = words(&dispatch.buffers[&resource.slot][..4 * kept.len()]);
            }
        }
        Ok(words(&emitted))
    }

    fn host_values(&self, contents: &BTreeMap<Data, Vec<u32>>) -> Result<Vec<u32>> {
        let mut block = Vec::new();
        for Upload { value, offset } in &self.uploads {
            let measured = match *value {
                HostValue::BufferSize(Binding { group, binding }) => Data::Buffer(group, binding),
                HostValue::VertexBufferSize { index } => Data::VertexBuffer(index),
                HostValue::Other => bail!("only the sizes of buffers can be uploaded"),
            };
            block.resize(block.len().max(offset / 4 + 1), 0);
            block[offset / 4] = 4 * find(contents, measured)?.len() as u32;
        }
        Ok(block)
    }
}

impl Kind {
    fn data(&self) -> Option<Data> {
        match *self {
            Kind::Buffer { buffer: Binding { group, binding } } => {
                Some(Data::Buffer(group, binding))
            }
            Kind::Immediates => Some(Data::Immediates),
            Kind::VertexBuffer { index } => Some(Data::VertexBuffer(index)),
            Kind::HostValues | Kind::Other => None,
        }
    }
}

fn find(contents: &BTreeMap<Data, Vec<u32>>, data: Data) -> Result<&[u32]> {
    Ok(contents.get(&data).with_context(|| format!("the shader needs {data:?}"))?)
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}
