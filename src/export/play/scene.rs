//! Cards and sheets for a browser: each picture once, and where it goes. `cards.js` draws them.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use ::svg::node::element::Group;
use serde::Serialize;

use crate::assets::digest;
use crate::colour::Colour;
use crate::diag::Result;
use crate::draw::{Artwork, Drawing, Mark};
use crate::export::card::Side;
use crate::export::sheet::Sheet;
use crate::export::svg;
use crate::geom::{self, Affine, Rect, TOLERANCE};

/// What every sprite is drawn within.
const BOX: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);
const DIE_LINE: Colour = Colour::hex(0xe6007e);

/// An SVG file that a page shows as an image, so that nothing in it can act on the page.
pub struct Sprite {
    id: String,
    svg: String,
    /// From the coordinates of what it shows to its own.
    pub fit: Affine,
}

impl Sprite {
    fn new(content: Group, bounds: Rect) -> Self {
        let fit = geom::fit(bounds, BOX.inset(-1.0));
        let svg =
            svg::document(BOX, Group::new().set("transform", svg::transform(fit)).add(content));
        Self { id: digest(svg.as_bytes())[..12].into(), svg, fit }
    }
}

/// By the address of an artwork, which the weak pointer keeps from being used again.
type Known = HashMap<usize, (Weak<Artwork>, Arc<Sprite>)>;

/// The sprites of the artworks that still exist, so that each is encoded once.
#[derive(Default)]
pub struct Sprites(Mutex<Known>);

impl Sprites {
    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn of(&self, artwork: &Arc<Artwork>) -> Result<Arc<Sprite>> {
        let address = Arc::as_ptr(artwork).addr();
        if let Some((_, sprite)) = self.known().get(&address) {
            return Ok(sprite.clone());
        }
        let sprite = Arc::new(Sprite::new(svg::artwork(artwork)?, artwork.bounds));
        self.known().insert(address, (Arc::downgrade(artwork), sprite.clone()));
        Ok(sprite)
    }
}

/// A sprite in its place.
#[derive(Clone, Serialize)]
struct Layer {
    art: String,
    #[serde(serialize_with = "as_transform")]
    transform: Affine,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbol: Option<usize>,
}

fn as_transform<S: serde::Serializer>(matrix: &Affine, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&svg::transform(*matrix))
}

/// A card or a sheet.
#[derive(Serialize)]
pub struct View {
    /// Left, top, width and height, in mm.
    bounds: [f32; 4],
    /// From the bottom up.
    layers: Vec<Layer>,
}

impl View {
    fn new(bounds: Rect, layers: Vec<Layer>) -> Self {
        let bounds = [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|mm| mm as f32);
        Self { bounds, layers }
    }
}

/// Makes views, and collects the sprites that they need.
pub struct Scene<'a> {
    sprites: &'a Sprites,
    /// SVG files by their ids.
    pub art: BTreeMap<String, String>,
}

impl<'a> Scene<'a> {
    pub fn new(sprites: &'a Sprites) -> Self {
        sprites.known().retain(|_, (artwork, _)| artwork.strong_count() > 0);
        Self { sprites, art: BTreeMap::new() }
    }

    /// Adds `sprite`, and returns its id.
    pub fn add(&mut self, sprite: &Sprite) -> String {
        self.art.entry(sprite.id.clone()).or_insert_with(|| sprite.svg.clone());
        sprite.id.clone()
    }

    fn layer(&mut self, sprite: &Sprite, matrix: Affine, symbol: Option<usize>) -> Layer {
        Layer { art: self.add(sprite), transform: matrix * sprite.fit.inverse(), symbol }
    }

    /// `drawing` as one layer, cut to the window of `side`.
    fn within(&mut self, side: &Side, drawing: &Drawing) -> Result<Layer> {
        let sprite = Sprite::new(svg::clipped(svg::drawing(drawing)?, &side.window), side.bounds);
        Ok(self.layer(&sprite, Affine::IDENTITY, None))
    }

    /// A front has a layer for each symbol. A back is a single layer.
    pub fn side(&mut self, side: &Side) -> Result<View> {
        let Drawing { ground, figures, marks } = &side.drawing;
        if figures.iter().any(|figure| figure.symbol.is_none()) {
            return Ok(View::new(side.bounds, vec![self.within(side, &side.drawing)?]));
        }
        let only = |marks: &[Mark]| Drawing { marks: marks.into(), ..Drawing::default() };
        let mut layers = vec![self.within(side, &only(ground))?];
        for figure in figures {
            let (sprite, symbol) = (self.sprites.of(&figure.artwork)?, figure.symbol.as_ref());
            layers.push(self.layer(&sprite, figure.matrix, symbol.map(|(id, _)| *id)));
        }
        if !marks.is_empty() {
            layers.push(self.within(side, &only(marks))?);
        }
        Ok(View::new(side.bounds, layers))
    }

    /// `sides` are the views of the sides that the sheet refers to.
    pub fn sheet(&mut self, sheet: &Sheet, sides: &[View]) -> Result<View> {
        let page = sheet.size.to_rect();
        let mut layers = Vec::new();
        for (side, matrix) in &sheet.cards {
            let moved =
                |layer: &Layer| Layer { transform: *matrix * layer.transform, ..layer.clone() };
            layers.extend(sides[*side].layers.iter().map(moved));
        }
        let mut over = sheet.drawing.clone();
        // The margin hides the bleed that a printer would not reach.
        let mut margin = kurbo::Shape::to_path(&page.inset(1.0), TOLERANCE);
        margin.extend(kurbo::Shape::to_path(&sheet.printable, TOLERANCE).reverse_subpaths());
        over.ground.insert(0, Mark::fill(margin, Colour::WHITE));
        over.marks.extend(sheet.die.iter().map(|line| Mark::stroke(line.clone(), DIE_LINE, 0.3)));
        layers.push(self.layer(&Sprite::new(svg::drawing(&over)?, page), Affine::IDENTITY, None));
        Ok(View::new(page, layers))
    }
}
