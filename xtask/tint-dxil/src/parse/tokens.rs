//! The words and marks of one line.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};

const MARKS: [char; 9] = ['(', ')', '[', ']', '{', '}', ',', '*', '='];
/// Words that do not change what is computed.
const IGNORED: [&str; 15] = [
    "arcp",
    "exact",
    "external",
    "fast",
    "inbounds",
    "internal",
    "ninf",
    "nnan",
    "nsw",
    "nsz",
    "nuw",
    "private",
    "tail",
    "unnamed_addr",
    "volatile",
];

pub struct Tokens<'l>(std::iter::Peekable<std::vec::IntoIter<&'l str>>);

impl<'l> Tokens<'l> {
    pub fn of(code: &'l str) -> Tokens<'l> {
        let pieces = code.split_whitespace().flat_map(|word| word.split_inclusive(MARKS));
        let tokens = pieces.flat_map(|piece| {
            let (word, mark) = piece.split_at(piece.trim_end_matches(MARKS).len());
            [word, mark]
        });
        let tokens: Vec<_> = tokens.filter(|it| !it.is_empty() && !IGNORED.contains(it)).collect();
        Tokens(tokens.into_iter().peekable())
    }

    pub fn next(&mut self) -> Result<&'l str> {
        self.0.next().context("the line ends early")
    }

    pub fn peek(&mut self) -> &'l str {
        self.0.peek().copied().unwrap_or_default()
    }

    pub fn parse<T: FromStr>(&mut self) -> Result<T> {
        let token = self.next()?;
        token.parse().ok().with_context(|| format!("`{token}` is not understood"))
    }

    /// Whether the next token is `wanted`, which is then skipped.
    pub fn eat(&mut self, wanted: &str) -> bool {
        self.0.next_if_eq(&wanted).is_some()
    }

    pub fn expect(&mut self, wanted: &str) -> Result<()> {
        ensure!(self.eat(wanted), "`{}` is not `{wanted}`", self.peek());
        Ok(())
    }

    /// Items with commas between them, up to and with the mark that would `close` them.
    pub fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            self.eat(",");
        }
        Ok(items)
    }
}
