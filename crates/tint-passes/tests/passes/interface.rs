//! Host values, and the passes that adapt inputs and outputs to a target.

use std::collections::BTreeMap;

use tint_ir::{Binding, Io, Location, Module, Scalar, TypeId};
use tint_passes::{
    DerivedInputs, HostBlock, HostValue, HostValues, OutputAdjustments, VaryingRules,
    adjust_outputs, builtin_of, derive_inputs, instantiate, split_varyings,
};

use crate::{function_text, read};

const VERTEX: &str = "
    var<immediate> scale: vec3f;
    @vertex fn main(
        @builtin(vertex_index) v: u32, @builtin(instance_index) i: u32,
    ) -> @builtin(position) vec4f { return vec4f(scale, f32(v + i)); }";

fn pipeline(wgsl: &str) -> Module {
    let source = read(wgsl);
    *instantiate(&source, &source.entry_points[0], []).unwrap()
}

fn derived(wgsl: &str) -> (Module, HostValues) {
    let (mut module, mut host) = (pipeline(wgsl), HostValues::default());
    derive_inputs(&mut module, DerivedInputs::all(), &mut host);
    tint_ir::verify(&module).unwrap();
    (module, host)
}

fn builtins(module: &Module) -> Vec<&'static str> {
    let interface = module.entry_points[0].interface.iter();
    interface.filter_map(|&id| Some(builtin_of(&module.globals[id])?.name())).collect()
}

#[test]
fn host_values_follow_the_immediates_and_the_chosen_offsets() {
    use HostValue::{FirstInstance, FirstVertex, MinDepth};
    let buffer = HostBlock::Buffer(Binding { group: 3, binding: 0 });
    for (block, chosen, expected) in [
        (HostBlock::Immediates, vec![], [(FirstVertex, 12), (FirstInstance, 16)]),
        (buffer, vec![], [(FirstVertex, 0), (FirstInstance, 4)]),
        (buffer, vec![(FirstInstance, 4), (MinDepth, 8)], [(FirstInstance, 4), (FirstVertex, 12)]),
    ] {
        let (mut module, host) = derived(VERTEX);
        let packed = host.pack(&mut module, block, &BTreeMap::from_iter(chosen)).unwrap().unwrap();
        assert_eq!(packed.offsets, expected);
        tint_ir::verify(&module).unwrap();
        assert!(!function_text(&module, "main").unwrap().contains("@tint_first"));
    }
}

#[test]
fn host_values_never_overlap() {
    for (offsets, fault) in
        [([8, 16], "immediate data"), ([16, 16], "another value"), ([16, 22], "multiple of 4")]
    {
        let (mut module, host) = derived(VERTEX);
        let chosen = [HostValue::FirstVertex, HostValue::FirstInstance].into_iter().zip(offsets);
        let error = host.pack(&mut module, HostBlock::Immediates, &chosen.collect()).unwrap_err();
        assert!(error.message.contains(fault), "{}", error.message);
    }
}

#[test]
fn a_linear_index_needs_only_the_id_and_the_hosts_counts() {
    let (module, host) = derived(
        "var<private> x: u32;
         @compute @workgroup_size(4, 2) fn main(@builtin(global_invocation_index) i: u32) { x = i; }",
    );
    assert_eq!(builtins(&module), ["global_invocation_id"]);
    assert_eq!(host.variables().count(), 3);
}

#[test]
fn outputs_that_share_a_location_become_one_vector() {
    let mut module = pipeline(
        "enable f16;
         struct Out { @location(0) a: vec2h, @location(1) b: f32 }
         @fragment fn main() -> Out { return Out(vec2(1, 2), 3); }",
    );
    let b = module.entry_points[0].interface[1];
    module.globals[b].io = Some(Io::Location(Location { component: 2, ..Location::default() }));
    split_varyings(&mut module, &VaryingRules::default()).unwrap();
    tint_ir::verify(&module).unwrap();
    let [vector] = module.entry_points[0].interface[..] else { panic!("one output is left") };
    assert_eq!(module.globals[vector].ty, TypeId::vector(Scalar::F32, 3));
    assert!(function_text(&module, "main").unwrap().contains(", 2u\n"));
}

#[test]
fn a_fixed_sample_mask_narrows_the_shaders_own_or_is_added() {
    let adjustments = OutputAdjustments { sample_mask: Some(5), ..Default::default() };
    for (result, is_narrowed) in [("@builtin(sample_mask)", true), ("@location(0)", false)] {
        let mut module = pipeline(&format!("@fragment fn main() -> {result} u32 {{ return 3; }}"));
        adjust_outputs(&mut module, adjustments, &mut HostValues::default());
        tint_ir::verify(&module).unwrap();
        assert_eq!(builtins(&module), ["sample_mask"]);
        let text = function_text(&module, "main").unwrap();
        assert_eq!(text.contains(" and "), is_narrowed, "{text}");
        assert!(text.contains("5u"), "{text}");
    }
}
