name: Full build

on:
  pull_request:
    paths: &series
      - series
      - upstream.toml
      - llvm/**
      - mlir/**
      - clang/**
      - cmake/**
      - .github/workflows/full-build.yml
  # A pull request can read only its own caches and those of main.
  push:
    branches: [main]
    paths: *series
  # A cache expires after a week without use.
  schedule:
    - cron: "17 3 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: full-build-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  from-source:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      volumes:
        - /usr/local/lib/android:/unused/android
        - /usr/share/dotnet:/unused/dotnet
    timeout-minutes: 360
    env:
      CCACHE_DIR: /tmp/ccache
      CCACHE_MAXSIZE: 2G
      # The tests that run programs need X86. The other runs add ARM and RISC-V.
      TARGETS: AArch64;AMDGPU;X86${{ github.event_name != 'pull_request' && ';ARM;RISCV' || '' }}
    steps:
      # The build, the work tree and the cache take 12 GB, and a runner promises 14.
      - name: Make room
        run: find /unused -mindepth 2 -delete && df -h .
      - name: Install the host tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            ca-certificates ccache clang-19 git lld-19 python3 zstd
      - uses: actions/checkout@v5
      - uses: actions/cache/restore@v5
        with:
          path: /tmp/ccache
          key: ccache-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ccache-
      # This stops before the job does, so that the next run can go on from the cache.
      - name: Build with assertions
        timeout-minutes: 300
        run: utils/fork build --full --assertions -- "-DLLVM_TARGETS_TO_BUILD=$TARGETS"
      - run: utils/fork test --full
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: /tmp/ccache
          key: ccache-${{ github.run_id }}-${{ github.run_attempt }}
