//! Every formula against the oracle.

use benares::{Count, Error, Method, Optimality, Puzzle, PuzzleBuilder, Variant};

use crate::oracle;
use crate::support::*;

/// Solves automatically and by search, holds both to the oracle, and returns the method chosen.
fn check(builder: &PuzzleBuilder) -> Option<Method> {
    let puzzle = builder.build().unwrap();
    let (Some(distance), outcomes) =
        (oracle::distance(&puzzle), [puzzle.solve(), puzzle.solve_with(&by_search())])
    else {
        assert_eq!(puzzle.count(), Err(Error::NoSolution), "{builder:?}");
        return None;
    };
    let solutions = outcomes.map(Result::unwrap);
    for solution in &solutions {
        assert_eq!(*solution.length(), distance, "{builder:?}");
        assert_solves(solution);
        assert_jumps_agree(solution);
    }
    Some(solutions[0].method())
}

fn between(builder: &PuzzleBuilder, ends: &str) -> PuzzleBuilder {
    builder.clone().start(&ends[..1]).goal(&ends[1..])
}

#[test]
fn every_set_of_moves_on_three_pegs() {
    let arrows = ["A>B", "B>A", "A>C", "C>A", "B>C", "C>B"];
    let mut with_formulas = 0;
    for set in 1..64 {
        let allowed: Vec<_> =
            (0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| arrows[bit]).collect();
        let mut methods = Vec::new();
        for disks in 1..=5 {
            let builder = Puzzle::builder().disks(disks).allow(allowed.join(","));
            methods.extend(words(3, 2).iter().map(|ends| check(&between(&builder, ends))));
        }
        with_formulas += usize::from(methods.iter().all(|&method| method == Some(Method::Formula)));
    }
    // The strongly connected digraphs on three labelled nodes (OEIS A003030).
    assert_eq!(with_formulas, 18);
}

#[test]
fn three_pegs_in_a_row_from_any_position_to_any_other() {
    for allowed in ["A<>B,B<>C", "B<>A,A<>C", "A<>C,C<>B"] {
        for start in words(3, 3) {
            for goal in words(3, 3) {
                let builder = Puzzle::builder().allow(allowed).start(&start).goal(goal);
                assert_eq!(check(&builder), Some(Method::Formula));
            }
        }
    }
}

#[test]
fn towers_on_more_pegs() {
    for (pegs, most_disks) in [(4, 6), (5, 5), (6, 4), (9, 3)] {
        for disks in 0..=most_disks {
            for ends in ["AD", "CA", "BC"] {
                assert_eq!(
                    check(&between(&on_pegs(pegs).disks(disks), ends)),
                    Some(Method::Formula)
                );
            }
        }
    }
}

#[test]
fn the_star_has_a_formula_only_from_leaf_to_leaf() {
    for disks in 1..=5 {
        for (allowed, centre) in [("A<>B,C<>B,D<>B", 'B'), ("A<>D,B<>D,C<>D", 'D')] {
            for ends in words(4, 2).iter().filter(|ends| ends[..1] != ends[1..]) {
                let expected = if ends.contains(centre) { Method::Search } else { Method::Formula };
                assert_eq!(
                    check(&between(&on_pegs(4).disks(disks).allow(allowed), ends)),
                    Some(expected)
                );
            }
        }
    }
}

#[test]
fn every_magnetic_colouring_between_any_pegs() {
    let mut with_formulas = 0;
    for colors in words(3, 3) {
        let colors = colors.replace('A', "N").replace('C', "R");
        for ends in words(3, 2) {
            let builder =
                between(&Puzzle::builder().variant(Variant::Magnetic).peg_colors(&colors), &ends);
            if builder.clone().disks(1).build().is_ok() {
                let methods = [1, 2, 3, 5].map(|disks| check(&builder.clone().disks(disks)));
                with_formulas += usize::from(methods == [Some(Method::Formula); 4]);
            }
        }
    }
    assert_eq!(with_formulas, 8 * 6);
    let blue_to_red = Puzzle::builder().variant(Variant::Magnetic).peg_colors("BRN");
    assert_eq!(
        check(&blue_to_red.start("[[4b,3b,2b,1b],[],[]]").goal("[[],[],[4r,3r,2r,1r]]")),
        Some(Method::Formula)
    );
}

#[test]
fn variants_combine() {
    for shape in [Variant::Classic, Variant::Linear, Variant::Cyclic, Variant::Star] {
        for disk_rule in [Variant::Magnetic, Variant::Bicolor] {
            for (pegs, disks) in [(3, 0), (3, 1), (3, 3), (4, 2), (5, 2)] {
                check(&on_pegs(pegs).disks(disks).variant(shape).variant(disk_rule));
            }
        }
    }
}

#[test]
fn larger_disks_that_agree_leave_a_formula_in_force() {
    for builder in
        [on_pegs(4), on_pegs(3).variant(Variant::Cyclic), on_pegs(3).variant(Variant::Linear)]
    {
        assert_eq!(check(&builder.start("BCAAA").goal("BCCCC")), Some(Method::Formula));
    }
}

#[test]
fn five_pegs_are_presumed_until_a_bound_or_a_search_settles_them() {
    let count = |pegs, disks| on_pegs(pegs).disks(disks).build().unwrap().count().unwrap();
    assert_eq!(*count(4, 64).moves(), 18_433);
    assert_eq!(count(4, 64).optimality(), Optimality::Proved);
    for (pegs, settled) in [(5, 22), (6, 35), (7, 56), (9, 36), (26, 325)] {
        assert_eq!(count(pegs, settled).optimality(), Optimality::Proved);
        assert_eq!(count(pegs, settled + 1).optimality(), Optimality::Presumed);
    }
    for (pegs, disks) in [(5, 20), (6, 35), (26, 325)] {
        let puzzle = on_pegs(pegs).disks(disks).build().unwrap();
        let searched = puzzle.solve_with(&by_search()).unwrap();
        assert_eq!(searched.length(), count(pegs, disks).moves());
        assert_eq!(searched.method(), benares::Method::Search);
        assert_solves(&searched);
    }
}

#[test]
fn frame_stewart_takes_the_best_of_all_splits() {
    let mut fewer_pegs: Vec<u64> = (0..=60).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=26 {
        let mut lengths = vec![0];
        for disks in 1..=60 {
            lengths.push(
                (0..disks).map(|top| 2 * lengths[top] + fewer_pegs[disks - top]).min().unwrap(),
            );
            let solution = on_pegs(pegs).disks(disks as u32).build().unwrap().solve().unwrap();
            assert_eq!(*solution.length(), lengths[disks]);
            if disks % 20 == 0 {
                assert_solves(&solution);
            }
        }
        fewer_pegs = lengths;
    }
}

#[test]
fn tall_towers_can_be_entered_anywhere() {
    let three = |variant| Puzzle::builder().variant(variant);
    for builder in [
        three(Variant::Cyclic),
        three(Variant::Linear).goal("B"),
        three(Variant::Linear).start("CAB".repeat(400)).goal("ABBC".repeat(300)),
        three(Variant::Magnetic),
        three(Variant::Magnetic).peg_colors("RNB"),
        three(Variant::Classic).allow("A>B,B>C,C>A,A>C"),
        three(Variant::Star),
        on_pegs(4),
        on_pegs(26),
    ] {
        let solution = builder.disks(1200).build().unwrap().solve().unwrap();
        let digits = solution.length().to_string();
        let prefix = |length: usize| digits[..length].parse::<Count>().unwrap();
        let near_end = solution.length().checked_sub(&25.into()).unwrap();
        assert_stretches_join(
            &solution,
            &[0.into(), prefix(digits.len() / 2), prefix(digits.len() - 1), near_end],
        );
        assert!(solution.position_after(0).unwrap() == *solution.puzzle().start());
        assert!(solution.position_after(solution.length()).unwrap() == *solution.puzzle().goal());
    }
}

#[test]
fn idle_pegs_change_nothing_between_any_two_positions() {
    for allow in ["A<>B,B<>C", "A<>B,B<>C,C>D", "A>B,B>C,C>A", "A<>B,B<>C,A<>C,D>A"] {
        for start in words(3, 3) {
            for goal in words(3, 3) {
                let builder = on_pegs(4).allow(allow).start(&start).goal(goal);
                check(&builder);
                assert_jumps_agree(&builder.build().unwrap().solve().unwrap());
            }
        }
    }
}

#[test]
fn what_the_smallest_disks_cannot_do_is_refused_without_a_long_search() {
    let brief = benares::Options::new().positions(100);
    for builder in [
        on_pegs(3).variant(Variant::Magnetic).variant(Variant::Linear),
        on_pegs(4).variant(Variant::Magnetic).variant(Variant::Linear).goal("C"),
        on_pegs(4).allow("A>B,B>C,C>D"),
    ] {
        assert_eq!(oracle::distance(&builder.clone().disks(5).build().unwrap()), None);
        for disks in [16, 1000] {
            let puzzle = builder.clone().disks(disks).build().unwrap();
            assert_eq!(puzzle.count_with(&brief), Err(Error::NoSolution), "{builder:?}");
        }
    }
}
