// --format wgsl
struct Bounds {
  min: vec2f,
  @align(16) max: vec2f,
  @size(40) weight: f32,
}

override derived: u32 = width * 2u;

struct Corner {
  @builtin(position) @invariant at: vec4f,
  @location(0) @interpolate(linear) shade: f32,
}

override scale: f32 = 2.0;
@id(3) override width: u32 = 4u;

@group(0) @binding(0) var<uniform> bounds: Bounds;
@group(0) @binding(1) var<storage, read_write> counts: array<u32>;
@group(0) @binding(2) var only_in_layout: texture_2d<f32>;
var<workgroup> row: array<u32, derived>;

fn bump(cell: ptr<storage, u32, read_write>, mask: u32) {
  *cell += (*cell & mask) | (mask << 1u);
}

@vertex
fn place(@builtin(vertex_index) i: u32) -> Corner {
  return Corner(vec4f(select(bounds.min, bounds.max, vec2<bool>((i < 1u), i > 1u)) * scale, 0.0, 1.0), 0.5);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
  _ = only_in_layout;
  return vec4f(modf(corner.shade).whole - -bounds.weight);
}

@compute @workgroup_size(width)
fn count(@builtin(local_invocation_index) i: u32) {
  loop {
    if row[i] == 1u {
      continue;
    }
    bump(&counts[i], 3u);
    continuing {
      row[i]++;
      break if row[i] >= width;
    }
  }
}

// --format wgsl --wgsl-output=portable
struct Bounds {
  @size(16) min: vec2f,
  max: vec2f,
  @size(40) weight: f32,
}

override derived: u32 = width * 2u;

struct VertexOutput {
  @builtin(position) @invariant at: vec4f,
  @location(0) @interpolate(linear) shade: f32,
}

struct Corner {
  @builtin(position) @invariant at: vec4f,
  @location(0) @interpolate(linear) shade: f32,
}

override scale: f32 = 2.0f;
@id(3) override width: u32 = 4u;

@group(0) @binding(0) var<uniform> bounds: Bounds;
@group(0) @binding(1) var<storage, read_write> counts: array<u32>;
@group(0) @binding(2) var only_in_layout: texture_2d<f32>;
var<workgroup> row: array<u32, derived>;

@vertex
fn place(@builtin(vertex_index) i: u32) -> VertexOutput {
  return VertexOutput(vec4f(select(bounds.min, bounds.max, vec2<bool>((i < 1u), i > 1u)) * scale, 0.0f, 1.0f), 0.5f);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
  _ = only_in_layout;
  return vec4f(modf(corner.shade).whole - -bounds.weight);
}

fn bump(index: u32, mask: u32) {
  counts[index] += (counts[index] & mask) | (mask << 1u);
}

@compute @workgroup_size(width)
fn count(@builtin(local_invocation_index) i: u32) {
  for (var again = false; ; again = true) {
    if again {
      row[i]++;
      if row[i] >= width {
        break;
      }
    }
    if row[i] == 1u {
      continue;
    }
    bump(i, 3u);
  }
}

// --format wgsl -O --rename-all --minify
struct C{a:vec2f,@align(16)b:vec2f,@size(40)c:f32}override G:u32=A*2u;struct H{@builtin(position)@invariant d:vec4f,@location(0)@interpolate(linear)e:f32}override scale:f32=2.;@id(3)override A:u32=4u;@group(0)@binding(0)var<uniform>B:C;@group(0)@binding(1)var<storage,read_write>D:array<u32>;@group(0)@binding(2)var E:texture_2d<f32>;var<workgroup>F:array<u32,G>;@vertex fn place(@builtin(vertex_index)a:u32)->H{return H(vec4f(select(B.a,B.b,vec2<bool>((a<1u),a>1u))*scale,0.,1.),.5);}@fragment fn paint(@builtin(position)@invariant a:vec4f,@location(0)@interpolate(linear)b:f32)->@location(0)vec4f{_=E;return vec4f(modf(b).whole- -B.c);}@compute@workgroup_size(A)fn count(@builtin(local_invocation_index)a:u32){loop{if F[a]==1u{continue;}let b=D[a];D[a]=b+((b&3u)|6u);continuing{F[a]++;break if F[a]>=A;}}}
