//! Tests of the SPIR-V reader.

mod arithmetic;
mod declarations;
mod errors;
mod flow;
mod formats;
mod locals;
mod meaning;
mod random_flow;
mod robustness;

use tint_diagnostics::Source;
use tint_ir::Module;

/// What every fixture may use.
const COMMON: &str = "
    %glsl = OpExtInstImport \"GLSL.std.450\"
    %void = OpTypeVoid  %bool = OpTypeBool  %float = OpTypeFloat 32
    %int = OpTypeInt 32 1  %uint = OpTypeInt 32 0
    %vec2 = OpTypeVector %float 2  %vec3 = OpTypeVector %float 3  %vec4 = OpTypeVector %float 4
    %true = OpConstantTrue %bool  %false = OpConstantFalse %bool
    %i0 = OpConstant %int 0  %i1 = OpConstant %int 1  %i2 = OpConstant %int 2
    %u0 = OpConstant %uint 0  %u1 = OpConstant %uint 1  %u2 = OpConstant %uint 2
    %u3 = OpConstant %uint 3  %f1 = OpConstant %float 1
    %fn = OpTypeFunction %void  %private_uint = OpTypePointer Private %uint
";

/// A fragment shader with these declarations, whose `main` has this body.
fn shader(declarations: &str, body: &str) -> String {
    let entry = match declarations.contains("OpEntryPoint") {
        true => "",
        false => "OpEntryPoint Fragment %main \"main\"",
    };
    format!(
        "{COMMON}{entry}\n{declarations}\n%main = OpFunction %void None %fn\n%entry = OpLabel
        {body}\nOpReturn\nOpFunctionEnd"
    )
}

/// A [`shader`] that can store to `%out`.
fn shader_with_output(declarations: &str, body: &str) -> String {
    let output = "OpName %out \"out\" %out = OpVariable %private_uint Private";
    shader(&format!("{output}\n{declarations}"), body)
}

/// The verified module.
#[track_caller]
fn read(text: &str) -> Module {
    let (module, _) = tint_spirv::read_assembly(text)
        .unwrap_or_else(|error| panic!("{}\n{text}", Source::text("test", text).render([&error])));
    tint_ir::verify(&module).unwrap_or_else(|error| panic!("{error}\n{text}"));
    module
}

/// The IR of a [`shader`], or its error and the instruction at fault.
#[track_caller]
fn check(declarations: &str, body: &str) -> String {
    let text = shader(declarations, body);
    match tint_spirv::read_assembly(&text) {
        Ok(_) => tint_ir::dump(&read(&text)).to_string(),
        Err(error) => format!("{} [{}]", error.message, &text[error.span.range()]),
    }
}
