//! The settings' values that have a grammar of their own.

use std::path::{Path, PathBuf};

use super::value::Value;
use crate::colour::Colour;
use crate::units::{Length, parse_number};

/// One length, or a width and a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size(pub Length, pub Option<Length>);

impl Value for Size {
    const UNIT: &str = "mm";

    fn parse(text: &str) -> Result<Self, String> {
        if text.contains(['x', 'X', '×']) && !text.ends_with("px") {
            Length::parse_size(text).map(|(width, height)| Self(width, Some(height)))
        } else {
            Ok(Self(text.parse()?, None))
        }
    }

    fn amounts(&self) -> Vec<f64> {
        [self.0.amounts(), self.1.amounts()].concat()
    }
}

/// A step to the right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offset(pub kurbo::Vec2);

impl Value for Offset {
    const UNIT: &str = "mm";

    fn parse(text: &str) -> Result<Self, String> {
        Length::parse_pair(text).map(|(x, y)| Self((x.mm(), y.mm()).into()))
    }

    fn amounts(&self) -> Vec<f64> {
        vec![self.0.x, self.0.y]
    }
}

/// So many across by so many down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub u32, pub u32);

impl Value for Grid {
    fn parse(text: &str) -> Result<Self, String> {
        let (across, down) = text
            .trim_end_matches("px")
            .split_once(['x', 'X', '×'])
            .ok_or_else(|| format!("“{text}” is not two whole numbers such as 2x3"))?;
        Ok(Self(u32::parse(across.trim())?, u32::parse(down.trim())?))
    }

    fn amounts(&self) -> Vec<f64> {
        vec![self.0.into(), self.1.into()]
    }
}

/// Card numbers, written as `3,17` or `1-6`. They are sorted, and each is there once.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers(pub Vec<usize>);

impl Value for Numbers {
    fn parse(text: &str) -> Result<Self, String> {
        let wrong = || format!("“{text}” is not a list of cards such as 3,17 or 1-6");
        let mut numbers = std::collections::BTreeSet::new();
        for item in text.split(',') {
            let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
            let [first, last] =
                [first, last].map(|end| end.trim().parse::<u16>().map_err(|_| wrong()));
            let range = first?..=last?;
            if range.is_empty() {
                return Err(wrong());
            }
            numbers.extend(range.map(usize::from));
        }
        Ok(Self(numbers.into_iter().collect()))
    }

    fn amounts(&self) -> Vec<f64> {
        self.0.iter().map(|&number| number as f64).collect()
    }
}

/// What the cards are printed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    /// A page for each card.
    Card,
    /// Sheets of this size in mm.
    Sheet(kurbo::Size),
}

impl Value for Paper {
    const UNIT: &str = "mm";

    fn parse(text: &str) -> Result<Self, String> {
        let name = text.to_lowercase();
        if name == "card" {
            return Ok(Self::Card);
        }
        let papers = super::templates::papers();
        let size = papers.iter().find(|(known, _)| *known == name).map_or(text, |(_, size)| size);
        match Length::parse_size(size) {
            Ok((width, height)) => Ok(Self::Sheet((width.mm(), height.mm()).into())),
            Err(cause) if text.starts_with(|c: char| c.is_ascii_digit()) => Err(cause),
            Err(_) => {
                let names: Vec<_> = papers.iter().map(|(name, _)| name.as_str()).collect();
                Err(format!(
                    "“{text}” is not {}, card, or a size such as 200x300mm",
                    names.join(", ")
                ))
            }
        }
    }

    fn amounts(&self) -> Vec<f64> {
        match self {
            Self::Card => Vec::new(),
            Self::Sheet(size) => vec![size.width, size.height],
        }
    }
}

/// What is on the backs.
#[derive(Clone, Debug, PartialEq)]
pub enum Back {
    Pattern,
    Colour(Colour),
    Picture(PathBuf),
}

impl Value for Back {
    fn parse(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(colour) => Ok(Self::Colour(colour)),
            Err(_) if text.eq_ignore_ascii_case("pattern") => Ok(Self::Pattern),
            Err(cause) if text.starts_with('#') => Err(cause),
            Err(_) => Ok(Self::Picture(text.into())),
        }
    }

    fn is_path(text: &str) -> bool {
        matches!(Self::parse(text), Ok(Self::Picture(_)))
    }
}

fn names_a_file(text: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(text).extension().unwrap_or_default();
    text.contains(std::path::is_separator)
        || extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The font that the user asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Font {
    File(PathBuf),
    Family(String),
}

impl Value for Font {
    fn parse(text: &str) -> Result<Self, String> {
        Ok(if Self::is_path(text) { Self::File(text.into()) } else { Self::Family(text.into()) })
    }

    fn is_path(text: &str) -> bool {
        names_a_file(text, &["ttf", "otf", "ttc", "otc", "woff", "woff2"])
    }
}

/// A template to start from.
#[derive(Clone, Debug, PartialEq)]
pub enum Template {
    File(PathBuf),
    BuiltIn(String),
}

impl Value for Template {
    fn parse(text: &str) -> Result<Self, String> {
        Ok(if Self::is_path(text) {
            Self::File(text.into())
        } else {
            Self::BuiltIn(text.to_lowercase())
        })
    }

    fn is_path(text: &str) -> bool {
        names_a_file(text, &["toml"])
    }
}

/// What divides the columns of a list.
#[derive(Clone, Debug, PartialEq)]
pub enum Separator {
    /// Nothing: each line is one entry.
    None,
    /// A hyphen or dash with a space on each side.
    Dash,
    Text(String),
}

impl Value for Separator {
    const CHOICES: &[&str] = &["tab", "comma", "semicolon", "dash", "space", "none"];

    fn parse(text: &str) -> Result<Self, String> {
        Ok(match text.to_lowercase().as_str() {
            "none" => Self::None,
            "dash" => Self::Dash,
            "tab" | "\\t" => Self::Text("\t".into()),
            "comma" => Self::Text(",".into()),
            "semicolon" => Self::Text(";".into()),
            "space" => Self::Text(" ".into()),
            _ => Self::Text(text.into()),
        })
    }
}

/// The columns of a list to use, each as the user named it: by number, letter or heading.
#[derive(Clone, Debug, PartialEq)]
pub struct Columns(pub Vec<String>);

impl Value for Columns {
    fn parse(text: &str) -> Result<Self, String> {
        let columns: Vec<_> = text.split(',').map(|column| column.trim().to_owned()).collect();
        if columns.len() > 2 || columns.iter().any(String::is_empty) {
            return Err(format!("“{text}” is not one or two columns, such as 2 or 2,1"));
        }
        Ok(Self(columns))
    }
}

/// The part of a picture to keep: `circle`, `square` or `none`, or an area such as
/// `10% 20% 50% 50%` (left, top, width, height), which may follow `circle` or `square`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// As fractions of the upright picture.
    pub area: Option<kurbo::Rect>,
    pub square: bool,
    pub round: bool,
}

impl Crop {
    pub const WHOLE: Self = Self { area: None, square: false, round: false };
}

impl Value for Crop {
    const CHOICES: &[&str] = &["none", "circle", "square"];

    fn parse(text: &str) -> Result<Self, String> {
        let wrong = || {
            format!(
                "“{text}” is not circle, square, none, or an area such as \"10% 20% 50% 50%\" (left, top, width, height)"
            )
        };
        let lower = text.to_lowercase();
        let mut words = lower.split_whitespace().peekable();
        let shape = words.next_if(|word| Self::CHOICES.contains(word)).unwrap_or("none");
        let shares: Option<Vec<_>> =
            words.map(|word| Some(parse_number(word.strip_suffix('%')?).ok()? / 100.0)).collect();
        let area = match shares.ok_or_else(wrong)?[..] {
            [] => None,
            [x, y, w, h] if x.min(y) >= 0.0 && w.min(h) >= 0.01 && (x + w).max(y + h) <= 1.005 => {
                Some(kurbo::Rect::new(x, y, (x + w).min(1.0), (y + h).min(1.0)))
            }
            [_, _, _, _] => {
                return Err(format!("the area “{text}” is empty, or runs past the picture"));
            }
            _ => return Err(wrong()),
        };
        Ok(Self { area, square: shape != "none", round: shape == "circle" })
    }
}
