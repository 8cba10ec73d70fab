//! A case of the execution suites, which is one dispatch over some buffers, as a recording.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use tint_rs::reflection::{Access, LayoutKind};
use wgpu::wgt::{BufferUsagesWebGPU as BufferUsages, ShaderStagesWebGPU as ShaderStages};

use crate::case::{Call, Case, Expectation};

#[derive(Deserialize)]
pub struct Dispatch {
    id: String,
    group: String,
    wgsl: String,
    entry: String,
    #[serde(default)]
    constants: BTreeMap<String, f64>,
    workgroups: [u32; 3],
    buffers: Vec<Buffer>,
}

#[derive(Deserialize)]
struct Buffer {
    group: u32,
    binding: u32,
    usage: String,
    words: Vec<u32>,
    #[serde(default)]
    expect: Vec<Option<Word>>,
}

/// What a word may be.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Word {
    Exact(u32),
    OneOf { u32: Vec<u32> },
    Halves { f16: [Intervals; 2] },
    Float { f32: Intervals },
}

/// With none, any number will do.
type Intervals = Option<Vec<[f64; 2]>>;

/// Fails unless `actual` starts with the `expected` words.
pub fn check_words(expected: &[Option<Word>], actual: &[u8]) -> Result<()> {
    for (index, (word, &bytes)) in expected.iter().zip(actual.as_chunks().0).enumerate() {
        let bits = u32::from_le_bytes(bytes);
        let is_right = word.as_ref().is_none_or(|word| word.matches(bits));
        ensure!(is_right, "word {index} is {bits:#x} for {word:x?}");
    }
    Ok(())
}

impl Word {
    fn matches(&self, bits: u32) -> bool {
        let within = |intervals: &Intervals, number: f64| {
            let holds = |&[low, high]: &[f64; 2]| (low..=high).contains(&number);
            intervals.as_ref().is_none_or(|all| all.iter().any(holds))
        };
        let half = |bits: u32| half::f16::from_bits(bits as u16).to_f64();
        match self {
            Word::Exact(word) => bits == *word,
            Word::OneOf { u32: words } => words.contains(&bits),
            Word::Halves { f16: [low, high] } => {
                within(low, half(bits)) && within(high, half(bits >> 16))
            }
            Word::Float { f32: intervals } => within(intervals, f32::from_bits(bits).into()),
        }
    }
}

/// The calls so far.
#[derive(Default)]
struct Recorder(Vec<Call>);

const DEVICE: usize = 0;
const QUEUE: usize = 1;

impl Recorder {
    /// Adds a call, and gives the number of its result.
    fn call(&mut self, object: usize, method: &str, args: Value) -> usize {
        let result = QUEUE + 1 + self.0.len();
        self.0.push(Call { object, method: method.to_owned(), args, result: Some(result) });
        result
    }

    fn buffer(&mut self, words: &[u32], usage: BufferUsages) -> usize {
        let usage = (usage | BufferUsages::COPY_DST).bits();
        self.call(DEVICE, "createBuffer", json!([{ "size": size_of_val(words), "usage": usage }]))
    }
}

fn id(object: usize) -> Value {
    json!({ "$": object })
}

impl Dispatch {
    pub fn record(self) -> Result<Case> {
        let reflection = tint_rs::Module::from_wgsl(&self.wgsl)?.reflect();
        let needed = reflection.entry_points.iter().flat_map(|it| &it.layout.entries);
        let read_only = needed
            .filter(|it| matches!(it.kind, LayoutKind::StorageBuffer { access: Access::Read, .. }));
        let read_only: Vec<_> = read_only.map(|it| (it.group, it.binding)).collect();

        let mut r = Recorder::default();
        let count = self.buffers.iter().map(|it| it.group as usize + 1).max().unwrap_or(0);
        let mut entries = vec![(Vec::new(), Vec::new()); count];
        let mut objects = Vec::new();
        for &Buffer { group, binding, ref usage, ref words, .. } in &self.buffers {
            let buffer = r.buffer(
                words,
                BufferUsages::STORAGE | BufferUsages::UNIFORM | BufferUsages::COPY_SRC,
            );
            let bytes = BASE64_STANDARD.encode(bytemuck::cast_slice(words));
            r.call(QUEUE, "writeBuffer", json!([id(buffer), 0, { "bytes": bytes }]));
            let kind =
                if read_only.contains(&(group, binding)) { "read-only-storage" } else { usage };
            let visibility = ShaderStages::COMPUTE.bits();
            let (layout, resources) = &mut entries[group as usize];
            layout.push(
                json!({ "binding": binding, "visibility": visibility, "buffer": { "type": kind } }),
            );
            resources.push(json!({ "binding": binding, "resource": { "buffer": id(buffer) } }));
            objects.push([buffer, r.buffer(words, BufferUsages::MAP_READ)]);
        }

        let encoder = r.call(DEVICE, "createCommandEncoder", json!([]));
        let pass = r.call(encoder, "beginComputePass", json!([]));
        let mut layouts = Vec::new();
        for (index, (layout, resources)) in entries.into_iter().enumerate() {
            let layout =
                id(r.call(DEVICE, "createBindGroupLayout", json!([{ "entries": layout }])));
            let group = r.call(
                DEVICE,
                "createBindGroup",
                json!([{ "layout": layout, "entries": resources }]),
            );
            r.call(pass, "setBindGroup", json!([index, id(group), []]));
            layouts.push(layout);
        }
        let layout =
            r.call(DEVICE, "createPipelineLayout", json!([{ "bindGroupLayouts": layouts }]));
        let module = r.call(DEVICE, "createShaderModule", json!([{ "code": self.wgsl }]));
        let stage =
            json!({ "module": id(module), "entryPoint": self.entry, "constants": self.constants });
        let pipeline = r.call(
            DEVICE,
            "createComputePipeline",
            json!([{ "layout": id(layout), "compute": stage }]),
        );
        r.call(pass, "setPipeline", json!([id(pipeline)]));
        r.call(pass, "dispatchWorkgroups", json!(self.workgroups));
        r.call(pass, "end", json!([]));

        let mut expect = Vec::new();
        for (buffer, [bound, copy]) in self.buffers.into_iter().zip(objects) {
            let size = size_of_val(&*buffer.words);
            r.call(encoder, "copyBufferToBuffer", json!([id(bound), 0, id(copy), 0, size]));
            expect.push(Expectation::Words { buffer: copy, words: buffer.expect });
        }
        let commands = r.call(encoder, "finish", json!([]));
        r.call(QUEUE, "submit", json!([[id(commands)]]));

        let features = self.wgsl.contains("enable f16").then(|| "shader-f16".to_owned());
        let (features, limits) = (Vec::from_iter(features), BTreeMap::new());
        Ok(Case { id: self.id, group: self.group, features, limits, calls: r.0, expect })
    }
}
