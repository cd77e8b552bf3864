name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_TERM_COLOR: always
  # The workspace's rust-version. A newer clippy must not turn an unchanged project red.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Check and test, on software Vulkan and GL
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Check and test, without an adapter or a display
        if: runner.os != 'Linux'
        run: cargo xtask ci --no-devices

  outside:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot take a dependency from a shallow clone.
          fetch-depth: 0
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Use the engine from outside the checkout
        run: cargo xtask outside --exact --yes

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - name: Play the demos in Chromium, on WebGL2 and WebGPU
        run: cargo xtask web --test --yes
        env:
          # Ubuntu lets only this one make its sandbox.
          NUT_CHROMIUM: /usr/bin/google-chrome
      - name: Ship a new game for the browser
        run: cargo xtask new "$RUNNER_TEMP/a game" && cd "$RUNNER_TEMP/a game" && cargo ship web
      - name: Lint the browser's code
        run: cargo clippy --package nut-demos --target wasm32-unknown-unknown --profile web --target-dir target/web -- -D warnings
