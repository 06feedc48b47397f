# What the tools of either build call themselves in --version.
set(FORK_VENDOR llvm-folds)
