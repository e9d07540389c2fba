//! Games with one seat, against the computer or on one screen. They can go on without the server.

use serde::{Deserialize, Serialize};

use super::{Code, Command, GameId, GameState, GameText, Opponent, Player, Refusal, Score, Status, Viewer};
use crate::engine::Level;
use crate::{BySide, Game, Outcome, Position, Reason, Side};

/// The whole of a game that was played without the server. Sending it again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    /// Chosen by chance for each stretch of play offline. If a new game is stored, this is its id.
    pub id: GameId,
    /// Rises with each change in that stretch, so that a late copy cannot undo a newer one.
    pub sequence: u32,
    /// The stored game from which play went on; `None` for one begun offline.
    pub from: Option<Departure>,
    pub game: GameText,
    pub opponent: Opponent,
    pub side: Side,
    #[serde(default)]
    pub resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    pub id: GameId,
    pub version: u64,
}

impl Opponent {
    /// How many plies are left after going back to the last decision made on `seat`.
    pub fn undo_target(self, game: &Game, seat: Side, has_resigned: bool) -> Option<usize> {
        let plies = game.moves().len();
        match self {
            _ if has_resigned => Some(plies),
            Opponent::Local => plies.checked_sub(1),
            _ => game.positions()[..plies].iter().rposition(|position| position.turn() == seat),
        }
    }

    /// The ending if the player on `seat` resigns.
    pub fn resignation(self, game: &Game, seat: Side) -> Outcome {
        let loser = if self == Opponent::Local { game.position().turn() } else { seat };
        Outcome::win(!loser, Reason::Resigned)
    }

    /// The level at which the computer answers the player on `seat`, if it is its turn.
    pub fn level_to_move(self, game: &Game, seat: Side) -> Option<Level> {
        match self {
            Opponent::Computer(level) if game.position().turn() != seat => Some(level),
            _ => None,
        }
    }
}

impl GameState {
    /// A new game as its player sees it.
    pub fn solo(id: GameId, start: Position, opponent: Opponent, host: Side) -> GameState {
        let begun = GameState {
            id,
            rules: start.rules(),
            start: start.to_string(),
            moves: Vec::new(),
            position: String::new(),
            status: Status::Playing,
            version: 0,
            opponent,
            host,
            hints: true,
            players: BySide::from_fn(|_| Player { name: None, present: false }),
            clock: None,
            offers: Vec::new(),
            score: Score::default(),
            rematch: None,
            restored_by: None,
            you: Viewer { side: Some(host), ..Viewer::default() },
        };
        begun.showing(&Game::new(start), None)
    }

    /// The state after a move by either side, an undo or a resignation.
    pub fn after(&self, command: &Command) -> Result<GameState, Refusal> {
        let (mut game, is_playing) = (self.game().ok_or(Code::Invalid)?, self.status == Status::Playing);
        let mut ending = None;
        match *command {
            Command::Move { version, .. } | Command::Undo { version } | Command::Resign { version }
                if version != self.version =>
            {
                return Err(Code::Stale.into());
            }
            Command::Move { ref text, .. } if is_playing => game.play_written(text.parse()?)?,
            Command::Undo { .. } => {
                let plies = self.opponent.undo_target(&game, self.host, self.has_ended_off_the_board());
                game.truncate(plies.ok_or(Code::NotNow)?);
            }
            Command::Resign { .. } if is_playing => {
                ending = Some(self.opponent.resignation(&game, self.host))
            }
            _ => return Err(Code::NotNow.into()),
        }
        Ok(GameState { version: self.version + 1, ..self.clone() }.showing(&game, ending))
    }

    pub fn has_ended_off_the_board(&self) -> bool {
        self.status != Status::Playing && self.game().is_some_and(|game| game.outcome().is_none())
    }

    fn showing(mut self, game: &Game, ending: Option<Outcome>) -> GameState {
        self.moves = GameText::of(game).moves;
        self.position = game.position().to_string();
        self.status = ending.or(game.outcome()).map_or(Status::Playing, Status::Ended);
        self.you.can_undo = self.opponent.undo_target(game, self.host, ending.is_some()).is_some();
        self
    }
}
