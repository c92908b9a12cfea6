"""Seeded damage to good input."""

import copy
import random

ODD_VALUES = (
    None, True, False, 0, -1, 1, 2, 13, 53, 10**30, -(10**30), 1.5, 1e308, float("nan"),
    "", " ", "AS", "10h", "N", "free", "whist", "none", "٣", "²", "é\n\x00\x1b[2J", "\ud800", "x" * 300,
    [], [[]], [None], [0], ["AS"], {}, {"base": 1}, {"": {}},
)  # fmt: skip


def damaged_data(data, times, seed=0):
    """Copies of parsed JSON, each with a value or two replaced, dropped or repeated."""
    rng = random.Random(seed)
    for _ in range(times):
        result = copy.deepcopy(data)
        for _ in range(rng.choice((1, 1, 2))):
            holder, key = rng.choice(list(_places(result)))
            match rng.randrange(6):
                case 0:
                    del holder[key]
                case 1 if isinstance(holder, list):
                    holder.append(holder[key])
                case _:
                    holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
        yield result


def damaged_bytes(data, times, seed=0):
    """Copies of a file, each cut short, or with bytes changed, added or lost."""
    rng = random.Random(seed)
    for _ in range(times):
        at = rng.randrange(len(data))
        noise = rng.choice((rng.randbytes(rng.randrange(4)), bytes([rng.choice(b'[]{}"=,\n\\09-')])))
        yield rng.choice((data[:at], data[:at] + noise + data[at + rng.randrange(4) :], noise + data))


def is_one_line(message):
    return 0 < len(message) < 1000 and message.isprintable()


def _places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])
