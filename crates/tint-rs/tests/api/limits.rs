//! SPIR-V that would become far more GLSL than its own size.

use tint_rs::{Error, Input, Module};

/// Compiles `loads` fetches from a texture that is chosen at run time among `textures`.
fn choose(textures: u32, loads: u32) -> Result<String, Error> {
    let load =
        |i| format!("%texel{i} = OpImageFetch %vec4 %chosen %origin OpStore %out %texel{i}\n");
    let text = format!(
        r#"OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint Fragment %main "main" %in %out
        OpExecutionMode %main OriginUpperLeft
        OpDecorate %in Location 0 OpDecorate %in Flat OpDecorate %out Location 0
        OpDecorate %all DescriptorSet 0 OpDecorate %all Binding 0
        %void = OpTypeVoid %type = OpTypeFunction %void
        %int = OpTypeInt 32 1 %ivec2 = OpTypeVector %int 2 %origin = OpConstantNull %ivec2
        %float = OpTypeFloat 32 %vec4 = OpTypeVector %float 4
        %image = OpTypeImage %float 2D 0 0 0 1 Unknown %to_image = OpTypePointer UniformConstant %image
        %count = OpConstant %int {textures} %images = OpTypeArray %image %count
        %to_images = OpTypePointer UniformConstant %images %all = OpVariable %to_images UniformConstant
        %to_int = OpTypePointer Input %int %in = OpVariable %to_int Input
        %to_vec4 = OpTypePointer Output %vec4 %out = OpVariable %to_vec4 Output
        %main = OpFunction %void None %type %start = OpLabel
        %index = OpLoad %int %in
        %pointer = OpAccessChain %to_image %all %index
        %chosen = OpLoad %image %pointer
        {} OpReturn OpFunctionEnd"#,
        (0..loads).map(load).collect::<String>()
    );
    let module = Module::read(Input::SpirvAssembly(&text), &Default::default())?;
    Ok(module.entry_point("main")?.to_glsl(&Default::default())?.code)
}

#[test]
fn run_time_choices_of_texture_are_limited() {
    assert_eq!(choose(4, 3).unwrap().matches("texelFetch").count(), 12);
    assert!(choose(1025, 1).unwrap_err().to_string().contains("more than 1024 texture units"));
    assert!(choose(1024, 200).unwrap_err().to_string().contains("over 131072 cases"));
}
