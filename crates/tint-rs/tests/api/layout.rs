//! Pairs of textures and samplers, and the automatic layout.

use tint_rs::reflection::{Access, Layout, LayoutKind};
use tint_rs::{Module, Stage};

const TEXTURES: &str = "
    @group(0) @binding(0) var colors: texture_2d<f32>;
    @group(0) @binding(1) var heights: texture_2d<f32>;
    @group(0) @binding(2) var depths: texture_depth_2d;
    @group(1) @binding(0) var soft: sampler;
    @group(1) @binding(1) var sharp: sampler;
    @group(1) @binding(2) var less: sampler_comparison;
    fn inner(s: sampler, t: texture_2d<f32>) { _ = textureSampleLevel(t, s, vec2f(), 0); }
    fn outer(t: texture_2d<f32>) { inner(soft, t); inner(sharp, colors); }
    fn fetch(t: texture_2d<f32>, unused: sampler) { _ = textureLoad(t, vec2(0), 0); }
    @vertex fn place() -> @builtin(position) vec4f { outer(heights); return vec4f(); }
    @fragment fn shade() {
        outer(colors);
        fetch(heights, soft);
        if false { _ = textureSampleCompareLevel(depths, less, vec2f(), 0); }
    }";

fn filterable(layout: &Layout) -> Vec<bool> {
    let of_texture = |kind| match kind {
        LayoutKind::Texture { filterable, .. } => Some(filterable),
        _ => None,
    };
    layout.entries.iter().filter_map(|entry| of_texture(entry.kind)).collect()
}

fn joined(vertex: &str, fragment: &str) -> Result<Layout, String> {
    let vertex = format!(
        "{vertex}; @vertex fn v() -> @builtin(position) vec4f {{ _ = x; return vec4f(); }}"
    );
    let fragment = format!("{fragment}; @fragment fn f() {{ _ = x; }}");
    let stages = [vertex, fragment].map(|wgsl| Module::from_wgsl(&wgsl).unwrap().reflect());
    Layout::of(stages.iter().flat_map(|it| &it.entry_points)).map_err(|error| error.to_string())
}

#[test]
fn pairs_are_followed_through_parameters() {
    let reflection = Module::from_wgsl(TEXTURES).unwrap().reflect();
    let pairs = |entry: usize| -> Vec<_> {
        let pairs = reflection.entry_points[entry].texture_samplers.iter();
        pairs.map(|it| (it.texture.binding, it.sampler.binding, it.comparison)).collect()
    };
    assert_eq!(pairs(0), [(0, 1, false), (1, 0, false)]);
    assert_eq!(pairs(1), [(0, 0, false), (0, 1, false), (2, 2, true)]);
}

#[test]
fn floats_are_filterable_if_any_stage_samples_them() {
    let stages = Module::from_wgsl(TEXTURES).unwrap().reflect().entry_points;
    assert_eq!(filterable(&stages[1].layout), [true, false, false]);
    let layout = Layout::of(&stages).unwrap();
    assert_eq!(filterable(&layout), [true, true, false]);
    assert_eq!(layout.entries[1].visibility, [Stage::Vertex, Stage::Fragment]);
    assert_eq!(layout.entries[2].visibility, [Stage::Fragment]);
}

#[test]
fn stages_get_the_greater_need_or_conflict() {
    let bound = |first: &str, second: &str| {
        let [first, second] = [first, second].map(|it| format!("@group(2) @binding(5) {it}"));
        joined(&first, &second).map(|layout| layout.entries[0].kind)
    };
    let sizes = bound("var<uniform> x: vec4f", "var<uniform> x: f32");
    assert_eq!(sizes, Ok(LayoutKind::UniformBuffer { min_size: 16 }));
    assert_eq!(
        bound("var<storage> x: f32", "var<storage, read_write> x: f32").unwrap_err(),
        "the vertex and fragment stages declare @group(2) @binding(5) in ways that no layout suits"
    );
    bound("var x: sampler", "var x: sampler_comparison").unwrap_err();
    bound("var x: texture_2d<f32>", "var x: texture_2d<u32>").unwrap_err();
    let image = "var x: texture_storage_2d<r32uint, read>";
    assert!(matches!(
        bound(image, image),
        Ok(LayoutKind::StorageTexture { access: Access::Read, .. })
    ));

    let immediates = joined("enable f16; var<immediate> x: vec3h", "var<immediate> x: u32");
    assert_eq!(immediates.unwrap().immediate_size, 8);
}

#[cfg(feature = "spirv")]
#[test]
fn spirv_shows_depth_and_comparison_by_use() {
    let text = r#"OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint Fragment %main "main" OpExecutionMode %main OriginUpperLeft
        OpDecorate %t DescriptorSet 0 OpDecorate %t Binding 0
        OpDecorate %s DescriptorSet 0 OpDecorate %s Binding 1
        %void = OpTypeVoid %type = OpTypeFunction %void %float = OpTypeFloat 32
        %vec2 = OpTypeVector %float 2 %uv = OpConstantNull %vec2 %zero = OpConstant %float 0
        %image = OpTypeImage %float 2D 0 0 0 1 Unknown %sampler = OpTypeSampler
        %both = OpTypeSampledImage %image
        %to_image = OpTypePointer UniformConstant %image %t = OpVariable %to_image UniformConstant
        %to_sampler = OpTypePointer UniformConstant %sampler %s = OpVariable %to_sampler UniformConstant
        %main = OpFunction %void None %type %start = OpLabel
        %a = OpLoad %image %t %b = OpLoad %sampler %s %c = OpSampledImage %both %a %b
        %d = OpImageSampleDrefImplicitLod %float %c %uv %zero OpReturn OpFunctionEnd"#;
    let module = Module::read(tint_rs::Input::SpirvAssembly(text), &Default::default()).unwrap();
    let entries = &module.reflect().entry_points[0].layout.entries;
    let depth = tint_rs::reflection::SampleType::Depth;
    assert!(
        matches!(entries[0].kind, LayoutKind::Texture { sample_type, .. } if sample_type == depth)
    );
    assert_eq!(entries[1].kind, LayoutKind::Sampler { comparison: true });
}

/// With a walk of the chain for each entry point, this would run for many minutes.
#[test]
fn entry_points_share_the_work_on_a_chain_of_calls() {
    const COUNT: usize = 10_000;
    let mut wgsl = String::from(
        "@group(0) @binding(0) var<uniform> u: u32; override o = 1u; fn f0() { _ = u + o; }",
    );
    for i in 1..=COUNT {
        wgsl += &format!("fn f{i}() {{ f{}(); }} @fragment fn e{i}() {{ f{COUNT}(); }}", i - 1);
    }
    let entries = Module::from_wgsl(&wgsl).unwrap().reflect().entry_points;
    assert_eq!(entries.len(), COUNT);
    assert!(entries.iter().all(|it| it.resources.len() == 1 && it.overrides.len() == 1));
}
