//! Tests of the `review` module.
