#!/usr/bin/env bash
# check_glibc.sh VERSION FOLDER: fails if anything in FOLDER needs a newer glibc, or a library from outside it.
set -euo pipefail
export LC_ALL=C
allowed=$1 folder=$2

headers=$(find "$folder" -type f \( -name adit-cli -o -path '*/lib/adit' -o -name '*.so*' \) -exec objdump --private-headers {} +)

newest=$(grep -oP ' GLIBC_\K[0-9.]+' <<<"$headers" | sort --version-sort | tail -n 1)
if ! printf '%s\n' "$newest" "$allowed" | sort --version-sort --check=quiet || grep GLIBC_ABI_DT_RELR <<<"$headers"; then
    echo "$folder needs a glibc newer than $allowed; its newest symbol is of $newest" >&2
    exit 1
fi

awk '$1 == "NEEDED" { print $2 }' <<<"$headers" | sort -u | while read -r library; do
    if [[ ! -e $folder/lib/$library && ! $library =~ ^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util))\.so ]]; then
        echo "$folder lacks $library" >&2
        exit 1
    fi
done
echo "$folder needs glibc $newest and no other library"
