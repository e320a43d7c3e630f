"""Checks the options that the public functions share."""

import operator
import re
import secrets

Box = tuple[int, int] | str | None


def word(option: object) -> str:
    """A pair is a range."""
    if isinstance(option, (tuple, list)):
        return "-".join(map(str, option))
    return "" if option is None else str(option)


def box_word(box: Box) -> str:
    return word(box).replace("-", "x")


def as_keywords(message: bytes) -> str:
    """The engine's message, with `max_grids` for --max-grids."""
    text = message.decode(errors="replace")
    return re.sub(r"(?<![^ (])--([a-z][a-z-]*)", lambda flag: flag[1].replace("-", "_"), text)


def whole(name: str, number: int, least: int = 0, most: int = 2**64 - 1) -> int:
    if not least <= operator.index(number) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return int(number)


def thread_count(threads: int | None) -> int:
    return 0 if threads is None else whole("threads", threads, 1, 1024)


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed)


def budget_of(budget: int | None) -> int:
    return 2**64 - 1 if budget is None else whole("budget", budget)
