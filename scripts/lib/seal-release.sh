#!/usr/bin/env bash
# Trunk's last step. Gives the worker's files and the catalogues names that change with their content, as the page's have,
# and tells the service worker which files make up this release.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

checksum() { cat "$@" | cksum | cut -d' ' -f1; }

# replace FILE OLD NEW
replace() {
  local text
  text=$(<"$1")
  printf '%s\n' "${text/"$2"/$3}" >"$1"
}

worker=zen-worker-$(checksum worker.js worker_bg.wasm)
mv worker_bg.wasm "$worker.wasm"
mv worker.js "$worker.js"
# Thrown from a timer, a failure to load reaches the page as the worker's error event.
echo ";wasm_bindgen({module_or_path:'/$worker.wasm'}).catch(error=>setTimeout(()=>{throw error}))" >>"$worker.js"
replace index.html /zen-worker.js "/$worker.js"

# English is part of the page.
rm locales/en.json
locales=locales-$(checksum locales/*)
mv locales "$locales"
replace index.html /locales "/$locales"

# The page's module starts itself.
page=(page-*.js page-*.wasm)
echo ";import(import.meta.url).then(page=>page.default({module_or_path:'/${page[1]}'}))" >>"${page[0]}"

files=()
while IFS= read -r file; do files+=("$file"); done < <(find . -type f | LC_ALL=C sort)
release=release-$(checksum "${files[@]}")
list=$(printf '"%s",' "${files[@]#.}")
replace index.html RELEASE "$release"
replace service-worker.js RELEASE_NAME "$release"
replace service-worker.js '"RELEASE_FILES"' "${list/\"\/service-worker.js\",/}"
