//! Random types copied between buffers, against WGSL's layout rules as the oracle works them out.

use anyhow::{Context, Result, ensure};
use tint_drivers::{Bindings, Device};
use tint_programs::Scalar::{self, *};
use tint_programs::{Cell, Type, TypeMaker};
use tint_rs::glsl::Version;

use crate::support::{at, dispatch};

/// What the output holds wherever the shader must not write.
const UNTOUCHED: u16 = 0x7777;

/// Mesa is slow to compile copies of more scalars than this.
const MAX_CELLS: usize = 48;

/// How a shader reaches each scalar or vector in `ty`, by indices that the compiler cannot know.
fn leaves(ty: &Type) -> Vec<String> {
    if let Type::Scalar(_) | Type::Vector(..) = ty {
        return vec![String::new()];
    }
    let within = |(index, (_, part))| {
        let step = ty.accessor(index).replace('[', "[zero + ");
        leaves(&part).into_iter().map(move |rest| format!("{step}{rest}"))
    };
    ty.parts().into_iter().enumerate().flat_map(within).collect()
}

/// Copies a random struct from a buffer in `space` to one output whole, and to another leaf by
/// leaf. The second is seen through a buffer view every other time.
fn check(device: &Device, seed: u64, space: &str, scalars: &[Scalar]) -> Result<()> {
    let mut maker = TypeMaker::new(seed, scalars);
    let mut types = std::iter::repeat_with(|| maker.structure(3));
    let ty = types.find(|ty| ty.cells().len() <= MAX_CELLS).expect("there is no end to them");
    let (declared, pointer) = match seed % 2 {
        0 => (ty.to_string(), "&parts".to_owned()),
        _ => ("buffer".to_owned(), format!("bufferView<{ty}>(&parts, zero)")),
    };
    let copy = |path: &String| format!("(*p){path} = input{path};\n");
    let source = format!(
        "enable f16; {}
        @group(0) @binding(0) var<{space}> input: {ty};
        @group(0) @binding(1) var<storage, read_write> whole: {ty};
        @group(0) @binding(2) var<storage, read_write> parts: {declared};
        @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) zero: u32) {{
            whole = input;
            let p = {pointer};
            {}
        }}",
        maker.structs().iter().map(|it| format!("{it}\n")).collect::<String>(),
        leaves(&ty).iter().map(copy).collect::<String>(),
    );

    // Each of these is a normal f16, and each pair a normal f32.
    let halves: Vec<u16> = (0x3000..).take(ty.size().next_multiple_of(16) / 2).collect();
    let mut expected = vec![UNTOUCHED; halves.len()];
    let [input, whole, parts] = [&halves, &expected, &expected].map(|it| device.buffer(it));
    for Cell { offset, scalar } in ty.cells() {
        let range = offset / 2..(offset + scalar.size()) / 2;
        expected[range.clone()].copy_from_slice(&halves[range]);
    }
    let bindings = Bindings::new().with(0, 0, &input).with(0, 1, &whole).with(0, 2, &parts);
    dispatch(device, &source, &bindings).with_context(|| source.clone())?;
    for (name, output) in [("whole", whole.read()), ("parts", parts.read())] {
        let output: &[u16] = bytemuck::cast_slice(&output);
        ensure!(output == expected, "`{name}` is {output:x?}, not {expected:x?}, in\n{source}");
    }
    Ok(())
}

fn check_many(version: Version, scalars: &[Scalar]) -> Result<()> {
    at(&[version], |device| {
        (0..8).try_for_each(|seed| check(device, seed, "uniform", scalars))?;
        (8..16).try_for_each(|seed| check(device, seed, "storage", scalars))
    })
}

#[test]
fn types_of_words() -> Result<()> {
    check_many(Version::Es310, &[F32, F32, I32, U32])
}

#[test]
fn types_with_halves() -> Result<()> {
    check_many(Version::Gl460, &[F16, F16, F32])
}
