"""The owner's page: settings, figures, boards and backups, on a phone. See docs/owner.md."""
