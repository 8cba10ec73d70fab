//! tint-wgpu on a real Vulkan driver, by both routes. `cargo xtask examples` runs these on Mesa's.

mod extensions;
mod refusals;
mod results;

use pollster::block_on;
use tint_wgpu::{Device, Route};
use wgpu::util::DeviceExt;
use wgpu::{BindGroupLayoutEntry, BindingType, BufferUsages, Features, ShaderStages};

const COLOR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Runs `test` on a device for each route.
fn on_both_routes(test: impl Fn(&Device)) {
    on_both_routes_with(Features::empty(), test);
}

/// The same, on devices that have `more` features.
fn on_both_routes_with(more: Features, test: impl Fn(&Device)) {
    let options = wgpu::InstanceDescriptor::new_without_display_handle();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: wgpu::Backends::VULKAN,
        ..options
    });
    let adapter = block_on(instance.request_adapter(&Default::default())).unwrap();
    for (route, features) in
        [(Route::Spirv, tint_wgpu::features(&adapter)), (Route::Wgsl, Features::empty())]
    {
        let needs = wgpu::DeviceDescriptor {
            required_features: features | more | Features::IMMEDIATES,
            required_limits: wgpu::Limits {
                max_immediate_size: 16,
                max_binding_array_elements_per_shader_stage: 8,
                max_multiview_view_count: 2,
                ..Default::default()
            },
            ..Default::default()
        };
        let (device, _queue) = block_on(adapter.request_device(&needs)).unwrap();
        let device = Device::new(device);
        assert_eq!(device.route(), route);
        test(&device);
    }
}

fn wgsl(code: &str) -> wgpu::ShaderModuleDescriptor<'_> {
    wgpu::ShaderModuleDescriptor {
        label: Some("test.wgsl"),
        source: wgpu::ShaderSource::Wgsl(code.into()),
    }
}

fn compute<'a>(
    module: &'a wgpu::ShaderModule,
    layout: Option<&'a wgpu::PipelineLayout>,
) -> wgpu::ComputePipelineDescriptor<'a> {
    let compilation_options = Default::default();
    wgpu::ComputePipelineDescriptor {
        label: None,
        layout,
        module,
        entry_point: None,
        compilation_options,
        cache: None,
    }
}

/// A pipeline that draws to one attachment of the format [`COLOR`].
fn render<'a>(
    vertex: &'a wgpu::ShaderModule,
    fragment: &'a wgpu::ShaderModule,
) -> wgpu::RenderPipelineDescriptor<'a> {
    const TARGET: wgpu::ColorTargetState =
        wgpu::ColorTargetState { format: COLOR, blend: None, write_mask: wgpu::ColorWrites::ALL };
    wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module: vertex,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module: fragment,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(TARGET)],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    }
}

fn entry(binding: u32, ty: BindingType) -> BindGroupLayoutEntry {
    BindGroupLayoutEntry { binding, visibility: ShaderStages::COMPUTE, ty, count: None }
}

fn storage(read_only: bool, min_size: u64) -> BindingType {
    let (ty, min_binding_size) =
        (wgpu::BufferBindingType::Storage { read_only }, min_size.try_into().ok());
    BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size }
}

/// A layout whose group 0 has `entries`.
fn layout(device: &Device, entries: &[BindGroupLayoutEntry]) -> wgpu::PipelineLayout {
    let group =
        device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
    device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(&group)],
        ..Default::default()
    })
}

fn buffer(device: &Device, words: &[u32]) -> wgpu::Buffer {
    let contents = &words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let usage = BufferUsages::STORAGE
        | BufferUsages::UNIFORM
        | BufferUsages::COPY_SRC
        | BufferUsages::COPY_DST;
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
}

/// Runs `commands`, and gives what `buffer` then holds.
fn finish(device: &Device, mut commands: wgpu::CommandEncoder, buffer: &wgpu::Buffer) -> Vec<u32> {
    let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
    let copy = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: buffer.size(),
        usage,
        mapped_at_creation: false,
    });
    commands.copy_buffer_to_buffer(buffer, 0, &copy, 0, None);
    device.queue().submit([commands.finish()]);
    copy.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    let bytes = copy.get_mapped_range(..).unwrap();
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}
