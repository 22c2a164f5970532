#!/usr/bin/env bash
# Trunk's last step. Adds the page and the worker, gives their files and the catalogues names that change with their
# content, and tells the service worker which files make up this release.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$TRUNK_STAGING_DIR"

checksum() { cat "$@" | cksum | cut -d' ' -f1; }

# replace FILE OLD NEW
replace() {
  local text
  text=$(<"$1")
  printf '%s\n' "${text//"$2"/$3}" >"$1"
}

bash "$root/scripts/lib/build-worker.sh"
data=("$root"/crates/zen/data/*)
worker=zen-worker-$(checksum worker.js worker_bg.wasm "${data[@]}")
mv worker_bg.wasm "$worker.wasm"
for file in "${data[@]}"; do cp "$file" "$worker-${file##*/}"; done
cat worker.js "$root/crates/worker/start.js" >"$worker.js"
rm worker.js
replace index.html /zen-worker.js "/$worker.js"

# English is part of the page.
rm locales/en/site.ftl
locales=locales-$(checksum locales/*.json locales/*/*)
mv locales "$locales"
replace index.html /locales "/$locales"

bash "$root/scripts/lib/build-page.sh"
page=page-$(checksum page/*)
mv page "$page"
replace index.html /page/ "/$page/"

files=()
while IFS= read -r file; do files+=("$file"); done < <(find . -type f | LC_ALL=C sort)
release=release-$(checksum "${files[@]}")
list=$(printf '"%s",' "${files[@]#.}")
replace index.html RELEASE "$release"
replace service-worker.js RELEASE_NAME "$release"
replace service-worker.js '"RELEASE_FILES"' "${list/\"\/service-worker.js\",/}"
