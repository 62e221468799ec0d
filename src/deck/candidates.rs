//! Reads the user's symbols and makes their faces, whether or not they end up in the deck.

use std::sync::Arc;

use super::{Job, Symbol, World};
use crate::assets::entries::{self, Entry, Origin};
use crate::assets::fonts::Fonts;
use crate::colour::{Colour, PALETTE};
use crate::diag::{Diagnostic, Error, Result};
use crate::progress::{self, Stage};
use crate::spec::{Background, Crop, Faces, Ink, Settings, Value};
use crate::symbol::{Face, Wishes, word};

/// A symbol that the user brought, with its faces or the reason that it has none.
pub struct Candidate {
    pub entry: Entry,
    pub matching: Option<String>,
    pub faces: Result<Vec<Arc<Face>>>,
}

impl Candidate {
    pub fn symbol(&self) -> Option<Symbol> {
        let (Entry { key, name, .. }, faces) = (&self.entry, self.faces.as_ref().ok()?.clone());
        Some(Symbol {
            id: 0,
            key: key.clone(),
            name: name.clone(),
            matching: self.matching.clone(),
            added: false,
            faces,
        })
    }
}

/// All the user's symbols.
pub struct Candidates {
    pub all: Vec<Candidate>,
    /// Which faces are printed.
    pub faces: Faces,
    /// The sources that could not be read.
    pub problems: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
    pub fonts: Arc<Fonts>,
}

impl Candidates {
    pub fn read(job: &Job, world: World) -> Result<Self> {
        let settings = job.spec.settings();
        let fonts = Arc::new(Fonts::new(settings.font.as_ref(), world.assets)?);
        let mut notes = Vec::new();
        let (entries, problems) = entries::read(&job.spec, world.assets, &mut notes)?;
        let paired = entries.iter().any(|entry| entry.second.is_some());
        let has_seconds = entries.iter().any(|entry| second_face(entry, settings).is_some());
        let faces = match settings.faces {
            Some(faces) if faces != Faces::First && !has_seconds && !entries.is_empty() => {
                return Err(Error::new(format!(
                    "--faces {faces} needs a second face, and these words have none"
                ))
                .hint("give the list a second column, or leave out --faces"));
            }
            Some(faces) => faces,
            None => {
                if paired {
                    Faces::Piles
                } else {
                    Faces::First
                }
            }
        };

        let printed: Vec<_> =
            entries.iter().map(|entry| printed_faces(entry, faces, settings)).collect();
        let words: Vec<_> = printed
            .iter()
            .flatten()
            .filter_map(
                |origin| if let Origin::Text(text) = origin { Some(text.as_str()) } else { None },
            )
            .collect();
        let twins: Vec<_> = words
            .iter()
            .zip(word::need_baselines(&words))
            .filter(|(_, twin)| *twin)
            .map(|(word, _)| *word)
            .collect();
        if !twins.is_empty() {
            notes.push(Diagnostic::note(format!(
                "{} turn into one another, so they are underlined",
                crate::diag::some_of(&twins, 12)
            )));
        }

        let workshop = world.workshop(&fonts, settings);
        let indices: Vec<_> = (0..entries.len()).collect();
        let made = progress::each(world.progress, Stage::Symbols, &indices, |&index| {
            let entry = &entries[index];
            let make = |(side, origin): (usize, &Origin)| {
                let baseline =
                    matches!(origin, Origin::Text(text) if twins.contains(&text.as_str()));
                let colour = word_colour(index, side, settings.ink, workshop.paper);
                let face = workshop.face(
                    origin,
                    &Wishes { colour, baseline, ..wishes(entry, settings) },
                    None,
                );
                face.map_err(|error| placed(error, origin, entry))
            };
            Error::gather(printed[index].iter().enumerate().map(make))
        })?;
        let candidate = |(entry, faces): (&Entry, _)| {
            let matching = second_face(entry, settings).map(|origin| origin.name());
            Candidate { entry: entry.clone(), matching, faces }
        };
        Ok(Self {
            all: entries.iter().zip(made).map(candidate).collect(),
            faces,
            problems,
            notes,
            fonts,
        })
    }
}

/// `error`, at the row that it comes from if there is one.
fn placed(error: Error, origin: &Origin, entry: &Entry) -> Error {
    let error = match origin {
        Origin::File(path) if entry.place != path.display().to_string() => {
            error.within(&path.display().to_string())
        }
        _ => error,
    };
    error.at(&entry.place).about(&entry.key)
}

/// A picture's second face is its name, but only if `--faces` asks for one.
fn second_face(entry: &Entry, settings: &Settings) -> Option<Origin> {
    let named = settings.faces.is_some_and(|faces| faces != Faces::First)
        && !matches!(entry.first, Origin::Text(_));
    entry.second.clone().or_else(|| named.then(|| Origin::Text(entry.word().into())))
}

fn printed_faces(entry: &Entry, faces: Faces, settings: &Settings) -> Vec<Origin> {
    match (faces, second_face(entry, settings)) {
        (Faces::First, _) | (_, None) => vec![entry.first.clone()],
        (Faces::Second, Some(second)) => vec![second],
        (_, Some(second)) => vec![entry.first.clone(), second],
    }
}

fn wishes(entry: &Entry, settings: &Settings) -> Wishes {
    let crop = entry.tweak.crop.as_deref().and_then(|text| Crop::parse(text).ok());
    let background =
        entry.tweak.background.as_deref().and_then(|text| Background::parse(text).ok());
    Wishes {
        crop: crop.unwrap_or(settings.crop),
        own_crop: crop.is_some(),
        background: background.unwrap_or(settings.background),
        rounded: true,
        ..Wishes::PLAIN
    }
}

/// A word's colour. Those of a pair's two faces are unrelated, or they would give the match away.
fn word_colour(index: usize, side: usize, ink: Ink, paper: Colour) -> Colour {
    let plain = if paper.is_dark() { Colour::WHITE } else { Colour::BLACK };
    if ink != Ink::Colour {
        return plain;
    }
    let colour = PALETTE[(index + side * (1 + index + index / PALETTE.len())) % PALETTE.len()];
    let shades = (0..10).map(|step| colour.mix(plain, f64::from(step) / 10.0));
    shades.into_iter().find(|shade| shade.contrast(paper) >= 4.5).unwrap_or(plain)
}
