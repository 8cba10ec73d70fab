//! No input crashes the reader, exhausts it, or gets unsound IR out of it.

use fastrand::Rng;
use tint_ir::MAX_NESTING;
use tint_spirv::{assemble, read_assembly, read_binary};

use crate::{read, shader};

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test-corpus/spirv");

#[test]
fn mutated_modules_are_refused_or_sound() {
    let (mut random, mut accepted) = (Rng::with_seed(1), 0);
    let mut paths: Vec<_> =
        std::fs::read_dir(CORPUS).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "spvasm"));
    paths.retain(|path| !path.to_string_lossy().contains(".expected."));
    paths.sort();
    for path in paths {
        let sound = assemble(&std::fs::read_to_string(&path).unwrap()).unwrap();
        for _ in 0..500 {
            let mut bytes = sound.clone();
            // The low byte of a word is most of an id, an opcode or a small literal.
            let offset = 4 * random.usize(..bytes.len() / 4) + random.usize(..7).saturating_sub(3);
            bytes[offset] = match random.usize(..2) {
                0 => bytes[offset] ^ 1 << random.usize(..4),
                _ => sound[4 * random.usize(..sound.len() / 4)],
            };
            if let Ok((module, _)) = read_binary(&bytes) {
                let change = format!("{}: byte {offset} = {}", path.display(), bytes[offset]);
                assert_eq!(tint_ir::verify(&module), Ok(()), "{change}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 500, "only {accepted} mutants reached the verifier");
}

/// `depth` constructs around one another. In `open` and `close`, `#` stands for the level.
fn nested(depth: usize, open: &str, close: &str) -> String {
    let level = |text: &str, level: usize| text.replace('#', &level.to_string()) + "\n";
    let opening = (0..depth).map(|index| level(open, index));
    shader(
        "",
        &opening.chain((0..depth).rev().map(|index| level(close, index))).collect::<String>(),
    )
}

#[test]
fn nesting_up_to_the_limit_fits_a_small_stack() {
    let constructs = [
        (
            "OpSelectionMerge %m# None OpBranchConditional %true %a# %m# %a# = OpLabel",
            "OpBranch %m# %m# = OpLabel",
        ),
        (
            "OpSelectionMerge %m# None OpSwitch %u1 %m# 1 %a# %a# = OpLabel",
            "OpBranch %m# %m# = OpLabel",
        ),
        (
            "OpBranch %h# %h# = OpLabel OpLoopMerge %m# %c# None OpBranch %a# %a# = OpLabel",
            "OpBranch %c# %c# = OpLabel OpBranchConditional %true %h# %m# %m# = OpLabel",
        ),
    ];
    for (open, close) in constructs {
        let read_at = move |depth| read_assembly(&nested(depth, open, close)).map(drop);
        let outcomes = move || [MAX_NESTING - 1, MAX_NESTING, 4 * MAX_NESTING].map(read_at);
        let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(outcomes).unwrap();
        let [deepest, too_deep @ ..] = thread.join().unwrap();
        assert_eq!(deepest, Ok(()));
        assert!(
            too_deep.into_iter().all(|outcome| outcome.unwrap_err().message.contains("nested"))
        );
    }
}

#[test]
fn long_chains_of_fall_through_do_not_nest() {
    let count = 5 * MAX_NESTING;
    let labels: String = (1..count).map(|case| format!(" {case} %c{case}")).collect();
    let cases = (0..count).map(|case| format!("%c{case} = OpLabel OpBranch %c{}\n", case + 1));
    let cases: String = cases.collect();
    let body = format!(
        "OpSelectionMerge %c{count} None OpSwitch %u1 %c0{labels} {cases} %c{count} = OpLabel"
    );
    let module = read(&shader("", &body));
    assert!(module.functions.values().all(|function| function.inst_count() < 8 * count));
}

#[test]
fn small_modules_that_expand_hugely_are_refused() {
    let doubling = |name: &str| -> String {
        let levels =
            (1..28).map(|n| format!("%{name}{n} = OpTypeStruct %{name}{0} %{name}{0}\n", n - 1));
        format!("%{name}0 = OpTypeStruct %float\n{}", levels.collect::<String>())
    };
    let types = doubling("s") + &doubling("t");
    let cases = [
        ("OpDecorate %v Location 0 %p = OpTypePointer Input %s27 %v = OpVariable %p Input", ""),
        ("%zero = OpConstantNull %s27", "%copy = OpCopyLogical %t27 %zero"),
    ];
    for (declarations, body) in cases {
        let error = read_assembly(&shader(&(types.clone() + declarations), body)).unwrap_err();
        assert_eq!(error.message, "the module expands to far more than its own size");
    }
}
