//! Generated programs that test tint-rs's verdicts, the meaning of its output, and how its cost
//! grows.

mod growth;
mod programs;
mod verdicts;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Change one token of a valid shader at a time, and compare our verdict with Dawn's
    CompareDawn(verdicts::Options),
    /// Check that time, memory and output grow linearly along each axis
    Growth(growth::Options),
    #[command(hide = true)]
    GrowthTrial(growth::Trial),
    /// Run generated programs on real drivers and check what they compute
    Programs(programs::Options),
    #[command(hide = true)]
    ProgramsWorker,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::CompareDawn(options) => verdicts::compare(&options),
        Task::Growth(options) => growth::check(&options),
        Task::GrowthTrial(trial) => growth::run_trial(&trial),
        Task::Programs(options) => programs::check(&options),
        Task::ProgramsWorker => programs::serve(),
    }
}
