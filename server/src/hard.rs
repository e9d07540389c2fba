//! Hard as the server plays it, with networks that are too large for a browser to fetch.

use std::sync::{Arc, LazyLock};

use morris::Variant;
use morris::engine::Engine;
use morris::engine::tuning::{LargeNetwork, Network};
use morris::tables::Tablebase;

pub fn engine(tables: Arc<Tablebase>) -> Engine {
    Engine::with_tables(tables).with_large_networks(large_network)
}

pub fn large_network(variant: Variant) -> Option<LargeNetwork> {
    static NINE: LazyLock<Network> = LazyLock::new(|| unpacked(include_bytes!("../weights/nine.bin")));
    static TWELVE: LazyLock<Network> = LazyLock::new(|| unpacked(include_bytes!("../weights/twelve.bin")));
    static MORABARABA: LazyLock<Network> =
        LazyLock::new(|| unpacked(include_bytes!("../weights/morabaraba.bin")));
    match variant {
        // This one tells a poor draw from a loss so well that Hard can prefer even a poor one to a repetition.
        Variant::Nine => Some(LargeNetwork { network: &NINE, contempt: Some(50) }),
        Variant::Twelve => Some(LargeNetwork { network: &TWELVE, contempt: None }),
        Variant::Morabaraba => Some(LargeNetwork { network: &MORABARABA, contempt: None }),
        _ => None,
    }
}

fn unpacked(weights: &[u8]) -> Network {
    Network::new(weights).expect("the tests load it")
}
