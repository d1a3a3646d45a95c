"""Red7 as a PettingZoo environment, for reinforcement learning. It needs the extra `red7[rl]`.

An action is one move, so an agent may act several times in a row. docs/learning.md has the layout of the
actions and of the observation, which is made from the seat's view alone.
"""

from collections.abc import Iterable
from operator import index
from random import Random
from typing import Any, ClassVar

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    error.add_note("Red7's PettingZoo environment needs its extra: pip install 'red7[rl]'")
    raise

from .cards import ALL_CARDS, COLOURS, Card
from .errors import Red7Error, quote
from .game import Game
from .moves import DRAW, END, Kind, Move
from .rules import PLAYER_COUNTS, Rules, check_player_count, parse_rules
from .turn import Step
from .view import View

__all__ = ["MOVES", "action_of", "env", "observation_of", "raw_env"]

MOVES = (
    *(Move(kind, card) for kind in (Kind.PLAY, Kind.DISCARD, Kind.TO_DECK) for card in sorted(ALL_CARDS)),
    DRAW,
    END,
)
"""The move of each action."""

_ACTIONS = {move: action for action, move in enumerate(MOVES)}
_SEATS = max(PLAYER_COUNTS)

Observation = dict[str, NDArray[Any]]


def action_of(move: Move | str) -> int:
    """The action that makes a move."""
    return _ACTIONS[Move.parse(move)]


def observation_of(view: View) -> Observation:
    """What an agent is shown of a view. The layout is the same for every table size and rule set."""
    turn, rules, players = view.turn, view.rules, len(view.scores)
    seats = [(view.seat + step) % players for step in range(players)]
    empty_seats = _SEATS - players
    piles: list[Iterable[Card]] = [view.hand, view.unseen, view.canvas, view.banked, view.remembered]
    piles += [view.known_top[:1], view.known_top[1:]]
    piles += [view.palettes[seat] for seat in seats] + [()] * empty_seats
    piles += [view.known_hands[seat] for seat in seats] + [()] * empty_seats
    planes = np.zeros((len(piles), len(ALL_CARDS)), np.float32)
    for plane, cards in zip(planes, piles, strict=True):
        plane[list(cards)] = 1

    facts: list[float] = []
    for seat in seats:
        score = min(view.scores[seat] / view.target, 1)
        facts += [
            1,
            seat not in view.out,
            seat == view.to_move,
            view.hand_sizes[seat] / len(ALL_CARDS),
            score,
        ]
    facts += [0] * 5 * empty_seats
    facts += [view.rule is colour for colour in COLOURS]
    facts += [turn is not None and turn.step is step for step in Step if step is not Step.OVER]
    facts += [bool(turn and turn.must_win), bool(turn and turn.survives)]
    facts += [view.deck_size / len(ALL_CARDS), view.used_size / len(ALL_CARDS)]
    facts += [rules.scoring, rules.deck == "bank", rules.draw, rules.actions]

    mask = np.zeros(len(MOVES), np.int8)
    mask[[_ACTIONS[move] for move in view.legal_moves()]] = 1
    return {"observation": np.concatenate([planes.ravel(), np.array(facts, np.float32)]), "action_mask": mask}


class raw_env(AECEnv):  # type: ignore[misc]  # noqa: N801 - PettingZoo's name for the bare environment
    """One game is one episode. At its end each winner gets 1 and everyone else -1."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "red7_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int = 2, rules: Rules | str = "standard", render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise Red7Error(f"{quote(render_mode)} is not a render mode: use ansi or human.")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(check_player_count(players))]
        self.game = Game.new(players, parse_rules(rules))
        """The game in progress, hidden cards included."""
        self._later_seeds = Random()
        shape = observation_of(self.game.view(0))["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:  # noqa: ARG002
        """Deal the game of `Game.new(seed=seed)`. That seed also decides the deals of later plain resets."""
        number = int(self._later_seeds.random() * 2**53) if seed is None else _whole(seed)
        self.game = Game.new(len(self.possible_agents), self.game.setup.rules, number)
        if seed is not None:
            self._later_seeds = Random(number)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_move]

    def view(self, agent: str) -> View:
        """An agent's view, so that a bot can choose for it."""
        if agent not in self.possible_agents:
            raise Red7Error(f"{quote(agent)} is not an agent: use one of {', '.join(self.possible_agents)}.")
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        return observation_of(self.view(agent))

    def step(self, action: int | None) -> None:
        """Make a move. One that the mask forbids raises IllegalMoveError and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if not 0 <= (number := _whole(action)) < len(MOVES):
            raise Red7Error(f"An action is a number from 0 to {len(MOVES) - 1}, not {quote(action)}.")
        self.game = self.game.play(MOVES[number])
        self.agent_selection = self.possible_agents[self.game.to_move]
        if self.game.winners:
            self.rewards = {
                agent: 1 if seat in self.game.winners else -1 for seat, agent in enumerate(self.agents)
            }
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        view = self.game.view(0)
        lines = [f"Round {view.round}, rule {view.rule}"]
        for seat, agent in enumerate(self.possible_agents):
            palette = " ".join(map(str, sorted(view.palettes[seat], reverse=True)))
            state = "won" if seat in view.winners else "out" if seat in view.out else "in"
            lines.append(
                f"{agent}: {palette} ({state}, hand {view.hand_sizes[seat]}, score {view.scores[seat]})"
            )
        if self.render_mode == "human":
            print(*lines, "", sep="\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def env(players: int = 2, rules: Rules | str = "standard", render_mode: str | None = None) -> AECEnv:
    """A Red7 environment with the agents `player_0`, `player_1` and so on, one for each seat."""
    return OrderEnforcingWrapper(raw_env(players, rules, render_mode))


def _whole(number: Any) -> int:
    """Learning libraries pass NumPy's integers."""
    try:
        return index(number)
    except TypeError:
        raise Red7Error(f"{quote(number)} is not a whole number.") from None
