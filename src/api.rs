//! The library's face: a deck, and the files that are made from it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::assets::{self, Disk};
use crate::deck::{self, Job, World};
use crate::diag::{Diagnostic, Error};
use crate::export::{self, Target};
use crate::paths::folder_of;
use crate::progress::Unwatched;
use crate::spec::Spec;
use crate::symbol::Cache;

/// A verified deck whose cards are laid out.
pub struct Deck {
    inner: deck::Deck,
    date: i64,
}

impl Deck {
    /// Reads the sources of `spec`, and makes the deck. The same sources and settings give the
    /// same deck.
    ///
    /// # Errors
    ///
    /// If a source cannot be used, or the settings allow no deck. The error lists every problem.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        let world =
            World { assets: &Disk::default(), cache: &Cache::default(), progress: &Unwatched };
        let job = Job::new(spec, &Spec::new(), world.assets)?;
        export::check(job.spec.settings())?;
        Ok(Self { inner: deck::Deck::new(&job, world)?, date: 0 })
    }

    /// For each card, the names of its symbols, from the largest to the smallest.
    pub fn cards(&self) -> Vec<Vec<&str>> {
        let names = |card: &deck::Card| {
            card.placements.iter().map(|at| self.inner.symbols[at.symbol].name.as_str()).collect()
        };
        self.inner.cards.iter().map(names).collect()
    }

    /// Sets the date that PDF/X files carry, in seconds since 1970. The library reads no clock, so
    /// it is 1 January 1970 until this is called. No other file holds a date.
    pub fn set_date(&mut self, seconds: i64) -> &mut Self {
        self.date = seconds;
        self
    }

    /// Makes the files that `onematch make -o PDF` would write, in memory.
    ///
    /// They are named after `pdf`, and the manifest finds the sources from its folder.
    ///
    /// # Errors
    ///
    /// If the settings ask for something that cannot be printed, or if `strict` is set and there
    /// are warnings.
    pub fn export(&self, pdf: impl AsRef<Path>) -> Result<Output, Error> {
        let (pdf, disk) = (pdf.as_ref(), Disk::default());
        let relative = |path: &Path| assets::relative(&disk, path, folder_of(pdf));
        let target = Target {
            pdf,
            relative: &relative,
            home: Spec::new().settings().paper,
            now: self.date,
            progress: &Unwatched,
        };
        let export = export::export(&self.inner, target)?;
        Ok(Output {
            files: export.files.into_iter().map(|file| (file.path, file.bytes)).collect(),
            messages: export.notes.iter().map(Diagnostic::to_string).collect(),
        })
    }
}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck").field("cards", &self.cards()).finish_non_exhaustive()
    }
}

/// A deck's files, and what its user should know before printing them.
pub struct Output {
    files: Vec<(PathBuf, Vec<u8>)>,
    messages: Vec<String>,
}

impl Output {
    /// Each file's path and bytes. The PDF of the cards comes first.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
    }

    /// What was decided for the user, and what may disappoint in print. Each starts with `note:`
    /// or `warning:`; the rest of its wording may change.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.messages.iter().map(String::as_str)
    }
}

impl fmt::Debug for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paths: Vec<_> = self.files().map(|(path, _)| path).collect();
        f.debug_struct("Output").field("files", &paths).field("messages", &self.messages).finish()
    }
}
