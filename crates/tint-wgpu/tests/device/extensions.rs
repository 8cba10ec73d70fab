//! wgpu's extensions of WGSL, which the device's features turn on.

use std::num::NonZeroU32;

use tint_wgpu::Device;
use wgpu::{
    BindGroupLayoutEntry, BindingResource, BindingType, Features, TextureFormat, TextureUsages,
};

use crate::results::{TARGET_USAGE, bind_group, draw_on, one_texel, run, texture};
use crate::{
    COLOR, buffer, compute, entry, layout, on_both_routes, on_both_routes_with, render, storage,
    wgsl,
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

/// Runs `code` on a texel of zeros at binding 0, and gives the two words at binding 1.
fn run_on_atomic_texel(device: &Device, code: &str, format: TextureFormat) -> Vec<u32> {
    let module = device.create_shader_module(wgsl(code));
    let pipeline = device.create_compute_pipeline(&compute(&module, None));
    let usage = TextureUsages::STORAGE_BINDING | TextureUsages::STORAGE_ATOMIC;
    let view = device.create_texture(&one_texel(format, usage)).create_view(&Default::default());
    let words = buffer(device, &[0; 2]);
    let resources = [(0, BindingResource::TextureView(&view)), (1, words.as_entire_binding())];
    let group = bind_group(device, &pipeline.get_bind_group_layout(0), resources);
    run(device, &pipeline, (0, &group), &[], &words)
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
        assert_eq!(run_on_atomic_texel(device, code, TextureFormat::R32Uint), [45, 0]);
    });
}

#[test]
fn a_texel_of_64_bits_keeps_the_greatest_whole_value() {
    let code = "@group(0) @binding(0) var nearest: texture_storage_2d<r64uint, atomic>;
        @group(0) @binding(1) var<storage, read_write> greatest: u64;
        @compute @workgroup_size(10) fn main(@builtin(local_invocation_index) i: u32) {
            textureAtomicMax(nearest, vec2(0), (u64(i) << 32) | u64(100 - i));
            textureBarrier();
            if i == 0 { greatest = textureLoad(nearest, vec2(0)).x; }
        }";
    let features =
        Features::TEXTURE_ATOMIC | Features::TEXTURE_INT64_ATOMIC | Features::SHADER_INT64;
    on_both_routes_with(features, |device| {
        assert_eq!(run_on_atomic_texel(device, code, TextureFormat::R64Uint), [91, 9]);
    });
}

#[test]
fn each_view_of_a_draw_gets_its_index_in_both_stages() {
    let code = "struct Corner { @builtin(position) at: vec4f, @location(0) red: f32 }
        @vertex fn corner(@builtin(vertex_index) i: u32, @builtin(view_index) view: u32) -> Corner {
            let at = array(vec2f(-9, -9), vec2f(9, -9), vec2f(0, 9))[i];
            return Corner(vec4(at, 0, 1), f32(view));
        }
        @fragment @early_depth_test(force)
        fn paint(corner: Corner, @builtin(view_index) view: u32) -> @location(0) vec4f {
            return vec4(corner.red, f32(1 - view), 0, 0);
        }";
    on_both_routes(|device| {
        let error = device.try_create_shader_module(wgsl(code)).unwrap_err().to_string();
        assert!(error.contains("`wgpu_multiview`"), "{error}");
    });
    on_both_routes_with(Features::MULTIVIEW | Features::SHADER_EARLY_DEPTH_TEST, |device| {
        let (module, multiview_mask) =
            (device.create_shader_module(wgsl(code)), NonZeroU32::new(0b11));
        let desc = wgpu::RenderPipelineDescriptor { multiview_mask, ..render(&module, &module) };
        let pipeline = device.create_render_pipeline(&desc);
        let mut layers = one_texel(COLOR, TARGET_USAGE);
        layers.size.depth_or_array_layers = 2;
        let view = device.create_texture(&layers).create_view(&Default::default());
        let (green, red) = (0xff00, 0xff);
        assert_eq!(draw_on(device, &view, multiview_mask, &pipeline, None), [green, red]);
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
