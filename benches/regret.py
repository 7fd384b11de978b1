"""How many games tell two players apart, by score and by loss: python benches/regret.py PROGRAM

A gap counts as shown once it is twice its standard error.
"""

import csv
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

GAMES = 5000
EXAMPLE = f'"{sys.executable}" "{Path(__file__).parent.parent / "examples" / "bot.py"}"'
PAIRS = [
    ("hammurabi", ["--bot", EXAMPLE], ["--player", "default"]),
    ("village", ["--player", "full-guard"], ["--player", "advisor"]),
    ("peasants", ["--player", "default"], ["--player", "advisor"]),
]


def play(program: str, scenario: str, player: list[str]) -> list[dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "games.csv"
        options = ["--games", str(GAMES), "--regret", "--csv", str(table)]
        subprocess.run([program, "sim", scenario, *player, *options], check=True, capture_output=True)
        return list(csv.DictReader(table.read_text().splitlines()))


def main(program: str) -> None:
    for scenario, *players in PAIRS:
        print(f"{scenario}: {players[0][1]} against {players[1][1]}")
        games = [play(program, scenario, player) for player in players]
        for column in ("score", "loss"):
            own, rival = ([float(game[column]) for game in played] for played in games)
            gaps = [one - other for one, other in zip(own, rival, strict=True)]
            gap = statistics.fmean(gaps)
            variances = (statistics.variance(own) + statistics.variance(rival), statistics.variance(gaps))
            apart, paired = (math.ceil(4 * variance / gap**2) for variance in variances)
            print(f"  {column:6}gap {gap:6.2f}: {apart:6,} games each on other seeds, {paired:4,} on the same")


if __name__ == "__main__":
    main(sys.argv[1])
