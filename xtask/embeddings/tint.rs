//! The least program that compiles WGSL from standard input to GLSL with tint-rs.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let module = tint_rs::Module::from_wgsl(&std::io::read_to_string(std::io::stdin())?)?;
    print!("{}", module.entry_point("main")?.to_glsl(&Default::default())?.code);
    Ok(())
}
