//! One page of rules.

use super::Page;
use crate::diag::Result;
use crate::draw::Drawing;
use crate::geom::Point;

const IDEA: &str = "Pick up any two cards. Exactly one symbol is on both, though it may be larger, smaller or \
    upside down. Every game here is a race to find it and say its name. The first to say it wins the moment; if two \
    speak together, the first to touch the card does. Play with two to eight players, and shuffle before each game.";

const PAIRS: &str = "In this deck each symbol has two faces that belong together, and either face counts as that \
    symbol. The key, if you have printed it, shows them side by side.";

const PILES: &str = "This deck has two piles, one with a plain border and one with a dotted border. Each pile shows \
    one face of every pair, so a plain card and a dotted card always hold exactly one pair that belongs together. \
    Find it, and say both halves. Keep the piles apart: deal the players cards of one kind, put the other kind in \
    the middle, and set aside each card that is won or played instead of playing on from it. For Pass the Parcel, \
    shuffle both piles together; two cards of one kind share the same face.";

const GAMES: [(&str, &str); 5] = [
    (
        "Magpie",
        "Give everyone one card, face up. Stack the rest face up in the middle. Find the match between your card and \
         the top of the stack, call it, and take that card: it goes on top of yours, and is the one you play with \
         next. When the stack is gone, whoever has the most cards wins.",
    ),
    (
        "Empty Pockets",
        "Lay one card face up in the middle, and share out the others evenly. Everyone turns their stack face up at \
         once. Call the match between your top card and the middle card, and lay yours on it. Now everybody has a new \
         card to match. The first to have no cards left wins.",
    ),
    (
        "Pass the Parcel",
        "Everyone holds one card, and shows it on the count of three. Call a match with another player's top card, \
         and put all that you hold on top of theirs. Whoever ends up with every card keeps them as penalty points. \
         Deal again until the deck runs out. The fewest points win.",
    ),
    (
        "Round the Pond",
        "Put one card face down in the middle, with a ring of face-up cards around it, one for each player. Turn the \
         middle card over. Call its match with any card of the ring, and take that card. When the ring is empty, put \
         the middle card under the deck and lay out another pond. When too few cards are left, the biggest catch wins.",
    ),
    (
        "After You",
        "Give everyone one card, face up, and stack the rest face up in the middle. This time, look at the other \
         players' cards. Call the match between one of them and the top of the stack, and put the stack's card on \
         top of theirs. When the stack is gone, whoever has the fewest cards wins.",
    ),
];

pub(super) fn page(page: Page) -> Result<Drawing> {
    let deck = page.deck;
    let mut sections = vec![("The idea", IDEA)];
    if deck.cards.iter().any(|card| card.pile.is_some()) {
        sections.push(("Two piles", PILES));
    } else if deck.symbols.iter().any(|symbol| symbol.faces.len() > 1) {
        sections.push(("Pairs", PAIRS));
    }
    sections.extend(GAMES);

    let (blank, area) = page.headed("five ways to play")?;
    let mut pen = page.pen.sized(4.2);
    loop {
        let (mut drawing, mut top) = (blank.clone(), area.y0);
        for (heading, text) in &sections {
            top = pen.bold().sized(1.2 * pen.size).paragraph(
                &mut drawing,
                heading,
                Point::new(area.x0, top),
                area.width(),
            )?;
            top = pen.paragraph(&mut drawing, text, Point::new(area.x0, top), area.width())?
                + pen.size;
        }
        if top <= area.y1 + pen.size || pen.size < 0.5 {
            return Ok(drawing);
        }
        pen.size *= 0.93;
    }
}
