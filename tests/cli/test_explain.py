import pytest
from click.testing import CliRunner

from wirepin.cli import main
from wirepin.contract import RULES


def explain(*arguments):
    return CliRunner().invoke(main, ["explain", *arguments], catch_exceptions=False)


def listed(*arguments):
    return [line.split()[0] for line in explain(*arguments).stdout.splitlines()]


def test_it_lists_all_rules_or_one_group():
    assert listed() == list(RULES)
    assert listed("usage") == [name for name in RULES if name.startswith("usage/")]


@pytest.mark.parametrize("rule", RULES.values(), ids=list(RULES))
def test_a_rule_comes_with_its_reason_its_fix_and_both_examples(rule):
    words = " ".join(explain(rule.id).stdout.split())
    for part in (rule.title, rule.reason, rule.fix, rule.passing, rule.failing):
        assert " ".join(part.split()) in words


def test_a_misspelt_rule_gets_the_nearest():
    result = explain("stream/no-terminl")
    assert result.exit_code == 2
    assert "did you mean 'stream/no-terminal'" in result.stderr
