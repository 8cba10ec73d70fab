//! Long input is read, deep input is refused, and damaged input does no harm.

use tint_diagnostics::Source;
use tint_glsl::limits::{MAX_ERRORS, MAX_EXPRESSION_NESTING, MAX_STATEMENT_NESTING};
use tint_ir::Stage;

use crate::{including, read, refusal};

fn in_main(body: &str) -> String {
    format!("int x; int f(int a) {{ return a; }} int a[2]; void main() {{ {body} }}")
}

fn nest(open: &str, middle: &str, close: &str, depth: u32) -> String {
    [open.repeat(depth as usize), middle.into(), close.repeat(depth as usize)].concat()
}

#[test]
fn length_has_no_limit_of_its_own() {
    for (start, step) in [("x", " + x"), ("true", " && x > 0"), ("x", ", x"), ("vec2(x)", ".yx")] {
        assert!(
            read(Stage::Compute, &in_main(&format!("{start}{};", step.repeat(20_000)))).is_ok()
        );
    }
}

/// A test's thread has a small stack, and this is an unoptimised build.
#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    for (open, close) in
        [("(", ")"), ("f(", ")"), ("a[", "]"), ("int(", ")"), ("~", ""), ("x = ", "")]
    {
        let deepest = nest(open, "x", close, MAX_EXPRESSION_NESTING) + ";";
        let within = nest("for (;;) ", &deepest, "", MAX_STATEMENT_NESTING);
        assert!(read(Stage::Compute, &in_main(&within)).is_ok(), "{open}");
        assert!(refusal(&in_main(&nest(open, "x", close, 100_000))).contains("too deeply"));
    }
    for open in ["{", "if (true) ", "do ", "switch (1) { default: "] {
        assert!(refusal(&in_main(&open.repeat(100_000))).contains("too deeply"), "{open}");
    }
    for text in [
        format!("#define F(x) x\n{}", nest("F(", "1", ")", 1000)),
        format!("#if {}\n#endif", nest("(", "1", ")", 1000)),
        format!("int a{};", "[1]".repeat(1000)),
    ] {
        assert!(refusal(&text).contains("too deeply"));
    }
}

#[test]
fn what_doubles_at_each_step_is_refused() {
    let macros: String = (1..40).map(|i| format!("#define M{i} M{0} M{0}\n", i - 1)).collect();
    assert!(refusal(&format!("#define M0\n{macros}M39")).contains("expands too far"));
    let structs: String = (1..25).map(|i| format!("struct S{i} {{ S{} a, b; }};", i - 1)).collect();
    let compared = format!("struct S0 {{ int x; }}; {structs} S24 s; bool b = s == s;");
    assert!(refusal(&compared).contains("too many instructions"));
}

#[test]
fn a_file_that_includes_itself_is_refused() {
    let options = including(&[("loop.h", "#include \"loop.h\"")]);
    let mut source = Source::text("test", "#include \"loop.h\"");
    let errors = tint_glsl::read(&mut source, Stage::Compute, &options).unwrap_err();
    assert!(errors.len() == 1 && errors[0].message.contains("includes nest too deeply"));
}

#[test]
fn errors_stop_at_their_limit() {
    let errors = read(Stage::Compute, &in_main(&"x = true;".repeat(1000))).unwrap_err();
    assert_eq!(errors.len(), MAX_ERRORS);
}

#[test]
fn mutated_shaders_are_refused_or_give_sound_ir() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test-corpus/glsl");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| !path.to_string_lossy().contains(".expected."));
    paths.sort();
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(1), 0);
    for path in paths {
        let stage =
            if path.extension().unwrap() == "frag" { Stage::Fragment } else { Stage::Compute };
        let text = std::fs::read_to_string(path).unwrap();
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let pieces: Vec<_> = text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b)).collect();
        for _ in 0..150 {
            let mut mutant = pieces.clone();
            mutant[random.usize(..pieces.len())] = pieces[random.usize(..pieces.len())];
            accepted +=
                usize::from(read(stage, &String::from_utf8_lossy(&mutant.concat())).is_ok());
        }
    }
    assert!(accepted > 100);
}
