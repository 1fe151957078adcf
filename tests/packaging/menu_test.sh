#!/usr/bin/env bash
# The portable window's menu entry, opened as a desktop opens it.
# shellcheck disable=SC2016
source tests/packaging/support.sh
need gio

folder=$scratch/'Adit 100% "new" $HOME `x` \n é'
entry=$XDG_DATA_HOME/applications/adit.desktop
install -D -t "$folder" packaging/portable/{adit,add-to-menu}
install -D -t "$folder/share" resources/adit.svg packaging/desktop/adit.desktop
install -D /dev/stdin "$folder/lib/adit" <<END
#!/bin/sh
printenv FONTCONFIG_FILE >"$scratch/opened"
END

"$folder/add-to-menu"
env -u FONTCONFIG_FILE gio launch "$entry"
eventually test -s "$scratch/opened"
expect "fonts" "$(<"$scratch/opened")" "$folder/share/fonts.conf"
expect "icon" "$(find "$XDG_DATA_HOME/icons" -type f -printf %f)" adit.svg

"$folder/add-to-menu" --remove
expect "files left" "$(find "$XDG_DATA_HOME" -type f)" ''
