//! A snapshot of each kind of diagnostic.
//!
//! Each paragraph of a file in `invalid/` is a module with one error. Since nothing else may be
//! reported, these also show that no error causes another.

use tint_diagnostics::Severity;
use tint_wgsl::Options;

use crate::{read, refuse, render};

fn check(modules: &str) -> String {
    let rendered = modules.split("\n\n").map(str::trim_end).map(|source| {
        let mut errors = refuse(source);
        errors.retain(|error| error.severity == Severity::Error);
        assert_eq!(errors.len(), 1, "{}", render(source, &errors));
        render(source, &errors)
    });
    rendered.collect::<Vec<_>>().join("\n\n")
}

macro_rules! snapshots {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            insta::assert_snapshot!(check(include_str!(concat!("invalid/", stringify!($name), ".wgsl"))));
        }
    )*};
}

snapshots!(calls declarations expressions interface names statements syntax types);

#[test]
fn invisible_characters_are_named() {
    let messages = ["\u{feff}const a = 1;", "// \0", "/* \0 */", "const\u{a0}a = 1;"]
        .map(|source| refuse(source).remove(0).message);
    insta::assert_snapshot!(messages.join("\n"), @r"
    WGSL does not allow a byte-order mark (U+FEFF)
    WGSL does not allow the character U+0000
    WGSL does not allow the character U+0000
    WGSL does not allow the character U+00A0
    ");
}

#[test]
fn independent_errors_are_all_reported() {
    let source = "\
struct Light { colour: vec3f, range: float }
fn shade(light: Light) -> f32 { return light.range; }
fn main() {
  let a = missing + 1;
  let b = a * shade(Light());
  if b { let c: u32 = 1.5; }
  while 1 { brek(); }
}";
    insta::assert_snapshot!(render(source, &refuse(source)));
}

#[test]
fn parsing_recovers() {
    let source = "\
struct S { a: i32; b: i32 }
fn f() {
  let a = 1 +;
  for (var i = 0, i < 2; i++) { g(); }
  if a == ) { g(); } else { g(); }
  return a
}
fn g( { }
const fine = 1;";
    insta::assert_snapshot!(render(source, &refuse(source)));
}

#[test]
fn warnings_leave_the_module_valid() {
    let source = "\
diagnostic(off, derivative_uniformty);
diagnostic(off, vendor.rule);
fn f() { return; let a = 1; let b = 2; }";
    let (_, warnings) = read(source, &Options::default()).unwrap();
    insta::assert_snapshot!(render(source, &warnings));
}
