//! The ways in which SPIR-V can be large.

use super::{Axis, Source, axis, each};

pub const AXES: &[Axis] = &[
    axis("spirv-blocks", 1000, |n| selections(n, 0)),
    axis("spirv-blocks-with-phis", 1000, |n| selections(n, 1)),
    axis("spirv-phis", 1000, |n| selections(1, n)),
    axis("spirv-loops", 500, |n| {
        let counted_loop = |i| {
            format!(
                "OpBranch %head{i}\n%head{i} = OpLabel\n\
                 %i{i} = OpPhi %uint %zero %b{i} %next{i} %step{i}\n\
                 %c{i} = OpULessThan %bool %i{i} %x\nOpLoopMerge %b{0} %step{i} None\n\
                 OpBranchConditional %c{i} %step{i} %b{0}\n%step{i} = OpLabel\nOpStore %at %i{i}\n\
                 %next{i} = OpIAdd %uint %i{i} %nine\nOpBranch %head{i}\n%b{0} = OpLabel",
                i + 1
            )
        };
        Parts { body: each(n, counted_loop), ..Parts::default() }.module()
    }),
    axis("spirv-cases", 1000, |n| switch(n, |_| "%end".to_owned())),
    axis("spirv-fall-through", 300, |n| switch(n, |i| format!("%case{}", i + 1))),
    axis("spirv-variables", 1000, |n| {
        Parts {
            annotations: each(n, |i| format!("OpName %v{i} \"same\"")),
            declarations: "%private = OpTypePointer Private %uint\n".to_owned()
                + &each(n, |i| format!("%v{i} = OpVariable %private Private %nine")),
            body: each(n, |i| {
                format!("%old{i} = OpLoad %uint %v{i}\nOpStore %at %old{i}\nOpStore %v{i} %x")
            }),
        }
        .module()
    }),
    axis("spirv-call-depth", 500, |n| {
        let function = |i| {
            format!(
                "%f{0} = OpFunction %uint None %unary\n%a{i} = OpFunctionParameter %uint\n\
                 %start{i} = OpLabel\n%r{i} = OpFunctionCall %uint %f{i} %a{i}\n\
                 %s{i} = OpIMul %uint %r{i} %a{i}\nOpReturnValue %s{i}\nOpFunctionEnd",
                i + 1
            )
        };
        let leaf = "%unary = OpTypeFunction %uint %uint\n%f0 = OpFunction %uint None %unary\n\
                    %a = OpFunctionParameter %uint\n%start = OpLabel\nOpReturnValue %a\nOpFunctionEnd\n";
        Parts {
            declarations: leaf.to_owned() + &each(n, function),
            body: format!("%y = OpFunctionCall %uint %f{n} %x\nOpStore %at %y"),
            ..Parts::default()
        }
        .module()
    }),
    axis("spirv-specialization", 1000, |n| {
        let step = |i| format!("%s{} = OpSpecConstantOp %uint IAdd %s{i} %nine", i + 1);
        Parts {
            annotations: "OpDecorate %s0 SpecId 0".to_owned(),
            declarations: "%s0 = OpSpecConstant %uint 1\n".to_owned() + &each(n, step),
            body: format!("OpStore %at %s{n}"),
        }
        .module()
    }),
    axis("spirv-inserts", 1000, |n| {
        let insert = |i| format!("%v{} = OpCompositeInsert %list %x %v{i} {i}", i + 1);
        Parts {
            declarations: format!(
                "%count = OpConstant %uint {n}\n%list = OpTypeArray %uint %count\n\
                 %v0 = OpConstantNull %list"
            ),
            body: each(n, insert)
                + &format!("%y = OpCompositeExtract %uint %v{n} 1\nOpStore %at %y"),
            ..Parts::default()
        }
        .module()
    }),
];

pub const BOMBS: &[Axis] = &[
    axis("spirv-doubling-constants", 26, |n| doubling_structs(n, "OpConstant")),
    axis("spirv-doubling-specialization", 26, |n| doubling_structs(n, "OpSpecConstant")),
];

/// A row of selections, each of which merges `phis` values.
fn selections(count: usize, phis: usize) -> Source {
    let selection = |s| {
        let merged = each(phis, |p| format!("%p{s}_{p} = OpPhi %uint %y{s} %then{s} %x{s} %b{s}"));
        let stored = each(phis, |p| format!("OpStore %at %p{s}_{p}"));
        format!(
            "%x{s} = OpLoad %uint %at\n%c{s} = OpULessThan %bool %x{s} %nine\n\
             OpSelectionMerge %b{0} None\nOpBranchConditional %c{s} %then{s} %b{0}\n\
             %then{s} = OpLabel\n%y{s} = OpIAdd %uint %x{s} %nine\nOpStore %at %y{s}\nOpBranch %b{0}\n\
             %b{0} = OpLabel\n{merged}{stored}",
            s + 1
        )
    };
    Parts { body: each(count, selection), ..Parts::default() }.module()
}

/// A switch of `count` cases, each of which ends in a branch to its `successor`.
fn switch(count: usize, successor: fn(usize) -> String) -> Source {
    let targets: String = (0..=count).map(|i| format!(" {i} %case{i}")).collect();
    let cases =
        each(count, |i| format!("%case{i} = OpLabel\nOpStore %at %x\nOpBranch {}", successor(i)));
    let body = format!(
        "OpSelectionMerge %end None\nOpSwitch %x %end{targets}\n{cases}\
         %case{count} = OpLabel\nOpBranch %end\n%end = OpLabel"
    );
    Parts { body, ..Parts::default() }.module()
}

/// A private variable that starts as a tree of constants of this `kind`, with 2^`depth` leaves.
fn doubling_structs(depth: usize, kind: &str) -> Source {
    let level = |i| {
        format!(
            "%S{0} = OpTypeStruct %S{i} %S{i}\n%c{0} = {kind}Composite %S{0} %c{i} %c{i}",
            i + 1
        )
    };
    let declarations = format!(
        "%leaf = {kind} %uint 7\n%S0 = OpTypeStruct %uint\n%c0 = {kind}Composite %S0 %leaf\n{}\
         %pS = OpTypePointer Private %S{depth}\n%tree = OpVariable %pS Private %c{depth}",
        each(depth, level)
    );
    let body = format!(
        "%all = OpLoad %S{depth} %tree\n%y = OpCompositeExtract %uint %all{}\nOpStore %at %y",
        " 0".repeat(depth + 1)
    );
    Parts { declarations, body, ..Parts::default() }.module()
}

/// What differs between the compute shaders. The body starts in the block `%b0`, where `%at` points
/// to a word of a buffer and `%x` is its value.
#[derive(Default)]
struct Parts {
    annotations: String,
    declarations: String,
    body: String,
}

impl Parts {
    fn module(self) -> Source {
        let Parts { annotations, declarations, body } = self;
        Source::SpirvAssembly(format!(
            "OpCapability Shader\nOpMemoryModel Logical GLSL450\nOpEntryPoint GLCompute %main \"main\"\n\
             OpExecutionMode %main LocalSize 1 1 1\n{annotations}\nOpDecorate %Data BufferBlock\n\
             OpMemberDecorate %Data 0 Offset 0\nOpDecorate %data DescriptorSet 0\nOpDecorate %data Binding 0\n\
             %void = OpTypeVoid\n%fn = OpTypeFunction %void\n%bool = OpTypeBool\n%uint = OpTypeInt 32 0\n\
             %zero = OpConstant %uint 0\n%nine = OpConstant %uint 9\n%Data = OpTypeStruct %uint\n\
             %pData = OpTypePointer Uniform %Data\n%puint = OpTypePointer Uniform %uint\n\
             %data = OpVariable %pData Uniform\n{declarations}\n%main = OpFunction %void None %fn\n\
             %b0 = OpLabel\n%at = OpAccessChain %puint %data %zero\n%x = OpLoad %uint %at\n\
             {body}\nOpReturn\nOpFunctionEnd\n"
        ))
    }
}
