//! Notifications by Web Push. Rooms queue them in the database, and `sender` takes them from there.

mod request;
mod sender;
mod services;
mod subscription;

use morris::protocol::{Code, Refusal};
use morris_app::Language;

use self::request::Vapid;
use self::services::Services;
pub use self::subscription::Subscription;
use crate::identity::Key;
use crate::live::Rooms;

pub struct Push {
    services: Services,
    vapid: Vapid,
}

impl Push {
    /// `secret` becomes the VAPID key. `origins` are allowed as well as the browser makers' services.
    pub fn new(secret: &[u8], origins: Vec<String>) -> anyhow::Result<Push> {
        Ok(Push { services: Services::new(origins), vapid: Vapid::new(secret)? })
    }

    /// What a browser needs in order to subscribe, in base64url.
    pub fn public_key(&self) -> &str {
        self.vapid.public_key()
    }

    /// Notifies `key` of all its games from now on.
    pub async fn subscribe(
        &self,
        rooms: &Rooms,
        key: Key,
        subscription: &Subscription,
        language: Language,
    ) -> Result<(), Refusal> {
        let service = self.services.of(&subscription.endpoint).ok_or_else(|| {
            Code::Invalid.because("the endpoint is not at a push service that this server may use")
        })?;
        subscription.check()?;
        let details = serde_json::to_string(subscription).map_err(|_| Code::Internal)?;
        rooms.subscribers().add([key]);
        Ok(rooms.store().subscribe(key, &service, &details, language.code()).await?)
    }

    pub async fn send_queued(&self, rooms: Rooms) {
        sender::run(&self.services, &self.vapid, rooms).await;
    }
}
