"""Build `packs/wordnet` from WordNet 3.0 (Debian's `wordnet-base`).

uv run python scripts/build_wordnet_pack.py WORDNET_FOLDER
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from packs.loader import ROOT, seal

# WordNet's lexicographer files, as the classes that the reader tells apart.
CLASSES = {
    5: "animal", 6: "object", 8: "object", 13: "food", 14: "group", 15: "place", 17: "place",
    18: "person", 20: "plant", 21: "money", 27: "substance", 28: "time",
}  # fmt: skip
PLAIN_WORD = re.compile(r"[a-z]{2,14}")
SENSES_KEPT = 3
POS_OF_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


@dataclass(frozen=True)
class Synset:
    file: int
    words: list[str]
    parents: list[str]


def records(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))


def read_synsets(folder: Path) -> dict[str, Synset]:
    synsets = {}
    for fields in records(folder / "data.noun"):
        words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        pointers = fields[: fields.index("|")]
        parents = [pointers[i + 1] for i, field in enumerate(pointers) if field == "@"]
        synsets[fields[0]] = Synset(int(fields[1]), words, parents)
    return synsets


def noun_rows(folder: Path, uses: Counter[tuple[str, str]]) -> tuple[list[str], list[str]]:
    synsets = read_synsets(folder)
    ids: dict[str, int] = {}
    kinds: list[str] = []

    def kind_id(offset: str) -> str:
        if offset not in ids:
            parents = " ".join(kind_id(parent) for parent in synsets[offset].parents)
            ids[offset] = len(kinds)
            kinds.append(f"{len(kinds)}\t{parents}")
        return str(ids[offset])

    nouns = []
    for fields in records(folder / "index.noun"):
        word = fields[0]
        senses = [s for s in fields[-int(fields[2]) :] if word in synsets[s].words]
        if not PLAIN_WORD.fullmatch(word) or not senses:
            continue
        concrete = [s for s in senses[1:] if synsets[s].file in (5, 6, 13, 20)]
        kept = [senses[0], *concrete][:SENSES_KEPT]
        noun_class = CLASSES.get(synsets[senses[0]].file, "other")
        if uses[word, "noun"] or noun_class != "other" or len(word) <= 9:
            listed = " ".join(map(kind_id, kept))
            nouns.append(f"{word}\t{uses[word, 'noun']}\t{noun_class}\t{listed}")
    return nouns, kinds


def main(folder: Path) -> None:
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in records(folder / "cntlist.rev"):
        word, _, rest = key.partition("%")
        uses[word, POS_OF_KEY[rest[0]]] += int(count)
    nouns, kinds = noun_rows(folder, uses)
    files = {
        "nouns": ["# noun, uses in the tagged corpus, class, its senses in kinds.tsv", *nouns],
        "kinds": ["# sense, the senses that it is a kind of", *kinds],
    }
    for name, pos in (("verbs", "verb"), ("adjectives", "adj"), ("adverbs", "adv")):
        words = (f[0] for f in records(folder / f"index.{pos}") if PLAIN_WORD.fullmatch(f[0]))
        files[name] = [f"{w}\t{uses[w, pos]}" for w in words if uses[w, pos] or len(w) <= 9]
    for name, pos in (("plurals", "noun"), ("verb_forms", "verb"), ("degrees", "adj")):
        known = {row.partition("\t")[0] for row in files[{"adj": "adjectives"}.get(pos, pos + "s")]}
        files[name] = [f"{f[0]}\t{f[1]}" for f in records(folder / f"{pos}.exc") if f[1] in known]
    pack = ROOT / "wordnet"
    for name, rows in files.items():
        (pack / f"{name}.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")
    notice = (folder / "index.noun").read_text(encoding="utf-8").splitlines()[:29]
    (pack / "LICENSE").write_text("".join(line.strip()[2:].strip() + "\n" for line in notice))
    seal(pack)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
