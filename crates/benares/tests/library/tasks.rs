//! What a task tells the one who is to solve it, and the sets that a study draws.

use std::collections::{HashMap, HashSet};

use benares::tasks::{Recipe, Split, Task, TaskError};
use benares::{Count, Peg, Puzzle, Variant};

use crate::oracle;
use crate::support::*;

#[test]
fn a_prompt_lists_both_ends_with_their_colours() {
    let puzzle = on_pegs(3).variant(Variant::Magnetic).start("[[1r],[],[]]").allow("A>C");
    let tasks = puzzle.build().unwrap().tasks(1, &Recipe::new().keep_start()).unwrap();
    let prompt = tasks[0].prompt();
    let (start, goal) = prompt.split_once("The goal").unwrap();
    assert!(start.contains("Peg A: 1 (red)\nPeg B: empty\nPeg C: empty"), "{prompt}");
    assert!(goal.contains("Peg A: empty\nPeg B: empty\nPeg C: 1 (blue)"), "{prompt}");
}

#[test]
fn each_value_of_a_range_has_goals_of_its_own_whatever_the_range() {
    let draw = |count, recipe: Recipe| Puzzle::new(1).unwrap().tasks(count, &recipe).unwrap();
    let tasks = draw(5, Recipe::new().disks(5..=6).distances(3..=11));
    let levels = (5..=6).flat_map(|disks| (3..=11).flat_map(move |moves| [(disks, moves); 5]));
    let found =
        tasks.iter().map(|it| (it.puzzle().disks(), oracle::distance(it.puzzle()).unwrap()));
    assert!(found.eq(levels));
    let distinct = |key: fn(&Task) -> String| tasks.iter().map(key).collect::<HashSet<_>>().len();
    assert_eq!([distinct(|it| it.id().into()), distinct(|it| it.puzzle().uid())], [90, 90]);
    assert!(distinct(|it| it.puzzle().goal().to_stacks_text()) > 80);
    assert_eq!(draw(2, Recipe::new().disks(6..=6).distances(4..=4)), tasks[50..52]);
}

/// The moves with the pegs numbered in the order that they first appear.
fn pattern(puzzle: &Puzzle) -> Vec<(u32, usize, usize)> {
    let mut numbers: HashMap<Peg, usize> = HashMap::new();
    let mut number = |peg| {
        let next = numbers.len();
        *numbers.entry(peg).or_insert(next)
    };
    let moves = puzzle.solve().unwrap().moves();
    moves.map(|step| (step.disk(), number(step.source()), number(step.target()))).collect()
}

#[test]
fn no_answer_is_in_both_splits_whatever_the_seed_pegs_or_still_disks() {
    let patterns = |split, seed| {
        let recipe = Recipe::new().seed(seed).split(split).distances(2..=7);
        let puzzles = [on_pegs(3).disks(5), on_pegs(3).disks(20), on_pegs(4).disks(5)];
        let tasks = puzzles.map(|it| it.build().unwrap().tasks(40, &recipe).unwrap()).concat();
        tasks.iter().map(|task| pattern(task.puzzle())).collect::<HashSet<_>>()
    };
    let (train, test) = (patterns(Split::Train, 1), patterns(Split::Test, 2));
    assert!(test.len() > 100 && train.is_disjoint(&test));
}

#[test]
fn the_splits_share_out_every_problem_and_a_quarter_are_for_testing() {
    let existing = |recipe: Recipe| match Puzzle::new(3).unwrap().tasks(1000, &recipe) {
        Err(TaskError::TooFew { existing, .. }) => existing,
        other => panic!("{other:?}"),
    };
    for moves in 1..=7 {
        let recipe = Recipe::new().distance(moves);
        let [train, test] =
            [Split::Train, Split::Test].map(|it| existing(recipe.clone().split(it)));
        assert_eq!(train + test, existing(recipe));
        assert!(if moves == 1 { test == 0 } else { (2 * test..=4 * test).contains(&train) });
    }
}

#[test]
fn the_disks_that_must_move_do_and_on_three_pegs_no_others() {
    let shapes =
        [Variant::Classic, Variant::Linear, Variant::Cyclic].map(|it| on_pegs(3).variant(it));
    let others = [on_pegs(4), on_pegs(3).variant(Variant::Magnetic)];
    for (index, builder) in shapes.into_iter().chain(others).enumerate() {
        for task in builder.disks(4).build().unwrap().tasks(500, &Recipe::new()).unwrap() {
            let moved: HashSet<_> = pattern(task.puzzle()).iter().map(|step| step.0).collect();
            let (must, moved) = (task.puzzle().moving_disks(), moved.len() as u32);
            assert!(
                must == moved || index > 2 && (1..moved).contains(&must),
                "{:?}",
                task.puzzle().spec()
            );
        }
    }
}

#[test]
fn around_a_kept_end_the_formula_finds_what_a_search_does() {
    let classic = words(3, 4).into_iter().chain(["ABBBBCA".into(), "CABBACB".into()]);
    let in_a_row = |word| on_pegs(3).allow("A<>C,C<>B").start(word).build().unwrap();
    let classic = classic.map(|word| pair(3, &word, &word));
    for puzzle in classic.chain(words(3, 3).into_iter().map(in_a_row)) {
        let distances = oracle::distances(&puzzle);
        for moves in 0..=distances.values().max().unwrap() + 1 {
            let count = distances.values().filter(|&&it| it == moves).count() as u64;
            let recipe = Recipe::new().keep_start().distance(moves);
            let tasks = puzzle.tasks(count, &recipe).unwrap();
            assert!(tasks.iter().all(|it| distances[&oracle::stacks(it.puzzle().goal())] == moves));
            assert!(matches!(puzzle.tasks(count + 1, &recipe), Err(TaskError::TooFew { .. })));
        }
    }
}

#[test]
fn a_kept_end_has_tasks_at_any_size() {
    for (start, moves) in
        [("C".repeat(90), "5"), ("C".repeat(30), "2^29"), ("ABC".repeat(30), "2^88-99")]
    {
        let moves: Count = moves.parse().unwrap();
        let recipe = Recipe::new().keep_start().distance(&moves);
        for task in pair(3, &start, &start).tasks(2, &recipe).unwrap() {
            assert_eq!(*task.puzzle().count().unwrap().moves(), moves);
        }
    }
}

#[test]
fn other_rules_have_tasks_at_any_size_too() {
    for (builder, moves) in [
        (on_pegs(3).disks(30).variant(Variant::Linear), 1 << 29),
        (on_pegs(3).disks(1000).variant(Variant::Cyclic), 9),
        (on_pegs(4).disks(100), 5),
    ] {
        for recipe in [Recipe::new(), Recipe::new().keep_goal()] {
            for task in builder.build().unwrap().tasks(1, &recipe.distance(moves)).unwrap() {
                assert_eq!(*task.puzzle().count().unwrap().moves(), moves);
                assert_eq!(task.puzzle().disks(), builder.build().unwrap().disks());
            }
        }
    }
}

/// Users store uids, splits and seeds. A change to this sample breaks every one of them.
#[test]
fn a_problem_keeps_its_uid_and_split_and_a_range_its_tasks() {
    let recipe = Recipe::new().seed(1883);
    let small = recipe.clone().disks(2..=3);
    let sets = [
        (on_pegs(3).disks(1), small.clone().distances(2..=3)),
        (on_pegs(3).disks(8), recipe.clone().distances(6..=7).split(Split::Test)),
        (on_pegs(3).disks(30), recipe.clone().keep_goal().distance((1 << 29) - 1)),
        (on_pegs(3).disks(90), recipe.keep_start().distance(7)),
        (on_pegs(5).disks(1), small.clone()),
        (
            on_pegs(3).disks(1).pegs("left,é,2".parse().unwrap()).allow("left<>é,é<>2"),
            small.clone(),
        ),
        (on_pegs(3).disks(1).variant(Variant::Magnetic).peg_colors("RNB"), small.clone()),
        (on_pegs(3).disks(1).variant(Variant::Bicolor), small),
    ];
    let line = |task: Task| {
        let puzzle = task.puzzle();
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(|it| it.to_text(puzzle.pegs()));
        format!("{} {} {} {start} {goal}\n", task.id(), puzzle.uid(), puzzle.split())
    };
    let tasks = sets.iter().flat_map(|(it, recipe)| it.build().unwrap().tasks(3, recipe).unwrap());
    let lines: String = tasks.map(line).collect();
    assert_eq!(lines, include_str!("../data/v1-uids.txt"));
}
