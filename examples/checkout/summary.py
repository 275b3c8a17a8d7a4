"""One line for the status page. The page has to render whether or not the model is up."""

import logging

from wirepin.adapters import Answer, answer, build_model

log = logging.getLogger(__name__)


def summarise(incident: str) -> Answer:
    result = answer(build_model(kind="complete"), "Summarise the incident in one sentence.", incident)
    if result.trace:
        log.warning("summary: %s", result.trace)
    return result
