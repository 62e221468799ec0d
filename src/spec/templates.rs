//! The papers and templates that are compiled in.

use include_dir::{Dir, include_dir};

use super::file::{self, DeckFile};
use crate::diag::{Error, Result, choices_hint};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The papers' names, each with its size as a user would write it.
pub fn papers() -> Vec<(String, String)> {
    let lines =
        include_str!("../../templates/papers.txt").lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(' '))
        .map(|(name, size)| (name.into(), size.trim().into()))
        .collect()
}

/// The names of the templates, sorted.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> =
        TEMPLATES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".toml")).collect();
    names.sort_unstable();
    names
}

/// The template called `name`.
pub fn find(name: &str) -> Result<DeckFile> {
    let text =
        TEMPLATES.get_file(format!("{name}.toml")).and_then(include_dir::File::contents_utf8);
    let unknown =
        || Error::new(format!("there is no template “{name}”")).hint(choices_hint(name, &names()));
    file::parse(text.ok_or_else(unknown)?)
}
