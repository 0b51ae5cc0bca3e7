# Runs `cargo test` after each push. The summary of the run, in the Actions tab, shows each step.
name: Check the steps

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - run: rustc --version >.rust-version
      - id: cache
        uses: actions/cache/restore@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: checks-${{ hashFiles('.rust-version', 'Cargo.*', 'library/**') }}
      - name: Build the library
        # Cargo goes by dates, and a checkout makes each file new. The key has told if one changed.
        run: |
          find library -type f -exec touch --date 2000-01-01 {} +
          cargo test --no-run
      # Now, because nothing is saved after a step has failed, as it does on unfinished work.
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: cargo test
        # Named, bash fails when any command of a pipe does. Indented, the report keeps its columns.
        shell: bash
        run: cargo test --quiet 2>&1 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
