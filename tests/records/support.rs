use fastrand::Rng;
use morris::record::{ImportError, Imported, import};
use morris::{Game, Position};

/// The game that every sample holds.
pub const MOVES: &str = "d7 a1 g7 d1 a7xa1";

pub const PGN: &str = "[White \"Jürgen\"]\n[Black \"AI\"]\n[Date \"2026.3.9\"]\n[Result \"*\"]\n\
                       [Variant \"Nine Men's Morris\"]\n\n1. d7 a1\n2. g7 d1\n3. a7xa1 *\n";
pub const PLAYOK: &str = "[Site \"PlayOK\"]\n\n1. 2 22 2. 3 23 3.\n1x22\n";
pub const GOLDTOKEN: &str = "Past moves\n1\tPlace to d7\tPlace to a1\n2\tPlace to g7\tPlace to d1\n\
                             3\tPlace to a7, take a1\nBack to your games\n";
pub const SANMILL_POSITION: &str = "********/O*@*****/******** w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";

pub fn read(text: &str) -> Result<Imported, ImportError> {
    import(text.as_bytes(), None, None)
}

pub fn written_moves(game: &Game) -> Vec<String> {
    game.moves().iter().map(|&mv| game.position().board().write(mv).to_string()).collect()
}

/// The moves that were read, or the refusal's message.
pub fn told(result: Result<Imported, ImportError>) -> String {
    result.map_or_else(
        |error| error.to_string(),
        |imported| written_moves(&imported.record.tree.game()).join(" "),
    )
}

pub fn random_game(start: Position, plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(start);
    while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| game.moves().len() < plies) {
        game.play(mv).unwrap();
    }
    game
}

/// A game of Nine or Twelve in each layout that is read, every move passed through `edit`.
pub fn layouts(game: &Game, edit: impl Fn(usize, String) -> String) -> [String; 5] {
    let board = game.position().board();
    let playok = |mv: String| {
        board.ranks().flatten().zip(1..).fold(mv, |mv, (point, number): (_, u8)| {
            mv.replace(&board.coordinate(point).to_string(), &number.to_string())
        })
    };
    let goldtoken = |mv: String| {
        let verb = if mv.contains('-') { "" } else { "Place to " };
        format!("{verb}{}", mv.replace('-', " -> ").replace('x', ", take "))
    };
    let spell = |spelling: &dyn Fn(String) -> String| -> Vec<String> {
        written_moves(game).into_iter().enumerate().map(|(ply, mv)| edit(ply, spelling(mv))).collect()
    };
    let rows = |moves: Vec<String>, dot, gap, end| {
        moves.chunks(2).zip(1..).map(|(pair, n)| format!("{n}{dot}{gap}{}{end}", pair.join(gap))).collect()
    };
    [
        rows(spell(&|mv| mv), ".", " ", "\n"),
        rows(spell(&playok), ".", " ", " "),
        rows(spell(&goldtoken), "", "\t", "\n"),
        spell(&|mv| mv).join(" "),
        spell(&|mv| mv).join("\n"),
    ]
}

/// As an export writes it.
pub const ANNOTATED: &str = r#"[Event "Club evening"]
[Site "Köln"]
[Date "2024.??.??"]
[Round "3"]
[White "Ada"]
[Black "?"]
[Result "0-1"]
[Termination "time forfeit"]
[Variant "Nine Men's Morris"]
[Rules "nine"]
[Annotator "Jo"]

{Before it all，１.}
1. d7!? $14 {A “corner” is worse.} 1... a1 (1... d6! 2. b2 (2. f4 {:-D})) (1... a1 2. g4)
2. g7 (2. d6 {or so} 2... d5) 2... d1??
3. a7xa1 0-1
"#;
