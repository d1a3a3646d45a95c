"""The rules again on bit masks, which is what makes search quick. Tests hold every module to the engine.

masks            the seven rules
lanes            the same, all seven at once
turns            every winning turn
endgame          exact play for the last two players
habits           playouts close to good play, for the expert; `advanced_habits` adds the draw and the actions
playouts         playouts of the cheapest turn, for the `monte-carlo` benchmark
"""
