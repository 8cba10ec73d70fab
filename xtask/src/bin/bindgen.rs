//! `bindgen INPUT FOLDER NAME`: what `wasm-bindgen --target web` does, in the version of `Cargo.lock`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, input, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: bindgen INPUT FOLDER NAME");
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // The package replaces the instance after a fault.
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
