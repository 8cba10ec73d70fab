//! How errors look.

use insta::assert_snapshot;
use tint_diagnostics::{Message, Source};
use tint_ir::Stage;

use crate::including;

const FILES: &[(&str, &str)] = &[
    ("outer.h", "// Lighting.\n#include \"inner.h\""),
    ("inner.h", "\n\nfloat dim() { return true; }"),
    ("macros.h", "#define LUMA(c) dot(c, WEIGHTS)\n#define WEIGHTS vec3(0.3, 0.6)"),
];

fn errors(text: &str) -> String {
    let mut source = Source::text("sky.frag", format!("#version 450\n{text}"));
    let errors = tint_glsl::read(&mut source, Stage::Fragment, &including(FILES)).unwrap_err();
    source.render(&errors)
}

#[test]
fn an_error_in_an_include_shows_the_way_there() {
    assert_snapshot!(errors("#include \"outer.h\"\nvoid main() {}"));
}

#[test]
fn an_error_in_a_macro_shows_each_definition() {
    assert_snapshot!(errors("#include \"macros.h\"\nvoid main() {\n  float y = LUMA(vec3(1));\n}"));
}

#[test]
fn independent_errors_are_all_reported_and_nothing_follows_from_them() {
    assert_snapshot!(errors(
        "struct Light { vec3 color; };
uniform Scene { Light sun; };
void main() {
  vec3 lit = sun.colour;
  if (lit.x > 0) { lit = normalise(lit); }
  for (int i = 0; i < 2.0 +; i++) { lit += i; }
  int64_t wide = 1;
  float x = mix(1.0, vec2(2.0), 0.5) + wide;
  sun.color = vec3(gl_VertexID);
}"
    ));
}

#[test]
fn a_line_directive_renames_and_renumbers() {
    let mut source =
        Source::text("joined.frag", "#version 450\n#line 70 \"fog.glsl\"\n\nint a = b;");
    let errors = tint_glsl::read(&mut source, Stage::Fragment, &Default::default()).unwrap_err();
    let message = Message::new(&source, &errors[0]);
    let position = message.location().unwrap().text.unwrap();
    assert_eq!((message.file(), position.line, position.column), ("fog.glsl", 71, 9));
    assert!(message.to_string().contains("fog.glsl:71:9"));
}
