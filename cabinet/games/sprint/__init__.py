"""The solo sprint."""
