"""What a live endpoint really supports.

Sending and judging are apart: a verdict is a function of a scenario's exchanges and nothing else, so the
cassettes that a probe leaves give the same report offline.
"""

from wirepin.probe.folder import read
from wirepin.probe.rules import PROBE_RULES
from wirepin.probe.scenarios import SCENARIOS, Scenario, chosen
from wirepin.probe.sending import Plan, probe

__all__ = ["PROBE_RULES", "SCENARIOS", "Plan", "Scenario", "chosen", "probe", "read"]
