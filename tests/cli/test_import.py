import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.cassette.samples import FOREIGN
from wirepin.cassette import load
from wirepin.cli import main


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    shutil.copytree(FOREIGN, tmp_path / "old")
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, ["import", *arguments])


@pytest.mark.parametrize(
    ("name", "target"),
    [("vcrpy.yaml", "vcrpy.wirepin"), ("playwright.har", "playwright"), ("langchain.yaml.gz", "langchain")],
)
def test_a_foreign_cassette_is_rewritten_beside_its_original(name, target):
    assert run(f"old/{name}").output == f"old/{name}: wrote old/{target}.yaml, 3 exchanges\n"
    assert Path("old", name).read_bytes() == (FOREIGN / name).read_bytes()
    before, after = load(FOREIGN / name), load(f"old/{target}.yaml")
    assert after.native
    assert [e.response.body for e in after.exchanges] == [e.response.body for e in before.exchanges]
    assert [e.request.json for e in after.exchanges] == [e.request.json for e in before.exchanges]
    assert "already imported" in run(f"old/{name}").output
    assert "already a wirepin cassette" in run(f"old/{target}.yaml").output


def test_credentials_are_left_out():
    key = "sk-" + "proj-" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7" * 2
    text = Path("old/vcrpy.yaml").read_text(encoding="utf-8")
    leaky = text.replace("    headers:\n", f"    headers:\n      authorization: [Bearer {key}]\n", 1)
    Path("leaky.yml").write_text(leaky, encoding="utf-8")
    output = run("leaky.yml").output
    assert "the original holds credentials" in output
    assert key not in output + Path("leaky.yaml").read_text(encoding="utf-8")


def test_a_file_in_the_way_is_replaced_only_by_force():
    Path("old/ruby.yaml").write_text("mine")
    refused = run("old/ruby.yml")
    assert (refused.exit_code, Path("old/ruby.yaml").read_text()) == (2, "mine")
    assert "old/ruby.yaml exists" in refused.stderr
    assert "replaced old/ruby.yaml" in run("old/ruby.yml", "--force").output


def test_even_force_replaces_no_original_and_nothing_just_written():
    assert run("old/vcrpy.json", "old/vcrpy.yaml", "--force").exit_code == 2
    assert Path("old/vcrpy.yaml").read_bytes() == (FOREIGN / "vcrpy.yaml").read_bytes()
    assert run("old/vcrpy.json", "old/vcrpy.yaml", "--force", "--out", "new").exit_code == 2
    assert len(load("new/vcrpy.yaml").exchanges) == 2


def test_a_folder_keeps_its_layout_and_one_bad_file_stops_no_other():
    Path("suite/test_a").mkdir(parents=True)
    Path("suite/empty.yaml").touch()
    shutil.copy("old/vcrpy.yaml", "suite/test_a/test_b[1.5].yaml")
    result = run("suite", "--out", "new")
    assert result.exit_code == 2
    assert "suite/empty.yaml: the file is empty" in result.stderr
    assert load("new/test_a/test_b[1.5].yaml").native
