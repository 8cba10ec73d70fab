//! Template list discovery: which `<` and `>` are brackets.
//!
//! The methods that watch a token go by return it, so that the lexer has one line for each token.

use smallvec::SmallVec;

use super::{Token, TokenKind};

/// A `<` after a word, for which no `>` has been found yet.
struct Candidate {
    token_index: u32,
    depth: u32,
}

#[derive(Default)]
pub(super) struct TemplateFinder {
    pending: SmallVec<[Candidate; 8]>,
    /// How many parentheses and square brackets are open.
    depth: u32,
    last_batch_ended_in_word: bool,
}

impl TemplateFinder {
    #[inline]
    pub fn is_undecided(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn end_batch(&mut self, tokens: &[Token]) {
        self.pending.clear();
        self.last_batch_ended_in_word = tokens.last().is_some_and(is_word);
    }

    /// Watches a `<` that follows `tokens`.
    #[inline]
    pub fn less_than(&mut self, tokens: &[Token]) -> TokenKind {
        if tokens.last().map_or(self.last_batch_ended_in_word, is_word) {
            self.pending.push(Candidate { token_index: tokens.len() as u32, depth: self.depth });
        }
        TokenKind::Less
    }

    /// Whether a `>` closes a template list. If so, its `<` becomes a bracket.
    #[inline]
    pub fn close(&mut self, tokens: &mut [Token]) -> bool {
        match self.pending.last() {
            Some(candidate) if candidate.depth == self.depth => {
                tokens[candidate.token_index as usize].kind = TokenKind::OpenTemplate;
                self.pending.pop();
                true
            }
            _ => false,
        }
    }

    #[inline]
    pub fn enter(&mut self, bracket: TokenKind) -> TokenKind {
        self.depth += 1;
        bracket
    }

    #[inline]
    pub fn leave(&mut self, bracket: TokenKind) -> TokenKind {
        self.drop_innermost();
        self.depth = self.depth.saturating_sub(1);
        bracket
    }

    /// `a < b || c > d` is two comparisons.
    #[inline]
    pub fn short_circuit(&mut self, operator: TokenKind) -> TokenKind {
        self.drop_innermost();
        operator
    }

    /// Watches a token that no expression holds.
    #[inline]
    pub fn end_expression(&mut self, token: TokenKind) -> TokenKind {
        self.pending.clear();
        self.depth = 0;
        token
    }

    #[inline]
    fn drop_innermost(&mut self) {
        while self.pending.last().is_some_and(|candidate| candidate.depth >= self.depth) {
            self.pending.pop();
        }
    }
}

fn is_word(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Identifier | TokenKind::Reserved | TokenKind::Var)
}
