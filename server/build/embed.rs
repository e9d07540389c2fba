//! Compresses the files, and writes the table of them that `src/http/assets.rs` includes.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use mime_guess::mime;
use sha2::{Digest, Sha256};

/// A file to serve: its name and its bytes.
pub type File = (String, Vec<u8>);

#[derive(Clone, Copy)]
pub enum Encoding {
    Brotli,
    Gzip,
}

/// `pages` are the sources of the HTML. They are not served, but count for the hash in the assets'
/// addresses, so that a browser which keeps the site for offline use notices when they change.
pub fn write(files: &[File], pages: &[File], out: &Path, encodings: &[Encoding]) -> anyhow::Result<()> {
    let include = |name: &str, bytes: &[u8]| {
        let path = out.join(name);
        fs::write(&path, bytes).map(|()| format!("include_bytes!({path:?})"))
    };
    let (mut table, mut hash) = (String::new(), Sha256::new());
    pages.iter().for_each(|(_, bytes)| hash.update(bytes));
    for (name, bytes) in files {
        hash.update(name);
        hash.update(bytes);
        let mime = mime_guess::from_path(name).first_or_octet_stream();
        let content_type =
            if mime.type_() == mime::TEXT { format!("{mime}; charset=utf-8") } else { mime.to_string() };
        let mut encoded = String::new();
        for encoding in encodings {
            let (encoding, compressed) = encoding.apply(bytes)?;
            // Pictures and fonts are compressed already, and gain next to nothing.
            if compressed.len() < bytes.len() / 20 * 19 {
                encoded +=
                    &format!("({encoding:?}, {}),", include(&format!("{name}.{encoding}"), &compressed)?);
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

impl Encoding {
    /// The encoding's name in HTTP, and the compressed bytes.
    fn apply(self, bytes: &[u8]) -> io::Result<(&'static str, Vec<u8>)> {
        match self {
            Encoding::Brotli => {
                let mut compressed = Vec::new();
                brotli::BrotliCompress(&mut &*bytes, &mut compressed, &Default::default())?;
                Ok(("br", compressed))
            }
            Encoding::Gzip => {
                let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
                encoder.write_all(bytes)?;
                Ok(("gzip", encoder.finish()?))
            }
        }
    }
}
