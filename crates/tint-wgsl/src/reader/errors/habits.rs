//! Notes for people who come from GLSL or HLSL, on how WGSL says what they wrote.

use tint_diagnostics::Diagnostic;
use tint_ir::signature::{Callee, TextureFunction};
use tint_ir::{Builtin, Span};

#[rustfmt::skip]
const TYPES: &[(&str, &str)] = &[
    ("float", "f32"), ("half", "f16"), ("int", "i32"), ("uint", "u32"), ("bool", "bool"),
    ("vec2", "vec2f"), ("vec3", "vec3f"), ("vec4", "vec4f"),
    ("float2", "vec2f"), ("float3", "vec3f"), ("float4", "vec4f"),
    ("ivec2", "vec2i"), ("ivec3", "vec3i"), ("ivec4", "vec4i"),
    ("uvec2", "vec2u"), ("uvec3", "vec3u"), ("uvec4", "vec4u"),
    ("bvec2", "vec2<bool>"), ("bvec3", "vec3<bool>"), ("bvec4", "vec4<bool>"),
    ("mat2", "mat2x2f"), ("mat3", "mat3x3f"), ("mat4", "mat4x4f"), ("float4x4", "mat4x4f"),
];

#[rustfmt::skip]
const FUNCTIONS: &[(&str, &str)] = &[
    ("dFdx", "dpdx"), ("dFdy", "dpdy"), ("ddx", "dpdx"), ("ddy", "dpdy"), ("frac", "fract"),
    ("lerp", "mix"), ("rsqrt", "inverseSqrt"), ("roundEven", "round"), ("bitCount", "countOneBits"),
    ("findLSB", "firstTrailingBit"), ("findMSB", "firstLeadingBit"),
    ("barrier", "workgroupBarrier"), ("texture", "textureSample"), ("texture2D", "textureSample"),
    ("textureLod", "textureSampleLevel"), ("textureGrad", "textureSampleGrad"),
    ("texelFetch", "textureLoad"), ("textureSize", "textureDimensions"),
    ("imageLoad", "textureLoad"), ("imageStore", "textureStore"),
    ("floatBitsToInt", "bitcast<i32>"), ("floatBitsToUint", "bitcast<u32>"),
    ("intBitsToFloat", "bitcast<f32>"), ("uintBitsToFloat", "bitcast<f32>"),
];

const INPUTS: &[(&str, &str)] = &[
    ("gl_FragCoord", "@builtin(position)"),
    ("gl_FrontFacing", "@builtin(front_facing)"),
    ("gl_GlobalInvocationID", "@builtin(global_invocation_id)"),
    ("gl_InstanceIndex", "@builtin(instance_index)"),
    ("gl_LocalInvocationID", "@builtin(local_invocation_id)"),
    ("gl_LocalInvocationIndex", "@builtin(local_invocation_index)"),
    ("gl_VertexID", "@builtin(vertex_index)"),
    ("gl_VertexIndex", "@builtin(vertex_index)"),
    ("gl_WorkGroupID", "@builtin(workgroup_id)"),
];

const OUTPUTS: &[(&str, &str)] = &[
    ("gl_FragColor", "@location(0)"),
    ("gl_FragDepth", "@builtin(frag_depth)"),
    ("gl_Position", "@builtin(position)"),
];

fn look_up(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|names| names.0 == name).map(|names| names.1)
}

/// The note for a `name` that is not declared.
#[cold]
pub(super) fn for_name(name: &str) -> Option<String> {
    if let Some(ours) = look_up(TYPES, name).or(look_up(FUNCTIONS, name)) {
        Some(format!("WGSL calls it `{ours}`"))
    } else if let Some(attribute) = look_up(INPUTS, name) {
        Some(format!("in WGSL it is a parameter of the entry point, with `{attribute}`"))
    } else {
        let attribute = look_up(OUTPUTS, name)?;
        Some(format!("in WGSL the entry point returns it, with `{attribute}`"))
    }
}

/// Adds to the `error` that no overload of `callee` takes these `arguments`.
#[cold]
pub(crate) fn no_overload(error: Diagnostic, callee: Callee, arguments: usize) -> Diagnostic {
    match (callee, arguments) {
        (Callee::Builtin(Builtin::Atan), 2) => {
            error.with_note("for two arguments, write `atan2(y, x)`")
        }
        _ => error,
    }
}

/// Adds to the `error` that only a fragment shader can call `callee`.
#[cold]
pub(super) fn outside_fragment(error: Diagnostic, callee: Callee) -> Diagnostic {
    use TextureFunction::{Sample, SampleBias, SampleCompare};
    let instead = match callee {
        Callee::Texture(Sample | SampleBias) => "`textureSampleLevel`, with a level such as 0",
        Callee::Texture(SampleCompare) => "`textureSampleCompareLevel`",
        _ => return error,
    };
    error.with_note(format!("only a fragment shader can work out the mip level; use {instead}"))
}

/// Adds a note to each of the syntax `errors` whose text would be right in GLSL.
#[cold]
pub(crate) fn explain_syntax(source: &str, errors: &mut [Diagnostic]) {
    for error in errors {
        error.notes.extend(for_syntax(source, error.span));
    }
}

fn for_syntax(source: &str, at: Span) -> Option<String> {
    let (before, rest) = source.split_at_checked(at.start as usize)?;
    let (word, after) = first_word(rest);
    let note = match word {
        // `%` is no stand-in: its result has the sign of `a`.
        "mod" if after.starts_with('(') => "for GLSL's `mod(a, b)`, write `a - b * floor(a / b)`",
        "uniform" => "write `@group(0) @binding(0) var<uniform> name: Type;`",
        "layout" | "in" | "out" | "varying" | "attribute" if is_at_module_scope(before) => {
            "inputs and outputs are an entry point's parameters and result, with `@location(0)`, \
             and resources are variables with `@group(0) @binding(0)`"
        }
        // A function's body stops the parser at the name, and the module at the type.
        _ => {
            let (earlier, previous) = last_word(before);
            let (next, beyond) = first_word(after);
            return for_declaration(earlier, previous, word, after)
                .or_else(|| for_declaration(before, word, next, beyond));
        }
    };
    Some(note.to_owned())
}

/// The note for `ty name` between the texts `before` and `after`.
fn for_declaration(before: &str, ty: &str, name: &str, after: &str) -> Option<String> {
    let is_name = name.starts_with(|it: char| it.is_alphabetic() || it == '_');
    // Otherwise the type ends one WGSL declaration, and the next lacks a `;` or `,` before it.
    if !is_name || before.trim_end().ends_with([':', '>', '=']) {
        return None;
    }
    if ty == "void" {
        return Some(format!("WGSL declares a function as `fn {name}(…)`"));
    }
    let is_ours = |ty: &&str| TYPES.iter().any(|names| names.1 == *ty);
    let ty = look_up(TYPES, ty).or(Some(ty).filter(is_ours))?;
    if after.starts_with('(') {
        return Some(format!("WGSL declares a function as `fn {name}(…) -> {ty}`"));
    }
    let keyword = match last_word(before).1 {
        "const" => "const ",
        _ if after.starts_with([',', ')']) && before.trim_end().ends_with(['(', ',']) => "",
        _ if is_in_struct(before) => "",
        _ if is_at_module_scope(before) => "var<private> ",
        _ => "var ",
    };
    Some(format!("WGSL puts the type after the name: `{keyword}{name}: {ty}`"))
}

fn is_at_module_scope(before: &str) -> bool {
    before.matches('{').count() == before.matches('}').count()
}

fn is_in_struct(before: &str) -> bool {
    let header = before.rsplit_once('{').filter(|(_, inside)| !inside.contains('}'));
    header.is_some_and(|(header, _)| last_word(last_word(header).0).1 == "struct")
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The word that `text` starts with, which may be empty, and what follows.
fn first_word(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(is_in_word);
    (&text[..text.len() - rest.len()], rest.trim_start())
}

/// What comes before the word that `text` ends with, and that word, which may be empty.
fn last_word(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.split_at(text.trim_end_matches(is_in_word).len())
}
