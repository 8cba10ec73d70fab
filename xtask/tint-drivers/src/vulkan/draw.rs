//! One triangle or patch, drawn from SPIR-V on a square of floats.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use ash::vk;
use tint_rs::{Binding, Stage};

use super::{Kinds, Objects, Specialization, Vulkan, VulkanJob, buffer_kinds};
use crate::BufferUsage;

const FORMAT: vk::Format = vk::Format::R32G32B32A32_SFLOAT;

/// Every image stays in the layout that the host can read and write too.
const LAYOUT: vk::ImageLayout = vk::ImageLayout::GENERAL;

const WHOLE_IMAGE: vk::ImageSubresourceRange = vk::ImageSubresourceRange {
    aspect_mask: vk::ImageAspectFlags::COLOR,
    base_mip_level: 0,
    level_count: 1,
    base_array_layer: 0,
    layer_count: 1,
};

/// The texels of a square image, top row first.
pub type Picture = Vec<[f32; 4]>;

/// A draw of three vertices. The driver takes on trust that it is valid.
pub struct VulkanDraw<'a> {
    /// The SPIR-V of each stage, whose entry point is called `main`.
    pub stages: Vec<(Stage, &'a [u32])>,
    /// The width and height of the target and of every picture.
    pub side: u32,
    /// The input attachments, in the order of their indices.
    pub attachments: &'a [(Binding, Picture)],
    /// Arrays of combined images and samplers, which do not filter.
    pub textures: &'a [(Binding, &'a [Picture])],
    /// The push constants.
    pub immediates: &'a [u32],
    /// The id and the bits of each 32-bit specialisation constant that is set.
    pub constants: &'a [(u32, u32)],
}

/// An image, and where its rows are mapped.
#[derive(Clone, Copy)]
pub(super) struct Image {
    pub image: vk::Image,
    pub view: vk::ImageView,
    pub memory: vk::DeviceMemory,
    first_row: *mut u8,
    row_pitch: usize,
    side: usize,
}

impl Image {
    fn row(&self, y: usize) -> *mut [f32; 4] {
        self.first_row.wrapping_add(y * self.row_pitch).cast()
    }
}

impl VulkanJob<'_> {
    /// The target of a draw.
    pub fn picture(&self) -> Picture {
        let target @ Image { side, .. } = self.objects.images[0];
        (0..side)
            .flat_map(|y| unsafe { std::slice::from_raw_parts(target.row(y), side) })
            .copied()
            .collect()
    }
}

impl Vulkan {
    /// Draws on a picture of zeros, and gives that.
    pub fn draw(&self, draw: &VulkanDraw<'_>) -> Result<Picture> {
        let job = self.draw_job(draw, &BTreeMap::new(), &BTreeMap::new())?;
        job.run()?;
        Ok(job.picture())
    }

    /// Compiles the stages of a draw, and gives them copies of `buffers`.
    pub fn draw_job(
        &self,
        draw: &VulkanDraw<'_>,
        usages: &BTreeMap<Binding, BufferUsage>,
        buffers: &BTreeMap<Binding, Vec<u32>>,
    ) -> Result<VulkanJob<'_>> {
        let (mut job, kinds) = (self.empty_job()?, buffer_kinds(usages, buffers)?);
        self.image(&mut job.objects, draw.side, &vec![[0.0; 4]; draw.side.pow(2) as usize])?;
        let sets = self.bind_pictures(&mut job.objects, draw, kinds.clone())?;
        job.bind_buffers(&sets, &kinds, buffers)?;
        let objects = &mut job.objects;
        self.render_pass(objects, draw)?;
        self.graphics_pipeline(objects, draw)?;

        let prepared = objects.images.iter().map(|it| {
            let barrier = vk::ImageMemoryBarrier::default().image(it.image);
            (barrier.subresource_range(WHOLE_IMAGE))
                .old_layout(vk::ImageLayout::PREINITIALIZED)
                .new_layout(LAYOUT)
                .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE)
        });
        let prepared: Vec<_> = prepared.collect();
        let pass = vk::RenderPassBeginInfo::default().render_pass(objects.pass);
        let pass = pass.framebuffer(objects.framebuffer).render_area(extent(draw).into());
        let (device, point) = (&self.device, vk::PipelineBindPoint::GRAPHICS);
        job.record(point, &sets, draw.immediates, |commands| unsafe {
            let all = vk::PipelineStageFlags::ALL_COMMANDS;
            device.cmd_pipeline_barrier(
                commands,
                all,
                all,
                Default::default(),
                &[],
                &[],
                &prepared,
            );
        })?;
        job.run()?;
        job.record(point, &sets, draw.immediates, |commands| unsafe {
            device.cmd_begin_render_pass(commands, &pass, vk::SubpassContents::INLINE);
            device.cmd_draw(commands, 3, 1, 0, 0);
            device.cmd_end_render_pass(commands);
        })?;
        Ok(job)
    }

    /// Adds an image that holds `picture` to the objects.
    fn image(&self, objects: &mut Objects, side: u32, picture: &Picture) -> Result<Image> {
        use vk::ImageUsageFlags as Usage;
        assert_eq!(picture.len(), (side * side) as usize);
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(FORMAT)
            .extent(vk::Extent3D { width: side, height: side, depth: 1 })
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .tiling(vk::ImageTiling::LINEAR)
            .usage(Usage::COLOR_ATTACHMENT | Usage::INPUT_ATTACHMENT | Usage::SAMPLED)
            .initial_layout(vk::ImageLayout::PREINITIALIZED);
        let device = &self.device;
        unsafe {
            let image = device.create_image(&info, None)?;
            let memory = self.allocate(device.get_image_memory_requirements(image))?;
            device.bind_image_memory(image, memory, 0)?;
            let view = vk::ImageViewCreateInfo::default().image(image).format(FORMAT);
            let view = view.view_type(vk::ImageViewType::TYPE_2D).subresource_range(WHOLE_IMAGE);
            let view = device.create_image_view(&view, None)?;
            let colors = vk::ImageSubresource::default().aspect_mask(WHOLE_IMAGE.aspect_mask);
            let rows = device.get_image_subresource_layout(image, colors);
            let first_row =
                device.map_memory(memory, rows.offset, rows.size, Default::default())?;
            let (first_row, row_pitch) = (first_row.cast(), rows.row_pitch as usize);
            let image = Image { image, view, memory, first_row, row_pitch, side: side as usize };
            for (y, row) in picture.chunks(side as usize).enumerate() {
                image.row(y).copy_from_nonoverlapping(row.as_ptr(), row.len());
            }
            objects.images.push(image);
            Ok(image)
        }
    }

    /// Makes the images of the attachments, then those of the textures, and sets that hold them
    /// beside the other `kinds` of descriptor.
    fn bind_pictures(
        &self,
        objects: &mut Objects,
        draw: &VulkanDraw<'_>,
        mut kinds: Kinds,
    ) -> Result<Vec<vk::DescriptorSet>> {
        let attachments = draw.attachments.iter().map(|(at, picture)| {
            (*at, vk::DescriptorType::INPUT_ATTACHMENT, std::slice::from_ref(picture))
        });
        let textures = (draw.textures.iter())
            .map(|&(at, pictures)| (at, vk::DescriptorType::COMBINED_IMAGE_SAMPLER, pictures));
        let all = attachments.chain(textures);
        let sizes = all.clone().map(|(at, ty, pictures)| {
            (at, vk::DescriptorPoolSize { ty, descriptor_count: pictures.len() as u32 })
        });
        kinds.extend(sizes);
        let sets = self.descriptor_sets(objects, &kinds)?;
        let sampler = unsafe { self.device.create_sampler(&Default::default(), None) }?;
        objects.sampler = sampler;
        for (at, ty, pictures) in all {
            let images = pictures.iter().map(|picture| {
                let image_view = self.image(objects, draw.side, picture)?.view;
                Ok(vk::DescriptorImageInfo { sampler, image_view, image_layout: LAYOUT })
            });
            let images = images.collect::<Result<Vec<_>>>()?;
            let write = vk::WriteDescriptorSet::default().dst_set(sets[at.group as usize]);
            let write = write.dst_binding(at.binding).descriptor_type(ty).image_info(&images);
            unsafe { self.device.update_descriptor_sets(&[write], &[]) };
        }
        Ok(sets)
    }

    /// The first image is the target, and the input attachments follow it.
    fn render_pass(&self, objects: &mut Objects, draw: &VulkanDraw<'_>) -> Result<()> {
        let images = &objects.images[..=draw.attachments.len()];
        let kept = vk::AttachmentDescription::default().format(FORMAT);
        let kept = kept.samples(vk::SampleCountFlags::TYPE_1).initial_layout(LAYOUT);
        let descriptions = vec![kept.final_layout(LAYOUT); images.len()];
        let references = (0..images.len() as u32)
            .map(|attachment| vk::AttachmentReference { attachment, layout: LAYOUT });
        let references: Vec<_> = references.collect();
        let (colors, inputs) = references.split_at(1);
        let subpasses =
            [vk::SubpassDescription::default().color_attachments(colors).input_attachments(inputs)];
        let info = vk::RenderPassCreateInfo::default().attachments(&descriptions);
        objects.pass =
            unsafe { self.device.create_render_pass(&info.subpasses(&subpasses), None) }?;
        let views: Vec<_> = images.iter().map(|it| it.view).collect();
        let info = vk::FramebufferCreateInfo::default().render_pass(objects.pass);
        let info = info.attachments(&views).width(draw.side).height(draw.side).layers(1);
        objects.framebuffer = unsafe { self.device.create_framebuffer(&info, None) }?;
        Ok(())
    }

    fn graphics_pipeline(&self, objects: &mut Objects, draw: &VulkanDraw<'_>) -> Result<()> {
        self.pipeline_layout(objects, draw.immediates)?;
        let constants = Specialization::of(draw.constants);
        let constants = constants.info();
        let stages = draw.stages.iter().map(|&(stage, words)| {
            let kind = match stage {
                Stage::Vertex => vk::ShaderStageFlags::VERTEX,
                Stage::TessControl => vk::ShaderStageFlags::TESSELLATION_CONTROL,
                Stage::TessEvaluation => vk::ShaderStageFlags::TESSELLATION_EVALUATION,
                Stage::Geometry => vk::ShaderStageFlags::GEOMETRY,
                Stage::Fragment => vk::ShaderStageFlags::FRAGMENT,
                other => anyhow::bail!("no test draws with a {other} shader"),
            };
            let stage = vk::PipelineShaderStageCreateInfo::default().stage(kind).name(c"main");
            Ok(stage.module(self.module(objects, words)?).specialization_info(&constants))
        });
        let stages = stages.collect::<Result<Vec<_>>>()?;

        let side = draw.side as f32;
        let viewports = [vk::Viewport::default().width(side).height(side).max_depth(1.0)];
        let scissors = [extent(draw).into()];
        let view = vk::PipelineViewportStateCreateInfo::default();
        let view = view.viewports(&viewports).scissors(&scissors);
        let no_attributes = vk::PipelineVertexInputStateCreateInfo::default();
        let topology = match draw.stages.iter().any(|stage| stage.0 == Stage::TessControl) {
            true => vk::PrimitiveTopology::PATCH_LIST,
            false => vk::PrimitiveTopology::TRIANGLE_LIST,
        };
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(topology);
        let patches = vk::PipelineTessellationStateCreateInfo::default().patch_control_points(3);
        let filled = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let one_sample = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let opaque = [vk::PipelineColorBlendAttachmentState::default()
            .color_write_mask(vk::ColorComponentFlags::RGBA)];
        let opaque = vk::PipelineColorBlendStateCreateInfo::default().attachments(&opaque);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&no_attributes)
            .input_assembly_state(&assembly)
            .tessellation_state(&patches)
            .viewport_state(&view)
            .rasterization_state(&filled)
            .multisample_state(&one_sample)
            .color_blend_state(&opaque)
            .layout(objects.layout)
            .render_pass(objects.pass);
        let made =
            unsafe { self.device.create_graphics_pipelines(Default::default(), &[info], None) };
        objects.pipeline = made.map_err(|(_, error)| error).context("making a Vulkan pipeline")?[0];
        Ok(())
    }
}

fn extent(draw: &VulkanDraw<'_>) -> vk::Extent2D {
    vk::Extent2D { width: draw.side, height: draw.side }
}
