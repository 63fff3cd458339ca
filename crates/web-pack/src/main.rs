//! The steps of `scripts/web` that a shell cannot do.
//!
//! Being in the workspace keeps its `wasm-bindgen` at the version that the program was built with.

mod site;
mod words;

use std::io::{Read, Write};
use std::path::Path;

use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

/// Whoever builds reads the error, so its words are all that matters.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [step, program, parts] if step == "bind" => bind(program.as_ref(), parts.as_ref()),
        [step, source, parts, site] if step == "site" => {
            site::pack(source.as_ref(), parts.as_ref(), site.as_ref())
        }
        [step] if step == "zip" => zip(),
        _ => Err("usage: web-pack bind PROGRAM PARTS | site CRATE PARTS SITE | zip".into()),
    }
}

/// Gzips the input to the output, a twentieth smaller than `gzip -9` does.
fn zip() -> Result<()> {
    let (mut bytes, mut compressor) = (Vec::new(), Compressor::new(CompressionLvl::best()));
    std::io::stdin().read_to_end(&mut bytes)?;
    let mut zipped = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(&bytes, &mut zipped)?;
    Ok(std::io::stdout().write_all(&zipped[..length])?)
}

/// Writes `program` into `parts`, with the script that joins it to JavaScript.
fn bind(program: &Path, parts: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?.typescript(true).omit_default_module_path(true);
    // A profiler needs the names of functions, and a player should not wait for them.
    let keeps_names = std::env::var_os("NAMES").is_some();
    Ok(bindgen.remove_name_section(!keeps_names).remove_producers_section(true).generate(parts)?)
}
