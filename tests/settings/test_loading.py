import os

import pytest

from wirepin import SettingsError, settings


def test_with_nothing_set_the_model_is_a_local_ollama(project):
    live = settings.load().live
    assert (live.base_url, live.api_key) == ("http://127.0.0.1:11434/v1", "local-ollama")
    assert (live.model, live.provider, live.temperature) == ("qwen3:4b-instruct", "openai-compatible", None)
    assert set(live.sources.values()) == {"default"}


def test_each_place_overrides_those_after_it_and_says_so(project):
    def model(**arguments):
        live = settings.load(**arguments).live
        return live.model, live.sources["model"]

    project('model = "pinned"')
    assert model() == ("pinned", "model in [tool.wirepin]")
    project(dotenv="AGENT_MODEL=filed", AGENT_MODEL="")
    assert model() == ("filed", "AGENT_MODEL in .env")
    project(AGENT_MODEL="exported")
    assert model(model=None) == ("exported", "AGENT_MODEL in the environment")
    assert model(model="given") == ("given", "argument model")
    assert settings.load(model="given").model == "pinned"


def test_the_agent_variables_are_typed(project):
    project(
        dotenv="AGENT_MODEL_TEMPERATURE=0\nAGENT_MODEL_TIMEOUT=2.5\nAGENT_MODEL_RETRIES=0\nGOOGLE_CLOUD_PROJECT=p",
        AGENT_MODEL_PROVIDER="gemini",
        AGENT_MODEL_FALLBACK="small",
    )
    live = settings.load().live
    assert (live.temperature, live.timeout, live.retries) == (0, 2.5, 0)
    assert (live.provider, live.fallback, live.google_cloud_project) == ("gemini", "small", "p")
    assert "AGENT_MODEL_TIMEOUT" not in os.environ


def test_a_replay_needs_nothing_from_the_shell_or_dotenv_so_they_cannot_break_it(project):
    root = project(
        'model = "pinned"\naccept = ["secret/credential"]\ntoken_budget = 500', AGENT_MODEL_TIMEOUT="soon"
    )
    (root / ".env").write_bytes(b"\xff\xfe")
    loaded = settings.load()
    policy = loaded.policy(["error/shape"])
    assert (policy.model, policy.token_budget, loaded.secret_values()) == ("pinned", 500, ())
    assert policy.accept == ("secret/credential", "error/shape")


def test_settings_are_found_from_a_folder_inside_and_paths_start_at_their_file(project):
    root = project('baseline = "known.toml"', dotenv="AGENT_MODEL=filed")
    (inner := root / "packages" / "app").mkdir(parents=True)
    (inner / "pyproject.toml").write_text('[project]\nname = "app"\ndependencies = ["wirepin"]\n')
    loaded = settings.load(inner)
    assert (loaded.root, loaded.baseline, loaded.live.model) == (root, root / "known.toml", "filed")


def test_the_search_ends_at_the_repository(project):
    root = project('model = "outside"', dotenv="AGENT_MODEL=outside")
    (root / "clone" / ".git").mkdir(parents=True)
    assert settings.load(root / "clone").live.sources["model"] == "default"


def test_an_edit_is_seen_at_once(project):
    assert settings.load().model is None
    for name in ("one", "other"):
        project(f'model = "{name}"')
        assert settings.load().model == name


def test_files_from_a_windows_editor_read_the_same(project):
    root = project()
    (root / "pyproject.toml").write_bytes(b'\xef\xbb\xbf[tool.wirepin]\r\nmodel = "pinned"\r\n')
    (root / ".env").write_bytes(
        b"\xef\xbb\xbfAGENT_MODEL_FALLBACK=small\r\nexport AGENT_MODEL_RETRIES='1'\r\n"
    )
    live = settings.load().live
    assert (live.model, live.fallback, live.retries) == ("pinned", "small", 1)


def test_named_secrets_come_from_both_the_shell_and_dotenv(project):
    project('secrets = ["DB_PASSWORD", "NOT_SET"]', dotenv="DB_PASSWORD=filed", DB_PASSWORD="exported")
    assert settings.load().secret_values() == ("exported", "filed")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("token-budget = 5", "unknown setting token-budget; did you mean token_budget?"),
        ("zzz = 5", "unknown setting zzz; the settings are accept, "),
        ('ignore = "metadata"', "ignore must be a list of strings, not 'metadata'"),
        ("token_budget = true", "token_budget must be a whole number above 0, not True"),
        ('allow_chat = "no"', "allow_chat must be true or false"),
        ('masks = ["ok", "(unclosed"]', "masks must be a list of regular expressions (number 2: missing )"),
        ('base_url = "localhost:11434"', "base_url must be an http or https URL"),
        ('base_url = "http://host:port/v1"', "base_url must be an http or https URL"),
        ('profile = ["strict"]', "profile must be one of default, openai, open-responses"),
        ('route = "v1/responses"', "route must be a path"),
        ('accept = ["secret/credentials"]', "did you mean 'secret/credential'?"),
        ('api_key = "k"', "set OPENAI_API_KEY in .env instead"),
        ("model = pinned", "not valid TOML: Invalid value (at line 2"),
        ("<<<<<<< HEAD\n=======\n>>>>>>> other", "merge conflict"),
    ],
)
def test_a_bad_setting_names_the_file_and_the_cause(project, table, message):
    project(table)
    with pytest.raises(SettingsError, match=r"^pyproject\.toml") as error:
        settings.load()
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("name", "value", "wanted"),
    [
        ("AGENT_MODEL_TEMPERATURE", "0,5", "a number from 0 to 2"),
        ("AGENT_MODEL_TEMPERATURE", "nan", "a number from 0 to 2"),
        ("AGENT_MODEL_TIMEOUT", "inf", "a number of seconds above 0"),
        ("AGENT_MODEL_RETRIES", "-1", "a whole number from 0"),
        ("AGENT_MODEL_PROVIDER", "ollama", "one of openai-compatible, replay, scripted, gemini, auto"),
    ],
)
def test_a_bad_variable_says_where_it_is_set(project, name, value, wanted):
    project(dotenv=f"{name}={value}")
    with pytest.raises(SettingsError) as error:
        _ = settings.load().live
    assert str(error.value) == f"{name} in .env must be {wanted}, not {value!r}"


def test_a_misspelt_argument_is_refused(project):
    with pytest.raises(SettingsError, match="did you mean base_url"):
        settings.load(baseurl="http://127.0.0.1:4000")


@pytest.mark.parametrize(
    "line",
    [
        'OPENAI_API_KEY="sk-own',
        "OPENAI_API_KEY: sk-own",
        "set OPENAI_API_KEY=sk-own",
        "OPENAI_API_KEY sk-own",
    ],
)
def test_a_setting_that_dotenv_cannot_parse_is_an_error_and_not_the_default(project, line):
    project(dotenv=f"A=1\n\n{line}\nB=2\n")
    with pytest.raises(SettingsError, match=r"^\.env:3: can't read OPENAI_API_KEY") as caught:
        settings.load().live  # noqa: B018
    assert "sk-own" not in str(caught.value)


def test_another_tools_line_in_dotenv_is_passed_over(project, caplog):
    project(dotenv='source ../common.sh\nNAME=small\necho "$AGENT_MODEL" set\nAGENT_MODEL=${NAME}\n')
    assert settings.load().live.model == "small"
    assert caplog.records == []
