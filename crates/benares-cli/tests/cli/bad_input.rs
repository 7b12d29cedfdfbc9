use crate::support::*;

#[test]
fn each_mistake_gets_a_message_that_names_it() {
    for (arguments, words) in [
        ("solve -3", "DISKS: '-3' is negative"),
        ("solve 2.5", "DISKS: '2.5' is a fraction"),
        ("solve three", "not a whole number"),
        ("solve 100001", "at most 100000"),
        ("solve 1e30", "at most 100000"),
        ("solve", "number of disks is missing"),
        ("solve --from A --to C", "number of disks is missing"),
        ("solve 3 --pegs A,B,A", "--pegs: the peg name 'A' is repeated"),
        ("solve 3 --pegs -4", "--pegs:"),
        ("solve 3 --variant cyclic,magnetc", "a similar value exists: 'magnetic'"),
        ("solve 3 --to Z", "--to: there is no peg 'Z'; the pegs are 'A', 'B', 'C'"),
        ("solve 3 --pegs src,aux,dst --to tmp", "--to: there is no peg 'tmp'"),
        ("solve --from [[3],[],[1]]", "--from: disk 2 is missing"),
        ("solve --from AAA --to BB", "the puzzle has 3"),
        ("solve --from @no-such-file", "cannot read a position from 'no-such-file'"),
        ("solve 3 --skip 8", "--skip: 8 is past the end"),
        ("solve 3 --take -1", "--take: '-1' is negative"),
        ("position 3 --after 8", "--after: 8 is past the end"),
        ("position 3 --after 9^9^9", "--after:"),
        ("position 3 --after 2^1000000", "more than 100000 digits"),
        ("solve 3 --pegs 4 --method gray", "needs three pegs"),
        ("solve 3 --format yaml", "possible values"),
        ("solve 3 --json --format csv", "--json cannot hold"),
        ("solve 3 --variant linear --allow A>B", "--allow:"),
        ("solve 3 --allow A>D", "--allow: there is no peg 'D'"),
        ("solve --from ABCD", "--pegs sets"),
        ("solve 3 --json --format jsonl", "--json cannot hold"),
        ("count 3 --engine blocks", "needs plain disks on four pegs"),
        ("explore 8 --traffic bytes.csv", "--traffic needs"),
        ("solve 3 --peg-colors RNB", "--peg-colors: only magnetic"),
        ("solve 3 --memory lots", "like 500M or 4G"),
        ("solve 3 --threads 0", "1 or more"),
        ("count 3 --format csv", "--format"),
        ("explore 3 --to B", "explore has no goal"),
        ("tour 3 --closed --to B", "has no goal"),
        ("tour 3 --pegs 4", "odd number of pegs"),
    ] {
        run(arguments).assert_refused(2, words);
    }
}

#[test]
fn names_are_read_as_in_a_row_whatever_their_case_and_spaces() {
    let spaced = run_command(hanoi("count 2 --variant").arg("Classic, magnetic")).succeeded();
    assert_eq!(spaced.out, run("count 2 --variant magnetic").succeeded().out);
}

#[test]
fn messages_stay_short_however_long_the_input() {
    // Windows allows a command line little more than this.
    let long = "9".repeat(31_000);
    for arguments in [
        format!("position 100000 --after {long}"),
        format!("solve {long}x"),
        format!("solve 3 --pegs a,bb,c --to {long}"),
    ] {
        let ran = run(&arguments);
        assert!(ran.status == Some(2) && ran.err.len() < 300, "{}", ran.err);
    }
}

#[test]
fn json_in_a_position_file_is_read_whole_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let count = |text: &str| {
        std::fs::write(folder.path().join("start"), text).unwrap();
        run_command(hanoi("count --from @start").current_dir(&folder))
    };
    for text in [
        r#"{"position":"","stacks":[[5,2,1],[4],[3]]}"#,
        r#"{"position":null,"stacks":[[5,2,1],[4],[3]]}"#,
        r#"{"position":"ABCAA","stacks":[[5,2,1],[4],[3]]}"#,
        r#"{"stacks":[[5,2,1],[4],[3]]}"#,
        r#"{"position":[[5,2,1],[4],[3]]}"#,
    ] {
        assert_eq!(count(text).succeeded().out, run("count --from ABCAA").out, "{text}");
    }
    assert_eq!(count(&run("position 1 --after 0 --json").out).succeeded().out, "1\n");
    for (text, words) in [
        (r#"{"position":"ABCAA""#, "its JSON is broken"),
        (r#""ABCAA"#, "its JSON is broken"),
        (r#"{"position":null,"stacks":null}"#, r#"no "position""#),
        (r#"{"position":"ABCAB","stacks":[[5,2,1],[4],[3]]}"#, "differ"),
        (r#"{"position":"AB","stacks":[[5,2,1],[4],[3]]}"#, "differ"),
    ] {
        count(text).assert_refused(2, words);
    }
}
