//! Files that are held in memory. No path leads out of them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Assets, PEEK_BYTES, check_size, digest, missing};
use crate::diag::Result;
use crate::paths::tidy;

/// Files by their relative paths, each with its digest. Copies share the bytes.
#[derive(Clone, Default)]
pub struct Memory(BTreeMap<PathBuf, (Arc<[u8]>, String)>);

impl Memory {
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: &[u8]) {
        self.0.insert(tidy(path.as_ref()), (bytes.into(), digest(bytes)));
    }

    fn bytes(&self, path: &Path) -> Result<&[u8]> {
        self.0.get(&tidy(path)).map(|(bytes, _)| &bytes[..]).ok_or_else(|| missing(path))
    }

    fn children(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let folder = tidy(folder);
        let prefix = if folder == Path::new(".") { Path::new("") } else { &folder };
        self.0
            .keys()
            .filter_map(|path| Some(prefix.join(path.strip_prefix(prefix).ok()?.iter().next()?)))
            .collect()
    }
}

impl Assets for Memory {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let bytes = self.bytes(path)?;
        check_size(path, bytes.len() as u64, limit).map(|()| bytes.to_vec())
    }

    fn peek(&self, path: &Path) -> Result<Vec<u8>> {
        self.bytes(path).map(|bytes| bytes[..bytes.len().min(PEEK_BYTES)].to_vec())
    }

    fn is_folder(&self, path: &Path) -> bool {
        !self.children(path).is_empty()
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        Ok(self.children(folder).into_iter().collect())
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        tidy(&Path::new("/project").join(path))
    }

    fn known_digest(&self, path: &Path) -> Option<String> {
        self.0.get(&tidy(path)).map(|(_, digest)| digest.clone())
    }
}
