//! From vertices to fragments: clip space, attributes, instancing and interpolation.

use anyhow::Result;
use tint_drivers::{
    Attribute, Bindings, Draw, Format, Targets, Topology, VertexBuffer, VertexFormat,
};
use tint_rs::Module;
use tint_rs::glsl::{Extension, Extensions, HostValue, Place, Version};

use crate::support::{ALL, at, at_with, canvas, draw, expect_pixels, picture};

const TRIANGLE: Draw<'_> = Draw::triangles(0..3);

/// The position of the centre of a pixel in a 4 by 4 target, and a fragment shader that shows a
/// value.
const POINTS: &str =
    "struct V { @builtin(position) p: vec4f, @location(0) @interpolate(flat) value: vec4f }
    fn pixel(x: u32, y: u32) -> vec4f { return vec4(f32(x) / 2 - 0.75, 0.75 - f32(y) / 2, 0, 1); }
    @fragment fn fs(v: V) -> @location(0) vec4f { return v.value; }";

/// Draws one triangle through `corners`, giving each fragment's `p` and `is_front` to `color`.
fn triangle(corners: &str, color: &str) -> String {
    format!(
        "@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {{
            return array<vec4f, 3>({corners})[i];
        }}
        @fragment fn fs(@builtin(position) p: vec4f, @builtin(front_facing) is_front: bool)
            -> @location(0) vec4f {{ return {color}; }}"
    )
}

#[test]
fn positive_y_is_the_top_row() -> Result<()> {
    let source = triangle("vec4(-1, 1, 0, 1), vec4(-1, -0.2, 0, 1), vec4(0.2, 1, 0, 1)", "p");
    at(ALL, |device| {
        expect_pixels(&picture(device, &source, &Bindings::new(), &TRIANGLE)?, |x, y| {
            if x + y < 2 { [f32::from(x) + 0.5, f32::from(y) + 0.5] } else { [0.0; 2] }
        })
    })
}

#[test]
fn counter_clockwise_is_the_front() -> Result<()> {
    let color = "vec4(select(2.0, 1.0, is_front))";
    let front = triangle("vec4(-1, -1, 0, 1), vec4(3, -1, 0, 1), vec4(-1, 3, 0, 1)", color);
    let back = triangle("vec4(-1, -1, 0, 1), vec4(-1, 3, 0, 1), vec4(3, -1, 0, 1)", color);
    let cases =
        [(&front, false, 1.0), (&back, false, 2.0), (&front, true, 1.0), (&back, true, 0.0)];
    at(ALL, |device| {
        cases.iter().try_for_each(|&(source, culls_back_faces, expected)| {
            let call = Draw { culls_back_faces, ..TRIANGLE };
            expect_pixels(&picture(device, source, &Bindings::new(), &call)?, |_, _| [expected])
        })
    })
}

/// Depth runs from -0.5 at the left edge to 1.5 at the right, so the outer columns are clipped.
#[test]
fn depth_is_clipped_to_zero_and_one() -> Result<()> {
    let source = triangle("vec4(-2, -2, -1, 2), vec4(6, -2, 7, 2), vec4(-2, 6, -1, 2)", "p.zwww");
    at(ALL, |device| {
        let (color, depth) =
            (canvas(device, Format::Rgba32Float, 4), canvas(device, Format::Depth32Float, 4));
        let targets = Targets { colors: &[&color], depth: Some(&depth) };
        draw(
            device,
            &source,
            targets,
            &Bindings::new(),
            &Draw { depth_range: [0.2, 0.6], ..TRIANGLE },
        )?;
        expect_pixels(&color, |x, _| [[0.0; 2], [0.3, 0.5], [0.5, 0.5], [0.0; 2]][usize::from(x)])?;
        expect_pixels(&depth, |x, _| [[1.0, 0.3, 0.5, 1.0][usize::from(x)]])
    })
}

#[test]
fn every_return_of_a_vertex_shader_is_converted() -> Result<()> {
    let source = format!(
        "{POINTS} @vertex fn vs(@builtin(vertex_index) i: u32) -> V {{
            for (var x = 0u; x < 3; x++) {{ if x == i {{ return V(pixel(x, 0), vec4(1)); }} }}
            return V(pixel(3, 0), vec4(1));
        }}"
    );
    let call = Draw { topology: Topology::Points, ..Draw::triangles(0..4) };
    at(ALL, |device| {
        expect_pixels(&picture(device, &source, &Bindings::new(), &call)?, |_, y| {
            [f32::from(y == 0)]
        })
    })
}

#[test]
fn indices_count_from_the_first_vertex_and_instance() -> Result<()> {
    let source = format!(
        "{POINTS} var<immediate> scale: f32;
        @vertex fn vs(@builtin(vertex_index) x: u32, @builtin(instance_index) y: u32,
            @location(3) of_vertex: vec2f, @location(0) of_instance: i32) -> V {{
            return V(pixel(x, y), vec4(of_vertex * scale, f32(of_instance), 1));
        }}"
    );
    let test = |device: &tint_drivers::Device| {
        let vertices = device.buffer(&[0.0_f32, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5]);
        let instances = device.buffer(&[9, 0, 9, -1, 9, -2, 9, -3]);
        let pair = [Attribute { location: 3, format: VertexFormat::Float32(2), offset: 0 }];
        let integer = [Attribute { location: 0, format: VertexFormat::Sint32(1), offset: 4 }];
        let buffers = [
            VertexBuffer {
                buffer: &vertices,
                stride: 8,
                is_per_instance: false,
                attributes: &pair,
            },
            VertexBuffer {
                buffer: &instances,
                stride: 8,
                is_per_instance: true,
                attributes: &integer,
            },
        ];
        let call = Draw {
            vertices: 1..3,
            instances: 2..4,
            topology: Topology::Points,
            buffers: &buffers,
            ..TRIANGLE
        };
        let image = picture(device, &source, &Bindings::new().with_immediates(&[2.0_f32]), &call)?;
        expect_pixels(&image, |x, y| match (x, y, f32::from(x)) {
            (1..3, 2..4, column) => [2.0 * column, 2.0 * column + 1.0, -f32::from(y), 1.0],
            _ => [0.0; 4],
        })
    };
    at(ALL, test)?;
    let beside_immediates = (HostValue::FirstInstance, Place::Block { offset: 20 });
    at_with(ALL, |options| options.glsl.host_values.extend([beside_immediates]), test)
}

#[test]
fn bgra_attributes_are_swizzled() -> Result<()> {
    let source = format!(
        "{POINTS} @vertex fn vs(@location(0) plain: vec4f, @location(1) all: vec4f,
            @location(2) two: vec2f, @location(3) red: f32) -> V {{
            return V(pixel(0, 0), vec4(plain.r, all.b + all.a, two.r + two.g, red));
        }}"
    );
    let attributes = [0, 1, 2, 3].map(|location| Attribute {
        location,
        format: VertexFormat::Unorm8x4,
        offset: 0,
    });
    at_with(
        ALL,
        |options| options.glsl.bgra_inputs = vec![1, 2, 3],
        |device| {
            let buffer = device.buffer(&[51_u8, 102, 153, 255]);
            let buffers = [VertexBuffer {
                buffer: &buffer,
                stride: 4,
                is_per_instance: false,
                attributes: &attributes,
            }];
            let call =
                Draw { topology: Topology::Points, buffers: &buffers, ..Draw::triangles(0..1) };
            let image = picture(device, &source, &Bindings::new(), &call)?;
            expect_pixels(&image, |x, y| if x + y == 0 { [0.2, 1.2, 1.0, 0.6] } else { [0.0; 4] })
        },
    )
}

/// The value is 0 at two corners and 1 at a third, which is twice the target's width to the right
/// and has a `w` of 4.
#[test]
fn interpolation() -> Result<()> {
    let source = |kind: &str| {
        format!(
            "struct V {{ @builtin(position) p: vec4f, @location(2) @interpolate({kind}) value: f32 }}
            @vertex fn vs(@builtin(vertex_index) i: u32) -> V {{
                return array(V(vec4(12, -4, 0, 4), 1), V(vec4(-1, 3, 0, 1), 0), V(vec4(-1, -1, 0, 1), 0))[i];
            }}
            @fragment fn fs(v: V) -> @location(0) vec4f {{ return vec4(v.value); }}"
        )
    };
    let check = |versions, kind, expected: fn(f32) -> f32| {
        at(versions, |device| {
            let image = picture(device, &source(kind), &Bindings::new(), &TRIANGLE)?;
            expect_pixels(&image, |x, _| [expected((f32::from(x) + 0.5) / 8.0)])
        })
    };
    let in_perspective = |weight: f32| weight / 4.0 / (weight / 4.0 + 1.0 - weight);
    check(ALL, "perspective", in_perspective)?;
    check(ALL, "perspective, centroid", in_perspective)?;
    check(ALL, "flat", |_| 1.0)?;
    check(ALL, "linear", |weight| weight)?;
    check(&[Version::Gl330, Version::Gl460], "linear, centroid", |weight| weight)
}

#[test]
fn stages_from_different_modules_meet_by_location() -> Result<()> {
    let vertex = Module::from_wgsl(
        "struct Data { offset: vec2f }
        @group(0) @binding(0) var<uniform> data: Data;
        @group(0) @binding(2) var<uniform> shared_data: vec4f;
        struct Out {
            @location(7) color: vec2f,
            @location(1) unread: vec3f,
            @builtin(position) @invariant position: vec4f,
            @location(4) @interpolate(flat) id: vec2i,
        }
        @vertex fn main(@builtin(vertex_index) i: u32) -> Out {
            let position = vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
            return Out(data.offset + shared_data.xy, vec3(9), position, vec2(-3, 5));
        }",
    )?;
    let fragment = Module::from_wgsl(
        "struct Data { pad: vec4u, scale: f32 }
        @group(0) @binding(1) var<uniform> data: Data;
        @group(0) @binding(2) var<uniform> shared_data: vec4f;
        @fragment fn main(@location(4) @interpolate(flat) color: vec2i, @location(7) id: vec2f,
            @builtin(position) @invariant position: vec4f) -> @location(0) vec4f {
            return vec4(id, vec2f(color)) * data.scale + shared_data.w * position.w;
        }",
    )?;
    at(ALL, |device| {
        let offset = device.buffer(&[1.0_f32, 2.0, 0.0, 0.0]);
        let scale = device.buffer(&[2.0_f32; 8]);
        let shared = device.buffer(&[10.0_f32, 20.0, 0.0, 0.5]);
        let bindings = Bindings::new().with(0, 0, &offset).with(0, 1, &scale).with(0, 2, &shared);
        let color = canvas(device, Format::Rgba32Float, 4);
        let pipeline =
            device.render_pipeline(vertex.entry_point("main")?, fragment.entry_point("main")?)?;
        pipeline.draw(Targets { colors: &[&color], depth: None }, &bindings, &TRIANGLE)?;
        expect_pixels(&color, |_, _| [22.5, 44.5, -5.5, 10.5])
    })
}

#[test]
fn clip_distances_cut_the_triangle() -> Result<()> {
    const SOURCE: &str = "enable clip_distances;
        struct V { @builtin(position) p: vec4f, @builtin(clip_distances) distances: array<f32, 2> }
        @vertex fn vs(@builtin(vertex_index) i: u32) -> V {
            let p = vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
            return V(p, array(p.x + 0.5, p.y));
        }
        @fragment fn fs() -> @location(0) vec4f { return vec4(1); }";
    let native = Extensions::ALL.without(Extension::AngleClipCullDistance);
    at_with(
        ALL,
        |options| options.glsl.extensions = native,
        |device| {
            let image = picture(device, SOURCE, &Bindings::new(), &TRIANGLE)?;
            expect_pixels(&image, |x, y| [f32::from(x > 0 && y < 2)])
        },
    )
}
