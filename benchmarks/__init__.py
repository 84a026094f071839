"""Speed and size, measured in Chromium. `make bench` runs them all."""
