//! Drawing: attachments, vertex buffers and fixed-function state.

use std::ops::Range;

use anyhow::{Result, ensure};
use glow::HasContext;

use crate::{Bindings, Buffer, Pipeline, Texture};

/// A vertex shader in WGSL, called `cover`, whose three vertices cover the target.
pub const COVER: &str =
    "@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0.5, 1);
}";

/// What a draw writes to. All are of one size.
#[derive(Clone, Copy, Default)]
pub struct Targets<'a> {
    /// The colour attachments, by location.
    pub colors: &'a [&'a Texture<'a>],
    /// The depth attachment. Fragments pass if they are nearer than what it holds.
    pub depth: Option<&'a Texture<'a>>,
}

/// One draw call.
#[derive(Clone)]
pub struct Draw<'a> {
    /// The values of `vertex_index`.
    pub vertices: Range<u32>,
    /// The values of `instance_index`.
    pub instances: Range<u32>,
    /// What the vertices make.
    pub topology: Topology,
    /// Where vertex attributes come from.
    pub buffers: &'a [VertexBuffer<'a>],
    /// Whether triangles that are clockwise on the screen are dropped.
    pub culls_back_faces: bool,
    /// The viewport's nearest and farthest depth.
    pub depth_range: [f32; 2],
    /// Whether the first blend source is multiplied by the second.
    pub blends_two_sources: bool,
}

/// What vertices make.
#[derive(Clone, Copy, Debug)]
#[repr(u32)]
pub enum Topology {
    /// A pixel each.
    Points = glow::POINTS,
    /// A triangle for every three.
    Triangles = glow::TRIANGLES,
    /// A patch to tessellate for every three.
    Patches = glow::PATCHES,
}

/// A buffer of vertex attributes.
#[derive(Clone, Copy)]
pub struct VertexBuffer<'a> {
    /// The data.
    pub buffer: &'a Buffer<'a>,
    /// Bytes from one element to the next.
    pub stride: u32,
    /// Whether there is an element for each instance, rather than for each vertex.
    pub is_per_instance: bool,
    /// What an element holds.
    pub attributes: &'a [Attribute],
}

/// One attribute in a [`VertexBuffer`].
#[derive(Clone, Copy, Debug)]
pub struct Attribute {
    /// Its `@location`.
    pub location: u32,
    /// How it is stored.
    pub format: VertexFormat,
    /// Bytes from the start of the element.
    pub offset: u32,
}

/// How an [`Attribute`] is stored.
#[derive(Clone, Copy, Debug)]
pub enum VertexFormat {
    /// This many floats.
    Float32(u8),
    /// This many signed integers.
    Sint32(u8),
    /// Four bytes that stand for 0 to 1.
    Unorm8x4,
}

impl Draw<'_> {
    /// One instance of some triangles, with no attributes.
    pub const fn triangles(vertices: Range<u32>) -> Self {
        Draw {
            vertices,
            instances: 0..1,
            topology: Topology::Triangles,
            buffers: &[],
            culls_back_faces: false,
            depth_range: [0.0, 1.0],
            blends_two_sources: false,
        }
    }
}

impl Pipeline<'_> {
    /// Clears the colours to zero and the depth to one, then draws.
    pub fn draw(
        &self,
        targets: Targets<'_>,
        bindings: &Bindings<'_>,
        draw: &Draw<'_>,
    ) -> Result<()> {
        let gl = &self.device.gl;
        let _host_data = self.bind(bindings, Some(draw))?;
        unsafe {
            let framebuffer = gl.create_framebuffer().expect("names do not run out");
            let vertex_array = gl.create_vertex_array().expect("names do not run out");
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.bind_vertex_array(Some(vertex_array));
            attach(gl, targets)?;
            set_state(gl, draw);
            for buffer in draw.buffers {
                point_at(gl, buffer, draw.instances.start);
            }
            let (first, count) = (draw.vertices.start as i32, draw.vertices.len() as i32);
            gl.draw_arrays_instanced(
                draw.topology as u32,
                first,
                count,
                draw.instances.len() as i32,
            );
            gl.memory_barrier(glow::ALL_BARRIER_BITS);
            gl.delete_vertex_array(vertex_array);
            gl.delete_framebuffer(framebuffer);
        }
        self.device.check()
    }
}

fn attach(gl: &glow::Context, targets: Targets<'_>) -> Result<()> {
    let points: Vec<_> = (glow::COLOR_ATTACHMENT0..).take(targets.colors.len()).collect();
    let colors = points.iter().copied().zip(targets.colors.iter().copied());
    unsafe {
        for (point, texture) in colors.chain(targets.depth.map(|it| (glow::DEPTH_ATTACHMENT, it))) {
            let [width, height, _] = texture.descriptor.size;
            gl.framebuffer_texture(glow::FRAMEBUFFER, point, Some(texture.name), 0);
            gl.viewport(0, 0, width as i32, height as i32);
        }
        gl.draw_buffers(&points);
        let status = gl.check_framebuffer_status(glow::FRAMEBUFFER);
        ensure!(
            status == glow::FRAMEBUFFER_COMPLETE,
            "the targets do not go together: {status:#x}"
        );
        for (index, texture) in (0..).zip(targets.colors) {
            match texture.descriptor.format.transfer().1 {
                glow::INT => gl.clear_buffer_i32_slice(glow::COLOR, index, &[0; 4]),
                glow::UNSIGNED_INT => gl.clear_buffer_u32_slice(glow::COLOR, index, &[0; 4]),
                _ => gl.clear_buffer_f32_slice(glow::COLOR, index, &[0.0; 4]),
            }
        }
        gl.clear_buffer_f32_slice(glow::DEPTH, 0, &[1.0]);
    }
    Ok(())
}

fn set_state(gl: &glow::Context, draw: &Draw<'_>) {
    let switches = [
        (glow::DEPTH_TEST, true),
        (glow::CULL_FACE, draw.culls_back_faces),
        (glow::BLEND, draw.blends_two_sources),
    ];
    unsafe {
        for (switch, is_on) in switches {
            if is_on { gl.enable(switch) } else { gl.disable(switch) }
        }
        let source = if draw.blends_two_sources { glow::SRC1_COLOR } else { glow::ONE };
        gl.blend_func(source, glow::ZERO);
        gl.depth_range_f32(draw.depth_range[0], draw.depth_range[1]);
    }
}

/// OpenGL ES has no first instance, so attributes of instances start further into their buffer.
fn point_at(gl: &glow::Context, source: &VertexBuffer<'_>, first_instance: u32) {
    let skipped = if source.is_per_instance { first_instance * source.stride } else { 0 };
    for &Attribute { location, format, offset } in source.attributes {
        let (stride, offset) = (source.stride as i32, (skipped + offset) as i32);
        unsafe {
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(source.buffer.name));
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_divisor(location, source.is_per_instance.into());
            match format {
                VertexFormat::Float32(size) => {
                    gl.vertex_attrib_pointer_f32(
                        location,
                        size.into(),
                        glow::FLOAT,
                        false,
                        stride,
                        offset,
                    );
                }
                VertexFormat::Sint32(size) => {
                    gl.vertex_attrib_pointer_i32(location, size.into(), glow::INT, stride, offset);
                }
                VertexFormat::Unorm8x4 => {
                    gl.vertex_attrib_pointer_f32(
                        location,
                        4,
                        glow::UNSIGNED_BYTE,
                        true,
                        stride,
                        offset,
                    );
                }
            }
        }
    }
}
