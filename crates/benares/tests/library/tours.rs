use std::collections::HashSet;

use benares::{Error, Move, Peg, Puzzle, Variant};

use crate::support::*;

/// The rule as it is told: the smallest disk steps to the far end; then the smallest other top
/// disk steps once in its own direction, turning at an end.
fn by_the_rule(pegs: usize, disks: usize) -> Vec<Move> {
    let (mut places, mut directions) = (vec![0; disks], vec![1; disks]);
    let mut moves = Vec::new();
    let mut step = |places: &mut Vec<usize>, disk: usize| {
        let from = places[disk];
        places[disk] = from.strict_add_signed(directions[disk]);
        if places[disk] == 0 || places[disk] == pegs - 1 {
            directions[disk] *= -1;
        }
        moves.push(Move::new(disk as u32 + 1, Peg::new(from as u8), Peg::new(places[disk] as u8)));
    };
    loop {
        (1..pegs).for_each(|_| step(&mut places, 0));
        match places.iter().position(|&place| place != places[0]) {
            Some(disk) => step(&mut places, disk),
            None => return moves,
        }
    }
}

#[test]
fn tours_follow_the_rule_through_every_position() {
    for (pegs, disks) in [(3, 1), (3, 2), (3, 6), (5, 1), (5, 4), (7, 3), (25, 2)] {
        let tour =
            on_pegs(pegs).disks(disks).variant(Variant::Linear).build().unwrap().tour().unwrap();
        assert_eq!(tour.moves().collect::<Vec<_>>(), by_the_rule(pegs, disks as usize));
        assert_eq!(replay(&tour).into_iter().collect::<HashSet<_>>().len(), pegs.pow(disks));
        assert_solves(&tour);
        assert_jumps_agree(&tour);
    }
}

#[test]
fn a_tour_joins_any_two_classic_towers() {
    for (start, goal) in [("AAA", "BBB"), ("CCC", "AAA"), ("BBB", "AAA")] {
        let tour = pair(3, start, goal).tour().unwrap();
        assert_eq!(replay(&tour).into_iter().collect::<HashSet<_>>().len(), 27);
        assert_solves(&tour);
    }
}

#[test]
fn the_closed_tour_is_a_hamiltonian_cycle() {
    for disks in 1..=6 {
        for home in ["A", "B", "C"] {
            let tour =
                Puzzle::builder().disks(disks).start(home).build().unwrap().closed_tour().unwrap();
            let positions = replay(&tour);
            assert_eq!(*tour.length(), 3u64.pow(disks));
            assert_eq!(positions.first(), positions.last());
            assert_eq!(positions.iter().collect::<HashSet<_>>().len(), 3usize.pow(disks));
            assert_jumps_agree(&tour);
        }
    }
}

#[test]
fn tall_tours_are_exact() {
    let open = on_pegs(25).disks(500).build().unwrap().tour().unwrap();
    assert_eq!(*open.length(), "25^500-1".parse::<benares::Count>().unwrap());
    let closed = Puzzle::new(500).unwrap().closed_tour().unwrap();
    assert_eq!(*closed.length(), "3^500".parse::<benares::Count>().unwrap());
    for tour in [open, closed] {
        assert_stretches_join(
            &tour,
            &["7^9", "25^15", "3^499-7"].map(|point| point.parse().unwrap()),
        );
    }
}

#[test]
fn puzzles_with_no_tour_say_why() {
    let three = |variant| Puzzle::builder().disks(2).variant(variant).build().unwrap();
    for puzzle in
        [pair(4, "AA", "DD"), pair(3, "AB", "CC"), three(Variant::Cyclic), three(Variant::Magnetic)]
    {
        assert!(matches!(puzzle.tour(), Err(Error::Unfit { .. })));
        assert!(matches!(puzzle.closed_tour(), Err(Error::Unfit { .. })));
    }
}

#[test]
fn the_longest_tour_can_be_entered_anywhere() {
    let tour = on_pegs(25).disks(100_000).build().unwrap().tour().unwrap();
    // A disk first moves once the smaller ones have been through all their positions.
    let step = tour.get("25^70000-1".parse::<benares::Count>().unwrap());
    assert_eq!(step, Some(Move::new(70_001, Peg::new(0), Peg::new(1))));
}
