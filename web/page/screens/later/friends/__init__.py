"""The drawings of games between devices."""
