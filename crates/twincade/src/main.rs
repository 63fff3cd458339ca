//! Opens Twincade.

use clap::Parser;

fn main() -> std::process::ExitCode {
    twincade::run(&twincade::Call::parse())
}
