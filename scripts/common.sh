# shellcheck shell=bash
# shellcheck disable=SC2034 # the package lists are read by name
# What the scripts share: the Debian and Ubuntu packages, and the build. Everything here talks on stderr.
# STRESS_BUILD_DIR moves the build out of build/.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=$(realpath -m -- "${STRESS_BUILD_DIR:-$root/build}")
extension_dir=$root/editors/vscode
cores=$(nproc)

# PACKAGE:COMMAND needs no installing if COMMAND is there already, wherever it came from.
library_packages=(
  libboost-dev libboost-program-options-dev libboost-filesystem-dev
  libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libxxhash-dev libyaml-cpp-dev libpugixml-dev
  libgmp-dev libminizip-dev zlib1g-dev
)
build_packages=(g++:g++ cmake:cmake make:make "${library_packages[@]}")
deb_packages=(dpkg-dev:dpkg-shlibdeps file:file)
test_packages=(
  libgtest-dev libgmock-dev default-jdk-headless:javac python3:python3 zsh:zsh parallel rsync:rsync
  gdb:gdb zip:zip poppler-utils:pdftotext
  "${deb_packages[@]}"
)
editor_packages=(nodejs:node npm:npm ca-certificates zip:zip)
lint_packages=(
  git:git clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck flake8:flake8 mypy:mypy
)

say() { printf 'stress: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 2
}

have() { command -v "$1" >/dev/null; }

is_installed() {
  if [[ $1 == *:* ]]; then
    have "${1#*:}"
  else
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
  fi
}

install_missing() {
  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("${package%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! have apt-get; then
    say "there is no apt here; if the build fails, install your system's equivalents of: ${missing[*]}"
    return 0
  fi
  if ((EUID != 0)); then
    have sudo || die "packages are missing and there is no sudo; as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; trying with the old package lists"
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2 ||
    die "the installation failed; mend what apt-get reports above, and run this again"
}

# need build|deb|test|lint|editor...: installs what is missing of these package lists.
need() {
  local list name packages=()
  for list in "$@"; do
    name="${list}_packages[@]"
    packages+=("${!name}")
  done
  install_missing "${packages[@]}"
}

# Runs a command while no other script touches the build folder.
locked() {
  mkdir -p -- "$build_dir" || die "cannot create $build_dir; set STRESS_BUILD_DIR to a writable folder"
  [[ -w $build_dir ]] || die "cannot write in $build_dir; set STRESS_BUILD_DIR to a writable folder"
  (
    if ! flock --nonblock 9; then
      say "waiting for another build"
      flock 9
    fi
    "$@" 9>&-
  ) 9>"$build_dir/.lock"
}

# Shows a step's output only if it fails.
quietly() {
  local log=$build_dir/build.log
  "$@" </dev/null >"$log" 2>&1 && return
  cat -- "$log" >&2
  die "this failed: $*"
}

# configure [NAME=VALUE...]: runs CMake unless the build folder is ready and has these options.
configure() {
  local option ready=true
  [[ -f $build_dir/Makefile || -f $build_dir/build.ninja ]] || ready=false
  for option in "$@"; do
    grep -qsx "${option%%=*}:[A-Z]*=${option#*=}" "$build_dir/CMakeCache.txt" || ready=false
  done
  $ready || quietly cmake -S "$root" -B "$build_dir" "${@/#/-D}"
}

build() {
  quietly cmake --build "$build_dir" --target "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}"
}

# Compiles the extension for VS Code, which checks its types. Nothing else here needs Node.
build_extension() {
  need editor
  [[ $extension_dir/node_modules/.package-lock.json -nt $extension_dir/package-lock.json ]] ||
    quietly npm --prefix "$extension_dir" ci --no-audit --no-fund
  rm -rf -- "$extension_dir/out"
  quietly npm --prefix "$extension_dir" run build
}
