//! Measures how fast drivers compile and run the output of tint-rs, beside naga's.

mod compilers;
mod drivers;
mod kernels;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use tint_drivers::{Device, Vulkan};
use tint_rs::Optimization;

use compilers::Compiler;
use drivers::Driver;
use kernels::{KERNELS, Kernel};

/// How many times each pipeline is run.
const RUNS: usize = 4;
/// How far two results may differ, relative to the greater or to one.
const TOLERANCE: f32 = 1e-3;

/// Measures how fast drivers compile and run the output of tint-rs, beside naga's.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench-output")]
struct Arguments {
    /// The languages to write
    #[arg(long, value_delimiter = ',', default_value = "glsl,spirv")]
    target: Vec<Target>,
    /// Only kernels whose name contains this
    #[arg(long, default_value = "", hide_default_value = true)]
    only: String,
    /// How many times each kernel is compiled
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// Compile with our optimiser
    #[arg(short = 'O', long)]
    optimize: bool,
    /// Time by the wall clock, as a GPU needs, and not by the processor's
    #[arg(long)]
    wall_clock: bool,
    /// Save what both compilers write in this folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Glsl,
    Spirv,
}

/// The least milliseconds that it took to compile a kernel, and to run it.
type Costs = [f64; 2];

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    for target in &arguments.target {
        match target {
            Target::Glsl => arguments.report("GLSL", &Device::new(Default::default())?)?,
            Target::Spirv => arguments.report("SPIR-V", &Vulkan::new()?)?,
        }
    }
    Ok(())
}

impl Arguments {
    fn report(&self, language: &str, driver: &impl Driver) -> Result<()> {
        let headings =
            ["compile, ms", "run, ms"].map(|it| format!("{it:>14}{:>9}{:>8}", "naga", "speed"));
        println!("\n{language:20}{}", headings.concat());
        let mut rows = Vec::new();
        for kernel in KERNELS.iter().filter(|kernel| kernel.name.contains(&self.only)) {
            let row = self.measure(kernel, driver).context(kernel.name)?;
            print_row(kernel.name, row);
            rows.push(row);
        }
        ensure!(!rows.is_empty(), "no kernel is called `{}`", self.only);
        let mean = |side: usize, cost: usize| {
            (rows.iter().map(|row| row[side][cost].ln()).sum::<f64>() / rows.len() as f64).exp()
        };
        print_row("geometric mean", [0, 1].map(|side| [0, 1].map(|cost| mean(side, cost))));
        Ok(())
    }

    /// Our costs and naga's. The two take turns, and must give the same results.
    fn measure<D: Driver>(&self, kernel: &Kernel, driver: &D) -> Result<[Costs; 2]> {
        let (buffers, mut costs) = (kernel.buffers(), [[f64::INFINITY; 2]; 2]);
        let ours = Compiler::Ours(if self.optimize { Optimization::On } else { Optimization::Off });
        let codes = [D::code(ours, kernel)?, D::code(Compiler::Naga, kernel)?];
        if let Some(folder) = &self.keep {
            std::fs::create_dir_all(folder)?;
            for (code, compiler) in codes.iter().zip(["ours", "naga"]) {
                let name = format!("{}.{compiler}.{}", kernel.name, D::SUFFIX);
                std::fs::write(folder.join(name), D::bytes(code))?;
            }
        }
        for _ in 0..self.rounds {
            let mut pipelines = Vec::new();
            for (code, [first_run, _]) in codes.iter().zip(&mut costs) {
                // Drivers put off much of their compiling until a pipeline is first run.
                self.time(first_run, || {
                    let pipeline = driver.load(code, kernel, &buffers)?;
                    pipeline.run()?;
                    pipelines.push(pipeline);
                    Ok(())
                })?;
            }
            for _ in 0..RUNS {
                for (pipeline, [_, running]) in pipelines.iter().zip(&mut costs) {
                    self.time(running, || pipeline.run())?;
                }
            }
            compare(&pipelines[0].results(), &pipelines[1].results())?;
        }
        Ok(costs.map(|[first_run, running]| [first_run - running, running]))
    }

    /// Lowers `least` to the milliseconds that `work` takes, if those are fewer.
    fn time(&self, least: &mut f64, work: impl FnOnce() -> Result<()>) -> Result<()> {
        let (wall, processor) = (Instant::now(), cpu_time::ProcessTime::now());
        work()?;
        let taken = if self.wall_clock { wall.elapsed() } else { processor.elapsed() };
        *least = least.min(taken.as_secs_f64() * 1e3);
        Ok(())
    }
}

/// Every kernel gives floats, and not all the same.
fn compare(ours: &[u32], nagas: &[u32]) -> Result<()> {
    ensure!(ours.chunks(4).any(|it| it != &ours[..4]), "every result is the same");
    for (position, (&ours, &nagas)) in ours.iter().zip(nagas).enumerate() {
        let (ours, nagas) = (f32::from_bits(ours), f32::from_bits(nagas));
        let is_close = (ours - nagas).abs() <= TOLERANCE * ours.abs().max(nagas.abs()).max(1.0);
        ensure!(is_close, "result {position} is {ours}, and {nagas} with naga");
    }
    Ok(())
}

fn print_row(label: &str, [ours, nagas]: [Costs; 2]) {
    let cells = ours
        .iter()
        .zip(nagas)
        .map(|(ours, nagas)| format!("{ours:>14.2}{nagas:>9.2}{:>7.2}x", nagas / ours));
    println!("  {label:18}{}", cells.collect::<String>());
}
