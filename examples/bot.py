"""A Caro bot for the exec protocol: it keeps its own stones together."""

import random
import sys


def distance(a: str, b: str) -> int:
    """How many king's moves lie between two cells, such as h8 and j9."""
    return max(abs(ord(a[0]) - ord(b[0])), abs(int(a[1:]) - int(b[1:])))


def choose(legal: list[str], own: list[str]) -> str:
    random.shuffle(legal)
    return max(legal, key=lambda cell: sum(distance(cell, stone) == 1 for stone in own))


request: dict[str, list[str]] = {}
for line in sys.stdin:
    key, *words = line.split()
    request[key] = words
    if key == "go":
        random.seed(request["seed"][0])
        own = request["moves"][int(request["seat"][0]) :: 2]
        print(choose(request["legal"], own), flush=True)
