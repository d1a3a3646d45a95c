"""How many events a device sends to one relay. Some relays take eight a minute from an address."""

EVENTS_A_MINUTE = 8
_LONGEST_WAIT = 30
"""The seconds that news may wait for room. Whoever would need longer plays too fast for any such relay."""
_BUSY = 6
_SPARE = 4
"""Whatever is no news gets at most so many events a minute, and none in a busy one."""


class Allowance:
    """The events of the last minute."""

    def __init__(self) -> None:
        self._sent: list[tuple[float, bool]] = []
        """When each was sent, and whether it was urgent."""

    def is_busy(self, now: float) -> bool:
        """Whether what is left of the minute must be kept for news."""
        self._sent = [(at, urgent) for at, urgent in self._sent if at + 60 >= now]
        return len(self._sent) >= _BUSY

    def permits(self, now: float, *, urgent: bool) -> bool:
        """Whether an event may go now."""
        if not self.is_busy(now):
            return urgent or sum(not was_urgent for _at, was_urgent in self._sent) < _SPARE
        if len(self._sent) < EVENTS_A_MINUTE:
            return urgent
        room_at = self._sent[-EVENTS_A_MINUTE][0] + 60
        return urgent and room_at - now > _LONGEST_WAIT

    def spend(self, now: float, *, urgent: bool) -> None:
        """Note that an event has gone."""
        self._sent.append((now, urgent))
