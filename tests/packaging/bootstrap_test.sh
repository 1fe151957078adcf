#!/usr/bin/env bash
# How bootstrap.sh chooses CUDA and what it installs, on pretended machines.
# shellcheck disable=SC2317
source tests/packaging/support.sh
source packaging/lib/install.sh
source packaging/lib/cuda.sh
unset ADIT_CUDA_ROOT

toolkit=$scratch/cuda
mkdir -p "$toolkit"/{include/nvtx3,lib64}
touch "$toolkit"/{include/{cuda.h,nvrtc.h,nvtx3/nvToolsExt.h},lib64/libnvrtc.so.12}

# choice FACT...: of a machine with no Toolkit, and with those of gpu, conda and distribution that are named.
choice() (
    facts=$*
    installed_cuda() { false; }
    has_nvidia_gpu() { [[ $facts == *gpu* ]]; }
    conda_cuda() { [[ $facts == *conda* ]] && echo conda; }
    distribution_cuda() { [[ $facts == *distribution* ]] && echo distribution; }
    (choose_cuda 2>/dev/null) || echo stops
)

expect "conda comes first" "$(choice gpu conda distribution)" conda
expect "conda serves without a GPU" "$(choice conda)" conda
expect "then the distribution" "$(choice gpu distribution)" distribution
expect "no GPU" "$(choice distribution)" NONE
expect "a GPU is never left idle unawares" "$(choice gpu)" stops
expect "unless that is asked for" "$(ADIT_CUDA_ROOT=NONE choice gpu conda)" NONE
expect "a named Toolkit" "$(ADIT_CUDA_ROOT=$toolkit choose_cuda)" "$toolkit"
mv "$toolkit"/lib64/libnvrtc.so.{12,11}
expect "a named Toolkit that is too old" "$(ADIT_CUDA_ROOT=$toolkit choice conda)" stops

need apt-get
as_root() { echo "$*"; }
expect "root is not asked for needlessly" "$(install_missing bash anything:sh)" ''
expect "only what is missing" "$(install_missing bash absent-a absent-b:absent 2>/dev/null | grep -oE '(bash|absent).*')" \
    "absent-a absent-b"
