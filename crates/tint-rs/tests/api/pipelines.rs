//! The options that mean the same on every target.

use tint_rs::{ErrorKind, Module, Optimization, PipelineOptions, Safety};

fn with_override(key: &str, value: f64) -> PipelineOptions {
    PipelineOptions { overrides: vec![(key.into(), value)], ..Default::default() }
}

#[test]
fn an_id_has_one_spelling() {
    let wgsl = "@id(70) override n = 1; @id(0) override m = 1; @fragment fn main() { _ = n; }";
    let module = Module::from_wgsl(wgsl).unwrap();
    let check = |key| module.entry_point("main").unwrap().check(&with_override(key, 2.0));
    for key in ["70", "n", "0"] {
        check(key).unwrap();
    }
    for key in ["070", "+70", "70.0", " 70", "0x46", "00", "-0", ""] {
        assert_eq!(check(key).unwrap_err().kind(), ErrorKind::InvalidPipeline, "{key}");
    }
}

#[test]
fn the_workgroup_is_the_sources_whatever_is_optimised_away() {
    let module = Module::from_wgsl(
        "override n = 3u;
         var<workgroup> sized: array<f32, n>;
         var<workgroup> only_named: vec3u;
         var<workgroup> elsewhere: array<u32, 9>;
         @compute @workgroup_size(n, 2) fn open() { sized[0] = 1; _ = only_named; }
         @compute @workgroup_size(1) fn fixed() { _ = elsewhere; _ = only_named; }",
    )
    .unwrap();
    let entry = module.entry_point("open").unwrap();
    let options = PipelineOptions { optimization: Optimization::On, ..with_override("n", 5.0) };
    let workgroup = entry.workgroup(&options).unwrap().unwrap();
    assert_eq!((workgroup.size, workgroup.bytes), ([5, 2, 1], 32 + 16));
    assert_eq!(entry.to_glsl(&options).unwrap().workgroup, Some(workgroup));
    let reflected = module.reflect().entry_points.into_iter().map(|entry| entry.workgroup_bytes);
    assert_eq!(reflected.collect::<Vec<_>>(), [None, Some(48 + 16)]);
}

#[test]
fn each_kind_of_bounds_check_has_its_own_switch() {
    let module = Module::from_wgsl(
        "@group(0) @binding(0) var<storage, read_write> words: array<u32, 101>;
         @group(0) @binding(1) var image: texture_2d<u32>;
         var<private> local: array<u32, 203>;
         @compute @workgroup_size(1) fn main() {
             let i = words[0];
             words[i] = local[i] + textureLoad(image, vec2(i), 0).x;
         }",
    )
    .unwrap();
    let checks = |change: fn(&mut Safety)| {
        let mut options = PipelineOptions::default();
        change(&mut options.safety);
        let code = module.entry_point("main").unwrap().to_glsl(&options).unwrap().code;
        ["100u", "textureSize", "202u"].map(|bound| code.contains(bound))
    };
    assert_eq!(checks(|_| {}), [true, true, true]);
    assert_eq!(checks(|safety| safety.buffer_bounds_checks = false), [false, true, true]);
    assert_eq!(checks(|safety| safety.texture_bounds_checks = false), [true, false, true]);
    assert_eq!(checks(|safety| safety.variable_bounds_checks = false), [true, true, false]);
    assert_eq!(checks(Safety::disable_bounds_checks), [false; 3]);
}
