const a = 012;

const a = 0x;

const a = 2147483648i;

const a = 1e39f;

const a = 0x1.00000001p0f;

#include

const a = true ? 1 : 2;

const a = 1; /* outer /* inner */

const a = ;

const a = vec2(1 2);

const a =

fn f() {
  let a = 1
  let b = 2;
}

fn f() { if true {
}

const filter = 1;

const __a = 1;

fn loop() {}

const a = 1 & 2 == 0;

const a = true || false && true;

const a = 1 < 2 < 3;

const a = 1 + 2 << 3;

@fragmnet fn f() {}

@const fn f() {}

@compute @workgroup_size(1, 1, 1, 1) fn f() {}

@group(0) struct S { a: i32 }

const a = 1;
enable f16;

let a = 1;

struct S {}

alias A = array<>;

fn f() { loop { break if true; } }

fn f() { while true { continuing {} } }

fn f() { var a = 1; a + 1; }

fn f() { switch 1 { 1 {} } }
