from hypothesis import given
from hypothesis import strategies as st

from wirepin.compare.words import shortened, word_diff

TEXT = st.text("ab .\n巴", max_size=20)


def test_one_word_that_turns_the_meaning_stands_out():
    assert word_diff("Checkout is up.", "Checkout is not up.") == [
        ("both", "Checkout is"),
        ("new", " not"),
        ("both", " up."),
    ]


def test_chinese_goes_by_the_character():
    assert word_diff("服务正常", "服务不正常") == [("both", "服务"), ("new", "不"), ("both", "正常")]


@given(TEXT, TEXT)
def test_the_spans_spell_both_texts(before, after):
    spans = word_diff(before, after)
    assert "".join(text for side, text in spans if side != "new") == before
    assert "".join(text for side, text in spans if side != "old") == after


def test_changes_far_apart_in_a_long_text_are_each_shown_with_their_context():
    filler = "".join(f"Rule {n} holds. " for n in range(3000))
    spans = shortened(word_diff(f"Page always. {filler}Be brief.", f"Page never. {filler}Be kind."), 20, 400)
    assert [text for side, text in spans if side != "both"] == ["always", "never", "brief", "kind"]
    assert sum(len(text) for _, text in spans) < 100
