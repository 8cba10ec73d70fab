//! The IR that each construct becomes.

use insta::assert_snapshot;

use crate::accept;

#[track_caller]
fn check(source: &str) -> String {
    tint_ir::dump(&accept(source)).to_string()
}

#[test]
fn operands_are_loaded_before_later_side_effects() {
    let source = "
        var<private> a: array<i32, 2>;
        fn g() -> i32 { return 1; }
        fn f() { a[g()] += a[0] + g(); }";
    assert_snapshot!(check(source), @r"
    var @a: ptr<private, array<i32, 2>> = array<i32, 2>()

    fn g() -> i32 {
      return 1i
    }

    fn f() {
      %1: i32 = call g
      %2: ptr<private, i32> = access @a, %1
      %3: i32 = load %2
      %4: ptr<private, i32> = access @a, 0i
      %5: i32 = load %4
      %6: i32 = call g
      %7: i32 = add %5, %6
      %8: i32 = add %3, %7
      store %2, %8
      return
    }
    ");
}

#[test]
fn a_chain_of_accesses_is_one_instruction() {
    let source = "
        struct S { a: f32, m: array<mat2x2f, 2> }
        fn f(p: ptr<function, S>, i: ptr<function, vec2i>) -> f32 { return p.m[i.y][1].x; }";
    assert_snapshot!(check(source), @r"
    struct S size(40) {
      a: f32 offset(0)
      m: array<mat2x2<f32>, 2> offset(8)
    }

    fn f(%p: ptr<function, S>, %i: ptr<function, vec2<i32>>) -> f32 {
      %1: ptr<function, i32> = access %i, 1u
      %2: i32 = load %1
      %3: ptr<function, f32> = access %p, 1u, %2, 1i, 0u
      %4: f32 = load %3
      return %4
    }
    ");
}

#[test]
fn expressions_are_as_early_as_their_operands() {
    let source = "
        override n = 2u;
        override flag: bool;
        fn f(a: bool) -> bool {
          let folded = vec2(1, 2).yx * 1.5;
          let deferred = flag && n / 2 > 0;
          return a || deferred;
        }";
    assert_snapshot!(check(source), @r"
    override @n: u32 = 2u
    override @flag: bool
    override @2: u32 = divide @n, 2u
    override @3: bool = greater @2, 0u
    override @4: bool = && @flag, @3

    fn f(%a: bool) -> bool {
      %folded: vec2<f32> = let vec2<f32>(3.0f, 1.5f)
      %deferred: bool = let @4
      %1: bool = if %a {
        exit_if true
      } else {
        exit_if %deferred
      }
      return %1
    }
    ");
}

#[test]
fn swizzle_assignment() {
    let source = "
        fn f(p: ptr<function, vec3f>, v: vec3f) {
          p.zx = v.xy;
          p.yzx = v;
        }";
    assert_snapshot!(check(source), @r"
    fn f(%p: ptr<function, vec3<f32>>, %v: vec3<f32>) {
      %1: vec2<f32> = swizzle.xy %v
      %2: f32 = extract %1, 0u
      %3: ptr<function, f32> = access %p, 2u
      store %3, %2
      %4: f32 = extract %1, 1u
      %5: ptr<function, f32> = access %p, 0u
      store %5, %4
      %6: vec3<f32> = swizzle.zxy %v
      store %p, %6
      return
    }
    ");
}

#[test]
fn loops() {
    let source = "
        fn f(a: bool) {
          for (var i = 0; a; i++) { if a { continue; } }
          loop { let b = !a; continuing { break if b; } }
        }";
    assert_snapshot!(check(source), @r"
    fn f(%a: bool) {
      loop initializer {
        %i: ptr<function, i32> = var 0i
        next_iteration
      } body {
        if %a {
          exit_if
        } else {
          exit_loop
        }
        if %a {
          continue
        } else {
          exit_if
        }
        continue
      } continuing {
        %1: i32 = load %i
        %2: i32 = add %1, 1i
        store %i, %2
        next_iteration
      }
      loop initializer {
        next_iteration
      } body {
        %3: bool = not %a
        %b: bool = let %3
        continue
      } continuing {
        break_if %b
      }
      return
    }
    ");
}

#[test]
fn branches_and_unreachable_code() {
    let source = "
        fn f(a: bool, i: i32) -> i32 {
          switch i { case 1, 2 { break; } case 3, default { return 0; } }
          if a { return 1; } else if i == 0 { return 2; } else { return 3; }
          return i + 4;
        }";
    assert_snapshot!(check(source), @r"
    fn f(%a: bool, %i: i32) -> i32 {
      switch %i case 1i, 2i {
        exit_switch
      } case 3i default {
        return 0i
      }
      if %a {
        return 1i
      } else {
        %1: bool = equal %i, 0i
        if %1 {
          return 2i
        } else {
          return 3i
        }
        unreachable
      }
      unreachable
    }
    ");
}

#[test]
fn an_entry_point_loads_its_inputs_and_stores_its_outputs() {
    let source = "
        struct In { @location(0) @interpolate(flat) id: u32, @builtin(position) at: vec4f }
        struct Out { @location(0) colour: vec4f, @builtin(frag_depth, less) depth: f32 }
        @fragment fn f(in: In, @location(1) depth: f32) -> Out { return Out(in.at, depth); }";
    assert_snapshot!(check(source), @r"
    struct In size(32) {
      id: u32 offset(0)
      at: vec4<f32> offset(16)
    }
    struct Out size(32) {
      colour: vec4<f32> offset(0)
      depth: f32 offset(16)
    }
    var @id: ptr<in, u32> location(0) interpolate(flat, first)
    var @at: ptr<in, vec4<f32>> builtin(position)
    var @depth: ptr<in, f32> location(1)
    var @colour: ptr<out, vec4<f32>> location(0)
    var @depth: ptr<out, f32> builtin(frag_depth) less
    entry fragment f

    fn f() {
      %1: u32 = load @id
      %2: vec4<f32> = load @at
      %in: In = construct %1, %2
      %3: f32 = load @depth
      %4: vec4<f32> = extract %in, 1u
      %5: Out = construct %4, %3
      %6: vec4<f32> = extract %5, 0u
      store @colour, %6
      %7: f32 = extract %5, 1u
      store @depth, %7
      return
    }
    ");
}

#[test]
fn layout_attributes_move_members() {
    let source = "
        struct S { a: f32, @align(32) b: vec3f, @size(20) c: u32, d: array<mat2x3f> }
        @group(1) @binding(2) var<storage> s: S;";
    assert_snapshot!(check(source), @r"
    struct S size(96) {
      a: f32 offset(0)
      b: vec3<f32> offset(32)
      c: u32 offset(44)
      d: array<mat2x3<f32>> offset(64)
    }
    var @s: ptr<storage, S, read> binding(1, 2)
    ");
}
