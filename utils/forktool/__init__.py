"""The implementation of `utils/fork`."""
