//! A push service on loopback, which checks each request as a real one would, and the browsers subscribed to it.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, SystemTime};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use p256::SecretKey;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use serde_json::{Value, json};

const AUTH: [u8; 16] = [9; 16];

pub struct PushService {
    pub origin: String,
    connections: Receiver<TcpStream>,
}

/// A request that waits for its answer.
pub struct Push {
    /// The name in its endpoint.
    pub to: String,
    pub headers: HashMap<String, String>,
    pub message: Value,
    pub server_key: String,
    stream: TcpStream,
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

impl PushService {
    pub fn start() -> PushService {
        let (listener, (accepted, connections)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
        let origin = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || listener.incoming().try_for_each(|stream| accepted.send(stream.unwrap())));
        PushService { origin, connections }
    }

    pub fn subscription(&self, name: &str) -> Value {
        let keys = json!({ "p256dh": BASE64.encode(browser_key().public_key().to_sec1_bytes()), "auth": BASE64.encode(AUTH) });
        json!({ "endpoint": format!("{}/{name}", self.origin), "expirationTime": null, "keys": keys })
    }

    pub fn next(&self) -> Push {
        let stream = self.connections.recv_timeout(Duration::from_secs(60)).expect("nothing was pushed");
        let mut reader = BufReader::new(&stream);
        let mut lines = (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let to = lines.next().unwrap().strip_prefix("POST /").unwrap().split(' ').next().unwrap().to_owned();
        let pair = |line: String| {
            line.split_once(": ").map(|(name, value)| (name.to_owned(), value.to_owned())).unwrap()
        };
        let headers: HashMap<_, _> = lines.map(pair).collect();
        let mut body = vec![0; headers["content-length"].parse().unwrap()];
        reader.read_exact(&mut body).unwrap();

        assert!(
            headers["content-encoding"] == "aes128gcm"
                && headers["ttl"].parse::<u32>().unwrap() > 0
                && body.len() <= 4096
        );
        let server_key = self.check_signature(&headers["authorization"]);
        let message =
            serde_json::from_slice(&web_push_native::decrypt(body, &browser_key(), &AUTH.into()).unwrap())
                .unwrap();
        Push { to, headers, message, server_key, stream }
    }

    /// Accepts the next push, and returns who it is for and its title.
    pub fn accept(&self) -> String {
        let push = self.next();
        let summary = format!("{}: {}", push.to, push.message["title"].as_str().unwrap());
        push.answer("201 Created");
        summary
    }

    fn check_signature(&self, authorization: &str) -> String {
        let (token, key) = authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let decode = |text| BASE64.decode(text).unwrap();
        let signature = Signature::from_slice(&decode(signature)).unwrap();
        VerifyingKey::from_sec1_bytes(&decode(key)).unwrap().verify(signed.as_bytes(), &signature).unwrap();
        let claims: Value = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
        let life = claims["exp"].as_u64().unwrap() - SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        assert!(claims["aud"] == self.origin && life <= 86_400 && claims["sub"].is_string(), "{claims}");
        key.to_owned()
    }
}

impl Push {
    /// `status` may have further header lines after it.
    pub fn answer(mut self, status: &str) {
        write!(self.stream, "HTTP/1.1 {status}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n").unwrap();
    }
}
