//! Compiles the app and its worker for the browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::embed::File;

const TARGET: &str = "wasm32-unknown-unknown";

/// Each module's wasm and the script that loads it. `optimised` is for all but debug builds.
pub fn build(root: &Path, out: &Path, optimised: bool) -> anyhow::Result<Vec<File>> {
    let libraries =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let installed = Path::new(String::from_utf8(libraries.stdout)?.trim()).is_dir();
    ensure!(installed, "the wasm target is missing; run: rustup target add {TARGET}");

    // `out` is TARGET_DIR/PROFILE/build/PACKAGE/out, with a folder for the platform before PROFILE if one was
    // named. The cargo that runs this script has locked PROFILE, so the wasm is built in TARGET_DIR/wasm,
    // which all profiles and platforms share.
    let platform = env::var("TARGET")?;
    let target_dir = out.ancestors().skip(4).find(|folder| !folder.ends_with(&platform));
    let target_dir = target_dir.context("OUT_DIR is inside the target folder")?.join("wasm");
    let profile = if optimised { "wasm-release" } else { "wasm-dev" };
    let compile = |arguments: &[&str], rustflags: &str| -> anyhow::Result<()> {
        let compiled = Command::new(env::var("CARGO")?)
            .current_dir(root)
            .args(["build", "--quiet", "--target", TARGET, "--profile", profile])
            .args(arguments)
            .arg("--target-dir")
            .arg(&target_dir)
            // The flags and the wrapper that this script inherits are meant for the server, not for the wasm.
            .env("CARGO_ENCODED_RUSTFLAGS", rustflags)
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .output()?;
        ensure!(
            compiled.status.success(),
            "the wasm did not compile:\n{}",
            String::from_utf8_lossy(&compiled.stderr)
        );
        Ok(())
    };
    compile(&["--package=morris-app", "--examples", "--no-default-features", "--features=hydrate"], "")?;
    // The search is optimised for speed instead of size, and its network needs vector instructions. The
    // pages do without those, and so run in older browsers.
    let for_speed = format!("--config=profile.{profile}.package.morris.opt-level=3");
    compile(&["--package=morris-worker", &for_speed], "-Ctarget-feature=+simd128")?;

    let built = target_dir.join(TARGET).join(profile);
    let modules =
        [("play", "examples/play.wasm"), ("study", "examples/study.wasm"), ("engine", "morris_worker.wasm")];
    let bound = modules.into_iter().map(|(name, path)| bind(name, built.join(path), &out.join("bindgen")));
    Ok(bound.collect::<anyhow::Result<Vec<_>>>()?.concat())
}

fn bind(name: &str, wasm: PathBuf, folder: &Path) -> anyhow::Result<Vec<File>> {
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .remove_name_section(true)
        .remove_producers_section(true)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .generate(folder)?;
    let names = [format!("{name}.js"), format!("{name}_bg.wasm")];
    names.into_iter().map(|name| Ok((name.clone(), fs::read(folder.join(name))?))).collect()
}
