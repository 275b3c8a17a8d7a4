import httpx
import pytest


@pytest.fixture(autouse=True)
def own_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def http():
    with httpx.Client(trust_env=False, timeout=10) as client:
        yield client
