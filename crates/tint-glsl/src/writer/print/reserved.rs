//! The words that GLSL keeps for itself, in any version or extension that we ask for.

use tint_ir::{Words, words};

/// Whether a shader cannot declare `name`, or would hide something that generated code calls.
pub(super) fn is_reserved(name: &str) -> bool {
    WORDS.contains(name)
        || is_numeric_type(name)
        || is_opaque_type(name)
        || is_in_function_family(name)
}

#[rustfmt::skip]
const WORDS: Words = words![
    // Keywords, and words reserved for the future.
    "active", "asm", "atomic_uint", "attribute", "bool", "break", "buffer", "case", "cast",
    "centroid", "class", "coherent", "common", "const", "continue", "default", "demote",
    "devicecoherent", "discard", "do", "double", "else", "enum", "extern", "external", "false",
    "filter", "fixed", "flat", "float", "for", "goto", "half", "highp", "if", "in", "inline",
    "inout", "input", "int", "interface", "invariant", "layout", "long", "lowp", "main", "mediump",
    "namespace", "noinline", "nonprivate", "nontemporal", "noperspective", "out", "output",
    "packed", "partition", "patch", "precise", "precision", "public", "queuefamilycoherent",
    "readonly", "resource", "restrict", "return", "row_major", "sample", "sampler", "samplerShadow",
    "shadercallcoherent", "shared", "short", "sizeof", "smooth", "static", "struct",
    "subgroupcoherent", "subroutine", "superp", "switch", "template", "this", "true", "typedef",
    "uint", "uniform", "union", "unsigned", "using", "varying", "void", "volatile", "while",
    "workgroupcoherent", "writeonly", "terminateInvocation", "float16_t", "float32_t", "float64_t",
    "int8_t", "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t",
    "bfloat16_t", "coopmat", "nonuniformEXT", "pervertexEXT", "pervertexNV", "perprimitiveEXT",
    "perprimitiveNV", "perviewNV", "taskNV", "taskPayloadSharedEXT", "rayQueryEXT",
    "accelerationStructureEXT", "accelerationStructureNV", "yuvCscStandardEXT",
    // What the preprocessor knows.
    "defined", "VULKAN",
    // Functions.
    "abs", "acos", "acosh", "all", "allInvocations", "allInvocationsEqual", "any", "anyInvocation",
    "asin", "asinh", "atan", "atanh", "barrier", "bitCount", "bitfieldExtract", "bitfieldInsert",
    "bitfieldReverse", "ceil", "clamp", "controlBarrier", "cos", "cosh", "cross", "dFdx",
    "dFdxCoarse", "dFdxFine", "dFdy", "dFdyCoarse", "dFdyFine", "degrees", "determinant",
    "distance", "dot", "EmitStreamVertex", "EmitVertex", "EndPrimitive", "EndStreamPrimitive",
    "equal", "exp", "exp2", "faceforward", "findLSB", "findMSB", "floatBitsToInt",
    "floatBitsToUint", "floor", "fma", "fract", "frexp", "ftransform", "fwidth", "fwidthCoarse",
    "fwidthFine", "greaterThan", "greaterThanEqual", "groupMemoryBarrier", "imulExtended",
    "intBitsToFloat", "inverse", "inversesqrt", "isinf", "isnan", "ldexp", "length", "lessThan",
    "lessThanEqual", "log", "log2", "matrixCompMult", "max", "max3", "mid3", "min", "min3", "mix",
    "mod", "modf", "noise1", "noise2", "noise3", "noise4", "normalize", "not", "notEqual",
    "outerProduct", "pow", "radians", "reflect", "refract", "round", "roundEven", "sign", "sin",
    "sinh", "smoothstep", "sqrt", "step", "tan", "tanh", "texture", "transpose", "trunc",
    "uaddCarry", "uintBitsToFloat", "umulExtended", "usubBorrow",
];

/// Whether `name` may stand in `layout(...)`, where glslang takes no name of a type.
pub(super) fn is_layout_word(name: &str) -> bool {
    #[rustfmt::skip]
    const LAYOUT_WORDS: Words = words![
        "binding", "ccw", "component", "cw", "depth_any", "depth_greater", "depth_less",
        "depth_unchanged", "early_fragment_tests", "equal_spacing", "fractional_even_spacing",
        "fractional_odd_spacing", "index", "invocations", "isolines", "line_strip", "lines",
        "lines_adjacency", "local_size_x", "local_size_y", "local_size_z", "location",
        "max_vertices", "num_views", "offset", "point_mode", "points", "quads", "std140", "std430",
        "triangle_strip", "triangles", "triangles_adjacency", "vertices",
    ];
    let bits = name.trim_start_matches(['r', 'g', 'b', 'a']);
    let is_format = name.starts_with('r') && bits.starts_with(['1', '3', '6', '8']);
    is_format || LAYOUT_WORDS.contains(name)
}

/// Such as `ivec3`, `f16vec2` and `dmat2x4`.
fn is_numeric_type(name: &str) -> bool {
    let stem = match name.as_bytes() {
        [stem @ .., b'2'..=b'4', b'x', b'2'..=b'4'] | [stem @ .., b'2'..=b'4'] => stem,
        _ => return false,
    };
    let component = stem.strip_suffix(b"vec").or_else(|| stem.strip_suffix(b"mat"));
    matches!(component, Some([] | [b'b'..=b'u'] | [b'f' | b'i' | b'u', b'1'..=b'8', ..]))
}

/// Such as `usampler2DArray` and `imageCube`, and the old functions such as `texture2DLod`.
fn is_opaque_type(name: &str) -> bool {
    const SHAPES: &[&str] = &["1D", "2D", "3D", "Cube", "Buffer", "External", "Input"];
    let is_opaque = |name: &str| match name.as_bytes() {
        [b'i', ..] => is_in_family(name, "image", SHAPES),
        [b's', ..] => {
            ["sampler", "shadow", "subpass"].iter().any(|it| is_in_family(name, it, SHAPES))
        }
        [b't', ..] => is_in_family(name, "texture", SHAPES),
        _ => false,
    };
    let component = match name.as_bytes() {
        [b'f', b'1', b'6', ..] | [b'i' | b'u', b'6', b'4', ..] => 3,
        [b'i' | b'u', ..] => 1,
        _ => 0,
    };
    is_opaque(name) || (component > 0 && is_opaque(&name[component..]))
}

fn is_in_function_family(name: &str) -> bool {
    const ATOMIC: &[&str] = &[
        "Add", "And", "CompSwap", "Counter", "Exchange", "Load", "Max", "Min", "Or", "Store", "Xor",
    ];
    const TEXTURE: &[&str] =
        &["Clamp", "Gather", "Grad", "Lod", "Offset", "Proj", "Query", "Samples", "Size"];
    const PACKED: &[&str] = &[
        "Double2", "Float2", "Half2", "Int2", "Int4", "Snorm", "Uint2", "Uint4", "Unorm", "8",
        "16", "32", "64",
    ];
    match name.as_bytes() {
        [b'a', ..] => is_in_family(name, "atomic", ATOMIC),
        [b'f', ..] => name.starts_with("float16BitsTo"),
        [b'i', ..] => {
            is_in_family(name, "image", &["Atomic", "Load", "Samples", "Size", "Store"])
                || name.starts_with("interpolateAt")
        }
        [b'm', ..] => name.starts_with("memoryBarrier"),
        [b'p', ..] => is_in_family(name, "pack", PACKED),
        [b's', ..] => {
            name.strip_prefix("subgroup").is_some_and(|it| it.starts_with(char::is_uppercase))
        }
        [b't', ..] => is_in_family(name, "texture", TEXTURE) || name.starts_with("texelFetch"),
        [b'u', ..] => is_in_family(name, "unpack", PACKED),
        _ => false,
    }
}

#[inline]
fn is_in_family(name: &str, family: &str, members: &[&str]) -> bool {
    name.strip_prefix(family).is_some_and(|rest| members.iter().any(|it| rest.starts_with(it)))
}
