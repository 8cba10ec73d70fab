//! `@if`, `@elif` and `@else`.
//!
//! `wesl` is given each of them on a constant of its own, and the constants that it keeps say which
//! constructs stay. So a condition works on anything, a block of declarations included.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;
use tint_diagnostics::{Diagnostic, Span};
use wesl::syntax::{ModulePath, TranslationUnit};
use wesl::{CompileOptions, Features, NoMangler, ResolveError, Resolver};

use crate::extent::Extents;
use crate::text::Text;
use crate::tokens::Token;
use crate::{ReadOptions, Result};

/// A construct with a condition. All numbers are indices of tokens.
struct Branch {
    attribute: Range<usize>,
    /// The construct, with all its attributes.
    whole: Range<usize>,
    /// The `{` that it starts with, if it is a block.
    block: Option<usize>,
}

/// The tokens that the conditions leave. A block that has one loses its braces, and so is no scope.
pub(crate) fn apply(tokens: Vec<Token>, options: &ReadOptions) -> Result<Vec<Token>> {
    let branches = branches(&Extents::new(&tokens)?)?;
    let mut is_kept = vec![true; tokens.len()];
    for (branch, holds) in branches.iter().zip(evaluate(&branches, &tokens, options)?) {
        let Branch { attribute, whole, block } = branch;
        if !is_kept[whole.start] {
            continue;
        }
        is_kept[if holds { attribute } else { whole }.clone()].fill(false);
        if let Some(opening) = *block {
            (is_kept[opening], is_kept[whole.end - 1]) = (false, false);
        }
    }
    Ok(tokens
        .into_iter()
        .zip(is_kept)
        .filter_map(|(token, is_kept)| is_kept.then_some(token))
        .collect())
}

fn branches(extents: &Extents<'_>) -> Result<Vec<Branch>> {
    let (mut branches, mut start) = (Vec::new(), 0);
    while start < extents.tokens.len() {
        let body = extents.after_attributes(start);
        let mut conditions = extents.attributes(start).filter(|it| extents.is_condition(it.start));
        if let Some(attribute) = conditions.next() {
            let span = |attribute: &Range<usize>| span_of(&extents.tokens[attribute.clone()]);
            if let Some(second) = conditions.next() {
                let error = Diagnostic::error(span(&second), "this is a second condition");
                return Err(error.with_note("join the two with `&&`"));
            }
            // `wesl` would search on from each for a template, in exponential time.
            if let Some(less) = extents.tokens[attribute.clone()].iter().find(|it| it.is("<")) {
                return Err(invalid_condition(less.span));
            }
            let whole = start..extents.end(start);
            if whole.end == body {
                return Err(Diagnostic::error(span(&attribute), "nothing follows this condition"));
            }
            branches.push(Branch {
                attribute,
                whole,
                block: (extents.text(body) == "{").then_some(body),
            });
        }
        start = body + 1;
    }
    Ok(branches)
}

/// Whether each branch is taken.
fn evaluate(branches: &[Branch], tokens: &[Token], options: &ReadOptions) -> Result<Vec<bool>> {
    if branches.is_empty() {
        return Ok(Vec::new());
    }
    let order = chains(branches, tokens)?.concat();
    let mut outline = Text::default();
    for &index in &order {
        outline.copy(&tokens[branches[index].attribute.clone()]);
        outline.text += &format!(" const branch_{index} = 0;");
    }
    let invalid = |span: Option<wesl::syntax::Span>| {
        invalid_condition(span.map_or(Span::NONE, |it| outline.origin(it)))
    };
    let syntax: TranslationUnit =
        outline.text.parse().map_err(|it: wgsl_parse::Error| invalid(Some(it.span)))?;

    let holds = |value| !matches!(value, "false" | "0");
    let flags =
        options.values().into_iter().map(|(name, value)| (name.into(), holds(value).into()));
    let features = Features { flags: flags.collect(), ..Features::default() };
    let only_conditions = CompileOptions {
        imports: false,
        strip: false,
        validate: false,
        features,
        ..Default::default()
    };
    let kept =
        wesl::compile(&ModulePath::new_root(), &Outline(syntax), &NoMangler, &only_conditions)
            .map_err(|error| invalid(wesl::Diagnostic::from(error).detail.span))?;

    let mut is_taken = vec![false; branches.len()];
    let kept = kept.to_string();
    let numbers =
        kept.split_whitespace().filter_map(|word| word.strip_prefix("branch_")?.parse().ok());
    numbers.for_each(|index: usize| is_taken[index] = true);
    Ok(is_taken)
}

fn invalid_condition(span: Span) -> Diagnostic {
    Diagnostic::error(span, "this is no valid condition")
        .with_note("a condition is made of names, `true`, `false`, `!`, `&&`, `||` and parentheses")
}

/// Each `@if` with the `@elif`s and the `@else` that directly follow it.
fn chains(branches: &[Branch], tokens: &[Token]) -> Result<Vec<Vec<usize>>> {
    let mut chains: Vec<Vec<usize>> = Vec::new();
    let mut open_at = FxHashMap::default();
    for (index, Branch { attribute, whole, .. }) in branches.iter().enumerate() {
        let keyword = &tokens[attribute.start + 1];
        let chain = if keyword.is("if") {
            chains.push(Vec::new());
            chains.len() - 1
        } else {
            open_at.remove(&whole.start).ok_or_else(|| {
                let message =
                    format!("`@{}` must directly follow an `@if` or `@elif`", keyword.text);
                Diagnostic::error(span_of(&tokens[attribute.clone()]), message)
            })?
        };
        chains[chain].push(index);
        if !keyword.is("else") {
            open_at.entry(whole.end).or_insert(chain);
        }
    }
    Ok(chains)
}

fn span_of(tokens: &[Token]) -> Span {
    tokens[0].span.to(tokens[tokens.len() - 1].span)
}

/// The only module that there is.
struct Outline(TranslationUnit);

impl Resolver for Outline {
    fn resolve_source(&self, _: &ModulePath) -> Result<Cow<'_, str>, ResolveError> {
        Ok(self.0.to_string().into())
    }

    fn resolve_module(&self, _: &ModulePath) -> Result<TranslationUnit, ResolveError> {
        Ok(self.0.clone())
    }
}
