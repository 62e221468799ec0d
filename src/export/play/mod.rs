//! A deck as a game in one HTML file, which needs no other file and makes no requests.

pub mod scene;

use std::collections::BTreeMap;

use base64::Engine;
use rayon::prelude::*;
use serde::Serialize;
use sha2::{Digest, Sha256};

use self::scene::{Scene, Sprites, View};
use super::card::{self, Reach};
use super::furniture::CREDIT;
use crate::assets::format::MAKER;
use crate::deck::{Deck, Job};
use crate::diag::{Error, Result};
use crate::geom::{Affine, Outline, Point};
use crate::impose::Imposition;
use crate::units::round_to;

/// The script that draws a [`View`].
pub const CARDS_SCRIPT: &str = include_str!("cards.js");
/// The most corners in the outline of one part of a symbol: enough to tell where a finger is.
const MOST_CORNERS: usize = 120;

#[derive(Serialize)]
struct Game<'a> {
    title: &'a str,
    credit: Option<&'static str>,
    cards: Vec<Card>,
    /// By the id of their sprite.
    faces: BTreeMap<String, Face>,
    art: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Card {
    id: usize,
    pile: Option<u8>,
    view: View,
}

#[derive(Serialize)]
struct Face {
    name: String,
    /// Its outlines, in the coordinates of its sprite.
    rings: Vec<Vec<[f32; 2]>>,
}

/// `job` without what only matters on paper. Its cards are the same.
pub fn for_screen(mut job: Job) -> Result<Job> {
    job.spec =
        job.spec.without(|name| ["back", "duplex", "icc", "pdfx", "proof"].contains(&name))?;
    let settings = job.spec.settings();
    if Imposition::new(Outline::of(settings)?, settings).is_err() {
        job.spec = job.spec.without(|name| name.starts_with("label"))?;
        job.spec.set("paper", "card")?;
    }
    Ok(job)
}

/// The modules as one. Browsers turn every line ending into `\n` before they take a digest.
fn script() -> String {
    let modules = [CARDS_SCRIPT, include_str!("table.js"), include_str!("game.js")];
    let lines = modules.into_iter().flat_map(str::lines);
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}

fn style() -> String {
    [include_str!("game.css"), include_str!("table.css")].concat().replace('\r', "")
}

/// The sources by which a content security policy allows the page's script and its style.
pub fn policy_sources() -> [String; 2] {
    let encode = |text| base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text));
    [script(), style()].map(|text| format!("'sha256-{}'", encode(text)))
}

/// The credit that the deck's art asks for, if it does.
pub fn credit(deck: &Deck) -> Option<&'static str> {
    deck.needs_credit().then_some(CREDIT)
}

fn ring(points: &[Point], fit: Affine) -> Vec<[f32; 2]> {
    let corners = points.iter().step_by(points.len().div_ceil(MOST_CORNERS).max(1));
    corners
        .map(|point| fit * *point)
        .map(|at| [at.x, at.y].map(|n| round_to(n, 1) as f32))
        .collect()
}

pub fn page(deck: &Deck) -> Result<String> {
    let first = deck.cards.first().and_then(|card| card.pile);
    if !deck.cards.iter().skip(1).any(|card| card.pile.is_none() || card.pile != first) {
        return Err(Error::new("a game needs two cards, and one of each pile if there are piles")
            .hint("leave out --only and --cards"));
    }
    let sprites = Sprites::default();
    let mut scene = Scene::new(&sprites);
    deck.artworks.par_iter().flatten().try_for_each(|artwork| sprites.of(artwork).map(drop))?;

    let mut faces = BTreeMap::new();
    for at in deck.placements() {
        let (face, symbol) = (deck.face(at), &deck.symbols[at.symbol]);
        let sprite = sprites.of(&deck.artworks[at.symbol][at.face])?;
        faces.entry(scene.add(&sprite)).or_insert_with(|| Face {
            name: if face.is_word() { face.origin.name() } else { symbol.name.clone() },
            rings: face.silhouette.rings.iter().map(|points| ring(points, sprite.fit)).collect(),
        });
    }
    let cards = Error::gather(deck.cards.iter().map(|card| {
        let view = scene.side(&card::front(deck, card, Reach::Bleed(0.0)))?;
        Ok(Card { id: card.id, pile: card.pile, view })
    }))?;
    let (title, credit) = (&deck.settings().title, credit(deck));
    let game = Game { title, credit, cards, faces, art: scene.art };
    // Without a `<`, nothing that the user wrote can end the element that holds it.
    let data = serde_json::to_string(&game).map_err(Error::internal)?.replace('<', "\\u003c");

    let [script_source, style_source] = policy_sources();
    let policy = format!(
        "default-src 'none'; img-src data:; script-src {script_source}; style-src {style_source}"
    );
    // The user's text goes in last, so that nothing in it is taken for a slot.
    Ok(include_str!("page.html")
        .replacen("$MAKER", MAKER, 1)
        .replacen("$POLICY", &policy, 1)
        .replacen("<style></style>", &format!("<style>{}</style>", style()), 1)
        .replacen("\"module\">", &format!("\"module\">{}", script()), 1)
        .replacen("\"$GAME\"", &data, 1))
}
