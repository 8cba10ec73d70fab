//! The drivers that tests run shaders on, and the [round trips](Trip) that they take shaders by.
//!
//! [`Vulkan`], [`Metal`], [`Microsoft`] and [`Dawn`] run compute shaders. [`Device`] is a small
//! WebGPU-style layer over OpenGL. It knows a shader only through what `tint-rs` reports, and
//! follows the conventions that the generated GLSL expects of its host.
//!
//! ```
//! use tint_drivers::{Bindings, Device};
//!
//! let module = tint_rs::Module::from_wgsl(
//!     "@group(0) @binding(0) var<storage, read_write> n: u32;
//!      @compute @workgroup_size(1) fn main() { n *= 2; }",
//! )?;
//! let device = Device::new(Default::default())?;
//! let buffer = device.buffer(&[21_u32]);
//! let pipeline = device.compute_pipeline(module.entry_point("main")?)?;
//! pipeline.dispatch(&Bindings::new().with(0, 0, &buffer), [1, 1, 1])?;
//! assert_eq!(buffer.read(), [42]);
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! # Safety
//!
//! Every OpenGL call is `unsafe`, for two reasons. Its context must be current: a [`Device`] cannot
//! leave its thread, there is one a thread, and every object borrows it. And any memory that it is
//! given must be large enough, which the functions that pass memory check. A Vulkan call needs live
//! objects: a job owns its own, and borrows the device.

mod bindings;
mod dawn;
mod device;
mod draw;
mod metal;
mod microsoft;
mod pipeline;
mod round_trip;
mod texture;
mod tools;
mod vulkan;
mod words;
mod worker;

pub use bindings::{Bindings, BufferUsage, Resource};
pub use dawn::{Dawn, DawnShader};
pub use device::{Buffer, Device};
pub use draw::{Attribute, COVER, Draw, Targets, Topology, VertexBuffer, VertexFormat};
pub use metal::Metal;
pub use microsoft::Microsoft;
pub use pipeline::Pipeline;
pub use round_trip::{Arrival, Trip, read_wgpu_wgsl};
pub use texture::{Format, Sampler, SamplerDescriptor, Shape, Texture, TextureDescriptor};
pub use tools::{
    glslang, validate_glsl, validate_spirv, validate_spirv_assembly, validate_spirv_shader,
};
pub use vulkan::{Picture, Vulkan, VulkanDraw, VulkanJob, VulkanShader};
pub use words::{Word, compare_words, parse_words};
pub use worker::Worker;
