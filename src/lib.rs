//! Printable matching games.

mod assets;
mod colour;
mod design;
mod diag;
mod paths;
mod progress;
mod rng;
mod spec;
mod units;

pub use diag::Error;
pub use spec::Spec;
