//! Which local each name means, at the parser's position.

use tint_ir::{EntityRef, Symbol};

use crate::reader::ast::{GlobalId, LocalId};

#[derive(Clone, Copy, Default)]
struct Meaning {
    local: Option<LocalId>,
    /// The last declaration that used the symbol when it was no local.
    mentioned_by: Option<GlobalId>,
}

/// One table by symbol, and a log that undoes a scope's declarations when it ends.
pub(super) struct Scopes {
    meanings: Vec<Meaning>,
    shadowed: Vec<(Symbol, Option<LocalId>)>,
    /// Locals from this one on belong to the innermost scope, if they are still visible.
    first_local: LocalId,
}

/// What it takes to leave a scope.
#[must_use]
pub(super) struct Scope {
    shadowed: usize,
    outer_first_local: LocalId,
}

impl Scopes {
    pub fn for_source(source: &str) -> Self {
        Scopes {
            meanings: vec![Meaning::default(); source.len() / 32 + 32],
            shadowed: Vec::with_capacity(16),
            first_local: LocalId::new(0),
        }
    }

    /// Starts a scope whose first declaration will be `first_local`.
    pub fn enter(&mut self, first_local: LocalId) -> Scope {
        let outer_first_local = std::mem::replace(&mut self.first_local, first_local);
        Scope { shadowed: self.shadowed.len(), outer_first_local }
    }

    pub fn leave(&mut self, scope: Scope) {
        for &(symbol, local) in self.shadowed[scope.shadowed..].iter().rev() {
            self.meanings[symbol.index()].local = local;
        }
        self.shadowed.truncate(scope.shadowed);
        self.first_local = scope.outer_first_local;
    }

    /// Makes `symbol` mean `local`. Gives what it meant if the innermost scope already has it.
    #[inline]
    pub fn declare(&mut self, symbol: Symbol, local: LocalId) -> Option<LocalId> {
        let previous = self.meaning(symbol).local.replace(local);
        self.shadowed.push((symbol, previous));
        previous.filter(|&previous| previous >= self.first_local)
    }

    #[inline]
    pub fn local(&mut self, symbol: Symbol) -> Option<LocalId> {
        self.meaning(symbol).local
    }

    /// Notes that `global` uses `symbol`, and says whether that is news.
    #[inline]
    pub fn mention(&mut self, symbol: Symbol, global: GlobalId) -> bool {
        self.meaning(symbol).mentioned_by.replace(global) != Some(global)
    }

    #[inline]
    fn meaning(&mut self, symbol: Symbol) -> &mut Meaning {
        if symbol.index() >= self.meanings.len() {
            self.grow(symbol);
        }
        &mut self.meanings[symbol.index()]
    }

    #[cold]
    fn grow(&mut self, symbol: Symbol) {
        self.meanings.resize(2 * symbol.index(), Meaning::default());
    }
}
