//! Compiles the app and its worker for the browser.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::embed::File;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Module {
    /// What its files are called.
    name: &'static str,
    package: &'static str,
    features: &'static str,
    rustflags: &'static str,
    /// Whether it holds the search, for which the root crate is optimised for speed instead of size.
    searches: bool,
}

pub const PAGE: Module =
    Module { name: "morris", package: "morris-app", features: "hydrate", rustflags: "", searches: false };
/// The network needs vector instructions for its speed. The page does not, and so runs in older browsers.
pub const ENGINE: Module = Module {
    name: "engine",
    package: "morris-worker",
    features: "",
    rustflags: "-Ctarget-feature=+simd128",
    searches: true,
};

/// Compiles a module, and returns its wasm and the script that loads it. `optimised` is for all but
/// debug builds.
pub fn build(module: &Module, root: &Path, out: &Path, optimised: bool) -> anyhow::Result<Vec<File>> {
    let libraries =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let installed = Path::new(String::from_utf8(libraries.stdout)?.trim()).is_dir();
    ensure!(installed, "the wasm target is missing; run: rustup target add {TARGET}");

    // `out` is TARGET_DIR/PROFILE/build/PACKAGE/out. The cargo that runs this script has locked
    // TARGET_DIR/PROFILE, so the wasm is built in TARGET_DIR/wasm, which all profiles share.
    let target_dir = out.ancestors().nth(4).context("OUT_DIR is inside the target folder")?.join("wasm");
    let profile = if optimised { "wasm-release" } else { "wasm-dev" };
    let compiled = Command::new(env::var("CARGO")?)
        .current_dir(root)
        .args(["rustc", "--quiet", "--package", module.package, "--lib", "--crate-type", "cdylib"])
        .args([
            "--no-default-features",
            "--features",
            module.features,
            "--target",
            TARGET,
            "--profile",
            profile,
        ])
        .args(module.searches.then(|| format!("--config=profile.{profile}.package.morris.opt-level=3")))
        .arg("--target-dir")
        .arg(&target_dir)
        // The flags and the wrapper that this script inherits are meant for the server, not for the wasm.
        .env("CARGO_ENCODED_RUSTFLAGS", module.rustflags)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .output()?;
    ensure!(
        compiled.status.success(),
        "the wasm did not compile:\n{}",
        String::from_utf8_lossy(&compiled.stderr)
    );

    let path = target_dir.join(TARGET).join(profile).join(module.package.replace('-', "_") + ".wasm");
    let bound = out.join("bindgen");
    Bindgen::new()
        .input_path(path)
        .out_name(module.name)
        .remove_name_section(true)
        .remove_producers_section(true)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .generate(&bound)?;
    [".js", "_bg.wasm"]
        .into_iter()
        .map(|ending| format!("{}{ending}", module.name))
        .map(|name| Ok((name.clone(), fs::read(bound.join(name))?)))
        .collect()
}
