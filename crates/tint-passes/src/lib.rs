//! Analyses, lowering and optimisation for the tint-rs shader compiler.

mod instantiate;
mod manager;
mod rewrite;

pub use instantiate::{Reach, instantiate};
pub use manager::PassManager;
pub use rewrite::{Rewrite, rewrite, rewrite_function};
