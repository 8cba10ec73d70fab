//! Macros, conditionals, lines and includes, judged by the numbers that they come to.

use tint_glsl::ReadOptions;

use crate::{including, refusal, stores};

fn value_with(directives: &str, expression: &str, options: &ReadOptions) -> u32 {
    let text = format!("#version 450\n{directives}\nint r; void main() {{ r = {expression}; }}");
    stores(&text, options)[0]
}

fn value(directives: &str, expression: &str) -> u32 {
    value_with(directives, expression, &ReadOptions::default())
}

#[test]
fn macros_expand_as_in_cpp() {
    let cases = [
        ("#define TWICE(x) 2 * x", "TWICE(3 + 1)", 7),
        ("#define TWICE(x) (2 * (x))", "TWICE(TWICE(TWICE(1)))", 8),
        ("#define FIRST(a, b) a", "FIRST(max(1, 2), 9)", 2),
        ("#define NONE() 4\n#define EMPTY(x) x 1", "NONE() + EMPTY()", 5),
        ("#define PARENS (x)\nconst int x = 6;", "PARENS", 6),
        ("const int f = 3;\n#define f(x) x + f", "f(1) + f", 7),
        ("const int a = 1, b = 10;\n#define a b + 1\n#define b a + 2", "a", 4),
        ("#define APPLY(f) f(2)\n#define SQUARE(x) x * x", "APPLY(SQUARE)", 4),
        ("#define NAME SQUARE\n#define SQUARE(x) x * x", "NAME\n(3)", 9),
        ("#define JOIN(a, b) a ## b\n#define N 1\nconst int N2 = 5;", "JOIN(N, 2)", 5),
        ("#define J(a, b) a ## b\n#define JOIN(a, b) J(a, b)\n#define N 1", "JOIN(N, 2)", 12),
        ("#define JOIN(a, b, c) a ## b ## c", "JOIN(1, , 3) + JOIN(, , 4)", 17),
        ("#define SUM(a, b) a + b", "SUM(1,\n#if 0\n2\n#else\n3\n#endif\n)", 4),
        ("#define int uint\n#undef int", "int(1.5)", 1),
    ];
    for (directives, expression, expected) in cases {
        assert_eq!(value(directives, expression), expected, "{directives}: {expression}");
    }
}

#[test]
fn conditions_are_integer_expressions() {
    let holds = |condition: &str| {
        value(
            &format!("#define A 2\n#if {condition}\n#define R 1\n#else\n#define R 0\n#endif"),
            "R",
        )
    };
    for condition in [
        "1 + A * 3 == 7",
        "defined A && defined(A) && !defined B",
        "B == 0",
        "1 || 1 / 0",
        "(-7 / A == -3) && (1 << 4 | 010) == 0x18",
        "VULKAN == 100 && __VERSION__ == 450 && GL_core_profile && !defined GL_ES",
        "GL_EXT_multiview && !defined GL_EXT_ray_query",
    ] {
        assert_eq!((holds(condition), holds(&format!("!({condition})"))), (1, 0), "{condition}");
    }
}

#[test]
fn only_one_branch_counts() {
    let text = "#if 0\n#if 1 / 0\ndon't\n#else\n#error no\n#endif\n#elif 1\n#define R 2\n#elif 1 / 0\n#else\n#bad\n#endif";
    assert_eq!(value(text, "R"), 2);
}

#[test]
fn lines_are_counted_however_they_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "\u{FEFF}#version 450\n#define SUM 1 + \\\n 2 // and \\\n 9\nin\\\nt r; /*\n*/ void main() { r = SUM * __LINE__; }";
        assert_eq!(stores(&text.replace('\n', end), &ReadOptions::default()), [15], "{end:?}");
    }
    assert_eq!(value("#define F(x) x * 10 + __LINE__", "F(__LINE__\n)"), 34);
    assert_eq!(value("#define HERE __LINE__\n#line 40 + 1 7", "HERE * 10 + __FILE__"), 417);
}

#[test]
fn the_caller_defines_macros() {
    let defines = [("SIZE", "3"), ("SQUARE(x)", "((x) * (x))")];
    let defines = defines.map(|(name, value)| (name.into(), value.into())).into();
    let options = ReadOptions { defines, includer: None };
    assert_eq!(value_with("#ifndef SIZE\n#define SIZE 1\n#endif", "SQUARE(SIZE)", &options), 9);
}

#[test]
fn a_file_is_included_each_time_unless_it_says_once() {
    let options = including(&[
        ("once.h", "#pragma once\nconst int ONCE = 1;"),
        ("lib/term.h", "#include <once.h>\n+ TERM"),
    ]);
    let terms = "0\n#define TERM 10\n#include <lib/term.h>\n#undef TERM\n#define TERM 100\n#include PATH\n+ ONCE";
    assert_eq!(
        value_with("#include \"once.h\"\n#define PATH \"lib/term.h\"", terms, &options),
        111
    );
}

#[test]
fn faults_are_named() {
    for (text, words) in [
        ("#include \"a.h\"", "cannot include `a.h`"),
        ("#error stop  here", "#error stop here"),
        ("#if 1", "has no `#endif`"),
        ("#endif", "has no `#if`"),
        ("#if 1 / 0\n#endif", "divides by zero"),
        ("#if 1.0\n#endif", "expected an integer"),
        ("#define A 1\n#define A 2", "already another macro"),
        ("#define F(a) a\nF(1, 2)", "is given 2 arguments"),
        ("#define F(a) a ## +\nF(x)", "not one token"),
        ("#define GL_MINE", "reserved"),
        ("/* open", "never ends"),
        ("#extension GL_EXT_ray_query : require", "`GL_EXT_ray_query` is not supported"),
        ("#version 300 es", "no version `300 es`"),
    ] {
        assert!(refusal(text).contains(words), "{text}: {}", refusal(text));
    }
}
