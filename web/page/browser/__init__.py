"""The browser's services: storage, history, sharing, sound, and code that arrives later."""
