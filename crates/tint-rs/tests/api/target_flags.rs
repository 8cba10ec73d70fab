//! The flags that only some targets have, and each target's checker.

use crate::folder::{Folder, Run};

const MESH: &str = "@group(1) @binding(2) var<uniform> shift: vec4f;
    @vertex fn place(@location(0) at: vec3f, @location(1) more: vec4f) -> @builtin(position) vec4f {
        return vec4(at, 1) + more;
    }
    @fragment fn shade() -> @builtin(frag_depth) f32 { return shift.x; }";

fn with_mesh() -> Folder {
    let folder = Folder::new();
    folder.write("mesh.wgsl", MESH);
    folder
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}

#[test]
fn msl_fetches_from_the_vertex_buffers_that_are_described() {
    let folder = with_mesh();
    let place = "mesh.wgsl -f msl --ep place --vertex-buffer 12,0=float32x3@0 --vertex-buffer";
    let code = folder.ok(&format!("{place} 8:instance,1=unorm8x4@4"));
    assert_holds(
        &code,
        &["tint_vertex_buffer_0[", "_buffer_1[instance_index * 2u + 1u]", "255.0f"],
    );

    for (buffer, words) in [
        ("6,1=unorm8x4@0", "stride of vertex buffer 1"),
        ("8,1=unorm8x4@2", "needs a multiple of 4"),
        ("8,1=float32x2@4294967292", "ends past 4 GiB"),
        ("8,0=unorm8x4@0", "two vertex attributes"),
        ("8,1=uint8x4@0", "which gives `u32`"),
        ("8", "no vertex buffer has an attribute at location 1"),
    ] {
        assert_holds(&folder.fails(&format!("{place} {buffer}")), &[words]);
    }
    for malformed in ["8:never", "eight", "8,1=unorm8x4", "8,1=unorm9@0"] {
        assert_eq!(folder.run(&format!("{place} {malformed}")).status, 2, "{malformed}");
    }
}

#[test]
fn msl_takes_a_sample_mask_in_either_base() {
    let folder = with_mesh();
    let code = folder.ok("mesh.wgsl -f msl --ep shade --sample-mask 0x15");
    assert_holds(&code, &["sample_mask = 21u"]);
    assert_eq!(code, folder.ok("mesh.wgsl -f msl --ep shade --sample-mask 21"));
}

#[test]
fn spirv_takes_sets_and_a_place_for_the_depth_range() {
    let code =
        with_mesh().ok("mesh.wgsl -f spvasm --ep shade --bind 1:2=3:4 --depth-range-offset 8");
    assert_holds(
        &code,
        &["%shift DescriptorSet 3", "%shift Binding 4", "0 Offset 8", "1 Offset 12"],
    );
}

#[test]
fn wgsl_takes_a_format_for_an_image_that_has_none() {
    let folder = Folder::new();
    folder.write(
        "fill.comp",
        "#version 460
        layout(binding = 2) writeonly uniform image2D picture;
        void main() { imageStore(picture, ivec2(0), vec4(1)); }",
    );
    let code = folder.ok("fill.comp -f wgsl --storage-format 0:2=rgba8unorm");
    assert_holds(&code, &["texture_storage_2d<rgba8unorm, write>"]);
    assert_holds(&folder.fails("fill.comp -f wgsl --storage-format 0:2=r32uint"), &["`f32`"]);
}

#[test]
fn a_missing_checker_is_named() {
    let folder = Folder::new();
    for (format, program) in
        [("glsl", "glslangValidator"), ("spvasm", "spirv-val"), ("hlsl", "dxc"), ("msl", "xcrun")]
    {
        let mut command = folder.command(&format!("compute.wgsl -f {format} --validate"));
        let run = Run::of(command.env("PATH", ""));
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert_holds(&run.stderr, &[&format!("cannot run {program}")]);
    }
}

/// The checker is a script that shows its arguments and the file that they end in.
#[cfg(unix)]
#[test]
fn what_a_checker_refuses_is_not_written() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    folder.write("dxc", "#!/bin/sh\necho \"$@\"\nread -r line <\"$5\"\necho \"$line\"\nexit 1\n");
    std::fs::set_permissions(folder.0.path().join("dxc"), PermissionsExt::from_mode(0o755))
        .unwrap();
    let mut command = folder.command("compute.wgsl -o out.hlsl --hlsl-model 6.2 --validate");
    let run = Run::of(command.env("PATH", folder.0.path()));
    assert_eq!(run.status, 1);
    assert_holds(&run.stderr, &["dxc refuses main", "-T cs_6_2 -E main", "RWByteAddressBuffer"]);
    assert!(!folder.0.path().join("out.hlsl").exists());
}
