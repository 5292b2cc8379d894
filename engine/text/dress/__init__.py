"""Turns a problem as worksheets print it into the full sentences that the grammar reads."""

from engine.text.dress.asides import without_heading, without_instructions
from engine.text.dress.commands import commands_told
from engine.text.dress.fragments import fragments_filled
from engine.text.dress.prices import prices_told
from engine.text.dress.words import Sentences
from engine.text.lexicon import Lexicon


def in_full(sentences: Sentences, text: str, lexicon: Lexicon) -> Sentences:
    """No number is added, moved or dropped."""
    if not sentences:
        return sentences
    sentences = without_instructions(without_heading(sentences, text, lexicon), lexicon)
    sentences = commands_told(prices_told(sentences, text, lexicon), lexicon)
    return fragments_filled(sentences, lexicon)
