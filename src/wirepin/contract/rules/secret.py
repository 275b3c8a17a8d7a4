"""Credentials in a file. Finding them is the redactor's work, and it covers traffic of any kind."""

from wirepin.contract.example import Example
from wirepin.contract.rule import Rule

__all__ = ["CREDENTIAL"]

CREDENTIAL = Rule(
    "secret/credential",
    "error",
    "client",
    "A cassette holds a credential",
    reason="Cassettes get committed and shared, and whoever reads one can use the key.",
    fix="Revoke the credential. Then record again, or run `wirepin import` and move its copy over the file.",
    example=Example("text", {"/headers/authorization": "Bearer " + "4f9a1c7e" * 4}),
)
