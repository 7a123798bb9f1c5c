//! Imports run one way, and only `web` knows the browser.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter((path.extension().is_some_and(|extension| extension == "rs")).then(|| path.into()))
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    const PLATFORM: [&str; 6] = ["web_sys", "js_sys", "wasm_bindgen", "getrandom", "std::time", "crate::web"];
    let layers: [(&str, &[&str]); 6] = [
        ("app", &[]),
        ("ui", &["app"]),
        ("session", &["app", "ui"]),
        ("link", &["app", "ui", "session", "gomoku"]),
        ("gomoku", &["app", "ui", "session", "link"]),
        ("base", &["app", "ui", "session", "link", "gomoku"]),
    ];
    for (layer, above) in layers {
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(!files.is_empty(), "no sources in {layer}");
        for file in files {
            let source = fs::read_to_string(&file).unwrap();
            let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            for banned in above.iter().map(|name| format!("crate::{name}")).chain(PLATFORM.map(String::from)) {
                assert!(!code.contains(&banned), "{} uses {banned}", file.display());
            }
        }
    }
}
