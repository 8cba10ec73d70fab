//! A wgpu program whose shader tint-rs compiles.
//!
//! The shader is valid WGSL that naga refuses, so wgpu could not run it otherwise.

use anyhow::{Result, ensure};
use tint_examples::Gpu;
use wgpu::BufferUsages;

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
    // These two lines are all that differs from a plain wgpu program.
    let gpu = Gpu::open(tint_wgpu::features)?;
    let device = tint_wgpu::Device::new(gpu.device.clone());

    let shader = wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(SOURCE.into()),
    };
    let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
    drop(device.wgpu().create_shader_module(shader.clone()));
    if let Some(objection) = pollster::block_on(scope.pop()) {
        println!("wgpu's own compiler says: {objection}");
    }

    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: None,
        module: &device.create_shader_module(shader),
        entry_point: None,
        compilation_options: wgpu::PipelineCompilationOptions {
            constants: &[("rows", 3.0)],
            ..Default::default()
        },
        cache: None,
    });
    let sums = run(&gpu, &pipeline)?;
    println!("With tint-rs, the sums are {sums:?}.");
    ensure!(sums == [4321, 10, 8765, 26, 9000, 9], "the sums are wrong");
    Ok(())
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
