import re

import pytest

from scripts import rules_page
from wirepin.contract import RULES, Checker, Policy, rule_named
from wirepin.contract.example import exchange_of
from wirepin.errors import SettingsError
from wirepin.wire.redact import find_credentials


def rules_broken(document):
    exchange, checker = exchange_of(document), Checker(Policy(**document["settings"]))
    found = [*checker.before(exchange.request, 1), *checker.check(exchange, 1)]
    return [finding.rule for finding in found] + ["secret/credential" for _ in find_credentials(exchange)]


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_the_failing_example_breaks_its_rule_alone_and_the_passing_one_keeps_it(rule):
    assert rules_broken(rule.example.document(failing=True)) == [rule.id]
    assert set(rules_broken(rule.example.document(failing=False))) <= {"error/reported"} - {rule.id}
    assert rule.passing != rule.failing


def test_ids_are_well_formed_and_rules_explain_only_real_ones():
    for rule in RULES.values():
        assert re.fullmatch(
            r"(route|request|response|stream|tool|turn|usage|error|secret)/[a-z0-9-]+", rule.id
        )
        assert set(rule.explains) <= RULES.keys() - {rule.id}


def test_the_rules_page_is_current():
    assert rules_page.PAGE.read_text(encoding="utf-8") == rules_page.page(), (
        "run python scripts/rules_page.py"
    )


def test_a_misspelt_rule_gets_the_nearest_id():
    with pytest.raises(SettingsError, match="did you mean 'response/truncated'"):
        rule_named("response/truncate")
