//! Internal to Twincade: accounts, seals and safe writing.
