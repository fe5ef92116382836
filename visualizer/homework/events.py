"""The steps of a student's code. Both processes import this module, so the events' codes agree."""

from visualizer.search.steps import Effect, Event

LINE = Event("own-line", "line")
CALL = Event("own-call", "visit", Effect.CALL)
RETURN = Event("own-return", "return", Effect.RETURN, bool)
RESUME = Event("own-resume", "resume", value_type=bool)
MARK = Event("own-mark", "mark", Effect.MARK)
BLOCK = Event("own-block", "block", Effect.BLOCK)
UNMARK = Event("own-unmark", "unmark", Effect.UNMARK)
DISTANCE = Event("own-distance", "distance", Effect.DISTANCE, int)
JOIN = Event("own-join", "join", Effect.JOIN)
LEAVE = Event("own-leave", "visit", Effect.LEAVE)
ROUTE = Event("own-route", "route", Effect.ROUTE)
END = Event("own-end", "end", Effect.END, bool)  # true if all is well
