"""A Roulette bot for `chambers bot` and `chambers compete`: one state in, one move out."""
import json, sys

for line in sys.stdin:
    frame = json.loads(line)
    state, peek, legal = frame["state"], frame["secret"], frame["legal"]
    items = state["players"][frame["seat"]]["items"]
    live = peek["live"] if peek else state["liveLeft"] / (state["liveLeft"] + state["blankLeft"])
    wanted = {"heal": True, "search": 0 < live < 1, "bomb": live > 0.5}
    target = "self" if live < 0.5 else "enemy"
    uses = [m for m in legal if m["type"] == "useItem" and wanted[items[m["payload"]["slot"]]]]
    shots = [m for m in legal if m["type"] == "fire" and m["payload"]["target"] == target]
    print(json.dumps((uses + shots)[0]), flush=True)
