//! Tests of the `solver` module.
