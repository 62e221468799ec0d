//! Keeps what is slow to make. What is printed never depends on what is kept.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Face;
use super::picture::Decoded;
use crate::diag::Result;
use crate::draw::Artwork;

/// Faces are forgotten once there are this many.
const MOST_FACES: usize = 4000;
/// Bitmaps for the screen are forgotten once there are this many.
const MOST_ON_SCREEN: usize = 1200;
/// The pixels across a bitmap that is only shown on a screen.
const SCREEN_PIXELS: f64 = 400.0;

type Shelf<T> = Arc<Mutex<HashMap<String, Arc<T>>>>;

/// Decoded pictures, up to a number of bytes, and finished faces.
pub struct Cache {
    budget: usize,
    decoded: Shelf<Decoded>,
    faces: Shelf<Face>,
    /// The bitmaps' artwork, if it is for a screen.
    on_screen: Option<Shelf<Artwork>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Cache {
    /// Room for most photos of the usual deck, so that few are decoded twice.
    fn default() -> Self {
        Self::new(150_000_000)
    }
}

impl Cache {
    pub fn new(budget: usize) -> Self {
        Self { budget, decoded: Shelf::default(), faces: Shelf::default(), on_screen: None }
    }

    /// A cache for previews, which shares what this one keeps. It makes each bitmap's artwork once,
    /// at one small size, however the cards change.
    pub fn for_screen(&self) -> Self {
        let (decoded, faces) = (self.decoded.clone(), self.faces.clone());
        Self { budget: self.budget, decoded, faces, on_screen: Some(Shelf::default()) }
    }

    pub fn clear(&self) {
        lock(&self.decoded).clear();
        lock(&self.faces).clear();
        self.on_screen.iter().for_each(|shelf| lock(shelf).clear());
    }

    /// The artwork of a bitmap, which `make` draws at a density.
    pub(super) fn artwork(
        &self,
        face: &Face,
        density: f64,
        make: impl FnOnce(f64) -> Result<Artwork>,
    ) -> Result<Arc<Artwork>> {
        let Some(shelf) = &self.on_screen else { return make(density).map(Arc::new) };
        let key = format!("{:?}", (&face.identity, &face.recipe));
        keep(shelf, key, MOST_ON_SCREEN, || make(SCREEN_PIXELS / (2.0 * face.silhouette.radius)))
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
        keep(&self.faces, key, MOST_FACES, make)
    }
}

/// What `shelf` has for `key`, made if need be. A shelf that has `most` things is emptied.
fn keep<T>(
    shelf: &Shelf<T>,
    key: String,
    most: usize,
    make: impl FnOnce() -> Result<T>,
) -> Result<Arc<T>> {
    if let Some(known) = lock(shelf).get(&key) {
        return Ok(known.clone());
    }
    let made = Arc::new(make()?);
    let mut kept = lock(shelf);
    if kept.len() >= most {
        kept.clear();
    }
    kept.insert(key, made.clone());
    Ok(made)
}
