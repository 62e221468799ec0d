//! The settings' values that are one of a few words.

use super::value::Value;
use crate::diag::join;

macro_rules! choices {
    ($( $(#[$about:meta])* $name:ident { $($variant:ident = $word:literal $(| $alias:literal)*),* } )*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($variant),* }

        impl Value for $name {
            const CHOICES: &[&str] = &[$($word),*];

            fn parse(text: &str) -> Result<Self, String> {
                match text.to_lowercase().as_str() {
                    $($word $(| $alias)* => Ok(Self::$variant),)*
                    _ => Err(format!("“{text}” is not {}", join(Self::CHOICES, "or"))),
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(Self::CHOICES[*self as usize])
            }
        }
    )*};
}

choices! {
    /// What to do when the number of symbols is not that of a full deck.
    Fit { Auto = "auto", Exact = "exact", Fill = "fill", Trim = "trim" }
    /// The outline of a card.
    Shape { Circle = "circle" | "round", Hexagon = "hexagon" | "hex", Square = "square", Rect = "rect" | "rectangle" }
    /// How long the layout searches.
    Effort { Quick = "quick", Normal = "normal", Best = "best" }
    /// Whether a picture's plain background is cut away.
    Background { Auto = "auto", Keep = "keep", Remove = "remove" }
    /// Which faces of a pair go on which cards.
    Faces { Piles = "piles", Mixed = "mixed", First = "first", Second = "second" }
    /// What is printed in colour.
    Ink { Colour = "colour" | "color", Black = "black", Grey = "grey" | "gray" }
    /// Whether a list's first row names its columns.
    Header { Auto = "auto", Yes = "yes" | "true", No = "no" | "false" | "none" }
    /// How cards are arranged on a sheet.
    Arrange { Auto = "auto", Grid = "grid" }
    /// What shows where to cut.
    Guides { Outline = "outline", Crop = "crop", None = "none" }
    /// A part of the game besides its cards.
    Extra { Key = "key", Rules = "rules", Box = "box" }
    /// The edge about which a sheet is turned over.
    Duplex { Long = "long", Short = "short" }
    /// Where the pages of backs go.
    BackPages { After = "after", Before = "before", Stack = "stack", StackReversed = "stack-reversed", Once = "once", File = "file" }
    /// A standard for print-ready PDF files.
    PdfX { X1a = "1a", X4 = "4" }
}
