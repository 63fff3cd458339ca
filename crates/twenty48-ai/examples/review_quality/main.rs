//! Measures how far reviews can be trusted.
//!
//! ```text
//! cargo run --release -p twenty48-ai --example review_quality -- PART [MODEL_FILE]
//! ```
//!
//! `PART` is `skill`, `truth`, `playouts`, `speed` or `agreement`.

mod agreement;
mod games;
mod skill;
mod speed;
mod truth;

use std::error::Error;
use std::path::Path;

use twenty48_ai::Model;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let part = args.next().unwrap_or_default();
    let model = match args.next() {
        Some(file) => Model::from_file(Path::new(&file))?,
        None => Model::built_in(),
    };
    match part.as_str() {
        "skill" => skill::accuracy_by_player(&model),
        "truth" => truth::against_the_solver(&model),
        "playouts" => truth::by_playing_on(&model),
        "speed" => speed::by_length(&model),
        "agreement" => agreement::with_built_in(&model),
        _ => Err("say which part: skill, truth, playouts, speed or agreement".into()),
    }
}
