//! What stands in for things that the oldest versions and WebGL 2 lack.

use anyhow::Result;
use tint_drivers::{Bindings, Format, SamplerDescriptor, Shape};

use crate::support::{ALL, at, numbered, probe};

/// The uniform buffer holds the words 0, 1, 2 and so on.
#[test]
fn structs_nest_to_any_depth() -> Result<()> {
    const DECLARATIONS: &str = "
        struct A { n: i32, v: vec2u }
        struct B { a: array<A, 2> }
        struct C { b: B }
        struct D { c: array<C, 2> }
        struct E { first: u32, d: D }
        struct F { e: array<E, 2>, last: u32 }
        struct Mixed { flag: bool, m: mat2x3f, e: E }
        alias Nest = array<array<array<array<array<array<f32, 2>, 1>, 2>, 1>, 1>, 2>;
        @group(0) @binding(0) var<uniform> given: F;
        var<private> constant = Mixed(true, mat2x3(1, 2, 3, 4, 5, -6), E(7, D()));
        var<private> many: array<Mixed, 8>;

        fn bump(e: ptr<function, E>) { (*e).d.c[one].b.a[0].n += 100; }
        fn bumped() -> F { var f = given; bump(&f.e[one]); return f; }
        fn either(first: bool) -> E { if first { return given.e[0]; } return E(3, given.e[1].d); }
        fn nested() -> f32 {
            var nest: Nest;
            nest[one][0][0][1] = array(array(2.5, f32(one)));
            let copy = nest[1];
            return copy[0][0][one][0][0] + copy[0][0][1][0][one] + nest[0][0][0][1][0][0];
        }
        fn stored() -> Mixed { many[one + 2] = constant; many[3].m[one].y = 9; return many[3]; }";
    let words: Vec<u32> = (0..40).collect();
    at(ALL, |device| {
        let given = device.buffer(&words);
        probe(
            device,
            DECLARATIONS,
            Bindings::new().with(0, 0, &given),
            "given.e[one].d.c[0].b.a[one].v => 26 27
            bumped().e[1].d.c[1].b.a[0].n => 128
            vec2(bumped().e[0].d.c[1].b.a[0].n, i32(bumped().last)) => 10 36
            vec2(either(one == 1).first, either(one == 0).first) => 0 3
            either(one == 0).d.c[one].b.a[1].v => 34 35
            nested() => 3.5
            vec4(stored().m[1], f32(stored().flag)) => 4.0 9.0 -6.0 1.0
            vec2(stored().e.first, many[one].e.first) => 7 0",
        )
    })
}

#[test]
fn gathers_read_level_zero_whatever_the_sampler_allows() -> Result<()> {
    const DECLARATIONS: &str = "@group(0) @binding(0) var t: texture_2d_array<f32>;
        @group(0) @binding(1) var clamping: sampler;
        @group(0) @binding(2) var repeating: sampler;";
    at(ALL, |device| {
        let texture = numbered(device, Shape::D2Array, Format::Rgba32Float, [8, 4, 2], 3);
        let [clamping, repeating] = [false, true].map(|repeats| {
            let sampler = device.sampler(SamplerDescriptor { repeats, ..Default::default() });
            sampler.set_min_level(1.0);
            sampler
        });
        probe(
            device,
            DECLARATIONS,
            Bindings::new().with(0, 0, &texture).with(0, 1, &clamping).with(0, 2, &repeating),
            "textureSampleLevel(t, clamping, vec2(0.3, 0.6), 0, 0).x => 1012.0
            textureGather(0, t, clamping, vec2(0.25, 0.5), one) => 122.0 123.0 113.0 112.0
            textureGather(0, t, clamping, vec2(1, 0), 0) => 8.0 8.0 8.0 8.0
            textureGather(0, t, repeating, vec2(1, 0), 0) => 8.0 1.0 31.0 38.0
            textureGather(0, t, repeating, vec2(0.25, 0.5), 1, vec2(-3, 0)) => 127.0 128.0 118.0 117.0",
        )
    })
}

#[test]
fn a_gather_that_compares_reads_level_zero_or_is_refused() -> Result<()> {
    const DECLARATIONS: &str = "@group(0) @binding(0) var t: texture_depth_2d;
        @group(0) @binding(1) var less: sampler_comparison;";
    const GATHER: &str =
        "textureGatherCompare(t, less, vec2(0.25, 0.5), 12.5e-4) => 1.0 1.0 1.0 0.0";
    at(ALL, |device| {
        let texture = numbered(device, Shape::D2, Format::Depth32Float, [8, 4, 1], 3);
        let less = device.sampler(SamplerDescriptor { compares: true, ..Default::default() });
        less.set_min_level(1.0);
        let bindings = Bindings::new().with(0, 0, &texture).with(0, 1, &less);
        let outcome = probe(device, DECLARATIONS, bindings, GATHER);
        if device.options.glsl.version != tint_rs::glsl::Version::Es300 {
            return outcome;
        }
        anyhow::ensure!(
            outcome.is_err_and(|it| format!("{it:#}").contains("gathers that compare"))
        );
        Ok(())
    })
}
