//! Settles what is asked for. Flags override a deck file, which overrides a template, which
//! overrides a manifest's settings or the defaults.

use std::path::{Path, PathBuf};

use crate::assets::{Assets, read_text};
use crate::diag::{Error, Result, join};
use crate::manifest::Manifest;
use crate::paths::{extension, folder_of, plain};
use crate::spec::{Back, Setting, Source, Spec, Template, file, templates};

/// How deep deck files may name deck files, and templates templates.
const DEEPEST: usize = 8;

/// A request in which no deck file or template is left to read.
pub struct Job {
    pub spec: Spec,
    /// The manifest to print again, and its path.
    pub reprint: Option<(Manifest, PathBuf)>,
}

impl Job {
    /// Resolves `spec`. `local` holds the defaults that depend on where the user is.
    pub fn new(spec: &Spec, local: &Spec, assets: &dyn Assets) -> Result<Self> {
        let mut spec = with_deck_files(spec.clone(), assets, 0)?;
        apply_template(&mut spec, assets, 0)?;
        let manifest = spec.sources.iter().find_map(|source| file_of(source, "json", assets));
        let reprint = match manifest {
            Some(path) if spec.sources.len() > 1 => {
                return Err(Error::new("a manifest cannot be combined with other sources")
                    .at(path.display())
                    .hint("name it alone to print it again"));
            }
            Some(path) => Some((
                adopt_manifest(&mut spec, &path, assets)
                    .map_err(|error| error.at(path.display()))?,
                path,
            )),
            None => None,
        };
        if spec.sources.is_empty() {
            spec.source("set:classic");
        }
        if spec.settings().duplex.is_some() && !spec.given().contains_key("back") {
            spec.set("back", "pattern")?;
        }
        spec.inherit(local)?;
        Ok(Self { spec, reprint })
    }

    /// The picture on the backs, if they have one.
    pub fn back_picture(&self) -> Option<&Path> {
        if let Some(Back::Picture(path)) = &self.spec.settings().back { Some(path) } else { None }
    }
}

fn file_of(source: &Source, kind: &str, assets: &dyn Assets) -> Option<PathBuf> {
    match source {
        Source::Path(path) if extension(path) == kind && !assets.is_folder(path) => {
            Some(path.clone())
        }
        _ => None,
    }
}

/// Reads a deck file or a template, with its paths as seen from here.
fn read(path: &Path, assets: &dyn Assets, depth: usize) -> Result<Spec> {
    if depth > DEEPEST {
        return Err(Error::new("it names itself, directly or through other files")
            .at(path.display())
            .hint("remove that line"));
    }
    let parsed =
        file::parse(&read_text(assets, path)?).map_err(|error| error.at(path.display()))?;
    if parsed.spec == Spec::new() {
        return Err(Error::new("it has no sources and no settings")
            .at(path.display())
            .hint("`onematch make --save FILE` writes a deck file"));
    }
    parsed.spec.map_paths(|inner| plain(&folder_of(path).join(inner)))
}

fn with_deck_files(mut spec: Spec, assets: &dyn Assets, depth: usize) -> Result<Spec> {
    for source in std::mem::take(&mut spec.sources) {
        match file_of(&source, "toml", assets) {
            Some(path) => {
                let inner = with_deck_files(read(&path, assets, depth)?, assets, depth + 1)?;
                spec.inherit(&inner)?;
                spec.sources.extend(inner.sources);
            }
            None => spec.sources.push(source),
        }
    }
    Ok(spec)
}

fn apply_template(spec: &mut Spec, assets: &dyn Assets, depth: usize) -> Result<()> {
    let mut template = match &spec.settings().template {
        None => return Ok(()),
        Some(Template::BuiltIn(name)) => templates::find(name)?.spec,
        Some(Template::File(path)) => match read(path, assets, depth)? {
            template if template.sources.is_empty() => template,
            _ => {
                return Err(Error::new("a template has no sources")
                    .at(path.display())
                    .hint("it is a deck file: name it without --template"));
            }
        },
    };
    apply_template(&mut template, assets, depth + 1)?;
    let other_paper = spec.given().contains_key("paper")
        && template.given().contains_key("paper")
        && spec.settings().paper != template.settings().paper;
    if template.settings().labels.is_some() && other_paper && !spec.given().contains_key("labels") {
        return Err(Error::new("the template is a label sheet, which has its own paper")
            .hint("leave out --paper"));
    }
    spec.inherit(&template)
}

/// Takes the settings of the manifest at `path`, and refuses those that would change its cards.
fn adopt_manifest(spec: &mut Spec, path: &Path, assets: &dyn Assets) -> Result<Manifest> {
    let manifest = Manifest::parse(&read_text(assets, path)?)?;
    let mut stored = Spec::new();
    // A lost card needs no second box.
    for (name, value) in manifest
        .settings
        .iter()
        .filter(|(name, _)| *name != "extras" || spec.settings().only.is_none())
    {
        stored.set(name, value)?;
    }
    let stored = stored.map_paths(|inner| plain(&folder_of(path).join(inner)))?;
    let changes = |(name, value): &(&String, &String)| {
        let fixed = Setting::find(name).is_some_and(|setting| setting.group.shapes_the_cards());
        let same = stored
            .clone()
            .set(name, value)
            .is_ok_and(|changed| changed.settings() == stored.settings());
        // A font may have moved, and a reprint tells if it is another. The rest change nothing.
        let harmless = ["font", "effort", "skip-bad"].contains(&name.as_str())
            || (*name == "shape" && **value == manifest.card.shape);
        fixed && !same && !harmless
    };
    let changed: Vec<_> =
        spec.given().iter().filter(changes).map(|(name, _)| format!("--{name}")).collect();
    if !changed.is_empty() {
        return Err(Error::new(format!(
            "a reprint keeps the cards as they are, so it cannot change {}",
            join(changed, "or")
        ))
        .hint("to change the cards, make a new deck from the pictures or words"));
    }
    spec.inherit(&stored)?;
    Ok(manifest)
}
