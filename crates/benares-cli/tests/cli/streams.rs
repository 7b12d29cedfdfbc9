//! Closed pipes and full disks.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use crate::support::*;

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for arguments in [
        "solve 100000",
        "solve 64 --json",
        "solve 64 --method recursive",
        "tour 40 --format positions",
    ] {
        let mut child =
            hanoi(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        assert_eq!(Ran::from(child.wait_with_output().unwrap()).succeeded().err, "");
    }
}

#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "solve 3",
        "solve 30",
        "count 3",
        "hint 3 --json",
        "position 3 --after 1",
        "explore 2",
        "completions bash",
        "man",
        "--help",
    ] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        run_command(hanoi(arguments).stdout(full)).assert_refused(2, "No space left");
    }
}

#[test]
fn a_killed_command_leaves_no_part_of_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = hanoi("graph 15 -o graph.dot").current_dir(&folder).spawn().unwrap();
    let (open_files, inside) =
        (format!("/proc/{}/fd", child.id()), folder.path().canonicalize().unwrap());
    let is_writing = || {
        let mut files = std::fs::read_dir(&open_files).unwrap().flatten();
        files.any(|file| file.path().read_link().is_ok_and(|path| path.starts_with(&inside)))
    };
    while !is_writing() {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_search_keeps_within_the_address_space_that_it_may_use() {
    let script = "ulimit -v 1000000 && exec \"$0\" explore 20 --pegs 5 --threads 1 --memory 9G";
    let ran = run_command(std::process::Command::new("sh").args(["-c", script, HANOI]));
    ran.assert_refused(3, "MiB of memory");
}
