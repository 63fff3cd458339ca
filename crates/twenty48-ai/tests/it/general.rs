//! Tests of the `general` module.
