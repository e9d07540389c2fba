//! What cannot be read for certain is refused, with the place and the cause.

use fastrand::Rng;
use morris::Rules;
use morris::record::{ImportError, MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_NOTES_BYTES, import};
use serde_json::json;

use crate::support::{MOVES, PGN, layouts, random_game, read, told};

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    for (text, message) in [
        ("1. d7 d7", r#"move 1 for dark ("d7") is illegal: that point is taken"#),
        ("d7 a1 g7 d1 a7", r#"move 3 for light ("a7") is illegal: that closes a mill"#),
        ("d7 a1 g7 xa1", r#"move 2 for light ("g7xa1") is illegal: that move earns no removal"#),
        ("1. 2 25", r#"move 1 for dark ("25") is illegal: this board has no such point"#),
        ("1. d7 a1 2. g7 oops", r#"move 2 for dark ("oops") cannot be read"#),
        ("1. d7 a1\n2. hello there", r#"move 2 for light ("hello") cannot be read"#),
        ("1. d7 a1 2. g7 1", r#"move 2 for dark ("1") cannot be read"#),
        ("1. d7 a1\n2. g7\nzz", r#"move 2 for dark ("zz") cannot be read"#),
        ("1. d7 a1 2. g7 zz thanks a lot", r#"move 2 for dark ("zz") cannot be read"#),
        ("1. d7 a1\n2.hello", r#"move 2 for light ("2.hello") cannot be read"#),
        ("zz\na1\ng7", r#"move 1 for light ("zz") cannot be read"#),
        ("d7 a1\ng7/d1", r#"move 2 for light ("g7/d1") cannot be read"#),
        ("d7\na1\nh9 good move", r#"move 2 for light ("h9") cannot be read"#),
        ("d7 a1 2 g7", r#"move 2 for light ("2") cannot be read"#),
        ("d7 a1\noops\nd1", r#"move 2 for light ("oops") cannot be read"#),
        ("d7 a1\ng7 d1 a7xa1 zz b2", r#"move 3 for dark ("zz") cannot be read"#),
        ("1. d7 a1\n2. g4 would be next", r#"move 2 for dark ("would") cannot be read"#),
        ("d7 a1\ng4 was my plan", r#"move 2 for dark ("was") cannot be read"#),
        ("1. d7 a1\nPage two: 2. g7 d1", r#"move 2 for light ("Page") cannot be read"#),
        ("1 Place to d7 Place to a1\n2 Plcae to gg", r#"move 2 for light ("2") cannot be read"#),
        ("1. d7 a1 ; g7 ; d1", r#"move 2 for light ("; g7 ; d1") cannot be read"#),
        ("1. 2 22 2. 1-0 23", r#"move 2 for light ("1-0") cannot be read"#),
        ("1. d7 a1 *\n2. g7", r#"move 2 for light ("*") cannot be read"#),
        ("1. d7 a1) 2. g7", r#"move 1 for dark ("a1)") cannot be read"#),
        ("1. d7 a1 (1... d7 2. g7)", r#"in a variation, move 1 for dark ("d7") is illegal: that point is"#),
        ("1. d7 a1 (1... d6 2. g9)", r#"in a variation, move 2 for light ("g9") cannot be read"#),
        ("1. d7 a1 (1... d6 2. g7 (2. d6))", r#"in a variation, move 2 for light ("d6") is illegal"#),
        (
            "position fen ********/********/******** w p p 0 9 0 9 0 0 0 1 moves (2,2)",
            "the position is not valid",
        ),
        ("[Variant \"Custom\"] 1. d7", "the record says only that its rules are custom ones; name them"),
        ("1. d7 2. g7 d1", r#"move 1 for dark ("2.") has the wrong number"#),
        ("2. g7 d1", r#"move 1 for light ("2.") has the wrong number"#),
        ("1. d7\n{open a1 2. g7 {shut} d1", "line 2: a tag, comment or variation opens with {"),
        ("1. d7 (1. d6 a1", "line 1: a tag, comment or variation opens with ("),
        ("[Variant \"Dooz\"\n1. d7", "line 1: a tag, comment or variation opens with ["),
        ("[Variant \"Russian Mill\"] 1. d7", r#"the variant "Russian Mill" is not played here"#),
        ("[Rules \"ten\"] 1. d7", r#"the variant "ten" is not played here"#),
        ("Our game of Dooz today\n1. d7", r#"the variant "Dooz" is not played here"#),
        ("Russian Mill: 1. d7 a1", r#"the variant "Russian Mill" is not played here"#),
        ("Dooz\n7 6 5\n1. d7 a1", r#"the variant "Dooz" is not played here"#),
        ("[Result \"0-1\"] 1. d7 1-0", "the record gives the result 0-1, but also shows 1-0"),
        ("[Rules three] a1 b1 a2 b2 a3 0-1", "the record gives the result 0-1, but also shows light:mill"),
        ("[Rules three] a1 b1 a2 b2 a3 b3", r#"move 3 for dark ("b3") is illegal: the game is over"#),
        (
            "[Termination \"dark:blocked\"] d7",
            "the record gives the result dark:blocked, but also shows playing",
        ),
        ("[SetUp \"1\"] 1. d7", "the position is not valid"),
        ("FEN: .B..W....B......W..BW..|W|3|3\n1. g7 f2", "the position is not valid"),
        ("[White \"Ada\"]\nShe began in the top row", "no game"),
        ("I like the point a1 very much", "no game"),
        ("\u{89}PNG\r\n\0\0\0\r\nd7\n", "the record is not UTF-8 text"),
        ("", "no game"),
    ] {
        let told = told(read(text));
        assert!(told.starts_with(message), "{text:?} gave {told:?}");
    }
}

#[test]
fn a_typo_in_any_move_of_any_layout_is_refused_at_that_move() {
    let game = random_game(Rules::Nine.start(), 31, &mut Rng::with_seed(3));
    let typos: [fn(&str) -> String; 4] = [
        |mv| format!("{mv}q"),
        |mv| format!("{mv}99"),
        |mv| format!("{mv}-"),
        |mv| mv.replacen(char::is_numeric, "l", 1),
    ];
    for (ply, typo) in (0..game.moves().len()).flat_map(|ply| typos.map(|typo| (ply, typo))) {
        for text in layouts(&game, |at, mv| if at == ply { typo(&mv) } else { mv }) {
            let told = told(read(&text));
            assert!(told.starts_with(&format!("move {} for", ply / 2 + 1)), "{text}\ngave {told}");
        }
    }
}

#[test]
fn a_record_is_not_read_as_another_game_than_it_names() {
    let refusal = ImportError::OtherRules { named: Rules::Nine, wanted: Rules::Twelve };
    assert_eq!(import(PGN.as_bytes(), Some(Rules::Twelve), None), Err(refusal));
    let refusal = ImportError::UnknownVariant { name: "Dooz".into() };
    assert_eq!(import(b"[Variant \"Dooz\"] d7", Some(Rules::Twelve), None), Err(refusal));
}

#[test]
fn each_limit_is_exact() {
    let padded = |size| MOVES.to_owned() + &" ".repeat(size - MOVES.len());
    assert_eq!(told(read(&padded(MAX_BYTES))), MOVES);
    assert_eq!(read(&padded(MAX_BYTES + 1)), Err(ImportError::TooLarge { limit: MAX_BYTES }));

    let marked = |marks| read(&format!("d7{}", " !".repeat(marks)));
    assert!(read(&marked(MAX_NOTES_BYTES / 4).unwrap().record.to_pgn()).is_ok());
    assert_eq!(marked(MAX_NOTES_BYTES / 3 + 10), Err(ImportError::ExportTooLarge { limit: MAX_NOTES_BYTES }));

    let nested = |depth| format!("{MOVES} {}{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(told(read(&nested(MAX_NESTING))), MOVES);
    assert_eq!(read(&nested(MAX_NESTING + 1)), Err(ImportError::TooDeep { line: 1, limit: MAX_NESTING }));

    let last_of = |games| import(PGN.repeat(games).as_bytes(), None, Some(games));
    assert_eq!(told(last_of(MAX_GAMES)), MOVES);
    assert_eq!(last_of(MAX_GAMES + 1), Err(ImportError::TooManyGames { limit: MAX_GAMES }));
}

#[test]
fn a_refusal_travels_as_json() {
    let refusal = read("1. d7 a1 2. g7 d1 3. a7").unwrap_err();
    let at = json!({"number": 3, "side": "light", "text": "a7"});
    let expected = json!({"kind": "illegal-move", "at": at, "cause": "removal-missing"});
    assert_eq!(serde_json::to_value(&refusal).unwrap(), expected);
    assert_eq!(serde_json::from_value::<ImportError>(expected).unwrap(), refusal);
}

#[test]
fn a_record_at_the_limit_can_be_played_to_its_end_and_imported_again() {
    let noted = |bytes| read(&format!("1. d7 {{{}}}", "x".repeat(bytes)));
    let most = (MAX_NOTES_BYTES..).take_while(|&bytes| noted(bytes).is_ok()).last().unwrap();
    let mut record = noted(most).unwrap().record;
    let (mut game, mut rng) = (record.tree.game(), fastrand::Rng::with_seed(1));
    while let Some(mv) = rng.choice(game.legal_moves()) {
        game.play(mv).unwrap();
    }
    record.follow(&game, None);
    assert!(record.to_pgn().len() > MAX_NOTES_BYTES + 500);
    assert_eq!(read(&record.to_pgn()).unwrap().record.to_pgn(), record.to_pgn());
}
