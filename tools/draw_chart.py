#!/usr/bin/env python3
"""Draw the README's chart from the benchmark's figures. Usage: draw_chart.py FIGURES.json > SVG"""

import json
import sys
from pathlib import Path

WIDTH, LABEL_WIDTH, VALUE_WIDTH, ROW_HEIGHT, TOP = 640, 90, 150, 30, 44
OURS, PEERS, INK = "#2f7d4f", "#9aa3ab", "#24292f"


def parsing_rates(path: Path) -> dict[str, float]:
    """Megabytes a second on all the pages, by parser. A peer counts with its faster variant."""
    rows = json.loads(path.read_text())
    row = next(r for r in rows if (r["group"], r["work"]) == ("parse", "all pages"))
    rates: dict[str, float] = {}
    for name, seconds in row["scores"].items():
        rates.setdefault(name.split()[0], row["bytes"] / seconds / 1e6)
    return rates


def draw(rates: dict[str, float]) -> str:
    height = TOP + ROW_HEIGHT * len(rates) + 6
    scale = (WIDTH - LABEL_WIDTH - VALUE_WIDTH) / max(rates.values())
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'font-family="sans-serif" font-size="14" fill="{INK}">',
        '<rect width="100%" height="100%" rx="6" fill="white"/>',
        '<text x="12" y="26" font-weight="bold">Parsing real pages on one thread</text>',
    ]
    for row, (name, rate) in enumerate(rates.items()):
        y, length = TOP + row * ROW_HEIGHT, round(rate * scale)
        color = OURS if row == 0 else PEERS
        parts += [
            f'<text x="12" y="{y + 15}">{name}</text>',
            f'<rect x="{LABEL_WIDTH}" y="{y}" width="{length}" height="20" fill="{color}"/>',
            f'<text x="{LABEL_WIDTH + length + 8}" y="{y + 15}">{rate:,.0f} MB/s</text>',
        ]
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    print(draw(parsing_rates(Path(sys.argv[1]))))
