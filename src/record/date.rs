use std::fmt;

use serde::{Deserialize, Serialize};

/// A day of the Gregorian calendar. As text it is PGN's `2026.03.09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

/// Only the server makes dates, so the calendar stays out of the browser's build.
#[cfg(not(target_family = "wasm"))]
impl Date {
    /// The day, in UTC, of a Unix time; `None` after the year 9999.
    pub fn from_unix_seconds(seconds: u64) -> Option<Date> {
        let time = time::UtcDateTime::from_unix_timestamp(seconds.try_into().ok()?).ok()?;
        Some(Date { year: time.year().try_into().ok()?, month: time.month().into(), day: time.day() })
    }

    /// Reads a whole date with the year first. In any other order, day and month would be a guess.
    pub(super) fn read(text: &str) -> Option<Date> {
        let [year, month, day] = text.split(['.', '-', '/']).map(str::trim).collect::<Vec<_>>()[..] else {
            return None;
        };
        let date = Date { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
        time::Date::from_calendar_date(date.year.into(), date.month.try_into().ok()?, date.day).ok()?;
        (date.year >= 1000).then_some(date)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}.{:02}.{:02}", self.year, self.month, self.day)
    }
}
