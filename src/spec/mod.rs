//! What the user asks for: sources and settings, from flags, deck files, templates or the studio.

mod choices;
pub mod file;
mod settings;
pub mod templates;
mod types;
mod value;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use choices::*;
pub use settings::{Group, SETTINGS, Setting, Settings};
pub use types::*;
pub use value::Value;

use crate::diag::{Error, Result, nearest};

/// Where symbols come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A folder, a picture, a list, a deck file or a manifest.
    Path(PathBuf),
    /// A built-in set.
    Set(String),
    /// The text of a list that has no file, and the folder in which its pictures are sought.
    List { text: String, folder: PathBuf },
}

impl Source {
    /// Reads a source as the command line and deck files write it.
    pub fn parse(text: &Path) -> Self {
        match text.to_str().and_then(|text| text.strip_prefix("set:")) {
            Some(name) => Self::Set(name.to_lowercase()),
            None => Self::Path(text.into()),
        }
    }
}

/// What a deck file says about one symbol.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Tweak {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// As the `crop` setting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crop: Option<String>,
    /// As the `background` setting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub background: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub skip: bool,
}

/// What to make: the sources of the symbols, and the settings.
///
/// Settings have the names and values of the flags of `onematch make`.
///
/// ```
/// let mut spec = onematch::Spec::new();
/// spec.source("set:animals").set("size", "70mm")?.set("shape", "hexagon")?;
/// assert!(spec.set("size", "big").is_err());
/// # Ok::<(), onematch::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spec {
    pub(crate) sources: Vec<Source>,
    /// By the path of a picture.
    pub(crate) picture_tweaks: BTreeMap<PathBuf, Tweak>,
    /// By the name of a symbol.
    pub(crate) symbol_tweaks: BTreeMap<String, Tweak>,
    /// The settings that were given, as they were written.
    given: BTreeMap<String, String>,
    settings: Settings,
}

impl Spec {
    /// The defaults: the classic set on round cards of 85 mm, on A4 paper.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a source: a folder, a picture, a list, `set:NAME`, a deck file or a manifest.
    pub fn source(&mut self, source: impl AsRef<Path>) -> &mut Self {
        self.sources.push(Source::parse(source.as_ref()));
        self
    }

    /// Adds the text of a list: a word, an emoji or a pair on each line.
    pub fn list(&mut self, text: impl Into<String>) -> &mut Self {
        self.sources.push(Source::List { text: text.into(), folder: ".".into() });
        self
    }

    /// Sets the setting `name`, such as `per-card`. A switch takes `true` or `false`.
    ///
    /// # Errors
    ///
    /// If there is no such setting, or it cannot have this value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, Error> {
        let setting = Setting::find(name).ok_or_else(|| unknown_setting(name))?;
        let value = setting.spelled_out(value);
        (setting.assign)(&mut self.settings, value)
            .map_err(|cause| Error::new(format!("{}: {cause}", setting.name())))?;
        self.given.insert(setting.name(), value.trim().into());
        Ok(self)
    }

    /// This as if the settings for which `unwanted` holds had not been given.
    pub(crate) fn without(&self, unwanted: impl Fn(&str) -> bool) -> Result<Self> {
        let mut rest =
            Self { given: BTreeMap::new(), settings: Settings::default(), ..self.clone() };
        for (name, value) in self.given.iter().filter(|(name, _)| !unwanted(name)) {
            rest.set(name, value)?;
        }
        Ok(rest)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The settings that were given, by name, as they were written.
    pub(crate) fn given(&self) -> &BTreeMap<String, String> {
        &self.given
    }

    /// Takes from `lower` the settings and tweaks that this does not give itself.
    pub(crate) fn inherit(&mut self, lower: &Self) -> Result<()> {
        for (name, value) in &lower.given {
            if !self.given.contains_key(name) {
                self.set(name, value)?;
            }
        }
        for (path, tweak) in &lower.picture_tweaks {
            self.picture_tweaks.entry(path.clone()).or_insert_with(|| tweak.clone());
        }
        for (name, tweak) in &lower.symbol_tweaks {
            self.symbol_tweaks.entry(name.clone()).or_insert_with(|| tweak.clone());
        }
        Ok(())
    }

    /// This with every path passed through `change`.
    pub(crate) fn map_paths(&self, change: impl Fn(&Path) -> PathBuf) -> Result<Self> {
        let mut moved = self.clone();
        for source in &mut moved.sources {
            if let Source::Path(path) | Source::List { folder: path, .. } = source {
                *path = change(path);
            }
        }
        moved.picture_tweaks =
            self.picture_tweaks.iter().map(|(path, tweak)| (change(path), tweak.clone())).collect();
        for (name, value) in &self.given {
            let Some(setting) = Setting::find(name).filter(|setting| (setting.is_path)(value))
            else {
                continue;
            };
            let path = crate::paths::portable(&change(Path::new(value)));
            // A file called `red` must not turn into the colour.
            moved.set(name, &if (setting.is_path)(&path) { path } else { format!("./{path}") })?;
        }
        Ok(moved)
    }
}

fn unknown_setting(name: &str) -> Error {
    let names: Vec<_> = SETTINGS.iter().map(Setting::name).collect();
    let known = names.iter().map(String::as_str).chain(file::KEYS);
    Error::new(format!("there is no setting “{name}”")).hint(match nearest(name, known) {
        Some(name) => format!("did you mean {name}?"),
        None => "`onematch make --help` lists the settings".into(),
    })
}
