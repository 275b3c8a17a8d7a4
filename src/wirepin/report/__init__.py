"""Reports, one file a format. Each takes data and returns text; `survey` gathers the data for `check`."""
