//! `cargo xtask bench --memory`

use clap::Parser;
use tint_bench::{Arguments, Costs, Run};

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    for group in tint_bench::groups(&arguments)? {
        for target in arguments.targets() {
            tint_bench::report(&group, target, arguments.all, ["KiB", "allocs"], |contest, _| {
                Costs { ours: contest.ours.map(count), naga: contest.naga.map(count) }
            });
        }
    }
    Ok(())
}

/// The peak of live bytes, and the number of allocations. Growing a block counts as a new one.
fn count(run: Run<'_>) -> [f64; 2] {
    let counts = allocation_counter::measure(|| _ = run());
    [counts.bytes_max as f64 / 1024.0, counts.count_total as f64]
}
