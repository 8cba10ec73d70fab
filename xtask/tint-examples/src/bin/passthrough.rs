//! wgpu, on its OpenGL back end, runs GLSL from tint-rs in place of its own.
//!
//! The shader is valid WGSL that naga refuses, so wgpu could not run it otherwise.

use anyhow::{Result, ensure};
use tint_examples::Gpu;
use tint_rs::reflection::{self, Access, ResourceKind};
use tint_rs::{Binding, Module, PipelineOptions};
use wgpu::{BufferBindingType, BufferUsages};

/// Sums each row of a table. Pointers into buffers are passed to a function, and a swizzle is
/// assigned to.
const SOURCE: &str = "
    override rows: u32;

    @group(0) @binding(2) var<uniform> weights: vec4u;
    @group(0) @binding(4) var<storage> table: array<vec4u>;
    @group(0) @binding(7) var<storage, read_write> sums: array<vec2u>;

    fn add(total: ptr<storage, vec2u, read_write>, row: ptr<storage, vec4u>) {
        total.yx += vec2(dot(*row, vec4(1)), dot(*row, weights));
    }

    @compute @workgroup_size(rows)
    fn main(@builtin(local_invocation_index) row: u32) {
        add(&sums[row], &table[row]);
    }";

fn main() -> Result<()> {
    let gpu = Gpu::open(wgpu::Backends::GL, wgpu::Features::PASSTHROUGH_SHADERS)?;
    for objection in objections(&gpu.device) {
        println!("wgpu's own compiler says: {}", objection.message.trim());
    }
    let pipeline = create_pipeline(&gpu.device, &Module::from_wgsl(SOURCE)?)?;
    let sums = run(&gpu, &pipeline)?;
    println!("With tint-rs, the sums are {sums:?}.");
    ensure!(sums == [4321, 10, 8765, 26, 9000, 9], "the sums are wrong");
    Ok(())
}

/// What wgpu says when it is given the WGSL itself.
fn objections(device: &wgpu::Device) -> Vec<wgpu::CompilationMessage> {
    let _refusal_is_expected = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let source = wgpu::ShaderSource::Wgsl(SOURCE.into());
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    pollster::block_on(module.get_compilation_info()).messages
}

fn create_pipeline(device: &wgpu::Device, module: &Module) -> Result<wgpu::ComputePipeline> {
    let resources = module.reflect().entry_points.remove(0).resources;
    let mut options =
        PipelineOptions { overrides: vec![("rows".into(), 3.0)], ..Default::default() };
    // wgpu counts the slots of each kind of buffer upwards, in the order of the layout.
    let (mut uniform, mut storage) = (0.., 0..);
    for &reflection::Resource { group, binding, ref kind, .. } in &resources {
        let is_uniform = matches!(kind, ResourceKind::UniformBuffer { .. });
        let slot = if is_uniform { uniform.next() } else { storage.next() };
        options.glsl.slots.extend(slot.map(|slot| (Binding { group, binding }, slot)));
    }
    let shader = module.entry_point("main")?.to_glsl(&options)?;

    let workgroup_size = shader.workgroup.map_or([0; 3], |workgroup| workgroup.size).into();
    let entry_point = wgpu::PassthroughShaderEntryPoint { name: "main".into(), workgroup_size };
    let code = wgpu::ShaderModuleDescriptorPassthrough {
        entry_points: vec![entry_point].into(),
        glsl: Some(shader.code.into()),
        ..Default::default()
    };
    // SAFETY: wgpu does not check this code. tint-rs has validated it and bounded its accesses.
    let module = unsafe { device.create_shader_module_passthrough(code) };

    let entries: Vec<_> = resources.iter().map(layout_entry).collect();
    let group = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    });
    let layout = wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(&group)],
        ..Default::default()
    };
    Ok(device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&device.create_pipeline_layout(&layout)),
        module: &module,
        entry_point: Some("main"),
        compilation_options: Default::default(),
        cache: None,
    }))
}

fn layout_entry(buffer: &reflection::Resource) -> wgpu::BindGroupLayoutEntry {
    let ty = match buffer.kind {
        ResourceKind::StorageBuffer { access, .. } => {
            BufferBindingType::Storage { read_only: access == Access::Read }
        }
        _ => BufferBindingType::Uniform,
    };
    wgpu::BindGroupLayoutEntry {
        binding: buffer.binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
        count: None,
    }
}

fn run(gpu: &Gpu, pipeline: &wgpu::ComputePipeline) -> Result<Vec<u32>> {
    let weights = gpu.buffer(&[1, 10, 100, 1000], BufferUsages::UNIFORM);
    let table = gpu.buffer(&[[1, 2, 3, 4], [5, 6, 7, 8], [0, 0, 0, 9]], BufferUsages::STORAGE);
    let sums = gpu.buffer(&[0; 6], BufferUsages::STORAGE | BufferUsages::COPY_SRC);
    let entries = [(2, &weights), (4, &table), (7, &sums)].map(|(binding, buffer)| {
        wgpu::BindGroupEntry { binding, resource: buffer.as_entire_binding() }
    });
    let layout = &pipeline.get_bind_group_layout(0);
    let group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    });

    let mut commands = gpu.device.create_command_encoder(&Default::default());
    let mut pass = commands.begin_compute_pass(&Default::default());
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &group, &[]);
    pass.dispatch_workgroups(1, 1, 1);
    drop(pass);
    let bytes = gpu.finish(commands, sums.size() as usize, |commands, results| {
        commands.copy_buffer_to_buffer(&sums, 0, results, 0, None);
    })?;
    Ok(bytes.chunks(4).map(bytemuck::pod_read_unaligned).collect())
}
