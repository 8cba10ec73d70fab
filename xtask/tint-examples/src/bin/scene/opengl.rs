//! The scene through tint-rs. The layer in `tint-drivers` finds every slot and uniform from what
//! the compiler reports, so nothing here speaks of GLSL.

use anyhow::Result;
use tint_drivers::{
    Attribute, Bindings, Device, Draw, Format, SamplerDescriptor, Targets, TextureDescriptor,
    VertexBuffer, VertexFormat,
};
use tint_rs::{Module, PipelineOptions};

use crate::{BOXES, BRICKS_SIDE, BoxLayout, CORNERS, FRAME, SHADOW_SIDE, SIZE, TOWERS};

/// The picture, as RGBA bytes.
pub fn draw(module: &Module, layout: &BoxLayout) -> Result<Vec<u8>> {
    let overrides = vec![("towers".into(), TOWERS.into())];
    let device = Device::new(PipelineOptions { overrides, ..Default::default() })?;
    let image = |format, [width, height]: [u32; 2]| {
        device.texture(TextureDescriptor::image(format, width, height))
    };
    let (color, depth) = (image(Format::Rgba8Unorm, SIZE), image(Format::Depth32Float, SIZE));
    let shadow_map = image(Format::Depth32Float, [SHADOW_SIDE; 2]);
    let bricks = image(Format::Rgba8Unorm, [BRICKS_SIDE; 2]);
    bricks
        .write(0, &crate::bricks().iter().map(|&byte| f32::from(byte) / 255.0).collect::<Vec<_>>());
    let boxes = device.buffer(&vec![0_u8; (BOXES * layout.size) as usize]);
    let tiling =
        device.sampler(SamplerDescriptor { is_linear: true, repeats: true, compares: false });
    let nearer =
        device.sampler(SamplerDescriptor { is_linear: true, repeats: false, compares: true });
    let bindings = Bindings::new()
        .with_immediates(&FRAME)
        .with(0, 0, &boxes)
        .with(0, 1, &bricks)
        .with(0, 2, &tiling)
        .with(0, 3, &shadow_map)
        .with(0, 4, &nearer);

    device.compute_pipeline(module.entry_point("lay_out")?)?.dispatch(&bindings, [1, 1, 1])?;

    let attributes = (0..).zip(&layout.members).map(|(location, &(offset, floats))| Attribute {
        location,
        format: VertexFormat::Float32(floats),
        offset,
    });
    let attributes = &attributes.collect::<Vec<_>>();
    let buffers =
        &[VertexBuffer { buffer: &boxes, stride: layout.size, is_per_instance: true, attributes }];
    let call = Draw {
        instances: 0..BOXES,
        buffers,
        culls_back_faces: true,
        ..Draw::triangles(0..CORNERS)
    };
    let passes = [
        ("from_sun", "depth_only", Targets { colors: &[], depth: Some(&shadow_map) }),
        ("from_eye", "shade", Targets { colors: &[&color], depth: Some(&depth) }),
    ];
    for (vertex, fragment, targets) in passes {
        let pipeline =
            device.render_pipeline(module.entry_point(vertex)?, module.entry_point(fragment)?)?;
        pipeline.draw(targets, &bindings, &call)?;
    }
    Ok(color.read().into_iter().map(|bits| (f32::from_bits(bits) * 255.0).round() as u8).collect())
}
