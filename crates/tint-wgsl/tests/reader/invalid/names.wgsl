fn f(colour: f32) -> f32 { return color; }

const a = normalise(vec2(1.0));

fn f() -> i32 { { let a = 1; } return a; }

const a = 1;
fn a() {}

fn f(a: i32) { var a = 1; }

struct S { a: i32, a: u32 }

fn f() { g(); }
fn g() { h(); }
fn h() { f(); }

struct S { next: array<S, 1> }

fn f() { let max = 1; _ = max(1, 2); }

const a = 1;
const b = a();

alias A = f32<i32>;

const a = sin;
