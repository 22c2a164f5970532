#!/usr/bin/env bash
# Builds Zen's worker into the current folder. Trunk would give it the page's flags, and only the worker
# may need SIMD.
set -euo pipefail

out=$PWD
cd "$(dirname "$0")/../.."
RUSTFLAGS='-Ctarget-feature=+simd128 -Clink-arg=--keep-section=target_features' \
  cargo build --locked --profile worker --target wasm32-unknown-unknown --package zen-worker
wasm-bindgen --target no-modules --no-typescript --out-dir "$out" \
  "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/worker/worker.wasm"
