//! The passes that run by name.

use tint_diagnostics::Diagnostic;
use tint_ir::Module;

use crate::{Analyses, Preserved};

/// A pass that the [`PassManager`](crate::PassManager) can run in any order.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// Its name on the command line and in reports.
    pub name: &'static str,
    /// The analyses that it leaves valid, or keeps up to date.
    pub preserves: Preserved,
    /// What it does.
    pub run: fn(&mut Module, &mut Analyses) -> Result<(), Diagnostic>,
}

impl Pass {
    /// The pass of [`Pass::ALL`] that is called `name`.
    pub fn named(name: &str) -> Option<Pass> {
        Pass::ALL.iter().copied().find(|pass| pass.name == name)
    }
}
