name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Newer releases of clippy bring new lints, which should not break an unrelated change.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The promises are checked against the commit of the first release.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: .ci/run
        env:
          # Ubuntu has Chromium only as a snap.
          CHROMIUM: /usr/bin/google-chrome

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --workspace --locked
