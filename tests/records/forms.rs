//! However a record was typed, saved or pasted, it is the same game.

use morris::Rules;
use morris::record::import;

use crate::support::{GOLDTOKEN, MOVES, PGN, PLAYOK, read, told};

#[test]
fn each_spelling_gives_the_same_game() {
    for text in [
        PGN,
        PLAYOK,
        GOLDTOKEN,
        MOVES,
        "1.d7 a1 2.g7 d1 3.a7xa1 resigns 1-0",
        "1) D7 A1 2) G7 D1 3) A7XA1.",
        "1 d7 a1 2 g7 d1 3 a7×a1 ½–½",
        "1.\u{A0}d7\u{202F}a1\u{200B} 2. g7, d1; 3. a7 x a1 1–0",
        "d7\n\na1\n\ng7\n\nd1\n\na7\nxa1",
        "1. d7!? $3 {a {nested) one}\n\nremark} 1… a1 (1... d6 (1... f4 {:)}) 2. b2)\n2. g7 ; not g4\n2. ... d1 3. a7 {mill} xa1",
        "d7 a1 g7\n{a line of its own}\nd1 a7xa1",
        "> 1. d7 a1\n> 2. g7 d1\n> 3. a7xa1",
        "[white “Ada”] [VARIANT standard_9mm] 1. d7 a1 2. g7 d1 3. a7xa1 *",
        "2 22 3 23 1x22",
        "1.\n2 22 2.\n3\n23 3. 1x22 1-0",
        "1\nPlace to d7\nPlace to a1\n2\nPLACE TO G7\nPlace to d1\n3\nPlace to a7, take a1\n4\n",
    ] {
        assert_eq!(told(read(text)), MOVES, "{text}");
    }
}

#[test]
fn text_around_a_game_is_left_alone() {
    let before = "Hi Jo :(\n12.05.2024 12:30\na1 was my mistake, as 1. d6 is better.\n1. Open the file\n\n";
    let after = "\nI think a1 lost it (or so\nthe computer says). I won 1-0 before.\n-- \n© 2024 Ada";
    for game in [PGN, PLAYOK, GOLDTOKEN] {
        assert_eq!(told(read(&format!("{before}{game}{after}"))), MOVES, "{game}");
    }
    for text in [
        "Look: 1. d7 {hm} a1 2. g7 d1 3. a7xa1 What do you think?",
        "My game: d7 a1 g7 d1 a7xa1",
        "Hello,\nd7 a1 g7 d1 a7xa1\nThanks",
        "1. d7 a1\nPage 2 of 2\n2. g7 d1 3. a7xa1 * and g4 was next",
        "7\n6\n5\na b c d e f g\n1 Place to d7 Place to a1\n2 g7 d1\n3 a7xa1\n1 2 3\n12 players online",
    ] {
        assert_eq!(told(read(text)), MOVES, "{text}");
    }
}

#[test]
fn a_slide_may_have_any_dash_or_arrow() {
    for slide in ["a7–a4", "a7 — a4", "a7‑a4", "a7 -> a4", "a7→a4", "a7-\na4", "1. 1-10"] {
        assert_eq!(told(read(&format!("LL./.../.../.....L/..L/.../DDD L 0 0 0\n{slide}"))), "a7-a4");
    }
}

#[test]
fn the_rules_come_from_the_caller_and_the_record_or_are_assumed() {
    for (header, wanted, rules, assumed) in [
        ("", None, Rules::Nine, true),
        ("", Some(Rules::Nine), Rules::Nine, false),
        ("[Variant \"TWELVE MEN’S MORRIS\"]", None, Rules::Twelve, false),
        ("[Variant \"twelve_mens_morris\"]", Some(Rules::TwelveNoFlying), Rules::TwelveNoFlying, false),
        ("[Variant \"Nine Men's Morris\"] [Rules \"nine-noflying\"]", None, Rules::NineNoFlying, false),
        ("Far better than Twelve Men's Morris", None, Rules::Nine, true),
        ("Club games – Twelve Men's Morris", None, Rules::Twelve, false),
        ("Lasker Morris\nTwelve Men's Morris", None, Rules::Nine, true),
    ] {
        let imported = import(format!("{header}\n{MOVES}").as_bytes(), wanted, None).unwrap();
        assert_eq!((imported.record.tree.start().rules(), imported.rules_assumed), (rules, assumed));
    }
}

#[test]
fn a_bare_result_ends_the_game_without_a_reason() {
    for (result, status) in [("1-0", "light:recorded"), ("0-1", "dark:recorded"), ("½-½", "draw:recorded")]
    {
        let imported = read(&format!("1. 2 22 2. 3 {result}")).unwrap();
        assert_eq!(imported.record.ending, status.parse().ok());
        assert_eq!(told(Ok(imported)), "d7 a1 g7");
    }
}
