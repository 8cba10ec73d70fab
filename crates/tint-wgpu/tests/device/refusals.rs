//! What must never reach the driver, and how the program hears of it.

use pollster::block_on;
use tint_wgpu::{Device, Error, Route};
use wgpu::{
    BindingType, SamplerBindingType, StorageTextureAccess, TextureSampleType, TextureViewDimension,
};

use crate::{compute, entry, layout, on_both_routes, render, storage, wgsl};

/// Asserts that `outcome` is an error that has `words`, or with none that it is no error.
#[track_caller]
fn expect<T>(outcome: Result<T, Error>, words: &str, case: &str) {
    let message = outcome.err().map(|error| error.to_string()).unwrap_or_default();
    assert!(message.contains(words) && message.is_empty() == words.is_empty(), "{case}\n{message}");
}

fn try_compute(
    device: &Device,
    code: &str,
    layout: Option<&wgpu::PipelineLayout>,
) -> Result<wgpu::ComputePipeline, Error> {
    device.try_create_compute_pipeline(&compute(
        &device.try_create_shader_module(wgsl(code))?,
        layout,
    ))
}

fn texture(sample_type: TextureSampleType) -> BindingType {
    BindingType::Texture {
        sample_type,
        view_dimension: TextureViewDimension::D2,
        multisampled: false,
    }
}

fn image(access: StorageTextureAccess, format: wgpu::TextureFormat) -> BindingType {
    BindingType::StorageTexture { access, format, view_dimension: TextureViewDimension::D2 }
}

#[test]
fn errors_go_to_wgpus_scopes_and_leave_invalid_objects() {
    on_both_routes(|device| {
        let heard = |act: &mut dyn FnMut()| {
            let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
            act();
            block_on(scope.pop()).expect("an error is reported").to_string()
        };
        let (mut module, mut pipeline) = (None, None);
        let message =
            heard(&mut || module = Some(device.create_shader_module(wgsl("const a = b;"))));
        assert!(message.contains("test.wgsl:1:11"), "{message}");
        heard(&mut || {
            drop(device.create_compute_pipeline(&compute(module.as_ref().unwrap(), None)))
        });

        let unset = device
            .create_shader_module(wgsl("override n: u32; @compute @workgroup_size(n) fn f() {}"));
        let message =
            heard(&mut || pipeline = Some(device.create_compute_pipeline(&compute(&unset, None))));
        assert!(message.contains("the override `n` needs a value"), "{message}");
        heard(&mut || drop(pipeline.as_ref().unwrap().get_bind_group_layout(0)));
        assert!(
            heard(&mut || drop(device.create_render_pipeline(&render(&unset, &unset))))
                .contains("no vertex entry point")
        );
    });
}

#[test]
fn each_resource_must_suit_its_entry() {
    use StorageTextureAccess::{ReadOnly, ReadWrite, WriteOnly};
    use TextureSampleType::{Depth, Float, Uint};
    use wgpu::TextureFormat::{R32Sint, R32Uint};
    let cases = [
        ("var<storage> x: vec4f", storage(true, 0), true),
        ("var<storage> x: vec4f", storage(true, 20), true),
        ("var<storage> x: vec4f", storage(true, 12), false),
        ("var<storage> x: vec4f", storage(false, 0), false),
        ("var<storage, read_write> x: u32", storage(true, 0), false),
        ("var<uniform> x: u32", storage(true, 0), false),
        ("var x: sampler", BindingType::Sampler(SamplerBindingType::NonFiltering), true),
        ("var x: sampler", BindingType::Sampler(SamplerBindingType::Comparison), false),
        (
            "var x: sampler_comparison",
            BindingType::Sampler(SamplerBindingType::NonFiltering),
            false,
        ),
        ("var x: texture_2d<f32>", texture(Float { filterable: true }), true),
        ("var x: texture_2d<f32>", texture(Uint), false),
        ("var x: texture_2d<i32>", texture(Uint), false),
        ("var x: texture_depth_2d", texture(Float { filterable: false }), false),
        ("var x: texture_2d_array<u32>", texture(Uint), false),
        ("var x: texture_multisampled_2d<u32>", texture(Uint), false),
        ("var x: texture_storage_2d<r32uint, write>", image(ReadWrite, R32Uint), true),
        ("var x: texture_storage_2d<r32uint, write>", image(ReadOnly, R32Uint), false),
        ("var x: texture_storage_2d<r32uint, write>", image(WriteOnly, R32Sint), false),
        ("var x: texture_storage_2d<r32uint, read_write>", image(WriteOnly, R32Uint), false),
    ];
    on_both_routes(|device| {
        // WebGPU allows this, and wgpu does not where it sees the shader.
        let depths_as_floats = ("var x: texture_2d<f32>", texture(Depth), true);
        let only_on_vulkan = (device.route() == Route::Spirv).then_some(depths_as_floats);
        for (variable, ty, suits) in cases.into_iter().chain(only_on_vulkan) {
            let code = format!(
                "@group(0) @binding(1) {variable}; @compute @workgroup_size(1) fn f() {{ _ = x; }}"
            );
            let outcome = try_compute(device, &code, Some(&layout(device, &[entry(1, ty)])));
            expect(
                outcome,
                if suits { "" } else { "`x` of `f`, at @group(0) @binding(1), needs" },
                variable,
            );
        }
    });
}

#[test]
fn the_layout_must_have_all_that_is_used() {
    let mut hidden = entry(3, storage(true, 0));
    hidden.visibility = wgpu::ShaderStages::FRAGMENT;
    let entries = [
        entry(0, texture(TextureSampleType::Float { filterable: false })),
        entry(1, BindingType::Sampler(SamplerBindingType::Filtering)),
        entry(2, BindingType::Sampler(SamplerBindingType::NonFiltering)),
        hidden,
    ];
    let sample = "_ = textureSampleLevel(t, x, vec2f(), 0)";
    let cases = [
        ("@group(0) @binding(2) var x: sampler", sample, ""),
        ("@group(0) @binding(1) var x: sampler", sample, "unfilterable texture"),
        ("@group(0) @binding(3) var<storage> x: u32", "_ = x", "not visible to the compute stage"),
        ("@group(0) @binding(4) var x: sampler", "_ = x", "not in the pipeline layout"),
        ("@group(1) @binding(2) var x: sampler", "_ = x", "not in the pipeline layout"),
        ("var<immediate> x: u32", "_ = x", "4 bytes of immediates"),
    ];
    on_both_routes(|device| {
        let layout = layout(device, &entries);
        for (variable, body, words) in cases {
            let code = format!(
                "@group(0) @binding(0) var t: texture_2d<f32>; {variable};
                 @compute @workgroup_size(1) fn f() {{ {body}; }}"
            );
            expect(try_compute(device, &code, Some(&layout)), words, variable);
        }
    });
}

#[test]
fn the_device_limits_workgroups_groups_and_extensions() {
    let cases = [
        ("var<workgroup> x: array<u32, 4096>", "256", ""),
        ("var<workgroup> x: array<u32, 4097>", "1", "max_compute_workgroup_storage_size"),
        ("const x = 0", "257", "max_compute_workgroup_size_x"),
        ("const x = 0", "1, 257", "max_compute_workgroup_size_y"),
        ("const x = 0", "1, 1, 65", "max_compute_workgroup_size_z"),
        ("const x = 0", "16, 17", "max_compute_invocations_per_workgroup"),
        ("@group(2000000000) @binding(0) var x: sampler", "1", "max_bind_groups"),
        ("enable f16; const x = 0", "1", "`f16`"),
        ("enable subgroups; const x = 0", "1", "`subgroups`"),
    ];
    on_both_routes(|device| {
        for (declaration, size, words) in cases {
            let code =
                format!("{declaration}; @compute @workgroup_size({size}) fn f() {{ _ = x; }}");
            expect(try_compute(device, &code, None), words, &code);
        }
    });
}

#[test]
fn stages_must_suit_the_vertex_buffers_each_other_and_the_attachments() {
    const COLOR_OUT: &str = "@location(0) color: vec4f";
    const NOTHING: &str = "";
    // The vertex shader's input and output, the fragment shader's, and the error.
    let cases = [
        ("@location(1) a: vec4u", "@location(15) b: f32", "@location(15) b: f32", COLOR_OUT, ""),
        ("@location(2) a: u32", NOTHING, NOTHING, COLOR_OUT, "no vertex buffer has"),
        (
            "@location(1) a: f32",
            NOTHING,
            NOTHING,
            COLOR_OUT,
            "cannot be read from the format Uint32",
        ),
        (NOTHING, "@location(16) b: f32", NOTHING, COLOR_OUT, "max_inter_stage_shader_variables"),
        (
            NOTHING,
            NOTHING,
            "@location(0) b: f32",
            COLOR_OUT,
            "has no output for `@location(0) b: f32`",
        ),
        (NOTHING, "@location(0) b: vec2f", "@location(0) b: f32", COLOR_OUT, "differs in type"),
        (
            NOTHING,
            "@location(0) b: f32",
            "@location(0) @interpolate(flat) b: f32",
            COLOR_OUT,
            "`@interpolate`",
        ),
        (
            NOTHING,
            "@location(0) b: f32",
            "@location(0) @interpolate(perspective, center) b: f32",
            COLOR_OUT,
            "",
        ),
        (
            NOTHING,
            "@location(0) @interpolate(flat) b: u32",
            "@location(0) @interpolate(flat, first) b: u32",
            COLOR_OUT,
            "",
        ),
        (NOTHING, NOTHING, NOTHING, "@location(0) color: vec4u", "cannot be written"),
        (NOTHING, NOTHING, NOTHING, "@location(0) color: vec3f", "cannot be written"),
        (
            NOTHING,
            NOTHING,
            NOTHING,
            "@location(1) color: vec4f",
            "no output for the colour target 0",
        ),
        (NOTHING, NOTHING, NOTHING, "@location(8) color: vec4f", "max_color_attachments"),
        (
            NOTHING,
            NOTHING,
            NOTHING,
            "@location(0) color: vec4f, @builtin(frag_depth) z: f32",
            "no depth attachment",
        ),
    ];
    let attributes = &wgpu::vertex_attr_array![1 => Uint32];
    let buffers = [Some(wgpu::VertexBufferLayout {
        array_stride: 4,
        step_mode: Default::default(),
        attributes,
    })];
    on_both_routes(|device| {
        for (attribute, output, input, color, words) in cases {
            let code = format!(
                "struct Placed {{ @builtin(position) at: vec4f, {output} }} struct Shaded {{ {color} }}
                 @vertex fn place({attribute}) -> Placed {{ return Placed(); }}
                 @fragment fn shade({input}) -> Shaded {{ return Shaded(); }}"
            );
            let module = device.create_shader_module(wgsl(&code));
            let mut desc = render(&module, &module);
            desc.vertex.buffers = &buffers;
            expect(device.try_create_render_pipeline(&desc), words, &code);
        }
    });
}

#[test]
fn blending_must_have_its_sources() {
    let code = "@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
        @fragment fn shade() -> @location(0) f32 { return 0; }";
    let cases = [
        (wgpu::BlendFactor::Src, ""),
        (wgpu::BlendFactor::SrcAlpha, "reads the alpha"),
        (wgpu::BlendFactor::Src1, "@blend_src(1)"),
    ];
    on_both_routes(|device| {
        let module = device.create_shader_module(wgsl(code));
        for (src_factor, words) in cases {
            let mut blend = wgpu::BlendState::REPLACE;
            blend.color.src_factor = src_factor;
            let targets = [Some(wgpu::ColorTargetState {
                blend: Some(blend),
                ..wgpu::TextureFormat::R8Unorm.into()
            })];
            let mut desc = render(&module, &module);
            desc.fragment.as_mut().unwrap().targets = &targets;
            expect(device.try_create_render_pipeline(&desc), words, words);
        }
    });
}
