"""The steps of a learner's program."""

from dataclasses import replace

from visualizer.search.steps import Effect, Event

SET = Event("own-set", "line", placed=False)
TEST = Event("own-test", "line", value_type=bool, placed=False)
PRINT = Event("own-print", "output", placed=False)
PUT = Event("own-put", "line", placed=False)  # into a container that is not drawn
GET = Event("own-get", "line", placed=False)
BEGIN = Event("own-begin", "line", placed=False)

CALL = Event("own-call", "visit", Effect.CALL)
RETURN = Event("own-return", "return", Effect.RETURN, bool)
PASS_BACK = Event("own-pass-back", "return", Effect.RETURN | Effect.ROUTE, bool)
RESUME = Event("own-resume", "resume", value_type=bool)
# For a call that is about no cell.
PLAIN_CALL, PLAIN_RETURN, PLAIN_RESUME = (replace(event, placed=False) for event in (CALL, RETURN, RESUME))

MARK = Event("own-mark", "mark", Effect.MARK)
BLOCK = Event("own-block", "block", Effect.BLOCK)
UNMARK = Event("own-unmark", "unmark", Effect.UNMARK)
DISTANCE = Event("own-distance", "distance", Effect.DISTANCE, int)
NUMBER = Event("own-distance", "distance", Effect.NUMBER, int)  # on a cell that is marked already
VALUE = Event("own-set", "value", Effect.NUMBER, int)  # in a table that fits no maze
STRAY = Event("own-stray", "line")  # a mark on a wall, or off the board
JOIN = Event("own-join", "join", Effect.JOIN)
LEAVE = Event("own-leave", "visit", Effect.LEAVE)
DROP = Event("own-drop", "visit", Effect.LEAVE)  # It was still waiting when its container was replaced.
ROUTE = Event("own-route", "route", Effect.ROUTE)

END = Event("own-end", "end", Effect.END, bool, placed=False)  # true if the answer is right
UNJUDGED = Event("own-end", "end", Effect.END, placed=False)
