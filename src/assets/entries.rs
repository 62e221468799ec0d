//! Turns sources into entries: what each symbol is made from, before anything is drawn.

use std::path::{Path, PathBuf};

use super::format::{self, Format};
use super::{Assets, folder, list, sets};
use crate::diag::{Diagnostic, Error, Result, count};
use crate::paths;
use crate::spec::{Back, Source, Spec, Tweak};

/// The most entries that are read: several times the largest deck.
const MOST_ENTRIES: usize = 5000;

/// What one face of a symbol is made from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    File(PathBuf),
    Emoji(String),
    /// One of the built-in drawings.
    Drawing(String),
    Text(String),
}

impl Origin {
    /// What it is called if nothing else names it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => paths::stem(path),
            Self::Emoji(text) | Self::Drawing(text) | Self::Text(text) => text.clone(),
        }
    }

    fn of_cell(cell: &str, folder: &Path) -> Self {
        if sets::emoji(cell).is_some() {
            Self::Emoji(cell.into())
        } else if format::named_like_a_picture(Path::new(cell)) {
            Self::File(paths::plain(&folder.join(cell.replace('\\', "/"))))
        } else {
            Self::Text(cell.into())
        }
    }

    fn of_set_cell(cell: &str) -> Self {
        cell.strip_prefix("drawing:")
            .map_or_else(|| Self::of_cell(cell, Path::new(".")), |name| Self::Drawing(name.into()))
    }
}

/// One symbol as its source gives it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The picture's path or the symbol's first name: what a deck file's table for it is called.
    pub key: String,
    pub name: String,
    /// Where the user can find it.
    pub place: String,
    pub first: Origin,
    pub second: Option<Origin>,
    pub tweak: Tweak,
}

impl Entry {
    fn new(first: Origin, second: Option<Origin>, place: String) -> Self {
        let name = first.name();
        let key =
            if let Origin::File(path) = &first { paths::portable(path) } else { name.clone() };
        Self { key, name, place, first, second, tweak: Tweak::default() }
    }

    /// A built-in picture that is called `name`.
    pub fn built_in(picture: Origin, name: &str, place: &str) -> Self {
        Self { key: name.into(), name: name.into(), ..Self::new(picture, None, place.into()) }
    }

    fn of_file(path: &Path) -> Self {
        let path = paths::plain(path);
        Self::new(Origin::File(path.clone()), None, path.display().to_string())
    }

    /// The word for it: its name, or for an emoji that was typed, the emoji's.
    pub fn word(&self) -> &str {
        sets::emoji(&self.name).map_or(&self.name, |(_, name)| name)
    }
}

/// The entries of all the sources in `spec`, and the sources that could not be read.
pub fn read(
    spec: &Spec,
    assets: &dyn Assets,
    notes: &mut Vec<Diagnostic>,
) -> Result<(Vec<Entry>, Vec<Diagnostic>)> {
    let mut reader = Reader { spec, assets, notes };
    let (mut entries, mut problems) = (Vec::new(), Vec::new());
    for source in &spec.sources {
        match reader.source(source) {
            Ok(found) => entries.extend(found),
            Err(error) => problems.extend(error.into_diagnostics()),
        }
    }
    if entries.len() > MOST_ENTRIES {
        let message = format!(
            "the sources hold {}, and at most {MOST_ENTRIES} are read",
            count(entries.len(), "symbol")
        );
        return Err(Error::new(message).hint("pick those that you want; the usual deck has 57"));
    }
    Ok((reader.tweaked(entries, problems.is_empty()), problems))
}

struct Reader<'a> {
    spec: &'a Spec,
    assets: &'a dyn Assets,
    notes: &'a mut Vec<Diagnostic>,
}

impl Reader<'_> {
    fn source(&mut self, source: &Source) -> Result<Vec<Entry>> {
        match source {
            Source::Set(name) => set(name),
            Source::List { text, folder } => self.list("the list", text.as_bytes(), folder),
            Source::Path(path) if self.assets.is_folder(path) => self.folder(path),
            Source::Path(path) if format::is_camera_raw(path) => {
                Err(Error::new("camera raw files cannot be read")
                    .at(path.display())
                    .hint("export it as JPEG"))
            }
            Source::Path(path) => {
                let head = self.assets.peek(path)?;
                let is_list = list::EXTENSIONS.contains(&paths::extension(path).as_str())
                    && head.starts_with(b"<");
                if format::named_like_a_picture(path) || (Format::of(&head).is_some() && !is_list) {
                    return Ok(vec![Entry::of_file(path)]);
                }
                let bytes = self.assets.read(path, list::MAX_BYTES as u64)?;
                self.list(&path.display().to_string(), &bytes, paths::folder_of(path))
            }
        }
    }

    fn folder(&mut self, folder: &Path) -> Result<Vec<Entry>> {
        let is_source = |path: &Path| {
            let path = self.assets.canonical(path);
            self.spec.sources.iter().any(
                |source| matches!(source, Source::Path(own) if self.assets.canonical(own) == path),
            )
        };
        let mut pictures = folder::pictures(self.assets, folder, is_source, self.notes)?;
        if let Some(Back::Picture(back)) = &self.spec.settings().back {
            let back = self.assets.canonical(back);
            for path in pictures.extract_if(.., |path| self.assets.canonical(path) == back) {
                let note = Diagnostic::note("it is on the backs, so it is not also a symbol")
                    .at(path.display());
                self.notes
                    .push(note.hint("to have it as a symbol too, name it as a further source"));
            }
        }
        Ok(pictures.iter().map(|path| Entry::of_file(path)).collect())
    }

    fn list(&mut self, name: &str, bytes: &[u8], folder: &Path) -> Result<Vec<Entry>> {
        let list = list::read(name, bytes, self.spec.settings())?;
        self.notes.extend(list.notes);
        let entry = |row: &list::Row| {
            let second = row.second.as_deref().map(|cell| Origin::of_cell(cell, folder));
            Entry::new(
                Origin::of_cell(&row.first, folder),
                second,
                format!("{name}, row {}", row.number),
            )
        };
        Ok(list.rows.iter().map(entry).collect())
    }

    /// Applies what the deck file says of single symbols. If all the entries are there, it warns
    /// of what fits none of them.
    fn tweaked(&mut self, mut entries: Vec<Entry>, complete: bool) -> Vec<Entry> {
        let canonical = |entry: &Entry| {
            if let Origin::File(path) = &entry.first {
                Some(self.assets.canonical(path))
            } else {
                None
            }
        };
        let files: Vec<_> = entries.iter().map(canonical).collect();
        let by_name =
            self.spec.symbol_tweaks.iter().map(|(name, tweak)| (name.clone(), None, tweak));
        let by_path =
            self.spec.picture_tweaks.iter().map(|(path, tweak)| {
                (paths::portable(path), Some(self.assets.canonical(path)), tweak)
            });
        for (subject, file, tweak) in by_name.chain(by_path) {
            let mut used = false;
            for (entry, own) in entries.iter_mut().zip(&files) {
                if if file.is_some() { *own == file } else { entry.name == subject } {
                    (entry.tweak, used) = (tweak.clone(), true);
                }
            }
            if !used && complete {
                let unused = Diagnostic::warning(format!(
                    "the deck file speaks of “{subject}”, which is not among the symbols"
                ));
                self.notes.push(unused.hint("check its spelling"));
            }
        }
        entries.retain(|entry| !entry.tweak.skip);
        for entry in &mut entries {
            let name =
                entry.tweak.name.iter().map(|name| name.trim()).find(|name| !name.is_empty());
            if let Some(name) = name {
                entry.name = unicode_normalization::UnicodeNormalization::nfc(name).collect();
                if let Origin::Text(text) = &mut entry.first {
                    text.clone_from(&entry.name);
                }
            }
        }
        entries
    }
}

fn set(name: &str) -> Result<Vec<Entry>> {
    let set = sets::find(name)?;
    let entry = |(first, second): &(String, String)| {
        let (picture, place) = (Origin::of_set_cell(first), format!("set:{name}"));
        match (set.pairs, sets::emoji(first)) {
            (false, _) => Entry::built_in(picture, second, &place),
            (true, Some((_, name))) if first == second => Entry::built_in(picture, name, &place),
            (true, _) => Entry::new(picture, Some(Origin::of_set_cell(second)), place),
        }
    };
    Ok(set.symbols.iter().map(entry).collect())
}
