//! Vertex shaders that fetch their own attributes.

use tint_metal::{Data, Dispatch};
use tint_rs::msl::{Options, VertexAttribute, VertexBuffer, VertexFormat, VertexStep};
use tint_rs::{Safety, Stage};

use crate::{from_glsl, from_wgsl, run};

/// No four of these bytes, and no two, are an infinite float or a NaN. Some are the lowest or the
/// highest integer.
const BYTES: [u8; 20] = [
    0x11, 0x22, 0x80, 0x3c, 0x00, 0x80, 0xff, 0x41, 0x7f, 0xc3, 0x05, 0xb6, 0x09, 0x1a, 0x2b, 0xc0,
    0x4d, 0x5e, 0x6f, 0x30,
];

fn draw(vertices: u32, instances: u32) -> Dispatch {
    Dispatch { groups: [vertices, instances, 1], ..Default::default() }
}

fn fetching(vertex_buffers: Vec<VertexBuffer>) -> Options {
    Options { vertex_buffers, point_size: false, ..Default::default() }
}

/// The bits of the four components that WebGPU makes of `bytes` in the format `name`.
fn expected(name: &str, bytes: &[u8]) -> Vec<u32> {
    let (kind, shape) = name.split_at(name.find(char::is_numeric).unwrap());
    let widths: Vec<u32> = match shape.trim_end_matches("-bgra").split_once('x') {
        Some((width, count)) => vec![width.parse().unwrap(); count.parse().unwrap()],
        None => shape.split('-').map(|width| width.parse().unwrap()).collect(),
    };
    let mut bits = u128::from_le_bytes(bytes[..16].try_into().unwrap());
    let components = widths.into_iter().map(|width| {
        let unsigned = (bits % (1 << width)) as i64;
        let signed = unsigned - (unsigned >> (width - 1) << width);
        bits >>= width;
        match (kind, width) {
            ("uint", _) | ("float", 32) => unsigned as u32,
            ("sint", _) => signed as u32,
            ("unorm", _) => (unsigned as f32 / ((1 << width) - 1) as f32).to_bits(),
            ("snorm", _) => (signed as f32 / ((1 << (width - 1)) - 1) as f32).max(-1.0).to_bits(),
            _ => half::f16::from_bits(unsigned as u16).to_f32().to_bits(),
        }
    });
    let mut components: Vec<u32> = components.collect();
    components.resize(components.len().max(3), 0);
    components.resize(4, if kind.ends_with("int") { 1 } else { 1.0_f32.to_bits() });
    if name.ends_with("bgra") {
        components.swap(0, 2);
    }
    components
}

#[test]
fn every_format_gives_webgpus_values() {
    // The formats of one or two bytes lie in the upper half of a word.
    let offset = |format: VertexFormat| if format.size() < 4 { 4 - format.size() } else { 4 };
    let attributes = (0..).zip(VertexFormat::ALL);
    let attributes = attributes.map(|(location, &format)| VertexAttribute {
        location,
        format,
        offset: offset(format),
    });
    let buffer =
        VertexBuffer { stride: 20, attributes: attributes.collect(), ..Default::default() };

    let (mut inputs, mut outputs, mut copies) = (String::new(), String::new(), String::new());
    for VertexAttribute { location, format, .. } in &buffer.attributes {
        let ty = match &format.name()[..4] {
            "uint" => "vec4u",
            "sint" => "vec4i",
            _ => "vec4f",
        };
        inputs += &format!("@location({location}) a{location}: {ty},");
        outputs += &format!("@location({location}) @interpolate(flat) a{location}: {ty},");
        copies += &format!("a{location},");
    }
    let source = format!(
        "struct Out {{ @builtin(position) position: vec4f, {outputs} }}
        @vertex fn main({inputs}) -> Out {{ return Out(vec4f(), {copies}); }}"
    );
    let shader = from_wgsl(&source, fetching(vec![buffer]));

    let words = BYTES.as_chunks().0.iter().copied().map(u32::from_le_bytes);
    let second_vertex = [0; 5].into_iter().chain(words).collect();
    let emitted = run(&shader, draw(2, 1), &mut [(Data::VertexBuffer(0), second_vertex)].into());
    let actual = emitted[emitted.len() / 2 + 4..].chunks(4);
    assert_eq!(actual.len(), VertexFormat::ALL.len());
    for (&format, actual) in VertexFormat::ALL.iter().zip(actual) {
        let bytes = &BYTES[offset(format) as usize..];
        assert_eq!(actual, expected(format.name(), bytes), "{format}");
    }
}

#[test]
fn an_attribute_past_its_buffer_is_zero() {
    let source = "enable f16;
        @vertex fn main(@location(0) own: vec2u, @location(1) instance: i32, @location(2) all: f16)
            -> @builtin(position) vec4f { return vec4f(vec2f(own), f32(instance), f32(all)); }";
    let buffer = |stride, step, location, format, offset| VertexBuffer {
        stride,
        step,
        attributes: vec![VertexAttribute { location, format, offset }],
    };
    let buffers = vec![
        buffer(12, VertexStep::Vertex, 0, VertexFormat::Uint32x2, 4),
        buffer(4, VertexStep::Instance, 1, VertexFormat::Sint32, 0),
        buffer(0, VertexStep::Vertex, 2, VertexFormat::Float32, 4),
    ];
    let shader = from_wgsl(source, fetching(buffers));
    let positions = |shared: Vec<u32>| {
        // The third vertex has only half of its attribute.
        let contents = [vec![0, 1, 2, 0, 3, 4, 0, 5], vec![7], shared];
        let mut contents = (0..).map(Data::VertexBuffer).zip(contents).collect();
        let emitted = run(&shader, draw(3, 2), &mut contents);
        emitted.into_iter().map(|bits| f32::from_bits(bits) as u32).collect::<Vec<_>>()
    };
    let wanted = [[1, 2, 7], [3, 4, 7], [0, 0, 7], [1, 2, 0], [3, 4, 0], [0, 0, 0]];
    let with = |shared| wanted.map(|[x, y, z]| [x, y, z, shared]).concat();
    assert_eq!(positions(vec![0, 9.0_f32.to_bits()]), with(9));
    assert_eq!(positions(vec![0]), with(0));
}

#[test]
fn without_bounds_checks_no_size_is_uploaded() {
    let source = "@vertex fn main(@location(0) p: vec4f) -> @builtin(position) vec4f { return p; }";
    let attribute = VertexAttribute { location: 0, format: VertexFormat::Unorm8x2, offset: 0 };
    let buffer = VertexBuffer { stride: 4, attributes: vec![attribute], ..Default::default() };
    let options = tint_rs::PipelineOptions {
        msl: fetching(vec![buffer]),
        safety: Safety::NONE,
        ..Default::default()
    };
    let module = tint_rs::Module::from_wgsl(source).unwrap();
    let shader = module.entry_point("main").unwrap().to_msl(&options).unwrap();
    assert!(shader.uploads.is_empty());
    let emitted = run(&shader, draw(1, 1), &mut [(Data::VertexBuffer(0), vec![0xff00])].into());
    assert_eq!(emitted, [0.0, 1.0, 0.0, 1.0].map(f32::to_bits));
}

#[test]
fn vulkans_y_is_negated_on_every_way_out() {
    let source = "out gl_PerVertex { vec4 gl_Position; };
        void main() {
            gl_Position = vec4(1, 2, 3, 4);
            if (gl_VertexIndex == 0) return;
            gl_Position.y = 5;
        }";
    let emitted = run(&from_glsl(Stage::Vertex, source), draw(2, 1), &mut Default::default());
    assert_eq!(emitted, [1.0, -2.0, 3.0, 4.0, 1.0, -5.0, 3.0, 4.0].map(f32::to_bits));
}

#[test]
fn a_wgsl_point_is_one_pixel_wide() {
    let source = "enable clip_distances;
        struct Out { @builtin(position) p: vec4f, @builtin(clip_distances) d: array<f32, 2> }
        @vertex fn main() -> Out { return Out(vec4f(1, 2, 3, 4), array(5, 6)); }";
    let emitted = run(&from_wgsl(source, Options::default()), draw(1, 1), &mut Default::default());
    assert_eq!(emitted[..7], [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 1.0].map(f32::to_bits));
}
