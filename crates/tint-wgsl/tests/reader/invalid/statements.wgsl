fn f() { let a = 1; a = 2; }

fn f(p: ptr<function, i32>) { p = 2; }

const v = vec2(1);
fn f() { v.x++; }

@group(0) @binding(0) var<storage> a: f32;
fn f() { a = 1; }

var<workgroup> a: atomic<u32>;
fn f() { a = 1; }

fn f() { var v = vec2f(); v.xx = v; }

fn f() { var a = 1.0; a++; }

const_assert 1 > 2;

fn f() { break; }

fn f() { switch 1 { default { continue; } } }

fn f() { loop { continuing { break; } } }

fn f() { loop { continuing { return; } } }

fn f(a: bool) {
  loop {
    if a { continue; }
    let b = !a;
    continuing { break if b; }
  }
}

fn f() { loop { continue; } }

fn f(a: bool) -> i32 { if a { return 1; } }

fn f() -> i32 { return; }

fn f() { return 1; }

fn f(i: i32) { switch i { case 1, 2 {} case 1 + 1 {} default {} } }

fn f(i: i32) { switch i { case 1, default {} default {} } }

fn f(i: i32) { switch i { case 1 {} } }

fn f(i: i32) { switch i { case i, default {} } }
