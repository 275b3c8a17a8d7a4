import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cassette.samples import CONVERSATION, exchange
from wirepin.cassette import discover, load, save, write_atomically
from wirepin.errors import CassetteError


@pytest.fixture
def old(tmp_path):
    save(tmp_path / "old.yaml", CONVERSATION)
    return tmp_path / "old.yaml"


def rewrite(path, prelude="", **options):
    code = f"import os, sys\nfrom wirepin.cassette import write_atomically\n{prelude}\n"
    code += "write_atomically(sys.argv[1], 'wirepin:' + 'x' * 100_000)"
    return subprocess.run([sys.executable, "-B", "-c", code, path], capture_output=True, text=True, **options)


@pytest.mark.parametrize("step", ["chmod", "fsync", "replace"])
def test_the_old_file_survives_kill_9_and_what_is_left_is_no_cassette(old, step):
    killed = rewrite(old, f"os.{step} = lambda *_, **__: os.kill(os.getpid(), 9)")
    assert killed.returncode == -signal.SIGKILL
    assert load(old).exchanges == CONVERSATION
    assert discover([old.parent])[0] == [old]


def test_the_old_file_survives_a_disk_that_fills_half_way(old):
    full = rewrite(old, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))
    assert "old.yaml: can't be written (File too large); it was left as it was" in full.stderr
    assert load(old).exchanges == CONVERSATION
    assert list(old.parent.iterdir()) == [old]


def test_the_old_file_survives_ctrl_c(old):
    listening = "import signal; signal.signal(2, signal.default_int_handler)"  # a background job ignores it
    assert (
        "KeyboardInterrupt"
        in rewrite(old, f"{listening}; os.fsync = lambda _: os.kill(os.getpid(), 2)").stderr
    )
    assert load(old).exchanges == CONVERSATION
    assert list(old.parent.iterdir()) == [old]


def test_writers_of_one_file_never_mix(old):
    versions = [(exchange(letter * 100_000),) for letter in (b"a", b"bb", b"ccc", b"dddd")]

    def save_and_look(version):
        save(old, version)
        return load(old).exchanges in versions

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(save_and_look, versions * 8))
    assert list(old.parent.iterdir()) == [old]


def test_a_link_stays_a_link_and_the_file_keeps_its_mode(old):
    old.chmod(0o640)
    (link := old.with_name("link.yaml")).symlink_to(old.name)
    write_atomically(link, "new\n")
    assert link.is_symlink()
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (b"new\n", 0o640)


def test_a_new_file_has_the_usual_mode_and_may_have_the_longest_name(tmp_path):
    (usual := tmp_path / "usual").touch()
    write_atomically(long := tmp_path / ("n" * 255), "")
    assert long.stat().st_mode == usual.stat().st_mode


def test_only_a_regular_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(CassetteError, match="not a regular file"):
        write_atomically(tmp_path / "pipe", "x")
