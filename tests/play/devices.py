"""A device with bots that answer when a test tells them to."""

from dataclasses import replace

import red7core as r7
from red7core.display.match_scene import match_scene
from red7core.display.prompt import CARD_CONTROLS, CLOSING_CONTROLS, prompt
from red7core.display.scene import Viewpoint
from red7core.jobs import finish
from red7core.moves import Move
from red7core.play.device import Device
from red7core.play.referee import LocalReferee
from red7core.play.seating import seat_players
from tests.tables import table


class WaitingBot:
    def __init__(self, level):
        self.bot, self.question = r7.bot(level, seed=1), None

    def ask(self, view, answer):
        self.question = view, answer

    def withdraw(self):
        self.question = None


class Table(Device):
    __test__ = False

    def __init__(self, game, **options):
        players = game.setup.players
        self.bots = {seat: WaitingBot(each.level) for seat, each in enumerate(players) if each.level}
        self.referee = LocalReferee(game)
        super().__init__(self.referee, game.setup.people, self.bots, **options)
        self.catch_up()

    @property
    def game(self):
        return self.referee.game

    @property
    def prompt(self):
        return prompt(self.situation())

    @property
    def scene(self):
        return match_scene(self.situation(), Viewpoint(), with_marks=True)

    @property
    def objection(self):
        return self.situation().objection

    def make(self, *moves):
        for move in moves:
            self.attempt(Move.parse(move))

    def press(self, control):
        if control in CARD_CONTROLS:
            self.attempt(Move(CARD_CONTROLS[control], self.chosen_card))
        elif control in CLOSING_CONTROLS:
            self.attempt(CLOSING_CONTROLS[control])
        else:
            self.take_back()

    def tap(self, *cards):
        for card in map(r7.Card.parse, cards):
            if moves := self.second_tap(card):
                self.attempt(*moves, end_if_winning=True)
            else:
                self.choose(card if moves is None else None)

    def let_bots_play(self):
        while asked := next((each for each in self.bots.values() if each.question), None):
            view, answer = asked.question
            asked.question = None
            answer(finish(asked.bot.think(view)))


def device_at(*position, seats=(None, "medium"), **fields):
    game = table(*position, **fields)
    return Table(replace(game, setup=replace(game.setup, players=seat_players(seats))))
