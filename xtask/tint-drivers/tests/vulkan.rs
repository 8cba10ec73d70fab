//! What a Vulkan host chooses, on Mesa's software driver: specialisation constants, push constants
//! and the places of buffers.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tint_drivers::{BufferUsage, Vulkan, VulkanShader, read_wgpu_wgsl, validate_spirv};
use tint_rs::spirv::{Capabilities, Capability, DescriptorType, Version};
use tint_rs::{Binding, Module, Optimization, PipelineOptions};

const OUT: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;";

/// What the host gives to a module whose buffer at 0:0 has four words.
#[derive(Default)]
struct Run<'a> {
    options: PipelineOptions,
    entry_point: Option<&'a str>,
    /// The bits of overrides, by name.
    constants: &'a [(&'a str, u32)],
    /// The push constants, and the contents of any uniform buffer.
    data: &'a [u32],
}

impl Run<'_> {
    /// The words that `source` leaves, which are the same with and without the optimiser.
    fn of(&self, source: &str) -> Result<Vec<u32>> {
        let (module, vulkan) = (read_wgpu_wgsl(source)?, Vulkan::new()?);
        let [plain, optimized] = [Optimization::Off, Optimization::On].map(|optimization| {
            self.once(&vulkan, &module, &PipelineOptions { optimization, ..self.options.clone() })
        });
        assert_eq!(plain.as_ref().ok(), optimized.as_ref().ok(), "{plain:?} {optimized:?}");
        plain
    }

    fn once(
        &self,
        vulkan: &Vulkan,
        module: &Module,
        options: &PipelineOptions,
    ) -> Result<Vec<u32>> {
        let shader = module.to_spirv(options)?;
        validate_spirv(&shader.to_bytes(), shader.version.environment())?;
        let (mut usages, mut buffers) = (BTreeMap::new(), BTreeMap::new());
        for resource in &shader.resources {
            let is_uniform = resource.descriptor_type == DescriptorType::UniformBuffer;
            let (usage, words) = match is_uniform {
                true => (BufferUsage::Uniform, self.data.to_vec()),
                false => (BufferUsage::Storage, vec![0; 4]),
            };
            usages.insert(resource.slot, usage);
            buffers.insert(resource.slot, words);
        }
        let constants = self.constants.iter().map(|&(name, bits)| {
            let constant = shader.specialization_constants.iter().find(|it| it.name == name);
            Ok((constant.context(format!("`{name}` is not listed"))?.id, bits))
        });
        let run = VulkanShader {
            words: &shader.words,
            entry_point: self.entry_point.unwrap_or("main"),
            usages: &usages,
            immediates: &self.data[..shader.push_constant_size as usize / 4],
            constants: &constants.collect::<Result<Vec<_>>>()?,
        };
        vulkan.run(run, &mut buffers, [1; 3])?;
        let out = usages.iter().find(|(_, usage)| **usage == BufferUsage::Storage);
        Ok(buffers[out.context("nothing is written")?.0].clone())
    }
}

fn specialized(source: &str, constants: &[(&str, u32)]) -> Result<Vec<u32>> {
    Run { constants, ..Run::default() }.of(&format!("{source} {OUT}"))
}

#[test]
fn sizes_follow_specialisation_constants() -> Result<()> {
    let source = "override width = 2; override spare = 0;
        var<workgroup> cells: array<atomic<u32>, max(width, 3) * 2 + spare>;
        @compute @workgroup_size(width) fn main() {
            atomicAdd(&cells[1000 + out[3]], 1);
            workgroupBarrier();
            out[0] = atomicLoad(&cells[5]);
            out[1] = atomicLoad(&cells[u32(max(width, 3)) * 2 - 1 + out[3]]);
        }";
    assert_eq!(specialized(source, &[])?, [2, 2, 0, 0]);
    assert_eq!(specialized(source, &[("width", 8)])?, [0, 8, 0, 0]);
    assert_eq!(specialized(source, &[("spare", 1)])?, [0, 0, 0, 0]);
    Ok(())
}

#[test]
fn a_computed_default_holds_until_the_host_sets_the_constant() -> Result<()> {
    let source = "override n = -7; override rest = n % 4; override is_odd = rest != 0;
        override half = f32(n) / 2; override is_small = half < 0 && is_odd;
        @compute @workgroup_size(1) fn main() {
            out = array(u32(rest + 10), u32(is_odd), u32(half * 2 + 10), u32(is_small));
        }";
    assert_eq!(specialized(source, &[])?, [7, 1, 3, 1]);
    assert_eq!(specialized(source, &[("n", 8)])?, [10, 0, 18, 0]);
    assert_eq!(specialized(source, &[("rest", 0), ("half", 1.5_f32.to_bits())])?, [10, 0, 13, 0]);
    assert_eq!(specialized(source, &[("is_odd", 0), ("is_small", 1)])?, [7, 0, 3, 1]);
    Ok(())
}

#[test]
fn a_narrow_integer_with_a_computed_default_takes_every_value() -> Result<()> {
    let source = "enable tint_int8; enable wgpu_int16;
        override n = 3; override byte = i8(n); override short = u16(n + 1);
        @compute @workgroup_size(1) fn main() { out = array(u32(byte), u32(short), 0, 0); }";
    assert_eq!(specialized(source, &[])?, [3, 4, 0, 0]);
    assert_eq!(specialized(source, &[("byte", 0), ("short", 0x7C00)])?, [0, 0x7C00, 0, 0]);
    Ok(())
}

#[test]
fn floats_and_composites_follow_specialisation_constants() -> Result<()> {
    let source = "override side = 3.0; override pick = 1u;
        var<private> area = side * side;
        var<private> pair = vec3(vec2(pick, 5), pick + 1).zx;
        fn root() -> f32 { return sqrt(side + 1); }
        @compute @workgroup_size(1) fn main() {
            out = array(u32(area), u32(root()), pair.x + pair.y, array(4u, 5, 6)[pick]);
        }";
    assert_eq!(specialized(source, &[])?, [9, 2, 3, 5]);
    assert_eq!(specialized(source, &[("side", 8.0_f32.to_bits()), ("pick", 2)])?, [64, 3, 5, 6]);
    Ok(())
}

#[test]
fn each_entry_point_of_a_module_has_its_own_size() -> Result<()> {
    let source = "override n: u32; var<workgroup> count: atomic<u32>;
        fn tally() { atomicAdd(&count, 1); workgroupBarrier(); out[0] = atomicLoad(&count); }
        @compute @workgroup_size(n, 2) fn main() { tally(); }
        @compute @workgroup_size(5) fn other() { tally(); }";
    let mut run = Run { constants: &[("n", 3)], ..Run::default() };
    run.options.spirv.version = Some(Version::V1_6);
    assert_eq!(run.of(&format!("{source} {OUT}"))?[0], 6);
    run.entry_point = Some("other");
    assert_eq!(run.of(&format!("{source} {OUT}"))?[0], 5);
    Ok(())
}

#[test]
fn immediates_are_read_wherever_the_host_puts_them() -> Result<()> {
    let source = format!(
        "enable f16; {OUT}
        struct Data {{ halves: vec2h, count: u32, turn: mat2x2f }} var<immediate> data: Data;
        @compute @workgroup_size(1) fn main() {{
            let copy = data;
            out = array(u32(data.halves.y), copy.count, u32(data.turn[1].x), u32(copy.turn[0].y));
        }}"
    );
    let [one, two, three, four] = [1.0, 2.0, 3.0, 4.0].map(f32::to_bits);
    let mut run = Run { data: &[0x4500_3C00, 9, one, two, three, four, 0, 0], ..Run::default() };
    assert_eq!(run.of(&source)?, [5, 9, 3, 2]);

    let at = |group, binding| Binding { group, binding };
    run.options.spirv.immediates_slot = Some(at(0, 0));
    run.options.spirv.bindings.insert(at(0, 0), at(1, 4));
    assert_eq!(run.of(&source)?, [5, 9, 3, 2]);
    Ok(())
}

#[test]
fn f16_works_in_buffers_of_a_device_without_16_bit_storage() -> Result<()> {
    let source = "enable f16;
        @group(0) @binding(0) var<storage, read_write> out: array<f16, 8>;
        @group(0) @binding(1) var<uniform> given: vec4h;
        @compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
            out[i + 1] = given[i] * 2;
        }";
    let mut run = Run { data: &[0x4000_3C00, 0, 0, 0], ..Run::default() };
    run.options.spirv.capabilities = Capabilities::NONE.with(Capability::Float16);
    assert_eq!(run.of(source)?, [0x4000_0000, 0x4400, 0, 0]);
    Ok(())
}
