//! GLSL in, WGSL out: what the host is told, and what is refused.

use tint_rs::wgsl::{ResourceKind, Shader, TexelFormat};
use tint_rs::{Binding, Error, ErrorKind, Input, Module, PipelineOptions, Stage};

fn write(stage: Stage, source: &str, options: &PipelineOptions) -> Result<Shader, Error> {
    let source = format!("#version 460\n{source}");
    Module::read(Input::VulkanGlsl(&source, stage), &Default::default()).unwrap().to_wgsl(options)
}

/// The kind, the new binding number and the old one of each resource.
fn resources(shader: &Shader) -> Vec<(ResourceKind, u32, u32)> {
    let resources = shader.resources.iter();
    resources.map(|it| (it.kind, it.binding.binding, it.source.unwrap().binding)).collect()
}

#[test]
fn combined_samplers_are_split_and_typed_by_their_use() {
    let source = "layout(binding = 0) uniform sampler2D colours;
        layout(binding = 1) uniform sampler2DShadow depths;
        layout(binding = 2) uniform sampler2D fetched;
        layout(binding = 3, rgba8) uniform image2D written;
        layout(location = 0) out vec4 color;
        void main() {
            color = texture(colours, vec2(0)) * texture(depths, vec3(0));
            imageStore(written, ivec2(0), texelFetch(fetched, ivec2(0), 0));
        }";
    let mut options = PipelineOptions::default();
    options.wgsl.sampler_binding_offset = 16;
    let expected = [
        (ResourceKind::Texture, 0, 0),
        (ResourceKind::DepthTexture, 1, 1),
        (ResourceKind::Texture, 2, 2),
        (ResourceKind::WriteOnlyStorageTexture, 3, 3),
        (ResourceKind::Sampler, 16, 0),
        (ResourceKind::ComparisonSampler, 17, 1),
    ];
    assert_eq!(resources(&write(Stage::Fragment, source, &options).unwrap()), expected);

    options.wgsl.sampler_binding_offset = 1;
    let error = write(Stage::Fragment, source, &options).unwrap_err();
    assert!(error.to_string().contains("would both be at 0:1"), "{error}");
}

#[test]
fn variables_that_share_a_binding_move_apart() {
    let source = "layout(binding = 0) uniform sampler filtering;
        layout(binding = 0) uniform Tint { vec4 tint; };
        layout(binding = 0) uniform texture2D image;
        layout(binding = 1) uniform texture2D mask;
        layout(location = 0) out vec4 color;
        void main() {
            color = tint * texture(sampler2D(image, filtering), vec2(0))
                * texture(sampler2D(mask, filtering), vec2(0));
        }";
    let expected = [
        (ResourceKind::Sampler, 500, 0),
        (ResourceKind::UniformBuffer, 0, 0),
        (ResourceKind::Texture, 2, 0),
        (ResourceKind::Texture, 1, 1),
    ];
    assert_eq!(resources(&write(Stage::Fragment, source, &Default::default()).unwrap()), expected);
}

#[test]
fn each_element_of_an_array_that_is_used_gets_a_binding() {
    let source = "layout(binding = 2) uniform sampler2D maps[2][3];
        layout(binding = 18) uniform Tint { vec4 tint; };
        layout(location = 0) out vec4 color;
        void main() {
            color = tint * texture(maps[1][2], vec2(0)) * texelFetch(maps[0][1], ivec2(0), 0);
        }";
    let shader = write(Stage::Fragment, source, &Default::default()).unwrap();
    let expected = [
        (ResourceKind::UniformBuffer, 18, 18),
        (ResourceKind::Texture, 2 + 5 * 16, 2),
        // Its own place is taken.
        (ResourceKind::Texture, 0, 2),
        (ResourceKind::Sampler, 502 + 5 * 16, 2),
    ];
    assert_eq!(resources(&shader), expected);
    let elements: Vec<_> = shader.resources.iter().map(|it| it.element).collect();
    assert_eq!(elements, [None, Some(5), Some(1), Some(5)]);
}

#[test]
fn the_host_names_a_format_that_the_source_leaves_open() {
    let source = "layout(binding = 3) writeonly uniform image2D canvas;
        void main() { imageStore(canvas, ivec2(0), vec4(1)); }";
    let with = |format| {
        let mut options = PipelineOptions::default();
        options.wgsl.storage_formats.insert(Binding { group: 0, binding: 3 }, format);
        write(Stage::Compute, source, &options)
    };
    let code = with(TexelFormat::Bgra8Unorm).unwrap().code;
    assert!(code.contains("texture_storage_2d<bgra8unorm, write>"), "{code}");
    let error = with(TexelFormat::R32Uint).unwrap_err();
    assert!(error.to_string().contains("texels of `f32`"), "{error}");
}

#[test]
fn a_vertex_shader_draws_the_same_picture() {
    let source = "layout(binding = 0) buffer Points { vec4 points[]; };
        layout(location = 0) out int index;
        void main() { gl_Position = points[gl_VertexIndex]; gl_PointSize = 1.0; index = 3; }";
    let mut options = PipelineOptions::default();
    let shader = write(Stage::Vertex, source, &options).unwrap();
    assert_eq!(resources(&shader), [(ResourceKind::ReadOnlyStorageBuffer, 0, 0)]);
    assert!(shader.code.contains("@interpolate(flat) index: i32"), "{}", shader.code);
    assert!(shader.code.contains(".y = -"), "{}", shader.code);

    options.wgsl.flip_y = Some(false);
    assert!(!write(Stage::Vertex, source, &options).unwrap().code.contains(".y = -"));
}

#[test]
fn what_wgsl_lacks_is_named() {
    use Stage::{Compute, Fragment, Vertex};
    for (stage, source, named) in [
        (Vertex, "void main() { gl_PointSize = 4.0; }", "point size"),
        (Vertex, "void main() { gl_Position = vec4(gl_BaseVertex); }", "`base_vertex`"),
        (
            Fragment,
            "layout(binding = 0) uniform sampler2D t[65]; layout(location = 0) out vec4 c;
            layout(binding = 1) uniform U { int i; }; void main() { c = texture(t[i], vec2(0)); }",
            "more than 64 resources",
        ),
        (
            Compute,
            "layout(binding = 0) writeonly uniform image2D t;
            void main() { imageStore(t, ivec2(0), vec4(1)); }",
            "--storage-format",
        ),
        (
            Fragment,
            "layout(binding = 0) uniform sampler2DShadow t; layout(location = 0) out float c;
            void main() { c = textureLod(t, vec3(0), 2.0); }",
            "any level but 0",
        ),
        (
            Compute,
            "layout(binding = 0, r32ui) uniform uimage2D t;
            void main() { imageAtomicAdd(t, ivec2(0), 1u); }",
            "atomics on textures",
        ),
        (
            Compute,
            "layout(binding = 0) coherent buffer B { uint data; uint flag; };
            void main() { data = 1u; memoryBarrierBuffer(); atomicExchange(flag, 1u); }",
            "between workgroups",
        ),
        (
            Compute,
            "layout(binding = 0) buffer B { uint n; }; void main() { if (n > 0u) barrier(); }",
            "uniform control flow",
        ),
        (
            Compute,
            "layout(binding = 0, r32ui) uniform uimage2D a; layout(binding = 0, r32f) uniform image2D b;
            void main() { imageStore(a, ivec2(0), uvec4(imageLoad(b, ivec2(1)))); }",
            "second variable",
        ),
    ] {
        let error = write(stage, source, &Default::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.to_string().contains(named), "{error}");
    }
}
