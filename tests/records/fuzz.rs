//! Damaged and hostile input. `MORRIS_FUZZ_ROUNDS` sets how much.

use std::time::{Duration, Instant};

use fastrand::Rng;
use morris::Rules;
use morris::record::{ImportError, MAX_BYTES, Record, import, read_position};

use crate::support::{ANNOTATED, GOLDTOKEN, MOVES, PGN, PLAYOK, SANMILL_POSITION, random_game, read};

/// Pieces of text that mean something to the parsers, separated by `~`.
const PIECES: &str = "{~}~(~)~[~]~\"~\\~\n~\n\n~ ~ ;~x~-~.~…~×~“~*~/~$~!~0~1~999~1.~1...~1-0~a1~a1 x~a1-~d9~take ~\
                      Place to ~word ~a (~a {~[a \"~[FEN ~[Rules six]~Dooz\n~\u{FEFF}~\0~2\n~a1\n~2 b\n~1. d7 *";

fn mutate(bytes: &mut Vec<u8>, pieces: &[&str], rng: &mut Rng) {
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(..8));
    let (range, new) = match rng.u8(..4) {
        0 => (start..end, Vec::new()),
        1 => (start..end, vec![rng.u8(..)]),
        2 => (start..start, bytes[rng.usize(..=start)..end].to_vec()),
        _ => (start..start, pieces[rng.usize(..pieces.len())].into()),
    };
    bytes.splice(range, new);
}

#[test]
fn whatever_is_accepted_survives_export_and_every_refusal_survives_json() {
    let rounds = std::env::var("MORRIS_FUZZ_ROUNDS").map_or(30_000, |rounds| rounds.parse().unwrap());
    let (rng, pieces) = (&mut Rng::with_seed(4), PIECES.split('~').collect::<Vec<_>>());
    let mut samples = [PGN, ANNOTATED, PLAYOK, GOLDTOKEN, MOVES, SANMILL_POSITION]
        .repeat(3)
        .into_iter()
        .map(String::from)
        .collect::<Vec<_>>();
    for &rules in Rules::ALL {
        let start = *random_game(rules.start(), 5, rng).position();
        samples.extend([start.to_string(), Record::from(&random_game(start, 30, rng)).to_pgn()]);
    }
    let mut accepted = 0;
    for _ in 0..rounds {
        let mut bytes = rng.choice(&samples).unwrap().clone().into_bytes();
        (0..rng.u8(1..5)).for_each(|_| mutate(&mut bytes, &pieces, rng));
        let (text, rules) = (String::from_utf8_lossy(&bytes), *rng.choice(Rules::ALL).unwrap());
        if let Ok(position) = read_position(&text, rules) {
            assert_eq!(read_position(&position.to_string(), rules), Ok(position), "{text:?}");
        }
        match import(&bytes, (rng.u8(..4) == 0).then_some(rules), rng.bool().then_some(1)) {
            Ok(imported) => {
                accepted += 1;
                assert_eq!(
                    read(&imported.record.to_pgn()).map(|again| again.record.to_pgn()),
                    Ok(imported.record.to_pgn()),
                    "{text:?}"
                );
            }
            Err(refusal) => {
                let json = serde_json::to_string(&refusal).unwrap();
                assert_eq!(serde_json::from_str::<ImportError>(&json).unwrap(), refusal);
            }
        }
    }
    assert!(accepted > rounds / 20, "the mutations are too rough to test anything");
}

#[test]
fn the_largest_input_is_quick_whatever_it_repeats() {
    for piece in PIECES.split('~') {
        for lead in ["", "1. d7 word "] {
            let text = lead.to_owned() + &piece.repeat((MAX_BYTES - lead.len()) / piece.len());
            let began = Instant::now();
            let _ = read(&text);
            // Quadratic work would take minutes, so a busy machine has room to spare.
            assert!(began.elapsed() < Duration::from_secs(5), "{piece:?}");
        }
    }
}
