//! Input attachments, arrays of resources and multisampled images, on Vulkan and on OpenGL.

use anyhow::{Result, ensure};
use tint_drivers::{
    Bindings, Device, Draw, Format, Picture, Targets, Texture, TextureDescriptor, Vulkan,
    VulkanDraw,
};
use tint_rs::glsl::Version::{Es310, Es320, Gl430, Gl460};
use tint_rs::spirv::{HostValue, Shader};
use tint_rs::{Binding, Input, Module, Optimization, PipelineOptions, Stage};

use crate::support::{ALL, at, at_with, canvas, expect_pixels, expect_words};

const SIDE: u8 = 4;

const COVER: &str = "#version 450
    void main() { gl_Position = vec4((gl_VertexIndex & 1) * 4 - 1, (gl_VertexIndex & 2) * 2 - 1, 0, 1); }";

const TWO_ATTACHMENTS: &str = "#version 450
    layout(input_attachment_index = 1, binding = 0) uniform subpassInput second;
    layout(input_attachment_index = 0, binding = 1) uniform subpassInput first;
    layout(location = 0) out vec4 colour;
    vec4 tripled(subpassInput source) { return subpassLoad(source) * 3.0; }
    void main() { colour = subpassLoad(first) + tripled(second); }";

/// Each column picks another texture, the last of them one past the three that count.
const PICK_BY_COLUMN: &str = "#version 450
    #extension GL_EXT_nonuniform_qualifier : require
    layout(binding = 2) uniform sampler2D pictures[];
    layout(location = 0) out vec4 colour;
    vec4 own_texel(sampler2D picture) { return textureLod(picture, gl_FragCoord.xy / 4.0, 0.0); }
    void main() { colour = own_texel(pictures[nonuniformEXT(int(gl_FragCoord.x))]); }";

const PICTURES: Binding = Binding { group: 0, binding: 2 };

fn read(source: &str, stage: Stage) -> Result<Module> {
    Ok(Module::read(Input::VulkanGlsl(source, stage), &Default::default())?)
}

/// The texel at a column and row of the picture with this `number`.
fn texel(number: u8, x: u8, y: u8) -> [f32; 4] {
    [number, x, y, 1].map(f32::from)
}

fn picture(texel: impl Fn(u8, u8) -> [f32; 4]) -> Picture {
    (0..SIDE * SIDE).map(|index| texel(index % SIDE, index / SIDE)).collect()
}

fn numbered(number: u8) -> Picture {
    picture(|x, y| texel(number, x, y))
}

fn sum_of_attachments(x: u8, y: u8) -> [f32; 4] {
    [10 + 3 * 20, 4 * x, 4 * y, 4].map(f32::from)
}

fn picked_among_three(x: u8, y: u8) -> [f32; 4] {
    texel(x.min(2), x, y)
}

/// The vertex shader and that `fragment` shader in SPIR-V. The latter has been read from SPIR-V too.
fn to_spirv(fragment: &str, options: &PipelineOptions) -> Result<[Shader; 2]> {
    let binary = read(fragment, Stage::Fragment)?.to_spirv(&unchecked())?.to_bytes();
    let fragment = Module::read(Input::Spirv(&binary), &Default::default())?;
    Ok([read(COVER, Stage::Vertex)?.to_spirv(options)?, fragment.to_spirv(options)?])
}

fn unchecked() -> PipelineOptions {
    PipelineOptions { safety: tint_rs::Safety::NONE, ..Default::default() }
}

fn bare_draw([vertex, fragment]: &[Shader; 2]) -> VulkanDraw<'_> {
    let stages = vec![(Stage::Vertex, &*vertex.words), (Stage::Fragment, &*fragment.words)];
    let side = SIDE.into();
    VulkanDraw { stages, side, attachments: &[], textures: &[], immediates: &[], constants: &[] }
}

fn upload(device: &Device, number: u8) -> Texture<'_> {
    let texture = canvas(device, Format::Rgba32Float, SIDE.into());
    texture.write(0, &numbered(number));
    texture
}

fn draw_on_opengl<'d>(
    device: &'d Device,
    fragment: &str,
    bindings: &Bindings<'_>,
) -> Result<Texture<'d>> {
    let (vertex, fragment) = (read(COVER, Stage::Vertex)?, read(fragment, Stage::Fragment)?);
    let pipeline =
        device.render_pipeline(vertex.entry_point("main")?, fragment.entry_point("main")?)?;
    let color = canvas(device, Format::Rgba32Float, SIDE.into());
    pipeline.draw(Targets { colors: &[&color], depth: None }, bindings, &Draw::triangles(0..3))?;
    Ok(color)
}

#[test]
fn vulkan_reads_input_attachments_by_their_index() -> Result<()> {
    let at = |binding| Binding { group: 0, binding };
    let attachments = &[(at(1), numbered(10)), (at(0), numbered(20))];
    for optimization in [Optimization::Off, Optimization::On] {
        let stages =
            to_spirv(TWO_ATTACHMENTS, &PipelineOptions { optimization, ..Default::default() })?;
        let drawn = Vulkan::new()?.draw(&VulkanDraw { attachments, ..bare_draw(&stages) })?;
        ensure!(drawn == picture(sum_of_attachments), "{drawn:?}");
    }
    Ok(())
}

#[test]
fn opengl_loads_the_fragments_own_texel_of_an_attachment() -> Result<()> {
    at(ALL, |device| {
        let (first, second) = (upload(device, 10), upload(device, 20));
        let bindings = Bindings::new().with(0, 1, &first).with(0, 0, &second);
        expect_pixels(&draw_on_opengl(device, TWO_ATTACHMENTS, &bindings)?, sum_of_attachments)
    })
}

/// A fourth texture is bound, so that an index that is not checked shows.
#[test]
fn vulkan_picks_a_texture_for_each_fragment_below_the_hosts_count() -> Result<()> {
    let (vulkan, pictures) = (Vulkan::new()?, [0, 1, 2, 3].map(numbered));
    let draw = |stages: &[Shader; 2], immediates: &[u32], constants: &[(u32, u32)]| {
        let textures = &[(PICTURES, &pictures[..])];
        vulkan.draw(&VulkanDraw { textures, immediates, constants, ..bare_draw(stages) })
    };
    let expected = picture(picked_among_three);
    for optimization in [Optimization::Off, Optimization::On] {
        let mut options = PipelineOptions { optimization, ..Default::default() };
        let open = to_spirv(PICK_BY_COLUMN, &options)?;
        let count = &open[1].specialization_constants[0];
        ensure!(draw(&open, &[], &[(count.id, 3)])? == expected, "with a specialised count");
        ensure!(draw(&open, &[], &[])? == picture(|x, y| texel(x, x, y)), "with no count");

        options.spirv.host_values.insert(HostValue::BindingCount(PICTURES.into()), 4);
        let pushed = to_spirv(PICK_BY_COLUMN, &options)?;
        ensure!(draw(&pushed, &[99, 3], &[])? == expected, "with a pushed count");

        options.binding_counts.insert(PICTURES, 3);
        let sized = to_spirv(PICK_BY_COLUMN, &options)?;
        ensure!(draw(&sized, &[], &[])? == expected, "with a fixed count");
    }
    Ok(())
}

#[test]
fn opengl_picks_a_texture_for_each_fragment_below_the_hosts_count() -> Result<()> {
    let three = |options: &mut PipelineOptions| _ = options.binding_counts.insert(PICTURES, 3);
    at_with(ALL, three, |device| {
        let textures = [0, 1, 2].map(|number| upload(device, number));
        let bindings = Bindings::new().with_array(PICTURES, &textures);
        expect_pixels(&draw_on_opengl(device, PICK_BY_COLUMN, &bindings)?, picked_among_three)
    })
}

#[test]
fn opengl_picks_a_buffer_for_each_invocation() -> Result<()> {
    let source = "#version 450
        #extension GL_EXT_nonuniform_qualifier : require
        layout(local_size_x = 6) in;
        layout(binding = 0) uniform Step { uint size; } steps[2];
        layout(binding = 1) buffer Tally { uint total; uint words[]; } tallies[3];
        void main() {
            uint i = gl_LocalInvocationIndex;
            atomicAdd(tallies[nonuniformEXT(i % 3)].total, steps[nonuniformEXT(i % 2)].size * i);
            tallies[nonuniformEXT(i % 3)].words[i / 3] = tallies[nonuniformEXT(i % 3)].words.length();
        }";
    at(&[Es310, Es320, Gl430, Gl460], |device| {
        let steps = [1, 100].map(|size| device.buffer(&[size, 0, 0, 0]));
        let tallies = [3, 4, 5].map(|words| device.buffer(&vec![0; words]));
        let at = |binding| Binding { group: 0, binding };
        let bindings = Bindings::new().with_array(at(0), &steps).with_array(at(1), &tallies);
        let module = read(source, Stage::Compute)?;
        device.compute_pipeline(module.entry_point("main")?)?.dispatch(&bindings, [1; 3])?;
        let expected = ["300 2 2", "104 3 3 0", "502 4 4 0 0"];
        tallies.iter().zip(expected).try_for_each(|(it, words)| expect_words(&it.read(), words))
    })
}

#[test]
fn each_sample_of_a_storage_image_holds_its_own_value() -> Result<()> {
    let source = "#version 450
        layout(r32ui, binding = 0) uniform uimage2DMS image;
        layout(binding = 1) buffer Out { uint words[]; };
        void main() {
            for (int at = 0; at < imageSamples(image); at++) {
                imageStore(image, ivec2(1, 0), at, uvec4(10 * at));
            }
            words[0] = imageAtomicAdd(image, ivec2(1, 0), 2, 5);
            for (int at = 0; at < 4; at++) {
                words[1 + at] = imageLoad(image, ivec2(1, 0), at).x;
            }
        }";
    at(&[Gl430, Gl460], |device| {
        let image =
            TextureDescriptor { samples: 4, ..TextureDescriptor::image(Format::R32Uint, 2, 2) };
        let (image, words) = (device.texture(image), device.buffer(&[0; 5]));
        let bindings = Bindings::new().with(0, 0, &image).with(0, 1, &words);
        let module = read(source, Stage::Compute)?;
        device.compute_pipeline(module.entry_point("main")?)?.dispatch(&bindings, [1; 3])?;
        expect_words(&words.read(), "20 0 10 25 30")
    })
}

#[test]
fn dxc_and_metal_take_texels_of_64_bits() -> Result<()> {
    let module = tint_drivers::read_wgpu_wgsl(
        "@group(0) @binding(0) var visible: texture_storage_2d<r64uint, atomic>;
        @group(0) @binding(1) var<storage, read_write> first: u32;
        @compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) id: vec3u) {
            textureAtomicMax(visible, id.xy, (u64(id.z) << 32) | u64(id.x));
            first = u32(textureLoad(visible, vec2(0)).x);
        }",
    )?;
    let (entry, mut options) = (module.entry_point("main")?, PipelineOptions::default());
    options.hlsl.model = tint_rs::hlsl::Model::Sm66;
    tint_drivers::Microsoft::default().compile(&entry.to_hlsl(&options)?, &[])?;
    tint_drivers::Metal::new()?.check(&entry.to_msl(&options)?)
}
