# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Whatever is installed goes into one cache outside the
# checkout, so that a fresh clone reuses it.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

readonly TOOLS="${ZEN2PLAY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/zen2play}"
readonly WASM_TARGET=wasm32-unknown-unknown
readonly TRUNK_VERSION=0.21.14
readonly SPLITTER_VERSION=0.2.4
readonly LEPTOSFMT_VERSION=0.1.33
readonly CONDA_RUST_VERSION=1.96.0

# The wasm tools may bring their own Rust. Native builds keep the user's.
wasm_path=$PATH
wasm_target_dir=$PWD/target/wasm
may_install=true

step() { printf '\n\033[1m==> %s\033[0m\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

with_wasm_tools() { PATH=$wasm_path CARGO_TARGET_DIR=$wasm_target_dir "$@"; }

build_pages() { with_wasm_tools trunk build --release "$@"; }

# conda_install NAME PACKAGE...: makes sure that $TOOLS/NAME holds the packages.
conda_install() {
  local prefix=$TOOLS/$1 conda
  shift
  [[ -e $prefix/.complete ]] && return
  $may_install && conda=$(command -v micromamba || command -v mamba || command -v conda) || return
  step "Installing $* from conda-forge"
  rm -rf "$prefix"
  "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 &&
    touch "$prefix/.complete"
}

# cargo_install CRATE VERSION PROGRAM [OPTION...]: puts the program among the wasm tools.
cargo_install() {
  local root=$TOOLS/$1-$2
  if [[ ! -x $root/bin/$3 ]]; then
    $may_install || fail "$3 is missing. Install it with: cargo install --locked $1@$2 ${*:4}"
    step "Building $1 $2 (once, a few minutes)"
    # Unoptimised and without its downloader, a tool builds several times sooner.
    CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug --no-default-features \
      --root "$root" --version "$2" --bin "$3" "$1" "${@:4}" ||
      fail "could not install $1 $2. Install it yourself and put $3 on PATH."
  fi
  wasm_path=$root/bin:$wasm_path
}

apt_install() {
  has apt-get && [[ $EUID == 0 ]] || return
  step "Installing $* with apt"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

has_wasm_target() { [[ -d $(rustc --print target-libdir --target $WASM_TARGET) ]]; }

has_trunk() { [[ $(with_wasm_tools trunk --version 2>/dev/null) == "trunk 0.21."* ]]; }

add_wasm_target() {
  $may_install && has rustup || return
  step "Adding the $WASM_TARGET target with rustup"
  rustup target add $WASM_TARGET
}

need_wasm_tools() {
  has cargo || fail "Rust is missing. Install 1.95 or later from https://rustup.rs."
  has cc || fail "a C compiler (cc) is missing. SQLite is built with it."

  if [[ -e $TOOLS/wasm/.complete ]] || ! { has_wasm_target || add_wasm_target; }; then
    conda_install wasm "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" ||
      fail "Rust's $WASM_TARGET target is missing. Add it with rustup, or install micromamba and run scripts/build."
    wasm_path=$TOOLS/wasm/bin:$wasm_path
  fi

  # conda-forge has it ready.
  if ! has_trunk && conda_install "trunk-conda-$TRUNK_VERSION" "trunk=$TRUNK_VERSION"; then
    wasm_path=$TOOLS/trunk-conda-$TRUNK_VERSION/bin:$wasm_path
  fi
  has_trunk || cargo_install trunk $TRUNK_VERSION trunk

  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  [[ $(with_wasm_tools wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" ]] ||
    cargo_install wasm-bindgen-cli "$bindgen" wasm-bindgen

  has wasm-split-cli || cargo_install wasm_split_cli_support $SPLITTER_VERSION wasm-split-cli --features build-binary

  # Trunk runs offline, so the crates must be here first.
  with_wasm_tools cargo fetch --locked
}

need_leptosfmt() {
  [[ $(leptosfmt --version 2>/dev/null) == "leptosfmt $LEPTOSFMT_VERSION" ]] ||
    cargo_install leptosfmt $LEPTOSFMT_VERSION leptosfmt
}

need_shellcheck() {
  has shellcheck && return
  if conda_install shellcheck shellcheck; then
    PATH=$TOOLS/shellcheck/bin:$PATH
  else
    apt_install shellcheck || fail "shellcheck is missing. Install it with your package manager."
  fi
}

need_npm_packages() {
  has npm || fail "Node.js is missing. Install 20 or later, with npm."
  [[ end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ]] && return
  step "Installing the browser tests' npm packages"
  npm ci --prefix end2end
}

find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }

# Leaves the browser's path in CHROMIUM, or nothing if Playwright has its own.
need_chromium() {
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
  [[ -n $CHROMIUM ]] && return
  if apt_install chromium; then
    CHROMIUM=$(find_chromium)
  else
    step "Installing Playwright's Chromium"
    (cd end2end && npx playwright install chromium) ||
      fail "Chromium is missing. Install it, or set CHROMIUM to its path."
  fi
}

# Puts PostgreSQL's programs on PATH.
need_postgres() {
  local folder
  for folder in $(pg_config --bindir 2>/dev/null) /usr/lib/postgresql/*/bin; do
    [[ -x $folder/initdb ]] && PATH=$folder:$PATH && return
  done
  # Under root it runs as another user, who could not reach the cache in root's home.
  if apt_install postgresql; then
    PATH=$(pg_config --bindir):$PATH
  elif conda_install postgres postgresql; then
    PATH=$TOOLS/postgres/bin:$PATH
  else
    fail "PostgreSQL is missing. Install its server with your package manager; it need not be running."
  fi
}
