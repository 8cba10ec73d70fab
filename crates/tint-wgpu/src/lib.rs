//! Compiles the shaders of a wgpu program with tint-rs. The program changes two lines:
//!
//! ```no_run
//! # async fn open(adapter: wgpu::Adapter) -> Result<(), wgpu::RequestDeviceError> {
//! let required_features = tint_wgpu::features(&adapter);
//! let needs = wgpu::DeviceDescriptor { required_features, ..Default::default() };
//! let (device, queue) = adapter.request_device(&needs).await?;
//! let device = tint_wgpu::Device::new(device);
//! # Ok(())
//! # }
//! ```
//!
//! A [`Device`] is used as the `wgpu::Device` within it, with wgpu's own descriptors and objects. On
//! Vulkan the compiler's SPIR-V goes straight to the driver. On the other back ends wgpu gets
//! portable WGSL, which means the same as the source and keeps to what naga compiles correctly.
//!
//! The features `spirv` and `glsl`, which are on by default, add those kinds of `ShaderSource`.

mod auto_layout;
mod bindings;
mod device;
mod error;
mod interface;
mod pipeline;
mod registry;
mod shader;
mod vulkan;

pub use device::{Device, Route, features};
pub use error::Error;
pub use tint_rs;
