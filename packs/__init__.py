"""Words and world facts as checksummed, tab-separated data."""

from packs.loader import Pack, PackError, load

__all__ = ["Pack", "PackError", "load"]
