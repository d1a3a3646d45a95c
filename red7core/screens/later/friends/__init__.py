"""Games between devices: the lobby, the table and the end, and the service that keeps all tables going."""
