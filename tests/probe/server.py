"""A sound server with an able model behind it. A test overrides one method to break either."""

import json

from click.testing import CliRunner

from wirepin.cli import main
from wirepin.scripted import call, say
from wirepin.scripted.render import response_object
from wirepin.scripted.stream import streamed
from wirepin.wire import Request, sse

MODEL = "able:1b"
CONTEXT = 2_000


class Refusal(Exception):
    def __init__(self, message, status=400):
        self.status, self.body = status, {"error": {"message": message, "type": "invalid_request_error"}}


class Server:
    def __init__(self, upstream):
        self.upstream, self.prompts = upstream, {}
        upstream.steps[:] = [self.handle] * 500

    def probe(self, *options):
        return run("--base-url", self.upstream.base_url, "--model", MODEL, "--out", "out", *options)

    def scenarios(self, *names):
        only = [word for name in names for word in ("--only", name)]
        return scenarios_of(self.probe("--format", "json", *only))

    def handle(self, handler):
        body = handler.sent.json
        try:
            self.validate(body)
            response = self.respond(body)
        except Refusal as refusal:
            return self.refuse(handler, refusal)
        if body.get("stream"):
            return handler.stream(sse.split(streamed(response)))
        return handler.reply(200, response)

    def refuse(self, handler, refusal):
        handler.reply(refusal.status, refusal.body)

    def validate(self, body):
        if not isinstance(body, dict) or not isinstance(body.get("input"), str | list):
            raise Refusal("expected an object with input")
        if body["model"] != MODEL:
            raise Refusal(f"model {body['model']} not found", 404)
        if body.get("previous_response_id", None) not in (None, *self.prompts):
            raise Refusal("no such previous response")

    def prompt(self, body):
        """All that the model is shown."""
        parts = [body.get(name) for name in ("instructions", "tools", "input")]
        prompt = self.prompts.get(body.get("previous_response_id"), "") + json.dumps(parts)
        if self.count(prompt) > CONTEXT:
            raise Refusal("the input does not fit the context")
        return prompt

    def count(self, prompt):
        return len(prompt.split())

    def respond(self, body):
        prompt = self.prompt(body)
        request = Request("POST", "", (), json.dumps(body).encode())
        reply = self.answer(body, prompt).with_usage(input_tokens=self.count(prompt))
        response = response_object(reply, request, len(self.prompts) + 1)
        self.prompts[response["id"]] = prompt
        for tool in body.get("tools", []):
            for item in response["output"]:
                if tool["type"] == "custom" and item["type"] == "function_call":
                    item.update(type="custom_tool_call", input=item.pop("arguments"))
        if body["max_output_tokens"] == 16:
            usage = response["usage"]
            usage.update(output_tokens=16, total_tokens=usage["input_tokens"] + 16)
            response.update(self.ending_of_a_cut_answer())
        return response

    def ending_of_a_cut_answer(self):
        return {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}

    def answer(self, body, prompt):
        choice = body.get("tool_choice", "auto")
        if isinstance(choice, dict):
            return call("get_incident", id="1")
        wanted = "get_service_status" in prompt and "status of" in prompt and "call_output" not in prompt
        if choice == "required" or (wanted and choice != "none"):
            first = call("get_service_status", name="checkout")
            both = "payments" in prompt and body.get("parallel_tool_calls", True)
            return first + call("get_service_status", name="payments") if both else first
        if "text" in body:
            return say({"city": "Paris"})
        # The third sign is the palette of the green PNG.
        known = {"pelican": "pelican", "degraded": "degraded", "BMVEUAoA": "green", "input_image": "red"}
        return say(next((f"It is {word}." for sign, word in known.items() if sign in prompt), "Paris."))


def run(*arguments):
    return CliRunner().invoke(main, ["probe", *map(str, arguments)], catch_exceptions=False)


def scenarios_of(result):
    [endpoint] = json.loads(result.stdout)["endpoints"]
    return {scenario["name"]: scenario for scenario in endpoint["scenarios"]}


def failures(scenarios):
    return {name: found["rules"] for name, found in scenarios.items() if found["verdict"] == "fail"}
