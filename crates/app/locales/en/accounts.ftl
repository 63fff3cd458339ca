## Accounts

account = Account
account-tagline = Two classics in one arcade: 2048 and Defender.
account-log-in = Log in
account-register = Register
account-play-as-guest = Play as guest
account-guest-note = A guest can play everything, but cannot save. An account lives on this device and needs no email.
account-not-logged-in = Not logged in
account-saved = 2048 saved on { $when }
account-nothing-saved = No game of 2048 is waiting
account-log-out = Log out
account-change-password = Change password
account-delete = Delete account
account-cancel = Cancel
account-register-instead = Register instead
account-log-in-instead = Log in instead
account-known-names = Players on this device
account-none-yet = Nobody has registered on this device yet.
account-name = Name
account-password = Password
account-current-password = Current password
account-new-password = New password
account-repeat-password = Repeat the password
account-show-password = Show password
account-stay = Stay logged in
account-stay-note = Anyone who uses this device can then play as you, and could alter your save unnoticed. Logging out or changing the password ends it.
account-password-advice = Use at least { $least } characters of any kind. A forgotten password cannot be recovered.
account-checking = One moment…
account-delete-warning = This deletes { $name } for good, with the saved game, the history and every place in the halls of fame.
account-password-changed = Your password has been changed.
account-deleted = The account has been deleted.

## What stops a form

account-no-name = Type a name.
account-name-long = A name can have at most { $most } characters.
account-name-forbidden = A name cannot contain “{ $character }”. Use letters, digits and plain punctuation.
account-name-directions = A word in a name must run in one direction, left to right or right to left.
account-no-password = Type your password.
account-password-short = A password needs at least { $least } characters.
account-password-long = A password can have at most { $most } characters.
account-mismatch = The two passwords differ. Type the second one again.
account-unknown = There is no account of that name. Check the spelling, or register.
account-taken = That name is taken. Choose another, or log in.
account-wrong-password = That password is wrong. Try again.
account-in-use = This account is open in another Twincade window. Log out there first.
account-damaged = This account's record is damaged beyond repair. Register the name again.
account-newer = This account is from a newer version of Twincade. Update Twincade to use it.
account-disk = The account could not be read or written: { $why }.
account-crypto = This device could not make a key. Close other programs and try again.

## Files

store-set-aside = { $trouble } The file was set aside as { $file }.
store-account-repaired = Your account's record was damaged, and has been restored from its backup.
store-save-rejected = Your saved game was not loaded
store-save-next = You can play on and save a new game. If you have a sound copy of the old one, put it in { $folder } as 2048.save, and log in again.
store-journal-rejected = Your latest moves were not loaded
store-journal-cut = They were damaged or edited. The game goes on from the last sound move, and no longer ranks.
store-save-damaged = Damaged save: it could not be loaded.
store-save-modified = Modified save: it was edited or belongs to another player, so it was not loaded.
store-save-too-large = Damaged save: it is over { $mib } MiB, so it was not loaded.
store-save-newer = Your save is from a newer version of Twincade, and has been left alone. Update Twincade to continue it or to save again.
store-save-unreadable = Your save could not be read: { $why }. It has been left alone. Log in again once that is put right.
store-save-failed = Saving failed: { $why }. Your earlier save is intact, and you can play on.
store-save-in-the-way = a save that this version cannot read is in the way
store-no-account = your account is no longer in the data folder
store-too-large = the file would take more than { $mib } MiB
store-disk-full = the disk is full
store-disk-denied = the folder is read-only or protected
store-disk-other = the system says “{ $detail }”
store-records-damaged = The history and halls of fame were damaged
store-records-repaired = They have been rebuilt, with { $kept ->
        [one] 1 game
       *[other] { $kept } games
    }. { $lost ->
        [0] No game is known to be lost.
        [one] 1 game could not be read, and is lost.
       *[other] { $lost } games could not be read, and are lost.
    } Accounts and saves are unharmed.
store-records-newer = The history and halls of fame are from a newer version of Twincade, and have been left alone. Games played now are added once you update.
store-records-failed = The history cannot be written: { $why }. Twincade keeps trying while it is open.
store-settings-damaged = A settings file was damaged, so the defaults are in use.
store-settings-newer = A settings file is from a newer version of Twincade. The defaults are in use, and changes will not be kept.
store-settings-unreadable = A settings file could not be read: { $why }. The defaults are in use.
store-settings-not-kept = Your settings could not be stored: { $why }.
store-preference-reset = The setting “{ $key }” was damaged, so its default is in use.
store-exported = Replay exported to { $path }
store-export-failed = The replay could not be exported: { $why }.
store-nothing-written = No place was chosen, so nothing was written.
store-replay-missing = That replay could not be found.
store-replay-unreadable = The replay could not be read: { $why }.
store-replay-too-large = The replay is over the limit of { $mib } MiB.
store-replay-newer = The replay is from a newer version of Twincade. Update Twincade to watch it.
store-replay-damaged = The file is damaged, or is not a Twincade replay.
store-replay-illegal = The replay breaks the rules: move { $number } is illegal.
store-replay-claim = The replay gives its “{ $field }” as { $claimed }, but playing it gives { $actual }.
store-replay-impossible = The replay is damaged: no such game can be played.
store-replay-unchecked = The replay could not be checked. Try again.

## Backups

backup-back-up = Back up
backup-restore = Restore
backup-written = Backup written to { $path }
backup-failed = The backup could not be written: { $why }.
backup-about-restoring = A backup holds an account with its save, settings and games. Restoring adds its games to any that are here, and is safe to repeat.
backup-drop-hint = Choose the backup, or drop it on this window.
backup-password = This is a backup of { $name }. Type the password that the account had when it was made.
backup-other-password = An account of this name is here, with another password. Log in to it first, then restore.
backup-replace-text = Saved here: { $here }. In the backup: { $there }. An account has one save.
backup-game = { $mode }, { $score } points, { $time }
backup-long-game = a long game
backup-keep-save = Keep the one here
backup-take-save = Take the backup's
backup-restoring = Restoring your games…
backup-restored = The backup has been restored.
backup-missing = That file could not be found.
backup-unreadable = The file could not be read: { $why }.
backup-too-large = The file is over the limit of { $mib } MiB. Nothing was restored.
backup-newer = The backup is from a newer version of Twincade. Update Twincade to restore it.
backup-damaged = The file is damaged, or is not a Twincade backup. Nothing was restored.
backup-modified = The backup was edited or damaged after it was made. Nothing was restored.
