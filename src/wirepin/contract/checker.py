"""Runs the rules over the exchanges of one cassette, in order, and keeps one finding for each cause."""

from wirepin.contract.case import Case
from wirepin.contract.memory import Memory
from wirepin.contract.policy import Policy
from wirepin.contract.rule import Finding, Hit
from wirepin.contract.rules import CHECKS
from wirepin.contract.rules.errors import REPORTED
from wirepin.contract.rules.route import CHAT_API
from wirepin.wire import Exchange, Request, Route

__all__ = ["Checker"]

_MOST_OF_A_RULE = 10
_BAD_REQUEST = (400, 404, 422)


class Checker:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self._memory = Memory()
        self._causes: set[tuple[str, str]] = set()

    def before(self, request: Request, number: int) -> list[Finding]:
        """What a tape refuses to send or to answer."""
        if request.route is not Route.CHAT or self.policy.allow_chat:
            return []
        message = f"a chat call went to {request.parts.path}; expected {self.policy.route or '/v1/responses'}"
        return self._findings([CHAT_API.at("/request", message)], number)

    def check(self, exchange: Exchange, number: int) -> list[Finding]:
        if not exchange.route.is_responses:
            return []
        case = Case(exchange, self.policy, self._memory)
        hits: list[Hit] = []
        for check in CHECKS:
            hits += check(case)
        if case.reply:
            self._memory.keep(exchange, case.reply)
        if exchange.response.status in _BAD_REQUEST and any(
            hit.pointer.startswith("/request") for hit in hits
        ):
            hits = [
                hit for hit in hits if hit.rule is not REPORTED
            ]  # the refusal is only that fault's effect
        return self._findings(hits, number) if hits else []

    def _findings(self, hits: list[Hit], number: int) -> list[Finding]:
        # An accepted fault still explains its side effects, or accepting one would take several ids.
        silent = {effect for hit in hits for effect in hit.rule.explains}.union(self.policy.accept)
        findings = []
        counts: dict[str, int] = {}
        for rule, pointer, message, cause in hits:
            if cause is not None:
                if (rule.id, cause) in self._causes:
                    continue
                self._causes.add((rule.id, cause))
            counts[rule.id] = counts.get(rule.id, 0) + 1
            if rule.id not in silent and counts[rule.id] <= _MOST_OF_A_RULE:
                findings.append(rule.finding(number, pointer, message))
        return findings
