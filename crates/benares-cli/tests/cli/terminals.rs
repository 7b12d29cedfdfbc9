//! What the commands send to a terminal.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Child;

use pty_process::blocking::{Command, Pty, open};

use crate::support::*;

/// All that a terminal gets from the command, on both its streams.
fn shown(arguments: &[&str], folder: &Path) -> String {
    let (mut pty, mut child) = start(arguments, folder);
    let mut bytes = Vec::new();
    // A terminal that is closed at the other end gives an error in place of an end.
    let _ = pty.read_to_end(&mut bytes);
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap()
}

fn start(arguments: &[&str], folder: &Path) -> (Pty, Child) {
    let (pty, pts) = open().unwrap();
    pty.resize(pty_process::Size::new(24, 200)).unwrap();
    let command = Command::new(HANOI).args(arguments).current_dir(folder);
    (pty, command.env("TERM", "xterm").env_remove("NO_COLOR").spawn(pts).unwrap())
}

#[test]
fn long_work_shows_that_it_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    for (command, words) in [
        ("draw 12 --solution -o a.gif", "written in"),
        ("tasks 20 --count 1000000", "making the tasks"),
    ] {
        let (mut pty, mut child) = start(&command.split(' ').collect::<Vec<_>>(), folder.path());
        let mut first = [0; 200];
        pty.read_exact(&mut first).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(String::from_utf8_lossy(&first).contains(words), "{command}");
    }
}

#[test]
fn users_control_characters_never_reach_a_terminal() {
    const NAME: &str = "é§\u{1b}]0;title\u{7}\u{9b}2J\u{7f}";
    let folder = tempfile::tempdir().unwrap();
    let row = serde_json::json!({"disks": 1, "model": NAME, "reply": NAME});
    fs::write(folder.path().join("rows"), row.to_string()).unwrap();
    let graded = run_command(hanoi("grade rows").current_dir(&folder)).out;
    fs::write(folder.path().join("graded"), graded).unwrap();
    fs::write(folder.path().join(NAME), "Move disk 1 from B to C\n").unwrap();
    fs::write(folder.path().join("moves"), "[[0, 2], [0, 1]]").unwrap();
    for command in [
        "solve 2 --pegs PEGS",
        "solve 2 --pegs PEGS --format csv",
        "solve 2 --pegs PEGS --json",
        "hint 2 --pegs PEGS --format csv",
        "tour 2 --pegs PEGS --format jsonl",
        "explain 2 --pegs PEGS",
        "draw 2 --pegs PEGS --solution --caption NAME",
        "draw 2 --pegs PEGS --format svg",
        "draw 2 --pegs PEGS --format tex",
        "tasks 2 --pegs PEGS",
        "check 2 moves --pegs PEGS --trace",
        "check 2 NAME",
        "grade rows",
        "report graded --by model",
        "report graded --by model --csv",
        "count --from @NAME/missing",
        "solve 2 --format NAME",
    ] {
        let words = command.replace("PEGS", "NAME,B,C").replace("NAME", NAME);
        let text = shown(&words.split(' ').collect::<Vec<_>>(), folder.path());
        assert!(
            text.contains("2J") || command.starts_with("solve 2 --format"),
            "{command}: {text}"
        );
        assert!(
            !text.contains("\u{1b}]") && !text.contains(['\u{7}', '\u{9b}', '\u{7f}']),
            "{command}"
        );
        assert!(!text.contains("\\u001b[0m"), "{command} has its own colours spelled out");
    }
    let csv = run_command(hanoi("solve 1 --format csv --pegs").arg(format!("{NAME},B,C"))).out;
    assert!(csv.contains(NAME), "a pipe gets the name itself");
}
