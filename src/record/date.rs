use std::fmt;

use serde::{Deserialize, Serialize};

/// A day of the Gregorian calendar. As text it is PGN's `2026.03.09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    /// The day, in UTC, of a Unix time; `None` after the year 9999.
    pub fn from_unix_seconds(seconds: u64) -> Option<Date> {
        let mut days = seconds / (24 * 60 * 60);
        for (year, month) in (1970..=9999).flat_map(|year| (1..=12).map(move |month| (year, month))) {
            match days.checked_sub(days_in(year, month).into()) {
                Some(left) => days = left,
                None => return Some(Date { year, month, day: days as u8 + 1 }),
            }
        }
        None
    }

    /// Reads a whole date with the year first. In any other order, day and month would be a guess.
    pub(super) fn read(text: &str) -> Option<Date> {
        let [year, month, day] = text.split(['.', '-', '/']).map(str::trim).collect::<Vec<_>>()[..] else {
            return None;
        };
        let (year, month, day) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
        let exists = (1000..=9999).contains(&year) && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Date { year, month, day })
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u8::from(leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}.{:02}.{:02}", self.year, self.month, self.day)
    }
}
