"""The rules of thumb in docs/strategy.md, as a bot for `village`, `hammurabi` and `peasants`.

It follows the first so many of a game's rules: granary sim village --bot 'python3 examples/habits.py 2'
"""

import json
import sys
from typing import Any

State = dict[str, Any]
Orders = dict[str, int]

# For the ranks that forgive a last famine: the tenths of the people who may starve in it, and the acres a person.
FAMINES = [(1, 18), (2, 13), (3, 10)]


def village(state: State, rules: int) -> Orders:
    people = state["workers"] + state["farmers"] + state["soldiers"]
    percent = 17 if rules >= 2 else 18

    def guard(size: int) -> int:
        return (percent * size + 99) // 100

    def growing_to(size: int) -> Orders:
        # If all farmed, rain would leave this much above the last food. Each who does not farm takes 3 of it.
        spare = state["food"] - 5 * (size - people) + size - 1
        soldiers = min(guard(size), state["soldiers"] + state["products"] // 4, spare // 3)
        products = state["products"] - 4 * max(soldiers - state["soldiers"], 0)
        stock = 4 * ((guard(size) + 1) // 2)
        workers = max(min(stock - products, spare // 3 - soldiers, size - soldiers), 0)
        farmers = size - soldiers - workers
        return {"recruit": size - people, "workers": workers, "farmers": farmers, "soldiers": soldiers}

    sizes = range(people, people + state["food"] // 5 + 1)
    guarded = [size for size in sizes if growing_to(size)["soldiers"] >= guard(size)]
    if rules >= 3:
        guarded = [size for size in guarded if size >= 100 or guard(size + 1) > guard(size)]
    return growing_to(max(guarded, default=people))


def hammurabi(state: State, rules: int) -> Orders:
    people, acres, price = state["people"], state["acres"], state["price"]
    wealth, hands = state["grain"] + acres * price, 10 * people
    fed = min(people, wealth // 20)

    def land(fed: int, seed: int) -> int:
        return int(max(wealth - 20 * fed - seed, 0) // price)

    def reaches(fed: int, acres_each: int) -> bool:
        # A twentieth more than the rank asks allows for newcomers.
        return land(fed, 0) >= 1.05 * acres_each * fed

    if state["year"] < 10:
        most = max(land(fed, hands), min(hands, (wealth - 20 * fed) // (price + 1)))
        wanted = most if rules >= 2 else min(most, acres)
        wanted = min(wanted, hands) if rules >= 3 and price >= 23 else wanted
    else:
        if rules >= 4:
            plans = [(fed, 25)]
            for tenths, acres_each in FAMINES:
                plans += [(fed, acres_each), (min(fed, people - people * tenths // 10), acres_each)]
            fed = next((few for few, acres_each in plans if reaches(few, acres_each)), fed)
        wanted = land(fed, 0)
    return {"buy": wanted - acres, "feed": 20 * fed, "plant": min(wanted, hands, wealth - wanted * price - 20 * fed)}


def peasants(state: State, rules: int) -> Orders:
    if state["year"] == 5:
        return {"feed": state["grain"], "plant": 0}
    limit = 67 if rules >= 2 else state["people"]
    fed = max(min(limit, max(state["grain"] // 50, (state["grain"] - 2000) // 20)), 1)
    return {"feed": 20 * fed, "plant": min(15 * fed, 1000, (state["grain"] - 20 * fed) // 2)}


for line in sys.stdin:
    turn = json.loads(line)
    play = {"village": village, "hammurabi": hammurabi, "peasants": peasants}[turn["scenario"]]
    print(json.dumps(play(turn["state"], int(sys.argv[1]))), flush=True)
