//! Turns a deck into the bytes of files. Nothing here reads or writes.

pub mod back;
pub mod calibrate;
pub mod card;
pub mod card_files;
mod cut;
pub mod extras;
mod furniture;
mod pdf;
pub mod play;
mod press;
mod raster;
mod report;
pub mod sheet;
pub mod svg;
mod text;

use std::path::{Path, PathBuf};

pub use report::printing_advice;

use self::press::Press;
use self::sheet::{Pages, Sheet};
use crate::deck::Deck;
use crate::diag::{Diagnostic, Error, Result, Severity};
use crate::draw::Drawing;
use crate::impose::Stock;
use crate::paths::{extension, sibling};
use crate::progress::Progress;
use crate::spec::{BackPages, Paper, Settings};

/// What a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Cards,
    Backs,
    Extras,
    Manifest,
    CardSvg,
    CardPng,
    CutFile,
    DeckFile,
}

pub struct File {
    pub role: Role,
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// Where the files are to go, and what the caller knows of the outside.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    /// The main PDF. The other files take their names from it.
    pub pdf: &'a Path,
    /// A path as seen from the PDF's folder.
    pub relative: &'a (dyn Fn(&Path) -> PathBuf + Sync),
    /// The paper for the extras, if the cards' is not a sheet.
    pub home: Paper,
    /// Seconds since 1970.
    pub now: i64,
    pub progress: &'a dyn Progress,
}

/// All that a deck's settings ask for.
pub struct Export {
    pub files: Vec<File>,
    /// In the main PDF.
    pub pages: usize,
    /// The deck's notes, and those on its files.
    pub notes: Vec<Diagnostic>,
}

/// Refuses settings that cannot be exported, before any slow work.
pub fn check(settings: &Settings) -> Result<()> {
    if let Some(path) = settings
        .cut_file
        .as_ref()
        .filter(|path| !["svg", "dxf"].contains(&extension(path).as_str()))
    {
        return Err(Error::new("a cut file is SVG or DXF")
            .at(path.display())
            .hint("end its name in .svg or .dxf"));
    }
    card_files::check(settings).and(press::check_conformance(settings))
}

/// The name of the manifest that goes with a PDF.
pub fn manifest_path(pdf: &Path) -> PathBuf {
    sibling(pdf, ".onematch.json")
}

pub fn export(deck: &Deck, target: Target) -> Result<Export> {
    let (settings, imposition) = (deck.settings(), &deck.imposition);
    check(settings)?;
    let press = deck.profile.as_deref().map(|profile| Press::new(profile, settings)).transpose()?;
    let options = pdf::Options {
        settings,
        press: press.as_ref(),
        now: target.now,
        progress: target.progress,
    };
    let Pages { sides, mut sheets, backs, positions, notes } = Pages::new(deck)?;
    let mut notes = [deck.notes.clone(), notes].concat();

    // The extras are printed at home on plain paper, so they join only cards that are too.
    let one_pass = settings.back.is_none()
        || matches!(settings.back_pages, BackPages::After | BackPages::Before);
    let joined = imposition.stock == Stock::Sheets
        && press.is_none()
        && settings.cut_contour.is_none()
        && imposition.bleed == 0.0
        && one_pass;
    let paper = match (settings.paper, target.home) {
        (Paper::Sheet(paper), _) | (_, Paper::Sheet(paper)) if !joined => paper,
        _ => imposition.page,
    };
    let mut extras = extras::sheets(deck, paper)?;
    if joined {
        // Printed on both sides, each needs a blank back, or the box would be on the rules.
        let blank = settings.back.as_ref().map(|_| Sheet::plain(paper, Drawing::default()));
        sheets.extend(extras.drain(..).flat_map(|sheet| [Some(sheet), blank.clone()]).flatten());
    }

    let file = |role, path, bytes| File { role, path, bytes };
    let mut files =
        vec![file(Role::Cards, target.pdf.into(), pdf::write(&sides, &sheets, options)?)];
    if !backs.is_empty() {
        files.push(file(
            Role::Backs,
            sibling(target.pdf, "-backs.pdf"),
            pdf::write(&sides, &backs, options)?,
        ));
    }
    if !extras.is_empty() {
        let bytes = pdf::write_plain(&extras, settings, target.progress)?;
        files.push(file(Role::Extras, sibling(target.pdf, "-extras.pdf"), bytes));
    }
    let manifest = deck.manifest(&positions, target.relative)?.to_json()?;
    files.push(file(Role::Manifest, manifest_path(target.pdf), manifest.into()));
    let png_dir =
        settings.png_dir.clone().or(settings.pixels.map(|_| sibling(target.pdf, "-cards")));
    files.extend(card_files::all(deck, png_dir.as_deref(), target.progress)?);
    files.extend(cut_files(deck));

    if imposition.stock == Stock::Cards
        || imposition.bleed > 0.0
        || press.is_some()
        || settings.cut_contour.is_some()
    {
        notes.push(report::preflight(deck, press.as_ref()));
    }
    if settings.proof {
        notes.push(
            Diagnostic::note(
                "this is a proof: the cut is red, the bleed blue and the safe line green",
            )
            .hint("leave out --proof for the files that are printed"),
        );
    }
    refuse_warnings(settings, &notes)?;
    Ok(Export { files, pages: sheets.len(), notes })
}

/// With `--strict`, fails with the warnings among `notes`.
pub fn refuse_warnings(settings: &Settings, notes: &[Diagnostic]) -> Result<()> {
    let warnings =
        notes.iter().filter(|note| settings.strict && note.severity == Severity::Warning);
    Error::check(warnings.map(|warning| warning.clone().with_severity(Severity::Error)))
}

/// Every sheet has the same slots, so one file cuts them all but a last one that is part-filled.
fn cut_files(deck: &Deck) -> Vec<File> {
    let (Some(path), imposition) = (&deck.settings().cut_file, &deck.imposition) else {
        return Vec::new();
    };
    let (cards, slots, kind) =
        (deck.cards.len() * deck.settings().copies, imposition.slots.len(), extension(path));
    let file = |path: PathBuf, cards: usize| {
        let text =
            if kind == "dxf" { cut::dxf(imposition, cards) } else { cut::svg(imposition, cards) };
        File { role: Role::CutFile, path, bytes: text.into() }
    };
    let last = (cards > slots && cards % slots != 0)
        .then(|| file(sibling(path, &format!("-last.{kind}")), cards % slots));
    [file(path.clone(), cards.min(slots))].into_iter().chain(last).collect()
}
