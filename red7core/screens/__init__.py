"""Every screen of the page as a plain model: it takes actions, and holds what to show.

Nothing here knows the DOM, so whole journeys run in pytest. web/page/screens/ draws each model.
"""
