//! Keeps what is slow to make. What a deck looks like never depends on what is kept.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Face;
use super::picture::Decoded;
use crate::diag::Result;

/// Faces are forgotten once there are this many.
const MOST_FACES: usize = 4000;

/// Decoded pictures, up to a number of bytes, and finished faces.
pub struct Cache {
    budget: usize,
    decoded: Mutex<HashMap<String, Arc<Decoded>>>,
    faces: Mutex<HashMap<String, Arc<Face>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Cache {
    /// Room for the photos of the usual deck, so that each is decoded once.
    fn default() -> Self {
        Self::new(180_000_000)
    }
}

impl Cache {
    pub fn new(budget: usize) -> Self {
        Self { budget, decoded: Mutex::default(), faces: Mutex::default() }
    }

    pub(super) fn decoded(
        &self,
        digest: &str,
        make: impl FnOnce() -> Result<Decoded>,
    ) -> Result<Arc<Decoded>> {
        if let Some(known) = lock(&self.decoded).get(digest) {
            return Ok(known.clone());
        }
        let made = Arc::new(make()?);
        let mut kept = lock(&self.decoded);
        if kept.values().chain([&made]).map(|decoded| decoded.image.len()).sum::<usize>()
            <= self.budget
        {
            kept.insert(digest.into(), made.clone());
        }
        Ok(made)
    }

    /// The face for `key`. Without a key it is made afresh.
    pub(super) fn face(
        &self,
        key: Option<String>,
        make: impl FnOnce() -> Result<Face>,
    ) -> Result<Arc<Face>> {
        let Some(key) = key else { return make().map(Arc::new) };
        if let Some(known) = lock(&self.faces).get(&key) {
            return Ok(known.clone());
        }
        let made = Arc::new(make()?);
        let mut kept = lock(&self.faces);
        if kept.len() >= MOST_FACES {
            kept.clear();
        }
        kept.insert(key, made.clone());
        Ok(made)
    }
}
