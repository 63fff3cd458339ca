//! A desktop arcade with two games: 2048 and Defender.
