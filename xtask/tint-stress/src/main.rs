//! Generated programs that test the meaning of tint-rs's output, and how its cost grows.

mod growth;
mod programs;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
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
        Task::Growth(options) => growth::check(&options),
        Task::GrowthTrial(trial) => growth::run_trial(&trial),
        Task::Programs(options) => programs::check(&options),
        Task::ProgramsWorker => programs::serve(),
    }
}
