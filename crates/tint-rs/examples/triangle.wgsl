struct Frame {
    transform: mat4x4f,
    tint: vec4f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

override brightness = 1.0;

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

@vertex
fn place(@location(0) corner: vec2f) -> Varyings {
    return Varyings(frame.transform * vec4(corner, 0, 1), corner * 0.5 + 0.5);
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
    return textureSample(picture, bilinear, in.uv) * frame.tint * brightness;
}
