enable f61;

requires swizzle_asignment;

alias A = f16;
alias B = f16;

diagnostic(silent, derivative_uniformity);

diagnostic(off, derivative_uniformity);
diagnostic(error, derivative_uniformity);

@location(0) var<private> a: f32;

fn f(@location(0) a: f32) {}

@vertex @fragment fn f() {}

@diagnostic(off, a.b) @diagnostic(off, a.b) fn f() {}

@id(65536) override a = 1;

@group(-1) @binding(0) var s: sampler;

override n = 0;
@group(n) @binding(0) var s: sampler;

struct S { @align(12) a: f32 }

@compute @workgroup_size(8, 0) fn f() {}

@compute @workgroup_size(8i, 8u) fn f() {}

var<private> a;

override a = vec2(1);

@id(7) override a = 1;
@id(7) override b = 1;

var<function> a: i32;

fn f() { var<private> a: i32; }

var a: i32;

var<workgroup> a = 1;

@group(0) var<uniform> a: f32;

@binding(0) var<private> a: f32;

fn f() -> atomic<u32> {}

fn f(a: array<f32>) {}

@must_use fn f() {}
