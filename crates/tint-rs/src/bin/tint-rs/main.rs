//! The `tint-rs` program. Files, threads and the terminal are here; the library does the compiling.

mod arguments;
mod batch;
mod console;
mod files;
mod includes;
mod job;
mod outputs;
mod packages;
mod plan;
mod system;
mod validate;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use arguments::Arguments;
use console::Console;

/// The system's allocator gives memory back after each input, and takes it again page by page.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let arguments = Arguments::from_environment();
    let mut console = Console::new(&arguments);
    if let Err(error) = run(&arguments, &mut console) {
        console.fail(&error);
    }
    console.status()
}

fn run(arguments: &Arguments, console: &mut Console) -> Result<()> {
    if let Some(shell) = arguments.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "tint-rs", &mut script);
        files::print(&script)
    } else if arguments.watch {
        watch::watch(arguments)
    } else {
        batch::build(arguments, console, |_| {})
    }
}
