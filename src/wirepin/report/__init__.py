"""Reports, one file a format. Each takes data and returns text; none decides anything."""
