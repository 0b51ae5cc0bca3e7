#!/bin/sh
# Builds the libraries for `cargo live` and `cargo test`. It leaves the sketch alone, since an error
# there must not keep the editor from opening.
set -e
cargo build --package minesweeper --features live --bin live
cargo build --package minesweeper --lib --target wasm32-unknown-unknown
cargo build --package minesweeper --lib
