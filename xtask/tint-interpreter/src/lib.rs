//! Runs tint-rs's IR on the processor, to test readers and passes without a driver.
//!
//! One invocation of the first entry point runs, with inputs of zero. The module has no overrides,
//! textures, atomics or arrays without a size. The functions panic on anything else, on a result
//! that is undefined, and on a loop that does not end.

mod buffers;
mod machine;

use std::collections::BTreeMap;

use machine::Machine;
use tint_ir::Module;

/// How a pointer argument reaches its callee.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointers {
    /// As the IR says.
    ByReference,
    /// As GLSL's `inout` does.
    CopiedInAndOut,
}

/// Runs `module` on `buffers`, which holds the words of each binding of group 0.
pub fn run(module: &Module, pointers: Pointers, buffers: &mut BTreeMap<u32, Vec<u32>>) {
    let mut machine = Machine::new(module, pointers, usize::MAX);
    let bound: Vec<_> = module
        .globals
        .iter()
        .filter_map(|(id, it)| Some((id, it.ty, it.binding?.binding)))
        .collect();
    for &(id, ty, binding) in &bound {
        let contents = buffers::read(&mut machine.scratch, ty, &buffers[&binding], 0);
        *machine.contents(id) = contents;
    }
    machine.run();
    for (id, _, binding) in bound {
        let (contents, words) = (*machine.contents(id), buffers.entry(binding).or_default());
        buffers::write(&machine.scratch, contents, words, 0);
    }
}

/// The bits of the first `limit` scalars that `module` stores to globals.
pub fn stores(module: &Module, limit: usize) -> Vec<u32> {
    let mut machine = Machine::new(module, Pointers::ByReference, limit);
    machine.run();
    let numbers = machine.stores.iter().filter_map(|&it| machine.scratch.constants.number(it));
    numbers.map(|number| number.to_bits() as u32).collect()
}
