//! Compresses the files and writes the table that `src/http/assets.rs` includes.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::bail;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::File;

/// `pages` is whatever else makes a release new to a browser that keeps the site for offline use.
pub fn write(files: &[File], pages: &[File], out: &Path, release: bool) -> anyhow::Result<()> {
    let include = |name: &str, bytes: &[u8]| {
        let path = out.join(name);
        fs::write(&path, bytes).map(|()| format!("include_bytes!({path:?})"))
    };
    let (mut table, mut hash) = (String::new(), Sha256::new());
    pages.iter().for_each(|(_, bytes)| hash.update(bytes));
    for (name, bytes) in files {
        hash.update(name);
        hash.update(bytes);
        let (content_type, compressible) = kind_of(name)?;
        let mut encoded = String::new();
        // It would slow every debug build by seconds. Browsers take brotli only over HTTPS.
        if compressible && release {
            for (encoding, bytes) in [("br", brotli(bytes)?), ("gzip", gzip(bytes)?)] {
                encoded += &format!("({encoding:?}, {}),", include(&format!("{name}.{encoding}"), &bytes)?);
            }
        }
        let plain = include(name, bytes)?;
        table += &format!(
            "Asset {{ name: {name:?}, content_type: {content_type:?}, plain: {plain}, encoded: &[{encoded}] }},"
        );
    }
    let version = &format!("{:x}", hash.finalize())[..12];
    let source =
        format!("pub const FOLDER: &str = \"/assets/{version}\";\nstatic ASSETS: &[Asset] = &[{table}];\n");
    Ok(fs::write(out.join("assets.rs"), source)?)
}

/// The content type, and whether compression helps.
fn kind_of(name: &str) -> anyhow::Result<(&'static str, bool)> {
    Ok(match name.rsplit('.').next() {
        Some("bin") => ("application/octet-stream", true),
        Some("css") => ("text/css; charset=utf-8", true),
        Some("jpg") => ("image/jpeg", false),
        Some("js") => ("text/javascript; charset=utf-8", true),
        Some("json") => ("application/json", true),
        Some("png") => ("image/png", false),
        Some("svg") => ("image/svg+xml", true),
        Some("ftl" | "txt") => ("text/plain; charset=utf-8", true),
        Some("wasm") => ("application/wasm", true),
        Some("webmanifest") => ("application/manifest+json", true),
        Some("woff2") => ("font/woff2", false),
        _ => bail!("public/{name} has no known content type; add one in server/build/embed.rs"),
    })
}

fn brotli(bytes: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut compressed, &brotli::enc::BrotliEncoderParams::default())?;
    Ok(compressed)
}

fn gzip(bytes: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
