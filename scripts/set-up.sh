# shellcheck shell=bash
# Sourced by the other scripts. Each function installs only what is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$1" >&2
  exit 1
}

need_rust() {
  has cargo || fail "Morris needs Rust 1.95 or later: https://rustup.rs"
  has cc || apt_install build-essential || fail "Morris needs a C compiler, for SQLite."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] ||
    rustup target add wasm32-unknown-unknown ||
    fail "Install Rust's wasm32-unknown-unknown target, then run this again."
}

need_browser() {
  has npm || fail "The browser tests need Node 20 or later: https://nodejs.org"
  [ end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ] ||
    npm --prefix end2end ci --no-audit --no-fund
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    apt_install chromium ||
    (cd end2end && npx playwright install chromium) ||
    fail "Install Chromium and put it on the PATH, or set CHROMIUM to its path."
}

need_other_browsers() {
  [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || apt_install firefox-esr ||
    fail "Install Firefox and put it on the PATH, or set FIREFOX to its path."
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    fail "The WebKit test needs WebKitWebDriver and xvfb-run: on Debian, webkit2gtk-driver, xvfb and xauth."
}

# Only where that needs no password.
apt_install() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo -n "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}
