"""What the player may answer, besides `Forward` and an error."""

from dataclasses import dataclass
from typing import Self

from wirepin.errors import ContractViolation, WirepinError
from wirepin.wire import Headers, Response, sse
from wirepin.wire.jsontext import compact

__all__ = ["PassThrough", "Serve", "refusal"]


@dataclass(frozen=True)
class Serve:
    """Give the client these chunks, then fail as `response.failure` says. Status 0 means no reply at all."""

    response: Response
    chunks: list[bytes]

    @classmethod
    def of(cls, response: Response) -> Self:
        return cls(response, sse.split(response.body) if response.is_stream else [response.body])

    @property
    def headers(self) -> Headers:
        """The reply's headers, with its true length where a server would know it."""
        response = self.response
        if response.is_stream or response.failure or not response.body:
            return response.headers
        return (*response.headers, ("content-length", str(sum(map(len, self.chunks)))))


@dataclass(frozen=True)
class PassThrough:
    """Send it to the network and keep nothing."""


def refusal(error: WirepinError, code: str = "") -> Response:
    """The error in the API's own shape, for a client that an exception can't reach. SDKs don't retry it."""
    code = code or ("contract_violation" if isinstance(error, ContractViolation) else "replay_miss")
    body = {"error": {"message": str(error), "type": "invalid_request_error", "param": None, "code": code}}
    headers = (("content-type", "application/json"), ("x-should-retry", "false"))
    return Response(400, headers, compact(body).encode(), "Bad Request")
