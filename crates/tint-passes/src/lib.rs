//! Analyses, lowering and optimisation for the tint-rs shader compiler.

mod manager;
mod rewrite;

pub use manager::PassManager;
pub use rewrite::{Rewrite, rewrite, rewrite_function};
