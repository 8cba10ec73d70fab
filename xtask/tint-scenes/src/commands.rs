//! The queue, encoders and passes.

use anyhow::{Result, bail};
use wgpu::{Buffer, CommandEncoder, ComputePass, RenderPass};

use crate::case::{Call, Data, Id};
use crate::hlsl::{HOST_VALUES_GROUP, IMMEDIATES_GROUP};
use crate::names::Named;
use crate::player::{Object, Player};
use crate::resources::{dictionaries, extent};

dictionaries! {
    /// A place in a texture.
    struct Texels {
        texture: Id,
        #[serde(default)]
        mip_level: u32,
        #[serde(default)]
        origin: [u32; 3],
        #[serde(default)]
        aspect: Named<wgpu::TextureAspect>,
    }

    /// How texels lie in a buffer, or in the data of `writeTexture`.
    struct Rows {
        buffer: Option<Id>,
        #[serde(default)]
        offset: u64,
        bytes_per_row: Option<u32>,
        rows_per_image: Option<u32>,
    }

    struct Attachments {
        color_attachments: Vec<Option<Color>>,
        depth_stencil_attachment: Option<DepthStencil>,
    }

    struct Color {
        view: Id,
        resolve_target: Option<Id>,
        #[serde(default)]
        clear_value: [f64; 4],
        load_op: Load,
        store_op: Named<wgpu::StoreOp>,
    }

    struct DepthStencil {
        view: Id,
        #[serde(default)]
        depth_clear_value: f32,
        depth_load_op: Option<Load>,
        depth_store_op: Option<Named<wgpu::StoreOp>>,
        #[serde(default)]
        stencil_clear_value: u32,
        stencil_load_op: Option<Load>,
        stencil_store_op: Option<Named<wgpu::StoreOp>>,
        /// To wgpu, an aspect with no operations is read-only.
        #[serde(default, rename = "stencilReadOnly")]
        _stencil_read_only: bool,
    }

    #[derive(Clone, Copy)]
    enum Load {
        Clear,
        Load,
    }
}

impl Player<'_> {
    pub fn enqueue(&mut self, call: &Call) -> Result<()> {
        let queue = self.device.queue();
        match call.method.as_str() {
            "writeBuffer" => {
                let (buffer, offset, Data { bytes }) = call.args()?;
                queue.write_buffer(self.get(buffer)?, offset, &bytes);
            }
            "writeTexture" => {
                let (to, Data { bytes }, rows, size) = call.args()?;
                queue.write_texture(self.texels(to)?, &bytes, layout(&rows), extent(size));
            }
            _ => {
                let buffers = call.arg::<Vec<Id>>()?.into_iter().map(|id| self.take(id));
                queue.submit(buffers.collect::<Result<Vec<wgpu::CommandBuffer>>>()?);
            }
        }
        Ok(())
    }

    /// Makes `call` on an encoder or a pass. Only the beginning of a pass has a result.
    pub fn record(&self, recorder: &mut Object, call: &Call) -> Result<Option<Object>> {
        if let Some(encoder) = recorder.downcast_mut() {
            self.encode(encoder, call)
        } else if let Some(pass) = recorder.downcast_mut() {
            self.compute(pass, call).map(|()| None)
        } else if let Some(pass) = recorder.downcast_mut() {
            self.render(pass, call).map(|()| None)
        } else {
            bail!("object {} records no commands", call.object)
        }
    }

    fn encode(&self, encoder: &mut CommandEncoder, call: &Call) -> Result<Option<Object>> {
        match call.method.as_str() {
            "beginComputePass" => {
                return Ok(Some(Box::new(
                    encoder.begin_compute_pass(&Default::default()).forget_lifetime(),
                )));
            }
            "beginRenderPass" => {
                return Ok(Some(Box::new(self.begin_render_pass(encoder, call.arg()?)?)));
            }
            "clearBuffer" => {
                let (buffer, offset, size) = call.args()?;
                encoder.clear_buffer(self.get(buffer)?, offset, size);
            }
            "copyBufferToBuffer" => {
                let (from, from_offset, to, to_offset, size): (_, _, _, _, u64) = call.args()?;
                encoder.copy_buffer_to_buffer(
                    self.get(from)?,
                    from_offset,
                    self.get(to)?,
                    to_offset,
                    size,
                );
            }
            "copyBufferToTexture" => {
                let (from, to, size) = call.args()?;
                encoder.copy_buffer_to_texture(self.rows(from)?, self.texels(to)?, extent(size));
            }
            "copyTextureToBuffer" => {
                let (from, to, size) = call.args()?;
                encoder.copy_texture_to_buffer(self.texels(from)?, self.rows(to)?, extent(size));
            }
            "copyTextureToTexture" => {
                let (from, to, size) = call.args()?;
                encoder.copy_texture_to_texture(self.texels(from)?, self.texels(to)?, extent(size));
            }
            other => bail!("the replayer does not know `{other}`"),
        }
        Ok(None)
    }

    fn compute(&self, pass: &mut ComputePass<'static>, call: &Call) -> Result<()> {
        match call.method.as_str() {
            "setPipeline" => pass.set_pipeline(self.get(call.arg()?)?),
            "setBindGroup" => {
                let (index, group, offsets): (_, _, Vec<u32>) = call.args()?;
                pass.set_bind_group(index, self.get::<wgpu::BindGroup>(group)?, &offsets);
            }
            "setImmediates" => {
                let (offset, Data { bytes }) = call.args()?;
                match self.hlsl.as_ref().map(|host| host.set_immediates(offset, &bytes)) {
                    Some(group) => pass.set_bind_group(IMMEDIATES_GROUP, &group, &[]),
                    None => pass.set_immediates(offset, &bytes),
                }
            }
            "dispatchWorkgroups" => {
                let [x, y, z] = call.args()?;
                if let Some(group) =
                    self.hlsl.as_ref().and_then(|it| it.workgroup_counts([x, y, z]))
                {
                    pass.set_bind_group(HOST_VALUES_GROUP, &group, &[]);
                }
                pass.dispatch_workgroups(x, y, z);
            }
            "dispatchWorkgroupsIndirect" => {
                let (buffer, offset) = call.args()?;
                let (buffer, host) = (self.get(buffer)?, self.hlsl.as_ref());
                if let Some(group) =
                    host.and_then(|it| it.indirect_workgroup_counts(buffer, offset))
                {
                    pass.set_bind_group(HOST_VALUES_GROUP, &group, &[]);
                }
                pass.dispatch_workgroups_indirect(buffer, offset);
            }
            other => bail!("the replayer does not know `{other}`"),
        }
        Ok(())
    }

    fn render(&self, pass: &mut RenderPass<'static>, call: &Call) -> Result<()> {
        match call.method.as_str() {
            "setPipeline" => pass.set_pipeline(self.get(call.arg()?)?),
            "setBindGroup" => {
                let (index, group, offsets): (_, _, Vec<u32>) = call.args()?;
                pass.set_bind_group(index, self.get::<wgpu::BindGroup>(group)?, &offsets);
            }
            "setImmediates" => {
                let (offset, Data { bytes }) = call.args()?;
                match self.hlsl.as_ref().map(|host| host.set_immediates(offset, &bytes)) {
                    Some(group) => pass.set_bind_group(IMMEDIATES_GROUP, &group, &[]),
                    None => pass.set_immediates(offset, &bytes),
                }
            }
            "setVertexBuffer" => {
                let (slot, buffer, offset, size): (_, _, u64, u64) = call.args()?;
                pass.set_vertex_buffer(
                    slot,
                    self.get::<Buffer>(buffer)?.slice(offset..offset + size),
                );
            }
            "setIndexBuffer" => {
                let (buffer, Named(format), offset, size): (_, _, u64, u64) = call.args()?;
                pass.set_index_buffer(
                    self.get::<Buffer>(buffer)?.slice(offset..offset + size),
                    format,
                );
            }
            "setViewport" => {
                let (x, y, width, height, near, far) = call.args()?;
                pass.set_viewport(x, y, width, height, near, far);
            }
            "setScissorRect" => call
                .args()
                .map(|(x, y, width, height)| pass.set_scissor_rect(x, y, width, height))?,
            "setBlendConstant" => pass.set_blend_constant(color(call.arg()?)),
            "setStencilReference" => pass.set_stencil_reference(call.arg()?),
            "draw" => {
                let [vertices, instances, vertex, instance]: [u32; 4] = call.args()?;
                pass.draw(vertex..vertex + vertices, instance..instance + instances);
            }
            "drawIndexed" => {
                let (indices, instances, index, base, instance): (u32, u32, u32, _, u32) =
                    call.args()?;
                pass.draw_indexed(index..index + indices, base, instance..instance + instances);
            }
            other => bail!("the replayer does not know `{other}`"),
        }
        Ok(())
    }

    fn begin_render_pass(
        &self,
        encoder: &mut CommandEncoder,
        attachments: Attachments,
    ) -> Result<RenderPass<'static>> {
        let attach_color = |it: Color| -> Result<_> {
            Ok(wgpu::RenderPassColorAttachment {
                view: self.get(it.view)?,
                depth_slice: None,
                resolve_target: it.resolve_target.map(|id| self.get(id)).transpose()?,
                ops: operations((it.load_op, it.store_op), color(it.clear_value)),
            })
        };
        let attach_depth = |it: DepthStencil| -> Result<_> {
            let (depth, stencil) = (
                it.depth_load_op.zip(it.depth_store_op),
                it.stencil_load_op.zip(it.stencil_store_op),
            );
            Ok(wgpu::RenderPassDepthStencilAttachment {
                view: self.get(it.view)?,
                depth_ops: depth.map(|ops| operations(ops, it.depth_clear_value)),
                stencil_ops: stencil.map(|ops| operations(ops, it.stencil_clear_value)),
            })
        };
        let colors =
            attachments.color_attachments.into_iter().map(|it| it.map(attach_color).transpose());
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &colors.collect::<Result<Vec<_>>>()?,
            depth_stencil_attachment: attachments
                .depth_stencil_attachment
                .map(attach_depth)
                .transpose()?,
            ..Default::default()
        });
        Ok(pass.forget_lifetime())
    }

    fn texels(&self, texels: Texels) -> Result<wgpu::TexelCopyTextureInfo<'_>> {
        let Texels { texture, mip_level, origin: [x, y, z], aspect: Named(aspect) } = texels;
        let (texture, origin) = (self.get(texture)?, wgpu::Origin3d { x, y, z });
        Ok(wgpu::TexelCopyTextureInfo { texture, mip_level, origin, aspect })
    }

    fn rows(&self, rows: Rows) -> Result<wgpu::TexelCopyBufferInfo<'_>> {
        let Some(buffer) = rows.buffer else { bail!("a copy names no buffer") };
        Ok(wgpu::TexelCopyBufferInfo { buffer: self.get(buffer)?, layout: layout(&rows) })
    }
}

fn layout(
    &Rows { offset, bytes_per_row, rows_per_image, .. }: &Rows,
) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset, bytes_per_row, rows_per_image }
}

fn color([r, g, b, a]: [f64; 4]) -> wgpu::Color {
    wgpu::Color { r, g, b, a }
}

fn operations<V>(
    (load, Named(store)): (Load, Named<wgpu::StoreOp>),
    clear: V,
) -> wgpu::Operations<V> {
    let load = match load {
        Load::Clear => wgpu::LoadOp::Clear(clear),
        Load::Load => wgpu::LoadOp::Load,
    };
    wgpu::Operations { load, store }
}
