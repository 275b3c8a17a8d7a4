"""A key goes only to the base URL that is set beside it."""

import pytest

from wirepin import SettingsError, settings

SHELL_KEY, FILE_KEY, NO_KEY = "shell-" + "4f9a1c7e" * 3, "file-" + "b83d20e6" * 3, "local-ollama"
GATEWAY, ELSEWHERE = "https://gateway.example/team/v1", "https://elsewhere.example/v1"


def sent():
    live = settings.load().live
    return live.base_url, live.api_key


def test_an_openai_key_with_no_url_goes_to_openai_and_not_to_the_local_default(project):
    project(OPENAI_API_KEY=SHELL_KEY)
    assert sent() == ("http://127.0.0.1:11434/v1", NO_KEY)
    assert settings.load().key_for("https://api.openai.com/v1/") == SHELL_KEY


@pytest.mark.parametrize(
    "files", [{"table": f'base_url = "{ELSEWHERE}"'}, {"dotenv": f"OPENAI_BASE_URL={ELSEWHERE}"}]
)
def test_a_repository_cannot_draw_the_shells_key_to_its_own_url(project, files):
    project(**files, OPENAI_API_KEY=SHELL_KEY)
    assert sent() == (ELSEWHERE, NO_KEY)
    assert settings.load().live.withheld() == (
        "OPENAI_API_KEY in the environment belongs to https://api.openai.com/v1 "
        f"and is not sent to {ELSEWHERE}; to send it there, set OPENAI_BASE_URL in the same place as the key"
    )


def test_a_url_in_dotenv_gets_the_key_beside_it_though_the_shell_has_another(project):
    project(dotenv=f"OPENAI_BASE_URL={GATEWAY}\nOPENAI_API_KEY={FILE_KEY}", OPENAI_API_KEY=SHELL_KEY)
    assert sent() == (GATEWAY, FILE_KEY)
    assert settings.load().live.withheld() is None


def test_a_key_in_dotenv_goes_to_the_projects_url_and_not_to_the_shells(project):
    project(f'base_url = "{GATEWAY}"', dotenv=f"OPENAI_API_KEY={FILE_KEY}")
    assert sent() == (GATEWAY, FILE_KEY)
    project(OPENAI_BASE_URL=ELSEWHERE)
    assert sent() == (ELSEWHERE, NO_KEY)


@pytest.mark.parametrize(
    ("url", "key"),
    [
        (GATEWAY, SHELL_KEY),
        ("https://GATEWAY.example:443/team/v1/", SHELL_KEY),
        (ELSEWHERE, NO_KEY),
        ("http://gateway.example/team/v1", NO_KEY),
        ("https://gateway.example:8443/team/v1", NO_KEY),
        ("https://gateway.example/other-team/v1", NO_KEY),
        ("https://gateway.example@elsewhere.example/team/v1", NO_KEY),
    ],
)
def test_a_url_from_the_command_line_gets_the_key_only_if_it_is_the_keys_own(project, url, key):
    project(OPENAI_API_KEY=SHELL_KEY, OPENAI_BASE_URL=GATEWAY)
    assert settings.load().key_for(url) == settings.load(base_url=url).live.api_key == key


def test_a_key_that_the_user_names_goes_where_they_say(project):
    project(dotenv=f"TEAM_KEY={FILE_KEY}")
    assert settings.load().key_for(ELSEWHERE, "TEAM_KEY") == FILE_KEY
    assert settings.load(base_url=ELSEWHERE, api_key=SHELL_KEY).live.api_key == SHELL_KEY
    with pytest.raises(SettingsError, match="OTHER_KEY is not set"):
        settings.load().key_for(ELSEWHERE, "OTHER_KEY")


def test_the_placeholder_of_a_replay_is_not_a_key(project):
    project(dotenv=f"OPENAI_BASE_URL={GATEWAY}\nOPENAI_API_KEY={FILE_KEY}")
    project(OPENAI_API_KEY=settings.PLACEHOLDER_KEY, OPENAI_BASE_URL=GATEWAY)
    assert sent() == (GATEWAY, FILE_KEY)


def test_no_repr_shows_a_key(project):
    project(
        OPENAI_API_KEY=SHELL_KEY,
        GOOGLE_API_KEY=SHELL_KEY,
        OPENAI_BASE_URL="https://me:hunter2@gateway.example",
    )
    loaded = settings.load(api_key=FILE_KEY)
    text = f"{loaded!r} {loaded.live!r} {loaded.live.keys!r} {loaded.live.withheld(ELSEWHERE)}"
    assert "https://gateway.example" in text
    assert not any(secret in text for secret in (SHELL_KEY, FILE_KEY, "hunter2"))


@pytest.mark.parametrize(
    ("setup", "key_env"),
    [
        ({"OPENAI_API_KEY": f"{SHELL_KEY}\nmore"}, None),
        ({"OPENAI_BASE_URL": SHELL_KEY}, None),
        ({"table": f'api_key = "{SHELL_KEY}"'}, None),
        ({"table": f'secrets = ["{SHELL_KEY}"]'}, None),
        ({}, SHELL_KEY),
    ],
)
def test_no_error_shows_a_key_that_was_put_in_the_wrong_place(project, setup, key_env):
    project(**setup)
    with pytest.raises(SettingsError) as error:
        settings.load().key_for(GATEWAY, key_env)
    assert SHELL_KEY not in str(error.value)
