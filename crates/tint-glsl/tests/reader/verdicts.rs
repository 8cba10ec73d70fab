//! Which shaders are accepted. Each rule has a shader that breaks it, and a near one that does not.

use tint_ir::Stage::{self, Compute, Fragment, Vertex};

use crate::read;

/// In each text, `«valid¦invalid»` marks the difference. The words are those of the error.
fn check(stage: Stage, version: &str, cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let [before, valid, invalid, after] = text.split(['«', '¦', '»']).collect::<Vec<_>>()[..]
        else {
            panic!("{text} marks no difference");
        };
        let main = if text.contains("main") { "" } else { "\nvoid main() {}" };
        let shader = |choice| format!("#version {version}\n{before}{choice}{after}{main}");
        if let Err(errors) = read(stage, &shader(valid)) {
            panic!("{}: {}", shader(valid), errors[0].message);
        }
        let Err(errors) = read(stage, &shader(invalid)) else {
            panic!("{} is accepted", shader(invalid))
        };
        assert!(errors[0].message.contains(words), "{text}: {}", errors[0].message);
    }
}

#[rustfmt::skip]
#[test]
fn types_and_expressions() {
    check(Compute, "450", &[
        ("«float¦int» x = 1.0;", "expected `int`, found `float`"),
        ("vec2 v = vec2(1) * «mat2¦mat3»(1);", "`*` does not take"),
        ("int x = 5 % «2¦2.0»;", "`%` does not take"),
        ("bool b = «1¦vec2(1)» < 2;", "`<` does not take"),
        ("vec3 v = vec3(vec2(1)«, 1¦»);", "too few components"),
        ("vec2 v = vec2(vec3(1)«¦, 1»);", "complete without"),
        ("vec2 v = vec3(1).«xz¦xb»;", "no components"),
        ("vec2 v; void f() { v.«yx¦xx» = v; }", "repeats"),
        ("int a[2]; int x = a[«1¦2»];", "outside"),
        ("«const¦» int n = 2; int a[n];", "constant expression"),
        ("int a[«2¦3»] = { 1, 2 };", "has 3 parts"),
        ("int a[]; int x = a[3]; int a[«4¦3»];", "already gone past"),
        ("uint x = «0xffffffffu¦0x100000000u»;", "32 bits"),
        ("«double¦float» x = 1.0lf;", "`double`"),
        ("«#extension GL_ARB_gpu_shader_int64 : enable¦»\nint64_t x;", "int64"),
        ("#extension GL_EXT_shader_explicit_arithmetic_types : enable\nint8_t x = «int8_t(1)¦1»;", "`int8_t`"),
        ("int «outcome¦output»;", "reserved"),
    ]);
}

#[rustfmt::skip]
#[test]
fn functions_and_statements() {
    check(Compute, "450", &[
        ("void f(out int x) {} void g() { int i; f(«i¦1»); }", "cannot be changed"),
        ("void f(int a, float b) {} void f(float a, int b) {} void g() { f(1, «1.0¦1»); }", "equally well"),
        ("int f(); «int¦float» f() { return 1; }", "differs from this only"),
        ("void f(); void g() { «¦f();» } void f() { g(); }", "recursion"),
        ("void f(); void main() { «¦f();» }", "has no body"),
        ("int f() { «return 1;¦» }", "never returns"),
        ("void f(int x) { «{ int x; }¦int x;» }", "declared twice"),
        ("void f() { for (int i;;) { int «j¦i»; } }", "declared twice"),
        ("void f() { switch (1) { case 1: «break¦continue»; } }", "must be in a loop"),
        ("void f() { switch (1) { case 1: case «2¦1»: break; } }", "already has this label"),
        ("void f() { if («true¦1») {} }", "expected `bool`"),
        ("void f() { «barrier()¦discard»; }", "only a fragment shader"),
        ("«shared¦» int x; void f() { atomicAdd(x, 1); }", "needs a member of a buffer"),
    ]);
}

#[rustfmt::skip]
#[test]
fn resources_and_interfaces() {
    check(Fragment, "450", &[
        ("uniform «B { float x; }¦float x»;", "in Vulkan"),
        ("«buffer¦uniform» B { int x; }; void f() { x = 1; }", "it is uniform"),
        ("«¦writeonly» buffer B { int x; }; int f() { return x; }", "cannot be read"),
        ("uniform B { vec2 a; layout(offset = «8¦4») float b; };", "overlaps"),
        ("layout(location = 0, component = «2¦1») flat in double d;", "does not fit at this component"),
        ("layout(push_constant) uniform A { int a; }; «¦layout(push_constant)» uniform B { int b; };", "already has push"),
        ("layout(«rgba8¦r32i») uniform image2D picture;", "does not suit"),
        ("uniform sampler2D t[2]; int i; vec4 v = texture((i, t)«[1]¦», vec2(0));", "there is no `texture("),
        ("uniform «sampler2D¦texture2D» t; vec4 v = texture(t, vec2(0));", "there is no `texture("),
        ("uniform sampler2D t; «const¦» ivec2 o = ivec2(1); vec4 v = textureOffset(t, vec2(0), o);", "constant"),
        ("vec4 texture(sampler2D t, vec2 at, float bias) { return texture(t, at«¦, bias»); }", "recursion"),
        ("vec4 textureOffset(sampler2D t, vec2 at, vec2 o) { return textureOffset(t, at, «ivec2¦vec2»(1)); }", "recursion"),
        ("«flat¦» in int i;", "must be `flat`"),
        ("layout(location = 0) in mat2 m; layout(location = «2¦1») in float x;", "overlaps"),
        ("invariant «out¦in» vec4 v;", "only an output"),
        ("layout(«location¦binding» = 0) out vec4 v;", "no `binding`"),
        ("«#extension GL_KHR_shader_subgroup_vote : enable¦»\nbool b = subgroupAll(true);", "GL_KHR_shader_subgroup_vote"),
    ]);
    check(Vertex, "450", &[
        ("out gl_PerVertex { vec4 gl_Position; «float gl_PointSize;¦» }; void f() { gl_PointSize = 1; }", "declared without"),
        ("float f() { return «abs¦dFdx»(1.0); }", "only a fragment shader"),
    ]);
}

#[rustfmt::skip]
#[test]
fn versions_differ() {
    check(Fragment, "310 es", &[
        ("«precision mediump float;¦» float x;", "no default precision"),
        ("highp float x = «1.0¦1»;", "expected `float`"),
        ("«#extension GL_EXT_shader_implicit_conversions : enable¦»\nuint x = 1;", "expected `uint`"),
        ("int «sine¦sin»(int x) { return x; }", "builtin function"),
        ("int a[«2¦»];", "with a size"),
        ("#if «defined ¦»UNKNOWN\n#endif", "is no macro"),
    ]);
    check(Vertex, "330", &[
        ("int a[2] = «int[](1, 2)¦{ 1, 2 }»;", "`#version 420`"),
        ("«flat out¦out flat» int i;", "order of qualifiers"),
        ("int «precise¦volatile»;", "`volatile` needs"),
    ]);
}
