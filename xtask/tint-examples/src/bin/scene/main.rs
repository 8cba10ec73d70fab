//! Draws one WGSL scene twice, and checks that the pictures agree: through tint-rs and a small
//! layer over OpenGL, and through wgpu on Vulkan.
//!
//! The first picture is written to the path given, or else to `scene.png`.

mod opengl;
mod reference;

use std::fs::File;

use anyhow::{Result, ensure};

const SOURCE: &str = include_str!("scene.wgsl");
const SIZE: [u32; 2] = [640, 480];
const SHADOW_SIDE: u32 = 1024;
const BRICKS_SIDE: u32 = 32;

/// The value of the override `towers`.
const TOWERS: u32 = 11;
/// The towers and the plinth.
const BOXES: u32 = TOWERS + 1;
const CORNERS: u32 = 36;
/// The immediate data: where the eye is, how the ring is turned, and where the sun is.
const FRAME: [f32; 8] = [7.0, 7.0, 10.0, -1.9, -4.0, 8.0, 6.0, 0.0];

/// The size of a `Box`, and the offset and float count of each member in order of location.
struct BoxLayout {
    size: u32,
    members: Vec<(u32, u8)>,
}

/// A pixel agrees if no channel is further off than this, of 255.
const TOLERANCE: u8 = 2;
/// Two drivers may round the edges of triangles differently, so this many pixels in a thousand
/// may disagree.
const STRAYS_PER_THOUSAND: usize = 1;

fn main() -> Result<()> {
    let module = tint_rs::Module::from_wgsl(SOURCE)?;
    let layout = box_layout(&module);
    let ours = opengl::draw(&module, &layout)?;
    save(&ours, &std::env::args().nth(1).unwrap_or("scene.png".into()))?;

    let theirs = reference::draw(&layout)?;
    let agrees =
        |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE);
    let pixels = ours.len() / 4;
    let strays = pixels - ours.chunks(4).zip(theirs.chunks(4)).filter(agrees).count();
    println!("{strays} of {pixels} pixels differ from wgpu's by more than {TOLERANCE}/255.");
    ensure!(strays * 1000 <= pixels * STRAYS_PER_THOUSAND, "the pictures disagree");
    ensure!(ours.chunks(4).filter(|pixel| pixel[3] > 0).count() > pixels / 4, "little was drawn");
    Ok(())
}

/// The compute pass writes the instances as structs, so their layout comes from reflection.
fn box_layout(module: &tint_rs::Module) -> BoxLayout {
    let structs = module.reflect().structs;
    let declared = structs.iter().find(|it| it.name == "Box").expect("the shader declares it");
    let members = declared.members.iter().map(|member| match member.ty {
        tint_rs::reflection::Type::Vector { size, .. } => (member.offset, size),
        _ => (member.offset, 1),
    });
    BoxLayout { size: declared.size, members: members.collect() }
}

/// Courses of bricks, as RGBA bytes.
fn bricks() -> Vec<u8> {
    let texel = |index: u32| {
        let (course, y) = (index / BRICKS_SIDE / 8, index / BRICKS_SIDE % 8);
        let x = (index + 8 * course) % BRICKS_SIDE;
        let is_mortar = x.is_multiple_of(16) || y == 0;
        let shade = if is_mortar { 110 } else { 250 - (x / 16 + course) % 3 * 25 } as u8;
        [shade, shade, shade, 255]
    };
    (0..BRICKS_SIDE * BRICKS_SIDE).flat_map(texel).collect()
}

fn save(pixels: &[u8], path: &str) -> Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, SIZE[0], SIZE[1]);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(pixels)?)
}
