//! Which card is on which page, and the order of fronts and backs.

use super::Imposition;
use crate::spec::BackPages;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

/// A card in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub slot: usize,
    /// Its index among the cards that are printed.
    pub card: usize,
    /// Which copy of the deck it belongs to, from 0.
    pub copy: usize,
}

/// One side of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The sheet's index.
    pub sheet: usize,
    pub side: Side,
    pub spots: Vec<Spot>,
}

impl Imposition {
    /// The pages for `copies` of `cards` cards, one copy straight after another, and the pages of
    /// a second file if the backs have their own.
    pub fn pages(
        &self,
        cards: usize,
        copies: usize,
        backs: Option<BackPages>,
    ) -> (Vec<Page>, Vec<Page>) {
        let slots = self.slots.len();
        let spots: Vec<_> = (0..cards * copies)
            .map(|index| Spot { slot: index % slots, card: index % cards, copy: index / cards })
            .collect();
        let side = |side| {
            spots.chunks(slots).enumerate().map(move |(sheet, spots)| Page {
                sheet,
                side,
                spots: spots.into(),
            })
        };
        let (fronts, reverses) = (side(Side::Front), side(Side::Back));
        let pages = match backs {
            None => fronts.collect(),
            Some(BackPages::After) => {
                fronts.zip(reverses).flat_map(|(front, back)| [front, back]).collect()
            }
            Some(BackPages::Before) => {
                fronts.zip(reverses).flat_map(|(front, back)| [back, front]).collect()
            }
            Some(BackPages::Stack) => fronts.chain(reverses).collect(),
            Some(BackPages::StackReversed) => fronts.chain(reverses.rev()).collect(),
            Some(BackPages::Once) => fronts.chain(reverses.take(1)).collect(),
            Some(BackPages::File) => return (fronts.collect(), reverses.collect()),
        };
        (pages, Vec::new())
    }
}
