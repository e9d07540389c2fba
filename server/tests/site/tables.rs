use std::fs;
use std::path::Path;
use std::process::Output;

use serde_json::json;

use crate::support::{Server, eventually, morris, morris_reading};

/// Six, three men each. Light wins, and the mill comes with the ply that `probe` names.
const WON: &str = "LL./.../D..L/D../..D L 0 0";
const SIX_START: &str = ".../.../..../.../... L 6 6 0";

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_owned()).unwrap()
}

fn solve(data: &Path, arguments: &[&str]) -> Output {
    let output = morris(&[&["solve", "--data", data.to_str().unwrap()], arguments].concat());
    assert!(output.status.success(), "{output:?}");
    output
}

fn probe(data: &Path, rules: &str, positions: &str) -> Output {
    morris_reading(positions, &["probe", "--rules", rules, "--data", data.to_str().unwrap()])
}

#[test]
fn solve_states_its_needs_verifies_and_resumes() {
    let data = tempfile::tempdir().unwrap();
    let first = text(&solve(data.path(), &["--rules", "nine", "--men", "6"]).stdout);
    assert!(first.starts_with("This needs up to 105.07 kB of disk"), "{first}");

    // What an interruption leaves behind.
    let folder = data.path().join("tables/nine");
    fs::write(folder.join("4-3.part"), "half a table").unwrap();
    let second = text(&solve(data.path(), &["--rules", "nine", "--men", "7", "--verify"]).stdout);
    assert!(!second.contains("3-3 1") && second.contains("4-3 100%"), "{second}");
    let counts = second.lines().find(|line| line.trim().starts_with("3-4 ")).unwrap();
    assert_eq!(counts.split_whitespace().collect::<Vec<_>>()[1..4], ["102281", "658117", "0"]);
    assert!(!folder.join("4-3.part").exists());
    assert!(text(&solve(data.path(), &["--rules", "nine", "--men", "7"]).stdout).contains("all there"));
}

#[test]
fn probe_counts_the_plies_left_and_answers_every_line() {
    let data = tempfile::tempdir().unwrap();
    assert!(text(&probe(data.path(), "six", SIX_START).stdout).starts_with("unknown"));
    solve(data.path(), &["--rules", "six"]);

    let lines = format!("\u{feff}{SIX_START}\r\n{WON} 98\n{WON} 99\n{WON} 100\nnonsense\n\n{WON} 101");
    let output = probe(data.path(), "six", &lines);
    let answers = text(&output.stdout);
    let first_words: Vec<_> = answers.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(first_words, ["draw", "win", "win", "draw", "unknown", "unknown", "draw"]);
    assert!(answers.contains("five fields") && !output.status.success());
    assert!(probe(data.path(), "six", &format!("{SIX_START}\n \n\n")).status.success());
}

#[test]
fn a_damaged_table_is_reported_never_read_and_built_again() {
    let data = tempfile::tempdir().unwrap();
    solve(data.path(), &["--rules", "six"]);
    let path = data.path().join("tables/six/3-3.table");
    let sound = fs::read(&path).unwrap();
    let zeroed = [&sound[..64], &vec![0; sound.len() - 64]].concat();
    let mut flipped = sound.clone();
    flipped[sound.len() - 9] ^= 1;
    let newer = [b"morris-table 3", &sound[14..]].concat();
    let foreign = fs::read(data.path().join("tables/six/4-3.table")).unwrap();

    for damaged in
        [zeroed, flipped, newer, foreign, sound[..sound.len() / 2].to_vec(), sound[..64].to_vec(), Vec::new()]
    {
        fs::write(&path, damaged).unwrap();
        let output = probe(data.path(), "six", &format!("{WON} 0"));
        assert!(text(&output.stdout).starts_with("unknown"), "{output:?}");
        assert!(text(&output.stderr).contains("3-3.table is not used"), "{output:?}");
    }
    let commands = format!("setoption name Rules value six\nposition fen {WON} 0\ngo depth 3\n");
    let engine =
        || text(&morris_reading(&commands, &["engine", "--data", data.path().to_str().unwrap()]).stdout);
    assert!(engine().contains("bestmove e3-e5x"));

    assert!(text(&solve(data.path(), &["--rules", "six"]).stderr).contains("3-3.table is not used"));
    assert_eq!(fs::read(&path).unwrap(), sound);
    assert!(engine().contains("score cp 20000"));
}

#[test]
fn tables_of_the_first_format_still_open() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tables-format-1");
    assert_eq!(
        text(&probe(&data, "six", &format!("{WON} 0\nL../.L./D..L/D../..D L 0 0 0")).stdout),
        "win 1\nwin 3\n"
    );
}

#[test]
fn tables_of_the_second_format_still_open() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tables-format-2");
    assert_eq!(
        text(&probe(&data, "six", &format!("{WON} 0\nL../.L./D..L/D../..D L 0 0 0")).stdout),
        "win 1\nwin 3\n"
    );
}

#[test]
fn solving_goes_on_from_tables_of_the_first_format() {
    let (data, fresh) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tables-format-1/tables/six/3-3.table");
    fs::create_dir_all(data.path().join("tables/six")).unwrap();
    fs::copy(&released, data.path().join("tables/six/3-3.table")).unwrap();
    assert!(
        text(&solve(data.path(), &["--rules", "six", "--verify"]).stdout).contains("3,142,031 positions")
    );
    solve(fresh.path(), &["--rules", "six"]);
    let read = |data: &Path, name| fs::read(data.join("tables/six").join(name)).unwrap();
    assert_eq!(read(data.path(), "3-3.table"), fs::read(released).unwrap());
    assert_eq!(read(data.path(), "3-4.table"), read(fresh.path(), "3-4.table"));
}

#[test]
fn a_damaged_block_is_found_when_it_is_needed() {
    let data = tempfile::tempdir().unwrap();
    solve(data.path(), &["--rules", "nine", "--men", "6"]);
    let path = data.path().join("tables/nine/3-3.table");
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&path, bytes).unwrap();
    // The first is in the table's first block, and the second in its last.
    let lines = "DDD/.L./.../.L..../.../..L/... L 0 0 0\n.../.D./.../...D../LLL/.../.D. L 0 0 0";
    let output = probe(data.path(), "nine", lines);
    let answers = text(&output.stdout);
    assert!(
        answers.starts_with("win 3\n") && answers.lines().nth(1).unwrap().starts_with("unknown"),
        "{output:?}"
    );
    assert!(text(&output.stderr).contains("the checksum of block 12"));
}

#[test]
fn rules_that_cannot_be_solved_are_refused() {
    let data = tempfile::tempdir().unwrap();
    let output = morris(&["solve", "--rules", "nine-takeany", "--data", data.path().to_str().unwrap()]);
    assert!(!output.status.success() && text(&output.stderr).contains("no tables for nine-takeany"));
}

#[test]
fn a_server_builds_its_tables_once_while_it_plays() {
    let mut server = Server::start(&["--build-tables", "on"]);
    let seat = server.create(json!({ "rules": "six", "opponent": "local" }));
    assert_eq!(server.play(&seat, "c4").status, 200);

    eventually(|| server.get("/", &[]).body.contains("cannot be beaten at Six").then_some(()));
    let hint = server.ask(&seat, "/hint", json!({ "version": 1 })).json();
    assert_eq!(hint["why"]["verdict"], "draws");
    let game = json!({ "rules": "six", "start": format!("{WON} 0"), "moves": [] });
    let verdicts = server.post("/api/verdicts", &[], &json!({ "game": game }).to_string()).json();
    assert!(verdicts[0].as_array().unwrap().contains(&json!({ "move": "e3-e5xa3", "verdict": "wins" })));

    server.restart();
    eventually(|| server.get("/", &[]).body.contains("cannot be beaten at Six").then_some(()));
    eventually(|| server.log().contains("rules=nine").then_some(()));
    assert!(!server.log().contains("rules=six") && !server.log().contains("rules=three"), "{}", server.log());
}

#[test]
fn a_table_that_changes_under_a_running_server_goes_missing() {
    let mut server = Server::start(&[]);
    solve(Path::new(server.data()), &["--rules", "six"]);
    let path = server.file("tables/six/3-3.table");
    let sound = fs::read(&path).unwrap();
    for damaged in [Vec::new(), vec![0; sound.len()]] {
        fs::write(&path, &sound).unwrap();
        server.restart();
        eventually(|| server.get("/", &[]).body.contains("cannot be beaten at Six").then_some(()));
        fs::write(&path, damaged).unwrap();

        let game = json!({ "rules": "six", "start": "L../.L./D..L/D../..D L 0 0 0", "moves": [] });
        assert_eq!(
            server.post("/api/verdicts", &[], &json!({ "game": game }).to_string()).json(),
            json!([[]])
        );
        assert!(server.log().contains("3-3.table is not used"));
        assert!(!server.get("/", &[]).body.contains("cannot be beaten"));
    }
}
