# shellcheck shell=bash
# Completion for adit and adit-cli. The build fills it in from the table of options.

_adit() {
    local word=$2 previous=$3
    # Bash splits --option=value at the equals sign.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    local commands='@COMMAND_WORDS@' command='' typed
    [[ ${1##*/} != adit ]] || command=window
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -n $command || " $commands " != *" $typed "* ]] || command=$typed
    done

    local options='@OPTION_WORDS@'
    case ${command:-mine} in
    # @COMMAND_CASES@
    *) ;;
    esac

    local offer=(-W "$options")
    if [[ $word != -* && $command == solve ]]; then
        offer=(-f)
    elif [[ $word != -* && -z $command ]]; then
        offer=(-W "$commands")
    fi
    case $previous in
    # @VALUE_CASES@
    *) ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
}

complete -o filenames -F _adit adit adit-cli
