//! Checks any list of cards against the rule, trusting nothing about how it was made.

use std::collections::{BTreeMap, HashMap};

/// How many bad pairs of each kind are kept as examples.
const EXAMPLES: usize = 5;

/// What comparing every card with every other found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// How many pairs of cards were compared.
    pub pairs: usize,
    /// The pairs that share no symbol.
    pub no_match: BadPairs,
    /// The pairs that share more than one.
    pub multi_match: BadPairs,
    /// Each card that lists a symbol more than once, with that symbol.
    pub duplicates: Vec<(usize, usize)>,
    /// For each number of different symbols, how many cards have that many.
    pub sizes: BTreeMap<usize, usize>,
    /// For each number of cards, how many symbols are on that many.
    pub balance: BTreeMap<usize, usize>,
}

/// Pairs of cards that break the rule in one way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BadPairs {
    pub count: usize,
    /// The first few of them.
    pub first: Vec<(usize, usize)>,
}

impl BadPairs {
    fn record(&mut self, pair: (usize, usize)) {
        self.count += 1;
        if self.first.len() < EXAMPLES {
            self.first.push(pair);
        }
    }
}

impl Report {
    /// Whether any two cards share exactly one symbol, and no card has a symbol twice.
    pub fn holds(&self) -> bool {
        self.faults() == 0
    }

    /// The number of bad pairs and duplicates.
    pub fn faults(&self) -> usize {
        self.no_match.count + self.multi_match.count + self.duplicates.len()
    }
}

/// Compares every pair of `cards`, whose symbols may be any numbers.
///
/// Each card finds its matches through the earlier cards that hold its symbols, so a sound deck
/// costs one step a pair, however many symbols a card has.
pub fn verify(cards: &[Vec<usize>]) -> Report {
    let mut report = Report::default();
    let mut holders: HashMap<usize, Vec<usize>> = HashMap::new();
    for (card, symbols) in cards.iter().enumerate() {
        let mut sorted = symbols.clone();
        sorted.sort_unstable();
        let mut shared = vec![0_u32; card];
        let mut size = 0;
        for copies in sorted.chunk_by(usize::eq) {
            let symbol = copies[0];
            if copies.len() > 1 {
                report.duplicates.push((card, symbol));
            }
            let earlier = holders.entry(symbol).or_default();
            earlier.iter().for_each(|&other| shared[other] += 1);
            earlier.push(card);
            size += 1;
        }
        for (other, matches) in shared.into_iter().enumerate() {
            match matches {
                0 => report.no_match.record((other, card)),
                1 => {}
                _ => report.multi_match.record((other, card)),
            }
        }
        report.pairs += card;
        *report.sizes.entry(size).or_default() += 1;
    }
    for cards in holders.values() {
        *report.balance.entry(cards.len()).or_default() += 1;
    }
    report
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The grid construction on the integers modulo `n`, which is sound only for a prime.
    fn modular_deck(n: usize) -> Vec<Vec<usize>> {
        let line = |m, b| (0..n).map(|x| n * x + (m * x + b) % n).chain([n * n + m]).collect();
        let mut cards: Vec<Vec<_>> = (0..n * n).map(|i| line(i / n, i % n)).collect();
        cards.extend((0..n).map(|x| (n * x..n * x + n).chain([n * n + n]).collect()));
        cards.push((n * n..=n * n + n).collect());
        cards
    }

    #[test]
    fn modular_arithmetic_fails_for_all_but_primes() {
        let faults = [4, 5, 6, 7, 8, 9].map(|n| verify(&modular_deck(n)).faults());
        assert_eq!(faults, [32, 0, 324, 0, 768, 729]);

        let report = verify(&modular_deck(4));
        assert_eq!((report.no_match.count, report.multi_match.count), (16, 16));
        assert_eq!(report.no_match.first.len(), EXAMPLES);
    }

    #[test]
    fn each_fault_is_located() {
        let report = verify(&[vec![1, 2, 3], vec![3, 2, usize::MAX], vec![1, 5, 1]]);
        assert_eq!(report.multi_match.first, [(0, 1)]);
        assert_eq!(report.no_match.first, [(1, 2)]);
        assert_eq!(report.duplicates, [(2, 1)]);
        assert_eq!(report.sizes, [(2, 1), (3, 2)].into());
        assert_eq!(report.balance, [(1, 2), (2, 3)].into());
    }

    #[test]
    fn a_duplicate_alone_breaks_the_rule() {
        assert!(!verify(&[vec![1, 2, 2], vec![2, 3, 4]]).holds());
    }
}
