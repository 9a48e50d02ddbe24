name: Pages

on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  site:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup target add wasm32-unknown-unknown
      - run: python3 scripts/build_site.py site --url "$ADDRESS" --server "$SERVER"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
