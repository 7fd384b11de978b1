"""The rules of thumb in docs/strategy.md, as a bot for `seasons`, `village`, `hammurabi` and `peasants`.

It follows the first so many of a game's rules: granary sim village --bot 'python3 examples/habits.py 2'
"""

import json
import sys
from typing import Any

State = dict[str, Any]
Orders = dict[str, Any]

# For the ranks that forgive a last famine: the tenths of the people who may starve in it, and the acres a person.
FAMINES = [(1, 18), (2, 13), (3, 10)]
# The buildings of Seasons that save lives or bring people, and then those that feed them.
FOR_LIVES = ["palisade", "ramparts", "infirmary", "butts", "shrine", "tower", "guildhall"]
WANTED = [*FOR_LIVES, "road", "mill", "inn", "gardens", "orchard", "fishery", "cellar"]
# By season: what a farmer grows in rain, and the raiders for 100 people at most.
SEASONS = {"spring": (2.0, 14), "summer": (2.0, 14), "autumn": (2.3, 16), "winter": (0.5, 14)}


def seasons(state: State, settings: State, rules: int) -> Orders:
    day, people = state["day"], state["workers"] + state["farmers"] + state["soldiers"]
    grown, threat = SEASONS[state["season"]]
    threat += (4 if day == 24 else 0) - (4 if rules >= 4 else 0)
    products, choice = state["products"], state["choices"][-1] if state["event"] else None
    is_quiet = rules >= 2 and state["raid_chance"] < 20
    if rules >= 3 and not state["event"]:
        spare = products - (0 if is_quiet else 4 * max(people * threat // 100 + 1 - state["soldiers"], 0))
        costs = {name: settings["buildings"][name]["cost"]["products"] for name in WANTED if name in state["choices"]}
        choice = next((name for name, cost in costs.items() if cost <= spare), None)
        products -= costs[choice] if choice else 0
    # Meals a head to have in store tonight.
    saved = max(day - 14, 0) if day < 19 else 0.8 * (24 - day)
    saved += 0.4 if state["event"] or state["answer"] else 0

    def growing_to(size: int) -> tuple[Orders, bool]:
        guard = (size * threat + 99) // 100
        soldiers = min(guard, state["soldiers"] + (0 if is_quiet else products // 4))
        soldiers = max(min(soldiers, int((state["food"] + size * (grown - 1.2)) / (grown + 1))), 0)
        # In rain, and with a margin for spoilage. Each who does not farm grows nothing, and eats one more.
        spare = 0.8 * state["food"] - 5 - 5 * (size - people) + size * (grown - 1 - saved) - soldiers * (grown + 1)
        stock = 4 * guard * (1.5 if day > 17 else 1) + (30 if rules >= 3 and day < 16 else 0)
        wanted = stock - products + 4 * max(soldiers - state["soldiers"], 0)
        workers = int(max(min(wanted, spare / (grown + 1), size - soldiers), 0))
        roles = {"workers": workers, "farmers": size - soldiers - workers, "soldiers": soldiers}
        return {"recruit": size - people, **roles, "choice": choice}, spare > 0 and (is_quiet or soldiers >= guard)

    sizes = range(people, people + min(state["travellers"], state["food"] // 5) + 1)
    return growing_to(max((size for size in sizes if growing_to(size)[1]), default=people))[0]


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
    if turn["scenario"] == "seasons":
        orders = seasons(turn["state"], turn["settings"], int(sys.argv[1]))
    else:
        play = {"village": village, "hammurabi": hammurabi, "peasants": peasants}[turn["scenario"]]
        orders = play(turn["state"], int(sys.argv[1]))
    print(json.dumps(orders), flush=True)
