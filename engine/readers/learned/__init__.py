"""A small trained reader. It vetoes and suggests, and is never believed alone."""
