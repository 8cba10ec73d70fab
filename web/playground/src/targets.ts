import { glslVersions, hlslModels, mslVersions, spirvVersions, wgslDialects } from "tint-rs";

function target<Version extends string>(
  label: string,
  suffix: string,
  versions: readonly Version[],
  first: Version,
) {
  /** The version that `choice` names, or else the first choice. */
  const version = (choice: string) => versions.find((it) => it === choice) ?? first;
  return { label, suffix, versions, version };
}

export const targets = {
  glsl: target("GLSL", "glsl", glslVersions, "300es"),
  wgsl: target("WGSL", "wgsl", wgslDialects, "browser"),
  hlsl: target("HLSL", "hlsl", hlslModels, "6.0"),
  msl: target("Metal", "metal", mslVersions, "4.0"),
  spirv: target("SPIR-V", "spv", spirvVersions, "1.3"),
};

export type Target = keyof typeof targets;
