//! The declarations of a shader at program scope.

use anyhow::{Context, Result, ensure};

use crate::tokens::{self, Brackets, Token};

type Tokens<'a> = &'a [Token<'a>];

/// What a shader declares.
pub struct Outline<'a> {
    pub tokens: Tokens<'a>,
    pub structs: Vec<Struct<'a>>,
    pub functions: Vec<Function<'a>>,
    /// Each variable at program scope, up to its semicolon.
    pub variables: Vec<Tokens<'a>>,
}

pub struct Struct<'a> {
    pub name: &'a str,
    pub members: Vec<Declaration<'a>>,
}

pub struct Function<'a> {
    pub name: Token<'a>,
    pub stage: Option<Stage>,
    /// Those ahead of its result.
    pub attributes: Vec<Attribute<'a>>,
    pub result: Tokens<'a>,
    pub parameters: Vec<Declaration<'a>>,
    pub body: Tokens<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Vertex,
    Fragment,
    Kernel,
}

/// A parameter or a member.
pub struct Declaration<'a> {
    pub ty: Tokens<'a>,
    pub name: Token<'a>,
    pub attributes: Vec<Attribute<'a>>,
    pub is_array: bool,
}

#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub name: Token<'a>,
    pub argument: Option<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(tokens: Tokens<'a>) -> Result<Self> {
        let (structs, functions, variables) = Default::default();
        let mut outline = Outline { tokens, structs, functions, variables };
        let mut rest = tokens;
        while let Some(first) = rest.first() {
            let length = outline.add(rest);
            let length = length.with_context(|| format!("line {}: no declaration", first.line))?;
            rest = rest.get(length..).unwrap_or_default();
        }
        Ok(outline)
    }

    pub fn entry_point(&self, name: &str) -> Result<&Function<'a>> {
        let found = self.functions.iter().find(|it| it.name.text == name && it.stage.is_some());
        found.with_context(|| format!("there is no entry point `{name}`"))
    }

    pub fn find_struct(&self, ty: Tokens<'_>) -> Option<&Struct<'a>> {
        self.structs.iter().find(|it| ty.last().is_some_and(|name| name.text == it.name))
    }

    /// Notes the declaration that `tokens` start with, and gives its length.
    fn add(&mut self, tokens: Tokens<'a>) -> Result<usize> {
        let until = |ends| tokens::find_end(tokens, ends, Brackets::OfExpressions);
        if tokens::starts_with(tokens, &["template", "<"]) {
            return Ok(tokens::enclosed(&tokens[1..]).len() + 3);
        }
        if matches!(tokens[0].text, "using" | "typedef" | "static_assert" | ";") {
            return Ok(until(&[";"]) + 1);
        }
        let head = &tokens[..until(&["{", "=", ";"])];
        if tokens.get(head.len()).context("it does not end")?.text != "{" {
            self.variables.push(&tokens[..until(&[";"])]);
            return Ok(until(&[";"]) + 1);
        }
        let body = tokens::enclosed(&tokens[head.len()..]);
        if tokens[0].text == "struct" {
            let members = tokens::list(body, ";").into_iter();
            let members = members.filter(|member| !tokens::contains(member, "operator"));
            let members = members.map(declaration).collect::<Result<_>>()?;
            self.structs.push(Struct { name: head[head.len() - 1].text, members });
        } else {
            self.functions.push(function(head, body)?);
        }
        Ok(head.len() + body.len() + 2)
    }
}

fn function<'a>(head: Tokens<'a>, body: Tokens<'a>) -> Result<Function<'a>> {
    let (attributes, head) = attributes(head);
    let stage = match head.first().map(|first| first.text) {
        Some("vertex") => Some(Stage::Vertex),
        Some("fragment") => Some(Stage::Fragment),
        Some("kernel") => Some(Stage::Kernel),
        _ => None,
    };
    let head = &head[usize::from(stage.is_some())..];
    let open = tokens::find_end(head, &["("], Brackets::OfExpressions);
    ensure!(open > 0 && open < head.len(), "a function needs a name and parameters");
    let parameters = tokens::list(tokens::enclosed(&head[open..]), ",").into_iter();
    let parameters = parameters.map(declaration).collect::<Result<_>>()?;
    let (name, result) = (head[open - 1], &head[..open - 1]);
    Ok(Function { name, stage, attributes, result, parameters, body })
}

/// Reads `type name [[attributes]] [size]`.
fn declaration<'a>(tokens: Tokens<'a>) -> Result<Declaration<'a>> {
    let end = tokens::find_end(tokens, &["[", "="], Brackets::OfDeclarations);
    let (&name, ty) = tokens[..end].split_last().context("a declaration starts with its type")?;
    let (attributes, rest) = attributes(&tokens[end..]);
    let is_array = tokens::starts_with(rest, &["["]);
    let follows_size = rest.windows(2).any(|pair| tokens::starts_with(pair, &["[", "["]));
    ensure!(!follows_size, "an attribute stands between the name and the size of an array");
    Ok(Declaration { ty, name, attributes, is_array })
}

/// The attributes that `tokens` start with, and the rest.
fn attributes<'a>(mut tokens: Tokens<'a>) -> (Vec<Attribute<'a>>, Tokens<'a>) {
    let mut found = Vec::new();
    while tokens::starts_with(tokens, &["[", "["]) {
        let inner = tokens::enclosed(&tokens[1..]);
        found.extend(tokens::list(inner, ",").into_iter().filter_map(|attribute| {
            Some(Attribute {
                name: *attribute.first()?,
                argument: attribute.get(2).map(|it| it.text),
            })
        }));
        tokens = tokens.get(inner.len() + 4..).unwrap_or_default();
    }
    (found, tokens)
}

impl<'a> Declaration<'a> {
    pub fn attribute(&self, name: &str) -> Option<Attribute<'a>> {
        self.attributes.iter().copied().find(|attribute| attribute.name.text == name)
    }

    pub fn is_pointer_or_reference(&self) -> bool {
        self.ty.iter().any(|token| matches!(token.text, "&" | "*"))
    }
}
