name: Release

on:
  push:
    tags: ["**"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # It doesn't wait for the tests, so that a wrong tag or a missing key fails at once.
  build:
    # An arm64 runner would be faster, but the builder is proven only on Debian 12 for x86.
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged # It mounts, and registers an emulator for arm64 programs.
    timeout-minutes: 90
    outputs:
      files: ${{ steps.upload.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: >-
          scripts/release "$GITHUB_REF_NAME"
          "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
        env:
          TAPDECK_SIGNING_KEY: ${{ secrets.TAPDECK_SIGNING_KEY }}
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        id: upload
        with:
          path: build/release
          if-no-files-found: error
          compression-level: 0
          retention-days: 7

  # Only this job may write, and it runs none of the project's code.
  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          # Not by name, under which another job could put its own files.
          artifact-ids: ${{ needs.build.outputs.files }}
          path: release
      - run: >-
          gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes
          "Read [what has changed]($PAGES/CHANGELOG.md), and then
          [make a card]($PAGES/docs/owner/build.md) or [update one]($PAGES/docs/owner/update.md)."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          PAGES: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}
