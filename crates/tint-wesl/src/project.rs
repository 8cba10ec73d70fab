//! Loads files as `wesl` asks for them, and learns from its result what each name refers to.
//!
//! `wesl` sees all modules side by side as `package::m0`, `package::m1` and so on. It mangles the name
//! of each declaration to `__` and its number, which no valid WGSL name can be mistaken for.

use std::borrow::Cow;
use std::cell::RefCell;

use rustc_hash::FxHashMap;
use tint_diagnostics::{Diagnostic, Source, Span};
use wesl::syntax::{ModulePath, Spanned, TranslationUnit};
use wesl::{CompileOptions, ImportError, Mangler, ResolveError, Resolver};

use crate::file::{Declaration, File};
use crate::tokens::{Token, tokens};
use crate::{ImportedFile, ReadOptions, Result, internal, limits};

/// The module whose constants are the caller's defines.
const CONSTANTS: &str = "constants";

/// The place of a declaration among those of all files.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DeclarationId(usize);

/// What the linked text is made of.
pub(crate) struct Linked {
    pub directives: Vec<Token>,
    /// The input's declarations, and then what they need, in the order of loading.
    pub declarations: Vec<LinkedDeclaration>,
}

pub(crate) struct LinkedDeclaration {
    pub id: DeclarationId,
    /// The last part of its module's path.
    pub module_name: String,
    pub declaration: Declaration,
    /// For each token, the module-scope declaration that it names.
    pub links: Vec<Option<DeclarationId>>,
}

pub(crate) fn link(source: &mut Source, options: &ReadOptions) -> Result<Linked> {
    let mut project = Project {
        source,
        options,
        bytes: 0,
        modules: Default::default(),
        directives: Vec::new(),
        declarations: Vec::new(),
        names: Default::default(),
        failure: None,
    };
    let input = options.module.as_deref().unwrap_or("package::main");
    let root = ModulePath::new_root().join([project.modules.alias(input, Span::NONE)]);
    let project = Shared(RefCell::new(project));
    let only_imports = CompileOptions {
        condcomp: false,
        validate: false,
        mangle_root: true,
        keep: Some(Vec::new()),
        ..Default::default()
    };
    let outcome = wesl::compile(&root, &project, &project, &only_imports);
    let project = project.0.into_inner();
    match outcome {
        Ok(result) => project.finish(&result.syntax),
        Err(error) => Err(project.explain(error)),
    }
}

/// The modules that have been mentioned, whether or not they exist.
#[derive(Default)]
struct Modules {
    /// The path of each, and the first place that mentions it.
    mentions: Vec<(String, Span)>,
    indices: FxHashMap<String, usize>,
    /// The path of each that has been loaded, by the name of its file.
    by_file: FxHashMap<String, String>,
}

impl Modules {
    /// What `wesl` calls `module`.
    fn alias(&mut self, module: &str, mention: Span) -> String {
        let index = *self.indices.entry(module.to_owned()).or_insert_with(|| {
            self.mentions.push((module.to_owned(), mention));
            self.mentions.len() - 1
        });
        format!("m{index}")
    }

    fn behind(&self, alias: &ModulePath) -> &(String, Span) {
        let index = alias.last().and_then(|name| name.strip_prefix('m')?.parse::<usize>().ok());
        &self.mentions[index.expect("`wesl` sees only aliases")]
    }
}

/// What is known of absolute paths that end in a name.
#[derive(Default)]
struct Names {
    declared: FxHashMap<String, DeclarationId>,
    /// Where each public import leads.
    forwarded: FxHashMap<String, String>,
    first_mention: FxHashMap<String, Span>,
    count: usize,
}

struct Project<'a> {
    source: &'a mut Source,
    options: &'a ReadOptions,
    bytes: usize,
    modules: Modules,
    names: Names,
    directives: Vec<Token>,
    /// Each with the path of its module.
    declarations: Vec<(Declaration, String)>,
    /// Why a module could not be loaded. `wesl` can only be told that it could not.
    failure: Option<Diagnostic>,
}

impl Project<'_> {
    fn load(&mut self, module: &str, mention: Span) -> Result<TranslationUnit> {
        let is_input = self.modules.by_file.is_empty();
        let (text, start) = self.open(module, mention, is_input)?;
        let file = File::new(module, &text, start, self.options)?;
        self.names.count += file.declarations.len() + file.imports.len();
        let what = "declarations and imports";
        limits::check(self.names.count, limits::MAX_DECLARATIONS, what, mention)?;
        let mut syntax = file.parse(is_input, |path, span| {
            self.names.first_mention.entry(path.to_owned()).or_insert(span);
            let (module, name) = path.rsplit_once("::").unwrap_or_default();
            format!("package::{}::{name}", self.modules.alias(module, span))
        })?;
        for import in file.imports.iter().filter(|import| import.is_public) {
            self.names.forward(format!("{module}::{}", import.name), &import.path, import.span)?;
        }
        // A tree's span is all that an assertion can be known by afterwards.
        let first = self.declarations.len();
        let ids = (first..first + file.declarations.len()).chain(std::iter::repeat(usize::MAX));
        let trees = syntax.global_declarations.drain(..).zip(ids);
        syntax.global_declarations =
            trees.map(|(tree, id)| Spanned::new(tree.into_inner(), (id..id).into())).collect();
        for declaration in file.declarations {
            let id = self.declarations.len();
            if let Some(name) = declaration.name() {
                self.names.declared.insert(format!("{module}::{}", name.text), DeclarationId(id));
            }
            self.declarations.push((declaration, module.to_owned()));
        }
        self.directives.extend(file.directives);
        Ok(syntax)
    }

    /// The text of `module`, and the offset of its first byte.
    fn open(&mut self, module: &str, mention: Span, is_input: bool) -> Result<(String, u32)> {
        let found = match &self.options.importer {
            _ if is_input => Ok(ImportedFile {
                name: self.source.name().to_owned(),
                text: self.source.as_text().unwrap_or_default().to_owned(),
            }),
            _ if module == CONSTANTS => Ok(constants(self.options)),
            Some(importer) => importer.0(module),
            None => Err("the reader has been given no way to find modules".to_owned()),
        };
        let ImportedFile { name, text } = found.map_err(|reason| {
            let error = Diagnostic::error(mention, format!("cannot find the module `{module}`"));
            reason.lines().fold(error, Diagnostic::with_note)
        })?;
        if let Some(other) = self.modules.by_file.insert(name.clone(), module.to_owned()) {
            let message = format!("`{module}` and `{other}` are the same file, {name}");
            return Err(Diagnostic::error(mention, message).with_note("use one path for it"));
        }
        self.bytes += text.len();
        limits::check(self.bytes, limits::MAX_SOURCE_BYTES, "bytes", mention)?;
        let start = if is_input { 0 } else { self.source.include(name, text.clone(), mention) };
        Ok((text, start))
    }

    fn explain(self, error: wesl::Error) -> Diagnostic {
        if let Some(failure) = self.failure {
            return failure;
        }
        let (alias, name, is_imported) = match *wesl::Diagnostic::from(error).error {
            wesl::Error::ImportError(ImportError::MissingDecl(alias, name)) => (alias, name, false),
            wesl::Error::ImportError(ImportError::Private(name, alias)) => (alias, name, true),
            other => return internal(&other.to_string()),
        };
        let (module, _) = self.modules.behind(&alias);
        let span = self.names.first_mention.get(&format!("{module}::{name}")).copied();
        let error = Diagnostic::error(
            span.unwrap_or(Span::NONE),
            format!("`{module}` does not declare `{name}`"),
        );
        if is_imported {
            return error.with_note("it only imports it; `@publish import` would pass it on");
        }
        if module == CONSTANTS {
            return error.with_note("its constants are the defines, which `-D NAME=VALUE` gives");
        }
        let siblings = self.declarations.iter().filter(|(_, own)| own == module);
        error.with_suggestion(&name, siblings.filter_map(|it| Some(it.0.name()?.text.as_str())))
    }

    fn finish(self, syntax: &TranslationUnit) -> Result<Linked> {
        let trees = syntax.global_declarations.iter();
        let trees: FxHashMap<_, _> = trees.map(|tree| (tree.span().start, tree)).collect();
        let mut declarations = Vec::new();
        for (id, (declaration, module)) in self.declarations.into_iter().enumerate() {
            let Some(tree) = trees.get(&id) else { continue };
            let links = links(&declaration, &tree.to_string())?;
            let module_name = module.rsplit("::").next().unwrap_or_default().to_owned();
            declarations.push(LinkedDeclaration {
                id: DeclarationId(id),
                module_name,
                declaration,
                links,
            });
        }
        Ok(Linked { directives: self.directives, declarations })
    }
}

impl Names {
    /// `path`, and each path that public imports lead to from there.
    fn chain<'a>(&'a self, path: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::successors(Some(path), |it| self.forwarded.get(*it).map(String::as_str))
    }

    /// Adds a public import, unless it closes a circle.
    fn forward(&mut self, from: String, to: &str, span: Span) -> Result<()> {
        if self.chain(to).last() == Some(&from) {
            let circle = self.chain(to).collect::<Vec<_>>().join("` → `");
            let error =
                Diagnostic::error(span, "this import is circular, and leads to no declaration");
            return Err(error.with_note(format!("`{from}` → `{circle}`")));
        }
        self.forwarded.insert(from, to.to_owned());
        Ok(())
    }
}

/// Pairs the words of `declaration` with those of what `wesl` has `printed` for it.
fn links(declaration: &Declaration, printed: &str) -> Result<Vec<Option<DeclarationId>>> {
    // It prints `default` as `case default`.
    let is_paired = |token: &Token| token.is_word() && !token.is("case");
    let mut printed = tokens(printed, 0)?.into_iter().filter(is_paired);
    let mut links = vec![None; declaration.tokens.len()];
    for &index in declaration.shown.iter().filter(|&&index| is_paired(&declaration.tokens[index])) {
        let token = &declaration.tokens[index];
        let word = printed.next().map(|word| word.text).unwrap_or_default();
        if word != token.name() {
            let id = word.strip_prefix("__").and_then(|number| number.parse().ok());
            links[index] = Some(DeclarationId(id.ok_or_else(|| internal("a name was lost"))?));
        } else if token.is_path() {
            let error = Diagnostic::error(token.span, format!("cannot find `{}`", token.text));
            return Err(
                error.with_note("this file does not declare it, or a local of that name hides it")
            );
        }
    }
    Ok(links)
}

fn constants(options: &ReadOptions) -> ImportedFile {
    let lines = options.values().into_iter().filter(|(_, value)| !value.is_empty());
    let lines = lines.map(|(name, value)| format!("const {name} = {value};\n"));
    ImportedFile { name: "<defines>".to_owned(), text: lines.collect() }
}

/// `wesl` calls back through shared references.
struct Shared<'a>(RefCell<Project<'a>>);

impl Resolver for Shared<'_> {
    fn resolve_source(&self, alias: &ModulePath) -> Result<Cow<'_, str>, ResolveError> {
        Ok(self.resolve_module(alias)?.to_string().into())
    }

    fn resolve_module(&self, alias: &ModulePath) -> Result<TranslationUnit, ResolveError> {
        let project = &mut *self.0.borrow_mut();
        let (module, mention) = project.modules.behind(alias).clone();
        project.load(&module, mention).map_err(|failure| {
            project.failure = Some(failure);
            ResolveError::ModuleNotFound(alias.clone(), module)
        })
    }
}

impl Mangler for Shared<'_> {
    fn mangle(&self, alias: &ModulePath, name: &str) -> String {
        let project = self.0.borrow();
        let (module, _) = project.modules.behind(alias);
        let path = format!("{module}::{name}");
        // Only a public import that nothing uses leads nowhere.
        let id = project.names.chain(&path).find_map(|path| project.names.declared.get(path));
        id.map_or(name.to_owned(), |id| format!("__{}", id.0))
    }
}
