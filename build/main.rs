use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let out = env::var("OUT_DIR")?;
    if cfg!(feature = "csr") {
        fs::write(Path::new(&out).join("keys.rs"), catalogue_keys()?)?;
    }
    #[cfg(feature = "ssr")]
    {
        // The server's tests need no pages.
        fs::create_dir_all("dist")?;
        memory_serve::load_directory("dist");
    }
    Ok(())
}

/// A constant for each key, so that a missing text fails the build and an unused one the lint.
fn catalogue_keys() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let english: BTreeMap<String, String> = serde_json::from_str(&fs::read_to_string("locales/en.json")?)?;
    let keys = english.keys().filter(|key| !key.contains('@'));
    Ok(keys.map(|key| format!("pub const {key}: Key = Key({key:?});\n")).collect())
}
