"""Small projects, recorded and replayed by running pytest on them."""

import re
import shlex

import pytest

from tests import fakes

ONE = """
@pytest.mark.wirepin
def test_checkout(tape):
    assert "checkout" in ask()
    assert tape.usage.total_tokens > 0
"""


def test_record_once_then_replay_offline(project, upstream):
    project.write(ONE)
    missing = project.go()
    missing.assert_outcomes(failed=1)
    missing.stdout.fnmatch_lines(["there is no cassette at cassettes/test_ops/test_checkout.yaml"])
    command = re.search(r"to record it: pytest (.*)", missing.stdout.str())[1]
    recorded = project.go(*shlex.split(command))
    recorded.stdout.fnmatch_lines(
        ["tapes: 1 new", "  new * cassettes/test_ops/test_checkout.yaml: 1 exchange"]
    )
    replayed = project.go()
    replayed.assert_outcomes(passed=1)
    replayed.stdout.fnmatch_lines(["tapes: 1 replayed"])
    project.go("--wirepin=missing").stdout.fnmatch_lines(["tapes: 1 replayed"])
    assert len(upstream.requests) == 1
    project.go("--wirepin=record").stdout.fnmatch_lines(["tapes: 1 unchanged"])


@pytest.mark.parametrize(
    ("body", "title"),
    [
        ("ask('Is search up?')", "request 1 of 1 differs from cassettes/test_ops/test_checkout.yaml"),
        ("with pytest.raises(Exception): ask('x')", "request 1 of 1 differs * (the app caught this error)"),
        ("ask(); ask()", "request 2 (POST /v1/responses) is an extra call: *"),
        ("pass", "1 recording of cassettes/test_ops/test_checkout.yaml never played*"),
    ],
)
def test_each_kind_of_miss_fails_the_test_itself_in_a_few_lines(project, body, title):
    project.write(ONE)
    project.go("--wirepin=record")
    project.write(f"@pytest.mark.wirepin\ndef test_checkout():\n    {body}")
    result = project.go()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*_ test_checkout _*", title], consecutive=True)
    result.stdout.fnmatch_lines(["  to accept: pytest test_ops.py::test_checkout --wirepin=record"])
    assert len(result.outlines) < 22


def test_a_miss_that_a_thread_logs_and_swallows_is_still_short(project):
    project.write("""
        import logging, threading
        def work():
            try:
                ask()
            except Exception:
                logging.exception("the agent failed")
                raise
        @pytest.mark.wirepin
        def test_it():
            thread = threading.Thread(target=work)
            thread.start(); thread.join()
            assert "answer" == ""
    """)
    result = project.go()
    result.stdout.fnmatch_lines(
        ["there is no cassette * (the app caught this error)", "then the test failed: *"]
    )
    assert len(result.outlines) < 25
    project.go("--full-trace").stdout.fnmatch_lines(["*the agent failed*"])


def test_a_test_that_opens_its_own_tape_gets_the_short_report(project):
    project.write("def test_it():\n    with wirepin.script(wirepin.say('a')):\n        ask(); ask()")
    result = project.go()
    result.stdout.fnmatch_lines(["*_ test_it _*", "the script ran out*"], consecutive=True)


def test_a_failed_recording_is_set_aside_and_the_summary_says_so(project, upstream):
    project.write(ONE)
    project.go("--wirepin=record")
    before = (project.path / "cassettes/test_ops/test_checkout.yaml").read_bytes()
    upstream.then(fakes.status(500))
    result = project.go("--wirepin=record")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        [
            "*got 500: it broke",
            "  to accept: @pytest.mark.wirepin(expect_errors=True)",
            "  rejected *.rejected",
        ]
    )
    assert (project.path / "cassettes/test_ops/test_checkout.yaml").read_bytes() == before


@pytest.mark.parametrize(
    "ending",
    [
        "assert False",
        "pytest.skip()",
        "pytest.xfail()",
        "raise KeyboardInterrupt",
        "request.addfinalizer(lambda: 1 / 0)",
        "with request.getfixturevalue('subtests').test(): assert False",
    ],
)
def test_only_a_test_that_passed_writes_its_cassette(project, ending):
    if "subtests" in ending and pytest.version_tuple < (9,):
        pytest.skip("subtests came with pytest 9")
    project.write(f"@pytest.mark.wirepin\ndef test_it(request):\n    ask()\n    {ending}")
    project.go("--wirepin=record", apart="Interrupt" in ending)
    assert project.files() == ["test_ops/test_it.yaml.rejected"]


def test_names_are_portable_and_distinct(project):
    project.write("""
        IDS = ["plain", "Plain", "qwen3:4b", "qwen3/4b", "../../up", "é", "x" * 300, "x" * 301]
        @pytest.mark.wirepin
        @pytest.mark.parametrize("q", IDS)
        def test_q(q):
            assert q in ask(q)
        class TestOps:
            @pytest.mark.wirepin
            def test_q(self):
                ask()
    """)
    project.go("--wirepin=record").assert_outcomes(passed=9)
    names = project.files()
    assert len({name.lower() for name in names}) == 9
    assert all(re.fullmatch(r"test_ops/[\w.\[\]-]{1,110}", name, re.ASCII) for name in names)
    assert {"test_ops/test_q[plain].yaml", "test_ops/TestOps.test_q.yaml"} <= set(names)
    project.go().assert_outcomes(passed=9)


def test_tests_may_share_a_named_cassette_and_never_overwrite_each_others(project, upstream):
    project.write("""
        @pytest.mark.wirepin("status")
        @pytest.mark.parametrize("question", ["same", "same", "other"])
        def test_shared(question):
            ask(question)
        @pytest.mark.wirepin("cassettes/mine.yaml")
        def test_placed():
            ask()
    """)
    result = project.go("--wirepin=record")
    result.assert_outcomes(passed=3, failed=1)
    result.stdout.fnmatch_lines(["  to accept: give this test a cassette of its own*"])
    assert (project.files(), len(upstream.requests)) == (["mine.yaml", "test_ops/status.yaml"], 2)


def test_markers_add_up_and_a_test_with_no_call_needs_no_file(project):
    project.write("""
        import random
        pytestmark = pytest.mark.wirepin(ignore=["user"])
        @pytest.mark.wirepin(masks=[r"0\\.\\d+"])
        def test_random():
            ask(f"roll {random.random():f}", user=str(random.random()))
        def test_sums():
            assert 1 + 1 == 2
    """)
    project.go("--wirepin=record").assert_outcomes(passed=2)
    project.go().assert_outcomes(passed=2)
    assert project.files() == ["test_ops/test_random.yaml"]


def test_an_unknown_option_is_named(project):
    project.write("@pytest.mark.wirepin(record_mode='all')\ndef test_it(): pass")
    project.go().stdout.fnmatch_lines(["*the wirepin marker has no option record_mode; it takes accept, *"])


def test_the_marker_takes_a_script_afresh_for_each_test(project, upstream):
    project.write("""
        from wirepin import say, script
        @pytest.mark.parametrize("n", [
            pytest.param(n, marks=mark) for n, mark in enumerate([
                pytest.mark.wirepin(script=[say("hi")]),
                pytest.mark.wirepin(say("hi")),
                pytest.mark.wirepin(script(say("hi"))),
                pytest.mark.wirepin(script=script(say("hi"), repeat_last=True)),
            ] * 2)
        ])
        def test_it(n):
            assert ask() == "hi"
    """)
    project.go("--wirepin=record").assert_outcomes(passed=8)
    assert (project.files(), upstream.requests) == ([], [])


def test_calls_in_a_fixtures_set_up_and_teardown_are_on_the_tape(project, upstream):
    source = """
        @pytest.fixture
        def session():
            ask("hello")
            yield
            {}
        @pytest.mark.wirepin
        def test_it(session):
            ask()
    """
    project.write(source.format("ask('bye')"))
    project.go("--wirepin=record").assert_outcomes(passed=1)
    project.go().assert_outcomes(passed=1)
    assert len(upstream.requests) == 3
    project.write(source.format("pass"))
    result = project.go()
    assert result.ret == 1
    result.stdout.fnmatch_lines(["1 recording of * never played*"])


def test_async_and_unittest_tests(project, upstream):
    project.write("""
        import unittest
        pytestmark = pytest.mark.wirepin
        async def post():
            async with httpx.AsyncClient() as client:
                reply = await client.post(URL + "/v1/responses", json={"model": "m", "input": "hi"})
            return reply.status_code
        @pytest.mark.asyncio(loop_scope="module")
        @pytest.mark.parametrize("n", [1, 2])
        async def test_asyncio(n, tape):
            assert await post() == 200 and len(tape.turns) == 1
        @pytest.fixture
        def anyio_backend():
            return "asyncio"
        @pytest.mark.anyio
        async def test_anyio():
            assert await post() == 200
        class Old(unittest.IsolatedAsyncioTestCase):
            async def test_it(self):
                self.assertEqual(await post(), 200)
    """)
    project.go("--wirepin=record", apart=True).assert_outcomes(passed=4)
    project.go(apart=True).assert_outcomes(passed=4)
    assert len(upstream.requests) == 4


def test_clients_built_on_import_and_for_the_session_start_without_a_key(project):
    project.makepyfile(agent="import openai\nclient = openai.OpenAI(base_url='http://127.0.0.1:9/v1')")
    project.write("""
        import openai
        from agent import client
        @pytest.fixture(scope="session")
        def shared():
            return openai.OpenAI(base_url="http://127.0.0.1:9/v1")
        @pytest.mark.wirepin(script=[wirepin.say("a"), wirepin.say("b")])
        def test_it(shared):
            assert client.responses.create(model="m", input="?").output_text == "a"
            assert shared.responses.create(model="m", input="?").output_text == "b"
    """)
    live = (
        'import os\n@pytest.mark.skipif(not os.getenv("OPENAI_API_KEY"), reason="")\ndef test_live(): 1 / 0'
    )
    project.write(live, "test_z")
    project.go("--import-mode=importlib", apart=True).assert_outcomes(passed=1, skipped=1)


def test_a_subprocess_records_and_replays_through_tape_url(project, upstream, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", upstream.base_url)
    project.write("""
        import subprocess, sys
        CHILD = "import httpx, json, sys; print(httpx.post(sys.argv[1], json=json.loads(sys.argv[2])).text)"
        def test_it(tape, tape_url):
            command = [sys.executable, "-c", CHILD, tape_url + "/responses", '{"model": "m", "input": "hi"}']
            assert b"You asked: hi" in subprocess.check_output(command)
            assert httpx.post(tape_url + "/responses", json={"model": "m", "input": "me"}).is_success
            assert len(tape.turns) == 2
    """)
    project.go("--wirepin=record", apart=True).assert_outcomes(passed=1)
    project.go(apart=True).assert_outcomes(passed=1)
    assert len(upstream.requests) == 2


def test_an_unused_plugin_imports_nothing_heavy_and_says_nothing(pytester):
    pytester.makepyfile("""
        import sys
        def test_it():
            loaded = {name for name in sys.modules if name.startswith("wirepin")}
            assert loaded == {"wirepin", "wirepin.pytest_plugin"}
    """)
    result = pytester.runpytest_subprocess("-q")
    result.assert_outcomes(passed=1)
    assert "wirepin" not in result.stdout.str()


def test_a_test_never_takes_over_the_cassette_of_one_with_a_like_name(project, upstream):
    test = '@pytest.mark.wirepin\n@pytest.mark.parametrize("q", {})\ndef test_it(q):\n    assert q in ask(q)'
    project.write(test.format(["a-b", "a/b"]))
    project.go("--wirepin=missing").assert_outcomes(passed=2)
    assert len(project.files()) == len(upstream.requests) == 2


def test_pytest_does_not_rewrite_the_package(project):
    project.write("def test_it(tape):\n    assert 'pytest' not in repr(type(wirepin.tape.tape.__loader__))")
    project.go(apart=True).assert_outcomes(passed=1)
