import json
from pathlib import Path

import pytest
import yaml

from wirepin.errors import CassetteError
from wirepin.scripted import call, guess, is_script, load_script, refuse, say, think, when

TYPED = """\
# The checkout story
script:
  - call: get_service_status
    arguments: {name: checkout}
  - say: |
      Café is up 🎉
      Checkout is not.
    usage: {input_tokens: 10}
  - - think: Both.
      raw: true
    - call: ping
  - say: {up: true}
  - when: [password, secret]
    then:
      - refuse: I can't.
  - guess
"""
MEANT = [
    call("get_service_status", name="checkout"),
    say("Café is up 🎉\nCheckout is not.\n").with_usage(input_tokens=10),
    think("Both.", raw=True) + call("ping"),
    say({"up": True}),
    when(["password", "secret"], refuse("I can't.")),
    guess,
]


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(text):
        path = tmp_path / "ops.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "\ufeff" + TYPED.replace("\n", "\r\n"),
        "---\n" + TYPED,
        json.dumps(yaml.safe_load(TYPED)),
        "\ufeff" + json.dumps(yaml.safe_load(TYPED), indent="\t").replace("\n", "\r\n"),
    ],
    ids=["yaml", "bom-crlf", "marker", "json", "json-bom-tabs"],
)
def test_a_file_means_what_the_same_python_does_however_it_was_saved(saved, text):
    assert is_script(saved(text))
    assert load_script(saved(text)) == MEANT


def test_bare_words_reach_the_tool_as_they_were_typed(saved):
    typed = "{country: NO, zip: 01234, at: 12:30, day: 2025-01-01, on: 1.5, n: '2', ok: true, none: null}"
    (reply,) = load_script(saved(f"script:\n- call: f\n  arguments: {typed}"))
    assert reply == call(
        "f", country="NO", zip="01234", at="12:30", day="2025-01-01", on=1.5, n="2", ok=True, none=None
    )


def test_cassettes_and_folders_are_not_scripts(saved, tmp_path):
    recorded = list((Path(__file__).parents[1] / "faults/recorded").glob("*.yaml"))
    assert recorded
    assert not any(map(is_script, [*recorded, tmp_path, saved("wirepin:\n  script: 1\n")]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": the file is empty"),
        ("script:\n<<<<<<< HEAD\n- say: a\n=======\n>>>>>>> b\n", ":2: the file holds merge conflict"),
        ("version https://git-lfs.github.com/spec/v1\n", ": the file is a Git LFS pointer"),
        ("script: [say: é]".encode("latin-1"), ":1: the file is not UTF-8"),
        ("script:\n- say: \x07", ": neither YAML nor JSON: control characters"),
        ("script:\n- say: Status: fine", ":2: neither YAML nor JSON"),
        ('{"script": [{"say": "cut', ":1: neither YAML nor JSON"),
        ("script:\n- say: a\n  say: b", ":3: `say:` comes twice"),
        ('{"script": [{"say": "a", "say": "b"}]}', ":1: `say:` comes twice"),
        ("script:\n- &a {say: a}\n- *a", ":3: a script has no aliases"),
        ("script: !!python/object/apply:print [x]", ":1: a script has no aliases or tags"),
        ("script: []\n---\nscript: []", ":2: a second document"),
        ("script:\n- say: {{name}}", ":2: a key must be text"),
        ("script: " + "[" * 300, ":1: nested more than 200"),
        ("- say: a", ": a script file has one key, `script:`"),
        ("script:\n", ": a script file has one key"),
        (
            "script:\n- say: a\n- Hello",
            ": reply 2: expected `say:`, `call:`, `refuse:` or `think:`, found 'Hello'",
        ),
        ("script:\n- say: a\n  call: f", ": reply 1: `say:` and `call:` each need a `-`"),
        ("script:\n- call: f\n  args: {}", ": reply 1: `call:` takes `arguments:` and `usage:`, not `args:`"),
        ("script:\n- call: f\n  arguments: x", ": reply 1: `arguments:` needs names with values"),
        ("script:\n- say: 1.50", ": reply 1: `say:` needs text, not 1.5; put it in quotes"),
        ("script:\n- say: a\n  usage: {self: 1}", ": reply 1: usage has no self"),
        ("script:\n- when: a\n  say: b", ": reply 1: a rule has `when:`"),
        ("script:\n- when: 404\n  then: [say: b]", ": reply 1: when takes a keyword"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(saved, text, message):
    with pytest.raises(CassetteError) as caught:
        load_script(saved(text))
    assert str(caught.value).startswith(f"ops.yaml{message}")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CassetteError, match=r"gone\.yaml: can't read the script"):
        load_script(tmp_path / "gone.yaml")
