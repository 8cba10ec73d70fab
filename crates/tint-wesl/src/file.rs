//! One file: its imports, directives and declarations, and what `wesl` is shown of them.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};
use tint_diagnostics::{Diagnostic, Span};
use wesl::syntax::TranslationUnit;

use crate::disguises::{Disguises, disguises};
use crate::extent::Extents;
use crate::imports::{self, Import};
use crate::text::Text;
use crate::tokens::{Token, tokens};
use crate::{ReadOptions, Result, conditions, limits};

/// The attributes whose arguments name no declaration.
const CLOSED_ATTRIBUTES: [&str; 4] = ["builtin", "diagnostic", "early_depth_test", "interpolate"];

pub(crate) struct File {
    /// Its absolute path as a module.
    pub module: String,
    pub imports: Vec<Import>,
    pub directives: Vec<Token>,
    pub declarations: Vec<Declaration>,
}

pub(crate) struct Declaration {
    pub tokens: Vec<Token>,
    /// The indices of the tokens that `wesl` is shown. It knows fewer built-in values and address
    /// spaces than the reader does, and linking needs none of them.
    pub shown: Vec<usize>,
    disguises: Disguises,
    /// The index of its name, unless it is an assertion.
    name: Option<usize>,
}

impl File {
    /// `text` is the `module`, and its first byte has the offset `start`.
    pub fn new(module: &str, text: &str, start: u32, options: &ReadOptions) -> Result<File> {
        let tokens = tokens(text, start)?;
        limits::check_nesting(&tokens)?;
        let tokens = conditions::apply(tokens, options)?;
        let extents = Extents::new(&tokens)?;
        let (imports, directives, declarations) = Default::default();
        let mut file = File { module: module.to_owned(), imports, directives, declarations };
        let mut start = 0;
        while start < tokens.len() {
            let (keyword, end) = (extents.keyword(start), extents.end(start).max(start + 1));
            let visibility = extents.after_attributes(start)..keyword;
            match extents.text(keyword) {
                ";" if keyword == start => {}
                "enable" | "requires" | "diagnostic" => {
                    file.directives.extend_from_slice(&tokens[start..end])
                }
                "import" => {
                    let is_public =
                        tokens[start..keyword].iter().any(|it| it.is("publish") || it.is("public"));
                    imports::parse(&tokens[keyword..end], is_public, module, &mut file.imports)?;
                }
                _ => {
                    let tokens =
                        [&tokens[start..visibility.start], &tokens[visibility.end..end]].concat();
                    file.declarations.push(Declaration::new(tokens)?);
                }
            }
            start = end;
        }
        file.resolve_paths()?;
        file.drop_needless_imports()?;
        Ok(file)
    }

    /// The absolute paths within its declarations.
    pub fn paths(&self) -> impl Iterator<Item = &Token> {
        self.declarations.iter().flat_map(|it| &it.tokens).filter(|token| token.is_path())
    }

    /// Its syntax tree, whose first declarations are its own. `respell` gives an absolute path as
    /// `wesl` is to see it.
    pub fn parse(
        &self,
        is_input: bool,
        mut respell: impl FnMut(&str, Span) -> String,
    ) -> Result<TranslationUnit> {
        let (mut shown, mut extras) = (Text::default(), String::new());
        for Import { name, path, span, is_public } in &self.imports {
            let path = respell(path, *span);
            if *is_public {
                // `wesl` cannot follow a public import back into the module that uses it.
                extras += &format!("alias {name} = {path};");
            } else {
                let statement = Token {
                    text: format!("import {path} as {name};"),
                    span: *span,
                    starts_line: true,
                };
                shown.copy(&[statement]);
            }
        }
        // It starts from assertions in their order, and from anything else in that of a hash table.
        for name in self.declarations.iter().filter_map(Declaration::name).filter(|_| is_input) {
            extras += &format!("const_assert {};", name.text);
        }
        for (token, disguise) in self.declarations.iter().flat_map(Declaration::shown_tokens) {
            match disguise {
                Some(disguise) => shown.spell(token, disguise),
                // `wesl` loses what a module reaches by its own path.
                _ if token.is_path() && !self.holds(&token.text) => {
                    shown.spell(token, &respell(&token.text, token.span));
                }
                _ if token.is_word() => shown.spell(token, token.name()),
                _ => shown.spell(token, &token.text),
            }
        }
        shown.text += "\n";
        shown.text += &extras;
        shown.text.parse().map_err(|error: wgsl_parse::Error| {
            let fallback = || Diagnostic::error(shown.origin(error.span), error.error.to_string());
            self.syntax_error().unwrap_or_else(fallback)
        })
    }

    /// The first fault that the WGSL reader's parser finds, since its messages say more.
    fn syntax_error(&self) -> Option<Diagnostic> {
        let mut wgsl = Text::default();
        for token in self.declarations.iter().flat_map(|it| &it.tokens) {
            wgsl.spell(token, if token.is_path() { token.name() } else { &token.text });
        }
        let mut error = tint_wgsl::syntax_errors(&wgsl.text).into_iter().next()?;
        wgsl.origins.trace(&mut error);
        Some(error)
    }

    /// Whether the absolute `path` leads to something in this file.
    fn holds(&self, path: &str) -> bool {
        path.rsplit_once("::").is_some_and(|(module, _)| module == self.module)
    }

    /// Makes each path in a declaration absolute. One may start with an imported module's name.
    fn resolve_paths(&mut self) -> Result<()> {
        let imports: FxHashMap<_, _> =
            self.imports.iter().map(|it| (&*it.name, &it.path)).collect();
        let tokens = self.declarations.iter_mut().flat_map(|it| &mut it.tokens);
        for token in tokens.filter(|token| token.is_path()) {
            let (first, rest) = token.text.split_once("::").unwrap_or_default();
            token.text = match imports.get(first) {
                Some(module) => format!("{module}::{rest}"),
                None => imports::absolute(&token.text, &self.module, token.span)?,
            };
        }
        Ok(())
    }

    /// Leaves one import of each name that the file does not declare, and refuses a true clash.
    fn drop_needless_imports(&mut self) -> Result<()> {
        let modules: FxHashSet<_> =
            self.paths().filter_map(|it| Some(it.text.rsplit_once("::")?.0)).collect();
        let clash = |name: &str, span, first| {
            Diagnostic::error(span, format!("`{name}` is declared twice"))
                .with_label(first, "the other declaration is here")
        };
        let mut meanings = FxHashMap::default();
        for name in self.declarations.iter().filter_map(Declaration::name) {
            let meaning = (format!("{}::{}", self.module, name.text), name.span);
            if let Some((_, first)) = meanings.insert(name.text.as_str(), meaning) {
                return Err(clash(&name.text, name.span, first));
            }
        }
        let mut is_needed = Vec::new();
        for Import { name, path, span, .. } in &self.imports {
            let is_module = modules.contains(path.as_str()) || !path.contains("::");
            is_needed.push(match meanings.entry(name) {
                _ if is_module => false,
                Entry::Occupied(known) if known.get().0 == *path => false,
                Entry::Occupied(known) => return Err(clash(name, *span, known.get().1)),
                Entry::Vacant(new) => {
                    new.insert((path.clone(), *span));
                    true
                }
            });
        }
        let mut is_needed = is_needed.into_iter();
        self.imports.retain(|_| is_needed.next() == Some(true));
        Ok(())
    }
}

impl Declaration {
    fn new(tokens: Vec<Token>) -> Result<Declaration> {
        let extents = Extents::new(&tokens)?;
        let lists = extents.template_lists();
        limits::check_templates(&tokens, &lists)?;
        let (mut shown, mut index, mut locals) = (Vec::new(), 0, 0);
        while let Some(token) = tokens.get(index) {
            let is_closed = CLOSED_ATTRIBUTES.contains(&extents.text(index + 1));
            if let Some(attribute) = extents.attribute(index).filter(|_| is_closed) {
                index = attribute.end;
                continue;
            }
            shown.push(index);
            index += 1;
            if token.is("var") && extents.text(index) == "<" {
                let inside = tokens[index + 1..].iter().take_while(|it| it.is_word() || it.is(","));
                let close = index + 1 + inside.count();
                index = if extents.text(close) == ">" { close + 1 } else { index };
            }
            locals += usize::from(declares(token));
            limits::check(locals, limits::MAX_LOCALS, "declarations in a function", token.span)?;
        }
        let keyword = extents.after_attributes(0);
        let name = shown.iter().copied().find(|&index| index > keyword);
        let name =
            name.filter(|&name| extents.text(keyword) != "const_assert" && tokens[name].is_word());
        let disguises = disguises(&extents, &lists);
        Ok(Declaration { tokens, shown, disguises, name })
    }

    pub fn name(&self) -> Option<&Token> {
        self.name.map(|index| &self.tokens[index])
    }

    /// Each with its disguise, if it has one.
    fn shown_tokens(&self) -> impl Iterator<Item = (&Token, Option<&str>)> {
        self.shown.iter().map(|index| (&self.tokens[*index], self.disguises.get(index).copied()))
    }
}

/// Whether `token` starts the declaration of a local.
pub(crate) fn declares(token: &Token) -> bool {
    matches!(token.text.as_str(), "const" | "let" | "var")
}
