// FXC and DXC as a worker, so that Wine starts once for many shaders.
//
// A question is a JSON array of plain strings: the compiler, the source file, the file for the code
// or else the messages, the entry point, the profile, and the flags. The answer is whether it compiled.
// The compiler is `fxc`, `dxc`, or `dxc-listing` for the DXIL as text.

#define COBJMACROS
#include <d3dcompiler.h>
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <wchar.h>

enum { COMPILER, SOURCE, RESULT, ENTRY_POINT, PROFILE, FLAGS, MAX_WORDS = 32 };

// MinGW lacks DXC's header. Its first compiler interface takes and gives blobs like FXC's.
typedef struct Outcome {
  struct {
    void *unknown[3];
    HRESULT (*get_status)(struct Outcome *, HRESULT *);
    HRESULT (*get_result)(struct Outcome *, ID3DBlob **);
    HRESULT (*get_error_buffer)(struct Outcome *, ID3DBlob **);
  } *methods;
} Outcome;

typedef struct Compiler {
  struct {
    void *unknown[3];
    HRESULT (*compile)(struct Compiler *, ID3DBlob *source, const wchar_t *name,
                       const wchar_t *entry_point, const wchar_t *profile, wchar_t **flags,
                       UINT32 flag_count, void *defines, UINT32 define_count, void *includes,
                       Outcome **);
    void *preprocess;
    HRESULT (*disassemble)(struct Compiler *, ID3DBlob *code, ID3DBlob **listing);
  } *methods;
} Compiler;

static Compiler *open_dxc(void) {
  typedef HRESULT Create(const GUID *class, const GUID *kind, Compiler **);
  GUID class, kind;
  IIDFromString(L"{73e22d93-e6ce-47f3-b5bf-f0664f39c1b0}", &class);
  IIDFromString(L"{8c210bf3-011f-4422-8d70-6f9acb8db617}", &kind);
  Create *create = (void *)GetProcAddress(LoadLibraryW(L"dxcompiler.dll"), "DxcCreateInstance");
  Compiler *compiler = NULL;
  create(&class, &kind, &compiler);
  return compiler;
}

static HRESULT dxc(wchar_t **words, int count, ID3DBlob *source, ID3DBlob **code, ID3DBlob **log) {
  static Compiler *compiler;
  compiler = compiler ? compiler : open_dxc();
  Outcome *outcome;
  HRESULT status =
      compiler->methods->compile(compiler, source, L"shader", words[ENTRY_POINT], words[PROFILE],
                                 words + FLAGS, count - FLAGS, NULL, 0, NULL, &outcome);
  if (SUCCEEDED(status)) {
    outcome->methods->get_status(outcome, &status);
    outcome->methods->get_result(outcome, code);
    outcome->methods->get_error_buffer(outcome, log);
    IUnknown_Release((IUnknown *)outcome);
  }
  if (SUCCEEDED(status) && wcscmp(words[COMPILER], L"dxc-listing") == 0) {
    ID3DBlob *binary = *code;
    status = compiler->methods->disassemble(compiler, binary, code);
    ID3D10Blob_Release(binary);
  }
  return status;
}

// The only flag that it knows is `-Od`.
static HRESULT fxc(wchar_t **words, int count, ID3DBlob *source, ID3DBlob **code, ID3DBlob **log) {
  char entry_point[256], profile[16];
  snprintf(entry_point, sizeof entry_point, "%ls", words[ENTRY_POINT]);
  snprintf(profile, sizeof profile, "%ls", words[PROFILE]);
  UINT flags = D3DCOMPILE_ENABLE_STRICTNESS;
  for (int index = FLAGS; index < count; index++) {
    flags |= wcscmp(words[index], L"-Od") == 0 ? D3DCOMPILE_SKIP_OPTIMIZATION : 0;
  }
  return D3DCompile(ID3D10Blob_GetBufferPointer(source), ID3D10Blob_GetBufferSize(source), "shader",
                    NULL, NULL, entry_point, profile, flags, 0, code, log);
}

static bool answer(wchar_t **words, int count) {
  enum { TEXT, CODE, LOG, BLOBS };
  ID3DBlob *blobs[BLOBS] = {NULL};
  if (count < FLAGS || FAILED(D3DReadFileToBlob(words[SOURCE], &blobs[TEXT]))) {
    return false;
  }
  bool is_fxc = wcscmp(words[COMPILER], L"fxc") == 0;
  HRESULT status = (is_fxc ? fxc : dxc)(words, count, blobs[TEXT], &blobs[CODE], &blobs[LOG]);
  ID3DBlob *result = blobs[SUCCEEDED(status) ? CODE : LOG];
  if (result) {
    D3DWriteBlobToFile(result, words[RESULT], TRUE);
  }
  for (int index = 0; index < BLOBS; index++) {
    if (blobs[index]) {
      ID3D10Blob_Release(blobs[index]);
    }
  }
  return SUCCEEDED(status);
}

int main(void) {
  _setmode(_fileno(stdout), _O_BINARY);
  static wchar_t question[8192];
  while (fgetws(question, ARRAYSIZE(question), stdin)) {
    wchar_t *words[MAX_WORDS], *rest = NULL;
    int count = 0;
    for (wchar_t *word = wcstok_s(question, L"[\",]\n", &rest); word && count < MAX_WORDS;
         word = wcstok_s(NULL, L"[\",]\n", &rest)) {
      words[count++] = word;
    }
    printf("answer %s\n", answer(words, count) ? "true" : "false");
    fflush(stdout);
  }
}
