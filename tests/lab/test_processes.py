"""The lab's handling of processes, with Python's own HTTP server in the place of a model server."""

import socket
import subprocess
import sys

import httpx
import pytest
from click.testing import CliRunner

from lab import __main__ as cli
from lab import installs, processes, services
from lab.processes import Launch
from lab.state import LabError, folder


def http_server(port):
    return Launch([sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)], "/")


@pytest.fixture(autouse=True)
def service(tmp_path, monkeypatch):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        service = services.Service("ollama", free.getsockname()[1], http_server)
    monkeypatch.setenv("WIREPIN_LAB", str(tmp_path))
    monkeypatch.setattr(services, "SERVICES", {service.name: service})
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    yield service
    processes.stop(service.name)


def lab(*arguments):
    return CliRunner().invoke(cli.main, arguments, catch_exceptions=False)


def test_up_twice_starts_one_server_and_down_ends_it(service):
    lab("up")
    process = processes.running(service.name)
    lab("up")
    assert processes.running(service.name) == process
    assert httpx.get(f"http://127.0.0.1:{service.port}", trust_env=False).status_code == 200
    assert lab("down").output == "ollama is down\n"
    assert not process.is_running()


def test_run_takes_the_lab_down_after_a_failed_command_and_passes_its_status_on(service):
    command = f"import socket; socket.create_connection(('127.0.0.1', {service.port})); raise SystemExit(7)"
    assert lab("run", "--", sys.executable, "-c", command).exit_code == 7
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", service.port))


def test_run_leaves_up_what_it_did_not_start(service):
    lab("up")
    lab("run", "--", sys.executable, "-c", "")
    assert processes.running(service.name)


def test_a_busy_port_is_an_error(service):
    with (
        socket.create_server(("127.0.0.1", service.port)),
        pytest.raises(LabError, match=f"port {service.port}"),
    ):
        lab("up")


def test_a_server_that_dies_is_reported_with_its_log_and_saw_none_of_the_users_keys(service, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "mine")
    dies = Launch([sys.executable, "-c", "import os; exit(f'key: {os.getenv(\"OPENAI_API_KEY\")}')"], "/")
    with pytest.raises(LabError, match="key: None"):
        processes.start(service.name, service.port, dies)


def test_a_pid_that_has_gone_to_another_program_is_left_alone(service):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        (folder("pids") / service.name).write_text(f"{other.pid} 0.0")
        assert not processes.stop(service.name)
        assert other.poll() is None
        other.communicate(b"\n")


def test_an_install_is_redone_only_if_it_failed_or_its_recipe_changed(tmp_path):
    stamp, made = tmp_path / "thing.done", []
    with pytest.raises(LabError, match="exited with 1"):
        installs.once(stamp, "v1", lambda: installs.execute(sys.executable, "-c", "exit(1)"))
    for recipe in ("v1", "v1", "v2"):
        installs.once(stamp, recipe, lambda recipe=recipe: made.append(recipe))
    assert made == ["v1", "v2"]
