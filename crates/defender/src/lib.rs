//! The rules of Defender, with an autopilot.
