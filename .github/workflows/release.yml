name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5 # Node precompiles the Python, which halves the time to start.
        with:
          node-version: 22
      - name: Build the site as a zip, and the single file
        run: |
          python -m red7core build site --config red7.toml
          python -m red7core build --single-file red7.html --config red7.toml
          cd site && zip --recurse-paths ../red7-site.zip .
      - name: Attach both to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # A release that was drafted on the website exists already.
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" red7-site.zip red7.html --clobber
