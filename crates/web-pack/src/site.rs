//! Lays the site out so that two versions cannot mix: scripts stand in a folder that is named after
//! the version, and each large file is named after its contents.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{Result, words};

/// The files of `page/` that stand at the site's root.
const PAGE: &str = "index.html";
const MANIFEST: &str = "manifest.webmanifest";
const SERVICE_WORKER: &str = "service-worker.js";
const BINDINGS: &str = "twincade_web.js";

/// Files by their names.
type Files = BTreeMap<String, Vec<u8>>;

/// A gzipped file that the page fetches when it needs it.
struct Asset {
    name: &'static str,
    path: String,
    bytes: Vec<u8>,
}

/// Writes `site` from the crate at `source` and the built files in `parts`.
pub fn pack(source: &Path, parts: &Path, site: &Path) -> Result<()> {
    let assets = [
        asset(parts, "app")?,
        asset(parts, "model")?,
        asset(parts, "judges")?,
        asset(parts, "font")?,
    ];
    let words = words::read(&source.join("locales"))?;
    let mut scripts = read_folder(&source.join("page"))?;
    scripts.insert(BINDINGS.into(), fs::read(parts.join(BINDINGS))?);
    scripts.insert("build.js".into(), build_script(&assets, &json!(words)).into());
    scripts.insert("icon.svg".into(), icon::svg().into());
    let version = short_hash(&scripts.values().flatten().copied().collect::<Vec<_>>());

    let mut template = |name| String::from_utf8(scripts.remove(name).unwrap_or_default());
    let (page, manifest, worker) =
        (template(PAGE)?, template(MANIFEST)?, template(SERVICE_WORKER)?);
    let fill = |text: String| {
        text.replace("<!-- %PRELOADS% -->", &preloads(&scripts))
            .replace("%FOLDER%", &version)
            .replace("%TAGLINE%", &words["en"]["tagline"])
            .replace("%NEEDS_SCRIPT%", &words["en"]["needs-script"])
    };
    let mut files =
        Files::from([(PAGE.into(), fill(page).into()), (MANIFEST.into(), fill(manifest).into())]);
    files.extend(scripts.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)));
    for side in [192, 512] {
        files.insert(format!("icon-{side}.png"), icon_png(side)?);
    }
    let worker = format!("self.SITE = {};\n{worker}", site_list(&version, &files, &assets));
    files.insert(SERVICE_WORKER.into(), worker.into());
    files.extend(assets.map(|asset| (asset.path, asset.bytes)));
    write_folder(site, &files)
}

fn asset(parts: &Path, name: &'static str) -> Result<Asset> {
    let bytes = fs::read(parts.join(format!("{name}.gz")))?;
    // Some hosts would tell the browser to unzip a file that ends in `.gz`.
    Ok(Asset { name, path: format!("assets/{name}-{}.bin", short_hash(&bytes)), bytes })
}

fn short_hash(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..6])
}

/// `page/build.d.ts` declares what this exports.
fn build_script(assets: &[Asset], words: &Value) -> String {
    let entry = |Asset { name, path, bytes }: &Asset| {
        let sha256 = hex::encode(Sha256::digest(bytes));
        (*name, json!({ "path": path, "bytes": bytes.len(), "sha256": sha256 }))
    };
    let assets: Value = assets.iter().map(entry).collect();
    format!("export const ASSETS = {assets};\nexport const WORDS = {words};\n")
}

/// Has the browser fetch all scripts at once, instead of finding each in the one before.
fn preloads(scripts: &Files) -> String {
    let links = scripts.keys().filter(|name| has_extension(name, "js"));
    let links = links.map(|name| format!(r#"<link rel="modulepreload" href="%FOLDER%/{name}">"#));
    links.collect::<Vec<_>>().join("\n    ")
}

/// What the service worker keeps.
fn site_list(version: &str, files: &Files, assets: &[Asset; 4]) -> Value {
    let entry = |path: &str, bytes: &[u8]| {
        let integrity = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
        json!({ "path": path, "integrity": integrity })
    };
    let mut kept: Vec<_> = files.iter().map(|(path, bytes)| entry(path, bytes)).collect();
    kept.push(entry("./", &files[PAGE]));
    let [app, ..] = assets;
    let paths = assets.each_ref().map(|asset| &asset.path);
    json!({ "version": version, "files": kept, "app": entry(&app.path, &app.bytes), "assets": paths })
}

fn icon_png(side: u32) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&icon::bitmap(side))?;
    writer.finish()?;
    Ok(file)
}

fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own == extension)
}

/// The files in `folder`, but for those that only declare types.
fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for file in fs::read_dir(folder)? {
        let file = file?;
        files.insert(file.file_name().display().to_string(), fs::read(file.path())?);
    }
    files.retain(|name, _| !has_extension(name, "ts"));
    Ok(files)
}

fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
