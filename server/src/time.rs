use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

/// A duration in milliseconds, or a time as the duration since 1970.
pub type Millis = u64;

/// The time. It never jumps while the server runs, so setting the system's clock flags nobody.
pub fn now() -> Millis {
    static BOOT: LazyLock<(SystemTime, Instant)> = LazyLock::new(|| (SystemTime::now(), Instant::now()));
    let since_1970 = BOOT.0.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default() + BOOT.1.elapsed();
    since_1970.as_millis() as Millis
}
