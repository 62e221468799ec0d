//! Finds a font for any text: the user's, then those inside the program, then installed ones.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use unicode_script::{Script, UnicodeScript};
use usvg::fontdb::{Database, FaceInfo, Family, ID, Query, Source, Style, Weight};

use super::{Assets, MAX_FILE_BYTES};
use crate::diag::{Error, Result, nearest};
use crate::spec::Font as Wish;

#[derive(serde::Deserialize)]
struct Stack {
    bundled: Vec<Bundled>,
    script: Vec<ScriptFonts>,
}

#[derive(serde::Deserialize)]
struct Bundled {
    family: String,
    #[serde(default)]
    features: Vec<String>,
}

#[derive(Clone, serde::Deserialize)]
struct ScriptFonts {
    names: Vec<String>,
    families: Vec<String>,
    package: String,
}

static STACK: LazyLock<Stack> = LazyLock::new(|| {
    toml::from_str(include_str!("../../fonts/stack.toml")).expect("the font stack is valid")
});

fn bundled_data(family: &str) -> &'static [u8] {
    if family == "Inter" { damascene_fonts_inter::INTER_VARIABLE } else { dejavu::sans::bold() }
}

/// The bundled and the installed fonts. Finding them takes time, so it waits until it is needed.
pub fn installed() -> Arc<Database> {
    static INSTALLED: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut fonts = Database::new();
        for bundled in &STACK.bundled {
            fonts.load_font_source(Source::Binary(Arc::new(bundled_data(&bundled.family))));
        }
        let first = fonts.faces().next().and_then(family_of).unwrap_or_default().to_owned();
        fonts.load_system_fonts();
        // Text in an SVG falls back to the serif family, so that must always exist.
        if fonts.query(&Query { families: &[Family::Serif], ..Query::default() }).is_none() {
            fonts.set_serif_family(&first);
        }
        fonts.set_sans_serif_family(first);
        Arc::new(fonts)
    });
    INSTALLED.clone()
}

fn family_of(face: &FaceInfo) -> Option<&str> {
    face.families.first().map(|(name, _)| name.as_str())
}

/// One face, at a bold and at a regular weight if it has both.
#[derive(Clone)]
pub struct Font {
    pub family: String,
    pub bold: skrifa::Font,
    pub regular: skrifa::Font,
    pub features: Vec<harfrust::Feature>,
}

impl Font {
    fn new(
        family: &str,
        data: Arc<dyn AsRef<[u8]> + Send + Sync>,
        index: u32,
    ) -> Option<Arc<Self>> {
        let face = skrifa::Font::new(data, index).filter(|face| face.units_per_em() > 0)?;
        let at = |weight: f32| face.instance_builder().variations([("wght", weight)]).build();
        Some(Arc::new(Self {
            family: family.into(),
            bold: at(700.0),
            regular: at(420.0),
            features: Vec::new(),
        }))
    }

    fn load(fonts: &Database, id: ID) -> Option<Arc<Self>> {
        let family = family_of(fonts.face(id)?)?;
        fonts.with_face_data(id, |data, index| Self::new(family, Arc::new(data.to_vec()), index))?
    }

    pub fn covers(&self, text: &str) -> bool {
        letters(text).all(|letter| {
            self.bold.charmap().map_unicode(letter).is_some_and(|glyph| glyph.to_u32() != 0)
        })
    }
}

/// The characters that need a glyph: not spaces, joiners, direction marks or variation selectors.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| {
        !c.is_whitespace()
            && !matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    })
}

/// The fonts of one deck.
pub struct Fonts {
    preferred: Vec<Arc<Font>>,
    /// The first of `preferred` is the user's.
    pub chosen: Option<String>,
    loaded: Mutex<HashMap<ID, Option<Arc<Font>>>>,
}

impl Fonts {
    pub fn new(wish: Option<&Wish>, assets: &dyn Assets) -> Result<Self> {
        let chosen = match wish {
            None => None,
            Some(Wish::Family(family)) => Some(installed_family(family)?),
            Some(Wish::File(path)) => {
                let mut fonts = Database::new();
                fonts.load_font_data(assets.read(path, MAX_FILE_BYTES)?);
                let font = fonts.faces().next().and_then(|face| Font::load(&fonts, face.id));
                let refusal = || {
                    Error::new("it is not a font that can be read")
                        .at(path.display())
                        .hint("use a .ttf or .otf file")
                };
                Some(font.ok_or_else(refusal)?)
            }
        };
        let preferred =
            chosen.iter().cloned().chain(STACK.bundled.iter().filter_map(bundled)).collect();
        Ok(Self {
            preferred,
            chosen: chosen.map(|font| font.family.clone()),
            loaded: Mutex::default(),
        })
    }

    /// The first font, short of the installed ones, that has all of `text`.
    pub fn preferred(&self, text: &str) -> Option<Arc<Font>> {
        self.preferred.iter().find(|font| font.covers(text)).cloned()
    }

    /// A font that has all of `part`, which is a part of `word`.
    pub fn find(&self, part: &str, word: &str) -> Option<Arc<Font>> {
        self.preferred(part).or_else(|| {
            let fonts = installed();
            let wanted = script_fonts(part, word).families;
            let rank = |face: &FaceInfo| {
                let family = family_of(face).unwrap_or_default();
                let place = wanted.iter().position(|name| name == family).unwrap_or(wanted.len());
                let odd = (face.style != Style::Normal, face.stretch.to_number().abs_diff(5));
                (
                    place,
                    odd,
                    face.weight.0.abs_diff(700),
                    !family.contains("Sans"),
                    face.post_script_name.clone(),
                )
            };
            // A font of last resort has a box for everything, and colour fonts have no outlines.
            let mut faces: Vec<_> = fonts
                .faces()
                .filter(|face| {
                    !["LastResort", "Color"].iter().any(|kind| face.post_script_name.contains(kind))
                })
                .collect();
            faces.sort_by_cached_key(|face| rank(face));
            let has_letters = |data: &[u8], index| {
                let map = skrifa::FontRef::from_index(data, index)
                    .map(|font| skrifa::MetadataProvider::charmap(&font));
                map.is_ok_and(|map| letters(part).all(|letter| map.map(letter).is_some()))
            };
            faces
                .into_iter()
                .filter(|face| fonts.with_face_data(face.id, has_letters) == Some(true))
                .find_map(|face| {
                    let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
                    loaded.entry(face.id).or_insert_with(|| Font::load(&fonts, face.id)).clone()
                })
        })
    }
}

fn bundled(bundled: &Bundled) -> Option<Arc<Font>> {
    let mut font = Font::new(&bundled.family, Arc::new(bundled_data(&bundled.family)), 0)?;
    Arc::make_mut(&mut font).features =
        bundled.features.iter().filter_map(|feature| feature.parse().ok()).collect();
    Some(font)
}

fn installed_family(wanted: &str) -> Result<Arc<Font>> {
    if let Some(font) =
        STACK.bundled.iter().find(|font| font.family.eq_ignore_ascii_case(wanted)).and_then(bundled)
    {
        return Ok(font);
    }
    let fonts = installed();
    let names = || fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name.as_str());
    let found = names().find(|name| name.eq_ignore_ascii_case(wanted)).and_then(|name| {
        Font::load(
            &fonts,
            fonts.query(&Query {
                families: &[Family::Name(name)],
                weight: Weight::BOLD,
                ..Query::default()
            })?,
        )
    });
    found.ok_or_else(|| {
        let guess = nearest(wanted, names())
            .map(|name| format!("did you mean “{name}”? Otherwise "))
            .unwrap_or_default();
        Error::new(format!("no font family “{wanted}” is installed"))
            .hint(format!("{guess}install it, or give --font a .ttf or .otf file"))
    })
}

/// The families to try for `part` of `word`. Kana in the word make its kanji Japanese.
fn script_fonts(part: &str, word: &str) -> ScriptFonts {
    let uses = |text: &str, entry: &&ScriptFonts| {
        text.chars().any(|c| entry.names.iter().any(|name| name == c.script().full_name()))
    };
    if STACK.script.iter().any(|entry| uses(part, &entry))
        && let Some(entry) = STACK.script.iter().find(|entry| uses(word, entry))
    {
        return entry.clone();
    }
    let script = part
        .chars()
        .map(|c| c.script())
        .find(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown));
    let name = script.map_or("Symbols".into(), |script| script.full_name().replace('_', " "));
    ScriptFonts {
        families: vec![format!("Noto Sans {name}")],
        names: vec![name],
        package: "fonts-noto-core".into(),
    }
}

/// The error for `part` of `word`, which no font has.
pub fn no_font(part: &str, word: &str) -> Error {
    let ScriptFonts { families, package, .. } = script_fonts(part, word);
    let code = letters(part).next().map_or(0, u32::from);
    Error::new(format!("no font here has “{part}” (U+{code:04X}) for “{word}”")).hint(format!(
        "install the font {} (on Debian or Ubuntu, the package {package}), or give --font a file that has it",
        families.first().map_or("Noto Sans", String::as_str)
    ))
}
