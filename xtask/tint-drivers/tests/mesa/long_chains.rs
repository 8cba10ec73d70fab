//! Chains of `if`s that are too deep for a browser, and so are cut.

use anyhow::Result;
use tint_drivers::Bindings;
use tint_rs::glsl::Version;

use crate::support::{at, probe};

const VERSIONS: &[Version] = &[Version::Es300];

/// `else if x == 1 { arm(1) } else if x == 2 ...`
fn arms(range: std::ops::Range<u32>, arm: impl Fn(u32) -> String) -> String {
    range.map(|index| format!(" else if x == {index} {{ {} }}", arm(index))).collect()
}

#[test]
fn only_the_first_arm_that_holds_runs() -> Result<()> {
    let assigning = arms(1..130, |index| format!("total += {index}; x++;"));
    // llvmpipe nests all that follows a `return`, and loses track 80 deep.
    let returning = arms(1..70, |index| format!("return {};", 2 * index));
    let source = format!(
        "fn assigns(start: i32) -> i32 {{
            var x = start * one; var total = 1000;
            if x == 0 {{ total = 1; }} {assigning} else {{ total = 2; }}
            return total;
        }}
        fn returns(start: i32) -> i32 {{
            let x = start * one;
            if x == 0 {{ return 1; }} {returning} else {{ return -1; }}
        }}"
    );
    let table = "vec4(assigns(63), assigns(64), assigns(129), assigns(130)) => 1063 1064 1129 2
        vec3(returns(0), returns(69), returns(70)) => 1 138 -1";
    at(VERSIONS, |device| probe(device, &source, Bindings::new(), table))
}

#[test]
fn late_arms_see_earlier_declarations_and_leave_loops() -> Result<()> {
    let early = arms(1..30, |index| format!("total += {index};"));
    let late = arms(31..70, |index| format!("*cell += twice; total += cells[1] + {index};"));
    let source = format!(
        "fn walk(start: i32) -> i32 {{
            var total = 0;
            for (var x = start * one; x < 200; x += 20) {{
                if x == 0 {{ continue; }} {early} else {{
                    var cells = array(5, 7);
                    let cell = &cells[one];
                    let twice = 2 * x;
                    if x == 30 {{ break; }} {late} else if x < 110 {{ continue; }} else {{ break; }}
                }}
                total += 10000;
            }}
            return total;
        }}"
    );
    // Each late arm adds 10007 + 3x.
    let table = "vec3(walk(10), walk(48), walk(70)) => 10010 20362 0";
    at(VERSIONS, |device| probe(device, &source, Bindings::new(), table))
}
