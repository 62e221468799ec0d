//! The only code that reads the outside: folders, lists, fonts and the built-in sets.

pub mod archive;
mod disk;
pub mod entries;
mod folder;
pub mod fonts;
pub mod format;
pub mod list;
mod memory;
pub mod sets;
pub mod text;

use std::path::{Path, PathBuf};

pub use disk::Disk;
pub use memory::Memory;
use sha2::{Digest, Sha256};

use crate::diag::{Error, Result};

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 250_000_000;
/// How much of a file [`Assets::peek`] returns.
const PEEK_BYTES: usize = 8192;

/// The one door to files. Errors name the file.
pub trait Assets: Sync {
    /// A whole file, unless it has more than `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>>;

    /// The start of a file, enough to tell its format.
    fn peek(&self, path: &Path) -> Result<Vec<u8>>;

    fn is_folder(&self, path: &Path) -> bool;

    /// What is directly in a folder.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>>;

    /// The one name of whatever `path` leads to, whether or not it exists.
    fn canonical(&self, path: &Path) -> PathBuf;

    /// The [`digest`] of a file, if it is known without reading it.
    fn known_digest(&self, _path: &Path) -> Option<String> {
        None
    }
}

/// The SHA-256 of `bytes`, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The text of a deck file, a template or a manifest.
pub fn read_text(assets: &dyn Assets, path: &Path) -> Result<String> {
    assets.read(path, 50_000_000).map(|bytes| text::decode(&bytes))
}

/// The way from `folder` to `path`, for a file that is stored in `folder`.
pub fn relative(assets: &dyn Assets, path: &Path, folder: &Path) -> PathBuf {
    // A link keeps its own name.
    let path = match path.file_name() {
        Some(name) => assets.canonical(crate::paths::folder_of(path)).join(name),
        None => assets.canonical(path),
    };
    crate::paths::plain(&pathdiff::diff_paths(&path, assets.canonical(folder)).unwrap_or(path))
}

fn missing(path: &Path) -> Error {
    Error::new("there is no such file or folder")
        .at(path.display())
        .hint("check the name, and the folder that you are in")
}

fn check_size(path: &Path, size: u64, limit: u64) -> Result<()> {
    if size <= limit {
        return Ok(());
    }
    let message = format!(
        "it has {} MB, and the limit is {} MB",
        size.div_ceil(1_000_000),
        limit / 1_000_000
    );
    Err(Error::new(message).at(path.display()).hint("save a smaller copy"))
}
