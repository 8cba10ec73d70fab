/* Run by `cargo xtask c-api`. It sets or reads every field of the header, so a layout that differs
 * from the library's shows here. */
#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "tint_rs.h"

static const char SCENE[] =
    "@group(0) @binding(1) var<uniform> tint: vec4f;\n"
    "@group(1) @binding(2) var picture: texture_2d<f32>;\n"
    "@group(1) @binding(3) var smooth_sampler: sampler;\n"
    "@group(2) @binding(4) var<storage, read_write> words: array<u32>;\n"
    "var<workgroup> counts: array<u32, 8>;\n"
    "override width: u32;\n"
    "fn twice(n: u32) -> u32 { return n + n; }\n"
    "@vertex fn place(@location(3) corner: vec4f, @builtin(instance_index) instance: u32)\n"
    "    -> @builtin(position) vec4f { return corner * f32(instance); }\n"
    "@fragment fn shade() -> @location(0) vec4f {\n"
    "  return tint * textureSample(picture, smooth_sampler, vec2(0.5));\n"
    "}\n"
    "@fragment fn deepen(@location(0) z: f32) -> @builtin(frag_depth) f32 { return z; }\n"
    "@compute @workgroup_size(width, 2, 3) fn count() {\n"
    "  while words[0] != 0 { words[0] = twice(words[1]); }\n"
    "  words[words[2]] = arrayLength(&words) + counts[words[3]];\n"
    "}\n";

static const TintOverride WIDTH = {.key = "width", .value = 16};

static TintModule *read_wgsl(const char *text) {
  TintModule *module;
  assert(tint_module_create(text, strlen(text), NULL, &module, NULL) == TINT_OK);
  return module;
}

static TintShader *write_glsl(const TintModule *module, TintPipelineOptions options) {
  TintShader *shader;
  TintMessages *messages;
  TintStatus status = tint_shader_create(module, &options, &shader, &messages);
  for (size_t i = 0; i < messages->count; i++) puts(messages->items[i].rendered);
  assert(status == TINT_OK && messages->count == 0 && shader->code_length == strlen(shader->code));
  tint_messages_destroy(messages);
  return shader;
}

static void expect_refusal(const TintModule *module, TintPipelineOptions options,
                           TintStatus expected, const char *words) {
  TintShader *shader;
  TintMessages *messages;
  assert(tint_shader_create(module, &options, &shader, &messages) == expected);
  assert(shader == NULL && messages->count == 1 && strstr(messages->items[0].rendered, words));
  tint_messages_destroy(messages);
}

static void messages_have_positions(void) {
  const char text[] = "// \xF0\x9D\x92\xB3\n/*\xC3\xA9*/ const a = \xC3\xA9t\xC3\xA9;";
  TintModuleOptions options = {.name = "sky.wgsl"};
  TintModule *module;
  TintMessages *messages;
  assert(tint_module_create(text, strlen(text), &options, &module, &messages) == TINT_INVALID_SHADER);
  assert(module == NULL && messages->count == 1);
  TintMessage message = messages->items[0];
  assert(message.severity == TINT_SEVERITY_ERROR && strstr(message.text, "\xC3\xA9t\xC3\xA9"));
  assert(strstr(message.rendered, "sky.wgsl:2:17") && message.line == 2);
  assert(message.column == 18 && message.offset == 25 && message.length == 5);
  assert(message.utf16_column == 17 && message.utf16_offset == 22 && message.utf16_length == 3);
  tint_messages_destroy(messages);
}

static void a_valid_shader_can_have_warnings(void) {
  const char text[] = "diagnostic(warning, derivative_uniformity);\n"
                      "@fragment fn main(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }";
  TintModule *module;
  TintMessages *messages;
  assert(tint_module_create(text, strlen(text), NULL, &module, &messages) == TINT_OK);
  tint_module_destroy(module);
  assert(messages->count == 1 && messages->items[0].severity == TINT_SEVERITY_WARNING);
  tint_messages_destroy(messages);
}

static void the_host_chooses_wgsl_features(void) {
  const char text[] = "enable f16; @compute @workgroup_size(1) fn main() { var x = 1h; x += x; }";
  TintModuleOptions options = {.wgsl_features = "subgroups"};
  TintModule *module;
  assert(tint_module_create(text, strlen(text), &options, &module, NULL) == TINT_INVALID_SHADER);
  options.wgsl_features = "from_the_future f16";
  assert(tint_module_create(text, strlen(text), &options, &module, NULL) == TINT_OK);

  const char *half = "GL_AMD_gpu_shader_half_float";
  TintShader *shader = write_glsl(module, (TintPipelineOptions){.extensions = half});
  assert(strcmp(shader->extensions, half) == 0 && strstr(shader->code, half));
  tint_shader_destroy(shader);
  shader = write_glsl(module, (TintPipelineOptions){.extensions = "GL_none"});
  assert(!strstr(shader->code, "#extension"));
  tint_shader_destroy(shader);
  tint_module_destroy(module);
}

static void spirv_is_read(void) {
  const char text[] = "OpCapability Shader\nOpMemoryModel Logical GLSL450\n"
                      "OpEntryPoint GLCompute %main \"main\"\nOpExecutionMode %main LocalSize 4 1 1\n"
                      "%void = OpTypeVoid\n%type = OpTypeFunction %void\n"
                      "%main = OpFunction %void None %type\n%start = OpLabel\nOpReturn\nOpFunctionEnd";
  TintModuleOptions options = {.language = TINT_LANGUAGE_SPIRV};
  TintModule *module;
  assert(tint_module_create(text, strlen(text), &options, &module, NULL) == TINT_INVALID_SHADER);
  options.language = TINT_LANGUAGE_SPIRV_ASSEMBLY;
  assert(tint_module_create(text, strlen(text), &options, &module, NULL) == TINT_OK);
  TintShader *shader;
  assert(tint_shader_create(module, NULL, &shader, NULL) == TINT_OK);
  tint_module_destroy(module);
  assert(shader->workgroup_size[0] == 4);
  tint_shader_destroy(shader);
}

static const TintBoundResource *find(const TintShader *shader, uint32_t kind) {
  for (size_t i = 0; i < shader->resource_count; i++) {
    if (shader->resources[i].resource.kind == kind) return &shader->resources[i];
  }
  assert(!"the shader has such a resource");
  return NULL;
}

static void resources_get_their_slots(const TintModule *module) {
  TintSlot slot = {.group = 0, .binding = 1, .slot = 5};
  TintResource pair = {TINT_RESOURCE_TEXTURE, {1, 2, 0}, true, {1, 3, 0}, 7};
  TintPipelineOptions options = {.entry_point = "shade", .glsl_version = "300es"};
  options.slots = &slot, options.slot_count = 1;
  options.resource_slots = &pair, options.resource_slot_count = 1;
  TintShader *shader = write_glsl(module, options);

  assert(strstr(shader->code, "#version 300 es") == shader->code && !shader->declares_slots);
  assert(shader->resource_count == 2 && shader->workgroup_size[0] == 0);
  const TintBoundResource *buffer = find(shader, TINT_RESOURCE_UNIFORM_BUFFER);
  assert(buffer->resource.slot == 5 && buffer->min_size == 16 && strstr(shader->code, buffer->name));
  TintResource texture = find(shader, TINT_RESOURCE_TEXTURE)->resource;
  assert(texture.slot == 7 && texture.handle.group == 1 && texture.handle.binding == 2);
  assert(texture.has_sampler && texture.sampler.binding == 3 && texture.sampler.element == 0);
  tint_shader_destroy(shader);
}

static void uploads_go_where_the_host_says(const TintModule *module) {
  TintPipelineOptions options = {.stage = TINT_STAGE_VERTEX};
  TintShader *shader = write_glsl(module, options);
  assert(shader->declares_slots && shader->upload_count == 1);
  assert(shader->uploads[0].value.kind == TINT_VALUE_FIRST_INSTANCE);
  assert(!shader->uploads[0].value.in_block && strstr(shader->code, shader->uploads[0].uniform));
  assert(!strstr(shader->code, ".zyxw"));
  tint_shader_destroy(shader);

  TintHostValue place = {.kind = TINT_VALUE_FIRST_INSTANCE, .in_block = true, .offset = 20};
  uint32_t bgra = 3;
  options.host_values = &place, options.host_value_count = 1;
  options.bgra_inputs = &bgra, options.bgra_input_count = 1;
  shader = write_glsl(module, options);
  assert(shader->uploads[0].value.in_block && shader->uploads[0].value.offset == 20);
  assert(shader->uploads[0].uniform == NULL && find(shader, TINT_RESOURCE_HOST_VALUES)->min_size >= 24);
  assert(strstr(shader->code, ".zyxw"));
  tint_shader_destroy(shader);
}

static void overrides_size_the_workgroup(const TintModule *module) {
  TintPipelineOptions options = {.stage = TINT_STAGE_COMPUTE, .flags = TINT_BUFFER_SIZES_FROM_HOST};
  expect_refusal(module, options, TINT_INVALID_PIPELINE, "width");
  assert(tint_pipeline_check(module, &options, NULL, NULL) == TINT_INVALID_PIPELINE);
  options.overrides = &WIDTH, options.override_count = 1;
  TintWorkgroup workgroup;
  assert(tint_pipeline_check(module, &options, &workgroup, NULL) == TINT_OK);
  assert(workgroup.size[0] == 16 && workgroup.bytes == 32 && workgroup.subgroup_size == 0);
  TintShader *shader = write_glsl(module, options);
  assert(!memcmp(shader->workgroup_size, (uint32_t[]){16, 2, 3}, sizeof shader->workgroup_size));
  assert(shader->workgroup_bytes == 32 && shader->subgroup_size == 0 && !*shader->extensions);
  assert(shader->uploads[0].value.kind == TINT_VALUE_BUFFER_SIZE);
  assert(shader->uploads[0].value.handle.group == 2 && shader->uploads[0].value.handle.binding == 4);
  tint_shader_destroy(shader);
}

static void stages_link(void) {
  TintModule *first = read_wgsl(
      "@group(0) @binding(5) var<uniform> both: vec4f;\n"
      "struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat) id: u32 }\n"
      "@vertex fn place(@builtin(vertex_index) index: u32) -> Out { return Out(both, index); }");
  TintModule *second = read_wgsl(
      "@group(0) @binding(1) var<uniform> own: vec4f;\n"
      "@group(0) @binding(5) var<uniform> both: vec4f;\n"
      "@fragment fn shade() -> @location(0) vec4f { return own + both; }");
  TintPipelineOptions options = {0};
  expect_refusal(first, options, TINT_UNSUPPORTED, "flat");
  options.flags = TINT_FIRST_VERTEX_PROVOKES;
  TintShader *fragment = write_glsl(second, options), *vertex;
  assert(tint_shader_create_linked(first, &options, fragment, &vertex, NULL) == TINT_OK);
  assert(vertex->resources[0].resource.slot == 1 && fragment->resources[1].resource.slot == 1);
  assert(!tint_shader_needs_relinking(fragment, vertex));
  tint_shader_destroy(vertex);
  tint_shader_destroy(fragment);
  tint_module_destroy(first);
  tint_module_destroy(second);
}

static void each_flag_changes_the_code(const TintModule *module) {
  const struct {
    const char *entry_point;
    uint32_t flags;
    bool is_default;
  } cases[] = {
      {"count", TINT_OPTIMIZE, false},
      {"count", TINT_INLINE_ALL, false},
      {"count", TINT_DEBUG_INFO, false},
      {"count", TINT_RENAME_ALL, false},
      {"count", TINT_DISABLE_ROBUSTNESS, false},
      {"count", TINT_DISABLE_BUFFER_ROBUSTNESS, false},
      {"count", TINT_DISABLE_TEXTURE_ROBUSTNESS, true},
      {"count", TINT_DISABLE_LOOP_GUARDS, false},
      {"count", TINT_DISABLE_WORKGROUP_INIT, false},
      {"deepen", TINT_DISABLE_DEPTH_CLAMP, false},
      {"place", TINT_DISABLE_DEPTH_REMAP, false},
      {"place", TINT_DISABLE_POINT_SIZE, false},
      {"place", TINT_DISABLE_FLIP_Y, false},
      {"place", TINT_FLIP_Y, true},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    TintPipelineOptions options = {.entry_point = cases[i].entry_point};
    options.overrides = &WIDTH, options.override_count = 1;
    TintShader *plain = write_glsl(module, options);
    options.flags = cases[i].flags;
    TintShader *flagged = write_glsl(module, options);
    assert(!strcmp(plain->code, flagged->code) == cases[i].is_default);
    bool has_map = flagged->source_map && strstr(flagged->source_map, "\"glsl_line\"");
    assert(has_map == (cases[i].flags == TINT_DEBUG_INFO));
    tint_shader_destroy(plain);
    tint_shader_destroy(flagged);
  }
}

static void wrong_arguments_are_refused(const TintModule *module) {
  typedef TintPipelineOptions Options;
  expect_refusal(module, (Options){.entry_point = "paint"}, TINT_UNKNOWN_ENTRY_POINT, "shade");
  expect_refusal(module, (Options){.stage = TINT_STAGE_FRAGMENT}, TINT_UNKNOWN_ENTRY_POINT, "deepen");
  expect_refusal(NULL, (Options){0}, TINT_INVALID_ARGUMENT, "module");
  expect_refusal(module, (Options){.stage = 9}, TINT_INVALID_ARGUMENT, "stage");
  expect_refusal(module, (Options){.entry_point = "\xFF"}, TINT_INVALID_ARGUMENT, "entry_point");
  expect_refusal(module, (Options){"shade", .flags = 1u << 31}, TINT_INVALID_ARGUMENT, "flags");
  expect_refusal(module, (Options){"shade", .glsl_version = "1"}, TINT_INVALID_ARGUMENT, "version");
  expect_refusal(module, (Options){"shade", .slot_count = 1}, TINT_INVALID_ARGUMENT, "slots");

  TintModule *none;
  assert(tint_module_create(NULL, 1, NULL, &none, NULL) == TINT_INVALID_ARGUMENT && none == NULL);
  assert(tint_module_create("\xFF", 1, NULL, &none, NULL) == TINT_INVALID_ARGUMENT);
  assert(tint_module_create("", 0, NULL, NULL, NULL) == TINT_INVALID_ARGUMENT);
  assert(tint_module_reflection(NULL) == NULL);
  tint_module_destroy(NULL);
  tint_shader_destroy(NULL);
  tint_messages_destroy(NULL);
}

static bool find_file(void *context, const char *path, bool is_quoted, const char *from,
                      TintIncludedFile *file) {
  assert(is_quoted && strcmp(from, "sky.frag") == 0);
  *file = (TintIncludedFile){.name = "lib/tone.glsl", .text = context, .size = strlen(context)};
  return strcmp(path, "tone.glsl") == 0;
}

static void vulkan_glsl_is_read(void) {
  const char text[] = "#version 450\n#include \"tone.glsl\"\n"
                      "layout(location = 0) out float color;\n"
                      "void main() { color = tone(BRIGHT); }";
  char included[] = "\nfloat tone(float x) { return x * GAIN; }";
  const TintDefine defines[] = {{.name = "BRIGHT"}, {.name = "GAIN", .value = "0.375"}};
  TintModuleOptions options = {.language = TINT_LANGUAGE_VULKAN_GLSL, .name = "sky.frag",
                               .defines = defines, .define_count = 2,
                               .include = find_file, .include_context = included};
  TintModule *module;
  assert(tint_module_create(text, strlen(text), &options, &module, NULL) == TINT_INVALID_ARGUMENT);
  options.stage = TINT_STAGE_FRAGMENT;
  assert(tint_module_create(text, strlen(text), &options, &module, NULL) == TINT_OK);
  TintShader *shader = write_glsl(module, (TintPipelineOptions){0});
  assert(strstr(shader->code, "0.375"));
  tint_shader_destroy(shader);
  tint_module_destroy(module);

  TintMessages *messages;
  options.define_count = 1;
  assert(tint_module_create(text, strlen(text), &options, &module, &messages) == TINT_INVALID_SHADER);
  assert(strcmp(messages->items[0].file, "lib/tone.glsl") == 0 && messages->items[0].line == 2);
  tint_messages_destroy(messages);
}

int main(void) {
  messages_have_positions();
  a_valid_shader_can_have_warnings();
  the_host_chooses_wgsl_features();
  spirv_is_read();
  vulkan_glsl_is_read();
  stages_link();

  TintModule *module = read_wgsl(SCENE);
  assert(strstr(tint_module_reflection(module), "\"name\":\"smooth_sampler\",\"group\":1"));
  assert(tint_module_reflection(module) == tint_module_reflection(module));
  resources_get_their_slots(module);
  uploads_go_where_the_host_says(module);
  overrides_size_the_workgroup(module);
  each_flag_changes_the_code(module);
  wrong_arguments_are_refused(module);
  tint_module_destroy(module);

  printf("tint-rs %s: the C interface works\n", tint_version());
  return 0;
}
