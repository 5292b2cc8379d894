"""Independent sources of readings and workings. None imports another."""
