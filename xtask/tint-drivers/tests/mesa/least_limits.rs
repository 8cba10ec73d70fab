//! Shaders that must run on a device with no extensions, and no more of anything than is promised.
//! Most run in a desktop context, and under `gles::` in one for OpenGL ES.

use anyhow::{Result, ensure};
use tint_drivers::{Bindings, COVER, Device, Draw, Format, Targets};
use tint_rs::glsl::Version::{self, *};
use tint_rs::glsl::{Extensions, ProvokingVertex, SlotKind};
use tint_rs::{Binding, Module, Stage};

use crate::support::{at, canvas, draw, expect_pixels, picture};

const TRIANGLE: Draw<'_> = Draw::triangles(0..3);

/// A vertex shader that covers the target, and passes on `id` with this `interpolation`.
fn passing(interpolation: &str, id: &str) -> String {
    format!(
        "struct V {{ @builtin(position) p: vec4f, @location(0) @interpolate({interpolation}) id: u32 }}
        @vertex fn vs(@builtin(vertex_index) i: u32, @builtin(instance_index) instance: u32) -> V {{
            return V(vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0.5, 1), {id});
        }}
        @fragment fn fs(v: V) -> @location(0) vec4f {{ return vec4f(f32(v.id)); }}"
    )
}

fn flat_values_are_the_first_vertexs_or_refused(device: &Device) -> Result<()> {
    let second_instance = Draw { instances: 2..3, ..TRIANGLE };
    let shown = |source: String| picture(device, &source, &Bindings::new(), &second_instance);
    expect_pixels(&shown(passing("flat", "instance + 5"))?, |_, _| [7.0])?;
    let either = shown(passing("flat, either", "select(4u, 9u, i == 1)"))?;
    expect_pixels(&either, |_, _| [4.0])?;
    match (shown(passing("flat", "i + 3")), device.options.glsl.provoking_vertex) {
        (outcome, Some(ProvokingVertex::First)) => expect_pixels(&outcome?, |_, _| [3.0]),
        (outcome, _) => {
            ensure!(outcome.is_err_and(|error| error.to_string().contains("flat")));
            Ok(())
        }
    }
}

fn a_depth_hint_needs_no_extension(device: &Device) -> Result<()> {
    let source = "requires fragment_depth;
        @fragment fn fs(@builtin(position) p: vec4f) -> @builtin(frag_depth, less) f32 {
            return p.z - p.x / 8;
        }";
    let shader = Module::from_wgsl(source)?.entry_point("fs")?.to_glsl(&device.options)?;
    ensure!(shader.extensions == Extensions::NONE, "{}", shader.code);

    // OpenGL ES cannot read a depth back, so a second draw shows it.
    let (color, depth) =
        (canvas(device, Format::Rgba32Float, 4), canvas(device, Format::Depth32Float, 4));
    draw(
        device,
        source,
        Targets { colors: &[], depth: Some(&depth) },
        &Bindings::new(),
        &TRIANGLE,
    )?;
    let show = "@group(0) @binding(0) var depth: texture_depth_2d;
        @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
            return vec4(textureLoad(depth, vec2u(p.xy), 0));
        }";
    let targets = Targets { colors: &[&color], depth: None };
    draw(device, show, targets, &Bindings::new().with(0, 0, &depth), &TRIANGLE)?;
    expect_pixels(&color, |x, _| [0.5 - (f32::from(x) + 0.5) / 8.0])
}

/// The host gives slot 0 to a buffer that only the other stage's module knows.
fn immediates_keep_clear_of_the_hosts_slots(device: &Device) -> Result<()> {
    let vertex = Module::from_wgsl(
        "@group(0) @binding(0) var<uniform> corners: array<vec4f, 3>;
        @vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return corners[i]; }",
    )?;
    let fragment = Module::from_wgsl(
        "var<immediate> paint: vec4f; @fragment fn fs() -> @location(0) vec4f { return paint; }",
    )?;
    let mut options = device.options.clone();
    options.glsl.slots.insert(Binding { group: 0, binding: 0 }, 0);
    let stages = vec![
        (Stage::Vertex, vertex.entry_point("vs")?.to_glsl(&options)?),
        (Stage::Fragment, fragment.entry_point("fs")?.to_glsl(&options)?),
    ];
    let corners =
        device.buffer(&[[-1.0_f32, -1.0, 0.5, 1.0], [3.0, -1.0, 0.5, 1.0], [-1.0, 3.0, 0.5, 1.0]]);
    let (paint, image) = ([1.0_f32, 2.0, 3.0, 4.0], canvas(device, Format::Rgba32Float, 2));
    let bindings = Bindings::new().with(0, 0, &corners).with_immediates(&paint);
    device.link(stages)?.draw(Targets { colors: &[&image], depth: None }, &bindings, &TRIANGLE)?;
    expect_pixels(&image, |_, _| paint)
}

fn a_draw_leaves_no_image_units_for_compute_shaders(device: &Device) -> Result<()> {
    let declare =
        |i| format!("@group(0) @binding({i}) var c{i}: texture_storage_2d<r32uint, write>;");
    let store = |i| format!("textureStore(c{i}, vec2(0), vec4(1));");
    let source = format!(
        "{} @compute @workgroup_size(1) fn cs() {{ {} }} {}
        @group(1) @binding(0) var shown: texture_storage_2d<rgba32float, read>;
        @fragment fn fs() -> @location(0) vec4f {{ return textureLoad(shown, vec2(0)); }}",
        (0..8).map(declare).collect::<String>(),
        (0..8).map(store).collect::<String>(),
        COVER.replace("cover", "vs"),
    );
    let shader = Module::from_wgsl(&source)?.entry_point("fs")?.to_glsl(&device.options)?;
    let slots: Vec<_> =
        shader.resources.iter().map(|it| (it.resource.slot_kind(), it.slot)).collect();
    ensure!(slots == [(SlotKind::ImageUnit, 0)], "{slots:?}");

    let shown = canvas(device, Format::Rgba32Float, 1);
    shown.write(0, &[5.0_f32, 6.0, 7.0, 8.0]);
    let image = picture(device, &source, &Bindings::new().with(1, 0, &shown), &TRIANGLE)?;
    expect_pixels(&image, |_, _| [5.0, 6.0, 7.0, 8.0])
}

#[test]
fn a_large_uniform_is_copied_only_to_be_changed() -> Result<()> {
    at(&[Es300, Gl460], copy_large_uniform)
}

fn copy_large_uniform(device: &Device) -> Result<()> {
    let rows: Vec<_> = (0..65_u8).map(|row| [f32::from(row); 4]).collect();
    let rows = device.buffer(&rows);
    for (body, is_copied, added) in [
        ("var own = table.rows; return own[at];", false, 0.0),
        ("var own: Table; own = table; let rows = &own.rows; return rows[at];", false, 0.0),
        ("var own = table; own.rows[at] += 100; return own.rows[at];", true, 100.0),
        ("var own: Table; if p.x < 0 { own = table; } return own.rows[at] + f32(at);", true, 0.0),
    ] {
        let source = format!(
            "struct Table {{ rows: array<vec4f, 65> }}
            @group(0) @binding(0) var<uniform> table: Table;
            @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {{
                let at = u32(p.x) + 9; {body}
            }}"
        );
        let mut options = device.options.clone();
        (options.rename_all, options.optimization) = Default::default();
        let code = Module::from_wgsl(&source)?.entry_point("fs")?.to_glsl(&options)?.code;
        ensure!(code.contains("own") == is_copied, "{code}");
        let image = picture(device, &source, &Bindings::new().with(0, 0, &rows), &TRIANGLE)?;
        expect_pixels(&image, |x, _| [f32::from(x) + 9.0 + added])?;
    }
    Ok(())
}

fn on_es(versions: &[Version], test: fn(&Device) -> Result<()>) -> Result<()> {
    let mut device = Device::new_es(Default::default())?;
    versions.iter().filter(|version| version.is_es()).try_for_each(|&version| {
        device.options.glsl.version = version;
        test(&device)
    })
}

macro_rules! in_both_contexts {
    ($($test:ident: $versions:expr;)*) => {
        mod desktop {
            use super::*;
            $(#[test] fn $test() -> Result<()> { at(&$versions, super::$test) })*
        }
        mod gles {
            use super::*;
            $(#[test] fn $test() -> Result<()> { on_es(&$versions, super::$test) })*
        }
    };
}

in_both_contexts! {
    flat_values_are_the_first_vertexs_or_refused: [Es300, Es320, Gl330];
    a_depth_hint_needs_no_extension: [Es300, Es320, Gl330, Gl460];
    immediates_keep_clear_of_the_hosts_slots: [Es300, Es310, Gl460];
    a_draw_leaves_no_image_units_for_compute_shaders: [Es310, Gl460];
}
