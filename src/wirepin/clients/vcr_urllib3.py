"""urllib3, and so requests and botocore: http.client's stand-in, with urllib3's own errors."""

from typing import Any

from urllib3.exceptions import ConnectTimeoutError, NewConnectionError, ProtocolError, ReadTimeoutError
from vcr.stubs.urllib3_stubs import VCRRequestsHTTPConnection, VCRRequestsHTTPSConnection

from wirepin.clients.vcr_http import Taped, standing_in
from wirepin.wire import Failure

__all__ = ["taped"]


class _Pooled(Taped):
    def error(self, failure: Failure) -> Exception:
        if failure is Failure.REFUSED:
            reason = "Failed to establish a new connection: [Errno 111] Connection refused"
            return NewConnectionError(self.real_connection, reason)
        return super().error(failure)

    def body_error(self, failure: Failure) -> Exception:
        if failure is Failure.TIMEOUT:
            return ReadTimeoutError(self.real_connection, None, "Read timed out.")
        return ProtocolError("Response ended prematurely")

    def failure_of(self, error: BaseException) -> Failure:
        if isinstance(error, NewConnectionError):
            return Failure.REFUSED
        timed_out = isinstance(error, ConnectTimeoutError | ReadTimeoutError)
        return Failure.TIMEOUT if timed_out else super().failure_of(error)


class _Http(_Pooled, VCRRequestsHTTPConnection):  # type: ignore[misc]
    pass


class _Https(_Pooled, VCRRequestsHTTPSConnection):  # type: ignore[misc]
    pass


def taped(connection: Any) -> Any:
    return standing_in(connection, _Http, _Https)
