# shellcheck shell=bash
# Completion for adit and adit-cli.

_adit() {
    local word=$2 previous=$3
    # Bash splits --option=value at the equals sign.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    local commands='mine bench tune solve hash devices selftest' command='' typed
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -n $command || " $commands " != *" $typed "* ]] || command=$typed
    done

    local valued='-a --algo --algorithm -o --url --pool -x --proxy -u --user --username --wallet -p --pass --password
        -O --userpass -w --worker --address --coinbase-addr --memo --cookie --tls-fingerprint -d --devices --threads
        --batch --regcap --lanes --vram --load --max-temp --timetable --duration --api-port --http-port --api-bind
        --api-token -c --config --profile -l --log-file'
    local flags='--tls --no-strict-ssl --no-autotune --mains-only --no-color -h --help -V --version'
    case ${1##*/}:$command in
    adit:*) flags+=' --start' ;;
    *:) flags+=' --dry-run --benchmark --list-devices' ;;
    *:mine) flags+=' --dry-run' ;;
    *:bench) flags+=' --json --version-rolling' valued+=' --kind --seconds --rounds --baseline' ;;
    *:tune) flags+=' --version-rolling' ;;
    *:devices) flags+=' --json' ;;
    esac

    local offer=(-W '')
    case $previous in
    -a | --algo | --algorithm) offer=(-W 'qhash argon2id blake2b sha256d') ;;
    -d | --devices) offer=(-W 'cpu 0') ;;
    --kind) offer=(-W 'kernel pipeline') ;;
    -c | --config | -l | --log-file | --cookie | --baseline) offer=(-f) ;;
    *)
        if [[ " ${valued//$'\n'/ } " == *" $previous "* ]]; then
            : # Free text.
        elif [[ $word != -* && $command == solve ]]; then
            offer=(-f)
        elif [[ $word != -* && -z $command && ${1##*/} == adit-cli ]]; then
            offer=(-W "$commands")
        else
            offer=(-W "$valued $flags")
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
}

complete -o filenames -F _adit adit adit-cli
