"""Cassettes that no test owns are reported after a full run, and pruned only then."""

import pytest

KEPT = """
@pytest.mark.wirepin
def test_kept():
    ask()
@pytest.mark.wirepin
@pytest.mark.skipif("config.getoption('wirepin') == 'replay'")
def test_skipped():
    ask()
def test_by_hand(request):
    with wirepin.use(f"cassettes/test_ops/by_{'hand'}.yaml", mode=request.config.getoption("wirepin")):
        ask()
"""
GONE = "@pytest.mark.wirepin\ndef test_gone():\n    ask()\n"
ORPHANS = ["test_old/test_gone.yaml", "test_ops/test_gone.yaml"]


@pytest.fixture
def aged(project):
    project.write(KEPT + GONE)
    project.write(GONE, "test_old")
    project.go("--wirepin=record", apart=True).assert_outcomes(passed=5)
    project.write(KEPT)
    (project.path / "test_old.py").unlink()
    (project.path / "cassettes/test_ops/test_theirs.yaml").write_text("interactions: []\nversion: 1\n")
    return project


@pytest.mark.parametrize("how", [(), ("-n", "2")], ids=["alone", "xdist"])
def test_a_full_run_reports_and_can_prune(aged, how):
    before = aged.files()
    result = aged.go(*how, apart=True)
    result.stdout.fnmatch_lines(["tapes: 1 replayed", "2 cassettes that no test owns; to delete: pytest *"])
    assert aged.files() == before
    aged.go("--wirepin-prune", *how, apart=True).stdout.fnmatch_lines(["pruned 2 cassettes*"])
    assert sorted(set(before) - set(aged.files())) == ORPHANS


def test_a_partial_run_never_prunes(aged):
    before = aged.files()
    for narrowing in (
        ["-k", "kept"],
        ["-m", "wirepin"],
        ["test_ops.py"],
        ["test_ops.py::test_kept"],
        ["--deselect", "test_ops.py::test_by_hand"],
        ["--lf"],
        ["--collect-only"],
    ):
        aged.go("--wirepin-prune", *narrowing).stdout.fnmatch_lines(["nothing was pruned*"])
    aged.write("def broken(:", "test_broken")
    aged.go("--wirepin-prune", "--continue-on-collection-errors")
    assert "test_ops/test_kept.yaml" in aged.files()
    assert set(before) - set(aged.files()) <= set(ORPHANS)


def test_a_module_that_did_not_run_to_its_end_keeps_its_cassettes(aged):
    aged.write(KEPT.replace("    with wirepin.use", "    pytest.skip()\n    with wirepin.use"))
    (aged.path / "test_old.py").write_text("import pytest\npytest.importorskip('not_installed')\n")
    before = aged.files()
    aged.go("--wirepin-prune", apart=True)
    assert aged.files() == before
