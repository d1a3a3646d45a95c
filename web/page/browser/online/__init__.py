"""The browser's part in games between devices. It is loaded only for them."""
