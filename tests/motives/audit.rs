//! Checks the reason for every move of seeded games, by trying each step that each man could take.

use std::collections::HashSet;

use fastrand::Rng;
use morris::study::motive::{Explanation, Motive, explain};
use morris::{Game, Move, Phase, Point, Points, Position, Rules, Side};

type Step = (Option<Point>, Point);

#[test]
fn every_stated_reason_is_true() {
    let mut rng = Rng::with_seed(8);
    let mut seen = HashSet::new();
    for &rules in Rules::ALL {
        let mut game = Game::new(rules.start());
        for _ in 0..300 {
            if game.outcome().is_some() {
                game = Game::new(rules.start());
            }
            let (position, moves) = (*game.position(), game.legal_moves());
            for &mv in &moves {
                let Some(why) = explain(&position, mv) else { continue };
                let written = position.board().write(mv);
                assert!(is_true(why, &position, mv), "{why:?} for {written} in {rules} {position}");
                seen.insert(why.motive);
            }
            game.play(rng.choice(moves).unwrap()).unwrap();
        }
    }
    assert_eq!(seen.len(), 16, "only {seen:?} occurred");
}

fn is_true(Explanation { motive, points }: Explanation, before: &Position, mv: Move) -> bool {
    let (mover, opponent) = (before.turn(), !before.turn());
    let after = &play(before, mv);
    let holds = match motive {
        Motive::ClosesMill => points == mills_closed(before, mover, (mv.from, mv.to)),
        Motive::BlocksMill => {
            let blocked = closing_steps(before, opponent).into_iter().filter(|&(_, to)| to == mv.to);
            points == all_mills_closed(before, opponent, blocked)
                && legal_moves(after).iter().all(|reply| reply.to != mv.to)
        }
        Motive::DoubleThreat => {
            let targets = |at| closing_steps(at, mover).into_iter().map(|(_, to)| to).collect::<Points>();
            points == all_mills_closed(after, mover, closing_steps(after, mover))
                && targets(after).len() >= 2
                && !(targets(after) - targets(before)).is_empty()
                && after_any_reply(after, can_close_mill)
        }
        Motive::StartsRunningMill => {
            points == running_mills(after, mover)
                && running_mills(before, mover).is_empty()
                && after_any_reply(after, |next| {
                    can_close_mill(next) && !running_mills(next, mover).is_empty()
                })
        }
        Motive::StopsRunningMill => {
            points == running_mills(before, opponent) && running_mills(after, opponent).is_empty()
        }
        Motive::ShutsIn if legal_moves(after).is_empty() => {
            points == after.men(opponent) && Game::new(*after).outcome().unwrap().winner == Some(mover)
        }
        Motive::ShutsIn => {
            let (could, can) = (movable(before, opponent), movable(after, opponent));
            points == could - can && can.len() < could.len()
        }
        Motive::FreesOwn => {
            let (could, can) = (movable(before, mover), movable(after, mover));
            points == (can - could) & before.men(mover) && can.len() > could.len() && mv.from.is_some()
        }
        Motive::AvoidsFlyingMill => {
            let removals = legal_moves(before).into_iter().filter(|other| other.take.is_some());
            let (rash, safe): (Vec<_>, Vec<_>) = removals
                .map(|removal| play(before, removal))
                .partition(|left| left.phase(opponent) == Phase::Flying && can_close_mill(left));
            let lines = |left| all_mills_closed(left, opponent, closing_steps(left, opponent)).iter();
            points == rash.iter().flat_map(lines).collect()
                && !can_close_mill(after)
                && (mv.take.is_some() || safe.is_empty())
        }
        Motive::OpensMill => {
            let from = mv.from.unwrap();
            !before.board().mills_through(before.men(mover), from).is_empty()
                && closing_steps(after, mover).iter().any(|&(_, to)| to == from)
                && legal_moves(after).iter().all(|reply| reply.to != from)
        }
        Motive::PreventsDoubleThreat => {
            let forks = |at: &Position| {
                let is_fork = |reply: &Move| {
                    let next = play(at, *reply);
                    let targets = closing_points(&next, opponent);
                    targets.len() >= 2
                        && !(targets - closing_points(at, opponent)).is_empty()
                        && (legal_moves(&next).is_empty() || after_any_reply(&next, can_close_mill))
                };
                legal_moves(at).iter().any(is_fork)
            };
            let others = legal_moves(before);
            !forks(after)
                && 2 * others.iter().filter(|&&other| forks(&play(before, other))).count() > others.len()
        }
        Motive::ThreatensMill => {
            !((closing_points(after, mover) - closing_points(before, mover)) & points).is_empty()
        }
        Motive::PreventsMill => {
            !can_close_mill(after)
                && legal_moves(before).iter().any(|&other| can_close_mill(&play(before, other)))
        }
        Motive::TakesJunction => mv.from.is_none() && points.len() >= 3 && points == room(after, mv.to),
        Motive::Cramps => {
            let ways = |at: &Position| at.men(opponent).iter().map(|man| room(at, man).len()).sum::<u8>();
            ways(after) < ways(before) && (points - after.men(opponent)).is_empty()
        }
        Motive::PreparesMill => {
            let gaps = points & after.empty();
            !gaps.is_empty() && gaps.iter().all(|gap| !mills_closed(after, mover, (None, gap)).is_empty())
        }
        Motive::GainsRoom => {
            points == room(after, mv.to) && points.len() > room(before, mv.from.unwrap()).len()
        }
    };
    holds && !points.is_empty()
}

fn room(position: &Position, point: Point) -> Points {
    position.board().neighbours(point) & position.empty()
}

fn closing_points(position: &Position, side: Side) -> Points {
    closing_steps(position, side).into_iter().map(|(_, to)| to).collect()
}

fn legal_moves(position: &Position) -> Vec<Move> {
    Game::new(*position).legal_moves()
}

fn play(position: &Position, mv: Move) -> Position {
    let mut game = Game::new(*position);
    game.play(mv).unwrap();
    *game.position()
}

fn after_any_reply(position: &Position, holds: impl Fn(&Position) -> bool) -> bool {
    let replies = legal_moves(position);
    !replies.is_empty() && replies.into_iter().all(|reply| holds(&play(position, reply)))
}

fn can_close_mill(position: &Position) -> bool {
    let closes = |mv: &Move| !mills_closed(position, position.turn(), (mv.from, mv.to)).is_empty();
    legal_moves(position).iter().any(closes)
}

/// What `side` could do if it were to move.
fn steps(position: &Position, side: Side) -> Vec<Step> {
    let (men, empty) = (position.men(side).iter(), position.empty().iter());
    let flights = men.flat_map(|from| empty.clone().map(move |to| (Some(from), to)));
    let flights = flights.filter(|&(from, to)| position.barred_step(side) != from.zip(Some(to)));
    let slides = flights.clone().filter(|&(from, to)| position.board().neighbours(from).contains(to));
    match position.phase(side) {
        Phase::Placing => {
            empty.clone().map(|to| (None, to)).chain(slides.filter(|_| position.slides(side))).collect()
        }
        Phase::Sliding => slides.collect(),
        Phase::Flying => flights.collect(),
    }
}

fn movable(position: &Position, side: Side) -> Points {
    steps(position, side).into_iter().filter_map(|(from, _)| from).collect()
}

fn closing_steps(position: &Position, side: Side) -> Vec<Step> {
    steps(position, side).into_iter().filter(|&step| !mills_closed(position, side, step).is_empty()).collect()
}

fn mills_closed(position: &Position, side: Side, (from, to): Step) -> Points {
    let mills = position.board().mills_through((position.men(side) - from) | to, to);
    mills.into_iter().flat_map(Points::iter).collect()
}

fn all_mills_closed(position: &Position, side: Side, steps: impl IntoIterator<Item = Step>) -> Points {
    steps.into_iter().flat_map(|step| mills_closed(position, side, step).iter()).collect()
}

/// The mills closed by a slide and by the slide back, where both close one.
fn running_mills(position: &Position, side: Side) -> Points {
    let there_and_back = |(from, to): Step| {
        let back = mills_closed(position, side, (Some(to), from?));
        let runs = position.slides(side) && !position.rules().switches().no_return && !back.is_empty();
        runs.then(|| back | mills_closed(position, side, (from, to)))
    };
    closing_steps(position, side).into_iter().filter_map(there_and_back).flat_map(Points::iter).collect()
}
