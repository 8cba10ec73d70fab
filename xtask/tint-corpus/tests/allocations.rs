//! Budgets for allocations, which unlike time do not depend on the machine.

use tint_rs::Module;

/// The most allocations for reading each shader, and then for writing all its entry points. They
/// include those of the verifier, which a debug build runs after every pass.
const BUDGETS: [(&str, [u64; 2]); 4] = [
    ("programs/particles.wgsl", [68, 215]),
    ("programs/prefix-sum.wgsl", [75, 140]),
    ("programs/ray-march.wgsl", [140, 680]),
    ("programs/skinned-mesh.wgsl", [132, 510]),
];

fn allocations(source: &str) -> [u64; 2] {
    let mut module = None;
    let read = allocation_counter::measure(|| module = Some(Module::from_wgsl(source).unwrap()));
    let written = allocation_counter::measure(|| {
        for entry in module.as_ref().unwrap().entry_points() {
            entry.to_glsl(&Default::default()).unwrap();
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
