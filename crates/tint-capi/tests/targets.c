/* Run by `cargo xtask c-api`. It sets or reads every field of the targets other than GLSL, so a
 * layout that differs from the library's shows here. */
#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "tint_rs.h"

static const char SCENE[] =
    "@id(7) override width: u32;\n"
    "var<immediate> shift: vec4f;\n"
    "var<workgroup> counts: array<u32, 8>;\n"
    "@group(0) @binding(1) var<uniform> color: vec4f;\n"
    "@group(0) @binding(2) var video: texture_external;\n"
    "@group(2) @binding(4) var<storage, read_write> words: array<u32>;\n"
    "struct Out { @builtin(position) @invariant at: vec4f, @location(0) unread: f32 }\n"
    "@vertex fn place(@location(3) corner: vec4f, @builtin(instance_index) i: u32) -> Out {\n"
    "  return Out(corner + shift + color, f32(i));\n"
    "}\n"
    "@fragment fn shade() -> @location(0) vec4f {\n"
    "  if color.a < 0 { discard; }\n"
    "  return textureLoad(video, vec2(0));\n"
    "}\n"
    "@compute @workgroup_size(width, 2) fn count() { words[words[0]] = counts[words[1]]; }\n";

static const TintOverride WIDTH = {.key = "7", .value = 16};
static const TintPipelineOptions COUNT = {.entry_point = "count", .overrides = &WIDTH, .override_count = 1};
static const TintPipelineOptions PLACE = {.entry_point = "place"};
static const TintPipelineOptions SHADE = {.entry_point = "shade"};
static const TintPipelineOptions WHOLE = {.flags = TINT_WHOLE_MODULE};
static const TintRebinding WORDS = {.group = 2, .binding = 4, .set = 1, .slot = 9};
static const TintPlacement IMMEDIATES = {.kind = TINT_RESOURCE_IMMEDIATES, .set = 3, .slot = 5};

/* Renames the entry point, moves `words` and places the immediates. */
static TintOutputOptions common(const char *version) {
  return (TintOutputOptions){version, "start", &WORDS, 1, &IMMEDIATES, 1};
}

static const TintPlacedResource *find(const TintOutput *output, uint32_t kind) {
  for (size_t i = 0; i < output->resource_count; i++) {
    if (output->resources[i].placement.kind == kind) return &output->resources[i];
  }
  assert(!"the shader has such a resource");
  return NULL;
}

/* What every target says of COUNT with the common options. */
static void check_count(const TintOutput *output, uint32_t set, const char *type) {
  assert(output->entry_point_count == 1 && !strcmp(output->entry_point_names[0], "start"));
  assert(output->workgroup.size[0] == 16 && output->workgroup.size[1] == 2);
  assert(output->workgroup.bytes == 32 && output->source_map == NULL);
  const TintPlacedResource *words = find(output, TINT_RESOURCE_STORAGE_BUFFER);
  assert(words->placement.handle.group == 2 && words->placement.handle.binding == 4);
  assert(words->placement.set == set && words->placement.slot == 9);
  assert(!strcmp(words->type, type) && words->count == 1);
}

static void spirv(const TintModule *module) {
  TintSpirvShader *shader;
  TintSpirvOptions options = {.common = common("1.5")};
  assert(tint_spirv_create(module, &COUNT, &options, &shader, NULL) == TINT_OK);
  check_count(&shader->output, 1, "storage_buffer");
  assert(shader->word_count > 5 && shader->words[0] == 0x07230203 && shader->words[1] == 0x10500);
  assert(!strcmp(shader->version, "1.5") && !shader->keeps_source_layouts);
  assert(shader->output.resources[0].min_size == 4 && shader->specialization_constant_count == 0);
  tint_spirv_destroy(shader);

  assert(tint_spirv_create(module, &PLACE, &options, &shader, NULL) == TINT_OK);
  assert(find(&shader->output, TINT_RESOURCE_IMMEDIATES)->placement.set == 3);
  tint_spirv_destroy(shader);

  TintPlacement parts[] = {{TINT_RESOURCE_EXTERNAL_PLANE, {0, 2, 0}, 1, 6},
                           {TINT_RESOURCE_EXTERNAL_PARAMETERS, {0, 2, 0}, 1, 7}};
  options = (TintSpirvOptions){.common = {.placements = parts, .placement_count = 2}};
  options.features = "shaderDemoteToHelperInvocation";
  assert(tint_spirv_create(module, &SHADE, &options, &shader, NULL) == TINT_OK);
  assert(find(&shader->output, TINT_RESOURCE_EXTERNAL_PARAMETERS)->placement.slot == 7);
  assert(strstr(shader->capabilities, "DemoteToHelperInvocation") && strstr(shader->extensions, "demote"));
  tint_spirv_destroy(shader);
  options.capabilities = "Shader";
  assert(tint_spirv_create(module, &SHADE, &options, &shader, NULL) == TINT_OK);
  assert(!strcmp(shader->capabilities, "Shader"));
  tint_spirv_destroy(shader);
  options.common.placement_count = 1;
  assert(tint_spirv_create(module, &SHADE, &options, &shader, NULL) == TINT_INVALID_ARGUMENT);
  assert(tint_spirv_create(module, &(TintPipelineOptions){.entry_point = SHADE.entry_point, .binding_count_count = 1}, NULL, &shader, NULL) == TINT_INVALID_ARGUMENT);

  assert(tint_spirv_create(module, &WHOLE, NULL, &shader, NULL) == TINT_OK);
  assert(shader->output.entry_point_count == 3 && shader->push_constant_size == 16);
  TintSpecializationConstant width = shader->specialization_constants[0];
  assert(!strcmp(width.name, "width") && width.id == 7 && width.size == 4 && width.is_required);
  tint_spirv_destroy(shader);
}

static void wgsl(const TintModule *module) {
  TintWgslShader *shader;
  TintWgslOptions options = {.common = common("portable"), .minify = true, .sampler_binding_offset = 8};
  assert(tint_wgsl_create(module, &COUNT, &options, &shader, NULL) == TINT_OK);
  check_count(&shader->output, 1, "storage_buffer");
  assert(shader->code_length == strlen(shader->code) && strstr(shader->code, "@group(1)@binding(9)"));
  assert(!*shader->extensions && shader->output.upload_count == 0);
  tint_wgsl_destroy(shader);

  TintPipelineOptions whole = {.flags = TINT_WHOLE_MODULE | TINT_DEBUG_INFO};
  assert(tint_wgsl_create(module, &whole, NULL, &shader, NULL) == TINT_OK);
  assert(strstr(shader->code, "override width") && !strcmp(shader->output.entry_point_names[2], "count"));
  assert(strstr(shader->output.source_map, "\"lines\""));
  tint_wgsl_destroy(shader);
}

static void wgsl_from_glsl(void) {
  const char text[] = "#version 450\nlayout(binding = 3) writeonly uniform image2D canvases[2];\n"
                      "void main() { imageStore(canvases[1], ivec2(0), vec4(1)); }";
  TintModuleOptions reading = {.language = TINT_LANGUAGE_VULKAN_GLSL, .stage = TINT_STAGE_COMPUTE};
  TintModule *module;
  assert(tint_module_create(text, strlen(text), &reading, &module, NULL) == TINT_OK);
  TintWgslShader *shader;
  assert(tint_wgsl_create(module, NULL, NULL, &shader, NULL) == TINT_UNSUPPORTED);
  TintStorageFormat format = {0, 3, "rgba8"};
  TintWgslOptions options = {.storage_formats = &format, .storage_format_count = 1};
  assert(tint_wgsl_create(module, NULL, &options, &shader, NULL) == TINT_INVALID_ARGUMENT);
  format.format = "bgra8unorm";
  assert(tint_wgsl_create(module, NULL, &options, &shader, NULL) == TINT_OK);
  assert(strstr(shader->code, "texture_storage_2d<bgra8unorm, write>") && shader->output.resource_count == 1);
  TintPlacement place = shader->output.resources[0].placement;
  assert(place.handle.binding == 3 && place.handle.element == 1 && place.slot == 19);
  tint_wgsl_destroy(shader);
  tint_module_destroy(module);
}

static void hlsl(const TintModule *module) {
  TintHlslShader *shader, *fragment;
  TintHandle dynamic = {2, 4, 0};
  TintHlslOptions options = {.common = common("6.2"), .dynamic_offsets = &dynamic, .dynamic_offset_count = 1};
  TintHostValue offset = {TINT_VALUE_DYNAMIC_OFFSET, {2, 4, 0}, true, 20};
  TintPipelineOptions count = COUNT;
  count.host_values = &offset, count.host_value_count = 1;
  assert(tint_hlsl_create(module, &count, &options, &shader, NULL) == TINT_OK);
  check_count(&shader->output, 1, "u");
  assert(shader->code_length == strlen(shader->code) && strstr(shader->code, "register(u9, space1)"));
  assert(!strcmp(shader->profile, "cs_6_2") && !shader->needs_16bit_types);
  bool is_placed = false;
  for (size_t i = 0; i < shader->output.upload_count; i++) {
    TintHostValue upload = shader->output.uploads[i];
    is_placed |= upload.kind == TINT_VALUE_DYNAMIC_OFFSET && upload.offset == 20;
  }
  assert(is_placed);
  tint_hlsl_destroy(shader);

  assert(tint_hlsl_create(module, &PLACE, NULL, &shader, NULL) == TINT_OK);
  assert(strstr(shader->code, "TEXCOORD0") && shader->output.upload_count == 1);
  tint_hlsl_destroy(shader);
  assert(tint_hlsl_create(module, &SHADE, NULL, &fragment, NULL) == TINT_OK);
  options = (TintHlslOptions){.fragment = fragment, .disable_draw_offsets = true};
  assert(tint_hlsl_create(module, &PLACE, &options, &shader, NULL) == TINT_OK);
  assert(!strstr(shader->code, "TEXCOORD0") && shader->output.upload_count == 0);
  tint_hlsl_destroy(shader);
  tint_hlsl_destroy(fragment);
  assert(tint_hlsl_create(module, &WHOLE, NULL, &shader, NULL) == TINT_INVALID_ARGUMENT);
}

static void msl(const TintModule *module) {
  TintMslShader *shader;
  TintMslOptions options = {.common = common("2.3")};
  assert(tint_msl_create(module, &COUNT, &options, &shader, NULL) == TINT_OK);
  check_count(&shader->output, 0, "buffer");
  assert(shader->code_length == strlen(shader->code) && strstr(shader->code, "[[buffer(9)]]"));
  assert(!strcmp(shader->version, "2.1") && !shader->preserve_invariance);
  assert(shader->threadgroup_memory_count == 1 && shader->threadgroup_memory[0].bytes == 32);
  assert(shader->threadgroup_memory[0].slot == 0);
  assert(shader->output.uploads[0].kind == TINT_VALUE_BUFFER_SIZE);
  tint_msl_destroy(shader);

  TintVertexAttribute corner = {.location = 3, .format = "unorm8x4", .offset = 4};
  TintVertexBuffer buffers[] = {{.stride = 4}, {8, true, &corner, 1}};
  options.vertex_buffers = buffers, options.vertex_buffer_count = 2;
  assert(tint_msl_create(module, &PLACE, &options, &shader, NULL) == TINT_OK);
  assert(find(&shader->output, TINT_RESOURCE_VERTEX_BUFFER)->placement.handle.element == 1);
  assert(find(&shader->output, TINT_RESOURCE_IMMEDIATES)->placement.slot == 5);
  assert(shader->preserve_invariance && shader->output.upload_count == 1);
  TintHostValue size = shader->output.uploads[0];
  assert(size.kind == TINT_VALUE_VERTEX_BUFFER_SIZE && size.handle.element == 1 && size.in_block);
  tint_msl_destroy(shader);
  corner.format = "unorm9";
  assert(tint_msl_create(module, &PLACE, &options, &shader, NULL) == TINT_INVALID_ARGUMENT);

  options = (TintMslOptions){.has_sample_mask = true, .sample_mask = 77};
  assert(tint_msl_create(module, &SHADE, &options, &shader, NULL) == TINT_OK);
  assert(strstr(shader->code, "[[sample_mask]]") && strstr(shader->code, "77"));
  tint_msl_destroy(shader);
}

/* A geometry shader converts the positions that it reads, unless it is known to be the last stage. */
static void stages(void) {
  static const char SOURCE[] =
      "#version 450\n#extension GL_EXT_multiview : require\n"
      "layout(points) in; layout(points, max_vertices = 1) out;\n"
      "void main() { gl_Position = gl_in[0].gl_Position * gl_ViewIndex; EmitVertex(); }\n";
  TintModuleOptions reading = {.language = TINT_LANGUAGE_VULKAN_GLSL, .stage = TINT_STAGE_GEOMETRY};
  TintModule *module;
  assert(tint_module_create(SOURCE, strlen(SOURCE), &reading, &module, NULL) == TINT_OK);

  TintHlslOptions options = {.common = {.version = "6.1"}};
  TintPipelineOptions pipeline = {.stage = TINT_STAGE_GEOMETRY};
  TintHlslShader *shader;
  assert(tint_hlsl_create(module, &pipeline, &options, &shader, NULL) == TINT_OK);
  assert(strstr(shader->code, "float4 position =") && !strstr(shader->code, "SV_ViewID"));
  tint_hlsl_destroy(shader);

  pipeline.flags = TINT_GEOMETRY_IS_LAST | TINT_VIEWS(2);
  assert(tint_hlsl_create(module, &pipeline, &options, &shader, NULL) == TINT_OK);
  assert(!strstr(shader->code, "float4 position =") && strstr(shader->code, "SV_ViewID"));
  tint_hlsl_destroy(shader);

  pipeline.flags = TINT_VERTEX_IS_LAST;
  assert(tint_hlsl_create(module, &pipeline, &options, &shader, NULL) != TINT_OK);
  tint_module_destroy(module);
}

int main(void) {
  TintModule *module;
  assert(tint_module_create(SCENE, strlen(SCENE), NULL, &module, NULL) == TINT_OK);
  spirv(module);
  wgsl(module);
  wgsl_from_glsl();
  hlsl(module);
  msl(module);
  tint_module_destroy(module);
  stages();
  puts("every target works");
  return 0;
}
