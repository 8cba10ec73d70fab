/* The C interface of tint-rs, a shader compiler from WGSL, SPIR-V and Vulkan GLSL to GLSL, SPIR-V,
 * WGSL, HLSL and MSL.
 *
 * Ownership   What a tint_*_create call hands back is the caller's, to be given once to the matching
 *             tint_*_destroy, which also takes NULL. It owns all that it points to, and depends on
 *             no other object. Arguments are only borrowed for the length of a call.
 * Options     NULL, or a struct of zeros, means the defaults, which are safe. An array may be NULL
 *             if its count is 0.
 * Strings     UTF-8 that ends in NUL, apart from the source, which has a size.
 * Threads     Any thread may use any object at any time, until it is destroyed. A call needs up to
 *             1 MiB of stack.
 * Failures    No call unwinds. As in any Rust library, running out of memory ends the process.
 */
#ifndef TINT_RS_H
#define TINT_RS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "0.1.0". The layouts here hold within one minor version. */
const char *tint_version(void);

/* ---- Outcomes ---- */

typedef uint32_t TintStatus;
enum {
  TINT_OK = 0,
  TINT_INVALID_SHADER = 1,      /* The source breaks a rule of its language. */
  TINT_UNKNOWN_ENTRY_POINT = 2, /* No entry point, or more than one, fits the options. */
  TINT_INVALID_PIPELINE = 3,    /* An override is unknown, unset, or makes the shader invalid. */
  TINT_UNSUPPORTED = 4,         /* This version of the target cannot express the shader. */
  TINT_INVALID_ARGUMENT = 5,    /* A NULL pointer, an unknown constant, or text that is not UTF-8. */
  TINT_INTERNAL_ERROR = 6       /* A fault of the compiler. Every object is still usable. */
};

enum { TINT_SEVERITY_INFO = 0, TINT_SEVERITY_WARNING = 1, TINT_SEVERITY_ERROR = 2 };

/* Lines and columns count from 1. They are 0 where the source has no text or the message no place. */
typedef struct TintMessage {
  uint32_t severity;    /* TINT_SEVERITY_* */
  const char *text;     /* One line. */
  const char *rendered; /* With the lines at fault, related places and notes. */
  uint32_t line;
  uint32_t column, offset, length; /* In bytes. */
  uint32_t utf16_column, utf16_offset, utf16_length;
  const char *file; /* The source's name, or that of a file which it includes. */
} TintMessage;

typedef struct TintMessages {
  const TintMessage *items;
  size_t count;
} TintMessages;

void tint_messages_destroy(TintMessages *messages);

/* ---- The first stage: once for each shader ---- */

typedef struct TintModule TintModule;

enum {
  TINT_LANGUAGE_WGSL = 0,
  TINT_LANGUAGE_SPIRV = 1,
  TINT_LANGUAGE_SPIRV_ASSEMBLY = 2,
  TINT_LANGUAGE_VULKAN_GLSL = 3
};

enum {
  TINT_STAGE_ANY = 0,
  TINT_STAGE_VERTEX = 1,
  TINT_STAGE_FRAGMENT = 2,
  TINT_STAGE_COMPUTE = 3,
  TINT_STAGE_GEOMETRY = 4,
  TINT_STAGE_TESS_CONTROL = 5,
  TINT_STAGE_TESS_EVALUATION = 6
};

/* A macro. Its name may have parameters, as in "SQUARE(x)". A NULL value stands for "1". */
typedef struct TintDefine {
  const char *name, *value;
} TintDefine;

typedef struct TintIncludedFile {
  const char *name; /* What messages call it; NULL for the path. Files with one name are the same. */
  const void *text;
  size_t size;
} TintIncludedFile;

/* Finds the file that `from` includes as "path" if `is_quoted`, and otherwise as <path>. It fills in
 * *file and returns true, or returns false. It runs within tint_module_create, on its thread, and
 * must not unwind. What *file points to is copied as soon as it returns. */
typedef bool (*TintIncludeFunction)(void *context, const char *path, bool is_quoted,
                                    const char *from, TintIncludedFile *file);

typedef struct TintModuleOptions {
  uint32_t language; /* TINT_LANGUAGE_* */
  const char *name;  /* What messages call the source. */
  /* The extensions and language features that WGSL may use, with spaces between them. NULL allows
   * all of WebGPU's. Names that the compiler does not know are ignored. */
  const char *wgsl_features;
  /* The rest is for Vulkan GLSL, which needs a stage. */
  uint32_t stage; /* TINT_STAGE_* */
  const TintDefine *defines;
  size_t define_count;
  TintIncludeFunction include; /* NULL makes #include an error. */
  void *include_context;
} TintModuleOptions;

/* Reads and checks a shader. *module is NULL unless the result is TINT_OK. Unless `messages` is
 * NULL, *messages is always set: to the warnings, or to the reasons for a failure. */
TintStatus tint_module_create(const void *source, size_t size, const TintModuleOptions *options,
                              TintModule **module, TintMessages **messages);

/* Entry points, inputs, outputs, overrides, resources and member offsets, as the JSON of one module
 * in docs/reflection.md. It is made on the first call, and lives as long as the module. NULL if
 * `module` is NULL or the compiler is at fault. */
const char *tint_module_reflection(const TintModule *module);

void tint_module_destroy(TintModule *module);

/* ---- What the host binds and uploads: see docs/glsl.md ---- */

/* A buffer, texture or sampler of the source. `element` is 0 unless the binding is an array. */
typedef struct TintHandle {
  uint32_t group, binding, element;
} TintHandle;

enum {
  TINT_RESOURCE_UNIFORM_BUFFER = 0,
  TINT_RESOURCE_STORAGE_BUFFER = 1,
  TINT_RESOURCE_TEXTURE = 2, /* With its sampler, if any. Of an external texture, the first plane. */
  TINT_RESOURCE_STORAGE_TEXTURE = 3,
  TINT_RESOURCE_EXTERNAL_PLANE = 4,      /* An external texture's second plane. */
  TINT_RESOURCE_EXTERNAL_PARAMETERS = 5, /* An external texture's uniform buffer. */
  TINT_RESOURCE_IMMEDIATES = 6,          /* A uniform buffer. It has no handle. */
  TINT_RESOURCE_HOST_VALUES = 7,         /* A uniform buffer. It has no handle. */
  TINT_RESOURCE_SAMPLER = 8,             /* Not in GLSL, where it goes with its texture. */
  TINT_RESOURCE_VERTEX_BUFFER = 9        /* In MSL. Its index is the handle's `element`. */
};

typedef struct TintResource {
  uint32_t kind; /* TINT_RESOURCE_* */
  TintHandle handle;
  bool has_sampler;
  TintHandle sampler;
  uint32_t slot; /* Its binding point, texture unit or image unit. */
} TintResource;

enum {
  TINT_VALUE_FIRST_VERTEX = 0,
  TINT_VALUE_FIRST_INSTANCE = 1,
  TINT_VALUE_MIN_DEPTH = 2, /* This and the next are floats; the others are uint32_t. */
  TINT_VALUE_MAX_DEPTH = 3,
  TINT_VALUE_LEVEL_COUNT = 4, /* This and the next two are about `handle`. */
  TINT_VALUE_SAMPLE_COUNT = 5,
  TINT_VALUE_BUFFER_SIZE = 6,
  TINT_VALUE_VIEW_INDEX = 7,
  TINT_VALUE_DYNAMIC_OFFSET = 8, /* Of `handle`. */
  TINT_VALUE_DRAW_INDEX = 9,
  TINT_VALUE_NUM_WORKGROUPS_X = 10,
  TINT_VALUE_NUM_WORKGROUPS_Y = 11,
  TINT_VALUE_NUM_WORKGROUPS_Z = 12,
  TINT_VALUE_VERTEX_BUFFER_SIZE = 13, /* In MSL. Its index is the handle's `element`. */
  TINT_VALUE_BINDING_COUNT = 14       /* Of `handle`, an array of resources without a size. */
};

/* A number that the target cannot find out, and where the host puts it. */
typedef struct TintHostValue {
  uint32_t kind; /* TINT_VALUE_* */
  TintHandle handle;
  bool in_block;   /* In TINT_RESOURCE_HOST_VALUES, and not in a uniform of its own. */
  uint16_t offset; /* Bytes into that buffer. */
} TintHostValue;

/* ---- The second stage: once for each stage of each pipeline ---- */

enum {
  TINT_OPTIMIZE = 1 << 0,
  TINT_INLINE_ALL = 1 << 1, /* Implies TINT_OPTIMIZE. */
  TINT_DEBUG_INFO = 1 << 2, /* Adds source positions to the code, and a source map. */
  TINT_RENAME_ALL = 1 << 3,
  TINT_BUFFER_SIZES_FROM_HOST = 1 << 4,
  TINT_DISABLE_ROBUSTNESS = 1 << 5,
  TINT_DISABLE_LOOP_GUARDS = 1 << 6,
  TINT_DISABLE_WORKGROUP_INIT = 1 << 7,
  TINT_DISABLE_DEPTH_REMAP = 1 << 8,
  TINT_DISABLE_DEPTH_CLAMP = 1 << 9,
  TINT_DISABLE_POINT_SIZE = 1 << 10,
  TINT_DISABLE_FLIP_Y = 1 << 11, /* By default y is flipped where that keeps the source's picture. */
  TINT_FLIP_Y = 1 << 12,
  TINT_DISABLE_BUFFER_ROBUSTNESS = 1 << 13, /* This and the next suit a robust device. */
  TINT_DISABLE_TEXTURE_ROBUSTNESS = 1 << 14,
  TINT_FIRST_VERTEX_PROVOKES = 1 << 15, /* For GLSL ES: the host makes the first vertex provoke. */
  TINT_ANY_VERTEX_PROVOKES = 1 << 16,   /* For GLSL ES: flat values do not differ in a primitive. */
  /* At most one of the next three, the same for every stage of a pipeline: the stage that feeds the
   * rasteriser. With none, each that could converts the position, and the next converts it back. */
  TINT_VERTEX_IS_LAST = 1 << 21,
  TINT_TESS_EVALUATION_IS_LAST = 1 << 22,
  TINT_GEOMETRY_IS_LAST = 1 << 23,
  TINT_WHOLE_MODULE = 1 << 17 /* For SPIR-V and WGSL: every entry point, and unset overrides stay open. */
};

/* A flag: render up to 63 views by the target's own multiview, and not by a draw for each. */
#define TINT_VIEWS(count) ((uint32_t)(count) << 24)

typedef struct TintOverride {
  const char *key; /* A name or a decimal id. */
  double value;
} TintOverride;

typedef struct TintBindingCount {
  uint32_t group, binding, count;
} TintBindingCount;

typedef struct TintSlot {
  uint32_t group, binding, slot;
} TintSlot;

typedef struct TintPipelineOptions {
  const char *entry_point;  /* NULL for the only one of `stage`. */
  uint32_t stage;           /* TINT_STAGE_* */
  uint32_t flags;           /* TINT_OPTIMIZE and the rest. */
  const char *glsl_version; /* "300es", "310es" (the default), "320es", "330", "400" to "460". */
  /* The driver's GL extensions, with spaces between them. NULL assumes all but those for f16. */
  const char *extensions;
  const TintOverride *overrides;
  size_t override_count;
  const TintSlot *slots; /* Bindings that are not listed get free slots of their kind. */
  size_t slot_count;
  /* Slots for what a binding does not identify, or those of the program's other stage. */
  const TintResource *resource_slots;
  size_t resource_slot_count;
  const TintHostValue *host_values;
  size_t host_value_count;
  const uint32_t *bgra_inputs; /* Locations of vertex inputs, for GLSL and HLSL. */
  size_t bgra_input_count;
  const TintBindingCount *binding_counts; /* For arrays of resources, in place of the source's. */
  size_t binding_count_count;
} TintPipelineOptions;

/* All 0 unless a compute shader has them. */
typedef struct TintWorkgroup {
  uint32_t size[3];
  uint32_t bytes; /* Of workgroup memory, as WebGPU counts them against its limit. */
  uint32_t subgroup_size;
} TintWorkgroup;

/* Checks an entry point with the options' overrides, as WebGPU does when it makes a pipeline, and
 * with no limit of a target. `workgroup` may be NULL. `messages` is as for tint_module_create. */
TintStatus tint_pipeline_check(const TintModule *module, const TintPipelineOptions *options,
                               TintWorkgroup *workgroup, TintMessages **messages);

/* ---- GLSL ---- */

typedef struct TintBoundResource {
  TintResource resource;
  const char *name;  /* Of the block, sampler or image in the GLSL. */
  uint32_t min_size; /* The fewest bytes of a buffer that may be bound; otherwise 0. */
} TintBoundResource;

typedef struct TintUpload {
  TintHostValue value;
  const char *uniform; /* NULL if the value is in the block. */
} TintUpload;

typedef struct TintShader {
  const char *code;
  size_t code_length;
  const TintBoundResource *resources;
  size_t resource_count;
  bool declares_slots; /* If not, the host assigns slots by name after linking. */
  const TintUpload *uploads;
  size_t upload_count;
  const char *extensions;     /* Those that the code requires, with spaces between them. */
  uint32_t workgroup_size[3]; /* This and the next two are 0 unless a compute shader has them. */
  uint32_t workgroup_bytes;
  uint32_t subgroup_size;
  const char *source_map; /* With TINT_DEBUG_INFO, the JSON of docs/debug-info.md; otherwise NULL. */
} TintShader;

/* Writes one entry point as GLSL. *shader is NULL unless the result is TINT_OK. `messages` is as for
 * tint_module_create. */
TintStatus tint_shader_create(const TintModule *module, const TintPipelineOptions *options,
                              TintShader **shader, TintMessages **messages);

/* The same, so that the slots and varyings agree with `other`, a stage of the same program, unless
 * that is NULL. Write the fragment shader first. */
TintStatus tint_shader_create_linked(const TintModule *module, const TintPipelineOptions *options,
                                     const TintShader *other, TintShader **shader,
                                     TintMessages **messages);

/* Whether `fragment` must be written again, linked with the `vertex` shader that was linked with it. */
bool tint_shader_needs_relinking(const TintShader *fragment, const TintShader *vertex);

void tint_shader_destroy(TintShader *shader);

/* ---- What SPIR-V, WGSL, HLSL and MSL have in common ----
 *
 * Each tint_<target>_create takes the pipeline's options, less `glsl_version`, `extensions` and
 * `resource_slots`, and then its own. *shader is NULL unless the result is TINT_OK, and `messages` is
 * as for tint_module_create. A library that is built without a target lacks its functions. */

/* What a binding of the source becomes. `set` is the descriptor set, group or register space. */
typedef struct TintRebinding {
  uint32_t group, binding, set, slot;
} TintRebinding;

typedef struct TintPlacement {
  uint32_t kind; /* TINT_RESOURCE_* */
  TintHandle handle;
  uint32_t set, slot; /* MSL has no sets. */
} TintPlacement;

typedef struct TintOutputOptions {
  const char *version; /* NULL for the default. Each target says which it has. */
  const char *rename_entry_point;
  const TintRebinding *bindings; /* The pipeline's `slots` do the same within a group. */
  size_t binding_count;
  /* Places for what a binding does not identify. SPIR-V and WGSL make a uniform buffer of immediates
   * that have one. */
  const TintPlacement *placements;
  size_t placement_count;
} TintOutputOptions;

typedef struct TintPlacedResource {
  TintPlacement placement;
  /* In the target's terms: a descriptor type such as "sampled_image", a WGSL declaration such as
   * "depth_texture", the letter of an HLSL register, or Metal's "buffer", "texture" or "sampler". */
  const char *type;
  uint32_t count;    /* How many slots it takes. */
  uint32_t min_size; /* The fewest bytes of a buffer that may be bound, where the target sets that. */
} TintPlacedResource;

/* What the host must know to run the code. */
typedef struct TintOutput {
  const char *const *entry_point_names; /* In the code. Only a whole module has other than one. */
  size_t entry_point_count;
  const TintPlacedResource *resources;
  size_t resource_count;
  const TintHostValue *uploads; /* All are in the block; in SPIR-V that is the push constants. */
  size_t upload_count;
  TintWorkgroup workgroup;
  const char *source_map; /* As in TintShader. SPIR-V has debug instructions instead. */
} TintOutput;

/* ---- SPIR-V: see docs/spirv.md ---- */

typedef struct TintSpirvOptions {
  TintOutputOptions common; /* Versions "1.0" to "1.6". By default "1.3", or the source's if later. */
  const char *capabilities; /* Those that the code may need, with spaces between them. NULL allows all. */
  /* The device's enabled features, by Vulkan's names, with spaces between them. Some, such as
   * shaderDemoteToHelperInvocation, give shorter code. */
  const char *features;
  } TintSpirvOptions;

typedef struct TintSpecializationConstant {
  const char *name;
  uint32_t id, size;
  bool is_required; /* It has no default. */
} TintSpecializationConstant;

typedef struct TintSpirvShader {
  const uint32_t *words;
  size_t word_count;
  TintOutput output;
  const char *version;
  const char *capabilities, *extensions; /* Those that the code declares, with spaces between them. */
  uint32_t push_constant_size;
  bool keeps_source_layouts; /* It may need uniformBufferStandardLayout or scalarBlockLayout. */
  const TintSpecializationConstant *specialization_constants;
  size_t specialization_constant_count;
} TintSpirvShader;

TintStatus tint_spirv_create(const TintModule *module, const TintPipelineOptions *pipeline,
                             const TintSpirvOptions *options, TintSpirvShader **shader,
                             TintMessages **messages);

void tint_spirv_destroy(TintSpirvShader *shader);

/* ---- WGSL: see docs/wgsl.md ---- */

/* The format of a storage image whose source names none. */
typedef struct TintStorageFormat {
  uint32_t group, binding;
  const char *format; /* As in WGSL, such as "rgba8unorm". */
} TintStorageFormat;

typedef struct TintWgslOptions {
  TintOutputOptions common; /* Versions "browser", the default, and "portable". */
  bool minify;
  bool wgpu_extensions;            /* Whether the code may use them. */
  uint32_t sampler_binding_offset; /* From a combined sampler's texture to its sampler. 0 means 500. */
  const TintStorageFormat *storage_formats;
  size_t storage_format_count;
} TintWgslOptions;

typedef struct TintWgslShader {
  const char *code;
  size_t code_length;
  TintOutput output;
  const char *extensions; /* Those that the code uses, with spaces between them. */
} TintWgslShader;

TintStatus tint_wgsl_create(const TintModule *module, const TintPipelineOptions *pipeline,
                            const TintWgslOptions *options, TintWgslShader **shader,
                            TintMessages **messages);

void tint_wgsl_destroy(TintWgslShader *shader);

/* ---- HLSL: see docs/hlsl.md ---- */

typedef struct TintHlslShader {
  const char *code;
  size_t code_length;
  TintOutput output;
  const char *profile;    /* Such as "ps_6_0". */
  bool needs_16bit_types; /* DXC must be given -enable-16bit-types. */
} TintHlslShader;

typedef struct TintHlslOptions {
  TintOutputOptions common;          /* Versions "5.1", and "6.0" (the default) to "6.8". */
  const TintHlslShader *fragment;    /* The next stage, fragment or geometry, to agree with, or NULL. */
  const TintHandle *dynamic_offsets; /* Storage buffers whose offset and size the host uploads. */
  size_t dynamic_offset_count;
  bool disable_draw_offsets; /* Adds no first vertex or first instance to Direct3D's ids. */
} TintHlslOptions;

TintStatus tint_hlsl_create(const TintModule *module, const TintPipelineOptions *pipeline,
                            const TintHlslOptions *options, TintHlslShader **shader,
                            TintMessages **messages);

void tint_hlsl_destroy(TintHlslShader *shader);

/* ---- MSL: see docs/msl.md ---- */

typedef struct TintVertexAttribute {
  uint32_t location;
  const char *format; /* As WebGPU spells it, such as "float32x3". */
  uint32_t offset;
} TintVertexAttribute;

typedef struct TintVertexBuffer {
  uint32_t stride;
  bool per_instance;
  const TintVertexAttribute *attributes;
  size_t attribute_count;
} TintVertexBuffer;

typedef struct TintMslOptions {
  TintOutputOptions common;               /* The newest version to use, from "2.1". By default, any. */
  const TintVertexBuffer *vertex_buffers; /* With any, the shader fetches its own attributes. */
  size_t vertex_buffer_count;
  bool has_sample_mask;
  uint32_t sample_mask; /* The samples that a fragment may cover. */
} TintMslOptions;

typedef struct TintThreadgroupMemory {
  uint32_t slot, bytes;
} TintThreadgroupMemory;

typedef struct TintMslShader {
  const char *code;
  size_t code_length;
  TintOutput output;
  const char *version;      /* The oldest that compiles it. */
  bool preserve_invariance; /* It must be compiled with preserveInvariance. */
  const TintThreadgroupMemory *threadgroup_memory; /* For setThreadgroupMemoryLength. */
  size_t threadgroup_memory_count;
} TintMslShader;

TintStatus tint_msl_create(const TintModule *module, const TintPipelineOptions *pipeline,
                           const TintMslOptions *options, TintMslShader **shader,
                           TintMessages **messages);

void tint_msl_destroy(TintMslShader *shader);

#ifdef __cplusplus
}
#endif

#endif
