//! Writes a data folder with one of everything, for `tests/fixtures`:
//! `cargo run -p records --example write_fixture -- NEW_FOLDER`.

#[path = "../tests/it/games.rs"]
#[allow(clippy::unwrap_used, reason = "shared with the tests")]
mod games;

use std::collections::BTreeMap;
use std::error::Error;

use defender::{MAX_TICKS, Mode, Setup, Skill};
use profiles::{DataFolder, Name, Password};
use records::{Database, GameId, Player, Replay, Save, SaveFile, Timestamp};
use twenty48::Settings;

fn main() -> Result<(), Box<dyn Error>> {
    let data = DataFolder::new(
        storage::Disk::default(),
        std::env::args_os().nth(1).ok_or("name a new folder")?,
    );
    let session =
        data.register(&Name::new("player-one")?, &Password::new("correct horse battery")?)?;
    let (account, now) = (session.account(), Timestamp::now());
    let (player, (mut database, _)) = (Player::from(account), Database::open(&data));
    account.settings().store(&BTreeMap::from([("autosave", true)]))?;

    let lost = games::played(Settings::CLASSIC, 2, usize::MAX);
    database.record_2048(&player, GameId::generate(), &lost, now)?;
    Replay::of_2048(&lost).export(data.storage(), &data.path().join("replays"), "2048")?;

    let replay = games::flown(Setup::new(Mode::Standard, 1), Skill::Novice, MAX_TICKS);
    database.record_defender(&player, GameId::generate(), &replay, false, now)?;
    Replay::Defender(replay).export(data.storage(), &data.path().join("replays"), "defender")?;

    let game = games::played(Settings::CLASSIC, 1, 150);
    let save = Save { id: GameId::generate(), game, saved_at: now };
    SaveFile::of(account).write(&save, drop)?;
    Ok(database.record_2048(&player, save.id, &save.game, now)?)
}
