//! The lines that `ARCHITECTURE.md` draws.

use std::fs;
use std::path::{Path, PathBuf};

/// The crates from the bottom up. Each may use only those before it.
const CRATES: [&str; 13] = [
    "dice",
    "twenty48",
    "defender",
    "twenty48-ai",
    "storage",
    "profiles",
    "records",
    "twincade-lab",
    "session",
    "ui-kit",
    "app",
    "twincade",
    "twincade-web",
];

/// The same for the modules of the three crates that platforms share.
const MODULES: [(&str, &str); 3] = [
    (
        "session",
        "pending jobs platform notice worker preferences training insights save accounts history replays backups session coaching stepped",
    ),
    ("ui-kit", "abilities text touch theme layout keys gamepad sound widgets"),
    ("app", "locales cue appearance link screen views screens opening shell"),
];

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

/// Every source file at or below `path`, without its comments and its tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    vec![(path.to_owned(), lines.map(|line| line.split("//").next().unwrap()).collect())]
}

/// The module of `root` that `file` belongs to.
fn module_of(file: &Path, root: &Path) -> String {
    let first = file.strip_prefix(root).unwrap().iter().next().unwrap();
    Path::new(first).file_stem().unwrap().to_str().unwrap().to_owned()
}

/// The word after each `start` in `code`.
fn words_after<'a>(code: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(start)
        .skip(1)
        .map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
}

fn uses(name: &str, other: &str) -> bool {
    let manifest = fs::read_to_string(folder(name).join("Cargo.toml")).unwrap_or_default();
    let own = manifest.split("[dev-dependencies]").next().unwrap();
    own.lines().any(|line| line.split(['.', ' ']).next() == Some(other))
}

#[test]
fn a_crate_uses_only_those_below_it() {
    assert!(uses("app", "session"));
    for (index, name) in CRATES.into_iter().enumerate() {
        assert_eq!(CRATES[index..].iter().find(|above| uses(name, above)), None, "{name}");
    }
    assert_eq!(CRATES[..9].iter().find(|name| uses(name, "egui") || uses(name, "eframe")), None);
    assert_eq!(CRATES[1..9].iter().find(|game| uses("ui-kit", game)), None);
}

#[test]
fn a_module_uses_only_those_below_it() {
    for (name, order) in MODULES {
        let (root, order) = (folder(name).join("src"), order.split(' ').collect::<Vec<_>>());
        let place = |module: &str| order.iter().position(|each| *each == module);
        for (file, code) in sources(&root).into_iter().filter(|(file, _)| !file.ends_with("lib.rs"))
        {
            let own = place(&module_of(&file, &root))
                .unwrap_or_else(|| panic!("{} has no place", file.display()));
            let above = words_after(&code, "crate::").find(|used| place(used) > Some(own));
            assert_eq!(above, None, "{}", file.display());
        }
    }
}

#[test]
fn no_screen_reaches_into_another() {
    let root = folder("app").join("src/screens");
    for (file, code) in sources(&root) {
        let own = module_of(&file, &root);
        let other = words_after(&code, "screens::").find(|used| *used != own);
        assert_eq!(other, None, "{}", file.display());
    }
}

#[test]
fn only_a_platform_has_threads_files_clocks_or_knows_which_it_is() {
    let banned = [
        "thread::",
        "fs::",
        "File::open",
        "Disk::",
        "Instant::now",
        "SystemTime",
        "Timestamp::now",
        "TimeZone::system",
        "cfg(target",
        "cfg!(target",
    ];
    for name in ["profiles", "records", "session", "ui-kit", "app"] {
        for (file, code) in sources(&folder(name).join("src")) {
            assert_eq!(banned.iter().find(|call| code.contains(*call)), None, "{}", file.display());
        }
    }
}

/// What the page shows is the game's own code, so it compiles for as long as this holds.
#[test]
fn every_example_of_adding_an_alien_is_in_the_source() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let files = ["defender", "app"].into_iter().flat_map(|name| sources(&folder(name).join("src")));
    let code: String = files.map(|(_, code)| squeezed(&code)).collect();
    let page = fs::read_to_string(folder("../docs/adding-an-alien.md")).unwrap();
    let examples: Vec<_> =
        page.split("```rust").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert!(code.contains(&squeezed(example)), "{example}");
    }
}
