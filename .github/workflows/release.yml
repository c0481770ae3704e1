name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Build, test, lint and check types
        run: .ci/run
      - name: Give the tested build this repository's addresses
        run: npx tsx tools/stamp-release.ts
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        # A version such as 1.0.0-beta is a pre-release, which Foundry's check for updates does not see.
        run: >
          gh release create "$GITHUB_REF_NAME" shattered-worlds.zip dist/system.json dist/play/*.html
          --verify-tag --generate-notes --prerelease=${{ contains(github.ref_name, '-') }}
