//! The WebAssembly inside the npm package, whose API is the TypeScript in `web/package`.
//!
//! Options arrive as JavaScript objects, and results leave as plain data. A refusal is thrown as
//! plain data too, so the package knows every `Error` that comes out of here for a fault.

#![cfg(target_family = "wasm")]

mod failure;
#[cfg(feature = "full")]
mod full;
mod json;
mod message;
mod module;
mod options;
mod program;

/// It is smaller and quicker than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic would otherwise be a trap that does not say why, as it is in the small entry.
#[cfg(feature = "full")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
