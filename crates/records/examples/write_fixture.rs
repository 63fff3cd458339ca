//! Writes a data folder with one of everything, for `tests/fixtures`:
//! `cargo run -p records --example write_fixture -- NEW_FOLDER`.

#[path = "../tests/it/games.rs"]
#[allow(clippy::unwrap_used, reason = "shared with the tests")]
mod games;

use std::error::Error;
use std::time::Duration;

use defender::{Crew, MAX_TICKS, Mode, Setup, Skill};
use profiles::{Credential, DataFolder, LastLogin, Name, Password};
use records::{Backup, Database, GameId, JournalEntry, Player, Replay, Save, SaveFile, Timestamp};
use twenty48::{Action, Date, Help, Settings};

fn main() -> Result<(), Box<dyn Error>> {
    let data = DataFolder::new(
        storage::Disk::default(),
        std::env::args_os().nth(1).ok_or("name a new folder")?,
    );
    let (name, credential) =
        (Name::new("player-one")?, Password::new("correct horse battery")?.stretched(None)?);
    let login = data.register(&name, &credential)?;
    let (account, now) = (login.account(), Timestamp::now());
    let (player, (mut database, _)) = (Player::from(account), Database::open(&data));
    let settings = serde_json::Map::from_iter([("autosave".to_owned(), true.into())]);
    account.settings().store(&settings)?;

    let lost = games::played(Settings::CLASSIC, 2, usize::MAX);
    database.record_2048(&player, GameId::generate(), &lost, now)?;
    Replay::of_2048(&lost).export(data.storage(), &data.path().join("replays"), "2048")?;

    let replay = games::flown(Setup::new(Mode::Standard, 1), Skill::Novice, MAX_TICKS);
    database.record_defender(&player, GameId::generate(), &replay, false, now)?;
    Replay::Defender(replay).export(data.storage(), &data.path().join("replays"), "defender")?;

    let pair = Setup::new(Mode::Campaign, 1).with_crew(Crew::Pair)?;
    let replay = games::flown(pair, Skill::Ace, 6000);
    database.record_defender(&player, GameId::generate(), &replay, false, now)?;

    let deleted = GameId::generate();
    database.record_2048(
        &player,
        deleted,
        &games::played(Settings::usual(twenty48::Mode::Daily, Date::EPOCH), 0, 9),
        now,
    )?;
    database.delete_game(&player, deleted)?;

    let save = write_save_and_journal(&SaveFile::of(account), now)?;
    database.record_2048(&player, save.id, &save.game, now)?;
    let backup = Backup { save: Some(save), settings, games: database.games_of(&player)? };
    data.storage()
        .write(&data.path().join("backup.twincade"), backup.encode(account)?.as_bytes())?;
    Ok(data.set_last_login(Some(LastLogin { name, credential: Some(credential) }))?)
}

/// Saves a game of 150 moves, with the last of them and a hint in the journal.
fn write_save_and_journal(file: &SaveFile, now: Timestamp) -> Result<Save, Box<dyn Error>> {
    let save = Save {
        id: GameId::generate(),
        game: games::played(Settings::CLASSIC, 1, 149),
        saved_at: now,
    };
    file.write(&save, drop)?;
    let way = save.game.board().legal_moves().next().ok_or("the board is stuck")?;
    let actions =
        [Action::Move(way), Action::Tick(Duration::from_secs(1)), Action::Assist(Help::Hint)];
    file.append(&JournalEntry::new(&save, true, &actions, now).ok_or("an action has no word")?)?;
    file.note_progress(save.id, 150)?;
    Ok(file.read()?)
}
