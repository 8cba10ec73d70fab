//! Running a test at several versions, and reading back what shaders compute.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use tint_drivers::{
    Bindings, COVER, Device, Draw, Format, Shape, Targets, Texture, TextureDescriptor,
    compare_words, parse_words,
};
use tint_rs::glsl::Version::{self, *};
use tint_rs::{Module, Optimization, PipelineOptions};

/// Versions that between them take every path through the GLSL writer, oldest first.
pub const ALL: &[Version] = &[Es300, Gl330, Es310, Gl410, Gl460];
/// Those of them with multisampling and cube arrays, if only by extension.
pub const BEYOND_WEBGL: &[Version] = &[Es310, Gl330, Es320, Gl460];
/// Those with compute shaders and storage.
pub const COMPUTE: &[Version] = &[Es310, Es320, Gl430, Gl460];

/// Runs `test` at each of the `versions`, then at the first with the optimiser and short names.
pub fn at(versions: &[Version], test: impl Fn(&Device) -> Result<()>) -> Result<()> {
    at_with(versions, |_| {}, test)
}

/// [`at`], with options that are not the defaults.
pub fn at_with(
    versions: &[Version],
    configure: impl FnOnce(&mut PipelineOptions),
    test: impl Fn(&Device) -> Result<()>,
) -> Result<()> {
    let mut device = Device::new(PipelineOptions::default())?;
    configure(&mut device.options);
    let plain = versions.iter().map(|&version| (version, Optimization::Off));
    let mut failures = String::new();
    for (version, optimization) in plain.chain([(versions[0], Optimization::On)]) {
        device.options.glsl.version = version;
        device.options.rename_all = optimization == Optimization::On;
        device.options.optimization = optimization;
        if let Err(error) = test(&device) {
            writeln!(failures, "at {version}, optimisation {optimization:?}: {error:#}")?;
        }
    }
    ensure!(failures.is_empty(), "\n{failures}");
    Ok(())
}

/// Draws with the entry points `vs` and `fs` of `source`; without a `vs`, over the whole target.
pub fn draw(
    device: &Device,
    source: &str,
    targets: Targets<'_>,
    bindings: &Bindings<'_>,
    draw: &Draw<'_>,
) -> Result<()> {
    let (module, cover) = (Module::from_wgsl(source)?, Module::from_wgsl(COVER)?);
    let vertex = module.entry_point("vs").or(cover.entry_point("cover"))?;
    device.render_pipeline(vertex, module.entry_point("fs")?)?.draw(targets, bindings, draw)
}

/// Runs one workgroup of the entry point `main`.
pub fn dispatch(device: &Device, source: &str, bindings: &Bindings<'_>) -> Result<()> {
    let module = Module::from_wgsl(source)?;
    device.compute_pipeline(module.entry_point("main")?)?.dispatch(bindings, [1, 1, 1])
}

/// A square image to draw on.
pub fn canvas(device: &Device, format: Format, side: u32) -> Texture<'_> {
    device.texture(TextureDescriptor::image(format, side, side))
}

/// Draws on a fresh 4 by 4 image of floats.
pub fn picture<'d>(
    device: &'d Device,
    source: &str,
    bindings: &Bindings<'_>,
    call: &Draw<'_>,
) -> Result<Texture<'d>> {
    let color = canvas(device, Format::Rgba32Float, 4);
    draw(device, source, Targets { colors: &[&color], depth: None }, bindings, call)?;
    Ok(color)
}

/// Checks each float texel against `expected` of its column and row, counted from the top left.
pub fn expect_pixels<const N: usize>(
    image: &Texture<'_>,
    expected: impl Fn(u8, u8) -> [f32; N],
) -> Result<()> {
    let width = image.descriptor.size[0] as usize;
    let components = if image.descriptor.format == Format::Depth32Float { 1 } else { 4 };
    for (index, texel) in image.read().chunks(components).enumerate() {
        let (x, y) = ((index % width) as u8, (index / width) as u8);
        let (actual, expected) = (&bytemuck::cast_slice::<u32, f32>(texel)[..N], expected(x, y));
        let is_near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1e-4);
        ensure!(is_near, "the pixel at ({x}, {y}) is {actual:?}, not {expected:?}");
    }
    Ok(())
}

/// Checks that `actual` starts with the words that `expected` spells out.
pub fn expect_words(actual: &[u32], expected: &str) -> Result<()> {
    compare_words(actual, &parse_words(expected)?)
}

/// The words that `text` spells out.
pub fn words(text: &str) -> Result<Vec<u32>> {
    Ok(parse_words(text)?.iter().map(|word| word.bits()).collect())
}

/// Evaluates a `table` of lines like `expression => words` in a fragment shader.
///
/// An expression can use the `declarations`, the position `p` of a pixel in the top row, and
/// `one`, an `i32` whose value no compiler knows.
pub fn probe(
    device: &Device,
    declarations: &str,
    bindings: Bindings<'_>,
    table: &str,
) -> Result<()> {
    let lines = table.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
    let rows = lines.map(|line| line.split_once(" => ").context("a row needs ` => `"));
    let rows = rows.map(|row| row.and_then(|(code, words)| Ok((code, parse_words(words)?))));
    let rows = rows.collect::<Result<Vec<_>>>()?;

    let mut source = format!(
        "{declarations}
        @group(3) @binding(0) var<uniform> one: i32;
        @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4u {{ var result: vec4u;\n"
    );
    for (column, (code, words)) in rows.iter().enumerate() {
        let (size, padding) = (words.len(), ", 0".repeat(4 - words.len()));
        let ty = if size == 1 { "u32".to_owned() } else { format!("vec{size}u") };
        let value = format!("vec4u(bitcast<{ty}>({code}){padding})");
        writeln!(source, "result = select(result, {value}, u32(p.x) == {column});")?;
    }
    source += "return result; }";

    let one = device.buffer(&[1, 0, 0, 0]);
    let results =
        device.texture(TextureDescriptor::image(Format::Rgba32Uint, rows.len() as u32, 1));
    let targets = Targets { colors: &[&results], depth: None };
    draw(device, &source, targets, &bindings.with(3, 0, &one), &Draw::triangles(0..3))?;
    let results = results.read();
    let failures = rows.iter().zip(results.chunks(4)).filter_map(|((code, words), actual)| {
        compare_words(actual, words).err().map(|error| format!("\n    {code}: {error}"))
    });
    report(failures)
}

/// Fails with all the `failures`, if there are any.
pub fn report(failures: impl Iterator<Item = String>) -> Result<()> {
    match failures.collect::<String>() {
        all if all.is_empty() => Ok(()),
        all => bail!(all),
    }
}

/// A texture in which each texel tells where it is. Its number is
/// `1000 * level + 100 * layer + 10 * y + x + 1`; a colour is 1, 2, 3 and 4 times that, negated if
/// its integers are signed, and a depth is that in ten-thousandths.
pub fn numbered(
    device: &Device,
    shape: Shape,
    format: Format,
    size: [u32; 3],
    levels: u32,
) -> Texture<'_> {
    let texture = device.texture(TextureDescriptor { shape, format, size, levels, samples: 1 });
    for level in 0..levels {
        let [width, height, layers] = texture.descriptor.size_at(level);
        let numbers = (0..width * height * layers).map(|index| {
            let (x, y, layer) = (index % width, index / width % height, index / (width * height));
            1000 * level + 100 * layer + 10 * y + x + 1
        });
        let texels = numbers.flat_map(|number| {
            let color = [1, 2, 3, 4].map(|factor| factor * number);
            match format {
                Format::Depth32Float => vec![(number as f32 / 1e4).to_bits()],
                Format::Rgba32Uint | Format::R32Uint => color.to_vec(),
                Format::Rgba32Sint => color.map(u32::wrapping_neg).to_vec(),
                _ => color.map(|component| (component as f32).to_bits()).to_vec(),
            }
        });
        texture.write(level, &texels.collect::<Vec<_>>());
    }
    texture
}

/// Evaluates each of the `expressions` on each of the `inputs`, whose words it sees as the
/// `vec4u` `w`. An expression is 32 bits wide, and gets a row of the result.
pub fn tabulate(
    device: &Device,
    prelude: &str,
    expressions: &[&str],
    inputs: &[[u32; 4]],
) -> Result<Vec<Vec<u32>>> {
    let mut source = format!(
        "@group(0) @binding(0) var inputs: texture_2d<u32>;
        @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) u32 {{
            let w = textureLoad(inputs, vec2(u32(p.x), 0), 0);
            {prelude}
            switch u32(p.y) {{\n"
    );
    for (row, expression) in expressions.iter().enumerate() {
        writeln!(source, "case {row}: {{ return bitcast<u32>({expression}); }}")?;
    }
    source += "default: { return 0; } } }";

    let (columns, rows) = (inputs.len() as u32, expressions.len() as u32);
    let texture = device.texture(TextureDescriptor::image(Format::Rgba32Uint, columns, 1));
    texture.write(0, inputs);
    let results = device.texture(TextureDescriptor::image(Format::R32Uint, columns, rows));
    let targets = Targets { colors: &[&results], depth: None };
    draw(device, &source, targets, &Bindings::new().with(0, 0, &texture), &Draw::triangles(0..3))?;
    let row = |texels: &[u32]| texels.iter().step_by(4).copied().collect();
    Ok(results.read().chunks(4 * inputs.len()).map(row).collect())
}
