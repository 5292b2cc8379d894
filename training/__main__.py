"""`python -m training`: add problems to the bank, train the learned reader, and score it."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import packs.loader
from training import bank, scoring
from training.examples import example_of, public_entries
from training.labels import labelled
from training.plain import plain_entries

PACK = Path(__file__).parent.parent / "packs" / "learned"
PLAIN_PROBLEMS = 3000


def add(options: argparse.Namespace) -> None:
    bank.add(options.file.read_text("utf-8"), options.name)


def train(options: argparse.Namespace) -> None:
    from training.train import Plan, train

    entries = [*bank.entries(bank.TRAINING), *(e for p in options.sets for e in public_entries(p))]
    entries += plain_entries(PLAIN_PROBLEMS, Random(options.seed))
    with ProcessPoolExecutor(options.threads) as pool:
        examples = list(filter(None, pool.map(example_of, entries, chunksize=500)))
    print(f"{len(examples)} examples from {len(entries)} problems", flush=True)
    sizes = (options.epochs, options.width, options.layers, options.seed, options.threads)
    train(examples, Plan(*sizes, options.checkpoint), options.pack)


def score(options: argparse.Namespace) -> None:
    for path in options.sets:
        print(path)
        for name, (count, total) in scoring.summary(_scores(path, options.jobs)).items():
            if total:
                print(f"  {name}: {count} of {total} ({count / total:.1%})")


def calibrate(options: argparse.Namespace) -> None:
    scores = _scores(bank.HELD_OUT, options.jobs)
    for bar in (*scoring.ANSWER_BARS, "confidence"):
        print(f"{bar}\tright\twrong\tfloor")
        print(*("{}\t{}\t{}\t{:.4f}".format(*row) for row in scoring.curve(scores, bar)), sep="\n")
    rows = "".join(f"{bar}\t{weight}\n" for bar, weight in scoring.bars(scores).items())
    (PACK / "bars.tsv").write_bytes(
        f"# Written by `python -m training calibrate`.\n{rows}".encode()
    )
    packs.loader.seal(PACK)
    print(rows, end="")


def _scores(path: Path, jobs: int) -> list[scoring.Score]:
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(scoring.score, labelled(path), chunksize=100))


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    commands = parser.add_subparsers(required=True)
    adding = commands.add_parser("add", help="add a file of problems, holding out a tenth")
    adding.add_argument("file", type=Path)
    adding.add_argument("name", help="the bank file that they join")
    adding.set_defaults(run=add)
    training = commands.add_parser("train", help="train, and write the pack; needs PyTorch")
    training.add_argument("sets", nargs="*", type=Path, help="MIT-licensed JSON Lines sets")
    for name, default in (
        ("epochs", 17),
        ("width", 128),
        ("layers", 3),
        ("seed", 1),
        ("threads", 2),
    ):
        training.add_argument(f"--{name}", type=int, default=default)
    training.add_argument("--checkpoint", type=Path, default=Path("checkpoint.pt"))
    training.add_argument("--pack", type=Path, default=PACK)
    training.set_defaults(run=train)
    scored = commands.add_parser("score", help="score both readers on bank files or JSON Lines")
    scored.add_argument("sets", nargs="+", type=Path)
    scored.set_defaults(run=score)
    calibrating = commands.add_parser("calibrate", help="set the bars on the held-out problems")
    calibrating.set_defaults(run=calibrate)
    for command in (scored, calibrating):
        command.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
