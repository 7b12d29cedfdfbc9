//! What `check` and `mark` tell a newcomer, beyond the verdict.

use super::fed;
use crate::support::*;

#[test]
fn a_fault_shows_the_pegs_with_few_disks_or_none() {
    let said = |disks, moves| fed(hanoi(&format!("check {disks}")), moves).out;
    assert!(said(3, "AC AC").contains("after 1 legal move, the pegs hold"));
    assert!(said(3, "AC AC").contains("A: 3 2   B: empty   C: 1\n"));
    assert!(said(1, "B C").contains("at the start, the pegs hold"));
    assert!(said(30, "AC AC").contains(&format!("the position is {}C\n", "A".repeat(29))));
    assert!(!said(0, "A C").contains("the pegs hold"));
    assert_eq!(said(3, "no idea").lines().count(), 1);
}

#[test]
fn a_tower_on_another_peg_points_to_the_goals_option_unless_it_was_given() {
    assert!(fed(hanoi("check 1"), "A B").out.ends_with("add --to B\n"));
    assert!(!fed(hanoi("check 1 --to C"), "A B").out.contains("--to"));
}

#[cfg(unix)]
#[test]
fn mark_says_when_the_exercise_may_be_another() {
    let folder = tempfile::tempdir().unwrap();
    let feedback = |file: &str, text: &str, run: &str, options: &str| {
        std::fs::write(folder.path().join(file), text).unwrap();
        let mut command = hanoi(&format!("mark {file} --disks 1 --json {options}"));
        let row = run_command(command.args(["--run", run]).current_dir(&folder)).json();
        row["message"].as_str().unwrap().to_owned()
    };
    let function = "def hanoi(n, a, b, c):\n    return []\n";
    assert!(feedback("a.py", function, "true", "").ends_with("--function hanoi."));
    assert!(!feedback("a.rb", function, "true", "").contains("--function"));
    assert!(!feedback("a.py", "n = 1\n", "true", "").contains("--function"));

    let to_b = |options| feedback("a.txt", "A to B\n", "cat {file}", options);
    assert!(to_b("").ends_with("ends on the second peg, mark it with --to B."));
    assert!(!to_b("--to C").contains("--to"));
}
