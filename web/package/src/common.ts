// What both entries export.

export { ShaderError, type ShaderErrorKind } from "./errors.js";
export type * from "./types/messages.js";
export type * from "./types/options.js";
export type * from "./types/reflection.js";
export type * from "./types/shaders.js";
export type * from "./types/source-map.js";
export * from "./versions.js";
