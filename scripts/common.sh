# shellcheck shell=bash
# Sourced by the other scripts: finds the project, installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    printf '%s\n' "$*" >&2
}

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) && return
    say "$log"
    return 1
}

has() {
    case $1 in
    /*) [[ -e $1 ]] ;;
    *.h) c++ -E -x c++ -include "$1" /dev/null &>/dev/null ;;
    *.a) [[ $(clang --print-file-name="$1" 2>/dev/null) == /* ]] ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# need WHAT:PACKAGE...: WHAT is a program, a header, a clang library or a path; PACKAGE is Debian's.
need() {
    local pair missing=() sudo=()
    for pair in "$@"; do
        has "${pair%%:*}" || missing+=("${pair#*:}")
    done
    ((${#missing[@]})) || return 0
    say "These system packages are missing: ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    if ! has apt-get || ! has "${sudo[0]:-apt-get}"; then
        say "Install them (those are Debian's names), and run this again."
        exit 1
    fi
    quietly "${sudo[@]}" apt-get update -qq || say "apt-get update failed; trying the lists at hand."
    quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" || exit 1
}

need_program_packages() {
    need cc:gcc c++:g++ make:make cmake:cmake gnuplot:gnuplot-nox \
        benchmark/benchmark.h:libbenchmark-dev jansson.h:libjansson-dev xxhash.h:libxxhash-dev
}

need_test_packages() {
    need_program_packages
    need python3:python3 cmocka.h:libcmocka-dev git:git pkg-config:pkg-config /usr/share/i18n/locales/de_DE:locales
}

# build FOLDER TARGET [CMAKE OPTION...]: quiet unless something goes wrong.
build() {
    local folder=$root/$1 target=$2
    shift 2
    say "Building $target in ${folder#"$PWD"/}"
    quietly cmake -S "$root" -B "$folder" "$@" || exit 1
    quietly cmake --build "$folder" --target "$target" --parallel "$(nproc)" || exit 1
}

# measure PROGRAM VIEW RUN-ARGUMENT...: prints a run's comparison as CSV, and keeps nothing.
measure() {
    local program=$1 view=$2 folder status=0
    shift 2
    folder=$(mktemp -d)
    if "$program" run "$@" --out "$folder" >/dev/null 2>"$folder/log"; then
        "$program" compare "$folder" --show "$view" --format csv 2>/dev/null || status=$?
    else
        status=$?
        cat "$folder/log" >&2
    fi
    rm -rf "$folder"
    return $status
}
