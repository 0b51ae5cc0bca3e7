# Publishes the game at https://YOUR-NAME.github.io/YOUR-REPOSITORY/ after each push.
#
# GitHub asks for two clicks first: in the Actions tab of a fork, enable workflows; and under
# Settings > Pages > Source, choose "GitHub Actions". Until then this does nothing.
#
# The page leaves out the sketch's source, and so the code view. To publish that too, set the
# variable PUBLISH_SOURCE to yes, under Settings > Secrets and variables > Actions > Variables.
# To publish examples/extra/main.rs in place of src/main.rs, set PUBLISH_EXAMPLE to extra.
name: Publish the page

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

# One at a time, so that an older push cannot overwrite a newer one.
concurrency: pages

jobs:
  publish:
    if: github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-unknown-unknown && rustc --version >.rust-version
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: page-${{ hashFiles('.rust-version', 'Cargo.*') }}
      - run: cargo web ${EXAMPLE:+--example "$EXAMPLE"} ${{ vars.PUBLISH_SOURCE == 'yes' && '--source' || '' }}
        env:
          EXAMPLE: ${{ vars.PUBLISH_EXAMPLE }}
      - uses: actions/upload-pages-artifact@v5
        with:
          # It holds only index.html.
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v5
