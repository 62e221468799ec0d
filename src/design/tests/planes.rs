//! Full decks in both numberings.

use super::*;

const NUMBERINGS: [Numbering; 2] = [Numbering::Grid, Numbering::Symmetric];

fn listing(q: usize, numbering: Numbering) -> Vec<String> {
    Plane::new(order(q), numbering).design.cards().iter().map(|card| ids(card)).collect()
}

#[test]
fn the_grid_numbering_has_the_published_cards() {
    let cards = listing(7, Numbering::Grid);
    assert_eq!(cards[8 - 1], "1 9 17 25 33 41 49 51");
    assert_eq!(cards[16 - 1], "2 11 20 22 31 40 49 52");
    assert_eq!(cards[50 - 1], "1 2 3 4 5 6 7 57");
    assert_eq!(cards[57 - 1], "50 51 52 53 54 55 56 57");
}

#[test]
fn the_symmetric_numbering_has_the_published_cards() {
    assert_eq!(
        listing(2, Numbering::Symmetric).join(" / "),
        "1 2 3 / 1 4 5 / 1 6 7 / 2 4 6 / 2 5 7 / 3 4 7 / 3 5 6"
    );
    assert_eq!(
        listing(3, Numbering::Symmetric).join(" / "),
        "1 2 3 4 / 1 5 6 7 / 1 8 9 10 / 1 11 12 13 / 2 5 8 11 / 2 7 10 13 / 2 6 9 12 / 3 5 9 13 / \
         3 7 8 12 / 3 6 10 11 / 4 5 10 12 / 4 7 9 11 / 4 6 8 13"
    );
}

#[test]
fn the_symmetric_matrix_is_its_own_transpose() {
    for order in Order::up_to(32) {
        let design = Plane::new(order, Numbering::Symmetric).design;
        assert!(design == design.dual(), "{order:?}");
    }
}

#[test]
fn all_34_524_pairs_of_the_nine_small_orders_match_once_and_so_do_the_duals() {
    for numbering in NUMBERINGS {
        let designs = || Order::up_to(13).map(|order| Plane::new(order, numbering).design);
        assert_eq!(designs().map(|design| assert_rule(&design)).sum::<usize>(), 34_524);
        assert_eq!(designs().map(|design| assert_rule(&design.dual())).sum::<usize>(), 34_524);
    }
}

#[test]
fn the_larger_orders_are_sound() {
    for order in Order::up_to(32).chain([49, 64, 81].map(order)) {
        let report = verify(Plane::new(order, Numbering::Grid).design.cards());
        let even = [(order.per_card(), order.full_deck())].into();
        assert!(report.holds() && report.sizes == even && report.balance == even, "{order:?}");
    }
}

#[test]
fn no_three_of_an_arc_meet() {
    for (order, numbering) in Order::up_to(16).flat_map(|o| NUMBERINGS.map(|n| (o, n))) {
        let Plane { design, arc } = Plane::new(order, numbering);
        assert_eq!(arc.len(), order.per_card() + usize::from(order.prime == 2));
        for line in design.cards().iter().chain(design.dual().cards()) {
            assert!(line.iter().filter(|point| arc.contains(point)).count() <= 2, "{order:?}");
        }
    }
}

#[test]
fn the_final_check_catches_each_kind_of_damage() {
    let fault = |damage: fn(&mut Design)| {
        let mut design = Plane::new(order(2), Numbering::Symmetric).design;
        damage(&mut design);
        design.check(7, 3).unwrap_err().to_string()
    };
    assert!(fault(|design| design.cards.truncate(6)).contains("number of cards"));
    assert!(fault(|design| design.cards[0].truncate(2)).contains("wrong size"));
    assert!(fault(|design| design.cards[0][0] = 7).contains("does not exist"));
    assert!(fault(|design| design.cards[0][0] = 6).contains("too many cards"));
    let exchange = |design: &mut Design| (design.cards[0][1], design.cards[1][1]) = (3, 1);
    assert!(fault(exchange).contains("break the rule"));
}
