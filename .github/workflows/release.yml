name: Release

on:
  push:
    tags: ["**"]

permissions:
  contents: write

jobs:
  package:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install the host tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates gh git python3
          # The checkout belongs to the runner's user, and --version names its commit.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: utils/fork package
      - run: utils/fork test --package --against build/llvm-folds-*.tar.gz
      - name: Attach the archive and the .deb
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber \
            build/llvm-folds-*.tar.gz build/llvm-folds_*.deb
