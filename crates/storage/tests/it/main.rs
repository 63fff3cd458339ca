//! Tests of the back ends and the envelope, through the public interface.
#![cfg(test)]

mod back_ends;
mod disk;
mod format;
mod write_behind;
