//! Where constructs begin and end, as far as brackets and a few keywords tell.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;

use crate::Result;
use crate::tokens::Token;

/// The index of the `>` that ends each template list, by that of its `<`.
pub(crate) type TemplateLists = FxHashMap<usize, usize>;

/// Tokens whose brackets match.
pub(crate) struct Extents<'a> {
    pub tokens: &'a [Token],
    /// For each token, the index after it, and after all that it opens.
    after: Vec<usize>,
}

impl<'a> Extents<'a> {
    pub fn new(tokens: &'a [Token]) -> Result<Extents<'a>> {
        let (mut after, mut open) = (Vec::new(), Vec::new());
        let never_closed =
            |it: &Token| Diagnostic::error(it.span, format!("this `{}` is never closed", it.text));
        for (index, token) in tokens.iter().enumerate() {
            after.push(index + 1);
            if token.opens() {
                open.push(index);
            } else if token.closes() {
                let Some(opening) = open.pop() else {
                    return Err(Diagnostic::error(
                        token.span,
                        format!("this `{}` closes nothing", token.text),
                    ));
                };
                let pair = (tokens[opening].text.as_str(), token.text.as_str());
                if !matches!(pair, ("(", ")") | ("[", "]") | ("{", "}")) {
                    return Err(
                        never_closed(&tokens[opening]).with_label(token.span, "this comes first")
                    );
                }
                after[opening] = index + 1;
            }
        }
        open.pop()
            .map_or(Ok(Extents { tokens, after }), |opening| Err(never_closed(&tokens[opening])))
    }

    /// The token at `index`, or nothing past the end.
    pub fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &token.text)
    }

    /// The index after the token at `index`, and after all that it opens.
    pub fn after(&self, index: usize) -> usize {
        self.after[index]
    }

    /// Tells templates from comparisons as WGSL does, wherever the syntax is valid.
    pub fn template_lists(&self) -> TemplateLists {
        let mut lists = TemplateLists::default();
        // The `<`s that may yet be closed, within the innermost brackets and within the others.
        let (mut pending, mut outer) = (Vec::new(), Vec::new());
        for (index, token) in self.tokens.iter().enumerate() {
            if matches!(token.text.as_str(), "&&" | "||" | ";" | "{") {
                pending.clear();
            }
            match token.text.as_str() {
                _ if token.opens() => outer.push(std::mem::take(&mut pending)),
                _ if token.closes() => pending = outer.pop().unwrap_or_default(),
                "<" if index > 0 && self.tokens[index - 1].is_word() => pending.push(index),
                ">" => lists.extend(pending.pop().map(|start| (start, index))),
                _ => {}
            }
        }
        lists
    }

    /// The attribute that starts at `start`, if one does.
    pub fn attribute(&self, start: usize) -> Option<Range<usize>> {
        let name =
            self.tokens.get(start + 1).filter(|name| self.text(start) == "@" && name.is_word())?;
        // After `@else`, a parenthesis starts a statement.
        let has_arguments = self.text(start + 2) == "(" && !name.is("else");
        Some(start..if has_arguments { self.after[start + 2] } else { start + 2 })
    }

    /// The attributes that follow each other from `start` on.
    pub fn attributes(&self, start: usize) -> impl Iterator<Item = Range<usize>> {
        std::iter::successors(self.attribute(start), |last| self.attribute(last.end))
    }

    pub fn after_attributes(&self, start: usize) -> usize {
        self.attributes(start).last().map_or(start, |last| last.end)
    }

    /// Where the keyword of the construct at `start` is, after attributes and visibility.
    pub fn keyword(&self, start: usize) -> usize {
        let index = self.after_attributes(start);
        index + usize::from(matches!(self.text(index), "public" | "private"))
    }

    pub fn is_condition(&self, index: usize) -> bool {
        self.text(index) == "@" && matches!(self.text(index + 1), "if" | "elif" | "else")
    }

    /// The end of the import, declaration, statement, clause, member or parameter at `start`.
    pub fn end(&self, start: usize) -> usize {
        let mut index = self.after_attributes(start);
        let (keyword, is_in_list) = (self.text(self.keyword(start)), self.is_typed_name(index));
        let is_in_for_header = start > 0 && self.text(start - 1) == "(";
        while self.tokens.get(index).is_some_and(|it| !it.closes()) && !self.is_condition(index) {
            let next = self.after[index];
            match self.text(index) {
                ";" => return if is_in_for_header { index } else { next },
                // Any other comma is within a template list.
                "," if is_in_list && (self.text(next) == "@" || self.is_typed_name(next)) => {
                    return next;
                }
                "{" if keyword == "if" && self.text(self.after_attributes(next)) == "else" => {
                    index = self.after_attributes(next);
                }
                "{" if keyword != "import" => return next,
                _ => index = next,
            }
        }
        index
    }

    /// Whether a member or a parameter starts at `index`.
    fn is_typed_name(&self, index: usize) -> bool {
        self.text(index + 1) == ":" && self.text(index) != "default"
    }
}
