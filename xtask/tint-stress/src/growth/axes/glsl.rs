//! The ways in which Vulkan GLSL can be large.

use super::{Axis, Source, axis, each};

pub const AXES: &[Axis] = &[
    axis("glsl-statements", 2000, |n| {
        main("", &each(n, |i| format!("x = x * 3 + data[{}];", i % 64)))
    }),
    axis("glsl-terms", 2000, |n| {
        main("", &format!("x = {}x;", each(n, |i| format!("data[{}] +", i % 64))))
    }),
    axis("glsl-else-ifs", 1000, |n| {
        main("", &(each(n, |i| format!("if (x == {i}) x = data[{}]; else", i % 64)) + "x++;"))
    }),
    axis("glsl-fall-through", 1000, |n| {
        main(
            "",
            &format!("switch (x) {{ {} }}", each(n, |i| format!("case {i}u: data[1] += {i};"))),
        )
    }),
    axis("glsl-locals", 2000, |n| {
        main("", &each(n, |i| format!("uint v{i} = x + {i}; x *= v{i};")))
    }),
    axis("glsl-globals", 2000, |n| {
        main(
            &each(n, |i| format!("uint g{i} = data[1] + {i};")),
            &each(n, |i| format!("x *= g{i};")),
        )
    }),
    axis("glsl-functions", 500, |n| {
        let function =
            |i| format!("struct S{i} {{ uint a; }}; uint f{i}(S{i} s) {{ return s.a + {i}; }}");
        main(&each(n, function), &each(n, |i| format!("x = f{i}(S{i}(x));")))
    }),
    axis("glsl-overloads", 25, |n| {
        let overload =
            |i| format!("struct S{i} {{ uint a; }}; uint f(S{i} s) {{ return s.a + {i}; }}");
        main(&each(n, overload), &each(n, |i| format!("x = f(S{i}(x));")))
    }),
    axis("glsl-call-depth", 1000, |n| {
        let functions =
            each(n, |i| format!("void f{}(inout uint a) {{ f{i}(a); a *= a; }}", i + 1));
        main(&format!("void f0(inout uint a) {{ a++; }}\n{functions}"), &format!("f{n}(x);"))
    }),
    axis("glsl-block-members", 400, |n| {
        let members = each(n, |i| format!("uint m{i};"));
        let block = format!("layout(binding = 1) buffer B {{ {members} }};");
        main(&block, &each(n, |i| format!("x ^= m{i};")))
    }),
    axis("glsl-initializer", 2000, |n| {
        main(
            &format!("const uint table[] = {{ {} }};", each(n, |i| format!("{i},"))),
            "x = table[x];",
        )
    }),
    axis("glsl-macros", 2000, |n| {
        main(
            &each(n, |i| format!("#define M{i}(a) ((a) * {i} + 1)")),
            &each(n, |i| format!("x = M{i}(x);")),
        )
    }),
    axis("glsl-conditionals", 2000, |n| {
        main("", &each(n, |i| format!("#if {i} % 2\nx += data[1];\n#else\nx *= data[2];\n#endif")))
    }),
];

pub const BOMBS: &[Axis] = &[
    axis("glsl-doubling-macros", 60, |n| {
        let macros = each(n, |i| format!("#define M{} M{i} M{i}", i + 1));
        main(&format!("#define M0 x++;\n{macros}"), &format!("M{n}"))
    }),
    axis("glsl-doubling-arguments", 60, |n| {
        main("#define TWICE(a) a a", &format!("{}x++;{}", "TWICE(".repeat(n), ")".repeat(n)))
    }),
    axis("glsl-array-comparison", 1 << 26, |n| {
        main(&format!("uint a[{n}], b[{n}];"), "a[x] = 1; x = uint(a == b);")
    }),
    axis("glsl-struct-comparison", 26, |n| {
        let structs = each(n, |i| format!("struct S{} {{ S{i} a, b; }};", i + 1));
        main(&format!("struct S0 {{ uint a; }};\n{structs} S{n} s, t;"), "x = uint(s == t);")
    }),
];

fn main(globals: &str, body: &str) -> Source {
    Source::Glsl(format!(
        "#version 460\nlayout(binding = 0) buffer Data {{ uint data[64]; }};\n{globals}\n\
         void main() {{\nuint x = data[0];\n{body}\ndata[0] = x;\n}}\n"
    ))
}
