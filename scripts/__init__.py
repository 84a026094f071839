"""Tools for working on Puzzlebox. Run them from the project folder: python -m scripts.NAME."""
