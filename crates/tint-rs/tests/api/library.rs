use insta::assert_snapshot;
use tint_rs::glsl::{Shader, Version};
use tint_rs::{Error, ErrorKind, Module, Optimization, PipelineOptions, Severity, Stage};

use crate::{DIVERGENT, TRIANGLE};

#[test]
fn one_module_gives_the_same_bytes_on_every_thread() {
    fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Module, Error, Shader, PipelineOptions, tint_rs::reflection::Reflection)>();

    let options = PipelineOptions { optimization: Optimization::On, ..Default::default() };
    let write = |module: &Module| -> Vec<Shader> {
        module.entry_points().map(|entry| entry.to_glsl(&options).unwrap()).collect()
    };
    let expected = write(&Module::from_wgsl(TRIANGLE).unwrap());
    let module = Module::from_wgsl(TRIANGLE).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(write(&module), expected));
        }
    });
}

#[test]
fn a_pipeline_leaves_the_module_as_it_was() {
    let module = Module::from_wgsl(TRIANGLE).unwrap();
    let write = |key: &str, value| {
        let options =
            PipelineOptions { overrides: vec![(key.into(), value)], ..Default::default() };
        module.entry_point("shade").unwrap().to_glsl(&options).unwrap().code
    };
    assert!(write("brightness", 0.375).contains("0.375"));
    assert!(!write("brightness", 0.75).contains("0.375"));
}

#[test]
fn each_step_has_its_kind_of_error() {
    let refusal = |source, entry, version| {
        let mut options = PipelineOptions::default();
        options.glsl.version = version;
        let module = Module::from_wgsl(source);
        module.and_then(|module| module.entry_point(entry)?.to_glsl(&options)).unwrap_err().kind()
    };
    let sized = "override n: u32; @compute @workgroup_size(n) fn main() {}";
    let fixed = "@compute @workgroup_size(1) fn main() {}";
    assert_eq!(refusal("fn", "main", Version::Es310), ErrorKind::InvalidShader);
    assert_eq!(refusal(fixed, "other", Version::Es310), ErrorKind::UnknownEntryPoint);
    assert_eq!(refusal(sized, "main", Version::Es310), ErrorKind::InvalidPipeline);
    assert_eq!(refusal(fixed, "main", Version::Es300), ErrorKind::Unsupported);
}

#[test]
fn checking_applies_overrides_and_no_limit_of_glsl() {
    let module =
        Module::from_wgsl("override n = 1; @compute @workgroup_size(n) fn main() {}").unwrap();
    let mut options = PipelineOptions::default();
    options.glsl.version = Version::Es300;
    let entry = module.entry_point("main").unwrap();
    entry.check(&options).unwrap();
    options.overrides.push(("n".into(), 0.0));
    assert_eq!(entry.check(&options).unwrap_err().kind(), ErrorKind::InvalidPipeline);
}

#[test]
fn an_entry_point_is_found_by_name_or_stage() {
    let module = Module::from_wgsl(TRIANGLE).unwrap();
    assert_eq!(module.find_entry_point(None, Some(Stage::Vertex)).unwrap().name(), "place");
    let refusal = |name, stage| module.find_entry_point(name, stage).unwrap_err();
    assert_snapshot!(refusal(None, None), @r"
    error: the shader has more than one entry point
     = in shader
     = it has place (vertex), shade (fragment)
    ");
    assert_snapshot!(refusal(Some("shade"), Some(Stage::Compute)), @r"
    error: the shader has no compute entry point `shade`
     = in shader
     = it has place (vertex), shade (fragment)
    ");
}

#[test]
fn a_valid_module_keeps_its_warnings() {
    let module = Module::from_wgsl(DIVERGENT).unwrap();
    let [warning] = module.messages().collect::<Vec<_>>()[..] else { panic!("{module:?}") };
    assert_eq!(warning.severity(), Severity::Warning);
    assert_eq!(warning.location().unwrap().text.unwrap().line, 2);
}

#[test]
fn a_string_may_not_start_with_a_byte_order_mark() {
    let error = Module::from_wgsl("\u{FEFF}fn f() {}").unwrap_err();
    assert!(error.to_string().contains("byte-order mark"), "{error}");
}

#[cfg(feature = "spirv")]
#[test]
fn stages_of_spirv_can_share_a_name() {
    let module = Module::from_spirv(&tint_spirv::assemble(crate::TWO_STAGES_CALLED_MAIN).unwrap());
    let module = module.unwrap();
    assert_eq!(module.entry_point("main").unwrap_err().kind(), ErrorKind::UnknownEntryPoint);
    let entry = module.find_entry_point(Some("main"), Some(Stage::Compute)).unwrap();
    assert_eq!(entry.to_glsl(&Default::default()).unwrap().workgroup.unwrap().size, [4, 1, 1]);
}

#[cfg(feature = "naga")]
#[test]
fn a_naga_module_has_the_same_resources() {
    use tint_rs::naga::{front::wgsl::parse_str, valid::Validator};

    let held = parse_str(TRIANGLE).unwrap();
    let info = Validator::new(Default::default(), Default::default()).validate(&held).unwrap();
    let imported = Module::read(tint_rs::Input::Naga(&held, &info), &Default::default()).unwrap();
    let resources = |module: Module| module.reflect().entry_points.remove(1).resources;
    assert_eq!(resources(imported), resources(Module::from_wgsl(TRIANGLE).unwrap()));
}
