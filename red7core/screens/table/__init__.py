"""The one screen with cards on it, and the parts from which its controllers are made."""
