name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm # .ci/run installs Debian's Chromium
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run

  app:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux app needs a C library at least as new as the one that it was built with.
          - { os: ubuntu-24.04, container: "python:3.13-bookworm" }
          - { os: windows-2025, container: "" }
          - { os: macos-15, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: matrix.container == ''
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build
        run: |
          python -m pip install ".[app]"
          python packaging/build.py
      - name: The tag must be the version
        run: ls dist/kitgen-"${GITHUB_REF_NAME#v}"-*
      - name: Check
        run: |
          python -m pip install pytest playwright
          python -m playwright install --with-deps --only-shell chromium
          python -m pytest packaging/checks
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
          compression-level: 0

  # Only this job may write, and it runs none of the project's code.
  release:
    needs: [tests, app]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - name: Attach the apps to the tag's release, or to a new draft
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
