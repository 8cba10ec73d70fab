//! SPIR-V on the system's Vulkan driver.

mod draw;

use std::collections::BTreeMap;
use std::ffi::CString;

use anyhow::{Context, Result};
use ash::vk;
use tint_rs::Binding;

use crate::BufferUsage;
pub use draw::{Picture, VulkanDraw};

/// The stages that see each descriptor and push constant.
const STAGE: vk::ShaderStageFlags = vk::ShaderStageFlags::ALL;
/// A software driver has only one family of queues.
const QUEUE_FAMILY: u32 = 0;

/// A Vulkan 1.3 device with all of its features but robust access, so that only a shader's own
/// bounds checks protect it.
pub struct Vulkan {
    /// The loader stays loaded for as long as this lives.
    _entry: ash::Entry,
    instance: ash::Instance,
    device: ash::Device,
    mappable_memory: u32,
}

/// A compute shader for [`Vulkan`]. The driver takes on trust that it is valid.
#[derive(Clone, Copy)]
pub struct VulkanShader<'a> {
    /// The SPIR-V.
    pub words: &'a [u32],
    /// The name of the entry point.
    pub entry_point: &'a str,
    /// How each buffer is bound. Its group is its descriptor set.
    pub usages: &'a BTreeMap<Binding, BufferUsage>,
    /// The push constants.
    pub immediates: &'a [u32],
    /// The id and the bits of each 32-bit specialisation constant that is set.
    pub constants: &'a [(u32, u32)],
}

/// A dispatch or a draw with all that it uses, which can be run again and again.
pub struct VulkanJob<'v> {
    vulkan: &'v Vulkan,
    objects: Objects,
    commands: vk::CommandBuffer,
    /// Where each buffer is mapped.
    mappings: BTreeMap<Binding, *const [u32]>,
}

/// The objects of one job. Those that are not yet made are null, which Vulkan lets us destroy.
#[derive(Default)]
struct Objects {
    buffers: Vec<(vk::Buffer, vk::DeviceMemory)>,
    set_layouts: Vec<vk::DescriptorSetLayout>,
    layout: vk::PipelineLayout,
    images: Vec<draw::Image>,
    sampler: vk::Sampler,
    pass: vk::RenderPass,
    framebuffer: vk::Framebuffer,
    modules: Vec<vk::ShaderModule>,
    pipeline: vk::Pipeline,
    descriptors: vk::DescriptorPool,
    commands: vk::CommandPool,
}

/// The type and the number of the descriptors at each binding.
type Kinds = BTreeMap<Binding, vk::DescriptorPoolSize>;

/// Values for specialisation constants, laid out as Vulkan takes them.
struct Specialization {
    entries: Vec<vk::SpecializationMapEntry>,
    data: Vec<u8>,
}

impl Specialization {
    fn of(constants: &[(u32, u32)]) -> Specialization {
        let entries = (0..).step_by(4).zip(constants).map(|(offset, &(constant_id, _))| {
            vk::SpecializationMapEntry { constant_id, offset, size: 4 }
        });
        let data = constants.iter().flat_map(|it| it.1.to_ne_bytes());
        Specialization { entries: entries.collect(), data: data.collect() }
    }

    fn info(&self) -> vk::SpecializationInfo<'_> {
        vk::SpecializationInfo::default().map_entries(&self.entries).data(&self.data)
    }
}

impl Vulkan {
    /// Opens the first device of the system's driver.
    pub fn new() -> Result<Vulkan> {
        let entry = unsafe { ash::Entry::load() }.context("loading libvulkan")?;
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
        let info = vk::InstanceCreateInfo::default().application_info(&application);
        let instance = unsafe { entry.create_instance(&info, None) }.context("starting Vulkan")?;
        let physical = unsafe { instance.enumerate_physical_devices() }?;
        let physical = *physical.first().context("Vulkan has no device")?;

        let mut of_1_1 = vk::PhysicalDeviceVulkan11Features::default();
        let mut of_1_2 = vk::PhysicalDeviceVulkan12Features::default();
        let mut of_1_3 = vk::PhysicalDeviceVulkan13Features::default();
        let features = vk::PhysicalDeviceFeatures2::default();
        let mut features =
            features.push_next(&mut of_1_1).push_next(&mut of_1_2).push_next(&mut of_1_3);
        unsafe { instance.get_physical_device_features2(physical, &mut features) };
        features.features.robust_buffer_access = vk::FALSE;
        let queue = vk::DeviceQueueCreateInfo::default().queue_family_index(QUEUE_FAMILY);
        let queues = [queue.queue_priorities(&[1.0])];
        let info =
            vk::DeviceCreateInfo::default().queue_create_infos(&queues).push_next(&mut features);
        let device = unsafe { instance.create_device(physical, &info, None) }?;

        let memory = unsafe { instance.get_physical_device_memory_properties(physical) };
        let wanted = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        let mut types = memory.memory_types_as_slice().iter();
        let mappable_memory = types.position(|it| it.property_flags.contains(wanted));
        let mappable_memory = mappable_memory.context("Vulkan has no mappable memory")? as u32;
        Ok(Vulkan { _entry: entry, instance, device, mappable_memory })
    }

    /// Runs a shader that needs only `buffers`, and leaves its results in them.
    pub fn run(
        &self,
        shader: VulkanShader<'_>,
        buffers: &mut BTreeMap<Binding, Vec<u32>>,
        workgroups: [u32; 3],
    ) -> Result<()> {
        let job = self.dispatch_job(shader, buffers, workgroups)?;
        job.run()?;
        buffers.iter_mut().for_each(|(&at, words)| *words = job.buffer(at));
        Ok(())
    }

    /// Compiles a compute shader, and gives it copies of `buffers`.
    pub fn dispatch_job(
        &self,
        shader: VulkanShader<'_>,
        buffers: &BTreeMap<Binding, Vec<u32>>,
        [x, y, z]: [u32; 3],
    ) -> Result<VulkanJob<'_>> {
        let mut job = self.empty_job()?;
        let kinds = buffer_kinds(shader.usages, buffers)?;
        let sets = self.descriptor_sets(&mut job.objects, &kinds)?;
        job.bind_buffers(&sets, &kinds, buffers)?;
        self.pipeline(&mut job.objects, shader)?;
        job.record(vk::PipelineBindPoint::COMPUTE, &sets, shader.immediates, |commands| unsafe {
            self.device.cmd_dispatch(commands, x, y, z);
        })?;
        Ok(job)
    }

    fn empty_job(&self) -> Result<VulkanJob<'_>> {
        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(QUEUE_FAMILY);
        let (mut objects, commands, mappings): (Objects, _, _) = Default::default();
        objects.commands = unsafe { self.device.create_command_pool(&pool, None) }?;
        Ok(VulkanJob { vulkan: self, objects, commands, mappings })
    }

    /// A buffer that holds `words`, and where they are mapped.
    fn buffer(&self, objects: &mut Objects, words: &[u32]) -> Result<(vk::Buffer, *mut u32)> {
        let usage = vk::BufferUsageFlags::UNIFORM_BUFFER | vk::BufferUsageFlags::STORAGE_BUFFER;
        let info = vk::BufferCreateInfo::default().size(size_of_val(words) as u64).usage(usage);
        unsafe {
            let buffer = self.device.create_buffer(&info, None)?;
            let memory = self.allocate(self.device.get_buffer_memory_requirements(buffer));
            objects.buffers.push((buffer, memory.unwrap_or_default()));
            self.device.bind_buffer_memory(buffer, memory?, 0)?;
            let mapping = self.device.map_memory(memory?, 0, vk::WHOLE_SIZE, Default::default())?;
            let mapping = mapping.cast::<u32>();
            mapping.copy_from_nonoverlapping(words.as_ptr(), words.len());
            Ok((buffer, mapping))
        }
    }

    /// Memory that the host can map.
    fn allocate(&self, needs: vk::MemoryRequirements) -> Result<vk::DeviceMemory, vk::Result> {
        let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
        unsafe { self.device.allocate_memory(&info.memory_type_index(self.mappable_memory), None) }
    }

    /// A set for each group up to the last that is used.
    fn descriptor_sets(
        &self,
        objects: &mut Objects,
        kinds: &Kinds,
    ) -> Result<Vec<vk::DescriptorSet>> {
        let last_group = kinds.keys().map(|at| at.group).max().unwrap_or(0);
        for group in 0..=last_group {
            let bindings = kinds.iter().filter(|(at, _)| at.group == group).map(|(at, &kind)| {
                let binding = vk::DescriptorSetLayoutBinding::default().binding(at.binding);
                binding
                    .descriptor_type(kind.ty)
                    .descriptor_count(kind.descriptor_count)
                    .stage_flags(STAGE)
            });
            let bindings: Vec<_> = bindings.collect();
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            objects
                .set_layouts
                .push(unsafe { self.device.create_descriptor_set_layout(&info, None) }?);
        }
        let sizes: Vec<_> = kinds.values().copied().collect();
        let info =
            vk::DescriptorPoolCreateInfo::default().max_sets(last_group + 1).pool_sizes(&sizes);
        objects.descriptors = unsafe { self.device.create_descriptor_pool(&info, None) }?;
        let info = vk::DescriptorSetAllocateInfo::default()
            .descriptor_pool(objects.descriptors)
            .set_layouts(&objects.set_layouts);
        Ok(unsafe { self.device.allocate_descriptor_sets(&info) }?)
    }

    fn pipeline_layout(&self, objects: &mut Objects, immediates: &[u32]) -> Result<()> {
        let size = size_of_val(immediates) as u32;
        let range =
            (size > 0).then_some(vk::PushConstantRange { stage_flags: STAGE, offset: 0, size });
        let info = vk::PipelineLayoutCreateInfo::default()
            .set_layouts(&objects.set_layouts)
            .push_constant_ranges(range.as_slice());
        objects.layout = unsafe { self.device.create_pipeline_layout(&info, None) }?;
        Ok(())
    }

    fn module(&self, objects: &mut Objects, words: &[u32]) -> Result<vk::ShaderModule> {
        let info = vk::ShaderModuleCreateInfo::default().code(words);
        let module = unsafe { self.device.create_shader_module(&info, None) }?;
        objects.modules.push(module);
        Ok(module)
    }

    fn pipeline(&self, objects: &mut Objects, shader: VulkanShader<'_>) -> Result<()> {
        self.pipeline_layout(objects, shader.immediates)?;
        let name = CString::new(shader.entry_point)?;
        let constants = Specialization::of(shader.constants);
        let constants = constants.info();
        let stage = vk::PipelineShaderStageCreateInfo::default().specialization_info(&constants);
        let stage =
            stage.stage(vk::ShaderStageFlags::COMPUTE).module(self.module(objects, shader.words)?);
        let info = vk::ComputePipelineCreateInfo::default()
            .stage(stage.name(&name))
            .layout(objects.layout);
        let made =
            unsafe { self.device.create_compute_pipelines(Default::default(), &[info], None) };
        objects.pipeline = made.map_err(|(_, error)| error).context("making a Vulkan pipeline")?[0];
        Ok(())
    }

    fn destroy(&self, objects: Objects) {
        let device = &self.device;
        unsafe {
            device.destroy_command_pool(objects.commands, None);
            device.destroy_descriptor_pool(objects.descriptors, None);
            device.destroy_pipeline(objects.pipeline, None);
            objects.modules.into_iter().for_each(|it| device.destroy_shader_module(it, None));
            device.destroy_framebuffer(objects.framebuffer, None);
            device.destroy_render_pass(objects.pass, None);
            device.destroy_sampler(objects.sampler, None);
            for image in objects.images {
                device.destroy_image_view(image.view, None);
                device.destroy_image(image.image, None);
                device.free_memory(image.memory, None);
            }
            device.destroy_pipeline_layout(objects.layout, None);
            for layout in objects.set_layouts {
                device.destroy_descriptor_set_layout(layout, None);
            }
            for (buffer, memory) in objects.buffers {
                device.destroy_buffer(buffer, None);
                device.free_memory(memory, None);
            }
        }
    }
}

impl VulkanJob<'_> {
    /// Does the work, and waits until the host can see its results.
    pub fn run(&self) -> Result<()> {
        let (device, commands) = (&self.vulkan.device, [self.commands]);
        let submission = vk::SubmitInfo::default().command_buffers(&commands);
        unsafe {
            let queue = device.get_device_queue(QUEUE_FAMILY, 0);
            device.queue_submit(queue, &[submission], vk::Fence::null())?;
            Ok(device.queue_wait_idle(queue)?)
        }
    }

    /// What the buffer at a binding holds.
    pub fn buffer(&self, at: Binding) -> Vec<u32> {
        unsafe { &*self.mappings[&at] }.to_vec()
    }

    fn bind_buffers(
        &mut self,
        sets: &[vk::DescriptorSet],
        kinds: &Kinds,
        buffers: &BTreeMap<Binding, Vec<u32>>,
    ) -> Result<()> {
        for (at, words) in buffers {
            let (buffer, mapping) = self.vulkan.buffer(&mut self.objects, words)?;
            let whole = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
            let write = vk::WriteDescriptorSet::default()
                .dst_set(sets[at.group as usize])
                .dst_binding(at.binding)
                .descriptor_type(kinds[at].ty)
                .buffer_info(&whole);
            unsafe { self.vulkan.device.update_descriptor_sets(&[write], &[]) };
            self.mappings.insert(*at, std::ptr::slice_from_raw_parts(mapping, words.len()));
        }
        Ok(())
    }

    /// Makes `work`, with the pipeline bound, what the job does from now on.
    fn record(
        &mut self,
        point: vk::PipelineBindPoint,
        sets: &[vk::DescriptorSet],
        immediates: &[u32],
        work: impl FnOnce(vk::CommandBuffer),
    ) -> Result<()> {
        let (device, objects) = (&self.vulkan.device, &self.objects);
        let to_all = [vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE)];
        let before = vk::PipelineStageFlags::ALL_COMMANDS;
        let after = before | vk::PipelineStageFlags::HOST;
        unsafe {
            let info = vk::CommandBufferAllocateInfo::default().command_pool(objects.commands);
            let commands = device.allocate_command_buffers(&info.command_buffer_count(1))?[0];
            device.begin_command_buffer(commands, &Default::default())?;
            device.cmd_bind_pipeline(commands, point, objects.pipeline);
            device.cmd_bind_descriptor_sets(commands, point, objects.layout, 0, sets, &[]);
            if !immediates.is_empty() {
                let bytes = bytemuck::cast_slice(immediates);
                device.cmd_push_constants(commands, objects.layout, STAGE, 0, bytes);
            }
            work(commands);
            device.cmd_pipeline_barrier(
                commands,
                before,
                after,
                Default::default(),
                &to_all,
                &[],
                &[],
            );
            device.end_command_buffer(commands)?;
            self.commands = commands;
        }
        Ok(())
    }
}

fn buffer_kinds(
    usages: &BTreeMap<Binding, BufferUsage>,
    buffers: &BTreeMap<Binding, Vec<u32>>,
) -> Result<Kinds> {
    let kinds = buffers.keys().map(|at| {
        let ty = match usages.get(at).with_context(|| format!("{at:?} has no usage"))? {
            BufferUsage::Uniform => vk::DescriptorType::UNIFORM_BUFFER,
            BufferUsage::ReadOnlyStorage | BufferUsage::Storage => {
                vk::DescriptorType::STORAGE_BUFFER
            }
        };
        Ok((*at, vk::DescriptorPoolSize { ty, descriptor_count: 1 }))
    });
    kinds.collect()
}

impl Drop for VulkanJob<'_> {
    fn drop(&mut self) {
        self.vulkan.destroy(std::mem::take(&mut self.objects));
    }
}

impl Drop for Vulkan {
    fn drop(&mut self) {
        unsafe {
            self.device.destroy_device(None);
            self.instance.destroy_instance(None);
        }
    }
}
