# Publishes the browser build. In the repository's settings, Pages must have GitHub Actions as its source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends clang llvm
      - run: scripts/web build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
