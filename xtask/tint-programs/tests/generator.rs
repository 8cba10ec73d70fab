//! The generator by itself. The tests of the passes check that programs are valid, and the oracle.

use tint_programs::{Case, Features, Program, Stage};

fn case(seed: u64, features: Features) -> Case {
    Program::generate(seed, features).case().expect("a new program has one result")
}

#[test]
fn a_seed_gives_one_program() {
    assert_eq!(case(3, Features::ALL).to_string(), case(3, Features::ALL).to_string());
    assert_ne!(case(3, Features::ALL).wgsl, case(4, Features::ALL).wgsl);
}

#[test]
fn a_few_programs_use_much_of_the_language() {
    let text: String = (0..60).map(|seed| case(seed, Features::ALL).wgsl).collect();
    let wanted = "f16 mat2x3 mat4x2 @size @align override arrayLength atomicAdd workgroupBarrier \
                  ptr<storage ptr<workgroup continuing switch bitcast dot( transpose(";
    for word in wanted.split(' ') {
        assert!(text.contains(word), "no program has `{word}`");
    }
}

#[test]
fn programs_use_each_number_that_they_may() {
    let text = |scalars| -> String {
        (0..20).map(|seed| case(seed, Features { scalars, ..Features::ALL }).wgsl).collect()
    };
    for (scalars, wanted) in [(Features::NARROW, "i8 u8 i16 u16"), (Features::WIDE, "i64 u64 f64")]
    {
        let text = text(scalars);
        for name in wanted.split(' ') {
            assert!(text.contains(&format!("<{name}>")), "no program has `{name}`");
        }
    }
}

#[test]
fn fragment_shaders_need_no_storage() {
    for seed in 0..20 {
        let wgsl = case(seed, Features { stage: Stage::Fragment, ..Features::ALL }).wgsl;
        assert!(!wgsl.contains("storage") && !wgsl.contains("workgroup"), "{wgsl}");
    }
}

#[test]
fn a_changed_word_is_a_disagreement() {
    let case = case(1, Features::ALL);
    for buffer in &case.buffers {
        for index in 0..buffer.expected.len() {
            let results = case.buffers.iter().map(|it| (it.binding, it.expected.clone()));
            let mut results: std::collections::BTreeMap<_, _> = results.collect();
            results.entry(buffer.binding).and_modify(|words| words[index] ^= 1);
            assert!(case.disagreement(&results).is_some());
        }
    }
}

#[test]
fn shrinking_keeps_the_fault_and_little_else() {
    let has_fault = |case: &Case| case.wgsl.contains("switch");
    let seed = (0..).find(|&seed| has_fault(&case(seed, Features::ALL))).unwrap();
    let shrunk = Program::generate(seed, Features::ALL).shrink(has_fault).case().unwrap();
    assert!(has_fault(&shrunk) && shrunk.wgsl.lines().count() < 25, "{shrunk}");
}
