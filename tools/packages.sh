# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and functions that install those missing.
# shellcheck disable=SC2034  # the scripts that source this file use the lists

build_packages=(g++ cmake make pkg-config libabsl-dev libtbb-dev libbenchmark-dev libcli11-dev
  libarchive-dev zlib1g-dev libzstd-dev liblzma-dev libbz2-dev nlohmann-json3-dev libsimdjson-dev
  libpugixml-dev libcpp-httplib-dev libcadical-dev)
test_packages=(libgtest-dev libgmock-dev libbenchmark-tools python3-pytest python3-numpy python3-scipy
  qqwing valgrind bzip2 xz-utils zip zstd)
lint_packages=(clang clang-format clang-tidy flake8 mypy shellcheck pybind11-dev python3-dev
  python3-numpy)

install_missing() {
  command -v dpkg-query >/dev/null || return 0  # elsewhere, CMake names what it cannot find
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2 </dev/null &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null && return
  echo "They could not be installed. Without root, use environment.yml: see docs/install.md." >&2
  return 2
}

# Runs a command quietly with the libraries at hand, wherever they came from. Only if it fails are
# the packages after it installed, for a second try.
try_before_installing() {
  local log
  "$1" &>/dev/null </dev/null && return
  install_missing "${@:2}" || return
  log=$("$1" 2>&1 </dev/null) || { echo "$log" >&2; return 2; }
}
