#!/usr/bin/env bash
# bundle.sh BUILD TOOLS OUT: makes a folder in which adit-cli needs nothing but glibc and the NVIDIA driver.
# TOOLS is the conda environment that BUILD was compiled with.
set -euo pipefail
export LC_ALL=C
build=$1 tools=$2 out=$3
source=$(dirname "$0")/../..

# OpenSSL, Qt and GLib look for settings and plugins under the prefix that they were installed in. On a rig anyone
# might own that path, so it is overwritten, at the same length, with one that cannot exist.
nowhere=$(printf '%-*s' "${#tools}" /dev/null | tr ' ' /)
# shellcheck disable=SC2001
prefix_pattern=$(sed 's/[][\.*^$|]/\\&/g' <<<"$tools")

# add FILE PLACE RUNPATH
add() {
    install -D "$1" "$out/$2"
    "$tools/bin/x86_64-conda-linux-gnu-strip" --strip-unneeded "$out/$2"
    sed -i "s|$prefix_pattern|$nowhere|g" "$out/$2"
    "$tools/bin/patchelf" --set-rpath "\$ORIGIN$3" "$out/$2"
}

add_licences_of() {
    local record package
    record=$(grep -lF "\"lib/${1##*/}\"" "$tools"/conda-meta/*.json | head -n 1)
    package=$out/licences/$(basename "$record" .json)
    mkdir -p "$package"
    jq -r '"\(.name) \(.version), as built by conda-forge: \(.license)"' "$record" >"$package/SUMMARY"
    local texts
    texts=$(jq -r .extracted_package_dir "$record")/info/licenses
    [[ ! -d $texts ]] || cp -r "$texts/." "$package"
}

tls_plugin=$tools/lib/qt6/plugins/tls/libqopensslbackend.so
add "$build/bin/adit-cli" adit-cli /lib
add "$tls_plugin" "plugins/tls/${tls_plugin##*/}" /../../lib
printf '[Paths]\nPrefix=.\nPlugins=plugins\n' >"$out/qt.conf"

# Whatever the environment does not hold is part of glibc.
ldd "$build/bin/adit-cli" "$tls_plugin" | awk '$2 == "=>" { print $1 }' | sort -u | while read -r library; do
    if [[ -e $tools/lib/$library ]]; then
        add "$tools/lib/$library" "lib/$library" ''
        add_licences_of "$library"
    fi
done

install -m 644 "$source/LICENSE" "$source/docs/rigs.md" "$build/packaging/adit-cli.1" "$out"
