#!/bin/sh
# Builds the libraries for `cargo live` and `cargo test`. It leaves the sketch alone, since an error
# there must not keep the editor from opening.
set -e
cargo live --prepare
