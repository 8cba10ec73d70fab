//! Every subgroup operation gives on each target what glslang's SPIR-V does, also with a lane away.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use tint_drivers::{
    BufferUsage, Dawn, DawnShader, Metal, Microsoft, Vulkan, VulkanShader, glslang,
};
use tint_rs::{Binding, Input, Module, Stage};

type Buffers = BTreeMap<Binding, Vec<u32>>;

const RESULTS: Binding = Binding { group: 0, binding: 0 };
/// As many as a subgroup of Mesa's has. Metal's has more, which no result may show.
const LANES: usize = 8;

pub fn in_spirv() -> Result<()> {
    compare(|module, buffers| on_vulkan(&module.to_spirv(&Default::default())?.words, buffers))
}

pub fn in_hlsl() -> Result<()> {
    compare(|module, buffers| {
        let shader = module.entry_point("main")?.to_hlsl(&Default::default())?;
        let binary = Microsoft::default().to_spirv(&shader, Stage::Compute, &module.reflect())?;
        on_vulkan(&bytemuck::pod_collect_to_vec(&binary), buffers)
    })
}

pub fn in_msl() -> Result<()> {
    compare(|module, buffers| {
        let shader = module.entry_point("main")?.to_msl(&Default::default())?;
        Metal::new()?.run(&shader, buffers, [1; 3])
    })
}

pub fn in_wgsl() -> Result<()> {
    compare(|module, buffers| {
        let (code, usages) = (&module.to_wgsl(&Default::default())?.code, &usages());
        let shader = DawnShader { code, entry_point: "main", overrides: &[], usages };
        Dawn::default().run(shader, buffers, [1; 3])
    })
}

fn compare(run: impl Fn(&Module, &mut Buffers) -> Result<()>) -> Result<()> {
    let expressions = expressions();
    let stores = expressions.iter().map(|it| format!("words[at++] = uint({it});\n"));
    let extensions =
        ["arithmetic", "ballot", "clustered", "quad", "shuffle", "shuffle_relative", "vote"]
            .map(|it| format!("#extension GL_KHR_shader_subgroup_{it} : require\n"));
    let source = format!(
        "#version 460\n{}
        layout(local_size_x = {LANES}) in;
        layout(binding = 0) buffer Out {{ uint words[]; }};
        void main() {{
            uint i = gl_LocalInvocationIndex, at = i * {};
            int n = int(i * 5 + 3) % 11;
            int moved = subgroupShuffleXor(n, i & 3), mirrored = subgroupShuffle(n, 7 - i);
            int below = subgroupShuffleUp(n, 1), above = subgroupShuffleDown(n, 2);
            ivec4 quad = ivec4(
                subgroupQuadSwapHorizontal(n), subgroupQuadSwapVertical(n),
                subgroupQuadSwapDiagonal(n), subgroupQuadBroadcast(n, 1));
            if (i != 2) {{ {} }}
        }}",
        extensions.concat(),
        expressions.len(),
        stores.collect::<String>(),
    );
    let binary = glslang(&source, "comp")?;
    let untouched = Buffers::from([(RESULTS, vec![0; LANES * expressions.len()])]);
    let mut expected = untouched.clone();
    on_vulkan(&bytemuck::pod_collect_to_vec(&binary), &mut expected)?;
    ensure!(expected != untouched, "the shader wrote nothing");

    let inputs =
        [("GLSL", Input::VulkanGlsl(&source, Stage::Compute)), ("SPIR-V", Input::Spirv(&binary))];
    for (language, input) in inputs {
        let mut actual = untouched.clone();
        run(&Module::read(input, &Default::default())?, &mut actual).context(language)?;
        let pairs = actual[&RESULTS].iter().zip(&expected[&RESULTS]);
        for ((actual, expected), expression) in pairs.zip(expressions.iter().cycle()) {
            ensure!(
                actual == expected,
                "from {language}, {expression} is {actual}, not {expected}"
            );
        }
    }
    Ok(())
}

fn expressions() -> Vec<String> {
    let masks = ["Eq", "Ge", "Gt", "Le", "Lt"];
    let mut all = Vec::from(masks.map(|mask| format!("gl_Subgroup{mask}Mask.x & 0xff")));
    for query in ["BitCount", "InclusiveBitCount", "ExclusiveBitCount", "FindLSB", "FindMSB"] {
        all.push(format!("subgroupBallot{query}(subgroupBallot(n > 3))"));
    }
    for operation in ["Add", "Mul", "Min", "Max", "And", "Or", "Xor"] {
        all.push(format!("subgroup{operation}(n - 4)"));
        all.push(format!("subgroupInclusive{operation}(n)"));
        all.push(format!("subgroupExclusive{operation}(n - 4)"));
        all.push(format!("subgroupClustered{operation}(uint(n), 4)"));
    }
    for operation in ["Add", "Mul", "Min", "Max"] {
        all.push(format!("subgroup{operation}(float(n) + 1.0)"));
    }
    let others = [
        "moved",
        "mirrored",
        "i >= 1 ? below : 0",
        "i < 6 ? above : 0",
        "quad.x + 16 * quad.y + 256 * quad.z + 4096 * quad.w",
        "subgroupBroadcastFirst(n)",
        "subgroupElect()",
        "subgroupAll(n != 2)",
        "subgroupAny(n == 2)",
        "subgroupAnd(n > 0)",
        "floatBitsToUint(subgroupExclusiveMax(float(n)))",
        "subgroupInverseBallot(uvec4(0x35))",
        "subgroupBallotBitExtract(subgroupBallot(n > 3), 7 - i)",
        "subgroupAllEqual(ivec2(1, n))",
        "subgroupAllEqual(n < 20)",
        "subgroupXor(n > 3)",
        "subgroupExclusiveOr(n > 8)",
        "subgroupBroadcast(n > 3, 1)",
    ];
    all.into_iter().chain(others.map(String::from)).collect()
}

fn usages() -> BTreeMap<Binding, BufferUsage> {
    [(RESULTS, BufferUsage::Storage)].into()
}

fn on_vulkan(words: &[u32], buffers: &mut Buffers) -> Result<()> {
    let usages = &usages();
    let shader =
        VulkanShader { words, entry_point: "main", usages, immediates: &[], constants: &[] };
    Vulkan::new()?.run(shader, buffers, [1; 3])
}
