//! Each pass has a fixture of its name, and a snapshot of the IR before and after it.
//!
//! In a fixture, the pass must change each function called `changes_...` and leave each called
//! `keeps_...` alone. A first line `// before: a, b` lists passes that prepare the module.

use std::path::Path;

use tint_ir::dump;
use tint_passes::Pass;

use crate::{function_text, read, run};

#[test]
fn every_pass_changes_what_it_should_and_nothing_else() {
    for pass in Pass::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes/fixtures");
        let wgsl = std::fs::read_to_string(folder.join(pass.name).with_extension("wgsl")).unwrap();
        check(pass.name, &wgsl);
    }
}

fn check(pass: &str, wgsl: &str) {
    let mut before = read(wgsl);
    let preparation = wgsl.lines().next().and_then(|line| line.strip_prefix("// before:"));
    run(&mut before, preparation.unwrap_or(""));
    let mut after = before.clone();
    run(&mut after, pass);

    for (prefix, must_change) in [("changes_", true), ("keeps_", false)] {
        let names = before.functions.values().filter_map(|it| Some(&before.symbols[it.name?]));
        let cases: Vec<_> = names.filter(|name| name.starts_with(prefix)).collect();
        assert!(!cases.is_empty(), "`{pass}` has no case called `{prefix}...`");
        for name in cases {
            let (old, new) = (function_text(&before, name), function_text(&after, name));
            assert_eq!(old != new, must_change, "`{pass}` on `{name}` gives {new:#?}");
        }
    }
    let text = format!("BEFORE\n{}\nAFTER\n{}", dump(&before), dump(&after));
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("fixtures");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(pass, text));
}
