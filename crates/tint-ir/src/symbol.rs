//! Interned names.

use crate::EntityRef;
use crate::intern::{Interner, Packed};

crate::id! {
    /// A name. Symbols count up from zero in the order of first sight.
    pub Symbol
}

/// The text of every [`Symbol`]. It may be any text: a back end makes names legal and distinct.
#[derive(Clone, Debug, Default)]
pub struct Symbols(Interner<Packed<String>>);

impl Symbols {
    /// The symbol for `text`.
    #[inline]
    pub fn intern(&mut self, text: &str) -> Symbol {
        Symbol::new(self.0.intern(text))
    }

    /// The symbol for `text`, if it has one.
    #[inline]
    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.0.find(text).map(Symbol::new)
    }

    /// How many symbols there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Makes room for the first `symbols`.
    pub fn make_room(&mut self, symbols: usize) {
        self.0.make_room(symbols);
    }

    pub(crate) fn freeze(&mut self) {
        self.0.freeze();
    }
}

impl std::ops::Index<Symbol> for Symbols {
    type Output = str;

    #[inline(always)]
    fn index(&self, symbol: Symbol) -> &str {
        self.0.get(symbol.index())
    }
}
