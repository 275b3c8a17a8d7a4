"""YAML to plain data, within limits. No tag builds an object or runs code.

ryaml is several times quicker and takes the ordinary file. PyYAML takes the rest, since it alone can be
taught tags. Neither limits aliases or nesting, so a file that could be too much is measured first.
"""

import re
from typing import Any

import ryaml
import yaml

from wirepin.errors import CassetteError
from wirepin.wire import limits
from wirepin.wire.text import clip

__all__ = ["nodes_of", "parse_yaml"]

_ANCHOR = re.compile(r"&([\w-]+)")
_LONG_BASE_60 = re.compile(r":[0-9]{1,2}(?::[0-9]{1,2}){50}")  # a number that takes quadratic time to build
_ALIAS = re.compile(r"\*([\w-]+)")


class _Loader(yaml.CSafeLoader):
    """Takes a tagged value for the data under the tag, and YAML 1.1's odd scalars for text."""

    def untagged(self, tag: str, node: yaml.Node) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return self.construct_yaml_binary(node) if tag == "!binary" else node.value  # Ruby's spelling
        if isinstance(node, yaml.SequenceNode):
            value: Any = self.construct_sequence(node, deep=True)
        else:
            assert isinstance(node, yaml.MappingNode)
            value = self.construct_mapping(node, deep=True)
        if "python/object" in tag:
            # A pickle, as of a header name, a BytesIO or an iterator: its first argument is its content.
            arguments = value.get("args") or value.get("state") if isinstance(value, dict) else value
            if isinstance(arguments, list) and arguments:
                return arguments[0]
        return value

    def text(self, node: yaml.Node) -> Any:
        return self.untagged(node.tag, node)

    def number(self, node: yaml.ScalarNode) -> Any:
        return node.value if ":" in node.value else yaml.SafeLoader.yaml_constructors[node.tag](self, node)


_Loader.add_multi_constructor("", _Loader.untagged)
# cassetter 0.17 writes the strings 2025-01-01, 12:30, = and << without quotes, as YAML 1.2 allows.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.text)
_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.number)
_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.number)


def parse_yaml(text: str, name: str) -> Any:
    try:
        if measured := _could_be_too_much(text):
            _measure(text, name)
        is_cassetters = " recorded_at: " in text and "http_interactions:" not in text
        if not is_cassetters and not _LONG_BASE_60.search(text):
            try:
                return ryaml.loads(text)
            except ValueError:
                pass  # a tag, or a fault that PyYAML will describe
        if not measured:
            _measure(text, name)  # PyYAML's composer recurses in C
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cut = ", so the file may be cut short" if "end of stream" in str(error.problem) else ""
        raise CassetteError(f"{name}:{line}: not valid YAML: {clip(str(error.problem))}{cut}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise CassetteError(f"{name}:{line}: not valid YAML: {error.reason}") from None
    except (ValueError, LookupError, TypeError, AttributeError):  # as PyYAML fails on `!!int x` and its like
        raise CassetteError(f"{name}: not valid YAML: a value does not fit its type") from None


def nodes_of(text: str) -> Any:
    """The tree with the place of each value, for a text that was loaded."""
    text = yaml.reader.Reader.NON_PRINTABLE.sub("?", text)  # the quick reader lets these pass
    try:
        _measure(text, "")
        return yaml.compose(text, _Loader) or yaml.compose("~", _Loader)
    except yaml.YAMLError as error:
        raise CassetteError("the file has changed") from error


def _could_be_too_much(text: str) -> bool:
    # libyaml's scanner takes time in proportion to the tokens times the depth of brackets.
    if len(text) > limits.YAML_VALUES or (text.count("[") + text.count("{")) * len(text) > 10**9:
        return True
    anchors = set(_ANCHOR.findall(text))
    return bool(anchors) and not anchors.isdisjoint(_ALIAS.findall(text))


def _measure(text: str, name: str) -> None:
    """Count values and characters as if each alias were written out, building nothing."""
    values = size = 0
    anchored: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    endless = (limits.YAML_VALUES, 0)
    for event in iter(_Loader(text).get_event, None):
        if isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = (1, len(event.value))
            values, size = values + 1, size + len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            anchored[event.anchor] = endless  # an alias inside its own anchor
            opened.append((event.anchor, values, size))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, size_before = opened.pop()
            anchored[anchor] = (values - values_before, size - size_before)
        elif isinstance(event, yaml.AliasEvent):
            more_values, more_size = anchored.get(event.anchor, (0, 0))
            values, size = values + more_values, size + more_size
        if len(opened) > limits.NESTING:
            raise CassetteError(f"{name}: nested more than {limits.NESTING} levels deep, the limit")
        if values > limits.YAML_VALUES or size > limits.FILE_BYTES:
            raise CassetteError(
                f"{name}: holds more than {limits.YAML_VALUES:,} values or "
                f"{limits.megabytes(limits.FILE_BYTES)} with its aliases written out, the limit"
            )
