//! Budgets for allocations, which unlike time do not depend on the machine.

use tint_passes::{PassManager, Settings};

/// The most allocations for reading each shader, and then for writing all its entry points.
const BUDGETS: [(&str, [u64; 2]); 4] = [
    ("programs/particles.wgsl", [55, 45]),
    ("programs/prefix-sum.wgsl", [65, 40]),
    ("programs/ray-march.wgsl", [95, 100]),
    ("programs/skinned-mesh.wgsl", [100, 135]),
];

/// This goes below the library, whose debug builds would count the verifier after every pass.
fn allocations(source: &str) -> [u64; 2] {
    let mut module = None;
    let read = allocation_counter::measure(|| {
        module = Some(tint_wgsl::read(source, &Default::default()).unwrap().0);
    });
    let module = module.unwrap();
    let written = allocation_counter::measure(|| {
        for entry in &module.entry_points {
            let mut pipeline = tint_passes::instantiate(&module, entry, []).unwrap();
            let (settings, options) = (Settings::new(&pipeline), Default::default());
            let mut passes = PassManager { verify: false, ..PassManager::default() };
            tint_glsl::generate(&mut pipeline, &|| None, settings, &options, &mut passes).unwrap();
        }
    });
    [read.count_total, written.count_total]
}

#[test]
fn shaders_stay_within_their_budgets() {
    let cases = tint_corpus::cases().unwrap();
    let overruns = BUDGETS.iter().filter_map(|&(name, budget)| {
        let counts = allocations(&cases.iter().find(|case| case.name == name).unwrap().source);
        let is_over = counts[0] > budget[0] || counts[1] > budget[1];
        is_over.then(|| format!("{name} takes {counts:?}, over {budget:?}\n"))
    });
    let overruns: String = overruns.collect();
    assert!(overruns.is_empty(), "\n{overruns}");
}

/// Only arenas grow, and each doubles.
#[test]
fn a_statement_allocates_nothing_of_its_own() {
    let statement = "if v.x > 1 { let w = normalize(v) * 2; v += vec3(w.zy, 1); }";
    let [few, many] = [100, 1000].map(|count| {
        let body = statement.repeat(count);
        allocations(&format!("var<private> v: vec3f; @fragment fn main() {{ {body} }}"))
    });
    assert!(many[0] < few[0] + 200 && many[1] < few[1] + 200, "from {few:?} to {many:?}");
}
