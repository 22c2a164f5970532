#!/usr/bin/env bash
# For the server's build script: builds the pages into FOLDER/dist with the tools that are there.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

may_install=false
wasm_target_dir=$1/wasm
need_wasm_tools
build_pages --dist "$1/dist" >&2
