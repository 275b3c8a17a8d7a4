import json
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.compare.traffic import CASSETTES, calls, result, says, turn, user
from wirepin.cassette import save
from wirepin.cli import main

OLD, NEW = (CASSETTES / f"ollama-{version}" / "smollm2-360m" for version in ("0.14.0", "0.24.0"))


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


def diff(*arguments):
    return CliRunner().invoke(main, ["diff", *map(str, arguments)], catch_exceptions=False)


def found(*arguments):
    return [
        (each["file"], each["category"], each["breaking"])
        for each in json.loads(diff("--format", "json", *arguments).stdout)["changes"]
    ]


def answer(path, text="Yes.", **options):
    save(Path(path), [turn("q", says(text), **options)])


def git(*arguments):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def commit(message="first"):
    git("init")
    git("add", "--all")
    git("commit", "-m", message)


def test_an_upgrade_passes_and_says_each_change_once():
    done = diff(OLD, NEW)
    assert done.exit_code == 0
    assert done.stdout.count("frequency_penalty") == 1
    assert done.stdout.splitlines()[-1].startswith("Not breaking. 9 of 9 cassettes changed")
    assert len(done.stdout.splitlines()) < 25
    assert diff(NEW, OLD).exit_code == 1


def test_json_has_the_promised_keys():
    save(Path("a.yaml"), [turn("q", calls("status", name="checkout"))])
    save(Path("b.yaml"), [turn("q", calls("status", name="search"))])
    done = diff("a.yaml", "b.yaml", "--format", "json")
    assert done.exit_code == 1
    change = {"category": "tool-call", "breaking": True, "file": "b.yaml", "turn": 1}
    change |= {"pointer": "/response/output/0/arguments", "before": "checkout", "after": "search"}
    assert json.loads(done.stdout) == {"changes": [change]}
    assert json.loads(diff("a.yaml", "a.yaml", "--format", "json").stdout) == {"changes": []}


def test_wording_is_a_word_diff_and_breaks_only_on_request():
    answer("a.yaml", "It is up.")
    answer("b.yaml", "It is not up.", tokens=(10, 6))
    done = diff("a.yaml", "b.yaml")
    assert (done.exit_code, "It is{+ not+} up." in done.stdout) == (0, True)
    assert diff("a.yaml", "b.yaml", "--exact-text").exit_code == 1
    assert diff("a.yaml", "b.yaml", "--max-token-growth", "19").exit_code == 1
    assert diff("a.yaml", "b.yaml", "--max-token-growth", "20").exit_code == 0


def test_the_projects_settings_apply():
    answer("a.yaml", sent={"user": "1", "instructions": "It is 9:01."})
    answer("b.yaml", sent={"user": "2", "instructions": "It is 9:02."})
    Path("pyproject.toml").write_text("[tool.wirepin]\nmasks = ['\\d:\\d\\d']\n")
    assert found("a.yaml", "b.yaml") == [("b.yaml", "request", True)]
    assert found("a.yaml", "b.yaml", "--ignore", "user") == []
    assert found("a.yaml", "b.yaml", "--mask", "^[12]$") == []


def test_folders_show_added_and_deleted_cassettes_but_not_renamed_ones():
    answer("old/gone.yaml", "Gone.", sent={"instructions": "Another test's."})
    answer("new/deep/fresh.yaml", "Fresh.")
    answer("old/named.yaml")
    shutil.copy("old/named.yaml", "new/renamed.yaml")
    Path("new/notes.yaml").write_text("a: 1\n")
    assert found("old", "new") == [
        ("new/deep/fresh.yaml", "request", False),
        ("old/gone.yaml", "request", True),
    ]


def test_an_unreadable_cassette_is_named_and_the_rest_are_compared():
    for side, text in (("old", "Yes."), ("new", "No.")):
        answer(f"{side}/a.yaml")
        answer(f"{side}/b.yaml", text)
    Path("new/a.yaml").write_text("")
    done = diff("old", "new")
    assert done.exit_code == 2
    assert "new/a.yaml" in done.stderr
    assert "[-Yes-]{+No+}." in done.stdout
    assert "Incomplete" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a.yaml"], "give OLD and NEW"),
        (["a.yaml", "missing.yaml"], "missing.yaml: no such file"),
        (["a.yaml", "empty"], "two files or two folders"),
        (["empty", "empty"], "no cassette was found"),
        (["--base", "HEAD"], "git says" if shutil.which("git") else "needs git"),
    ],
)
def test_what_cannot_be_compared_is_exit_2(arguments, cause):
    answer("a.yaml")
    Path("empty").mkdir()
    done = diff(*arguments)
    assert (done.exit_code, cause in done.stderr) == (2, True)


def test_base_sees_changed_staged_untracked_and_deleted_cassettes(monkeypatch):
    for name in ("changed", "deleted", "same", "rerecorded"):
        answer(f"t/{name}.yaml", name)
    Path("t/notes.yaml").write_text("a: 1\n")
    Path(".gitignore").write_text("build\n")
    commit()
    answer("t/changed.yaml", "Other.")
    answer("t/rerecorded.yaml", "rerecorded")
    for name in ("t/staged", "t/untracked", "build/ignored"):
        answer(f"{name}.yaml", name)
    git("add", "t/staged.yaml")
    Path("t/deleted.yaml").unlink()
    Path("t/notes.yaml").unlink()
    assert found("--base", "HEAD") == [
        ("t/changed.yaml", "text", False),
        ("t/deleted.yaml", "request", True),
        ("t/staged.yaml", "request", False),
        ("t/untracked.yaml", "request", False),
    ]
    monkeypatch.chdir("t")
    assert found("--base", "HEAD", "deleted.yaml") == [("deleted.yaml", "request", True)]
    assert diff("--base", "HEAD", "same.yaml").exit_code == 0


def test_base_sees_a_whole_folder_deleted_and_a_cassette_ruined():
    answer("gone/a.yaml")
    answer("t/b.yaml")
    commit()
    shutil.rmtree("gone")
    Path("t/b.yaml").write_text("just: text\n")
    assert found("--base", "HEAD", "gone") == [("gone/a.yaml", "request", True)]
    assert diff("--base", "HEAD", "t").exit_code == 2


@pytest.mark.parametrize(
    "name", ["test[a-1].yaml", "-n.yaml", "né ü 巴.yaml", ":(top)*.yaml", "a\tb\nc.yaml"]
)
def test_base_takes_a_path_literally(name):
    for path in (name, "testa.yaml"):
        answer(path)
    commit()
    for path in (name, "testa.yaml"):
        answer(path, "No.")
    assert [category for _, category, _ in found("--base", "HEAD", "--", name)] == ["text"]


@pytest.mark.parametrize("revision", ["HEAD~1", ":/first", "v1", "HEAD@{1}"])
def test_base_takes_any_name_of_a_commit(revision):
    answer("a.yaml")
    commit()
    git("tag", "-m", "one", "v1")
    answer("a.yaml", "No.")
    Path("v1").write_text("a file with the tag's name")
    commit("second")
    assert found("--base", revision) == [("a.yaml", "text", False)]


@pytest.mark.parametrize(
    "revision", ["--output=out", "-h", "", "nope", "HEAD..HEAD", "^HEAD", "HEAD:a.yaml", "$(touch out)"]
)
def test_base_refuses_anything_else(revision):
    answer("a.yaml")
    commit()
    done = diff(f"--base={revision}")
    assert (done.exit_code, "git knows no commit" in done.stderr) == (2, True)
    assert not Path("out").exists()


def test_base_names_a_path_that_is_nowhere_or_outside(tmp_path):
    answer("a.yaml")
    commit()
    assert "here or at HEAD" in diff("--base", "HEAD", "typo").stderr
    assert "outside the git repository" in diff("--base", "HEAD", "a.yaml", tmp_path.parent).stderr


def test_a_cassette_that_was_renamed_and_changed_shows_the_change():
    answer("old/named.yaml", "Yes.")
    answer("new/renamed.yaml", "No.")
    assert found("old", "new") == [("new/renamed.yaml", "text", False)]


def test_parallel_calls_in_another_order_are_one_change_that_breaks_nothing():
    for name, cities in (("old", ["Paris", "Rome"]), ("new", ["Rome", "Paris"])):
        made = [calls("weather", city=city) for city in cities]
        history = [user("q"), *made, *map(result, made, cities)]
        save(Path(f"{name}.yaml"), [turn([user("q")], *made), turn(history, says("Mild."))])
    assert found("old.yaml", "new.yaml") == [("new.yaml", "tool-call", False)]


def test_a_file_id_that_the_server_issued_is_no_change():
    for name in ("old", "new"):
        message = says("See the chart.")
        message["content"][0]["annotations"] = [
            {"type": "container_file_citation", "file_id": f"cfile_{name}"}
        ]
        save(Path(f"{name}.yaml"), [turn("q", message)])
    assert found("old.yaml", "new.yaml") == []
