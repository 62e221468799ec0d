//! Imports run one way, and the outside is touched only where the architecture says.

use std::path::Path;

const LAYERS: [&[&str]; 5] = [
    &["cli"],
    &["studio", "api"],
    &["export"],
    &["deck"],
    &["symbol", "design", "layout", "impose"],
];

/// Each source file's path below `src`, and its text without its tests.
fn sources(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path
            .strip_prefix(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        if path.is_dir() {
            sources(&path, found);
        } else if name.ends_with(".rs") && !name.contains("tests") && name != "lib.rs" {
            found.push((
                name,
                std::fs::read_to_string(path)
                    .unwrap()
                    .split("#[cfg(test)]\nmod tests {")
                    .next()
                    .unwrap()
                    .into(),
            ));
        }
    }
}

#[test]
fn imports_run_one_way() {
    let mut files = Vec::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut files);
    assert!(files.len() > 50);
    let layer = |module: &str| {
        LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or(LAYERS.len())
    };
    for (name, text) in &files {
        let own = name.split(['/', '.']).next().unwrap();
        for path in text.split("crate::").skip(1) {
            let listed = path.strip_prefix('{').map_or_else(
                || path.split(|c: char| !c.is_alphanumeric()).next(),
                |list| list.split('}').next(),
            );
            for module in listed.unwrap().split(',').map(str::trim) {
                assert!(
                    module == own || layer(module) > layer(own) || layer(module) == LAYERS.len(),
                    "{name} imports {module}"
                );
            }
        }
        let uses = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        assert!(name.starts_with("export/pdf/") || !uses(&["printpdf::", "lopdf::"]), "{name}");
        assert!(["assets", "cli"].contains(&own) || !uses(&["std::fs"]), "{name}");
        assert!(
            ["cli", "studio"].contains(&own) || !uses(&["println!", "SystemTime", "Instant::"]),
            "{name}"
        );
    }
}
