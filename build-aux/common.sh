# shellcheck shell=bash
# What the scripts of this folder share. Sourcing it sets $root and $build, and changes no directory.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
# shellcheck disable=SC2034 # The scripts that source this file use it.
build=${UPSTAR_BUILD_DIR:-$root/build}

say() {
  printf '%s\n' "$@" >&2
}

# Prints "package check" for each line of packages.txt that has one of the given purposes.
packages_for() {
  local purpose package check
  while read -r purpose package check; do
    if [[ -n $purpose && " $* " == *" $purpose "* ]]; then
      echo "$package $check"
    fi
  done <"$root/build-aux/packages.txt"
}

install_missing_packages() {
  local package missing=() as_root=()
  while read -r package _; do
    if [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done < <(packages_for "$@")
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Some packages are missing, and there is no sudo. As root, run:" \
        "  apt-get install --no-install-recommends ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi

  say "Installing ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  # One unreachable source fails the update, though Debian's own lists may be sound.
  "${apt[@]}" update </dev/null >&2 || say "Going on with the package lists as they are."
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

name_missing_dependencies() {
  local package check wanted missing=()
  while read -r package check; do
    wanted=${check#*:}
    wanted=${wanted/>=/ >= }
    case $check in
    command:*) command -v "$wanted" >/dev/null || missing+=("  the program $wanted ($package)") ;;
    library:*) pkg-config --exists "$wanted" 2>/dev/null || missing+=("  the library $wanted ($package)") ;;
    esac
  done < <(packages_for "$@")
  ((${#missing[@]} > 0)) || return 0

  say "Please install these, and try again. Debian's package names are in brackets." "${missing[@]}"
  return 1
}

# Makes sure of the dependencies that have the given purposes.
require() {
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_missing_packages "$@"
  else
    name_missing_dependencies "$@"
  fi
}

# Sets up a build directory, or gives it the options that follow.
configure() {
  local directory=$1
  shift
  if [[ ! -f $directory/build.ninja ]]; then
    meson setup "$@" "$directory" "$root" >&2
  elif (($# > 0)); then
    meson configure "$@" "$directory" >&2
  fi
}
