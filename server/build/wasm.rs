//! Compiles the app for the browser.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::File;

const TARGET: &str = "wasm32-unknown-unknown";

/// The wasm, and the script that loads it.
pub fn build(root: &Path, out: &Path, release: bool) -> anyhow::Result<Vec<File>> {
    let libraries =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let installed = Path::new(String::from_utf8(libraries.stdout)?.trim()).is_dir();
    ensure!(installed, "the wasm target is missing; run: rustup target add {TARGET}");

    // `out` is TARGET_DIR/PROFILE/build/PACKAGE/out. One folder beside the profiles serves build,
    // check and clippy alike; the outer cargo holds the lock on its own.
    let target_dir = out.ancestors().nth(4).context("OUT_DIR is inside the target folder")?.join("wasm");
    let profile = if release { "wasm-release" } else { "wasm-dev" };
    let compiled = Command::new(env::var("CARGO")?)
        .current_dir(root)
        .args(["rustc", "--quiet", "--package", "morris-app", "--lib", "--crate-type", "cdylib"])
        .args(["--no-default-features", "--features", "hydrate", "--target", TARGET, "--profile", profile])
        .arg("--target-dir")
        .arg(&target_dir)
        // These are meant for the server's half.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .output()?;
    ensure!(
        compiled.status.success(),
        "the wasm did not compile:\n{}",
        String::from_utf8_lossy(&compiled.stderr)
    );

    let bound = out.join("bindgen");
    Bindgen::new()
        .input_path(target_dir.join(TARGET).join(profile).join("morris_app.wasm"))
        .out_name("morris")
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    ["morris.js", "morris_bg.wasm"]
        .into_iter()
        .map(|name| Ok((name.into(), fs::read(bound.join(name))?)))
        .collect()
}
