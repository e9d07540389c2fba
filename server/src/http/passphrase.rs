//! The passphrase that an operator can require for starting games.

use anyhow::ensure;
use sha2::{Digest, Sha256};

/// A browser that has given the passphrase keeps a *pass* in a cookie: a hash of the passphrase and a secret
/// of the server's. Nobody can work a pass out, so guesses can be made only where they are counted.
pub struct Passphrase {
    secret: Vec<u8>,
    pass: String,
}

impl Passphrase {
    pub fn new(text: &str, secret: Vec<u8>) -> anyhow::Result<Passphrase> {
        ensure!(!text.trim().is_empty(), "the passphrase is empty; leave --passphrase out to require none");
        Ok(Passphrase { pass: pass(text, &secret), secret })
    }

    /// The pass, if `guess` is right.
    pub fn unlock(&self, guess: &str) -> Option<&str> {
        self.admits(&pass(guess, &self.secret)).then_some(&self.pass)
    }

    pub fn admits(&self, pass: &str) -> bool {
        // Comparing hashes keeps the time that it takes from telling how much was right.
        Sha256::digest(pass) == Sha256::digest(&self.pass)
    }
}

/// Capitals and spacing do not count, since a phone's keyboard changes both.
fn pass(text: &str, secret: &[u8]) -> String {
    let words = text.split_whitespace().collect::<String>().to_lowercase();
    hex::encode(Sha256::new().chain_update(secret).chain_update(words).finalize())
}
