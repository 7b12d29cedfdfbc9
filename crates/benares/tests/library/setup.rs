use benares::{Error, ErrorKind, Illegal, Move, Peg, Pegs, Puzzle, PuzzleBuilder, Variant};
use proptest::prelude::*;

use crate::support::*;

fn assert_refused(builder: PuzzleBuilder, words: &str) {
    let error = builder.build().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    assert!(error.to_string().contains(words), "'{error}' lacks '{words}'");
}

#[test]
fn a_spec_builds_its_puzzle_again() {
    let like_stacks = Pegs::named(["[[1],[],[]]", "[ [1],[],[]]", "[[],[],[1]]"]).unwrap();
    for builder in [
        Puzzle::builder().disks(0).variant(Variant::Magnetic),
        Puzzle::builder().disks(0).variant(Variant::Bicolor),
        Puzzle::builder().disks(0).allow("[]"),
        Puzzle::builder().pegs(like_stacks).start("((), (), (1))").goal("((1), (), ())"),
    ] {
        let puzzle = builder.build().unwrap();
        assert_eq!(puzzle.spec().build(), Ok(puzzle));
    }
}

#[test]
fn bad_positions_name_their_cause() {
    for (start, cause) in [
        ("ABD", "no peg 'D'"),
        ("A\u{1b}", r"no peg '\u{1b}'"),
        ("[[3],[],[1]]", "disk 2 is missing"),
        ("[[2,1],[1],[]]", "disk 1 appears twice"),
        ("[[1,2],[],[]]", "disk 2 lies on the smaller disk 1"),
        ("[[2,1],[]]", "2 stacks for 3 pegs"),
        ("[[1,0],[],[]]", "no disk 0"),
        ("[[99999999999999],[],[]]", "more than 100000 disks"),
        ("[[1r],[],[]]", "has a colour"),
        ("[[2,1],[],[]", "expected ']' at character 13"),
        ("[[2.5],[],[]]", "a disk's number at character 4"),
        ("[[-1],[],[]]", "a disk's number at character 3"),
        ("[[1],[],[]] x", "nothing after"),
        ("A", "number of disks is missing"),
        (&"[".repeat(100_000), "a disk's number at character 3"),
        (&"A".repeat(100_001), "more than 100000 disks"),
    ] {
        assert_refused(Puzzle::builder().start(start), cause);
    }
    assert_refused(Puzzle::builder().start("AAA").goal("BB"), "the puzzle has 3");
    assert_refused(Puzzle::builder().disks(4).start("AAA"), "the puzzle has 4");
    assert_refused(Puzzle::builder().disks(100_001), "at most 100000");
}

#[test]
fn bad_rules_name_their_cause() {
    let three = || Puzzle::builder().disks(3);
    let magnetic = || three().variant(Variant::Magnetic);
    assert_refused(three().variant(Variant::Linear).variant(Variant::Star), "linear and star");
    assert_refused(magnetic().variant(Variant::Bicolor), "magnetic and bicolor");
    assert_refused(three().variant(Variant::Cyclic).allow("A>B"), "the cyclic variant");
    assert_refused(three().allow("A>B,C"), "'C' is not a move");
    assert_refused(three().allow("A>A"), "'A>A' is not a move");
    assert_refused(three().allow("A>Z"), "no peg 'Z'");
    assert_refused(three().peg_colors("RNB"), "only magnetic");
    assert_refused(magnetic().peg_colors("RN"), "does not colour 3 pegs");
    assert_refused(magnetic().peg_colors("BNN"), "bad start: disk 3 shows red on top of blue");
    assert_refused(magnetic().start("[[3r,2b],[1r],[]]"), "disk 2 shows blue on top of red");
    assert_refused(magnetic().start("AAB"), "r or b after each disk");
    assert_refused(three().variant(Variant::Bicolor).goal("C"), "r or b after each disk");
    assert_refused(
        Puzzle::builder().variant(Variant::Bicolor).start("[[1r],[],[]]"),
        "disk 1b is missing",
    );
}

#[test]
fn bad_pegs_name_their_cause() {
    for (text, cause) in [
        ("2", "3 to 26 pegs, not 2"),
        ("27", "not 27"),
        ("A,B", "not 2"),
        ("A,B,A", "'A' is repeated"),
        ("A,,C", "number 2 has an empty name"),
        ("-3", "neither a count"),
        ("[\"A\",\"B\"", "neither a count"),
    ] {
        let error = text.parse::<Pegs>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn letter_case_is_forgiven_only_where_it_is_unambiguous() {
    assert_eq!(pair(3, "aab", "CCC"), pair(3, "AAB", "CCC"));
    let pegs: Pegs = "peg,PEG,other".parse().unwrap();
    assert_eq!(pegs.find("PEG"), Ok(Peg::new(1)));
    assert_eq!(pegs.find("Other"), Ok(Peg::new(2)));
    assert!(pegs.find("Peg").is_err());
}

#[test]
fn blanks_and_the_case_of_colours_do_not_count() {
    let blanks = on_pegs(3).start("\u{feff}A A\u{200b}B").goal(" C\n");
    assert_eq!(blanks.build(), Ok(pair(3, "AAB", "CCC")));
    let magnetic = |start| on_pegs(3).variant(Variant::Magnetic).start(start).build().unwrap();
    assert_eq!(magnetic("[[2R],[1B],[]]"), magnetic("[[2r],[1b],[]]"));
}

#[test]
fn the_same_rules_by_another_name_are_the_same_puzzle() {
    let three = || Puzzle::builder().disks(3);
    assert_eq!(three().allow("A>B, b->c,C>A").build(), three().variant(Variant::Cyclic).build());
    assert_eq!(three().allow("A<>B,B<->C").build(), three().variant(Variant::Linear).build());
    assert_eq!(
        three().allow(r#"[["A","B"],["B","C"],["C","A"]]"#).build(),
        three().variant(Variant::Cyclic).build()
    );
}

#[test]
fn bicolor_has_its_own_start_and_goal() {
    let puzzle = Puzzle::builder().disks(2).variant(Variant::Bicolor).build().unwrap();
    assert_eq!(puzzle.start().to_text(puzzle.pegs()), "[[2r,1b],[2b,1r],[]]");
    assert_eq!(puzzle.goal().to_text(puzzle.pegs()), "[[2b,1b],[2r,1r],[]]");
}

#[test]
fn a_position_of_another_puzzle_is_refused() {
    let puzzle = Puzzle::new(3).unwrap();
    for other in [Puzzle::new(4).unwrap(), pair(4, "AAA", "BBB")] {
        assert!(puzzle.with_start(other.start().clone()).is_err());
    }
    assert!(matches!(Error::from(puzzle.parse_position("AA").unwrap_err()), Error::Position(_)));
}

#[test]
fn the_first_broken_rule_is_the_one_reported() {
    let builder = on_pegs(4).variant(Variant::Magnetic).variant(Variant::Linear);
    let puzzle = builder.start("[[3r],[2r],[1r],[]]").build().unwrap();
    let reason = |disk, from, to| {
        let mut position = puzzle.start().clone();
        let outcome =
            puzzle.rules().apply(&mut position, Move::new(disk, Peg::new(from), Peg::new(to)));
        assert_eq!(outcome.is_err(), position == *puzzle.start());
        outcome.map_err(Illegal::name)
    };
    assert_eq!(reason(9, 200, 200), Err("no-such-peg"));
    assert_eq!(reason(9, 3, 3), Err("same-peg"));
    assert_eq!(reason(9, 3, 0), Err("not-allowed"));
    assert_eq!(reason(9, 3, 2), Err("empty-peg"));
    assert_eq!(reason(9, 0, 1), Err("wrong-disk"));
    assert_eq!(reason(3, 0, 1), Err("larger-on-smaller"));
    assert_eq!(reason(2, 1, 0), Err("repelled"));
    assert_eq!(reason(1, 2, 3), Ok(()));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn written_positions_read_back(word in "[A-E]{0,30}") {
        let puzzle = pair(5, &word, &word);
        prop_assert_eq!(puzzle.start().to_text(puzzle.pegs()), word);
        prop_assert_eq!(&puzzle.parse_position(&puzzle.start().to_stacks_text()).unwrap(), puzzle.start());
    }

    #[test]
    fn whatever_is_accepted_is_a_legal_position(text in r"\[(\[[0-3rb, ]{0,6}\],?){2,4}\]?") {
        if let Ok(puzzle) = Puzzle::builder().start(text).build() {
            assert_solves(&puzzle.solve().unwrap());
        }
    }
}
