use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Output, Stdio},
};

fn run(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zen"));
    let mut child = command
        .args(arguments)
        .env("RUST_BACKTRACE", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn lines(input: &str) -> Vec<String> {
    String::from_utf8(run(&[], input).stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn it_answers_about_the_rules() {
    let answers = lines("uci\r\nisready\ngo perft 3\n");
    assert_eq!(answers[6..8], ["uciok", "readyok"]);
    assert_eq!(answers.last().unwrap(), "Nodes searched: 12144");
    let three = "setoption name Variant value three\nposition startpos moves a1 a3 b1 b3\nlegal\nresult\n";
    let won = "position fen BB./.../WW. w 1,1 moves c1\nlegal\nresult\ngo depth 1\n";
    assert_eq!(
        lines(&[three, won].concat()),
        ["legal a2 b2 c1 c2 c3", "result *", "legal", "result 1-0 line", "bestmove (none)"]
    );
}

#[test]
fn a_bad_line_is_an_error_and_changes_nothing() {
    let bad = [
        "position startpos moves a1 a1",
        "position fen x",
        "setoption name Variant value ten",
        "go depth x",
        "hello",
    ];
    let answers = lines(&format!(
        "setoption name Variant value three\nposition startpos moves b2\n{}\nlegal\n",
        bad.join("\n")
    ));
    assert_eq!(answers[0], "info string error move 1 \"a1\": the destination is not a free point");
    assert!(answers[..bad.len()].iter().all(|answer| answer.starts_with("info string error ")));
    assert_eq!(answers[bad.len()..], ["legal a1 a2 a3 b1 b3 c1 c2 c3"]);
}

#[test]
fn each_search_reports_and_ends_with_a_move() {
    let position = "position fen WW.W..../......../BB...B.. w 0,0\n";
    let answers = lines(&format!(
        "{position}go depth 3\nposition startpos moves d6\ngo nodes 5000\ngo movetime 20\ngo infinite\nstop\n"
    ));
    let moves: Vec<usize> = (0..answers.len()).filter(|&at| answers[at].starts_with("bestmove ")).collect();
    assert_eq!(moves.len(), 4);
    assert!(
        answers[moves[0]].starts_with("bestmove g4-g7x")
            && answers[moves[0] - 1].contains(" score mate 1 nodes ")
    );
    assert!(
        moves
            .iter()
            .all(|&at| answers[at - 1].starts_with("info depth ") && answers[at - 1].contains(" pv "))
    );
}

#[test]
fn every_kind_of_clock_gets_a_move() {
    for clock in [
        "wtime 1000 btime 1000 winc 10 binc 10",
        "wtime 100 btime 100 movestogo 1",
        "wtime 100 btime 100 movestogo 0",
        "wtime -35 btime 100",
        "movetime -1",
    ] {
        let last = lines(&format!("go {clock}\n")).pop().unwrap();
        assert!(last.starts_with("bestmove ") && last != "bestmove (none)", "{clock}: {last}");
    }
}

#[test]
fn an_infinite_search_with_nothing_left_to_find_waits_for_stop() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zen"));
    let mut zen = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = zen.stdin.take().unwrap();
    let mut answers = BufReader::new(zen.stdout.take().unwrap()).lines().map(Result::unwrap);

    // Calm's search is over after its second depth at the latest.
    writeln!(input, "setoption name Level value calm\ngo infinite").unwrap();
    assert!(answers.next().unwrap().starts_with("info depth 1 "));
    for _ in 0..3 {
        writeln!(input, "isready").unwrap();
        assert_eq!(answers.find(|answer| !answer.starts_with("info ")).unwrap(), "readyok");
    }
    writeln!(input, "stop").unwrap();
    assert!(answers.find(|answer| !answer.starts_with("info ")).unwrap().starts_with("bestmove "));
    drop(input);
    assert!(zen.wait().unwrap().success());
}

#[test]
fn the_bench_counts_the_same_nodes_every_time() {
    let counts = || {
        let report = String::from_utf8(run(&["bench"], "").stdout).unwrap();
        report.lines().filter_map(|line| Some(line.split_once(" nodes ")?.0.to_owned())).collect::<Vec<_>>()
    };
    let first = counts();
    assert_eq!((first.len(), &first), (2, &counts()));
}

#[test]
fn replay_prints_each_game_or_names_the_fault() {
    let replay = |bytes: &[u8], options: &[&str]| {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(bytes).unwrap();
        let output = run(&[&["replay", file.path().to_str().unwrap()], options].concat(), "");
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let utf16: Vec<u8> = "\u{feff}1. d6 a1 1-0".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        replay(&utf16, &["--variant", "nine"]),
        (true, "nine ......B./.W....../........ w 8,8 1-0 resigned\n".to_owned())
    );
    for (text, complaint) in [
        ("d6 a1", "(twelve, nine); choose one with --variant"),
        ("d6 a1 d6", "move 2 \"d6\": the destination"),
        ("", "zen: the text holds no game"),
    ] {
        let (succeeded, output) = replay(text.as_bytes(), &[]);
        assert!(!succeeded && output.contains(complaint) && !output.contains("backtrace"), "{output}");
    }
}

#[test]
fn solved_gives_each_moves_value_or_says_that_it_is_unknown() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a solution");
    std::fs::create_dir(&path).unwrap();
    let ending = "WW.W..../...B...B/......B. w 0,0";
    let input = format!(
        "setoption name Variant value nine\nsetoption name Solution value {}\nposition fen {ending}\nsolved\n",
        path.display()
    );
    assert_eq!(lines(&input), ["solved unknown"]);

    // Nine's tables for a side of three are those of a game with three pieces.
    let rules = Box::leak(Box::new(rules::Rules { pieces: 3, ..rules::Variant::NINE.0.clone() }));
    solution::Plan::new(&path, rules::Variant(rules)).solve(|_, _| ()).unwrap();
    std::fs::write(path.join("nine/hands-18-pieces-0-moving.table"), "").unwrap();
    let answer = lines(&input).remove(0);
    assert!(answer.contains(" g4-g7xc3=win") && answer.contains(" a7-a1="), "{answer}");

    std::fs::write(path.join("nine/hands-0-pieces-3-moving.table"), "damaged").unwrap();
    assert!(lines(&input)[0].starts_with("info string error") && lines(&input)[0].contains("is damaged"));
}
