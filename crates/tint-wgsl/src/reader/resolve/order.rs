//! The order of module-scope declarations: each comes after those that it mentions.

use smallvec::{SmallVec, smallvec};
use tint_ir::EntityRef;

use super::Resolver;
use crate::reader::ast::{GlobalId, Name};
use crate::reader::errors::names as errors;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    OnPath,
    Done,
}

/// A declaration on the path of the search, and how many of its mentions have been followed.
struct Step {
    global: GlobalId,
    followed: usize,
}

impl Resolver<'_> {
    /// Visits each declaration once, without recursion, and reports cycles.
    pub(super) fn in_dependency_order(&mut self, mut visit: impl FnMut(&mut Self, GlobalId)) {
        let ast = self.ast;
        let mut progress: SmallVec<[Progress; 32]> =
            smallvec![Progress::Waiting; ast.globals.len()];
        let mut path: SmallVec<[Step; 16]> = SmallVec::new();
        for root in ast.globals.keys() {
            if progress[root.index()] == Progress::Waiting {
                path.push(Step { global: root, followed: 0 });
            }
            while let Some(step) = path.last_mut() {
                if self.has_too_many_errors() {
                    return;
                }
                let current = step.global;
                progress[current.index()] = Progress::OnPath;
                let mentions = &ast.mentions[ast.globals[current].mentions][step.followed..];
                let unfinished = mentions.iter().find_map(|mention| {
                    step.followed += 1;
                    let global = self.names.declaration(mention.symbol)?;
                    (progress[global.index()] != Progress::Done).then_some(global)
                });
                match unfinished {
                    Some(global) if progress[global.index()] == Progress::OnPath => {
                        self.report_cycle(&path, global);
                    }
                    Some(global) => path.push(Step { global, followed: 0 }),
                    None => {
                        path.pop();
                        visit(self, current);
                        progress[current.index()] = Progress::Done;
                    }
                }
            }
        }
    }

    #[cold]
    fn report_cycle(&mut self, path: &[Step], start: GlobalId) {
        let ast = self.ast;
        let first = path.iter().rposition(|step| step.global == start).unwrap_or(0);
        let last_followed = |step: &Step| -> Name {
            ast.mentions[ast.globals[step.global].mentions][step.followed - 1]
        };
        let uses: Vec<_> = path[first..]
            .iter()
            .map(last_followed)
            .map(|name| (name.span, self.text(name.symbol)))
            .collect();
        self.report(errors::cycle(&uses));
    }
}
