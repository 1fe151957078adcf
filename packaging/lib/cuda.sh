# shellcheck shell=bash
# Finds or gets the part of CUDA that Adit needs: NVRTC and some headers. Sourced after install.sh.

readonly supported_cuda='1[23]'

# nvrtc_in FOLDER MAJOR: prints the path of the library, if the headers are there too. MAJOR is a pattern.
nvrtc_in() {
    local header
    for header in cuda.h nvrtc.h nvtx3/nvToolsExt.h; do
        [[ -f $1/include/$header || -f $1/targets/x86_64-linux/include/$header ]] || return 1
    done
    local folder
    for folder in lib64 lib "lib/$(uname -m)-linux-gnu"; do
        compgen -G "$1/$folder/libnvrtc.so.$2" && return
    done
    return 1
}

# installed_cuda MAJOR: prints its folder.
installed_cuda() {
    local folder
    for folder in "${ADIT_CUDA_ROOT-}" "${CUDA_HOME-}" /usr/local/cuda /opt/cuda /usr; do
        if [[ -n $folder ]] && nvrtc_in "$folder" "$1" >/dev/null; then
            echo "$folder"
            return
        fi
    done
    return 1
}

# CUDA 12, because what CUDA 13 compiles needs driver 580.
conda_cuda() {
    local folder=$PWD/build-tools/cuda12
    conda_environment "$folder" cuda-version=12.4 cuda-nvrtc-dev cuda-cudart-dev cuda-nvtx-dev cuda-nvml-dev &&
        echo "$folder"
}

distribution_cuda() {
    has apt-get || return 1
    refresh_apt >&2
    LC_ALL=C apt-cache policy nvidia-cuda-dev | grep "Candidate: $supported_cuda\." >/dev/null &&
        install_missing nvidia-cuda-dev >&2 && installed_cuda "$supported_cuda"
}

# The PCI bus shows a card even before it has a driver. WSL and containers show only the driver.
has_nvidia_gpu() {
    local device
    for device in /sys/bus/pci/devices/*; do
        [[ -r $device/vendor && $(<"$device/vendor") == 0x10de && $(<"$device/class") == 0x03* ]] && return
    done
    [[ -e /dev/nvidiactl || -e /usr/lib/wsl/lib/libcuda.so.1 ]]
}

# Prints a value for ADIT_CUDA_ROOT.
choose_cuda() {
    if [[ ${ADIT_CUDA_ROOT-} == NONE ]]; then
        echo NONE
    elif [[ -n ${ADIT_CUDA_ROOT-} ]] && ! nvrtc_in "$ADIT_CUDA_ROOT" "$supported_cuda" >/dev/null; then
        die "ADIT_CUDA_ROOT is $ADIT_CUDA_ROOT, which lacks the NVRTC or the headers of CUDA 12 or 13"
    elif installed_cuda "$supported_cuda" || conda_cuda; then
        return 0
    elif ! has_nvidia_gpu; then
        # The distribution's CUDA is gigabytes and brings driver libraries, so it is only for those with a card.
        say "no NVIDIA GPU and no CUDA here: building for the CPU alone"
        echo NONE
    elif ! distribution_cuda; then
        die "this machine has an NVIDIA GPU but no CUDA 12 or 13. Install the CUDA Toolkit, or put micromamba or" \
            "conda on PATH, and run this again. ADIT_CUDA_ROOT names a Toolkit in an unusual place;" \
            "ADIT_CUDA_ROOT=NONE builds for the CPU alone."
    fi
}
