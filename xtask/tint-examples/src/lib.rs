//! What both examples need of wgpu.

use anyhow::Result;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{Buffer, BufferUsages, CommandEncoder, Features};

/// A wgpu device and its queue.
pub struct Gpu {
    /// The device.
    pub device: wgpu::Device,
    /// The queue.
    pub queue: wgpu::Queue,
}

impl Gpu {
    /// Opens the first adapter on Vulkan, with the `features` that suit it.
    pub fn open(features: fn(&wgpu::Adapter) -> Features) -> Result<Gpu> {
        let backends = wgpu::Backends::VULKAN;
        let options = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..options });
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
        let (required_features, required_limits) = (features(&adapter), adapter.limits());
        let needs =
            wgpu::DeviceDescriptor { required_features, required_limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&needs))?;
        Ok(Gpu { device, queue })
    }

    /// A buffer that holds `contents`.
    pub fn buffer<T: bytemuck::NoUninit>(&self, contents: &[T], usage: BufferUsages) -> Buffer {
        let contents = bytemuck::cast_slice(contents);
        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    }

    /// Runs the `commands`, then reads the `size` bytes that `copy` puts in the buffer it is given.
    pub fn finish(
        &self,
        mut commands: CommandEncoder,
        size: usize,
        copy: impl FnOnce(&mut CommandEncoder, &Buffer),
    ) -> Result<Vec<u8>> {
        let results =
            self.buffer(&vec![0_u8; size], BufferUsages::MAP_READ | BufferUsages::COPY_DST);
        copy(&mut commands, &results);
        self.queue.submit([commands.finish()]);
        // A failure shows when the range is asked for.
        results.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(results.get_mapped_range(..)?.to_vec())
    }
}
