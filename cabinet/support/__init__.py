"""What every layer may use: errors, structs, files and checking what people type."""
