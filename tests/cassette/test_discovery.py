import gzip
import os
import shutil

from tests.cassette.samples import CONVERSATION, FOREIGN, REPLY, STREAM
from wirepin.cassette import discover, dumps

OURS = dumps(CONVERSATION).encode()


def sort(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return [{file.relative_to(folder).as_posix() for file in kind} for kind in discover([folder])]


def test_every_layout_and_bare_reply_is_found(tmp_path):
    shutil.copytree(FOREIGN, tmp_path, dirs_exist_ok=True)
    files = {
        "deep/ours.yml": b"# note\n" * 1000 + OURS,
        "reply.json": REPLY,
        "late.json": b'{"instructions": "%b", "object": "response"}' % (b"x" * 9000),
        "stream.txt": STREAM,
        "events.chunks.txt": b'{"type":"response.created"}\n{"type":"response.completed"}\n',
    }
    found, passed = sort(tmp_path, files)
    assert passed == {"README.md"}
    assert found == set(files) | {file.name for file in FOREIGN.iterdir()} - passed


def test_what_is_plainly_something_else_is_passed_over_and_counted(tmp_path):
    files = {
        "ci.yml": b"on: push\njobs:\n  test:\n    steps:\n    - run: !Ref x\n",
        "package.json": b'{"name": "app", "output": ["dist"]}',
        "tsconfig.json": b'{\n// a comment\n"compilerOptions": {}}',
        "pact.json": b'{"consumer": {"name": "a"}, "interactions": [{"request": {"path": "/"}}]}',
        "nested.json": b'{"expected": %b}' % REPLY,
        "locale.json": b'{"error": {"not_found": "Introuvable"}}',
        "chart/deployment.yaml": b"{{- if .Values.on }}\nkind: a\n{{- end }}\n",
        "data.yaml.gz": gzip.compress(b"rows: []\n"),
        "requirements.txt": b"",
        "cassettes/script.yaml": b"script:\n- say: hello\n",
        "cassettes/baseline.toml": b"format = 1\n",
        "cassettes/test_a.wire": REPLY,
        "cassettes/test_a.yaml.rejected": OURS,
        "cassettes/._test_a.yaml": b"\0\5\x16\7",
    }
    assert sort(tmp_path, files) == [set(), set(files)]


def test_a_ruined_file_is_kept_where_cassettes_live(tmp_path):
    files = {
        "cassettes/a.yaml": b"not: [valid",
        "b/good.yaml": OURS,
        "b/bad.yaml": b"<html>",
        "c/e.json": b"",
    }
    assert sort(tmp_path, files) == [set(files), set()]


def test_hidden_folders_and_installed_packages_are_not_entered(tmp_path):
    files = dict.fromkeys([".git/a.yaml", "env/pyvenv.cfg", "env/lib/a.yaml", "node_modules/a.yaml"], OURS)
    assert sort(tmp_path, files) == [set(), set()]


def test_a_named_path_is_always_taken_and_only_once(tmp_path):
    sort(tmp_path, {"a.yaml": OURS, "notes.md": b"x"})
    named = [tmp_path / "a.yaml", tmp_path / "notes.md", tmp_path / "gone"]
    assert discover([tmp_path, *named, tmp_path]) == (named, [])


def test_links_are_followed_once_a_broken_one_is_kept_and_a_pipe_is_not_opened(tmp_path):
    sort(tmp_path, {"common/a.yaml": OURS, "tests/keep": b""})
    tests = tmp_path / "tests"
    for name, target in {"linked": "../common", "loop": ".", "broken.yaml": "gone"}.items():
        (tests / name).symlink_to(target)
    os.mkfifo(tests / "pipe.yaml")
    assert discover([tests])[0] == [tests / "broken.yaml", tests / "linked" / "a.yaml"]
