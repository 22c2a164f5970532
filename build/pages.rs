//! Embeds the pages that Trunk left in `dist`. A release build that finds none, as under
//! `cargo install`, builds them itself. No other build pays for that.

use std::{env, error::Error, fs, path::Path, process::Command};

/// Cargo's settings for this script's own target, which must not reach the wasm build.
const NATIVE_SETTINGS: [&str; 6] =
    ["CARGO", "CARGO_ENCODED_RUSTFLAGS", "RUSTC", "RUSTC_WORKSPACE_WRAPPER", "RUSTDOC", "LD_LIBRARY_PATH"];

pub fn embed() -> Result<(), Box<dyn Error>> {
    // The server's tests need no pages.
    fs::create_dir_all("dist")?;
    if env::var("PROFILE")? != "release" || Path::new("dist/index.html").exists() {
        memory_serve::load_directory("dist");
        return Ok(());
    }
    let (out, mut trunk) = (env::var("OUT_DIR")?, Command::new("bash"));
    for setting in NATIVE_SETTINGS {
        trunk.env_remove(setting);
    }
    let built = trunk.arg("scripts/lib/build-pages.sh").arg(&out).output()?;
    if !built.status.success() {
        let complaint = String::from_utf8_lossy(&built.stderr);
        complaint.lines().for_each(|line| println!("cargo::error={line}"));
        println!("cargo::error=The pages could not be built.");
        return Ok(());
    }
    ["crates", "dist", "locales", "public", "src", "style"]
        .iter()
        .for_each(|path| println!("cargo::rerun-if-changed={path}"));
    memory_serve::load_directory(Path::new(&out).join("dist"));
    Ok(())
}
