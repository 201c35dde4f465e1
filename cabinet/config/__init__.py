"""The TOML config: its schema, reading and checking it, saving it, and the example file."""
