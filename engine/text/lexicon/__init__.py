"""What the reader knows about words, drawn from the packs."""

from engine.text.lexicon.lexicon import Lexicon, load_lexicon

__all__ = ["Lexicon", "load_lexicon"]
