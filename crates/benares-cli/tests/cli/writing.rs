//! What `-o` and its kin write over, and what they leave alone.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::*;

/// Runs a script in which `hanoi` is the command.
fn shell(folder: &Path, script: &str) -> Ran {
    let script = format!("hanoi() {{ \"$0\" \"$@\"; }}; {script}");
    run_command(Command::new("sh").args(["-c", &script, HANOI]).current_dir(folder))
}

#[test]
fn no_command_writes_over_its_input_under_any_name() {
    let (moves, row) = ("A B\nA C\nB C\n", run("tasks 2 --count 1").out);
    let graded = r#"{"disks":2,"grade":{"verdict":"solved"}}"#;
    for (name, text, script) in [
        ("in", moves, "hanoi draw 2 --moves in --format svg -o in"),
        ("in.svg", moves, "hanoi draw 2 --moves - -o in.svg < in.svg"),
        ("in.svg", moves, "hanoi graph 2 --moves in.svg -o \"$PWD/./in.svg\""),
        ("in", moves, "ln -s in out.svg; hanoi draw 2 --moves in -o out.svg"),
        ("in", moves, "ln in out.svg; hanoi draw 2 --moves in -o out.svg"),
        ("in.svg", "AB", "ln -s in.svg link; hanoi draw --from @link -o in.svg"),
        ("in.svg", "AA", "hanoi explain --from @in.svg -o in.svg"),
        ("in.html", &row, "hanoi tasks 3 --exclude in.html -o sheet.html --key in.html"),
        ("in.svg", graded, "hanoi report in.svg --by disks -o in.svg"),
        ("problem.pddl", "AB", "hanoi pddl --to @problem.pddl -o ."),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        shell(folder.path(), script).assert_refused(2, "this command reads that file");
        for entry in folder.path().read_dir().unwrap() {
            assert_eq!(fs::read_to_string(entry.unwrap().path()).unwrap(), text, "{script}");
        }
    }
}

#[test]
fn two_outputs_cannot_be_one_file_and_then_neither_is_written() {
    for script in [
        "hanoi tasks 3 -o a.html --key a.html",
        "hanoi tasks 3 -o a.html --key \"$PWD/a.html\"",
        "ln -s a.html key.html; hanoi tasks 3 -o a.html --key key.html",
        "ln -s problem.pddl domain.pddl; hanoi pddl 2 -o .",
    ] {
        let folder = tempfile::tempdir().unwrap();
        shell(folder.path(), script).assert_refused(2, "to the same file");
        assert!(folder.path().read_dir().unwrap().all(|it| !it.unwrap().path().exists()));
    }
    let folder = tempfile::tempdir().unwrap();
    shell(folder.path(), "hanoi tasks 3 -o a.html --key no/b.html").assert_refused(2, "no/b.html");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo mine > a.svg; chmod 444 a.svg; hanoi draw 2 -o a.svg";
    shell(folder.path(), script).assert_refused(2, "'a.svg': it is read-only");
    assert_eq!(fs::read_to_string(folder.path().join("a.svg")).unwrap(), "mine\n");
}

#[test]
fn a_file_that_is_replaced_keeps_its_links_and_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file.dot", "link.dot"].map(|name| folder.path().join(name));
    symlink("file.dot", &link).unwrap();
    run_command(hanoi("graph 2 -o").arg(&link)).succeeded();
    assert_eq!(fs::read_to_string(&file).unwrap(), run("graph 2").out);
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    run_command(hanoi("graph 1 -o").arg(&link)).succeeded();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), run("graph 1").out);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_that_the_shell_has_opened_is_added_to() {
    let expected = format!("before\n{}after\n", run("graph 1").out);
    for script in [
        "echo before > log; graph /dev/stdout >> log; echo after >> log",
        "echo before > log; graph /dev/stderr 2>> log; echo after >> log",
        "echo before > log; graph /dev/fd/3 3>> log; echo after >> log",
        "{ echo before; graph /dev/stdout; echo after; } > log",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let graph = "graph() { hanoi graph 1 --format dot -o \"$1\"; }";
        shell(folder.path(), &format!("{graph}; {script}")).succeeded();
        assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), expected, "{script}");
    }
}

#[test]
fn rows_that_are_added_to_their_own_input_are_not_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let rows = "{\"disks\":1,\"reply\":\"A C\"}\n".repeat(5000);
    fs::write(folder.path().join("rows"), rows).unwrap();
    let script = "ulimit -f 100000; hanoi grade rows >> rows && grep -c reply rows";
    assert_eq!(shell(folder.path(), script).succeeded().out, "10000\n");
}
