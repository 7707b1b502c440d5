# shellcheck shell=bash disable=SC2154  # packages.sh sets carom_cache.
# Sourced after packages.sh: finds or fetches Emscripten, and the library sources that it has to compile.

# shellcheck disable=SC2034  # Read by the scripts that source this file.
web_packages=(python3 dpkg-dev bzip2 xz-utils librsvg2-bin)

has_recent_emcc() {
    local version
    version=$(emcc -dumpversion 2>/dev/null) && [[ $version =~ ^([0-9]+)\. ]] && ((BASH_REMATCH[1] >= 4))
}

# need_conda_package FOLDER PROGRAM SPEC ADVICE
need_conda_package() {
    local prefix=$carom_cache/$1
    [[ -x $prefix/bin/$2 && ! -e $prefix.unfinished ]] && return
    command -v micromamba >/dev/null || fail "$4 or install micromamba and this script will fetch it from conda-forge."
    echo "carom: installing $3 into $prefix" >&2
    mkdir -p "$carom_cache"
    touch "$prefix.unfinished"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$3" </dev/null >&2
    rm "$prefix.unfinished"
}

# Leaves a recent emcc on PATH. The conda prefix shadows node, python and clang, so call it in a subshell.
need_emscripten() {
    has_recent_emcc && return
    local advice="the browser build needs Emscripten 4 or later (Debian's is too old). Put its emcc on PATH, as emsdk does,"
    need_conda_package emscripten emcc 'emscripten=4.0.9' "$advice"
    # That package pins a Binaryen which lacks options that its own optimised links use.
    need_conda_package binaryen wasm-opt 'binaryen=121' "$advice"
    export PATH=$carom_cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$carom_cache/binaryen
}

# Unpacks a package's source as ./tree. A mirror may list an update before it has the files, and then
# the release's own version serves as well.
unpack_source() {
    local version
    for version in $(private_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        if private_apt apt-get -qq source --download-only --only-source "$1=$version" >&2; then
            dpkg-source -q --no-check --extract "$1_${version#*:}.dsc" tree >&2
            return
        fi
    done
    return 1
}

# need_source VARIABLE PACKAGE
# Exports VARIABLE as the folder that holds the package's source, unless the user has set it.
need_source() {
    [[ -n ${!1:-} ]] && return
    local folder=$carom_cache/sources/$2
    if [[ ! -d $folder ]]; then
        command -v apt-get >/dev/null || fail "set $1 to a folder that holds the source code of $2"
        echo "carom: fetching the source code of $2 into $folder" >&2
        [[ -n ${source_lists_updated:-} ]] ||
            update_private_apt '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/I'
        source_lists_updated=yes
        rm -rf "$folder.unfinished"
        mkdir -p "$folder.unfinished"
        (cd "$folder.unfinished" && unpack_source "$2") ||
            fail "apt could not fetch it. Set $1 to a folder that holds the source code of $2"
        mv "$folder.unfinished/tree" "$folder"
        rm -rf "$folder.unfinished"
    fi
    export "$1=$folder"
}

# need_node_modules ROOT
# Installs the tools that the checkout's package.json names.
need_node_modules() {
    command -v npm >/dev/null || need_packages nodejs npm
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
        (cd "$1" && npm ci --no-audit --no-fund --ignore-scripts) </dev/null >&2
}

# Chromium, Firefox and WebKit, with what drives them.
need_browsers() {
    [[ -n ${CHROMIUM:-} ]] || command -v chromium chromium-browser google-chrome >/dev/null || need_packages chromium
    command -v firefox firefox-esr >/dev/null || need_packages firefox-esr
    command -v WebKitWebDriver >/dev/null || need_packages webkit2gtk-driver
    command -v Xvfb >/dev/null || need_packages xvfb
    if ! command -v geckodriver >/dev/null; then
        need_conda_package geckodriver geckodriver geckodriver "the Firefox test needs geckodriver. Put it on PATH,"
        PATH=$PATH:$carom_cache/geckodriver/bin
    fi
}
