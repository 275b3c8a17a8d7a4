"""What healthy traffic on the Responses API looks like: the schemas, the rules, and who applies them."""

from wirepin.contract.baseline import Baseline
from wirepin.contract.checker import Checker
from wirepin.contract.policy import PROFILES, Policy
from wirepin.contract.rule import Finding, Rule
from wirepin.contract.rules import RULES, rule_named

__all__ = ["PROFILES", "RULES", "Baseline", "Checker", "Finding", "Policy", "Rule", "rule_named"]
