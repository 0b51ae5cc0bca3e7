//! Tests of `src/platform`.

mod key_names;
