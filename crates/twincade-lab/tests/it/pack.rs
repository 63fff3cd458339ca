//! `pack`.

use crate::lab::run;
use crate::train::train;

#[test]
fn a_checkpoint_packs_into_a_model_and_is_never_destroyed() {
    let folder = tempfile::tempdir().unwrap();
    let [checkpoint, model] = ["checkpoint", "model"].map(|name| folder.path().join(name));
    train(&checkpoint, &["--moves", "100000", "--width", "32"]);
    let [from, to] = [&checkpoint, &model].map(|path| path.to_str().unwrap());

    let bytes =
        run(&["pack", from, "--out", to, "--max-bytes", "300000", "--json"]).json()["bytes"]
            .as_u64()
            .unwrap();
    assert!(bytes <= 300_000 && bytes == model.metadata().unwrap().len());
    assert_eq!(run(&["play", "--depth", "1", "--model", to]).code, 0);

    let smaller = folder.path().join("smaller");
    let again = ["pack", to, "--out", smaller.to_str().unwrap(), "--max-bytes", "200000"];
    assert_eq!(run(&again).code, 0);
    assert!((180_000..=200_000).contains(&smaller.metadata().unwrap().len()));

    assert!(run(&["pack", from, "--out", to, "--max-bytes", "9"]).stderr.contains("the least is"));
    assert_eq!(run(&["pack", from, "--out", from]).code, 2);
}
