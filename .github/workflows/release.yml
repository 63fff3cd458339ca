name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the programs need no newer C library than it has.
          - { os: ubuntu-22.04, kinds: deb tar }
          - { os: windows-latest, kinds: windows }
          - { os: macos-latest, kinds: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libudev-dev pkg-config dpkg-dev help2man
      - if: runner.os == 'macOS'
        run: brew install librsvg
      - run: for kind in ${{ matrix.kinds }}; do scripts/package "$kind"; done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/twincade*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes twincade*
        env:
          GH_TOKEN: ${{ github.token }}
