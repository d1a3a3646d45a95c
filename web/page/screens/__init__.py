"""A drawing for each model in red7core/screens/, in the module of the same name.

It has `draw(model)`, which is called after every action. It may also have `place_focus(model)`, called once
any dialog has opened or closed, and `clear(model)`, called when the screen is left.
"""
