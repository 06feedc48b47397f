name: Full build

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  from-source:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 360
    env:
      CCACHE_DIR: /tmp/ccache
      CCACHE_MAXSIZE: 4G
    steps:
      - name: Install the host tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            ca-certificates ccache clang-19 git lld-19 python3 zstd
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: /tmp/ccache
          key: ccache-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ccache-
      # This stops before the job does, so that the next run can go on from the cache.
      - name: Build AArch64, AMDGPU and X86 with assertions
        timeout-minutes: 300
        run: utils/fork build --full --assertions
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: /tmp/ccache
          key: ccache-${{ github.run_id }}-${{ github.run_attempt }}
      - run: utils/fork test --full
