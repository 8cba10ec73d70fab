//! The words that FXC or DXC keeps for itself, in any model.

use tint_ir::{Words, words};

/// Whether a shader cannot declare `name`, or would hide or overload something of HLSL's.
pub(super) fn is_reserved(name: &str) -> bool {
    WORDS.contains(name) || is_numeric_type(name) || is_in_family(name) || is_word_in_any_case(name)
}

#[rustfmt::skip]
const WORDS: Words = words![
    // Keywords and types.
    "_Alignas", "_Alignof", "_Atomic", "_Bool", "_Complex", "_Decimal128", "_Decimal32",
    "_Decimal64", "_Generic", "_Imaginary", "_Nonnull", "_Noreturn", "_Null_unspecified",
    "_Nullable", "_Pragma", "_Static_assert", "_Thread_local", "alignas", "alignof",
    "AppendStructuredBuffer", "asm_fragment", "auto", "BlendState", "break", "Buffer",
    "BuiltInTriangleIntersectionAttributes", "ByteAddressBuffer", "case", "catch", "cbuffer",
    "center", "centroid", "char", "class", "column_major", "compile", "compile_fragment",
    "CompileShader", "ComputeShader", "const", "const_cast", "ConstantBuffer", "constexpr",
    "ConsumeStructuredBuffer", "continue", "decltype", "default", "delete", "DepthStencilState",
    "DepthStencilView", "discard", "DispatchNodeInputRecord", "do", "DomainShader", "dx",
    "dynamic_cast", "else", "EmptyNodeInput", "EmptyNodeOutput", "EmptyNodeOutputArray", "enum",
    "explicit", "export", "extern", "false", "for", "friend", "fxgroup", "GeometryShader",
    "globallycoherent", "GlobalRootSignature", "goto", "GroupNodeInputRecords",
    "GroupNodeOutputRecords", "groupshared", "hlsl", "HullShader", "Hullshader", "if", "in",
    "indices", "inline", "inout", "InputPatch", "int8_t4_packed", "interface", "line", "lineadj",
    "linear", "LineStream", "LocalRootSignature", "long", "matrix", "mutable", "namespace", "new",
    "NodeOutput", "NodeOutputArray", "noexcept", "nointerpolation", "noperspective", "NULL",
    "nullptr", "operator", "out", "OutputPatch", "packoffset", "payload", "PixelShader", "point",
    "PointStream", "precise", "primitives", "private", "ProceduralPrimitiveHitGroup", "protected",
    "public", "RasterizerState", "RayDesc", "RayQuery", "RaytracingAccelerationStructure",
    "RaytracingPipelineConfig", "RaytracingPipelineConfig1", "RaytracingShaderConfig", "register",
    "reinterpret_cast", "RenderTargetView", "reordercoherent", "ResourceDescriptorHeap", "return",
    "row_major", "sample", "sampler", "sampler1D", "sampler2D", "sampler3D", "sampler_state",
    "SamplerComparisonState", "samplerCUBE", "SamplerDescriptorHeap", "SamplerState", "shared",
    "short", "signed", "sizeof", "snorm", "stateblock", "stateblock_state", "StateObjectConfig",
    "static", "static_assert", "static_cast", "std", "string", "struct", "StructuredBuffer",
    "SubobjectToExportsAssociation", "SubpassInput", "SubpassInputMS", "switch", "tbuffer",
    "technique10", "technique11", "template", "texture1D", "texture2D", "texture3D",
    "TextureBuffer", "textureCUBE", "this", "ThreadNodeInputRecord", "ThreadNodeOutputRecords",
    "throw", "triangle", "triangleadj", "TriangleHitGroup", "TriangleStream", "true", "try",
    "typedef", "typeid", "typename", "typeof", "uint8_t4_packed", "uniform", "union", "unorm",
    "unsigned", "using", "vector", "VertexShader", "vertices", "virtual", "vk", "void", "volatile",
    "wchar_t", "while",
    // Intrinsic functions.
    "abort", "abs", "AcceptHitAndEndSearch", "acos", "AddUint64", "all", "AllocateRayQuery", "and",
    "any", "asdouble", "asfloat", "asfloat16", "asin", "asint", "asint16", "asuint", "asuint16",
    "atan", "atan2", "Barrier", "CallShader", "ceil", "CheckAccessFullyMapped", "clamp", "clip",
    "cos", "cosh", "countbits", "cross", "D3DCOLORtoUBYTE4", "ddx", "ddx_coarse", "ddx_fine", "ddy",
    "ddy_coarse", "ddy_fine", "degrees", "determinant", "DispatchMesh", "DispatchRaysDimensions",
    "DispatchRaysIndex", "distance", "dot", "dot2add", "dot4add_i8packed", "dot4add_u8packed",
    "dst", "errorf", "exp", "exp2", "f16tof32", "f32tof16", "faceforward", "firstbithigh",
    "firstbitlow", "floor", "fma", "fmod", "frac", "frexp", "fwidth", "GeometryIndex",
    "GetAttributeAtVertex", "GetRemainingRecursionLevels", "HitKind", "IgnoreHit", "InstanceID",
    "InstanceIndex", "isfinite", "IsHelperLane", "isinf", "isnan", "isnormal", "ldexp", "length",
    "lerp", "lit", "log", "log10", "log2", "mad", "max", "min", "modf", "msad4", "mul", "noise",
    "NonUniformResourceIndex", "normalize", "ObjectRayDirection", "ObjectRayOrigin", "or",
    "pack_clamp_s8", "pack_clamp_u8", "pack_s8", "pack_u8", "pow", "PrimitiveIndex", "printf",
    "radians", "RayFlags", "RayTCurrent", "RayTMin", "rcp", "reflect", "refract", "ReportHit",
    "reversebits", "round", "rsqrt", "saturate", "select", "SetMeshOutputCounts", "sign", "sin",
    "sincos", "sinh", "smoothstep", "source_mark", "sqrt", "step", "tan", "tanh", "TraceRay",
    "transpose", "trunc", "unpack_s8s16", "unpack_s8s32", "unpack_u8u16", "unpack_u8u32",
    "WorldRayDirection", "WorldRayOrigin",
];

/// Such as `uint`, `half3` or `min16float4x4`.
fn is_numeric_type(name: &str) -> bool {
    let scalar = match *name.as_bytes() {
        [.., b'1'..=b'4', b'x', b'1'..=b'4'] => &name[..name.len() - 3],
        [.., b'1'..=b'4'] => &name[..name.len() - 1],
        _ => name,
    };
    let sized =
        scalar.strip_suffix("16_t").or(scalar.strip_suffix("32_t")).or(scalar.strip_suffix("64_t"));
    matches!(sized, Some("float" | "int" | "uint"))
        || matches!(scalar, "bool" | "double" | "dword" | "float" | "half" | "int" | "uint")
        || matches!(scalar, "min10float" | "min12int" | "min16float" | "min16int" | "min16uint")
}

/// Whether `name` starts as many of HLSL's types, functions or constants do.
fn is_in_family(name: &str) -> bool {
    let families: &[&str] = match name.as_bytes().first() {
        Some(b'A') => &["AllMemoryBarrier"],
        Some(b'C') => &["CANDIDATE_", "COMMITTED_"],
        Some(b'D') => &["DeviceMemoryBarrier", "DEVICE_SCOPE"],
        Some(b'E') => &["EvaluateAttribute"],
        Some(b'F') => &["FeedbackTexture"],
        Some(b'G') => &["GetRenderTarget", "GroupMemoryBarrier", "GROUP_S"],
        Some(b'H') => &["HIT_KIND_"],
        Some(b'I') => &["Interlocked"],
        Some(b'N') => &["NODE_INPUT_MEMORY", "NODE_OUTPUT_MEMORY"],
        Some(b'O') => &["ObjectToWorld"],
        Some(b'P') => &["Process2DQuad", "ProcessIsoline", "ProcessQuad", "ProcessTri"],
        Some(b'Q') => &["QuadAll", "QuadAny", "QuadRead"],
        Some(b'R') => &["RasterizerOrdered", "RAY_FLAG_", "RAYTRACING_", "RW"],
        Some(b'S') => &["SAMPLER_FEEDBACK_", "STATE_OBJECT_"],
        Some(b'T') => &["Texture1D", "Texture2D", "Texture3D", "TextureCube"],
        Some(b'U') => &["UAV_MEMORY"],
        Some(b'W') => {
            &["WaveActive", "WaveGet", "WaveIs", "WaveM", "WavePrefix", "WaveRead", "WorldToObject"]
        }
        Some(b't') => &["tex1D", "tex2D", "tex3D", "texCUBE"],
        _ => &[],
    };
    // A trailing underscore is how a name is mended.
    families.iter().any(|family| name.starts_with(family)) && !name.ends_with('_')
}

/// FXC has these from its effect files, where case did not matter.
fn is_word_in_any_case(name: &str) -> bool {
    const EFFECT_WORDS: [&str; 13] = [
        "asm",
        "decl",
        "dword",
        "float",
        "matrix",
        "pass",
        "pixelfragment",
        "pixelshader",
        "string",
        "technique",
        "texture",
        "vector",
        "vertexshader",
    ];
    EFFECT_WORDS.iter().any(|word| name.eq_ignore_ascii_case(word)) || name == "vertexfragment"
}
