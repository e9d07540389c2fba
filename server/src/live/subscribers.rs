//! Who is notified of a change.

use std::collections::HashSet;

use morris::protocol::Notification;
use parking_lot::RwLock;
use tokio::sync::Notify;

use super::handle::Published;
use crate::identity::Key;
use crate::room::Room;

/// The keys that have, or once had, a subscription. Knowing them keeps every other move a write of one row.
#[derive(Default)]
pub struct Subscribers {
    keys: RwLock<HashSet<Key>>,
    /// Wakes the task that sends notifications.
    pub queued: Notify,
}

impl Subscribers {
    pub fn add(&self, keys: impl IntoIterator<Item = Key>) {
        self.keys.write().extend(keys);
    }

    pub fn contains(&self, key: Key) -> bool {
        self.keys.read().contains(&key)
    }

    /// Nobody is told of their own deed, or of a game that they are looking at.
    pub(super) fn to_notify(
        &self,
        before: &Published,
        after: &Room,
        actor: Option<Key>,
    ) -> Vec<(Key, Notification)> {
        let acting_side = after.holder(actor).map(|holder| holder.side);
        let absent = after.holders().iter().filter(|holder| {
            Some(holder.side) != acting_side && self.contains(holder.key) && !before.is_looking(holder.side)
        });
        absent
            .filter_map(|holder| Some((holder.key, after.notification_since(&before.room, holder.side)?)))
            .collect()
    }
}
