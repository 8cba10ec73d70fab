/** The versions of GLSL that can be written. WebGL 2 takes `300es`. */
// biome-ignore format: a list of short names
export const glslVersions = [
  "300es", "310es", "320es", "330", "400", "410", "420", "430", "440", "450", "460",
] as const;
export type GlslVersion = (typeof glslVersions)[number];

/** The shader models of HLSL that can be written. FXC takes `5.1`. */
// biome-ignore format: a list of short names
export const hlslModels = [
  "5.1", "6.0", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "6.8",
] as const;
export type HlslModel = (typeof hlslModels)[number];

/** The versions of the Metal Shading Language that can be written. */
export const mslVersions = ["2.1", "2.2", "2.3", "2.4", "3.0", "3.1", "3.2", "4.0"] as const;
export type MslVersion = (typeof mslVersions)[number];

/** The versions of SPIR-V that can be written. */
export const spirvVersions = ["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"] as const;
export type SpirvVersion = (typeof spirvVersions)[number];

/** Who is to compile WGSL output: any browser's compiler, or with `portable` also naga. */
export const wgslDialects = ["browser", "portable"] as const;
export type WgslDialect = (typeof wgslDialects)[number];
