//! What Metal forbids and C++ for OpenCL allows.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::Version;
use crate::outline::{Function, Outline, Stage};
use crate::tokens::{self, Token};

const ADDRESS_SPACES: [&str; 4] = ["device", "constant", "threadgroup", "thread"];

const MISSING_KEYWORDS: [&str; 11] = [
    "catch",
    "delete",
    "double",
    "dynamic_cast",
    "goto",
    "new",
    "register",
    "thread_local",
    "throw",
    "try",
    "virtual",
];

pub fn check(outline: &Outline<'_>, version: Version) -> Result<()> {
    let tokens = outline.tokens;
    let types = type_names(outline);
    for (index, &Token { text, line, .. }) in tokens.iter().enumerate() {
        let (before, rest) = tokens.split_at(index);
        ensure!(!MISSING_KEYWORDS.contains(&text), "line {line}: Metal has no `{text}`");
        ensure!(!tokens::starts_with(rest, &["long", "long"]), "line {line}: no `long long`");
        let since = first_version(text, before);
        ensure!(since <= version, "line {line}: `{text}` needs version {since:?}");
        if is_type(text, before, &types) && declares_pointer(rest) {
            ensure!(has_address_space(before), "line {line}: a pointer needs an address space");
        }
    }
    for variable in &outline.variables {
        let is_constant = tokens::contains(variable, "constant") && tokens::contains(variable, "=");
        let line = variable[0].line;
        ensure!(is_constant, "line {line}: at program scope, variables are initialised constants");
    }
    let stages: Vec<_> = outline.functions.iter().filter_map(|function| function.stage).collect();
    outline.functions.iter().try_for_each(|function| check_function(function, &stages))
}

fn check_function(function: &Function<'_>, stages: &[Stage]) -> Result<()> {
    let name = function.name.text;
    ensure!(name != "main", "no function can be called `main`");
    for (index, &Token { text, line, .. }) in function.body.iter().enumerate() {
        ensure!(text != "static", "line {line}: a function has no static variables");
        if !tokens::starts_with(&function.body[index + 1..], &["("]) {
            continue;
        }
        let is_qualified = index > 0 && matches!(function.body[index - 1].text, "::" | ".");
        ensure!(text != name || is_qualified, "line {line}: `{name}` calls itself");
        let allowed: &[Stage] = match text {
            _ if !is_qualified => continue,
            "dfdx"
            | "dfdy"
            | "fwidth"
            | "discard_fragment"
            | "get_sample_position"
            | "simd_is_helper_thread" => &[Stage::Fragment],
            "threadgroup_barrier" => &[Stage::Kernel],
            _ if is_group_function(text) => &[Stage::Kernel, Stage::Fragment],
            _ => continue,
        };
        let fits = stages.is_empty() || stages.iter().any(|stage| allowed.contains(stage));
        ensure!(fits, "line {line}: `{text}` is only for {allowed:?}");
    }
    Ok(())
}

fn is_group_function(name: &str) -> bool {
    name.starts_with("simd_") || name.starts_with("quad_") || name == "simdgroup_barrier"
}

/// The first version in which both macOS and iOS have the name, which `before` precedes.
fn first_version(name: &str, before: &[Token<'_>]) -> Version {
    match (before.last().map(|last| last.text), name) {
        (_, "long" | "ulong") => (2, 2),
        (Some("::"), "atomic_thread_fence" | "memory_coherence_device") => (3, 2),
        (Some("::"), "interpolant" | "texture2d_ms_array" | "depth2d_ms_array") => (2, 3),
        (Some("::"), "simd_and" | "simd_or" | "simd_xor" | "simd_min" | "simd_max") => (2, 3),
        (Some("::"), "simd_sum" | "simd_product" | "simd_is_helper_thread") => (2, 3),
        (Some("::"), _) if name.starts_with("simd_prefix") => (2, 3),
        (Some("::"), _) if name.starts_with("simd_") => (2, 2),
        (Some("."), "calculate_clamped_lod" | "calculate_unclamped_lod") => (2, 3),
        (Some("."), "atomic_load" | "atomic_exchange" | "atomic_compare_exchange_weak") => (3, 1),
        (Some("."), _) if name.starts_with("atomic_fetch") => (3, 1),
        _ => (1, 0),
    }
}

/// The types that the shader declares.
fn type_names<'a>(outline: &Outline<'a>) -> BTreeSet<&'a str> {
    outline.structs.iter().map(|definition| definition.name).collect()
}

fn is_type(name: &str, before: &[Token<'_>], declared: &BTreeSet<&str>) -> bool {
    const SCALARS: [&str; 10] =
        ["void", "bool", "char", "uchar", "short", "ushort", "int", "uint", "half", "float"];
    let stem = name.trim_start_matches("packed_").trim_start_matches("atomic_");
    let is_built_in = SCALARS.iter().any(|scalar| match stem.strip_prefix(scalar) {
        Some(shape) => {
            matches!(shape.as_bytes(), [] | [b'2'..=b'4'] | [b'2'..=b'4', b'x', b'2'..=b'4'])
        }
        None => false,
    });
    let is_member = before.last().is_some_and(|last| last.text == ".");
    !is_member && (is_built_in || declared.contains(name))
}

/// Whether the name of a type that `tokens` start with is followed by `&` or `*`.
fn declares_pointer(tokens: &[Token<'_>]) -> bool {
    let mut rest = &tokens[1..];
    if tokens::starts_with(rest, &["<"]) {
        rest = rest.get(tokens::enclosed(rest).len() + 2..).unwrap_or_default();
    }
    rest.iter().find(|token| token.text != "const").is_some_and(|it| matches!(it.text, "&" | "*"))
}

fn has_address_space(before: &[Token<'_>]) -> bool {
    let qualifiers = before.iter().rev().take_while(|token| token.is_word() || token.text == "::");
    qualifiers.into_iter().any(|token| ADDRESS_SPACES.contains(&token.text))
}
