//! The least program that compiles WGSL from standard input to GLSL with naga.

use naga::back::glsl::{PipelineOptions, Writer};
use naga::back::pipeline_constants::process_overrides;
use naga::valid::{Capabilities, ValidationFlags, Validator};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let module = naga::front::wgsl::parse_str(&text).map_err(|e| e.emit_to_string(&text))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module);
    let info = info.map_err(|e| e.emit_to_string(&text))?;
    let shader_stage = module.entry_points.first().ok_or("no entry point")?.stage;
    let (module, info) = process_overrides(&module, &info, None, &Default::default())?;
    let pipeline = PipelineOptions { shader_stage, entry_point: "main".into(), multiview: None };
    let (mut code, options) = (String::new(), Default::default());
    Writer::new(&mut code, &module, &info, &options, &pipeline, Default::default())?.write()?;
    print!("{code}");
    Ok(())
}
