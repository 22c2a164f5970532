#!/usr/bin/env bash
# Builds the page into a folder `page` within the current one. Trunk cannot split a wasm, and the pages that no
# first move needs are a file of their own.
set -euo pipefail

out=$PWD/page
cd "$(dirname "$0")/../.."
profile=dev folder=debug
[[ $TRUNK_PROFILE != release ]] || profile=page folder=page
# The splitter reads the relocations and the names.
cargo rustc --locked --profile $profile --target wasm32-unknown-unknown --bin page --no-default-features --features csr \
  -- -Clink-arg=--emit-relocs -Cstrip=debuginfo
mkdir "$out"
wasm-split-cli --out-name page "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$folder/page.wasm" "$out"
wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle --remove-name-section --remove-producers-section \
  --out-dir "$out" "$out/page.wasm"
rm "$out/page.wasm"
# The page's module starts itself.
cat src/bin/start-page.js >>"$out/page.js"
