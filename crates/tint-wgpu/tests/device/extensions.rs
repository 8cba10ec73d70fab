//! wgpu's extensions of WGSL, which the device's features turn on.

use std::num::NonZeroU32;

use tint_wgpu::Device;
use wgpu::{BindGroupLayoutEntry, BindingResource, BindingType, Features, TextureUsages};

use crate::results::{bind_group, run, texture};
use crate::{
    buffer, compute, entry, layout, on_both_routes, on_both_routes_with, render, storage, wgsl,
};

const ARRAYS: Features = Features::TEXTURE_BINDING_ARRAY
    .union(Features::SAMPLED_TEXTURE_AND_STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING);

const TEXTURE: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: false },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

/// Each of four invocations reads the red of another texture.
fn reds(array: &str) -> String {
    format!(
        "enable wgpu_binding_array;
        @group(0) @binding(4) var pictures: {array};
        @group(0) @binding(7) var<storage, read_write> words: array<u32>;
        @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {{
            words[i] = u32(round(textureLoad(pictures[i], vec2(0), 0).r * 255));
        }}"
    )
}

fn layout_of_reds(device: &Device, count: u32) -> wgpu::PipelineLayout {
    let pictures = BindGroupLayoutEntry { count: NonZeroU32::new(count), ..entry(4, TEXTURE) };
    layout(device, &[pictures, entry(7, storage(false, 0))])
}

#[test]
fn a_binding_array_is_as_long_as_the_layout_says() {
    on_both_routes_with(ARRAYS, |device| {
        let explicit = layout_of_reds(device, 3);
        for (array, layout) in [
            ("binding_array<texture_2d<f32>>", Some(&explicit)),
            ("binding_array<texture_2d<f32>, 8>", Some(&explicit)),
            ("binding_array<texture_2d<f32>, 3>", None),
        ] {
            let module = device.create_shader_module(wgsl(&reds(array)));
            let pipeline = device.create_compute_pipeline(&compute(&module, layout));
            let views = [10, 20, 30]
                .map(|red| texture(device, 1, TextureUsages::TEXTURE_BINDING, &[red, 0, 0, 0]));
            let (views, words) = (views.each_ref(), buffer(device, &[0; 4]));
            let resources =
                [(4, BindingResource::TextureViewArray(&views)), (7, words.as_entire_binding())];
            let group = bind_group(device, &pipeline.get_bind_group_layout(0), resources);
            let read = run(device, &pipeline, (0, &group), &[], &words);
            assert_eq!(read, [10, 20, 30, 30], "{array}");
        }
    });
}

#[test]
fn a_binding_array_needs_the_feature_and_a_layout_with_a_count() {
    let code = reds("binding_array<texture_2d<f32>>");
    on_both_routes(|device| {
        let error = device.try_create_shader_module(wgsl(&code)).unwrap_err().to_string();
        assert!(error.contains("`wgpu_binding_array` is not available"), "{error}");
    });
    on_both_routes_with(ARRAYS, |device| {
        let module = device.create_shader_module(wgsl(&code));
        let single = layout_of_reds(device, 0);
        for (layout, message) in
            [(Some(&single), "is no array"), (None, "needs an explicit layout")]
        {
            let error = device.try_create_compute_pipeline(&compute(&module, layout)).unwrap_err();
            assert!(error.to_string().contains(message), "{error}");
        }
    });
}

#[test]
fn texture_atomics_count_every_invocation() {
    let code = "@group(0) @binding(0) var counts: texture_storage_2d<r32uint, atomic>;
        @group(0) @binding(1) var<storage, read_write> total: u32;
        @compute @workgroup_size(10) fn main(@builtin(local_invocation_index) i: u32) {
            textureAtomicAdd(counts, vec2(0), i);
            textureBarrier();
            if i == 0 { total = textureLoad(counts, vec2(0)).x; }
        }";
    on_both_routes_with(Features::TEXTURE_ATOMIC, |device| {
        let module = device.create_shader_module(wgsl(code));
        let pipeline = device.create_compute_pipeline(&compute(&module, None));
        let counts = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: Default::default(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::R32Uint,
            usage: TextureUsages::STORAGE_BINDING | TextureUsages::STORAGE_ATOMIC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let (view, total) = (counts.create_view(&Default::default()), buffer(device, &[0]));
        let resources = [(0, BindingResource::TextureView(&view)), (1, total.as_entire_binding())];
        let group = bind_group(device, &pipeline.get_bind_group_layout(0), resources);
        assert_eq!(run(device, &pipeline, (0, &group), &[], &total), [45]);
    });
}

#[test]
fn stages_may_use_the_view_index_and_early_tests() {
    let code = "@vertex fn corner(@builtin(view_index) view: u32) -> @builtin(position) vec4f {
            return vec4f(f32(view));
        }
        @fragment @early_depth_test(force) fn paint() -> @location(0) vec4f { return vec4f(1); }";
    on_both_routes(|device| {
        let error = device.try_create_shader_module(wgsl(code)).unwrap_err().to_string();
        assert!(error.contains("`wgpu_multiview`"), "{error}");
    });
    on_both_routes_with(Features::MULTIVIEW | Features::SHADER_EARLY_DEPTH_TEST, |device| {
        let module = device.create_shader_module(wgsl(code));
        device.try_create_render_pipeline(&render(&module, &module)).unwrap();
    });
}

#[test]
fn numbers_of_64_bits_take_either_route() {
    let code = "enable wgpu_f64;
        struct Numbers { product: u64, difference: i64, quotient: f64 }
        @group(0) @binding(0) var<storage, read_write> numbers: Numbers;
        @compute @workgroup_size(1) fn main() {
            numbers.product *= 0x100000001lu;
            numbers.difference -= 2li;
            numbers.quotient = (numbers.quotient + 1.0lf) / 2.0lf;
        }";
    on_both_routes_with(Features::SHADER_INT64 | Features::SHADER_F64, |device| {
        let module = device.create_shader_module(wgsl(code));
        let pipeline = device.create_compute_pipeline(&compute(&module, None));
        let numbers = buffer(device, &[3, 0, 1, 0, 0, 0]);
        let resources = [(0, numbers.as_entire_binding())];
        let group = bind_group(device, &pipeline.get_bind_group_layout(0), resources);
        let words = run(device, &pipeline, (0, &group), &[], &numbers);
        assert_eq!(words, [3, 3, u32::MAX, u32::MAX, 0, 0x3fe0_0000]);
    });
}
