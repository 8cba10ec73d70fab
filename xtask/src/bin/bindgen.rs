//! What `wasm-bindgen --target web` does, in the version that `Cargo.lock` names.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use walrus::ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut};
use wasm_bindgen_cli_support::Bindgen;

#[derive(Parser)]
struct Arguments {
    input: PathBuf,
    folder: PathBuf,
    name: String,
    /// Make each panic a bare trap, with no message
    #[arg(long)]
    trap: bool,
}

fn main() -> Result<()> {
    let Arguments { input, folder, name, trap } = Arguments::parse();
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name(&name)
        .web(true)?
        .typescript(true)
        // The package replaces the instance after a fault.
        .reset_state_function(true)
        .omit_default_module_path(true)
        // `wasm-opt` drops the names, after it has used them.
        .remove_name_section(!trap)
        .remove_producers_section(true)
        .generate_output()?;
    if trap {
        for (_, function) in output.wasm_mut().funcs.iter_local_mut() {
            dfs_pre_order_mut(&mut TrapAtOnce, function, function.entry_block());
        }
    }
    output.emit(folder)
}

/// Removes the straight-line code that can only end in a trap.
struct TrapAtOnce;

impl VisitorMut for TrapAtOnce {
    fn end_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        use Instr::{Block, Br, BrIf, BrTable, IfElse, Loop, Return};
        let code = &mut sequence.instrs;
        let Some(trap) = code.iter().position(|(it, _)| it.is_unreachable()) else { return };
        let last_branch = code[..trap].iter().rposition(|(it, _)| {
            matches!(it, Block(_) | Loop(_) | IfElse(_) | Br(_) | BrIf(_) | BrTable(_) | Return(_))
        });
        code.drain(last_branch.map_or(0, |at| at + 1)..trap);
    }
}
