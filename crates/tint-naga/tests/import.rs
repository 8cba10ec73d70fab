//! What naga's modules become, and what is refused.

use insta::assert_snapshot;
use tint_diagnostics::Diagnostic;
use tint_ir::Module;

/// The verified IR, or each error with the text that it points to.
fn check(source: &str, read: impl FnOnce(&str) -> Result<Module, Vec<Diagnostic>>) -> String {
    match read(source) {
        Ok(module) => {
            tint_ir::verify(&module).expect("the imported module is well formed");
            tint_ir::dump(&module).to_string()
        }
        Err(errors) => {
            let show = |error: &Diagnostic| {
                let lines = [format!("{} at `{}`", error.message, &source[error.span.range()])];
                [&lines[..], &error.notes].concat().join("\n")
            };
            errors.iter().map(show).collect::<Vec<_>>().join("\n")
        }
    }
}

fn wgsl(source: &str) -> String {
    check(source, tint_naga::read_wgsl)
}

/// A module that a program has made with naga's own GLSL front end.
fn glsl(stage: naga::ShaderStage, source: &str) -> String {
    check(&format!("#version 450\n{source}"), |source| {
        let module = naga::front::glsl::Frontend::default().parse(&stage.into(), source).unwrap();
        let mut validator =
            naga::valid::Validator::new(Default::default(), naga::valid::Capabilities::all());
        tint_naga::import(&module, &validator.validate(&module).unwrap())
    })
}

#[test]
fn stage_interface_becomes_variables() {
    let ir = wgsl(
        "struct V { @builtin(position) @invariant p: vec4f, @location(1) @interpolate(flat) n: u32 }
        @vertex fn vs(@builtin(vertex_index) i: u32) -> V { return V(vec4f(1), i); }
        @fragment fn fs(v: V) -> @location(0) u32 { return v.n; }"
    );
    assert_snapshot!(ir, @r"
    struct V size(32) {
      p: vec4<f32> offset(0)
      n: u32 offset(16)
    }
    var @i: ptr<in, u32> builtin(vertex_index)
    var @p: ptr<out, vec4<f32>> builtin(position) invariant
    var @n: ptr<out, u32> location(1) interpolate(flat, first)
    var @p: ptr<in, vec4<f32>> builtin(position) invariant
    var @n: ptr<in, u32> location(1) interpolate(flat, first)
    var @result: ptr<out, u32> location(0)
    entry vertex vs
    entry fragment fs

    fn vs() {
      %1: u32 = load @i
      %2: V = construct vec4<f32>(1.0f), %1
      %3: vec4<f32> = extract %2, 0u
      store @p, %3
      %4: u32 = extract %2, 1u
      store @n, %4
      return
    }

    fn fs() {
      %1: vec4<f32> = load @p
      %2: u32 = load @n
      %v: V = construct %1, %2
      %3: u32 = extract %v, 1u
      store @result, %3
      return
    }
    ");
}

#[test]
fn loop_with_continue_and_break_if() {
    let ir = wgsl(
        "fn f(n: i32) -> i32 {
            var i = 1;
            loop {
                let twice = i * 2;
                switch i { case 1, 2: { continue; } case 3, default: { break; } }
                if i > n { return i; }
                continuing { i = twice; break if i > 99; }
            }
            return 0;
        }",
    );
    assert_snapshot!(ir, @r"
    fn f(%n: i32) -> i32 {
      %i: ptr<function, i32> = var 1i
      loop initializer {
        next_iteration
      } body {
        %1: i32 = load %i
        %twice: i32 = multiply %1, 2i
        %2: i32 = load %i
        switch %2 case 1i, 2i {
          continue
        } case 3i default {
          exit_switch
        }
        %3: i32 = load %i
        %4: bool = greater %3, %n
        if %4 {
          %5: i32 = load %i
          return %5
        } else {
          exit_if
        }
        continue
      } continuing {
        store %i, %twice
        %6: i32 = load %i
        %7: bool = greater %6, 99i
        break_if %7
      }
      return 0i
    }
    ");
}

#[test]
fn code_after_an_exit_is_dropped() {
    let ir = wgsl(
        "fn f(c: bool) -> i32 {
            loop { if c { return 1; } else { return 2; } let x = !c; continuing { break if x; } }
            return 3;
        }",
    );
    assert_snapshot!(ir, @r"
    fn f(%c: bool) -> i32 {
      loop initializer {
        next_iteration
      } body {
        if %c {
          return 1i
        } else {
          return 2i
        }
        unreachable
      } continuing {
        next_iteration
      }
      unreachable
    }
    ");
}

#[test]
fn overrides_stay_open() {
    let ir = wgsl(
        "@id(7) override n: u32 = 4; override m = n * 2;
        var<workgroup> tile: array<u32, m + 1>;
        var<private> scale = vec2(m, 1);
        @compute @workgroup_size(n, 2) fn main() { var k = m + 3; tile[k] = scale.x; }",
    );
    assert_snapshot!(ir, @r"
    override @n: u32 id(7) = 4u
    override @1: u32 = multiply @n, 2u
    override @m: u32 = @1
    override @3: u32 = add @m, 1u
    override @4: vec2<u32> = construct @m, 1u
    var @tile: ptr<workgroup, array<u32, override>>
    var @scale: ptr<private, vec2<u32>> = @4
    entry compute main workgroup_size @n, 2u, 1u

    fn main() {
      %1: u32 = add @m, 3u
      %k: ptr<function, u32> = var %1
      %2: u32 = load %k
      %3: ptr<workgroup, u32> = access @tile, %2
      %4: ptr<private, u32> = access @scale, 0u
      %5: u32 = load %4
      store %3, %5
      return
    }
    ");
}

#[test]
fn atomics_and_result_structs() {
    let ir = wgsl(
        "var<workgroup> a: atomic<i32>;
        fn f(x: vec2f) -> bool {
            atomicStore(&a, atomicLoad(&a) + frexp(x).exp.y + i32(modf(x.x).whole));
            storageBarrier();
            return atomicCompareExchangeWeak(&a, 1, 2).exchanged;
        }",
    );
    assert_snapshot!(ir, @r"
    struct __frexp_result_vec2_f32 size(16) {
      fract: vec2<f32> offset(0)
      exp: vec2<i32> offset(8)
    }
    struct __modf_result_f32 size(8) {
      fract: f32 offset(0)
      whole: f32 offset(4)
    }
    struct __atomic_compare_exchange_result_i32 size(8) {
      old_value: i32 offset(0)
      exchanged: bool offset(4)
    }
    var @a: ptr<workgroup, atomic<i32>>

    fn f(%x: vec2<f32>) -> bool {
      %1: i32 = atomicLoad @a
      %2: __frexp_result_vec2_f32 = frexp %x
      %3: vec2<i32> = extract %2, 1u
      %4: i32 = extract %3, 1u
      %5: i32 = add %1, %4
      %6: f32 = extract %x, 0u
      %7: __modf_result_f32 = modf %6
      %8: f32 = extract %7, 1u
      %9: i32 = convert %8
      %10: i32 = add %5, %9
      atomicStore @a, %10
      storageBarrier
      %11: __atomic_compare_exchange_result_i32 = atomicCompareExchangeWeak @a, 1i, 2i
      %12: bool = extract %11, 1u
      return %12
    }
    ");
}

#[test]
fn textures() {
    let ir = wgsl(
        "@group(0) @binding(0) var t: texture_2d_array<f32>;
        @group(0) @binding(1) var s: sampler;
        @group(0) @binding(2) var d: texture_depth_cube;
        @group(0) @binding(3) var c: sampler_comparison;
        @group(0) @binding(4) var w: texture_storage_2d<rgba8unorm, write>;
        fn f(uv: vec2f) {
            if uv.x > 0 { textureStore(w, textureDimensions(d), textureGather(2, t, s, uv, 1)); }
            let shade = textureSampleCompareLevel(d, c, uv.xxy, 0.5);
            textureStore(w, vec2(0), textureSampleGrad(t, s, uv, 3, uv, uv, vec2(1)) * shade);
        }",
    );
    assert_snapshot!(ir, @r"
    var @t: ptr<handle, texture_2d_array<f32>> binding(0, 0)
    var @s: ptr<handle, sampler> binding(0, 1)
    var @d: ptr<handle, texture_depth_cube> binding(0, 2)
    var @c: ptr<handle, sampler_comparison> binding(0, 3)
    var @w: ptr<handle, texture_storage_2d<rgba8unorm, write>> binding(0, 4)

    fn f(%uv: vec2<f32>) {
      %1: f32 = extract %uv, 0u
      %2: bool = greater %1, 0.0f
      if %2 {
        %3: texture_depth_cube = load @d
        %4: vec2<u32> = textureDimensions[] %3
        %5: texture_2d_array<f32> = load @t
        %6: sampler = load @s
        %7: vec4<f32> = textureGather[sampler, coords, array_index, component] %5, %6, %uv, 1i, 2i
        %8: texture_storage_2d<rgba8unorm, write> = load @w
        textureStore[coords, value] %8, %4, %7
        exit_if
      } else {
        exit_if
      }
      %9: vec3<f32> = swizzle.xxy %uv
      %10: texture_depth_cube = load @d
      %11: sampler_comparison = load @c
      %shade: f32 = textureSample[sampler, coords, level, depth_ref] %10, %11, %9, 0.0f, 0.5f
      %12: texture_2d_array<f32> = load @t
      %13: sampler = load @s
      %14: vec4<f32> = textureSample[sampler, coords, array_index, ddx, ddy, offset] %12, %13, %uv, 3i, %uv, %uv, vec2<i32>(1i)
      %15: vec4<f32> = multiply %14, %shade
      %16: texture_storage_2d<rgba8unorm, write> = load @w
      textureStore[coords, value] %16, vec2<i32>(), %15
      return
    }
    ");
}

#[test]
fn subgroups() {
    let ir = wgsl(
        "fn f(x: u32) -> u32 {
            return subgroupBallot().x + subgroupExclusiveAdd(x) + subgroupShuffleXor(x, 1u);
        }",
    );
    assert_snapshot!(ir, @r"
    fn f(%x: u32) -> u32 {
      %1: vec4<u32> = subgroupBallot true
      %2: u32 = extract %1, 0u
      %3: u32 = subgroupExclusiveAdd %x
      %4: u32 = add %2, %3
      %5: u32 = subgroupShuffleXor %x, 1u
      %6: u32 = add %4, %5
      return %6
    }
    ");
}

#[test]
fn switch_fall_through_keeps_each_body_once() {
    let ir = glsl(
        naga::ShaderStage::Compute,
        "int f(int x) {
            int r = 0;
            switch (x) { case 1: r += 1; default: r += 2; case 3: r += 4; break; case 4: r = 8; }
            return r;
        }
        layout(local_size_x = 1) in;
        void main() { f(1); }",
    );
    assert_snapshot!(ir, @r"
    entry compute main workgroup_size 1u, 1u, 1u

    fn f(%x: i32) -> i32 {
      %x.2: ptr<function, i32> = var 0i
      %r: ptr<function, i32> = var 0i
      store %x.2, %x
      %1: i32 = load %x.2
      %first_case: u32 = switch %1 case 1i {
        exit_switch 0u
      } default {
        exit_switch 1u
      } case 3i {
        exit_switch 2u
      } case 4i {
        exit_switch 3u
      }
      switch %1 case 1i, 3i default {
        %2: bool = less_equal %first_case, 0u
        if %2 {
          %3: i32 = load %r
          %4: i32 = add %3, 1i
          store %r, %4
          exit_if
        } else {
          exit_if
        }
        %5: bool = less_equal %first_case, 1u
        if %5 {
          %6: i32 = load %r
          %7: i32 = add %6, 2i
          store %r, %7
          exit_if
        } else {
          exit_if
        }
        %8: i32 = load %r
        %9: i32 = add %8, 4i
        store %r, %9
        exit_switch
      } case 4i {
        store %r, 8i
        exit_switch
      }
      %10: i32 = load %r
      return %10
    }

    fn main() {
      %1: i32 = call f 1i
      return
    }

    fn main() {
      call main
      return
    }
    ");
}

#[test]
fn what_only_glsl_has() {
    let ir = glsl(
        naga::ShaderStage::Fragment,
        "layout(early_fragment_tests) in;
        layout(location = 0) out vec2 color;
        void main() {
            if (isnan(gl_PointCoord.x) ^^ gl_FrontFacing) discard;
            color = inverse(outerProduct(gl_PointCoord, gl_PointCoord))[0];
        }",
    );
    assert_snapshot!(ir, @r"
    struct Struct size(8) {
      color: vec2<f32> offset(0)
    }
    var @color: ptr<private, vec2<f32>> = vec2<f32>()
    var @gl_PointCoord: ptr<private, vec2<f32>> = vec2<f32>()
    var @gl_FrontFacing: ptr<private, bool> = false
    var @gl_PointCoord: ptr<in, vec2<f32>> builtin(point_coord)
    var @gl_FrontFacing: ptr<in, bool> builtin(front_facing)
    var @color: ptr<out, vec2<f32>> location(0)
    entry fragment main

    fn main() {
      %1: vec2<f32> = load @gl_PointCoord
      %2: f32 = extract %1, 0u
      %3: bool = isnan %2
      %4: bool = load @gl_FrontFacing
      %5: bool = not_equal %3, %4
      if %5 {
        discard
        exit_if
      } else {
        exit_if
      }
      %6: vec2<f32> = load @gl_PointCoord
      %7: vec2<f32> = load @gl_PointCoord
      %8: mat2x2<f32> = outerProduct %6, %7
      %9: mat2x2<f32> = inverse %8
      %10: vec2<f32> = extract %9, 0u
      store @color, %10
      return
    }

    fn main() {
      %1: vec2<f32> = load @gl_PointCoord
      %2: bool = load @gl_FrontFacing
      store @gl_PointCoord, %1
      store @gl_FrontFacing, %2
      call main
      %3: vec2<f32> = load @color
      %4: Struct = construct %3
      %5: vec2<f32> = extract %4, 0u
      store @color, %5
      return
    }
    ");
}

#[test]
fn spirv_output_block_with_unnamed_members() {
    let source = r#"OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint Vertex %main "main" %out
        OpDecorate %block Block
        OpMemberDecorate %block 0 BuiltIn Position
        OpMemberDecorate %block 1 BuiltIn PointSize
        %void = OpTypeVoid
        %fn = OpTypeFunction %void
        %f32 = OpTypeFloat 32
        %vec4 = OpTypeVector %f32 4
        %block = OpTypeStruct %vec4 %f32
        %pointer = OpTypePointer Output %block
        %out = OpVariable %pointer Output
        %u32 = OpTypeInt 32 0
        %first = OpConstant %u32 0
        %origin = OpConstantNull %vec4
        %member = OpTypePointer Output %vec4
        %main = OpFunction %void None %fn
        %entry = OpLabel
        %position = OpAccessChain %member %out %first
        OpStore %position %origin
        OpReturn
        OpFunctionEnd"#;
    let ir = check(source, |text| tint_naga::read_spirv(&tint_spirv::assemble(text).unwrap()));
    assert_snapshot!(ir, @r"
    struct Struct size(32) {
      member0: vec4<f32> offset(0)
      member1: f32 offset(16)
    }
    var @global: ptr<private, Struct> = Struct(vec4<f32>(0.0f, 0.0f, 0.0f, 1.0f), 1.0f)
    var @result: ptr<out, vec4<f32>> builtin(position)
    entry vertex main

    fn function() {
      %1: ptr<private, vec4<f32>> = access @global, 0u
      store %1, vec4<f32>()
      return
    }

    fn main() {
      call function
      %1: ptr<private, vec4<f32>> = access @global, 0u
      %2: vec4<f32> = load %1
      store @result, %2
      return
    }
    ");
}

#[test]
fn unsupported_features_are_named_where_they_are_used() {
    let sources = [
        "fn f(x: u64) -> u64 { return countOneBits(x); }",
        "fn f(c: bool) { loop { if c { continue; } let x = !c; continuing { break if x; } } }",
    ];
    assert_snapshot!(sources.map(wgsl).join("\n"), @r"
    `countOneBits` on (u64) cannot be imported from naga at `countOneBits`
    a value is used where it may not have been computed at `!c`
    ");
}

#[test]
fn errors_of_naga_keep_their_place() {
    let errors = [
        wgsl("fn f() { let x = missing; }"),
        wgsl("fn f(x: vec2f) -> f32 { return cos(x); }"),
        check("text", |source| tint_naga::read_spirv(source.as_bytes())),
    ];
    assert_snapshot!(errors.join("\n"), @r"
    no definition in scope for identifier: `missing` at `missing`
    expected `f32`, found `vec2<f32>` at `cos`
    invalid header at ``
    ");
}

#[test]
fn nesting_past_the_limit_is_refused_on_a_small_stack() {
    use tint_naga::naga::{self, Block, Expression, Literal, Statement};
    let (mut function, nowhere) = (naga::Function::default(), naga::Span::UNDEFINED);
    let selector = function.expressions.append(Expression::Literal(Literal::U32(0)), nowhere);
    // Of all statements, a switch takes the most stack.
    let nest = |body, _| {
        let case =
            naga::SwitchCase { value: naga::SwitchValue::Default, body, fall_through: false };
        Block::from_vec(vec![Statement::Switch { selector, cases: vec![case] }])
    };
    function.body = (0..tint_ir::MAX_NESTING).fold(Block::new(), nest);
    let mut module = naga::Module::default();
    module.functions.append(function, nowhere);
    let proof = naga::valid::ModuleInfo::default();
    let small = std::thread::Builder::new().stack_size(1 << 20);
    let errors = small.spawn(move || tint_naga::import(&module, &proof).err()).unwrap().join();
    let message = &errors.unwrap().expect("it is refused")[0].message;
    assert_eq!(message, "nesting more than 400 deep cannot be imported from naga");
}

#[test]
fn barycentrics_and_per_vertex_inputs_are_imported() {
    let ir = wgsl(
        "enable wgpu_per_vertex;
        @fragment fn fs(
            @builtin(barycentric_no_perspective) weights: vec3f,
            @location(1) @interpolate(per_vertex) heights: array<f32, 3>,
        ) -> @location(0) f32 { return weights.y * heights[1]; }",
    );
    assert!(ir.contains("builtin(barycentric_no_perspective)"), "{ir}");
    assert!(ir.contains("location(1) interpolate(flat, first) per_vertex"), "{ir}");
}
