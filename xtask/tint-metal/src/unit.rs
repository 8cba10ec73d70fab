//! Turns a shader into the unit that clang compiles.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};

use crate::outline::{Declaration, Function, Outline, Stage};
use crate::tokens::{self, Brackets, Token};
use crate::{Version, attributes, rules};

/// Replaces `length` bytes at `start`.
struct Edit {
    start: usize,
    length: usize,
    text: &'static str,
}

impl Edit {
    fn replace(token: &Token<'_>, text: &'static str) -> Edit {
        Edit { start: token.start, length: token.text.len(), text }
    }
}

/// Checks what clang will not, and respells what OpenCL has in another form. No line moves.
pub fn translate(source: &str, outline: &Outline<'_>, version: Version) -> Result<String> {
    ensure!(source.contains("#include <metal_stdlib>"), "<metal_stdlib> is not included");
    rules::check(outline, version)?;
    let assertions = attributes::check(outline, version)?;

    let mut edits = Vec::new();
    // OpenCL keeps variables at program scope in a space of their own.
    for token in outline.variables.iter().flat_map(|variable| variable.iter()) {
        match token.text {
            "constant" => edits.push(Edit::replace(token, "constexpr")),
            "constexpr" => edits.push(Edit::replace(token, "")),
            _ => {}
        }
    }
    for (index, token) in outline.tokens.iter().enumerate() {
        let rest = &outline.tokens[index..];
        if token.text == "?" {
            copy_choices(rest, &mut edits)?;
        } else if tokens::starts_with(rest, &["coherent", "(", "device", ")"]) {
            ensure!(version >= (3, 2), "line {}: `coherent` needs version 3.2", token.line);
            edits.extend(rest[..4].iter().map(|token| Edit::replace(token, "")));
        }
    }
    edits.sort_by_key(|edit| edit.start);

    let (mut unit, mut copied) = (String::new(), 0);
    for Edit { start, length, text } in edits {
        unit.extend([&source[copied..start], text]);
        copied = start + length;
    }
    Ok(unit + &source[copied..] + "\n#line 1 \"attributes\"\n" + &assertions)
}

/// Metal's vectors are no classes, so `?:` takes two from any address spaces. Here they are copied.
fn copy_choices(tokens: &[Token<'_>], edits: &mut Vec<Edit>) -> Result<()> {
    let colon = matching_colon(tokens).context("a `?` has no `:`")?;
    let mut end = colon + 1;
    loop {
        end += tokens::find_end(&tokens[end..], &["?", ":", ",", ";"], Brackets::OfExpressions);
        match tokens.get(end).context("a `?:` does not end")?.text {
            "?" => end += matching_colon(&tokens[end..]).context("a `?` has no `:`")? + 1,
            "," if closes_array_type(&tokens[end + 1..]) => end += 1,
            _ => break,
        }
    }
    for (opens, closes) in [(0, colon), (colon, end)] {
        edits.push(Edit { start: tokens[opens].end(), length: 0, text: " ::metal::model::copy(" });
        edits.push(Edit { start: tokens[closes].start, length: 0, text: ")" });
    }
    Ok(())
}

/// Whether `tokens`, after a comma, are the length in a type such as `array<int, 2>{}`.
fn closes_array_type(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [_, close, next, ..] if close.text == ">" && matches!(next.text, "{" | ","))
}

/// Where the `:` of the `?` that `tokens` start with stands.
fn matching_colon(tokens: &[Token<'_>]) -> Option<usize> {
    let (mut index, mut open) = (0, 1);
    while open > 0 {
        index += 1 + tokens::find_end(&tokens[index + 1..], &["?", ":"], Brackets::OfExpressions);
        match tokens.get(index)?.text {
            "?" => open += 1,
            ":" => open -= 1,
            _ => return None,
        }
    }
    Some(index)
}

/// The function by which the runner calls an entry point for one thread.
pub fn launcher(function: &Function<'_>) -> Result<String> {
    let arguments = function.parameters.iter().map(argument).collect::<Result<Vec<_>>>()?;
    let call = format!("{}({})", function.name.text, arguments.join(", "));
    let mut text = "extern \"C\" void runner_launch() {\n".to_owned();
    match function.stage {
        Some(Stage::Kernel) => writeln!(text, "{call};")?,
        Some(Stage::Vertex) => writeln!(text, "::metal::model::emit({call});")?,
        Some(Stage::Fragment) | None => bail!("the model cannot run a fragment function"),
    }
    Ok(text + "}\n")
}

fn argument(parameter: &Declaration<'_>) -> Result<String> {
    let attribute = parameter.attributes.first().context("a run needs every slot to be named")?;
    let (name, slot) = (attribute.name.text, attribute.argument.unwrap_or_default());
    let ty = tokens::join(parameter.ty).replace("coherent ( device )", "");
    let address = match name {
        "buffer" => format!("::runner::runner_buffer({slot})"),
        "threadgroup" => format!("::runner::runner_threadgroup_memory({slot})"),
        "base_vertex" | "base_instance" => return Ok("0".to_owned()),
        "texture" | "sampler" | "stage_in" => bail!("the model cannot run with a `{name}`"),
        _ => return Ok(format!("::metal::model::input<{ty}>(::runner::Input::{name})")),
    };
    Ok(match ty.strip_suffix('&') {
        Some(referent) => format!("*({referent}*){address}"),
        None => format!("({ty}){address}"),
    })
}
