"""Real model servers and gateways on loopback, for the live tests and the shipped recordings."""
