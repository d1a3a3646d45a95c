"""What joins red7core.online to the browser: sockets, ciphers, timers and the QR code."""
