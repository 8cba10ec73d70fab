//! Analyses, lowering and optimisation for the tint-rs shader compiler.

mod analysis;
mod arguments;
mod declare;
mod fold;
mod instantiate;
mod lower;
mod manager;
mod native;
mod optimize;
mod pass;
mod rewrite;
mod settings;

pub use analysis::{
    Analyses, CallGraph, CallOrder, DefUse, Preserved, SideEffects, Summary, TextureUse, Usage,
    callees_first,
};
pub use arguments::{
    ArgumentRules, MAX_SPECIALIZED_INSTRUCTIONS, Parts, check_arguments, legalize_arguments,
};
pub use declare::record_debug_info;
pub use fold::fold;
pub use instantiate::{Reach, instantiate, instantiate_module, is_override_sized};
pub use lower::*;
pub use manager::{PassManager, PassReport};
pub use native::native_effects;
pub use optimize::{Inline, expose_values, optimize, tighten};
pub use pass::Pass;
pub use rewrite::{Rewrite, rewrite, rewrite_function, sweep, sweep_function};
pub use settings::{Safety, Settings, Workgroup, workgroup_bytes};
