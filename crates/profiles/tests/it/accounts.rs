use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use profiles::{Account, AccountError, DataFolder, Login, Name};
use storage::{Disk, Format, Proof};

use crate::{PASSWORD, data_folder, edit, files_under, name, password, register};

fn log_in(data: &DataFolder, user: &str, typed: &str) -> Result<Login, AccountError> {
    data.log_in(&name(user), &password(typed))
}

/// Something that comes out the same only under the same key.
fn fingerprint(account: &Account) -> String {
    let format = Format { name: "test", version: 1, max_bytes: 1024 };
    format.encode(&serde_json::json!({}), Proof::Seal(account.key())).unwrap()
}

/// Registers Ann, logs her out, and returns her key's fingerprint and her two records.
fn ann(data: &DataFolder) -> (String, [PathBuf; 2]) {
    let session = register(data, "Ann");
    let folder = session.account().folder();
    (
        fingerprint(session.account()),
        ["account.json", "account.backup.json"].map(|f| folder.join(f)),
    )
}

#[test]
fn an_account_survives_a_restart_with_its_key() {
    let (_scratch, data) = data_folder();
    let (key, _) = ann(&data);
    assert_ne!(fingerprint(register(&data, "bob").account()), key);

    let reopened = DataFolder::new(Disk::default(), data.path());
    assert_eq!(reopened.names().iter().map(Name::as_str).collect::<Vec<_>>(), ["Ann", "bob"]);
    let session = log_in(&reopened, "ANN", PASSWORD).unwrap();
    assert_eq!(session.account().name().as_str(), "Ann");
    assert_eq!(fingerprint(session.account()), key);
    assert_eq!(session.repaired(), None);
}

#[test]
fn each_refusal_has_its_own_cause() {
    let (_scratch, data) = data_folder();
    ann(&data);
    assert_eq!(log_in(&data, "ann", "wrong password").unwrap_err(), AccountError::WrongPassword);
    assert_eq!(log_in(&data, "bob", PASSWORD).unwrap_err(), AccountError::Unknown);
    assert_eq!(data.register(&name("aNN"), &password(PASSWORD)).unwrap_err(), AccountError::Taken);
}

#[test]
fn a_password_is_the_same_however_its_accents_were_typed() {
    let (_scratch, data) = data_folder();
    data.register(&name("ann"), &password("caf\u{e9} au lait")).unwrap();
    assert!(log_in(&data, "ann", "cafe\u{301} au lait").is_ok());
}

#[test]
fn the_record_states_its_cost_and_no_file_holds_the_password() {
    let (_scratch, data) = data_folder();
    let (_, [record, _]) = ann(&data);
    let json: serde_json::Value = serde_json::from_slice(&fs::read(record).unwrap()).unwrap();
    assert!(json["key"]["argon2id"]["memory_kib"].as_u64() >= Some(19 * 1024));
    assert!(json["key"]["argon2id"]["passes"].as_u64() >= Some(2));
    for file in files_under(data.path()) {
        assert!(!fs::read_to_string(file).unwrap().contains("horse"));
    }
}

#[test]
fn changing_the_password_keeps_the_key_and_retires_the_old_password() {
    let (_scratch, data) = data_folder();
    let (key, [record, _]) = ann(&data);
    let session = log_in(&data, "ann", PASSWORD).unwrap();
    let new = password("a new password");
    assert_eq!(session.change_password(&new, &new), Err(AccountError::WrongPassword));
    session.change_password(&password(PASSWORD), &new).unwrap();
    drop(session);

    fs::remove_file(record).unwrap();
    assert_eq!(log_in(&data, "ann", PASSWORD).unwrap_err(), AccountError::WrongPassword);
    assert_eq!(fingerprint(log_in(&data, "ann", "a new password").unwrap().account()), key);
}

#[test]
fn whichever_step_of_a_password_change_fails_the_reported_password_works() {
    for failing in 0..12 {
        let (_scratch, data) = data_folder();
        ann(&data);
        let steps = AtomicUsize::new(0);
        let disk = Disk::with_faults(move |_, _| {
            let fails = steps.fetch_add(1, Ordering::Relaxed) == failing;
            if fails { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
        });
        let session = log_in(&DataFolder::new(disk, data.path()), "ann", PASSWORD).unwrap();
        let changed = session.change_password(&password(PASSWORD), &password("a new password"));
        assert_eq!(changed.is_ok(), failing >= 5, "step {failing}");
        let expected = password(if changed.is_ok() { "a new password" } else { PASSWORD });
        assert!(data.inspect(&name("ann"), &expected).is_ok(), "step {failing}");
    }
}

#[test]
fn deleting_needs_the_password_and_frees_the_name() {
    let (_scratch, data) = data_folder();
    let session = register(&data, "ann");
    assert_eq!(session.delete(&password("wrong password")), Err(AccountError::WrongPassword));
    session.delete(&password(PASSWORD)).unwrap();
    assert_eq!(files_under(data.path()), Vec::<PathBuf>::new());
    assert_ne!(register(&data, "ann").account().id(), session.account().id());
}

#[test]
fn the_same_user_in_a_second_window_is_refused() {
    let (_scratch, data) = data_folder();
    let first = register(&data, "ann");
    assert_eq!(log_in(&data, "Ann", PASSWORD).unwrap_err(), AccountError::InUse);
    assert!(data.inspect(&name("ann"), &password(PASSWORD)).is_ok());
    register(&data, "bob");
    drop(first);
    assert!(log_in(&data, "ann", PASSWORD).is_ok());
}

#[test]
fn a_damaged_record_is_set_aside_and_restored_from_its_backup() {
    let (_scratch, data) = data_folder();
    let (key, [record, _]) = ann(&data);
    let sound = fs::read(&record).unwrap();
    edit(&record, "\"passes\": 2", "\"passes\": 3");
    let damaged = fs::read(&record).unwrap();

    let session = log_in(&data, "ann", PASSWORD).unwrap();
    assert_eq!(fingerprint(session.account()), key);
    assert_eq!(fs::read(session.repaired().unwrap()).unwrap(), damaged);
    assert_eq!(fs::read(&record).unwrap(), sound);
}

#[test]
fn an_account_damaged_beyond_repair_leaves_the_others_working() {
    let (_scratch, data) = data_folder();
    let (_, [record, backup]) = ann(&data);
    let bob = register(&data, "bob").account().folder().join("account.json");
    fs::write(record, "garbage").unwrap();
    fs::copy(bob, backup).unwrap();
    assert_eq!(data.names(), [name("ann"), name("bob")]);

    let Err(AccountError::Damaged { set_aside: Some(aside) }) = log_in(&data, "ann", PASSWORD)
    else {
        panic!("the damage went unnoticed");
    };
    assert_eq!(fs::read_to_string(aside).unwrap(), "garbage");
    assert!(log_in(&data, "bob", PASSWORD).is_ok());
    register(&data, "ann");
}

#[test]
fn a_record_from_a_newer_version_is_left_alone() {
    let (_scratch, data) = data_folder();
    let (_, [record, _]) = ann(&data);
    edit(&record, "\"version\": 1", "\"version\": 2");
    let before = fs::read(&record).unwrap();
    assert_eq!(log_in(&data, "ann", PASSWORD).unwrap_err(), AccountError::Newer);
    assert_eq!(fs::read(&record).unwrap(), before);
}

#[test]
fn logging_in_clears_what_a_killed_writer_left() {
    let (_scratch, data) = data_folder();
    let (_, [record, _]) = ann(&data);
    let leftover = record.with_file_name(".a1b2c3.writing");
    fs::write(&leftover, "half").unwrap();
    log_in(&data, "ann", PASSWORD).unwrap();
    assert!(!leftover.exists());
}

#[cfg(unix)]
#[test]
fn files_and_folders_are_private_to_the_system_user() {
    use std::os::unix::fs::PermissionsExt;
    let (_scratch, data) = data_folder();
    ann(&data);
    for file in files_under(data.path()) {
        for path in file.ancestors().take_while(|path| path.starts_with(data.path())) {
            assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0, "{path:?}");
        }
    }
}
