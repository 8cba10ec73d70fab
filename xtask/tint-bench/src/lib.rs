//! Measures tint-rs beside naga: the same inputs, in one process, on one allocator.
//!
//! There are two programs, `time` and `memory`, because an allocator that counts would slow the
//! compiler that allocates more. A third, `naga-batch`, stands beside the `tint-rs` program.

mod inputs;
pub mod peer;
mod programs;
mod target;
mod task;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

pub use inputs::{Code, Group, Shader, groups};
pub use programs::Programs;
pub use target::{Output, Target};
pub use task::{Contest, Run, Task};

/// A group of more shaders than this is only summed up.
const MOST_ROWS: usize = 40;

/// Measures tint-rs beside naga. With --memory: peak memory and allocations, not time.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask bench")]
pub struct Arguments {
    /// Shaders, folders of them, or suites (.jsonl.xz) to take a sample of
    #[arg(default_value = "test-corpus")]
    pub paths: Vec<PathBuf>,
    /// The languages to write [default: all]
    #[arg(long, value_delimiter = ',')]
    pub target: Vec<Target>,
    /// Also sum up every other feature and interface
    #[arg(long)]
    pub all: bool,
    /// Only shaders whose name contains this
    #[arg(long, default_value = "", hide_default_value = true)]
    pub only: String,
    /// How many cases to take from a suite
    #[arg(long, default_value_t = 300)]
    pub sample: usize,
    /// Which cases to take from a suite
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

impl Arguments {
    /// The languages to write.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        let all = Target::value_variants().iter().copied();
        all.filter(|target| self.target.is_empty() || self.target.contains(target))
    }
}

/// What a [`Contest`] cost each side, in each of `N` ways. A side that cannot do it has no figures.
#[derive(Clone, Copy, Debug)]
pub struct Costs<const N: usize> {
    /// tint-rs's.
    pub ours: Option<[f64; N]>,
    /// naga's.
    pub naga: Option<[f64; N]>,
}

/// Prints what `measure` finds for each shader of `group`, then its geometric means. If `all`, the
/// means of the other tasks follow.
pub fn report<const N: usize>(
    group: &Group,
    target: Target,
    all: bool,
    units: [&str; N],
    measure: impl Fn(Contest<'_>, Detail) -> Costs<N>,
) {
    let headings =
        units.map(|unit| format!("{:>16}{:>13}{:>9}", format!("tint-rs {unit}"), "naga", "ratio"));
    println!("\n{} to {target}\n{:54}{}", group.title, "", headings.concat());
    let outputs: Vec<_> =
        group.shaders.iter().map(|it| task::shared_output(&it.code, target)).collect();
    for task in Task::all(target).take(if all { usize::MAX } else { 1 }) {
        let has_rows = task == Task::Compile && group.shaders.len() <= MOST_ROWS;
        let detail = if has_rows { Detail::Row } else { Detail::Mean };
        let mut costs = Vec::new();
        for (shader, &output) in group.shaders.iter().zip(&outputs) {
            let cost = measure(task.contest(&shader.code, output), detail);
            if has_rows && target == Target::Glsl {
                print_row(&format!("{} ({})", shader.name, output.glsl), cost);
            } else if has_rows {
                print_row(&shader.name, cost);
            }
            costs.push(cost);
        }
        print_means(task, costs);
    }
}

/// How precise a measurement needs to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// It is shown by itself.
    Row,
    /// It only goes into a mean.
    Mean,
}

/// Only shaders that both sides take count, unless naga takes none.
fn print_means<const N: usize>(task: Task, mut costs: Vec<Costs<N>>) {
    let total = costs.len();
    costs.retain(|cost| cost.ours.is_some());
    if costs.iter().any(|cost| cost.naga.is_some()) {
        costs.retain(|cost| cost.naga.is_some());
    }
    if !costs.is_empty() {
        let ours = geometric_mean(costs.iter().filter_map(|cost| cost.ours).collect());
        let naga = geometric_mean(costs.iter().filter_map(|cost| cost.naga).collect());
        print_row(&format!("{task}: mean of {}/{total}", costs.len()), Costs { ours, naga });
    }
}

fn geometric_mean<const N: usize>(rows: Vec<[f64; N]>) -> Option<[f64; N]> {
    let logarithms = |column: usize| rows.iter().map(|row| row[column].ln()).sum::<f64>();
    let mean = |column| (logarithms(column) / rows.len() as f64).exp();
    (!rows.is_empty()).then(|| std::array::from_fn(mean))
}

/// Prints one line of a table.
pub fn print_row<const N: usize>(label: &str, costs: Costs<N>) {
    let cells = (0..N).map(|column| {
        let [ours, naga] = [costs.ours, costs.naga].map(|side| side.map(|side| side[column]));
        let ratio =
            ours.zip(naga).map_or(String::new(), |(ours, naga)| format!("{:.2}x", naga / ours));
        let [ours, naga] =
            [ours, naga].map(|cost| cost.map_or("-".into(), |cost| format!("{cost:.1}")));
        format!("{ours:>16}{naga:>13}{ratio:>9}")
    });
    println!("  {label:52}{}", cells.collect::<String>().trim_end());
}

#[cfg(test)]
mod tests {
    #[test]
    fn means_are_geometric_and_by_column() {
        let [first, second] = super::geometric_mean(vec![[1.0, 3.0], [16.0, 3.0]]).unwrap();
        assert!((first - 4.0).abs() < 1e-9 && (second - 3.0).abs() < 1e-9);
        assert_eq!(super::geometric_mean::<1>(Vec::new()), None);
    }
}
