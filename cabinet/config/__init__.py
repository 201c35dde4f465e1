"""The TOML config: a file for each group of sections, reading it and saving it."""
