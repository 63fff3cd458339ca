//! Internal to Twincade: saves, replays and finished games.
