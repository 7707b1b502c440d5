# shellcheck shell=bash
# Sourced by the entry scripts: which Debian packages each job needs, and how to get them.

# shellcheck disable=SC2034  # The lists are read by the scripts that source this file.
game_packages=(
    g++ cmake ninja-build ccache pkg-config
    libsdl2-dev libgles-dev libegl-dev libgl1-mesa-dri libstb-dev
    nlohmann-json3-dev libfmt-dev libexpected-dev libcli11-dev libutfcpp-dev zlib1g-dev
    fonts-league-spartan fonts-wqy-microhei
)
test_packages=(make libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xdotool x11-xkb-utils
    lbreakouthd-data ffmpeg)
clang_packages=(clang-19 libclang-rt-19-dev)
lint_packages=(clang-format-19 clang-tidy-22 shellcheck)
carom_cache=${XDG_CACHE_HOME:-$HOME/.cache}/carom

fail() {
    echo "carom: $*" >&2
    exit 1
}

apt_offers() {
    [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [^\(] ]]
}

# need_packages PACKAGE...
# Installs those that are missing, saying which. Without apt it only names them, and the build then
# reports the first one that it cannot find.
need_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "carom: no apt here, so nothing is installed for you. This needs your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "carom: installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # An unrelated package source that is down must not stop the install, which reports its own failure.
    "${as_root[@]}" apt-get update -qq >&2 || true
    local unknown=()
    for package in "${missing[@]}"; do
        apt_offers "$package" || unknown+=("$package")
    done
    ((${#unknown[@]} == 0)) ||
        fail "this needs ${unknown[*]}, which this system's package sources lack. The game builds on Debian 12," \
            "Ubuntu 22.04 (with its universe section) and later releases; docs/install.md says what else needs what."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Runs apt-get or apt-cache on a private copy of the system's package sources.
private_apt() {
    local apt=$carom_cache/apt
    "$1" -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$apt/parts" \
        -o Dir::State::lists="$apt/lists" -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

# update_private_apt SED_SCRIPT
# Makes that copy, changed by the script.
update_private_apt() {
    local apt=$carom_cache/apt file
    rm -rf "$apt"
    mkdir -p "$apt/parts" "$apt/lists/partial" "$apt/cache"
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -r $file ]] || sed -E "$1" "$file" >"$apt/parts/${file##*/}"
    done
    # An unrelated package source that has no such twin must not stop this.
    private_apt apt-get -qq update >&2 || true
}

# need_game_packages [PACKAGE...]
# What every build of the game needs, and these besides.
need_game_packages() {
    local toml=libtomlplusplus-dev
    if ! grep -qsx 'UBUNTU_CODENAME=jammy' /etc/os-release; then
        need_packages "${game_packages[@]}" "$toml" libharfbuzz-bin "$@"
        return
    fi
    # Ubuntu 22.04's HarfBuzz cannot cut fonts down.
    need_packages "${game_packages[@]}" fonttools "$@"
    # Nor has it toml++. That is all headers, so those of Ubuntu 24.04 serve, unpacked and not installed.
    local folder=$carom_cache/$toml
    if [[ ! -d $folder ]]; then
        echo "carom: fetching $toml of Ubuntu 24.04 into $folder" >&2
        update_private_apt 's/\bjammy\b/noble/g'
        rm -rf "$folder.unfinished"
        mkdir -p "$folder.unfinished"
        (cd "$folder.unfinished" && private_apt apt-get -qq download "$toml" >&2 && dpkg-deb --extract ./*.deb .) ||
            fail "apt could not fetch $toml. Carom needs the headers of toml++ 3.3 or later"
        mv "$folder.unfinished" "$folder"
    fi
    export CMAKE_PREFIX_PATH=$folder/usr${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
}
