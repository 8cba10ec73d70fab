//! What a Vulkan host asks of the SPIR-V writer, and what it is told.

use tint_rs::spirv::{
    Capabilities, Capability, DescriptorType, ExternalBindings, HostValue, Resource, Shader,
    Version,
};
use tint_rs::{Binding, Error, ErrorKind, Module, Optimization, PipelineOptions};

const VERTEX: &str = "@vertex fn main() -> @builtin(position) vec4f { return vec4f(1); }";

const DEPTH: &str = "var<immediate> depth: f32;
    @fragment fn main() -> @builtin(frag_depth) f32 { return depth; }";

const EXTERNAL: &str = "@group(0) @binding(1) var video: texture_external;
    @group(0) @binding(6) var<uniform> unused_here: vec4f;
    @fragment fn main() -> @location(0) vec4f { return textureLoad(video, vec2(0)); }";

fn at(group: u32, binding: u32) -> Binding {
    Binding { group, binding }
}

fn options(change: impl FnOnce(&mut PipelineOptions)) -> PipelineOptions {
    let mut options = PipelineOptions::default();
    change(&mut options);
    options
}

fn stage(source: &str, change: impl FnOnce(&mut PipelineOptions)) -> Result<Shader, Error> {
    Module::from_wgsl(source)?.entry_point("main")?.to_spirv(&options(change))
}

fn whole(source: &str, change: impl FnOnce(&mut PipelineOptions)) -> Result<Shader, Error> {
    Module::from_wgsl(source)?.to_spirv(&options(change))
}

#[track_caller]
fn text(source: &str, change: impl FnOnce(&mut PipelineOptions)) -> String {
    stage(source, change).unwrap().to_assembly()
}

/// Checks that `outcome` is a refusal on `line` whose message has each of the `words`.
#[track_caller]
fn assert_refused(outcome: Result<Shader, Error>, line: u32, words: &[&str]) {
    let error = outcome.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}");
    let position = error.messages().next().unwrap().location().and_then(|location| location.text);
    assert_eq!(position.map_or(0, |position| position.line), line, "{error}");
    assert!(words.iter().all(|word| error.to_string().contains(word)), "{error}");
}

#[test]
fn the_version_is_in_the_header() {
    assert_eq!(stage(VERTEX, |_| {}).unwrap().words[1], 0x0001_0300);
    let oldest = stage(VERTEX, |it| it.spirv.version = Some(Version::V1_0)).unwrap();
    assert_eq!((oldest.version, oldest.words[1]), (Version::V1_0, 0x0001_0000));
}

#[test]
fn y_is_negated_and_the_point_size_set_unless_the_host_declines() {
    let default = text(VERTEX, |_| {});
    assert!(default.contains("OpFNegate") && default.contains("BuiltIn PointSize"));
    let plain = text(VERTEX, |it| (it.spirv.flip_y, it.spirv.point_size) = (Some(false), false));
    assert!(!plain.contains("OpFNegate") && !plain.contains("PointSize"));
}

#[test]
fn a_depth_is_clamped_to_the_range_that_the_host_pushes() {
    let fixed = stage(DEPTH, |_| {}).unwrap();
    assert!(fixed.to_assembly().contains("%float_0 %float_1"));
    assert_eq!((fixed.push_constant_size, fixed.uploads.len()), (4, 0));

    let range = [(HostValue::MinDepth, 16), (HostValue::MaxDepth, 20)];
    let pushed = stage(DEPTH, |it| it.spirv.host_values = range.into()).unwrap();
    let uploads: Vec<_> = pushed.uploads.iter().map(|it| (it.value, it.offset)).collect();
    assert_eq!((pushed.push_constant_size, &uploads[..]), (24, &range[..]));
    assert_eq!(pushed.to_assembly().matches("OpVariable %ptr_PushConstant").count(), 1);

    let clash = stage(DEPTH, |it| it.spirv.host_values = [(HostValue::MinDepth, 0)].into());
    assert_refused(clash, 0, &["immediate data"]);
}

#[test]
fn immediates_can_be_a_uniform_buffer() {
    let shader = stage(DEPTH, |it| it.spirv.immediates_slot = Some(at(2, 3))).unwrap();
    let [buffer] = shader.resources[..] else { panic!("{:?}", shader.resources) };
    assert_eq!((buffer.resource, buffer.slot), (Resource::Immediates, at(2, 3)));
    assert_eq!(
        (buffer.descriptor_type, shader.push_constant_size),
        (DescriptorType::UniformBuffer, 0)
    );
}

#[test]
fn resources_are_listed_where_the_host_puts_them() {
    let source = "@group(0) @binding(0) var<uniform> scale: mat3x2f;
        @group(0) @binding(1) var<storage, read_write> out: array<vec4f>;
        @group(1) @binding(0) var image: texture_2d<f32>;
        @group(1) @binding(1) var nearest: sampler;
        @group(1) @binding(2) var unused: sampler;
        @compute @workgroup_size(1) fn main() {
            out[0] = textureSampleLevel(image, nearest, scale[2], 0);
        }";
    let shader = stage(source, |it| it.spirv.bindings = [(at(0, 0), at(3, 7))].into()).unwrap();
    let listed = shader.resources.iter().map(|it| (it.slot, it.descriptor_type, it.min_size));
    let expected = [
        (at(0, 1), DescriptorType::StorageBuffer, Some(16)),
        (at(1, 0), DescriptorType::SampledImage, None),
        (at(1, 1), DescriptorType::Sampler, None),
        (at(3, 7), DescriptorType::UniformBuffer, Some(32)),
    ];
    assert_eq!(listed.collect::<Vec<_>>(), expected);
    assert_eq!(shader.resources[3].resource, Resource::Binding { source: at(0, 0) });
    assert!(shader.to_assembly().contains("%scale DescriptorSet 3\nOpDecorate %scale Binding 7"));

    let clash = stage(source, |it| it.spirv.bindings = [(at(0, 0), at(1, 0))].into());
    assert_refused(clash, 3, &["`scale` and `image`", "1:0"]);
}

#[test]
fn the_parts_of_an_external_texture_follow_every_binding_of_the_module() {
    let slots = |shader: Shader| shader.resources.iter().map(|it| it.slot).collect::<Vec<_>>();
    assert_eq!(slots(stage(EXTERNAL, |_| {}).unwrap()), [at(0, 1), at(0, 7), at(0, 8)]);

    let places = ExternalBindings { second_plane: at(1, 0), parameters: at(1, 1) };
    let chosen = stage(EXTERNAL, |it| it.spirv.external_textures = [(at(0, 1), places)].into());
    assert_eq!(slots(chosen.unwrap()), [at(0, 1), at(1, 0), at(1, 1)]);
}

#[test]
fn only_the_capabilities_in_use_are_declared() {
    let source = "enable f16;
        @group(0) @binding(0) var unused: texture_1d<f32>;
        @fragment fn main(@location(0) x: f16) -> @location(0) f32 { return dpdxFine(f32(x)); }";
    let declared = |shader: Shader| shader.capabilities.iter().collect::<Vec<_>>();
    let mut expected = vec![Capability::Shader, Capability::DerivativeControl, Capability::Float16];
    assert_eq!(declared(stage(source, |_| {}).unwrap()), expected);

    expected.push(Capability::StorageInputOutput16);
    let narrow = stage(source, |it| it.spirv.features.storage_input_output_16 = true);
    assert_eq!(declared(narrow.unwrap()), expected);
}

#[test]
fn what_the_host_or_the_version_lacks_is_refused_where_it_is_used() {
    let source = "enable subgroups; var<private> n: u32;
        @compute @workgroup_size(1) fn main() {
            n = subgroupAdd(n);
        }";
    let old = stage(source, |it| it.spirv.version = Some(Version::V1_2));
    assert_refused(old, 3, &["SPIR-V 1.2", "SPIR-V 1.3 would do"]);
    let allowed = Capabilities::ALL.without(Capability::GroupNonUniformArithmetic);
    let lacking = stage(source, |it| it.spirv.capabilities = allowed);
    assert_refused(lacking, 3, &["`GroupNonUniformArithmetic`"]);
    assert_refused(whole("fn helper() {}", |_| {}), 0, &["no entry point"]);
}

#[test]
fn optional_features_replace_the_code_that_stands_in_for_them() {
    let fragment = "@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
        if x < 0 { discard; }
        return dpdx(x);
    }";
    assert!(text(fragment, |_| {}).contains("tint_discarded"));
    let demoted = text(fragment, |it| it.spirv.features.demote_to_helper_invocation = true);
    assert!(demoted.contains("OpDemoteToHelperInvocation") && !demoted.contains("OpKill"));

    let compute = "var<workgroup> n: u32; @group(0) @binding(0) var<uniform> m: mat2x2f;
        @compute @workgroup_size(8) fn main() { n += u32(m[1].x); }";
    let default = text(compute, |_| {});
    assert!(default.contains("OpControlBarrier") && !default.contains("MatrixStride"));
    let native = text(compute, |it| {
        it.spirv.features.zero_initialize_workgroup_memory = true;
        it.spirv.features.uniform_buffer_standard_layout = true;
    });
    assert!(native.contains("Workgroup %null_uint") && !native.contains("OpControlBarrier"));
    assert!(native.contains("MatrixStride 8"));
}

#[test]
fn a_barrier_makes_the_memory_that_it_orders_coherent() {
    let source = |barrier| {
        format!(
            "@group(0) @binding(0) var<storage, read_write> n: u32;
             @compute @workgroup_size(2) fn main() {{ n++; {barrier}(); n++; }}"
        )
    };
    assert!(text(&source("storageBarrier"), |_| {}).contains("%n Coherent"));
    assert!(!text(&source("workgroupBarrier"), |_| {}).contains("Coherent"));
}

#[test]
fn ids_of_specialisation_constants_do_not_depend_on_which_are_given() {
    let source = "override a = 1; @id(1) override b: bool; override c = 2.5;
        var<private> x: f32;
        @compute @workgroup_size(1) fn main() { x = select(f32(a), c, b); }";
    let listed = |shader: Shader| {
        let constants = shader.specialization_constants.into_iter();
        constants.map(|it| (it.name, it.id, it.is_required)).collect::<Vec<_>>()
    };
    let all = [("a".into(), 0, false), ("b".into(), 1, true), ("c".into(), 2, false)];
    assert_eq!(listed(whole(source, |_| {}).unwrap()), all);
    assert_eq!(
        listed(whole(source, |it| it.overrides = vec![("a".into(), 4.0)]).unwrap()),
        all[1..]
    );
}

#[test]
fn sizes_that_specialisation_cannot_express_are_refused() {
    let of_a_float = "override scale = 2.0;
        var<workgroup> cells: array<u32, u32(scale)>;
        @compute @workgroup_size(1) fn main() { cells[0] = 1; }";
    assert_refused(whole(of_a_float, |_| {}), 2, &["cannot compute"]);
    stage(of_a_float, |_| {}).unwrap();

    let two_sizes = "override n = 2; @compute @workgroup_size(n) fn main() {}
        @compute @workgroup_size(4) fn other() {}";
    assert_refused(whole(two_sizes, |_| {}), 1, &["SPIR-V 1.6 would do"]);
    let latest = whole(two_sizes, |it| it.spirv.version = Some(Version::V1_6)).unwrap();
    assert!(latest.to_assembly().contains("LocalSizeId"));
}

#[test]
fn a_switch_past_the_limit_of_spirv_is_refused() {
    let cases: String = (0..16_384).map(|case| format!("{case},")).collect();
    let source = format!(
        "var<private> n: i32; @compute @workgroup_size(1) fn main() {{
            switch n {{ case {cases} {{ n++; }} default {{}} }} }}"
    );
    assert!(stage(&source, |_| {}).is_err());
}

#[test]
fn renaming_leaves_no_name_but_the_entry_point() {
    let source = "struct Secret { field: f32 } var<private> hidden: Secret;
        @fragment fn main() -> @location(0) f32 { let local = hidden.field; return local; }";
    let text = text(source, |it| (it.rename_all, it.debug_info) = (true, true));
    assert!(
        ["Secret", "field", "hidden", "local"].iter().all(|name| !text.contains(name)),
        "{text}"
    );
    assert!(text.contains("\"main\""));
}

#[test]
fn debug_information_only_adds_instructions() {
    let source = "var<private> n: u32;
        fn twice(x: u32) -> u32 { let y = x * 2; return y; }
        @fragment fn main() -> @location(0) u32 {
            var sum = n;
            for (var i = 0u; i < n; i++) { sum = twice(sum); }
            return sum;
        }";
    for optimization in [Optimization::Off, Optimization::InlineAll] {
        let [plain, described] = [false, true].map(|debug_info| {
            let text =
                text(source, |it| (it.debug_info, it.optimization) = (debug_info, optimization));
            let code = text.lines().skip_while(|line| !line.contains("= OpFunction "));
            let code = code.filter(|line| !line.contains("%debug"));
            let op =
                |line: &str| line.split(' ').find(|word| word.starts_with("Op")).map(String::from);
            code.filter_map(op).collect::<Vec<_>>()
        });
        assert_eq!(plain, described);
    }
}
