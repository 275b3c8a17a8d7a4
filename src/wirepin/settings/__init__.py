"""What the project, the shell and the caller ask for.

Project values come from `[tool.wirepin]` and never from the shell or `.env`, so a replay is the same on
every machine. Live values say how to reach a model, and are read only when one is asked for.
"""

from wirepin.settings.keys import PLACEHOLDER_KEY
from wirepin.settings.live import Live
from wirepin.settings.project import Settings, load

__all__ = ["PLACEHOLDER_KEY", "Live", "Settings", "load"]
