//! Turns pictures or words into a printable matching game: any two cards share exactly one symbol.
//!
//! Say what you want in a [`Spec`], make a [`Deck`] from it, and take the deck's files.
//!
//! ```
//! use onematch::{Deck, Spec};
//!
//! let mut spec = Spec::new();
//! spec.list("sun\nmoon\nstar\ncloud\nrain\nsnow\nwind").set("size", "70mm")?;
//! let deck = Deck::new(&spec)?;
//! assert_eq!(deck.cards().len(), 7);
//!
//! let output = deck.export("weather.pdf")?;
//! for message in output.messages() {
//!     eprintln!("{message}");
//! }
//! for (path, bytes) in output.files() {
//!     // `std::fs::write(path, bytes)` would save it.
//!     println!("{} has {} bytes", path.display(), bytes.len());
//! }
//! # Ok::<(), onematch::Error>(())
//! ```
//!
//! The library reads the sources that it is given, but never writes or prints. Without the default
//! feature `cli` it leaves out the command line and the studio.

// Without the command line, the parts of the engine that only it reaches are unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
mod assets;
#[cfg(feature = "cli")]
mod cli;
mod colour;
mod deck;
mod design;
mod diag;
mod draw;
mod export;
mod geom;
mod impose;
mod layout;
mod manifest;
mod paths;
mod pixels;
mod progress;
mod rng;
mod spec;
#[cfg(feature = "cli")]
mod studio;
mod symbol;
mod units;

pub use api::{Deck, Output};
/// The program's entry point. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use diag::Error;
pub use spec::Spec;
