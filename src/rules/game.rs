use super::{IllegalMove, Move, Outcome, Position, Reason, WrittenMove};

/// A start position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    /// A game in which nobody has moved yet.
    pub fn new(start: Position) -> Game {
        Game { positions: vec![start], moves: Vec::new() }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the rules ended the game, if they have.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        position.outcome().or_else(|| {
            if self.occurrences(position) >= 3 {
                Some(Outcome::draw(Reason::Repetition))
            } else {
                (position.quiet_plies() >= position.no_mill_limit()).then_some(Outcome::draw(Reason::NoMill))
            }
        })
    }

    /// Every move that [`Game::play`] would accept.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_none() { self.position().moves() } else { Vec::new() }
    }

    /// Whether `mv` is legal and would draw by bringing a position about for the third time.
    pub fn would_repeat(&self, mv: Move) -> bool {
        self.check(mv).is_ok() && self.occurrences(&self.position().after(mv)) >= 2
    }

    /// Plays `mv`, or changes nothing and says why.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
        Ok(())
    }

    /// Plays a move given by the names of its points.
    pub fn play_written(&mut self, written: WrittenMove) -> Result<(), IllegalMove> {
        self.play(self.position().board().read(written)?)
    }

    /// Takes back every move after the first `plies`.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(self.moves.len() + 1);
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match self.outcome() {
            Some(_) => Err(IllegalMove::GameOver),
            None => self.position().check(mv),
        }
    }

    /// The positions that have occurred twice, so that one more occurrence would draw the game.
    pub(crate) fn seen_twice(&self) -> impl Iterator<Item = Position> {
        self.since_progress().filter(|earlier| self.occurrences(earlier) >= 2)
    }

    fn occurrences(&self, position: &Position) -> usize {
        self.since_progress().filter(|earlier| earlier.repeats(position)).count()
    }

    /// The positions since the last placement or removal. No earlier one can occur again.
    fn since_progress(&self) -> impl Iterator<Item = Position> {
        self.positions.iter().rev().take(usize::from(self.position().quiet_plies()) + 1).copied()
    }
}
