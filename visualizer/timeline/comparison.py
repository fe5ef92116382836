"""What a race shows, in a table and in a sentence."""

from visualizer.search.steps import OVERFLOW, Effect
from visualizer.timeline.moment import Moment
from visualizer.words import say


def moves(moment: Moment) -> int | None:
    """The length of the route; -1 for none, and None while the run goes on."""
    if not moment.effects & Effect.END:
        return None
    maze = moment.maze
    if moment.count(Effect.ROUTE) or moment.run.panels.tally or not maze.is_plain:
        return moment.count(Effect.ROUTE) - 1
    # A student's code may give distances, and no route.
    start, exit = (int(moment.distances[cell]) for cell in (*maze.starts, *maze.exits))
    return exit - start if start and exit else -1


def route_cost(moment: Moment) -> int | None:
    """As `moves`, but of the cost."""
    length = moves(moment)
    return length if length is None or length < 0 else moment.timeline.route_cost


def conclusion(left: Moment, right: Moment) -> str:
    """Words for the counts as they stand. It claims nothing that the table does not show."""
    a, b = left.counts, right.counts
    facts = {f"{side}_{name}": count for side, counts in (("a", a), ("b", b)) for name, count in counts.items()}
    first, second = moves(left), moves(right)
    if not left.index and not right.index:
        return say("compare.ready")
    for side, moment in (("left", left), ("right", right)):
        if moment.step.event is OVERFLOW:
            return say("compare.overflow", side=say(f"compare.{side}"), depth=moment.depth)
    if first is None and second is None:
        return say("compare.level", **facts)
    if first is None or second is None:
        side, counts = ("right", b) if first is None else ("left", a)
        return say("compare.one-done", side=say(f"compare.{side}"), marked=counts["marked"])

    if not all(side.run.panels.tests and not side.run.panels.tally for side in (left, right)):
        return say("compare.own-code", **facts)
    if first < 0:
        route = say("compare.no-route")
    elif left.maze.costs:
        a_cost, b_cost = route_cost(left), route_cost(right)
        route = say("compare.costs", a_moves=first, b_moves=second, a_cost=a_cost, b_cost=b_cost)
    elif first == second:
        route = say("compare.same-length", moves=first)
    else:
        route = say(
            "compare.shorter",
            side=say("compare.left" if first < second else "compare.right"),
            short=min(first, second),
            long=max(first, second),
        )
    if a["marked"] == b["marked"] and a["calls"] and b["calls"] and a["calls"] != b["calls"]:
        near = abs(a["tests"] - b["tests"]) <= max(a["tests"], b["tests"]) / 10 + 1
        return f"{route} {say('compare.same-tests' if near else 'compare.calls', **facts)}"
    return f"{route} {say('compare.marked', **facts)}"
