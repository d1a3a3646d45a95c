name: Publish to Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    if: ${{ !github.event.repository.fork }} # A club's fork changes its settings, not the code.
    uses: ./.github/workflows/test.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pages: read
    steps:
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5 # Node precompiles the Python, which halves the time to start.
        with:
          node-version: 22
      - name: Build the site, with the single file beside it
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          python -m red7core build site --config red7.toml --address "$ADDRESS"
          python -m red7core build --single-file site/red7.html --config red7.toml --address "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: [test, build]
    if: ${{ !cancelled() && !failure() }} # Also when the tests were skipped.
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
