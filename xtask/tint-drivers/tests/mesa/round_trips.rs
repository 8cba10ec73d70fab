//! Overrides that get their values only after a whole module has been written and read back.

use std::collections::BTreeMap;

use anyhow::Result;
use tint_drivers::{Device, Trip};
use tint_rs::{Binding, PipelineOptions};

use crate::support::expect_words;

const SOURCE: &str = "enable f16;
    override given: f16;
    override computed = max(given, 1.5);
    override replaced = given * 2;
    @group(0) @binding(0) var<storage, read_write> out: vec2f;
    @compute @workgroup_size(1) fn main() { out = vec2f(vec2(computed, replaced)); }";

#[test]
fn computed_defaults_of_halves() -> Result<()> {
    let device = Device::new(Default::default())?;
    let overrides = vec![("given".to_owned(), -2.5), ("replaced".to_owned(), 7.0)];
    let options = PipelineOptions { overrides, ..Default::default() };
    let out = Binding { group: 0, binding: 0 };
    for trip in [Trip::SpirvModule, Trip::Wgsl] {
        let back = trip.take(SOURCE, "main", &options)?;
        let mut buffers = BTreeMap::from([(out, vec![0; 2])]);
        device.run(
            back.module.entry_point("main")?.to_glsl(&back.options)?,
            &mut buffers,
            [1; 3],
        )?;
        expect_words(&buffers[&out], "1.5 7.0")?;
    }
    Ok(())
}
