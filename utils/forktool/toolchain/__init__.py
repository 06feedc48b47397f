"""Building the tools, and running them."""
