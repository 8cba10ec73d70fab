//! WESL through the library: what a project means, and where its faults are.

use std::collections::HashMap;

use insta::assert_snapshot;
use tint_rs::wesl::{ImportedFile, Importer, limits};
use tint_rs::{Error, ErrorKind, Input, Module, PipelineOptions, ReadOptions};

/// `defines` are `NAME` or `NAME=VALUE`, and `modules` are paths with their texts.
fn read(input: &str, defines: &str, modules: &[(&str, &str)]) -> Result<Module, Error> {
    let modules: HashMap<String, String> =
        modules.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    let mut options = ReadOptions { name: Some("main.wesl".into()), ..Default::default() };
    let defines = defines.split_whitespace().map(|it| it.split_once('=').unwrap_or((it, "1")));
    options.wesl.defines = defines.map(|(name, value)| (name.into(), value.into())).collect();
    options.wesl.module = Some("app::main".into());
    options.wesl.importer = Some(Importer::new(move |path| {
        let text = modules.get(path).ok_or("there is no such file")?.clone();
        Ok(ImportedFile { name: path.replace("::", "/") + ".wesl", text })
    }));
    Module::read(Input::Wesl(input), &options)
}

fn refusal(input: &str, modules: &[(&str, &str)]) -> String {
    let error = read(input, "", modules).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidShader, "{error}");
    error.to_string()
}

/// The project reads as the very IR that `wgsl` does.
#[track_caller]
fn means(input: &str, defines: &str, modules: &[(&str, &str)], wgsl: &str) {
    let expected = Module::from_wgsl(wgsl).unwrap().to_ir();
    assert_eq!(read(input, defines, modules).unwrap().to_ir(), expected, "{defines}");
}

#[test]
fn plain_wgsl_means_the_same() {
    let wgsl = "enable f16; /* a /* nested */ comment */ var<immediate> shift: f32;
        struct S { a: array<vec2<f32>, 2,>, @align(16) b: f16, };
        const_assert 0x1e+2 == 32 && 1e+2 == 100. && .5h < 1;
        @compute @workgroup_size(1) fn main(@builtin(global_invocation_index) i: u32) {
          var x = - -shift / 0x1.fffffep127f; var s: S; var n = (i<<2)>>1; n >>= 1;
          while x<=1&&n>=1 { switch n { default: { x += s.a[0].x; } case 1, 2, {} } ;; }
          loop { continuing { break if n<1||n>2; } }
        }
        @fragment fn deep() -> @builtin(frag_depth, less) f32 { return 0; }";
    means(wgsl, "", &[], wgsl);
    means(crate::TRIANGLE, "", &[], crate::TRIANGLE);
}

#[test]
fn every_form_of_import_reaches_one_declaration() {
    let modules = [
        ("app::a", "const ONE = 1; const TWO = super::b::c::THREE - package::a::ONE;"),
        ("app::b::c", "import super::super::a::ONE; const THREE = ONE + lib::TWO;"),
        ("lib", "@publish import package::inner::TWO; public import lib::inner::FOUR;"),
        (
            "lib::inner",
            "import app::main::BASE; public const TWO = lib::FOUR - BASE; const FOUR = 4; fn unused() { nonsense(); }",
        ),
    ];
    let input = "import package::{a::{ONE, TWO as DEUX,}, b::c}; import {lib, lib::FOUR}; import never::used;
        const BASE = 2;
        const_assert ONE == 1 && DEUX == 2 && c::THREE == 3 && FOUR == 4 && lib::TWO == app::a::TWO;";
    read(input, "", &modules).unwrap();
    assert!(refusal(&input.replace("== 4", "== 5"), &modules).contains("const_assert"));
}

#[test]
fn a_resource_is_one_however_it_is_reached() {
    let modules = [
        (
            "lib::state",
            "@group(0) @binding(0) var<storage, read_write> total: u32; override step = 1u;",
        ),
        ("lib::add", "import package::state::{total, step}; fn add() { total += step; }"),
        ("other::twice", "fn twice() { lib::add::add(); lib::state::total *= 2; }"),
    ];
    let input =
        "@compute @workgroup_size(1) fn main() { other::twice::twice(); lib::state::total++; }";
    let options = PipelineOptions { overrides: vec![("step".into(), 77.0)], ..Default::default() };
    let shader =
        read(input, "", &modules).unwrap().entry_point("main").unwrap().to_glsl(&options).unwrap();
    assert!(shader.resources.len() == 1 && shader.code.contains("77u"), "{}", shader.code);
}

#[test]
fn no_name_captures_another() {
    let lib = "const size = 2.; const gain = 3.; fn half(x: f32) -> f32 { let abs = abs(x); return abs / size; }";
    means(
        "import lib::gain as g; const size = 5.; fn abs(x: f32) -> f32 { return size; }
         fn f(gain: f32) -> f32 { return abs(lib::half(gain * g)); }",
        "",
        &[("lib", lib)],
        "const size = 5.; fn main_abs(x: f32) -> f32 { return 5.; }
         fn f(gain: f32) -> f32 { return main_abs(half(gain * 3.)); }
         fn half(x: f32) -> f32 { let abs = abs(x); return abs / 2.; }",
    );
    let forgot = refusal("const size = 1; const a = lib::b;", &[("lib", "const b = size;")]);
    assert!(
        forgot.starts_with("error: cannot find `size`") && forgot.contains("lib.wesl:1:11"),
        "{forgot}"
    );
}

#[test]
fn conditions_stand_on_any_construct() {
    let input = "@if(A) enable f16;
        @if(A) { alias T = f16; @if(B) { const N = 1; } @else { const N = 2; } }
        @elif(B || false) { alias T = i32; const N = 3; }
        @else { alias T = u32; const N = 4; }
        struct S { @if(A) a: array<T, N>, b: T, @align(16) @if(!A && (B)) c: array<T, N> }
        fn f(@if(B) p: ptr<function, T>, s: S) -> T {
          @if(B) { let x = *p; } @else let x = s.b;
          @if(A) if x > 1 { return 1; } else if x > 2 { return 2; } else { return 3; }
          @elif(B) (*p) = N;
          for (@if(A) var i = 0; x < 9; @if(A) i++) { switch N { @if(B) case 7: {} default {} } }
          loop { @if(A) break; @else continuing { break if true; } }
          return x;
        }";
    let branch = "if x > 1 { return 1; } else if x > 2 { return 2; } else { return 3; }";
    let counted = "for (var i = 0; x < 9; i++)";
    let (left, ended) = ("loop { break; }", "loop { continuing { break if true; } }");
    let cases = [
        ("A B", "f16", 1, "a: array<T, N>, b: T", branch, counted, left),
        ("A B=false", "f16", 2, "a: array<T, N>, b: T", branch, counted, left),
        (
            "A A=0 B",
            "i32",
            3,
            "b: T, @align(16) c: array<T, N>",
            "(*p) = N;",
            "for (; x < 9;)",
            ended,
        ),
        ("", "u32", 4, "b: T", "", "for (; x < 9;)", ended),
    ];
    for (defines, ty, n, members, statement, header, last) in cases {
        let [parameter, x, case] = match defines.ends_with('B') {
            true => ["p: ptr<function, T>,", "*p", "case 7: {}"],
            false => ["", "s.b", ""],
        };
        let wgsl = format!(
            "enable f16; alias T = {ty}; const N = {n}; struct S {{ {members} }}
             fn f({parameter} s: S) -> T {{
               let x = {x}; {statement} {header} {{ switch N {{ {case} default {{}} }} }} {last} return x;
             }}"
        );
        means(input, defines, &[], &wgsl);
    }
}

#[test]
fn defines_are_constants() {
    read("import constants::N; const_assert N * constants::ON == 12u;", "N=12u ON", &[]).unwrap();
}

#[test]
fn faults_are_shown_where_they_were_written() {
    let lib = |text| [("app::lib", text)];
    let uses = "import package::lib::tint;\nfn f() { _ = tint(1); }";
    let errors = [
        refusal(uses, &[]),
        refusal(uses, &lib("fn tnit() {}")),
        refusal(uses, &lib("import other::tint;")),
        refusal(
            uses,
            &lib("fn tint(a: f32) -> f32 {\n  @if(A) return a + 1u;\n  @else return a + 1u;\n}"),
        ),
        refusal(uses, &lib("// é\nfn tint(a: f32, b: f32) -> f32 { return a; }")),
        refusal(uses, &lib("fn tint(a: f32) {\n  float b = super::x::y;\n}")),
        refusal(uses, &lib("fn tint(a: f32) -> f32 { super::main::f(); return a; }")),
        refusal(
            uses,
            &[
                ("app::lib", "@publish import app::far::tint;"),
                ("app::far", "@publish import app::lib::tint;"),
            ],
        ),
        refusal("import super::super::a::b;", &[]),
        refusal("import a::{b c};", &[]),
        refusal("import a::b;\nconst b = 1;", &[]),
        refusal("@if(N > 1) const a = 1;", &[]),
        refusal("@if(A) const a = 1;\nconst b = 1;\n@else const a = 2;", &[]),
        refusal("fn f() { g(; }", &[]),
    ];
    assert_snapshot!(errors.join("\n\n"));
}

#[test]
fn a_number_that_touches_a_name_is_a_syntax_error() {
    let error = refusal("const a = vec2(1);\nconst b = a.2;", &[]);
    assert!(error.contains("expected `;`, found `.2`"), "{error}");
}

#[test]
fn comparisons_around_a_logical_operator_are_no_template() {
    for operator in ["&&", "||"] {
        let many = format!("{operator} -a < b ").repeat(40);
        let wgsl = format!(
            "fn f(a: f32, b: f32) -> bool {{ return a < b {operator} (a + 1) > b {many}; }}"
        );
        means(&wgsl, "", &[], &wgsl);
        let error = refusal(&format!("@if(a < b {many}) const c = 1;"), &[]);
        assert!(error.contains("this is no valid condition"), "{error}");
    }
}

#[test]
fn comparisons_in_a_row_are_no_nested_templates() {
    let (arms, list) = ("else if a < b {} ".repeat(40), "a < b, ".repeat(40));
    let wgsl = format!("fn f(a: f32, b: f32) {{ if a < b {{}} {arms} _ = array({list}); }}");
    means(&wgsl, "", &[], &wgsl);
}

#[test]
fn what_older_wgsl_lacks_is_linked_too() {
    let wgsl = "@group(0) @binding(0) var<storage, read_write> bytes: buffer;
        const binding_array = 4;
        fn f(a: i32) {
          for (var i = a--a; i > --a; i--) { i--; }
          bufferView<array<u32>>(&bytes, 0)[1] = 2;
          *bufferView<u32,>(&bytes, binding_array) += 3;
        }";
    means(wgsl, "", &[], wgsl);
}

#[test]
fn no_character_is_passed_over() {
    let modules = [("app::a", "const n = 1;")];
    let cases = [
        ("const k = package::a$::n;", "does not allow the character `$`"),
        ("@compute @work\0group_size(1) fn main() {}", "does not allow the character U+0000"),
        ("@if(!\u{a0}ON) const k = 1;", "does not allow the character U+00A0"),
        ("const a = 1; const k = a\u{10940};", "a letter of this name is too new"),
    ];
    for (input, message) in cases {
        let error = refusal(input, &modules);
        assert!(error.contains(message), "{error}");
    }
    means("const größe = 1;", "", &[], "const größe = 1;");
}

#[test]
fn warnings_pipelines_and_source_maps_lead_to_the_file() {
    let lib = "override count: u32;\n\nfn grow(x: f32) -> f32 {\n  return x * f32(8 / count);\n  _ = x;\n}";
    let input =
        "@fragment fn main(@location(0) x: f32) -> @location(0) f32 {\n  return lib::grow(x);\n}";
    let module = read(input, "", &[("lib", lib)]).unwrap();
    let place = |it: tint_rs::Message<'_>| {
        (it.file().to_owned(), it.location().unwrap().text.unwrap().line)
    };
    assert_eq!(place(module.messages().next().unwrap()), ("lib.wesl".into(), 5));

    let with = |count| {
        let options = PipelineOptions {
            overrides: vec![("count".into(), count)],
            debug_info: true,
            ..Default::default()
        };
        module.entry_point("main").unwrap().to_glsl(&options)
    };
    assert_eq!(place(with(0.0).unwrap_err().messages().next().unwrap()), ("lib.wesl".into(), 4));
    let shader = with(2.0).unwrap();
    assert_eq!(shader.source_map.unwrap().files, ["main.wesl", "lib.wesl"]);
    assert!(
        shader.code.contains("#line 3 2\nfloat grow(float x_1) {\n  return x_1 * 4.0;"),
        "{}",
        shader.code
    );
}

#[test]
fn input_at_a_limit_is_read_and_input_past_it_is_refused() {
    let sum = |n: usize| format!("fn f(a: f32) {{ _ = a{}; }}", "+a".repeat(n - 2));
    let locals = |n: usize| {
        format!("fn f() {{ {} }}", (0..n).map(|i| format!("let a{i} = 0;")).collect::<String>())
    };
    let nest = |n: usize| format!("alias A = {}f32{};", "array<".repeat(n), ", 1>".repeat(n));
    let chain = |n: usize| {
        (1..n).map(|i| format!("const a{} = a{i};", i - 1)).collect::<String>()
            + &format!("const a{} = 0;", n - 1)
    };
    let shapes: [(&dyn Fn(usize) -> String, usize); 4] = [
        (&sum, limits::MAX_DEPTH),
        (&locals, limits::MAX_LOCALS),
        (&nest, limits::MAX_TEMPLATE_NESTING),
        (&chain, limits::MAX_DECLARATIONS),
    ];
    for (shape, limit) in shapes {
        read(&shape(limit), "", &[]).unwrap();
        assert!(refusal(&shape(limit + 1), &[]).contains(&format!("at most {limit} ")));
    }
}
