//! Time in a slow game: how long ago the last move was, and how long is left for the next.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use morris::Side;

use crate::browser::{Driver, clock};
use crate::language::t;
use crate::ui::controls::live;

const TICK_MILLIS: u32 = 20_000;
const MINUTE_MILLIS: u64 = 60_000;
/// A move that is younger than this is not worth a remark.
const RECENT_MINUTES: u64 = 5;
const LOW_MINUTES: u64 = 6 * 60;

/// "Moved 3 hours ago".
pub fn age_of_last_move(driver: Driver) -> AnyView {
    let now = ticking_date();
    let age = driver.select(move |session| {
        let is_slow =
            session.is_playing() && session.state.clock.is_none() && session.pending_move().is_none();
        let moved_at = session.state.moved_at.filter(|_| is_slow && !session.state.moves.is_empty())?;
        let (count, unit) = rounded(
            Some(now()?.saturating_sub(moved_at) / MINUTE_MILLIS)
                .filter(|&minutes| minutes >= RECENT_MINUTES)?,
        );
        Some(t!(MovedAgo, count = count, unit = unit))
    });
    live(move || age.get().map(|age| view! { <p class="age">{age}</p> }).into_any())
}

/// Stands in for a clock, while `side` has a deadline.
pub fn time_left(driver: Driver, side: Side) -> AnyView {
    let now = ticking_date();
    let minutes = driver.select(move |session| {
        let deadline =
            session.state.deadline.filter(|_| session.turn() == side && session.pending_move().is_none())?;
        // With a minute added, a turn that has just begun shows all its days.
        Some(deadline.saturating_sub(now()?) / MINUTE_MILLIS + 1)
    });
    let face = |minutes| {
        let (count, unit) = rounded(minutes);
        let hours = Some(minutes / 60 % 24).filter(|&hours| unit == "days" && hours > 0);
        let rest = hours
            .map(|hours| format!(" {}", t!(TimeLeft, count = hours, unit = "hours")))
            .unwrap_or_default();
        view! { <p class="clock days running" class:low={minutes <= LOW_MINUTES} role="timer">{t!(TimeLeft, count = count, unit = unit) + &rest}</p> }
    };
    live(move || minutes.get().map(face).into_any())
}

/// Rounded down, in the largest unit of which there are at least two.
fn rounded(minutes: u64) -> (u64, &'static str) {
    match minutes {
        ..120 => (minutes, "minutes"),
        120..2880 => (minutes / 60, "hours"),
        _ => (minutes / 1440, "days"),
    }
}

/// Reads the time since 1970, and has its caller run again every so often. It gives `None` until the page is
/// hydrated, so that the first render equals the server's.
fn ticking_date() -> impl Fn() -> Option<u64> + Copy {
    let is_ticking = RwSignal::new(false);
    Effect::new(move |_| {
        is_ticking.set(true);
        Interval::new(TICK_MILLIS, move || _ = is_ticking.try_set(true))
    });
    move || is_ticking.get().then(clock::date)
}
