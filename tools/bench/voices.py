"""Prints 50 lines of table talk with the names hidden: `python -m tools.bench.voices KEY_FILE`.

A reader matches each line to a character, and the key, which goes to the file, marks the answers.
"""

import argparse
from pathlib import Path
from random import Random

from ohhell.text.voices import VOICES

LINES, SEED = 50, 1
ABOUT = {
    "Bea": "a cheerful baker",
    "Felix": "an old sailor",
    "Ingrid": "a professor, dry and sure of herself",
    "Juno": "a racing driver, loud and reckless",
    "Mabel": "a kindly grandmother",
    "Otto": "a fussy accountant",
    "Pip": "a schoolchild, new to the game",
    "Ravi": "a dreamer, who trusts to the stars",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", type=Path, help="the file to write the key to")
    key = parser.parse_args().key
    spoken = [(name, line) for name, voice in VOICES.items() for lines in voice for line in lines]
    sample = list(enumerate(Random(SEED).sample(spoken, LINES), 1))
    print(*(f"{name}: {about}" for name, about in ABOUT.items()), "", sep="\n")
    print(*(f"{number}. {line.format(name='X')}" for number, (_, line) in sample), sep="\n")
    key.write_text("".join(f"{number}. {name}\n" for number, (name, _) in sample), encoding="utf-8")


if __name__ == "__main__":
    main()
