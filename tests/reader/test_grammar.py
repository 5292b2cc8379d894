"""Each grammar rule gives each of its examples exactly one parse."""

import pytest

import engine.readers.grammar.syntax  # noqa: F401  (registers the rules)
from engine.readers.grammar.syntax.chart import RULES, Chart
from engine.text.lexicon import load_lexicon
from engine.text.names import names_in
from engine.text.problem import problem_of
from engine.text.sentences import read_sentences

EXAMPLES = [(rule, example) for rule in RULES for example in rule.examples]


@pytest.mark.parametrize(("rule", "example"), EXAMPLES, ids=[f"{r.id}:{e}" for r, e in EXAMPLES])
def test_example_has_one_parse(rule, example):
    lexicon = load_lexicon()
    # Mid-sentence, a capital marks a name.
    sentences = read_sentences(problem_of(f"Well , {example}", lexicon), lexicon)
    tokens = [token for sentence in sentences for token in sentence][2:]
    chart = Chart(tokens, lexicon, names_in(sentences, lexicon))
    assert len([end for end, _, _ in rule.apply(chart, 0) if end == len(tokens)]) == 1


def test_every_rule_has_an_example_and_its_own_id():
    assert all(rule.examples for rule in RULES)
    assert len({rule.id for rule in RULES}) == len(RULES)
