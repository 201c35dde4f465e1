"""The owner's page: settings, figures and backups on a phone, served over TLS while the service menu is open."""
