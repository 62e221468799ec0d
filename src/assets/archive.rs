//! ZIP archives, unpacked into memory within limits. No name in one leads outside it.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Assets, Memory, read_text};
use crate::diag::{Error, Result, grouped};
use crate::paths::extension;
use crate::spec::file;

/// What a project's deck file is called.
pub const DECK_FILE: &str = "deck.toml";
/// The most that a project's files may hold together.
pub const MOST_BYTES: u64 = 500_000_000;
/// The most files in a project.
const MOST_FILES: usize = 10_000;
/// The longest path in a project, in bytes.
const LONGEST_NAME: usize = 1000;

pub fn is_named_like_one(path: &Path) -> bool {
    extension(path) == "zip"
}

/// Refuses more than a project may hold.
pub fn check_room(files: usize, bytes: u64) -> Result<()> {
    if files <= MOST_FILES && bytes <= MOST_BYTES {
        return Ok(());
    }
    let (megabytes, files) = (MOST_BYTES / 1_000_000, grouped(MOST_FILES));
    Err(Error::new(format!("a project holds at most {megabytes} MB in {files} files"))
        .hint("use fewer pictures, or smaller copies of them"))
}

/// The path within a project of a file that calls itself `name`. It is valid on every system.
pub fn inner_path(name: &str) -> Result<PathBuf> {
    let parts = || name.split(['/', '\\']).filter(|part| *part != ".");
    let leaves = parts().any(|part| part.is_empty() || part == "..");
    if leaves || parts().next().is_none() || name.len() > LONGEST_NAME {
        let shown: String = name.chars().take(80).collect();
        return Err(Error::new(format!("“{shown}” is not the name of a file within the project"))
            .hint("give it a short name, with no .. and no / at its start"));
    }
    Ok(parts().map(|part| part.replace(|c: char| c == ':' || c.is_control(), "_")).collect())
}

/// Whether a file is one that systems leave in folders and archives, or is in such a folder.
pub fn is_clutter(path: &Path) -> bool {
    path.iter().any(|part| part.as_encoded_bytes().starts_with(b".") || part == "__MACOSX")
}

fn damaged(cause: impl Display) -> Error {
    Error::new(format!("it cannot be read as a ZIP archive ({cause})"))
        .hint("download it again, or unzip it and use the folder")
}

/// The files in an archive. Links are left out.
pub fn unpack(bytes: &[u8]) -> Result<Memory> {
    unpack_within(bytes, MOST_BYTES)
}

fn unpack_within(bytes: &[u8], mut room: u64) -> Result<Memory> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_room(archive.len(), 0)?;
    let mut files = Memory::default();
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        if !entry.is_file() {
            continue;
        }
        let path = inner_path(&entry.name().map_err(damaged)?)?;
        // The sizes that an archive declares can be false.
        let mut content = Vec::new();
        entry.take(room + 1).read_to_end(&mut content).map_err(damaged)?;
        room = room.checked_sub(content.len() as u64).ok_or_else(|| {
            Error::new(format!("it unpacks to more than {} MB", MOST_BYTES / 1_000_000))
                .hint("unzip it, and use only the pictures that you want")
        })?;
        if !is_clutter(&path) {
            files.insert(path, &content);
        }
    }
    Ok(files)
}

/// The deck file that `files` are the project of, if there is one.
pub fn deck_file(files: &Memory) -> Option<&Path> {
    let names_sources = |path: &Path| {
        let parsed = read_text(files, path).and_then(|text| file::parse(&text));
        parsed.is_ok_and(|parsed| !parsed.spec.sources.is_empty())
    };
    let paths = files.files().map(|(path, _)| path).filter(|path| extension(path) == "toml");
    paths
        .filter(|path| path.ends_with(DECK_FILE) || names_sources(path))
        .min_by_key(|path| (path.iter().count(), !path.ends_with(DECK_FILE)))
}

/// What the source `path` stands for. An archive stands for its deck file, or else for the folder
/// that holds its pictures.
pub fn source(path: &Path, assets: &dyn Assets) -> Result<PathBuf> {
    let mut folder = path.to_owned();
    while is_named_like_one(path) && assets.peek(path).is_ok() {
        match &assets.list(&folder)?[..] {
            inside if inside.contains(&folder.join(DECK_FILE)) => return Ok(folder.join(DECK_FILE)),
            [only] if assets.is_folder(only) => folder.clone_from(only),
            _ => break,
        }
    }
    Ok(folder)
}

/// The archives on this computer that have been opened. Each one's files have its path before theirs.
#[derive(Default)]
pub(super) struct Archives(Mutex<HashMap<PathBuf, Result<Arc<Memory>>>>);

impl Archives {
    /// The files of the archive that `path` leads into, if it does.
    pub fn around(&self, path: &Path, disk: &dyn Assets) -> Result<Option<Arc<Memory>>> {
        path.parent().map_or(Ok(None), |folder| self.at(folder, disk))
    }

    /// The files of the archive that `path` is, or leads into.
    pub fn at(&self, path: &Path, disk: &dyn Assets) -> Result<Option<Arc<Memory>>> {
        let Some(archive) = path.ancestors().find(|path| is_named_like_one(path) && path.is_file())
        else {
            return Ok(None);
        };
        let open = || {
            let packed = disk.read(archive, 2 * MOST_BYTES)?;
            let inside = unpack(&packed).map_err(|error| error.at(archive.display()))?;
            let mut files = Memory::default();
            files.add(&inside, |inner| archive.join(inner));
            Ok(Arc::new(files))
        };
        let mut opened = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        opened.entry(archive.into()).or_insert_with(open).clone().map(Some)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn no_name_leads_outside() {
        for name in ["../a.png", "a/../../b.png", "/etc/a.png", "..\\a.png", "\\\\host\\a", "", "."]
        {
            assert!(inner_path(name).is_err(), "{name}");
        }
        assert_eq!(inner_path("C:\\./a b.png").unwrap(), Path::new("C_/a b.png"));
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["a.txt", "b.txt"] {
            writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            writer.write_all(&[b'x'; 500]).unwrap();
        }
        let packed = writer.finish().unwrap().into_inner();
        assert_eq!(unpack_within(&packed, 1000).unwrap().size(), 1000);
        assert!(unpack_within(&packed, 999).is_err());
    }
}
