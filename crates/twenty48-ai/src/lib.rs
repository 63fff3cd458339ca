//! A fast and strong 2048 player, trainer, solver and reviewer.
