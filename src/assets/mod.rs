//! The only code that reads the outside: folders, lists, fonts and the built-in sets.

pub mod list;
pub mod sets;
pub mod text;
