/* Times the C interface: `cargo xtask c-api-bench FILE...`. Each file is WGSL or, by its suffix,
 * SPIR-V, and is compiled for every stage of which it has one entry point. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tint_rs.h"

static double microseconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (double)(now.tv_sec % 100000) * 1e6 + (double)now.tv_nsec / 1e3;
}

/* How many stages were written. */
static int compile(const void *source, size_t size, uint32_t language) {
  TintModule *module;
  TintModuleOptions reading = {.language = language};
  if (tint_module_create(source, size, &reading, &module, NULL) != TINT_OK) return 0;

  int written = 0;
  for (uint32_t stage = TINT_STAGE_VERTEX; stage <= TINT_STAGE_COMPUTE; stage++) {
    TintShader *shader;
    TintPipelineOptions pipeline = {.stage = stage};
    written += tint_shader_create(module, &pipeline, &shader, NULL) == TINT_OK;
    tint_shader_destroy(shader);
  }
  tint_module_destroy(module);
  return written;
}

int main(int argc, char **argv) {
  static char source[16 << 20];
  for (int i = 1; i < argc; i++) {
    FILE *file = fopen(argv[i], "rb");
    if (!file) {
      perror(argv[i]);
      return EXIT_FAILURE;
    }
    size_t size = fread(source, 1, sizeof source, file);
    fclose(file);
    const char *suffix = strrchr(argv[i], '.');
    uint32_t language = suffix && !strcmp(suffix, ".spv") ? TINT_LANGUAGE_SPIRV : TINT_LANGUAGE_WGSL;

    int stages = 0;
    double best = 1e300;
    for (double end = microseconds() + 5e5, start; (start = microseconds()) < end;) {
      stages = compile(source, size, language);
      double time = microseconds() - start;
      if (time < best) best = time;
    }
    printf("%10.1f us  %d stages  %s\n", best, stages, argv[i]);
  }
  return EXIT_SUCCESS;
}
