"""The screens, one module each. `routes.py` says which address opens which."""
