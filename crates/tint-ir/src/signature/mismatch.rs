//! The error for a call that no overload matches.

use tint_diagnostics::Diagnostic;

use super::pattern::{Component, Extent, Overload, Pattern};
use super::texture::{Form, Param, find_texture};
use super::{Callee, TextureFunction, table};
use crate::{
    Access, Dimension, Module, Scalar, Span, TexelFormat, Texture, TextureArg, TextureClass, TypeId,
};

const MAX_CANDIDATES: usize = 3;

/// An overload as text, and how well a call fits it.
struct Candidate {
    signature: String,
    /// Whether each argument that has a parameter fits it.
    matches: Vec<bool>,
    /// How many arguments are missing, too many, or of the wrong kind altogether.
    misfits: usize,
}

/// Says that `callee` takes no such `arguments`, and lists the nearest overloads. `argument_spans`
/// may be empty; otherwise the first argument that keeps the nearest from matching is labelled.
#[cold]
pub fn no_match(
    module: &Module,
    callee: Callee,
    arguments: &[TypeId],
    span: Span,
    argument_spans: &[Span],
) -> Diagnostic {
    let names: Vec<String> = arguments.iter().map(|&ty| type_name(module, ty)).collect();
    let noun = match callee {
        Callee::Unary(_) | Callee::Binary(_) => "operator",
        Callee::Builtin(_) | Callee::Texture(_) => "overload",
    };
    let mut error =
        Diagnostic::error(span, format!("no {noun} matches `{}`", call(callee, &names)));

    let mut candidates = match callee {
        Callee::Texture(function) => texture_candidates(module, function, arguments),
        _ => table::overloads(callee)
            .iter()
            .map(|o| candidate(module, callee, o, arguments))
            .collect(),
    };
    crate::sort_by_key(&mut candidates, |candidate| {
        candidate.misfits * 2 + candidate.matches.iter().filter(|&&fits| !fits).count()
    });
    let culprit = candidates.first().and_then(|best| best.matches.iter().position(|fits| !fits));
    if let Some((&span, name)) = culprit.and_then(|at| argument_spans.get(at).zip(names.get(at))) {
        error = error.with_label(span, format!("this is `{name}`"));
    }
    let heading = match candidates.len() {
        1 => "expected:",
        _ => "the nearest overloads are:",
    };
    let lines = candidates.iter().take(MAX_CANDIDATES).map(|candidate| &candidate.signature);
    error.with_note(lines.fold(heading.to_owned(), |note, line| note + "\n  " + line))
}

fn type_name(module: &Module, ty: TypeId) -> String {
    module.types.display(ty, &module.symbols).to_string()
}

fn call(callee: Callee, arguments: &[String]) -> String {
    match callee {
        Callee::Unary(op) => format!("{op}{}", arguments.concat()),
        Callee::Binary(op) => arguments.join(&format!(" {op} ")),
        _ => format!("{}({})", callee.name(), arguments.join(", ")),
    }
}

fn returning(call: String, result: &str) -> String {
    if result == "void" { call } else { format!("{call} -> {result}") }
}

fn candidate(
    module: &Module,
    callee: Callee,
    overload: &Overload,
    arguments: &[TypeId],
) -> Candidate {
    // A scalar-or-vector overload is shown in the shape of the call.
    let as_vector = arguments.iter().any(|argument| argument.is_vector());
    let params: Vec<_> = overload.params.iter().map(|&param| spell(param, as_vector)).collect();
    let mut signature = returning(call(callee, &params), &spell(overload.result, as_vector));
    let allowed = Scalar::ALL.iter().filter(|&&it| {
        overload.scalars.contains(it) && !it.is_abstract() && !it.is_beyond_webgpu()
    });
    let allowed: Vec<_> = allowed.map(|scalar| scalar.name()).collect();
    if let [others @ .., last] = &allowed[..] {
        signature += &format!(", where T is {} or {last}", others.join(", "));
    }
    let misfits = overload.params.len().abs_diff(arguments.len())
        + overload.misshapen(&module.types, arguments);
    Candidate { signature, matches: overload.matches(&module.types, arguments), misfits }
}

fn spell(pattern: Pattern, as_vector: bool) -> String {
    let text = match pattern {
        Pattern::Numeric(component, columns, rows) => {
            let component = match component {
                Component::T => "T",
                Component::Is(scalar) => scalar.name(),
                Component::Index => "i32|u32",
                Component::Exponent => "i32",
            };
            return match (columns, rows) {
                (Extent::Many(columns), Extent::Many(rows)) => {
                    format!("mat{columns:?}x{rows:?}<{component}>")
                }
                (_, Extent::Many(size)) => format!("vec{size:?}<{component}>"),
                (_, Extent::Is(size @ 2..)) => format!("vec{size}<{component}>"),
                (_, Extent::Any) if as_vector => format!("vecN<{component}>"),
                _ => component.to_owned(),
            };
        }
        Pattern::AtomicPointer => "ptr<storage|workgroup, atomic<T>, read_write>",
        Pattern::RuntimeArrayPointer => "ptr<storage, array<E>, AM>",
        Pattern::WorkgroupPointer => "ptr<workgroup, T>",
        Pattern::BufferPointer => "ptr<AS, buffer, AM>",
        Pattern::InputPointer => "ptr<in, T>",
        Pattern::Loaded => "T",
        Pattern::View => "ptr<AS, T, AM>",
        Pattern::Struct(kind) => kind.stem(),
        Pattern::Void => "void",
    };
    text.to_owned()
}

/// The overloads for the texture that was passed; if there are none, those for others.
fn texture_candidates(
    module: &Module,
    function: TextureFunction,
    arguments: &[TypeId],
) -> Vec<Candidate> {
    let candidates = |texture: Texture| {
        let forms = function.forms().iter().filter(move |form| (form.takes)(texture));
        forms.map(move |&form| texture_candidate(module, function, form, texture, arguments))
    };
    let given = find_texture(&module.types, arguments);
    let exact: Vec<_> = given.into_iter().flat_map(candidates).collect();
    if exact.is_empty() {
        typical_textures(function, given).flat_map(candidates).collect()
    } else {
        exact
    }
}

/// A two-dimensional texture of each class, in the format of `like` if it has one.
fn typical_textures(
    function: TextureFunction,
    like: Option<Texture>,
) -> impl Iterator<Item = Texture> {
    let sampled = |multisampled| TextureClass::Sampled { scalar: Scalar::F32, multisampled };
    let format = match like.map(|texture| texture.class) {
        _ if function.is_atomic() => TexelFormat::R32Uint,
        Some(TextureClass::Storage { format, .. }) => format,
        _ => TexelFormat::Rgba8Unorm,
    };
    let access = if function.is_atomic() { Access::Atomic } else { Access::ReadWrite };
    let storage = TextureClass::Storage { format, access, multisampled: false };
    let classes = [sampled(false), TextureClass::Depth { multisampled: false }, storage];
    let flat = |arrayed, class| Texture { dimension: Dimension::D2, arrayed, class };
    let plain = classes.into_iter().chain([sampled(true), TextureClass::External]);
    plain.map(move |class| flat(false, class)).chain(classes.map(|class| flat(true, class)))
}

fn texture_candidate(
    module: &Module,
    function: TextureFunction,
    form: Form,
    texture: Texture,
    arguments: &[TypeId],
) -> Candidate {
    let roles = form.roles(texture);
    let spell = |role: Option<TextureArg>| {
        let ty = match function.param(role, texture) {
            Param::Texture(texture) => return texture.to_string(),
            Param::Sampler { comparison: false } => return "sampler".to_owned(),
            Param::Sampler { comparison: true } => return "sampler_comparison".to_owned(),
            Param::Integers(1) => "i32|u32".to_owned(),
            Param::Integers(size) => format!("vec{size}<i32|u32>"),
            Param::Is(ty) => type_name(module, ty),
        };
        let named = format!("{}: {ty}", role.map_or("", TextureArg::name));
        if role == Some(TextureArg::Offset) { format!("[{named}]") } else { named }
    };
    let params: Vec<_> = roles.clone().map(spell).collect();
    let result = if function.is_atomic() { TypeId::VOID } else { function.kind().result(texture) };
    let result = type_name(module, result);
    let required = roles.clone().filter(|&role| role != Some(TextureArg::Offset)).count();
    let fits =
        |(role, &argument)| function.param(role, texture).accept(&module.types, argument).is_some();
    Candidate {
        signature: returning(call(Callee::Texture(function), &params), &result),
        matches: roles.zip(arguments).map(fits).collect(),
        misfits: arguments.len().abs_diff(arguments.len().clamp(required, params.len())),
    }
}
