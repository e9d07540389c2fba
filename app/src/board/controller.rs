//! Turns taps, drags and keys into moves. Every page with a board to play on has one of these.

use morris::{Game, IllegalMove, Move, Phase, Point, Position, WrittenMove};

use super::Scene;

/// What the player meant, whether by finger, mouse or keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A tap, Enter, or letting go of a dragged man.
    Choose(Point),
    /// Beginning to drag this man.
    Lift(Point),
    /// Escape.
    Cancel,
}

/// A move in the making. The page keeps the game, and decides what a finished move does to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controller {
    selection: Selection,
    rejection: Option<Rejection>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Selection {
    #[default]
    Nothing,
    Holding(Point),
    /// This step closed a mill, and the man to remove is still to be chosen.
    Removing(Move),
}

/// Why an intent did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Illegal(IllegalMove),
    /// The man has nowhere to go.
    ShutIn,
}

/// What the player should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// Begin a move in this phase.
    Begin(Phase),
    ChooseTarget,
    Remove,
}

impl Controller {
    /// Takes up a [`Controller::awaiting_removal`] again, if it still fits the game.
    pub fn resumed(step: WrittenMove, game: &Game) -> Controller {
        let position = game.position();
        let step = position
            .board()
            .read(step)
            .ok()
            .filter(|&step| position.check(step) == Err(IllegalMove::RemovalMissing));
        Controller { selection: step.map_or(Selection::Nothing, Selection::Removing), rejection: None }
    }

    /// Returns the move once an intent has completed a legal one. The controller then starts afresh.
    pub fn handle(&mut self, intent: Intent, game: &Game) -> Option<Move> {
        self.rejection = None;
        let mv = match game.outcome() {
            Some(_) => self.reject(Rejection::Illegal(IllegalMove::GameOver)),
            None => self.select(intent, game.position()),
        }?;
        match game.position().check(mv) {
            Ok(()) => {
                self.selection = Selection::Nothing;
                return Some(mv);
            }
            Err(IllegalMove::RemovalMissing) => self.selection = Selection::Removing(mv),
            Err(reason) => self.rejection = Some(Rejection::Illegal(reason)),
        }
        None
    }

    /// Picks a man up or puts it down, or returns the move that the intent would make.
    fn select(&mut self, intent: Intent, position: &Position) -> Option<Move> {
        let is_own = |point| position.men(position.turn()).contains(point);
        let is_placing = position.phase(position.turn()) == Phase::Placing;
        self.selection = match (self.selection, intent) {
            (_, Intent::Cancel) => Selection::Nothing,
            // A second tap on the man that closed the mill takes the step back.
            (Selection::Removing(step), Intent::Choose(point)) if point == step.to => Selection::Nothing,
            (_, Intent::Lift(point)) => Selection::Holding(point),
            (Selection::Removing(step), Intent::Choose(take)) => {
                return Some(Move { take: Some(take), ..step });
            }
            (Selection::Holding(held), Intent::Choose(point)) if held == point => Selection::Nothing,
            (_, Intent::Choose(point)) if is_own(point) && is_placing => {
                return self.reject(Rejection::Illegal(IllegalMove::MustPlace));
            }
            (_, Intent::Choose(point)) if is_own(point) && position.destinations(Some(point)).is_empty() => {
                return self.reject(Rejection::ShutIn);
            }
            (_, Intent::Choose(point)) if is_own(point) => Selection::Holding(point),
            (Selection::Nothing, Intent::Choose(point))
                if !is_placing && position.occupant(point).is_some() =>
            {
                return self.reject(Rejection::Illegal(IllegalMove::NotOwnMan));
            }
            (_, Intent::Choose(to)) => return Some(Move { from: self.held(), to, take: None }),
        };
        None
    }

    fn reject(&mut self, rejection: Rejection) -> Option<Move> {
        self.rejection = Some(rejection);
        None
    }

    /// Why the last intent did nothing, if it did nothing.
    pub fn rejection(self) -> Option<Rejection> {
        self.rejection
    }

    pub fn held(self) -> Option<Point> {
        if let Selection::Holding(point) = self.selection { Some(point) } else { None }
    }

    /// The step that closed a mill, while the man to remove is still to be chosen.
    pub fn awaiting_removal(self) -> Option<Move> {
        if let Selection::Removing(step) = self.selection { Some(step) } else { None }
    }

    pub fn instruction(self, game: &Game) -> Instruction {
        match self.selection {
            Selection::Nothing => Instruction::Begin(game.position().phase(game.position().turn())),
            Selection::Holding(_) => Instruction::ChooseTarget,
            Selection::Removing(_) => Instruction::Remove,
        }
    }

    /// The board with the move so far, and with the points that can be chosen next.
    pub fn scene(self, game: &Game) -> Scene {
        match self.awaiting_removal() {
            _ if game.outcome().is_some() => Scene::after(game, usize::MAX),
            Some(step) => Scene::removing(game, step),
            None => Scene::choosing(game, self.held()),
        }
    }
}

#[cfg(test)]
mod tests {
    use morris::Rules;

    use super::*;

    /// What the last of these taps leads to: a move, a rejection, or the next instruction.
    fn tap(position: &str, points: &str) -> String {
        let game = Game::new(Position::parse(Rules::Nine, position).unwrap());
        let (board, mut controller) = (game.position().board(), Controller::default());
        let taps = points.split(' ').map(|name| Intent::Choose(board.point(name.parse().unwrap()).unwrap()));
        let played = taps.map(|tap| controller.handle(tap, &game)).collect::<Vec<_>>().pop().flatten();
        match (played, controller.rejection()) {
            (Some(mv), _) => board.write(mv).to_string(),
            (None, Some(rejection)) => format!("{rejection:?}"),
            (None, None) => format!("{:?}", controller.instruction(&game)),
        }
    }

    #[test]
    fn taps_build_a_move_or_say_why_not() {
        let placing = "LL./.../.../D...../.../.../DDD L 5 5 0";
        let sliding = "LL./.../.../D....L/..L/.../DDD L 0 0 0";
        let over = "LL./.../.../D...../.../.../DDD L 0 0 0";
        for (position, points, expected) in [
            (placing, "d6", "d6"),
            (placing, "a1", "Illegal(Occupied)"),
            (placing, "a7", "Illegal(MustPlace)"),
            (placing, "g7", "Remove"),
            (placing, "g7 g7", "Begin(Placing)"),
            (placing, "g7 a1", "Illegal(InMill)"),
            (placing, "g7 a1 a4", "g7xa4"),
            (sliding, "d6", "Illegal(HandEmpty)"),
            (sliding, "a4", "Illegal(NotOwnMan)"),
            (sliding, "a7", "ShutIn"),
            (sliding, "d7", "ChooseTarget"),
            (sliding, "d7 d7", "Begin(Sliding)"),
            (sliding, "d7 d5", "Illegal(NotAdjacent)"),
            (sliding, "d7 g4 g7 a4", "g4-g7xa4"),
            (over, "d7", "Illegal(GameOver)"),
        ] {
            assert_eq!(tap(position, points), expected, "{points}");
        }
    }
}
