//! Pipelines whose stages go through our HLSL and DXC's SPIR-V, and from there straight to the driver.
//!
//! This plays the host that `docs/hlsl.md` describes. The immediates and the compiler's own values
//! are constant buffers, each in a group past those that a recording can use.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt;

use anyhow::{Context, Result, bail};
use tint_drivers::Microsoft;
use tint_rs::hlsl::{HostValue, Model, Options, Resource, Shader};
use tint_rs::reflection::{self, Reflection};
use tint_rs::{Binding, ErrorKind, PipelineOptions, Stage};
use wgpu::util::DeviceExt;
use wgpu::{BindGroup, BindGroupLayout, PipelineLayout, ShaderModule};

pub const IMMEDIATES_GROUP: u32 = 4;
pub const HOST_VALUES_GROUP: u32 = 5;
pub const GROUPS: u32 = 6;

/// The most bytes of immediates that a device has.
const IMMEDIATES_SIZE: usize = 256;

/// Microsoft's compilers, and what they have made so far. Recordings share many of their stages.
pub struct Compilers {
    model: Model,
    microsoft: Microsoft,
    spirv_by_code: HashMap<String, Vec<u32>>,
}

/// Why the shader model cannot express a stage.
#[derive(Debug)]
pub struct BeyondModel(pub String);

/// What the route keeps for one recording.
pub struct Host<'a> {
    device: &'a tint_wgpu::Device,
    compilers: &'a RefCell<Compilers>,
    /// The numbers of each group's bindings.
    numbers: RefCell<HashMap<BindGroupLayout, Vec<u32>>>,
    groups: RefCell<HashMap<PipelineLayout, Groups>>,
    /// The layout of a group that is one constant buffer.
    constants: BindGroupLayout,
    immediates: RefCell<[u8; IMMEDIATES_SIZE]>,
    counts_workgroups: Cell<bool>,
}

type Groups = Vec<Option<BindGroupLayout>>;

/// A stage of a descriptor.
struct Request<'a> {
    stage: Stage,
    module: &'a ShaderModule,
    entry_point: Option<&'a str>,
    constants: &'a [(&'a str, f64)],
}

impl Compilers {
    pub fn new(model: Model) -> Compilers {
        Compilers { model, microsoft: Microsoft::default(), spirv_by_code: HashMap::new() }
    }

    /// The SPIR-V of a `shader` that the model's own compiler also takes for Direct3D.
    fn spirv(&mut self, shader: &Shader, stage: Stage, source: &Reflection) -> Result<Vec<u32>> {
        // The formats of storage textures are only in the source.
        let key = format!("{}{:?}", shader.code, source.entry_points);
        if let Some(words) = self.spirv_by_code.get(&key) {
            return Ok(words.clone());
        }
        self.microsoft.compile(shader, &[])?;
        let binary = self.microsoft.to_spirv(shader, stage, source)?;
        let words = without_square_quads(&bytemuck::pod_collect_to_vec(&binary));
        Ok(self.spirv_by_code.entry(key).or_insert(words).clone())
    }
}

/// For any quad operation in a compute shader, DXC's SPIR-V asks for quads of 2 × 2 invocations.
/// Vulkan forbids that where a workgroup's width or height is odd, and elsewhere it reorders the lanes.
fn without_square_quads(spirv: &[u32]) -> Vec<u32> {
    const HEADER_WORDS: usize = 5;
    const OP_EXECUTION_MODE: u32 = 3 << 16 | 16;
    const DERIVATIVE_GROUP_QUADS: u32 = 5289;
    let (header, mut rest) = spirv.split_at(HEADER_WORDS);
    let mut kept = header.to_vec();
    while let Some(first) = rest.first() {
        let instruction;
        (instruction, rest) = rest.split_at((first >> 16) as usize);
        if !matches!(instruction, [OP_EXECUTION_MODE, _, DERIVATIVE_GROUP_QUADS]) {
            kept.extend(instruction);
        }
    }
    kept
}

impl<'a> Host<'a> {
    pub fn new(device: &'a tint_wgpu::Device, compilers: &'a RefCell<Compilers>) -> Host<'a> {
        let ty = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT | wgpu::ShaderStages::COMPUTE;
        let entries = &[wgpu::BindGroupLayoutEntry { binding: 0, visibility, ty, count: None }];
        let desc = wgpu::BindGroupLayoutDescriptor { label: None, entries };
        Host {
            device,
            compilers,
            numbers: RefCell::default(),
            groups: RefCell::default(),
            constants: device.create_bind_group_layout(&desc),
            immediates: RefCell::new([0; IMMEDIATES_SIZE]),
            counts_workgroups: Cell::new(false),
        }
    }

    pub fn note_group(&self, group: &BindGroupLayout, numbers: impl Iterator<Item = u32>) {
        let mut numbers: Vec<_> = numbers.collect();
        numbers.sort_unstable();
        self.numbers.borrow_mut().insert(group.clone(), numbers);
    }

    pub fn note_layout(&self, layout: &PipelineLayout, groups: &[Option<&BindGroupLayout>]) {
        self.groups
            .borrow_mut()
            .insert(layout.clone(), groups.iter().map(|it| it.cloned()).collect());
    }

    pub fn compute_pipeline(
        &self,
        desc: &wgpu::ComputePipelineDescriptor<'_>,
    ) -> Result<wgpu::ComputePipeline> {
        let constants = desc.compilation_options.constants;
        let requests = [Request {
            stage: Stage::Compute,
            module: desc.module,
            entry_point: desc.entry_point,
            constants,
        }];
        let automatic =
            |group| self.device.create_compute_pipeline(desc).get_bind_group_layout(group);
        let (layout, modules) = self.compile(&requests, desc.layout, automatic)?;
        Ok(self.device.wgpu().create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            layout: Some(&layout),
            module: &modules[0],
            entry_point: None,
            compilation_options: Default::default(),
            ..*desc
        }))
    }

    pub fn render_pipeline(
        &self,
        desc: &wgpu::RenderPipelineDescriptor<'_>,
    ) -> Result<wgpu::RenderPipeline> {
        let wgpu::VertexState { module, entry_point, ref compilation_options, buffers } =
            desc.vertex;
        let constants = compilation_options.constants;
        let vertex = Request { stage: Stage::Vertex, module, entry_point, constants };
        let fragment = desc.fragment.as_ref().map(|it| Request {
            stage: Stage::Fragment,
            module: it.module,
            entry_point: it.entry_point,
            constants: it.compilation_options.constants,
        });
        // The vertex shader is linked with the fragment shader, and so comes last.
        let requests: Vec<_> = fragment.into_iter().chain([vertex]).collect();
        let automatic =
            |group| self.device.create_render_pipeline(desc).get_bind_group_layout(group);
        let (layout, modules) = self.compile(&requests, desc.layout, automatic)?;

        let (entry_point, compilation_options) =
            (None, wgpu::PipelineCompilationOptions::default());
        let fragment = desc.fragment.as_ref().map(|it| wgpu::FragmentState {
            module: &modules[0],
            entry_point,
            compilation_options: compilation_options.clone(),
            targets: it.targets,
        });
        let module = &modules[requests.len() - 1];
        Ok(self.device.wgpu().create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            layout: Some(&layout),
            vertex: wgpu::VertexState { module, entry_point, compilation_options, buffers },
            fragment,
            ..desc.clone()
        }))
    }

    /// The group for the immediates, once `bytes` are written at `offset`.
    pub fn set_immediates(&self, offset: u32, bytes: &[u8]) -> BindGroup {
        let mut all = self.immediates.borrow_mut();
        all[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        self.constant_bytes(&*all)
    }

    /// The group for a dispatch of `counts`, if a shader reads those.
    pub fn workgroup_counts(&self, counts: [u32; 3]) -> Option<BindGroup> {
        self.counts_workgroups.get().then(|| self.constant_bytes(bytemuck::bytes_of(&counts)))
    }

    /// The same for counts that lie in `buffer`.
    pub fn indirect_workgroup_counts(
        &self,
        buffer: &wgpu::Buffer,
        offset: u64,
    ) -> Option<BindGroup> {
        self.counts_workgroups.get().then(|| self.constant_buffer(buffer, offset))
    }

    fn constant_bytes(&self, contents: &[u8]) -> BindGroup {
        let desc = wgpu::util::BufferInitDescriptor {
            label: None,
            contents,
            usage: wgpu::BufferUsages::UNIFORM,
        };
        self.constant_buffer(&self.device.create_buffer_init(&desc), 0)
    }

    fn constant_buffer(&self, buffer: &wgpu::Buffer, offset: u64) -> BindGroup {
        let resource =
            wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset, size: None });
        let (layout, entries) = (&self.constants, &[wgpu::BindGroupEntry { binding: 0, resource }]);
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
    }

    /// Without a `layout`, `automatic` gives each group of the one that WebGPU would make.
    fn compile(
        &self,
        requests: &[Request<'_>],
        layout: Option<&PipelineLayout>,
        automatic: impl Fn(u32) -> BindGroupLayout,
    ) -> Result<(PipelineLayout, Vec<ShaderModule>)> {
        let sources = requests.iter().map(|it| self.device.source_of(it.module));
        let sources: Vec<_> = sources.collect::<Option<_>>().context("a shader is invalid")?;
        let reflections: Vec<_> = sources.iter().map(|source| source.reflect()).collect();
        let mut groups = match layout {
            Some(layout) => self.groups.borrow()[layout].clone(),
            None => self.automatic_groups(requests, &reflections, automatic)?,
        };
        let mut options = PipelineOptions { hlsl: self.options(&groups), ..Default::default() };
        groups.resize(GROUPS as usize, None);

        let mut modules = Vec::new();
        for ((request, source), reflection) in requests.iter().zip(&sources).zip(&reflections) {
            let overrides = request.constants.iter().map(|&(key, value)| (key.to_owned(), value));
            options.overrides = overrides.collect();
            let entry = source.find_entry_point(request.entry_point, Some(request.stage))?;
            let shader = match entry.to_hlsl(&options) {
                Err(error) if error.kind() == ErrorKind::Unsupported => {
                    bail!(BeyondModel(error.messages().take(1).map(|it| it.text()).collect()))
                }
                shader => shader?,
            };
            options.hlsl.link_with(&shader);
            for own in shader.resources.iter().filter(|it| it.space >= IMMEDIATES_GROUP) {
                groups[own.space as usize] = Some(self.constants.clone());
            }
            self.counts_workgroups.set(self.counts_workgroups.get() || !shader.uploads.is_empty());
            let words = self.compilers.borrow_mut().spirv(&shader, request.stage, reflection)?;
            modules.push(self.hand_over(&shader, words));
        }
        let bind_group_layouts = &groups.iter().map(Option::as_ref).collect::<Vec<_>>();
        let desc = wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        Ok((self.device.create_pipeline_layout(&desc), modules))
    }

    fn automatic_groups(
        &self,
        requests: &[Request<'_>],
        reflections: &[Reflection],
        automatic: impl Fn(u32) -> BindGroupLayout,
    ) -> Result<Groups> {
        let stages = requests.iter().zip(reflections).flat_map(|(request, reflection)| {
            reflection.entry_points.iter().find(|it| Some(&*it.name) == request.entry_point)
        });
        let mut groups = Groups::new();
        for entries in
            reflection::Layout::of(stages)?.entries.chunk_by(|one, next| one.group == next.group)
        {
            let group = automatic(entries[0].group);
            self.note_group(&group, entries.iter().map(|entry| entry.binding));
            groups.resize(entries[0].group as usize, None);
            groups.push(Some(group));
        }
        Ok(groups)
    }

    fn options(&self, groups: &Groups) -> Options {
        let mut options = Options { model: self.compilers.borrow().model, ..Default::default() };
        // wgpu numbers the entries of a group from zero, in the order of their bindings.
        let numbers = self.numbers.borrow();
        for (group, layout) in (0..).zip(groups) {
            let places = (0..).zip(layout.iter().flat_map(|it| &numbers[it]));
            options.bindings.extend(places.map(|(register, &binding)| {
                (Binding { group, binding }, Binding { group, binding: register })
            }));
        }
        let own =
            [(Resource::Immediates, IMMEDIATES_GROUP), (Resource::HostValues, HOST_VALUES_GROUP)];
        options.resource_bindings =
            own.map(|(it, group)| (it, Binding { group, binding: 0 })).into();
        let counts =
            [HostValue::NumWorkgroupsX, HostValue::NumWorkgroupsY, HostValue::NumWorkgroupsZ];
        options.host_values = counts.into_iter().zip([0, 4, 8]).collect();
        // Vulkan's ids include them.
        options.draw_offsets = false;
        // DXC negates y for Vulkan, and so does wgpu's viewport.
        options.flip_y = Some(true);
        options
    }

    #[expect(unsafe_code, reason = "wgpu has no safe way to take SPIR-V as it is")]
    fn hand_over(&self, shader: &Shader, words: Vec<u32>) -> ShaderModule {
        let workgroup_size = shader.workgroup.map_or([0; 3], |workgroup| workgroup.size).into();
        let name = shader.entry_point_name.clone().into();
        let desc = wgpu::ShaderModuleDescriptorPassthrough {
            entry_points: vec![wgpu::PassthroughShaderEntryPoint { name, workgroup_size }].into(),
            spirv: Some(words.into()),
            ..Default::default()
        };
        // SAFETY: WebGPU has accepted the recording, and the code is made for its layout. Whether the
        // code is right is what is being tested, in a process that may crash.
        unsafe { self.device.wgpu().create_shader_module_passthrough(desc) }
    }
}

impl fmt::Display for BeyondModel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
