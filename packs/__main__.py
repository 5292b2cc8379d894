"""`python -m packs NAME…` reseals the named packs after an edit."""

import sys

from packs.loader import ROOT, seal

for name in sys.argv[1:]:
    seal(ROOT / name)
