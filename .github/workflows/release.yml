name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # This fails unless the packed wasm computes the published hashes.
      - run: make dist VERSION="$GITHUB_REF_NAME" BASE_URL="$ADDRESS"
        env:
          ADDRESS: ${{ vars.BASE_URL }}
          CGO_ENABLED: "0" # so that the Linux binary needs no particular C library
      # A tag that was made on the Releases page has its release already.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*.zip dist/*.tar.gz dist/slopelab.html
        env:
          GH_TOKEN: ${{ github.token }}
