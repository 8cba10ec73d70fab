//! The ways in which WESL can be large.

use tint_rs::wesl::ImportedFile;

use super::wgsl::compute_shader;
use super::{Axis, Source, axis, each};

pub const AXES: &[Axis] = &[
    axis("wesl-statements", 500, |n| {
        main("", &each(n, |i| format!("x = x * 3 + data[{}];", i % 64)))
    }),
    axis("wesl-functions", 200, |n| {
        let functions = each(n, |i| format!("fn f{i}(a: u32) -> u32 {{ return a * a + {i}; }}"));
        main(&functions, &each(n, |i| format!("x = f{i}(x);")))
    }),
    axis("wesl-conditions", 500, |n| {
        main("", &each(n, |i| format!("@if(c{i}) x += {i}; @if(!c{i}) x *= data[1];")))
    }),
    axis("wesl-imports", 100, |n| {
        let imports = each(n, |i| format!("import package::leaf_{i}::f as f{i};"));
        let body = each(n, |i| format!("x = f{i}(x);"));
        Source::Wesl(imports + &compute_shader("", &body))
    }),
    axis("wesl-import-depth", 50, |n| main("", &format!("x = package::chain_{n}::f(x);"))),
];

pub const BOMBS: &[Axis] =
    &[axis("wesl-import-tree", 60, |n| main("", &format!("x = package::left_{n}::f(x);")))];

/// The module `package::KIND_LEVEL`. Its function `f` calls those of the level below.
pub fn module(path: &str) -> Result<ImportedFile, String> {
    let unknown = || format!("{path} is not generated");
    let (kind, level) = path.trim_start_matches("package::").split_once('_').ok_or_else(unknown)?;
    let level: usize = level.parse().map_err(|_| unknown())?;
    let value = match (kind, level.checked_sub(1)) {
        ("leaf", _) | (_, None) => "a".to_owned(),
        ("chain", Some(below)) => format!("package::chain_{below}::f(a)"),
        (_, Some(below)) => format!("package::left_{below}::f(a) ^ package::right_{below}::f(a)"),
    };
    let text = format!("fn f(a: u32) -> u32 {{ return ({value}) * a + {level}; }}");
    Ok(ImportedFile { name: path.to_owned(), text })
}

fn main(globals: &str, body: &str) -> Source {
    Source::Wesl(compute_shader(globals, body))
}
