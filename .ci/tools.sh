# shellcheck shell=bash
# Installs what the checks need beside Rust, if it is missing, and points the environment at it.
# For Debian or Ubuntu, with micromamba. From Bash: `source .ci/tools.sh`.

install_system_packages() {
  local packages=(build-essential chromium libegl1 libgl1 libgl1-mesa-dri libgles2 libvulkan1 python3 shellcheck)
  packages+=(clang-19 libclang-rt-19-dev) # for the model of Metal
  packages+=(gcc-mingw-w64-x86-64-win32 wine wine64) # for FXC and DXC
  local as_root=()
  command -v npx >/dev/null || packages+=(npm)
  [[ $(dpkg-query -Wf '${db:Status-Status}\n' "${packages[@]}" 2>&1 | sort -u) == installed ]] && return
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends "${packages[@]}"
}

# Debian's Mesa miscompiles some loops, and its glslang lacks extensions that the output uses.
use_current_graphics_stack() {
  local stack=${XDG_CACHE_HOME:-$HOME/.cache}/tint-rs/graphics
  local vendors=$stack/share/glvnd/egl_vendor.d
  if [[ ! -f $vendors/absolute.json ]]; then
    micromamba create --quiet --yes --prefix "$stack" --channel conda-forge \
      'mesalib>=26' 'glslang>=16' 'spirv-tools>=2026' || return
    sed "s|\"libEGL_mesa|\"$stack/lib/libEGL_mesa|" "$vendors/50_mesa.json" >"$vendors/absolute.json"
  fi
  local vulkan_drivers=("$stack"/share/vulkan/icd.d/lvp_icd.*.json)
  export PATH=$stack/bin:$PATH
  export EGL_PLATFORM=surfaceless __EGL_VENDOR_LIBRARY_FILENAMES=$vendors/absolute.json
  export VK_ICD_FILENAMES=${vulkan_drivers[0]}
}

# Takes conda-forge's Rust unless this one has the target, which `rustup target add` installs.
use_rust_for_webassembly() {
  local target=wasm32-unknown-unknown version=1.96 rust=${XDG_CACHE_HOME:-$HOME/.cache}/tint-rs/wasm
  [[ -d $(rustc --print target-libdir --target $target) ]] && return
  if [[ ! -d $rust/lib/rustlib/$target ]]; then
    # Its dependencies would bring a second C compiler.
    micromamba create --quiet --yes --prefix "$rust" --channel conda-forge --no-deps "rust=$version" \
      "rust-std-$(rustc --print host-tuple)=$version" "rust-std-$target=$version" || return
  fi
  export PATH=$rust/bin:$PATH
}

install_system_packages && use_current_graphics_stack
