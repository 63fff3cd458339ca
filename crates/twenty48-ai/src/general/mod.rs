//! Search for boards of any shape.
