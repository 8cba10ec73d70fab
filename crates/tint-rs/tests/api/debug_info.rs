//! `#line` directives and the source map.

use tint_rs::glsl::{Shader, SourceMap};
use tint_rs::{Module, Optimization, PipelineOptions};

const SHADER: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
fn inner(p: ptr<function, u32>) {
  *p += out[0];
}
fn outer(q: ptr<function, array<u32, 4>>, i: u32) {
  inner(&(*q)[i]);
}
@compute @workgroup_size(1) fn main() {
  var cells: array<u32, 4>;
  let unused = out[3];
  outer(&cells, out[1] & 3);
  out[2] = cells[out[2] & 3];
}";

fn compile(module: &Module, optimization: Optimization, debug_info: bool) -> Shader {
    let options = PipelineOptions { optimization, debug_info, ..PipelineOptions::default() };
    module.entry_point("main").unwrap().to_glsl(&options).unwrap()
}

fn with_debug_info(optimization: Optimization) -> (String, SourceMap) {
    let shader = compile(&Module::from_wgsl(SHADER).unwrap(), optimization, true);
    (shader.code, shader.source_map.unwrap())
}

#[test]
fn directives_are_all_that_is_added_to_the_code() {
    let module = Module::from_wgsl(SHADER).unwrap();
    for optimization in [Optimization::Off, Optimization::On] {
        let [plain, debug] = [false, true].map(|on| compile(&module, optimization, on));
        assert!(plain.source_map.is_none());
        assert!(
            debug.code.lines().filter(|line| !line.starts_with("#line")).eq(plain.code.lines())
        );
    }
}

#[test]
fn directives_name_the_line_of_each_statement() {
    insta::assert_snapshot!(with_debug_info(Optimization::Off).0, @r"
    #version 310 es

    layout(local_size_x = 1) in;
    layout(std430, binding = 0) buffer out_block {
    #line 1 1
      uint out_[4];
    };

    #line 2 1
    void inner(inout uint p) {
      p += out_[0];
    }

    #line 5 1
    void outer(inout uint q[4], uint i) {
      uint _1 = min(i, 3u);
    #line 6 1
      uint _2 = q[_1];
    #line 6 1
      inner(_2);
    #line 6 1
      q[_1] = _2;
    }

    #line 8 1
    void main() {
      uint cells[4] = uint[4](0u, 0u, 0u, 0u);
      uint unused = out_[3];
      outer(cells, out_[1] & 3u);
      out_[2] = cells[out_[2] & 3u];
    }
    ");
}

#[test]
fn a_line_of_a_log_leads_to_the_source_and_its_inlined_calls() {
    let (code, map) = with_debug_info(Optimization::On);
    for log in ["1:3(9): error: x", "1(3) : error C1008: x", "ERROR: 1:3: 'x' : undeclared"] {
        let line = map.locate_log_line(log).unwrap();
        assert!(code.lines().nth(line.glsl_line as usize - 1).unwrap().contains("cells["));
        let calls = map.inlined_calls(line.origin);
        let calls =
            calls.map(|it| (it.function.as_deref().unwrap(), it.origin.position.unwrap().line));
        assert!(calls.eq([("inner", 6), ("outer", 11)]));
    }
    for log in ["0:3(9): error: in made-up code", "1:99(1): error", "error: linking failed", ""] {
        assert_eq!(map.locate_log_line(log), None);
    }
}

#[test]
fn variables_are_found_after_inlining() {
    let (_, map) = with_debug_info(Optimization::On);
    let describe = |variable: &tint_rs::glsl::Variable| {
        let places = variable.places.iter().map(|it| format!(" {}{:?}", it.base, it.indices));
        let line = variable.origin.position.unwrap().line;
        format!("{} on line {line}:{}\n", variable.name, places.collect::<String>())
    };
    insta::assert_snapshot!(map.variables.iter().map(describe).collect::<String>(), @r#"
    cells on line 9: cells[]
    unused on line 10:
    q on line 5: cells[]
    i on line 5: _1[]
    p on line 2: cells["_1"]
    "#);
}

#[cfg(feature = "spirv")]
#[test]
fn spirv_positions_and_names_come_from_its_debug_information() {
    let assembly = r#"
        OpCapability Shader
        OpExtension "SPV_KHR_non_semantic_info"
        %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main"
        OpExecutionMode %main LocalSize 1 1 1
        %hlsl = OpString "sky.hlsl"
        %header = OpString "common.h"
        %name = OpString "count"
        %void = OpTypeVoid
        %type = OpTypeFunction %void
        %uint = OpTypeInt 32 0
        %pointer = OpTypePointer Function %uint
        %two = OpConstant %uint 2
        %seven = OpConstant %uint 7
        %twenty = OpConstant %uint 20
        %none = OpExtInst %void %debug DebugInfoNone
        %source = OpExtInst %void %debug DebugSource %hlsl
        %local = OpExtInst %void %debug DebugLocalVariable %name %none %source %seven %two %none %two
        %expression = OpExtInst %void %debug DebugExpression
        %main = OpFunction %void None %type
        %1 = OpLabel
        %2 = OpVariable %pointer Function
        %3 = OpExtInst %void %debug DebugDeclare %local %2 %expression
        %4 = OpExtInst %void %debug DebugLine %source %twenty %twenty %two %two
        OpStore %2 %two
        OpLine %header 31 5
        OpStore %2 %seven
        OpNoLine
        OpStore %2 %twenty
        OpReturn
        OpFunctionEnd"#;
    let module = Module::read(tint_rs::Input::SpirvAssembly(assembly), &Default::default());
    let shader = compile(&module.unwrap(), Optimization::Off, true);
    assert_eq!(shader.source_map.unwrap().files, ["sky.hlsl", "common.h"]);
    insta::assert_snapshot!(shader.code, @r"
    #version 310 es

    layout(local_size_x = 1) in;

    void main() {
    #line 20 1
      uint count = 2u;
    #line 31 2
      count = 7u;
    #line 11 0
      count = 20u;
    }
    ");
}

#[cfg(feature = "spirv")]
#[test]
fn calls_that_a_producer_inlined_stay_in_the_chain() {
    let assembly = r#"
        OpCapability Shader
        %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
        OpMemoryModel Logical GLSL450
        OpEntryPoint Fragment %main "main" %color
        %hlsl = OpString "sky.hlsl"  %tone_name = OpString "tone"
        %haze_name = OpString "haze"  %shade_name = OpString "shade"
        OpName %shade "shade"  OpDecorate %color Location 0
        %void = OpTypeVoid  %type = OpTypeFunction %void  %uint = OpTypeInt 32 0
        %pointer = OpTypePointer Output %uint  %color = OpVariable %pointer Output
        %u3 = OpConstant %uint 3  %u8 = OpConstant %uint 8  %u14 = OpConstant %uint 14
        %none = OpExtInst %void %debug DebugInfoNone
        %source = OpExtInst %void %debug DebugSource %hlsl
        %tone = OpExtInst %void %debug DebugFunction %tone_name %none %source %u3 %u3 %none %hlsl %u3 %u3
        %haze = OpExtInst %void %debug DebugFunction %haze_name %none %source %u8 %u3 %none %hlsl %u3 %u8
        %outer = OpExtInst %void %debug DebugFunction %shade_name %none %source %u14 %u3 %none %hlsl %u3 %u14
        %block = OpExtInst %void %debug DebugLexicalBlock %source %u8 %u3 %haze
        %in_shade = OpExtInst %void %debug DebugInlinedAt %u14 %outer
        %in_haze = OpExtInst %void %debug DebugInlinedAt %u8 %block %in_shade
        %shade = OpFunction %void None %type
        %1 = OpLabel
        %2 = OpExtInst %void %debug DebugScope %tone %in_haze
        OpLine %hlsl 3 1
        OpStore %color %u3
        OpReturn
        OpFunctionEnd
        %main = OpFunction %void None %type
        %3 = OpLabel
        OpLine %hlsl 20 1
        %4 = OpFunctionCall %void %shade
        OpReturn
        OpFunctionEnd"#;
    let module =
        Module::read(tint_rs::Input::SpirvAssembly(assembly), &Default::default()).unwrap();
    let chain = |optimization| {
        let map = compile(&module, optimization, true).source_map.unwrap();
        let store = map.locate_log_line("1:3(1): error").unwrap();
        let calls = map.inlined_calls(store.origin).map(|call| {
            format!(
                "{} on {}",
                call.function.as_deref().unwrap(),
                call.origin.position.unwrap().line
            )
        });
        calls.collect::<Vec<_>>()
    };
    assert_eq!(chain(Optimization::Off), ["tone on 8", "haze on 14"]);
    assert_eq!(chain(Optimization::On), ["tone on 8", "haze on 14", "shade on 20"]);
}
