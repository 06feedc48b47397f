"""The commands that need both the series and a toolchain."""
