//! The names that a shader cannot declare. Those of the library are not among them, since they are
//! always written with `metal::`.

use tint_ir::{Words, words};

/// Whether `name` is a keyword, a macro, or a type or function outside the library's namespace.
pub(super) fn is_reserved(name: &str) -> bool {
    match name.as_bytes() {
        // A name is mended with an underscore.
        [.., b'_'] => false,
        [b'_', b'A'..=b'Z', ..] => true,
        [b'A'..=b'Z', ..] => is_macro(name),
        _ => KEYWORDS.contains(name) || is_numeric_type(name),
    }
}

fn is_macro(name: &str) -> bool {
    match name.split_once('_') {
        Some(("M", rest)) => matches!(rest.rsplit('_').next(), Some("F" | "H" | "BF")),
        Some((family, _)) => matches!(
            family,
            "ATOMIC"
                | "BFLT"
                | "CHAR"
                | "DBL"
                | "FLT"
                | "FP"
                | "HALF"
                | "HUGE"
                | "INT"
                | "LLONG"
                | "LONG"
                | "METAL"
                | "SCHAR"
                | "SHRT"
                | "TARGET"
                | "UCHAR"
                | "UINT"
                | "ULLONG"
                | "ULONG"
                | "USHRT"
        ),
        None => matches!(name, "INFINITY" | "MAXBFLOAT" | "MAXFLOAT" | "MAXHALF" | "NAN" | "NULL"),
    }
}

/// Such as `half`, `packed_uint3`, `float4x4` or `int16_t`.
fn is_numeric_type(name: &str) -> bool {
    let name = name.strip_prefix("packed_").unwrap_or(name);
    let (scalar, shape) =
        name.split_at(name.bytes().position(|it| it.is_ascii_digit()).unwrap_or(name.len()));
    matches!(
        scalar.strip_prefix('u').unwrap_or(scalar),
        "bfloat"
            | "bool"
            | "char"
            | "double"
            | "float"
            | "half"
            | "int"
            | "llong"
            | "long"
            | "short"
    ) && shape.trim_end_matches("_t").bytes().all(|byte| byte.is_ascii_digit() || byte == b'x')
}

#[rustfmt::skip]
const KEYWORDS: Words = words![
    // C++, with what later standards and clang add
    "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "break", "case",
    "catch", "class", "co_await", "co_return", "co_yield", "compl", "concept", "const",
    "const_cast", "consteval", "constexpr", "constinit", "continue", "decltype", "default",
    "defined", "delete", "do", "dynamic_cast", "else", "enum", "explicit", "export", "extern",
    "false", "for", "friend", "goto", "if", "inline", "mutable", "namespace", "new", "noexcept",
    "not", "not_eq", "nullptr", "operator", "or", "or_eq", "private", "protected", "public",
    "register", "reinterpret_cast", "requires", "restrict", "return", "signed", "sizeof", "static",
    "static_assert", "static_cast", "struct", "switch", "template", "this", "thread_local", "throw",
    "true", "try", "typedef", "typeid", "typename", "typeof", "union", "unsigned", "using",
    "virtual", "void", "volatile", "wchar_t", "while", "xor", "xor_eq",
    // Metal
    "coherent", "constant", "device", "fragment", "kernel", "main", "object_data", "ray_data",
    "thread", "threadgroup", "threadgroup_imageblock", "vertex",
    // What its headers declare outside their namespace
    "as_type", "assert", "intptr_t", "metal", "nullptr_t", "offsetof", "packed_vec", "ptrdiff_t",
    "simd", "size_t", "uintptr_t", "vec",
    // A call with a matrix or texture finds these even without `metal::`.
    "determinant", "is_null_texture", "transpose",
    // Generated code
    "tint_array",
];
