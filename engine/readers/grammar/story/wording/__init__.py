"""Names a quantity, and words the answer, in the story's own words."""

from engine.readers.grammar.story.entities import listed
from engine.readers.grammar.story.wording.answers import answer
from engine.readers.grammar.story.wording.labels import label
from engine.readers.grammar.story.wording.phrases import fact_label, saying

__all__ = ["answer", "fact_label", "label", "listed", "saying"]
