"""Each fault of a server fails its own scenarios, and nothing that a model does fails any."""

import json

import pytest

from tests.probe.server import CONTEXT, Refusal, Server, failures, scenarios_of
from wirepin.scripted import call, say, think


def test_a_sound_server_with_an_able_model_passes_everything(upstream):
    result = Server(upstream).probe("--format", "json")
    scenarios = scenarios_of(result)
    assert {name: found["reason"] for name, found in scenarios.items() if found["verdict"] != "pass"} == {}
    assert len(scenarios) >= 30
    assert result.exit_code == 0
    assert {(request.method, request.parts.path) for request in upstream.requests} == {
        ("POST", "/v1/responses")
    }


WEAK_MODELS = {
    "only talks": say("Bananas."),
    "says nothing": say(""),
    "thinks until the cap": think("Hmm."),
    "invents a tool": call("launch", at="dawn"),
    "mistypes an argument": call("get_service_status", name=42),
    "garbles the markup of a call": say('<tool_call>{"name": get_service_status(</tool_call>'),
}


@pytest.mark.parametrize("weakness", WEAK_MODELS)
def test_a_weak_model_is_never_blamed_on_the_server(upstream, weakness):
    class Weak(Server):
        def answer(self, body, prompt):
            enforced = "text" in body or body.get("tool_choice", "auto") != "auto"
            return super().answer(body, prompt) if enforced else WEAK_MODELS[weakness]

    result = Weak(upstream).probe("--format", "json")
    scenarios = scenarios_of(result)
    assert failures(scenarios) == {}
    assert scenarios["tool_call"]["verdict"] == "inconclusive"
    assert result.exit_code == 0


def test_a_limit_that_the_model_keeps_by_itself_is_not_counted_as_enforced(upstream):
    class Mute(Server):
        def answer(self, body, prompt):
            return say("Bananas.")

    scenarios = Mute(upstream).scenarios("tool_choice_none", "parallel_calls_off")
    assert scenarios["tool_choice_none"]["verdict"] == "inconclusive"
    assert scenarios["parallel_calls_off"]["verdict"] == "inconclusive"


def test_a_rambling_model_does_not_spread_a_truncation_fault_over_other_scenarios(upstream):
    class Rambling(Server):
        def answer(self, body, prompt):
            return say("On and on").with_usage(output_tokens=body["max_output_tokens"])

        def ending_of_a_cut_answer(self):
            return {}

    scenarios = Rambling(upstream).scenarios("truncation", "instructions", "tool_call")
    assert failures(scenarios) == {"truncation": ["response/truncated"]}
    assert "--max-output-tokens" in scenarios["tool_call"]["reason"]


class IgnoresToolChoice(Server):
    def answer(self, body, prompt):
        return super().answer({**body, "tool_choice": "auto"}, prompt)


class ForgetsButEchoesTheId(Server):
    def prompt(self, body):
        return super().prompt({**body, "previous_response_id": None})


class RefusesDevelopers(Server):
    def validate(self, body):
        super().validate(body)
        if '"developer"' in json.dumps(body):
            raise Refusal("unknown role")


class DropsInstructions(Server):
    def prompt(self, body):
        return super().prompt({**body, "instructions": None})


class DropsOtherTools(Server):
    def prompt(self, body):
        return super().prompt(
            {**body, "tools": [t for t in body.get("tools", []) if t["type"] == "function"]}
        )


class CutsLongInput(Server):
    def prompt(self, body):
        return super().prompt({**body, "input": body["input"][-CONTEXT:]})


class SpeaksItsErrors(Server):
    def refuse(self, handler, refusal):
        response = self.respond({"model": "any", "input": "", "max_output_tokens": 99})
        response["output"][0]["content"][0]["text"] = f"Error: {refusal.body['error']['message']}"
        handler.reply(200, response)


class LeavesCallsInTheText(Server):
    def answer(self, body, prompt):
        return say('<tool_call>{"name": "get_service_status", "arguments": {"name": "checkout"}}</tool_call>')


class MakesUpItsCounts(Server):
    def count(self, prompt):
        return 10

    def answer(self, body, prompt):
        return say("Bananas.")


@pytest.mark.parametrize(
    ("server", "tried", "failed", "rule"),
    [
        (
            IgnoresToolChoice,
            "tool_choice_*",
            "tool_choice_none tool_choice_required tool_choice_named tool_choice_allowed",
            "tool/choice-ignored",
        ),
        (ForgetsButEchoesTheId, "previous_*", "previous_response_id", "response/previous-ignored"),
        (RefusesDevelopers, "*_message", "developer_message", "request/valid-refused"),
        (DropsInstructions, "instructions system_message", "instructions", "request/input-lost"),
        (DropsOtherTools, "*_tool tool_call", "custom_tool namespace_tool", "tool/type-dropped"),
        (CutsLongInput, "context_overflow", "context_overflow", "request/input-lost"),
        (
            SpeaksItsErrors,
            "unknown_model m*",
            "unknown_model missing_input mistyped_input malformed_json",
            "error/as-success",
        ),
        (LeavesCallsInTheText, "tool_call", "tool_call", "tool/call-as-text"),
        (MakesUpItsCounts, "usage instructions *_tool previous_* context_*", "usage", "usage/implausible"),
    ],
)
def test_a_fault_fails_its_scenarios_under_its_rule(upstream, server, tried, failed, rule):
    assert failures(server(upstream).scenarios(*tried.split())) == {name: [rule] for name in failed.split()}


def test_an_honest_refusal_of_a_feature_is_unsupported_and_no_failure(upstream):
    class Stateless(Server):
        def validate(self, body):
            if "previous_response_id" in body:
                raise Refusal("responses are not stored")

    result = Stateless(upstream).probe("--only", "previous_response_id", "--format", "json")
    found = scenarios_of(result)["previous_response_id"]
    assert (found["verdict"], found["reason"]) == ("unsupported", 'status 400: "responses are not stored"')
    assert result.exit_code == 0


def test_a_server_that_serves_its_one_model_under_any_name_is_not_failed(upstream):
    class Single(Server):
        def validate(self, body):
            pass

    assert Single(upstream).scenarios("unknown_model")["unknown_model"]["verdict"] == "inconclusive"


def test_a_context_that_holds_the_long_input_asks_for_a_longer_one(upstream):
    result = Server(upstream).probe(
        "--only", "context_overflow", "--overflow-tokens", 500, "--format", "json"
    )
    found = scenarios_of(result)["context_overflow"]
    assert found["verdict"] == "inconclusive"
    assert "--overflow-tokens" in found["reason"]


def test_a_strict_profile_fails_what_clients_would_cope_with(upstream):
    class Sparse(Server):
        def respond(self, body):
            return {name: value for name, value in super().respond(body).items() if name != "tool_choice"}

    server = Sparse(upstream)
    assert server.probe("--only", "text").exit_code == 0
    assert server.probe("--only", "text", "--profile", "open-responses").exit_code == 1


def test_a_blind_model_that_guesses_a_colour_earns_no_pass(upstream):
    class Blind(Server):
        def answer(self, body, prompt):
            return say("Red.")

    assert Blind(upstream).scenarios("image_input")["image_input"]["verdict"] == "inconclusive"


@pytest.mark.parametrize(
    ("refusal", "verdicts"),
    [
        (Refusal("able:1b does not support tools"), ["unsupported", "unsupported"]),
        (Refusal("tools are not implemented", 500), ["unsupported", "unsupported"]),
        (Refusal("KeyError: 'content'", 500), ["fail", "fail"]),
        (Refusal("error parsing tool call", 500), ["inconclusive", "fail"]),
    ],
)
def test_only_an_honest_refusal_is_unsupported(upstream, refusal, verdicts):
    class Toolless(Server):
        def validate(self, body):
            if "tools" in body:
                raise refusal

    scenarios = Toolless(upstream).scenarios("tool_call", "result_parts")
    assert [scenarios[name]["verdict"] for name in ("tool_call", "result_parts")] == verdicts
