"""Snapshots of a tape, or of what a framework parsed, as a syrupy extension."""

from wirepin.snapshot.extension import WireSnapshot, WireSnapshotExtension, wire_snapshot

__all__ = ["WireSnapshot", "WireSnapshotExtension", "wire_snapshot"]
