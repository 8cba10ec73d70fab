//! The ways in which WGSL can be large.

use super::{Axis, Source, Writer, axis, each};

pub const AXES: &[Axis] = &[
    axis("statements", 2000, |n| main("", &each(n, |i| format!("x = x * 3 + data[{}];", i % 64)))),
    axis("ifs", 2000, |n| {
        main("", &each(n, |i| format!("if x > {i} {{ x ^= data[{}]; }}", i % 64)))
    }),
    axis("else-ifs", 1000, |n| {
        main(
            "",
            &(each(n, |i| format!("if x == {i} {{ x = data[{}]; }} else", i % 64)) + "{ x++; }"),
        )
    }),
    axis("loops", 1000, |n| {
        main("", &each(n, |i| format!("for (var i = 0u; i < x; i += 2) {{ data[i] += {i}; }}")))
    }),
    axis("exit-tests", 1000, |n| {
        let body = each(n, |i| format!("if i + {i} >= x {{ break; }} data[i] += {i}; i++;"));
        main("", &format!("var i = 0u; loop {{ {body} }}"))
    }),
    axis("counters", 500, |n| {
        let step = |i| format!("if c{i} >= x {{ break; }} if data[c{i}] > 1 {{ c{i}++; }}");
        main(
            "",
            &format!("{} loop {{ {} }}", each(n, |i| format!("var c{i} = 0u;")), each(n, step)),
        )
    }),
    axis("tested-indices", 1000, |n| {
        main("", &each(n, |i| format!("if x >= {i} + data[1] {{ return; }} data[x] += {i};")))
    }),
    axis("copied-indices", 1000, |n| {
        let copies = each(n, |i| format!("var v{} = v{i}; if x > {i} {{ data[v{i}]++; }}", i + 1));
        main("", &format!("var v0 = x & 63; {copies}"))
    }),
    axis("large-copies", 500, |n| {
        let copy = |i| format!("var c{i} = table; let p{i} = &c{i}[x]; x += p{i}.y;");
        main("@group(0) @binding(1) var<uniform> table: array<vec4u, 99>;", &each(n, copy))
    }),
    axis("pointer-lets", 1000, |n| {
        let chain = each(n, |i| format!("let p{} = p{i}; *p{i} += data[*p{i}];", i + 1));
        main("", &format!("var y = x; let p0 = &y; if x > 0 {{ {chain} }} x = y;"))
    }),
    axis("textures", 200, |n| {
        let declare = |i| format!("@group(1) @binding({i}) var t{i}: texture_2d<u32>;");
        main(&each(n, declare), &each(n, |i| format!("x += textureLoad(t{i}, vec2(x), x).x;")))
    })
    .too_large_for(Writer::Msl),
    axis("workgroup-variables", 200, |n| {
        let declare = |i| format!("var<workgroup> w{i}: array<u32, {}>;", i % 7 + 1);
        main(&each(n, declare), &each(n, |i| format!("x += w{i}[x]; w{i}[0] = x;")))
    }),
    axis("array-elements", 2000, |n| {
        main("", &format!("x = array({})[x];", each(n, |i| format!("x + {i},"))))
    }),
    axis("terms", 2000, |n| {
        main("", &format!("x = {}x;", each(n, |i| format!("data[{}] +", i % 64))))
    }),
    axis("conjuncts", 2000, |n| {
        main("", &format!("x = u32({}x > 0);", each(n, |i| format!("data[{}] > {i} &&", i % 64))))
    }),
    axis("lets", 2000, |n| {
        main(
            "",
            &format!(
                "let v0 = x; {} x = v{n};",
                each(n, |i| format!("let v{} = v{i} * 3 + x;", i + 1))
            ),
        )
    }),
    axis("variables", 1000, |n| {
        let declared = each(n, |i| format!("var v{i} = x + {i};"));
        main("", &(declared + &each(n, |i| format!("if x > {i} {{ v{i} = data[1]; }} x += v{i};"))))
    }),
    axis("variables-in-a-loop", 500, |n| {
        let body = each(n, |i| format!("v{i} += data[1]; x ^= v{i};"));
        main(
            "",
            &format!("{} while x < 9 {{ {body} }}", each(n, |i| format!("var v{i} = x + {i};"))),
        )
    }),
    axis("shadowing", 2000, |n| {
        main("", &each(n, |i| format!("{{ let y = x + {i}; let x = y * y; data[1] += x; }}")))
    }),
    axis("functions", 1000, |n| {
        let functions = each(n, |i| format!("fn f{i}(a: u32) -> u32 {{ return a * a + {i}; }}"));
        main(&functions, &each(n, |i| format!("x = f{i}(x);")))
    }),
    axis("call-depth", 1000, |n| {
        let functions =
            each(n, |i| format!("fn f{}(a: u32) -> u32 {{ return f{i}(a) * a + 1; }}", i + 1));
        main(&(functions + "fn f0(a: u32) -> u32 { return a; }"), &format!("x = f{n}(x);"))
    }),
    axis("globals", 2000, |n| {
        main(
            &each(n, |i| format!("var<private> g{i} = {i}u;")),
            &each(n, |i| format!("g{i} += x; x *= g{i};")),
        )
    }),
    axis("overrides", 2000, |n| {
        main(
            &(each(n, |i| format!("override o{} = o{i} + 1;", i + 1)) + "override o0 = 1u;"),
            &format!("x += o{n};"),
        )
    }),
    axis("struct-members", 1000, |n| {
        let members = each(n, |i| format!("m{i}: u32,"));
        let globals = format!("struct S {{ {members} }} @group(0) @binding(1) var<storage> s: S;");
        main(
            &globals,
            &format!("var t = s; {}", each(n, |i| format!("t.m{i} += x; x ^= t.m{i} + s.m{i};"))),
        )
    }),
    axis("structs", 1000, |n| {
        main(
            &each(n, |i| format!("struct S{i} {{ a: u32, b: f32 }}")),
            &each(n, |i| format!("var s{i} = S{i}(x, 1); x += s{i}.a;")),
        )
    }),
    axis("switch-cases", 1000, |n| {
        main(
            "",
            &format!(
                "switch x {{ {} default {{}} }}",
                each(n, |i| format!("case {i} {{ x = data[{}]; }}", i % 64))
            ),
        )
    }),
    axis("continues", 1000, |n| {
        let body = each(n, |i| format!("if x == {i} {{ continue; }}"));
        let continuing = each(n, |i| format!("x += data[{}];", i % 64));
        main("", &format!("loop {{ {body} continuing {{ {continuing} break if x > 9; }} }}"))
    }),
    axis("breaks-and-variables", 300, |n| {
        let body = each(n, |i| format!("v{i} += x; if v{i} == 7 {{ break; }}"));
        let (declared, used) =
            (each(n, |i| format!("var v{i} = x;")), each(n, |i| format!("x += v{i};")));
        main("", &format!("{declared} loop {{ {body} }} {used}"))
    }),
    axis("early-returns", 1000, |n| {
        let body = each(n, |i| format!("if a == {i} {{ return data[{}]; }}", i % 64));
        main(&format!("fn f(a: u32) -> u32 {{ {body} return 0; }}"), "x = f(x);")
    }),
    axis("pointer-parameters", 25, |n| {
        let params = each(n, |i| format!("p{i}: ptr<function, u32>,"));
        let body = each(n, |i| format!("*p{i} += *p{};", (i + 1) % n));
        let call = format!("f({}); workgroupBarrier();", each(n, |i| format!("&v{i},")));
        main(
            &format!("fn f({params}) {{ {body} }}"),
            &(each(n, |i| format!("var v{i} = x;")) + &call + "x = v0;"),
        )
    }),
    axis("pointer-calls", 1000, |n| {
        let chain = each(n, |i| {
            format!("fn f{}(p: ptr<storage, u32, read_write>) {{ f{i}(p); *p += 1; }}", i + 1)
        });
        main(
            &(chain + "fn f0(p: ptr<storage, u32, read_write>) { *p = 1; }"),
            &format!("f{n}(&data[x]);"),
        )
    }),
    axis("barriers", 1000, |n| {
        main(
            "",
            &each(n, |i| {
                format!("var v{i} = {i}u; if v{i} > 3 {{ workgroupBarrier(); v{i}++; }} x += v{i};")
            }),
        )
    }),
    axis("entry-points", 300, |n| {
        let entry = |i| {
            format!(
                "var<private> g{i} = {i}u; @compute @workgroup_size(1) fn e{i}() {{ data[0] += g{i}; }}"
            )
        };
        main(&each(n, entry), "")
    }),
    axis("linked-entry-points", 300, |n| {
        Source::Wgsl(each(n, |i| {
            format!(
                "@group(0) @binding({i}) var<uniform> u{i}: vec4f;
                @vertex fn v{i}() -> @builtin(position) vec4f {{ return u{i}; }}
                @fragment fn f{i}() -> @location(0) vec4f {{ return u{i}; }}"
            )
        }))
    }),
    axis("constants", 2000, |n| {
        let chain = each(n, |i| format!("const c{} = c{i} + 1; alias A{0} = A{i};", i + 1));
        main(&(chain + "const c0 = 1; alias A0 = u32;"), &format!("x += A{n}(c{n});"))
    }),
    axis("uniform-matrices", 200, |n| {
        let members = each(n, |i| format!("m{i}: mat3x2f,"));
        let globals = format!("struct S {{ {members} }} @group(0) @binding(1) var<uniform> s: S;");
        main(&globals, &format!("var t = s; {}", each(n, |i| format!("x += u32(t.m{i}[x].y);"))))
    }),
    axis("atomics", 500, |n| {
        let members = each(n, |i| format!("m{i}: atomic<u32>, n{i}: u32,"));
        let globals = format!(
            "struct S {{ {members} }} @group(0) @binding(1) var<storage, read_write> s: S;"
        );
        main(&globals, &each(n, |i| format!("x += atomicAdd(&s.m{i}, x) + s.n{i};")))
    }),
    axis("narrow-members", 300, |n| {
        let members = each(n, |i| format!("h{i}: f16, s{i}: i16,"));
        let globals = format!(
            "struct S {{ {members} }} @group(0) @binding(1) var<storage, read_write> s: S;"
        );
        let body = each(n, |i| format!("s.s{i} += i16(x); x ^= u32(s.h{i});"));
        Source::Wgsl("enable f16, wgpu_int16;".to_owned() + &compute_shader(&globals, &body))
    }),
    axis("texture-parameters", 300, |n| {
        let function = |i| {
            format!(
                "fn g{}(t: texture_2d<f32>, s: sampler) -> f32 {{
                    return g{i}(t, s) + textureSampleLevel(t, s, vec2({i}), 0).x;
                }}",
                i + 1
            )
        };
        let globals =
            "@group(1) @binding(0) var t: texture_2d<f32>; @group(1) @binding(1) var s: sampler;
            fn g0(t: texture_2d<f32>, s: sampler) -> f32 { return 0; }";
        main(&(each(n, function) + globals), &format!("x = u32(g{n}(t, s));"))
    }),
    axis("discards", 500, |n| {
        let body = each(n, |i| format!("if at.x == {i} {{ discard; }} out[{i}] = dpdx(at.y);"));
        Source::Wgsl(format!(
            "@group(0) @binding(0) var<storage, read_write> out: array<f32>;
            @fragment fn main(@builtin(position) at: vec4f) {{ {body} }}"
        ))
    }),
    axis("warnings", 500, |n| {
        let body = each(n, |i| format!("if at.x == {i} {{ x += dpdx(x); }}"));
        Source::Wgsl(format!(
            "diagnostic(warning, derivative_uniformity);
            @fragment fn main(@builtin(position) at: vec4f) -> @location(0) f32 {{
                var x = at.y; {body} return x;
            }}"
        ))
    }),
];

pub const BOMBS: &[Axis] = &[
    axis("zero-array", 1 << 26, |n| {
        main("", &format!("var a: array<u32, {n}>; a[x] = 1; x = a[data[1]];"))
    }),
    axis("zero-value", 1 << 13, |n| main("", &format!("x = array<array<u32, {n}>, {n}>()[x][x];"))),
    axis("workgroup-array", 1 << 26, |n| {
        main(&format!("var<workgroup> a: array<u32, {n}>;"), "x = a[x];")
    }),
    axis("doubling-constants", 26, |n| {
        let constants = each(n, |i| {
            format!("const c{} = array(c{i}, d{i}); const d{} = array(d{i}, c{i});", i + 1, i + 1)
        });
        main(
            &(constants + "const c0 = 1; const d0 = 2;"),
            &format!("x = u32(c{n}{});", "[x]".repeat(n)),
        )
    }),
    axis("doubling-structs", 26, |n| {
        let structs = each(n, |i| format!("struct S{} {{ a: S{i}, b: S{i} }}", i + 1));
        let globals = format!(
            "{structs} struct S0 {{ a: vec3u }} @group(0) @binding(1) var<storage, read_write> s: S{n};"
        );
        main(&globals, &format!("var t: S{n}; if x > 0 {{ t = s; }} s = t;"))
    }),
    axis("doubling-conditions", 60, |n| {
        let conditions = each(n, |i| format!("let c{} = c{i} & c{i};", i + 1));
        main("", &format!("loop {{ x++; let c0 = x < 9; {conditions} if !c{n} {{ break; }} }}"))
    }),
    axis("doubling-steps", 60, |n| {
        let steps = each(n, |i| format!("let s{} = select(s{i}, s{i} + s{i}, x > {i});", i + 1));
        main("", &format!("while x < data[1] {{ let s0 = x; {steps} x = s{n}; data[x]++; }}"))
    }),
    axis("nested-loops", 40, |n| {
        let open = each(n, |i| format!("for (var i{i} = x; i{i} < data[i{i}]; i{i} += x) {{"));
        main("", &format!("{open} x++; {}", "}".repeat(n)))
    }),
    axis("wide-buffers", 2000, |n| wide_buffers(n, |i| format!("x += b{i}.m{i};"))),
    axis("wide-copies", 2000, |n| wide_buffers(n, |i| format!("b{i} = b0;"))),
    axis("call-tree", 60, |n| {
        let functions = each(n, |i| {
            format!("fn f{}(a: u32) -> u32 {{ return f{i}(a) + f{i}(a + 1); }}", i + 1)
        });
        main(
            &(functions + "fn f0(a: u32) -> u32 { data[1]++; return a; }"),
            &format!("x = f{n}(x);"),
        )
    }),
    axis("pointer-tree", 24, |n| {
        let structs = each(n, |i| format!("struct S{} {{ a: S{i}, b: S{i} }}", i + 1));
        let function = |i| {
            format!(
                "fn f{0}(p: ptr<storage, S{0}>) -> u32 {{ return f{i}(&p.a) + f{i}(&p.b); }}",
                i + 1
            )
        };
        let leaf = "struct S0 { a: u32 } fn f0(p: ptr<storage, S0>) -> u32 { return p.a; }";
        let globals = format!(
            "{structs} {} {leaf} @group(0) @binding(1) var<storage> s: S{n};",
            each(n, function)
        );
        main(&globals, &format!("x = f{n}(&s);"))
    }),
];

/// `count` buffers of one struct with as many members, and a `statement` for each.
fn wide_buffers(count: usize, statement: fn(usize) -> String) -> Source {
    let members = each(count, |i| format!("m{i}: u32,"));
    let buffer = |i| format!("@group(1) @binding({i}) var<storage, read_write> b{i}: S;");
    main(&format!("struct S {{ {members} }} {}", each(count, buffer)), &each(count, statement))
}

fn main(globals: &str, body: &str) -> Source {
    Source::Wgsl(compute_shader(globals, body))
}

pub fn compute_shader(globals: &str, body: &str) -> String {
    format!(
        "@group(0) @binding(0) var<storage, read_write> data: array<u32, 64>;\n{globals}\n\
         @compute @workgroup_size(1) fn main() {{\nvar x = data[0];\n{body}\ndata[0] = x;\n}}\n"
    )
}
