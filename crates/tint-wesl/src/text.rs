//! Text that is made from tokens, and remembers them.

use tint_diagnostics::{Origins, Span};
use unicode_ident::is_xid_continue;

use crate::tokens::Token;

#[derive(Default)]
pub(crate) struct Text {
    pub text: String,
    pub origins: Origins,
    /// Where the last token ended in its file.
    last_end: u32,
}

impl Text {
    /// Writes `spelling` for `token`. Tokens touch only where they did, so `>=` stays one operator.
    pub fn spell(&mut self, token: &Token, spelling: &str) {
        // The `.2` of `a.2` may be spelled without its point.
        let would_join = token.is_number() && self.text.ends_with(is_xid_continue);
        if token.span.start != self.last_end || would_join {
            self.text.push(if token.starts_line { '\n' } else { ' ' });
        }
        let start = self.text.len() as u32;
        self.text += spelling;
        self.origins.add(Span::new(start, self.text.len() as u32), token.span);
        self.last_end = token.span.end;
    }

    pub fn copy(&mut self, tokens: &[Token]) {
        tokens.iter().for_each(|token| self.spell(token, &token.text));
    }

    /// What a place that `wesl` names in this text stands for.
    pub fn origin(&self, span: wesl::syntax::Span) -> Span {
        self.origins.of(Span::new(span.start as u32, span.end as u32))
    }
}
