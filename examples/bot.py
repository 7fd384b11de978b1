"""A Hammurabi bot that feeds everyone, buys land when it is cheap and sells when it is dear.

Run it with: granary sim hammurabi --bot 'python3 examples/bot.py'
"""

import json
import sys
from typing import Any


def orders(settings: dict[str, Any], state: dict[str, Any]) -> dict[str, int]:
    """Chooses one year's orders, under the standard rules of seed and planting."""
    people, acres, grain, price = (state[key] for key in ("people", "acres", "grain", "price"))
    need = people * settings["food"]["ration"]
    last_year = state["year"] == settings["years"]
    # The last harvest adds nothing to the score.
    hands = 0 if last_year else people * settings["farming"]["acres_per_person"]

    # Whatever food and seed leave over goes into land; a shortfall comes out of it.
    buy = max((grain - need - min(hands, acres)) // price, -acres)
    if not last_year and 2 * price > sum(settings["land"]["price"]):
        buy = min(buy, 0, hands - acres)

    store = grain - buy * price
    feed = min(need, store)
    return {"buy": buy, "feed": feed, "plant": min(hands, acres + buy, store - feed)}


for line in sys.stdin:
    turn = json.loads(line)
    # Without the flush, the answer would wait in a buffer until the simulator gave up.
    print(json.dumps(orders(turn["settings"], turn["state"])), flush=True)
