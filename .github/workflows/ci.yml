# Tests every change. A tag such as v1.2.0 also becomes a release, with the downloads attached.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions: {}

# Both builds are on Debian 12: it meets packaging/floors.txt, and its glibc is the oldest that does.
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
    container:
      image: debian:12
      # Some tests mount a small disk, or enter a Debian 13 root.
      # sway keeps its buffers in /dev/shm, and dies in Docker's default of 64 MB.
      # Docker's default filter of system calls forbids the fixed addresses that Wine needs.
      options: >-
        --init --shm-size 2g --cap-add SYS_ADMIN
        --security-opt apparmor=unconfined --security-opt seccomp=unconfined
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run

  package:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: scripts/package linux
      - run: scripts/package windows
      - name: The tag is the version that was built
        run: test -f "dist/boxman-${GITHUB_REF_NAME#v}-linux.tar.gz"
      - uses: actions/upload-artifact@v5
        with:
          name: downloads
          path: dist/*
          if-no-files-found: error

  # The only job that may write, and it runs none of the project's code.
  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: downloads
          path: dist
      - name: Attach the downloads
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
