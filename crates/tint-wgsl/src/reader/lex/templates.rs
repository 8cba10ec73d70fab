//! Template list discovery: which `<` and `>` are brackets.

use smallvec::SmallVec;

use super::{Token, TokenKind};

/// A `<` after a word, for which no `>` has been found yet.
struct Candidate {
    token_index: u32,
    depth: u32,
}

/// Must see each `<`, and all other punctuation for as long as it is undecided.
#[derive(Default)]
pub(super) struct TemplateFinder {
    pending: SmallVec<[Candidate; 4]>,
    /// How many parentheses and square brackets have opened since the first candidate.
    depth: u32,
}

impl TemplateFinder {
    /// Looks at the last of `tokens`, and turns both ends of a template list into brackets. Gives
    /// the end of that token, which may have shrunk, and whether any `<` is still undecided.
    #[inline]
    pub fn watch(&mut self, tokens: &mut [Token]) -> (usize, bool) {
        use TokenKind::*;
        let (token, earlier) = tokens.split_last_mut().expect("a token was just read");
        match token.kind {
            Less if earlier
                .last()
                .is_some_and(|it| matches!(it.kind, Identifier | Reserved | Var)) =>
            {
                self.pending
                    .push(Candidate { token_index: earlier.len() as u32, depth: self.depth });
            }
            Greater | GreaterEqual | ShiftRight | ShiftRightEqual => {
                if let Some(candidate) = self.pending.last().filter(|it| it.depth == self.depth) {
                    earlier[candidate.token_index as usize].kind = OpenTemplate;
                    (token.kind, token.span.end) = (CloseTemplate, token.span.start + 1);
                    self.pending.pop();
                }
            }
            OpenParen | OpenBracket => self.depth += 1,
            CloseParen | CloseBracket => {
                self.drop_innermost();
                self.depth = self.depth.saturating_sub(1);
            }
            // `a < b || c > d` is two comparisons.
            AndAnd | OrOr => self.drop_innermost(),
            Semicolon | Colon | OpenBrace | Equal => self.pending.clear(),
            _ => {}
        }
        (token.span.end as usize, !self.pending.is_empty())
    }

    fn drop_innermost(&mut self) {
        while self.pending.last().is_some_and(|candidate| candidate.depth >= self.depth) {
            self.pending.pop();
        }
    }
}
