//! Faces that stay vectors: an SVG's normalised elements, ready to be pasted into a card.

use std::sync::Arc;

use svg::node::Blob;
use svg::node::element::{ClipPath, Group, Rectangle};

use super::sketch::{self, Sketch};
use super::svg::Svg;
use super::{Source, WORKING_SIDE, cutout, nothing_visible};
use crate::assets::digest;
use crate::colour::Colour;
use crate::diag::{Error, Result};
use crate::draw::{Artwork, Content, Picture};
use crate::spec::Background;
use crate::symbol::{Art, Face, Recipe, Wishes};

pub(super) fn face(
    source: &Source,
    svg: Svg,
    digest: String,
    wishes: &Wishes,
    stored: Option<&Recipe>,
) -> Result<Face> {
    let workshop = source.workshop;
    let mut drawing = Drawing::new(svg, &digest, workshop.grey)?;
    let mut sketch = drawing.sketch()?;
    let mut recipe = stored.cloned().unwrap_or(Recipe { digest, ..Recipe::default() });

    let wanted =
        stored.map_or(wishes.background != Background::Keep, |recipe| recipe.background.is_some());
    if wanted && let Some(colour) = drawing.backdrop(&sketch, wishes.background) {
        // A drawing that is nothing but its backdrop, or fills the canvas anyway, is left alone.
        let bare = drawing.without_first_path().and_then(|bare| Ok((bare.sketch()?, bare)));
        if let Some(bare) = bare
            .ok()
            .filter(|(bare, _)| !(cutout::is_opaque(&bare.image) && bare.bounds == sketch.bounds))
        {
            (sketch, drawing) = bare;
            recipe.background = Some(colour);
        }
    }
    if stored.is_none() {
        recipe.rim = sketch.rim_colour(workshop.paper);
    }
    let picture = Picture { bounds: sketch.bounds, content: Content::Vector(drawing.markup()) };
    sketch.into_face(workshop, source.origin, recipe, |rim| {
        Art::Ready(Arc::new(Artwork::of_picture(picture, rim)))
    })
}

/// An emoji within a line of text.
pub fn emoji(text: &str, grey: bool) -> Result<Picture> {
    let drawing = Drawing::new(
        Svg::parse(text.as_bytes(), None, WORKING_SIDE)?,
        &digest(text.as_bytes()),
        grey,
    )?;
    Ok(Picture { bounds: drawing.svg.view, content: Content::Vector(drawing.markup()) })
}

/// An SVG with its elements as text.
struct Drawing {
    svg: Svg,
    elements: String,
    /// Starts every id, to keep it apart from other symbols' ids.
    prefix: String,
}

impl Drawing {
    fn new(svg: Svg, digest: &str, grey: bool) -> Result<Self> {
        let prefix = format!("s{}-", &digest[..10]);
        let options = usvg::WriteOptions {
            id_prefix: Some(prefix.clone()),
            indent: usvg::Indent::None,
            coordinates_precision: precision(&svg),
            ..Default::default()
        };
        let text = svg.tree.to_string(&options);
        let elements = text
            .split_once('>')
            .and_then(|(_, rest)| rest.trim_end().strip_suffix("</svg>"))
            .ok_or_else(nothing_visible)?;
        let drawing = Self { svg, elements: elements.into(), prefix };
        if grey { drawing.with_elements(in_grey(elements)) } else { Ok(drawing) }
    }

    fn with_elements(&self, elements: String) -> Result<Self> {
        let tree =
            Svg::parse(format!("<svg>{elements}</svg>").as_bytes(), None, WORKING_SIDE)?.tree;
        Ok(Self { svg: self.svg.with_tree(tree), elements, prefix: self.prefix.clone() })
    }

    /// Draws it, closing in on the ink where invisible shapes or a large page made it small.
    fn sketch(&self) -> Result<Sketch> {
        let mut bounds = self.svg.view;
        loop {
            let image = self.svg.draw(bounds, sketch::SIDE)?;
            let ink = sketch::inked(&image).ok_or_else(nothing_visible)?;
            let closer = sketch::to_source(&image, bounds)
                .transform_rect_bbox(ink.inflate(1.0, 1.0))
                .intersect(bounds);
            if closer.size().max_side() > 0.85 * bounds.size().max_side()
                || closer.area() < 1e-8 * self.svg.view.area()
            {
                return Ok(Sketch { image, bounds });
            }
            bounds = closer;
        }
    }

    /// The colour of a plain backdrop that fills the canvas.
    fn backdrop(&self, sketch: &Sketch, wish: Background) -> Option<Colour> {
        let fills_canvas = sketch.bounds.area() > 0.97 * self.svg.canvas.area();
        let (colour, share) = cutout::border_colour(&sketch.image, false);
        (wish == Background::Remove || (fills_canvas && share > 0.88))
            .then_some(colour)
            .filter(|_| cutout::is_opaque(&sketch.image))
    }

    fn without_first_path(&self) -> Result<Self> {
        let drawn = self.elements.rfind("</defs>").unwrap_or(0);
        let start = self.elements[drawn..].find("<path").map(|at| drawn + at);
        let range =
            start.and_then(|start| Some(start..start + self.elements[start..].find("/>")? + 2));
        let mut elements = self.elements.clone();
        elements.replace_range(range.ok_or_else(|| Error::new("it has no path"))?, "");
        self.with_elements(elements)
    }

    /// The elements, cut off where the canvas cut them off.
    fn markup(&self) -> String {
        if !self.svg.overflows {
            return self.elements.clone();
        }
        let (view, id) = (self.svg.view, format!("{}view", self.prefix));
        let frame = Rectangle::new()
            .set("x", view.x0)
            .set("y", view.y0)
            .set("width", view.width())
            .set("height", view.height());
        let clipped =
            Group::new().set("clip-path", format!("url(#{id})")).add(Blob::new(&self.elements));
        format!("{}{clipped}", ClipPath::new().set("id", id).add(frame))
    }
}

/// The decimals that keep coordinates true to a 50,000th of the drawing, however it is scaled.
fn precision(svg: &Svg) -> u8 {
    let mut zoom = 0f32;
    super::svg::visit(svg.tree.root(), &mut |node| {
        let (x, y) = node.abs_transform().get_scale();
        zoom = zoom.max(x).max(y);
    });
    let extent = svg.view.size().max_side() / f64::from(zoom);
    if svg.tree.has_defs_nodes() {
        8
    } else {
        (50_000.0 / extent).log10().ceil().clamp(1.0, 8.0) as u8
    }
}

/// `elements` with each colour, which usvg writes as `"#rrggbb"`, turned grey.
fn in_grey(elements: &str) -> String {
    let grey = |part: &str| match part.parse::<Colour>() {
        Ok(colour) if part.len() == 7 && part.starts_with('#') => colour.grey().to_string(),
        _ => part.into(),
    };
    elements.split('"').map(grey).collect::<Vec<_>>().join("\"")
}
