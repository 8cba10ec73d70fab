//! The control flow of one function: its [`Graph`] of blocks, and the [`Tree`] of nested
//! statements that runs them in the same way.

mod graph;
mod structure;
mod tree;

pub(crate) use graph::{Edge, Graph, Node, is_control_flow};
pub(crate) use structure::recover;
pub(crate) use tree::{Case, Condition, End, Kind, Loop, Sequence, Statement, Tree};

use crate::error::{Result, bail};

/// A run of elements of a vector that is kept elsewhere.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    start: u32,
    end: u32,
}

impl Run {
    /// The elements that were pushed to `list` since its length was `start`.
    fn since<T>(start: usize, list: &[T]) -> Run {
        Run { start: start as u32, end: list.len() as u32 }
    }

    #[inline]
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Refuses more constructs around a block than the IR allows. Translating an instruction or a jump
/// can add one more.
pub(crate) fn check_nesting(depth: usize) -> Result<()> {
    const LIMIT: usize = tint_ir::MAX_NESTING - 1;
    if depth > LIMIT {
        bail!("control flow is nested more than {LIMIT} deep");
    }
    Ok(())
}
