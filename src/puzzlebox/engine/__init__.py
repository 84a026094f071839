"""What every game shares. Portable: this package also runs on MicroPython, in the browser."""
