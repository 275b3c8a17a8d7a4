from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from wirepin.compare.align import align, common

LETTERS = st.text("abc", max_size=12)


@given(LETTERS, LETTERS)
def test_short_sequences_get_their_longest_common_subsequence(a, b):
    @cache
    def longest(i, j):
        if i == len(a) or j == len(b):
            return 0
        return longest(i + 1, j + 1) + 1 if a[i] == b[j] else max(longest(i + 1, j), longest(i, j + 1))

    matches = common(a, b)
    assert len(matches) == longest(0, 0)
    assert all(a[i] == b[j] for i, j in matches)


@given(LETTERS, LETTERS)
def test_every_item_appears_once_and_in_order(a, b):
    pairs = align(a, b, lambda letter: letter, lambda letter: letter == "a")
    assert [i for i, _ in pairs if i is not None] == list(range(len(a)))
    assert [j for _, j in pairs if j is not None] == list(range(len(b)))


def test_many_edits_in_a_long_sequence_are_all_found():
    before = [key for n in range(3000) for key in (n, "the", "same")]
    after = ["other" if key == "the" else key for key in before]
    assert len(common(before, after)) == 6000


def test_the_work_stays_linear_when_nothing_lines_up():
    comparisons = 0

    class Key(int):
        __hash__ = int.__hash__

        def __eq__(self, other):
            nonlocal comparisons
            comparisons += 1
            return int(self) == int(other)

    common([Key(n % 2) for n in range(5000)], [Key(n % 7) for n in range(5000)])
    assert comparisons < 20 * 10_000
