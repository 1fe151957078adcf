#!/usr/bin/env bash
# Sourced by HiveOS at each start. Writes the flight sheet as adit-cli's arguments, each ended by a NUL, so that no
# shell ever interprets a value.

adit_arguments() {
    local urls url login=user
    read -r -d '' -a urls <<<"${CUSTOM_URL//$'\r'/}" || true
    if ((${#urls[@]} == 0)); then
        echo "adit: the flight sheet has no pool URL" >&2
        return 1
    fi
    for url in "${urls[@]}"; do
        printf '%s\0' "--url=$url"
    done
    # At a node, -u is the RPC name, which is never this long.
    [[ ${urls[0]} != http* || ! ${CUSTOM_TEMPLATE-} =~ ^[[:alnum:]]{26,} ]] || login=wallet
    printf '%s\0' "--api-port=$CUSTOM_API_PORT" ${CUSTOM_ALGO:+"--algo=$CUSTOM_ALGO"} \
        ${CUSTOM_TEMPLATE:+"--$login=$CUSTOM_TEMPLATE"} ${CUSTOM_PASS:+"--pass=$CUSTOM_PASS"} --override
    # xargs honours quotes and expands nothing.
    if ! tr -d '\r' <<<"${CUSTOM_USER_CONFIG-}" | xargs --no-run-if-empty printf '%s\0'; then
        echo "adit: the flight sheet's extra arguments cannot be read" >&2
        return 1
    fi
}

# A subshell, to leave the caller's variables and umask alone. A bad flight sheet must not start the previous one.
(
    # shellcheck source=packaging/hiveos/h-manifest.conf
    source "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"
    CUSTOM_URL=${CUSTOM_URL-}
    umask 077
    rm -f "$CUSTOM_CONFIG_FILENAME"
    adit_arguments >"$CUSTOM_CONFIG_FILENAME.new" && mv "$CUSTOM_CONFIG_FILENAME.new" "$CUSTOM_CONFIG_FILENAME"
)
