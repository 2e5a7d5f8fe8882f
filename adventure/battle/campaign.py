"""The campaign: a run through four enemies, in which every round is a choice."""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.battle.fighters import (
    HERO,
    as_data,
    blow,
    blow_line,
    blow_range,
    death_lines,
    victory_line,
)
from adventure.battle.quest import ATTACK, POTION, Enemy, Hero, Move, Quest
from adventure.dice import Dice
from adventure.game import Game, Hint, Json, Kind, Outcome, Reply, refuse
from adventure.text import listed, percent


class Position(NamedTuple):
    stage: int  # which enemy
    enemy_hp: int
    intent: int
    hero: Hero


class Offer(NamedTuple):
    """A move as the player sees it before choosing."""

    key: str
    name: str
    deals: str
    takes: str
    note: str
    possible: bool


class Campaign(Game[Quest]):
    name = "battle"
    view = "adventure.battle.view.CampaignView"
    rules = "campaign"
    prompt = "Your move > "

    def begin(self) -> None:
        self.dice = Dice(self.seed)
        self.hero_name = self.player or HERO.name
        self.hero = Hero(self.setup.hp, self.setup.stamina, self.setup.potions)
        self.decisions: list[tuple[Position, str]] = []
        self.meet(0)

    def meet(self, stage: int) -> None:
        self.stage = stage
        self.enemy_hp = self.enemy.hp
        self.draw_intent()

    def draw_intent(self) -> None:
        intents = self.enemy.intents
        self.intent = self.dice.choice([intent for intent in intents for _ in range(intent.weight)])

    @property
    def enemy(self) -> Enemy:
        return self.setup.enemies[self.stage]

    @property
    def position(self) -> Position:
        return Position(self.stage, self.enemy_hp, self.enemy.intents.index(self.intent), self.hero)

    def answer(self, command: str) -> Reply:
        for number, move in enumerate(self.setup.moves, 1):
            if command in (move.name, move.name[0], str(number)):
                if obstacle := self.setup.obstacle(move, self.hero):
                    return refuse(obstacle)
                self.decisions.append((self.position, move.name))
                return Reply(Kind.MOVE, self.play_round(move), (move.name,))
        return refuse(f"No such action. You can choose {listed(self.moves(), 'or')}.")

    def play_round(self, move: Move) -> list[str]:
        name, enemy, hp = self.hero_name, self.enemy.name, self.hero.hp
        self.hero = self.setup.pay(move, self.hero)
        if move.attack.max:
            dealt = blow(move.attack, self.intent.defense, self.dice)
            say = [blow_line(name, dealt, enemy)]
            self.enemy_hp = max(0, self.enemy_hp - dealt)
            if dealt:
                self.hero = self.setup.after_wounding(move, self.hero)
        elif move.name == POTION:
            say = [f"{name} drinks a potion and regains {self.hero.hp - hp} hp"]
        else:
            say = [f"{name} guards"]
        return say + (self.suffer(move) if self.enemy_hp else self.advance())

    def suffer(self, move: Move) -> list[str]:
        say = []
        if self.intent.attack.max:
            taken = blow(self.intent.attack, move.defense, self.dice)
            self.hero = self.hero._replace(hp=max(0, self.hero.hp - taken))
            say = [blow_line(self.enemy.name, taken, self.hero_name)]
        if not self.hero.hp:
            self.outcome = Outcome.DIED
            return say + death_lines(self.hero_name)
        self.draw_intent()
        return say

    def advance(self) -> list[str]:
        self.score += 1
        say = [victory_line(self.enemy.name)]
        if self.score == len(self.setup.enemies):
            self.outcome = Outcome.WON
            return [*say, "The sun comes up over the castle. You win!"]
        self.meet(self.stage + 1)
        return say + self.opening()

    def opening(self) -> list[str]:
        return [f"Fight {self.stage + 1}: {self.enemy.name}. {self.enemy.about}"]

    def moves(self) -> list[str]:
        return [move.name for move in self.setup.moves if not self.setup.obstacle(move, self.hero)]

    def offers(self) -> list[Offer]:
        def span(low: int, high: int) -> str:
            return str(low) if low == high else f"{low}-{high}"

        notes = {
            ATTACK: "+1 stamina if it wounds",
            POTION: f"heals {self.setup.potion_heals} first",
        }
        return [
            Offer(
                move.name[0],
                move.name,
                span(*blow_range(move.attack, self.intent.defense)),
                span(*blow_range(self.intent.attack, move.defense)),
                notes.get(move.name, f"costs {move.cost} stamina"),
                not self.setup.obstacle(move, self.hero),
            )
            for move in self.setup.moves
        ]

    def state(self) -> Json:
        enemy, intent = self.enemy, self.intent
        return {
            "name": self.hero_name,
            "max_hp": self.setup.hp,
            **self.hero._asdict(),
            "enemy": {
                "name": enemy.name,
                "hp": self.enemy_hp,
                "max_hp": enemy.hp,
                "intent": intent.name,
            },
            "damage": {
                move.name: {
                    "dealt": list(blow_range(move.attack, intent.defense)),
                    "taken": list(blow_range(intent.attack, move.defense)),
                }
                for move in self.setup.moves
            },
        }

    def help(self) -> list[str]:
        return [
            f"Beat {listed(enemy.name for enemy in self.setup.enemies)} in turn."
            " Wounds and supplies carry over.",
            "Each round the enemy shows its intent. You strike first, and the dead do not reply.",
            "attack (a) regains 1 stamina if it wounds. lunge (l) hits hard with no defense, and"
            " guard (g) defends hard with no attack: both cost stamina. potion (p) heals.",
        ]

    def hint(self) -> Hint:
        from adventure.battle.coach import coach_for

        chances = coach_for(self.setup).chances(self.position)
        best, *others = sorted(chances, key=lambda move: -chances[move])
        why = f"Best is {best}, with a {percent(chances[best])} chance of winning the campaign."
        rest = ", ".join(f"{move} {percent(chances[move])}" for move in others)
        return Hint(best, f"{why} Others: {rest}." if others else why, chances)

    def debrief(self) -> list[str]:
        from adventure.battle.coach import coach_for

        coach, regrets = coach_for(self.setup), []
        for number, (position, chosen) in enumerate(self.decisions, 1):
            chances = coach.chances(position)
            best = max(chances, key=chances.__getitem__)
            enemy = self.setup.enemies[position.stage]
            lesson = (
                f"Your costliest decision: round {number}, against {enemy.name}'s"
                f" {enemy.intents[position.intent].name}. You chose {chosen}"
                f" ({percent(chances[chosen])} to win) over {best} ({percent(chances[best])})."
            )
            regrets.append((chances[best] - chances[chosen], lesson))
        regret, lesson = max(regrets)
        return [lesson if regret > 1e-9 else "You made the best decision in every round."]

    def plain(self, reply: Reply) -> tuple[Sequence[str], Sequence[str]]:
        if not reply.shows_state or self.outcome:
            return (), ()
        quest, hero, enemy = self.setup, self.hero, self.enemy
        return (), [
            "",
            f"{self.hero_name}: {hero.hp}/{quest.hp} hp, stamina {hero.stamina}/{quest.stamina},"
            f" potions {hero.potions}",
            f"{enemy.name}: {self.enemy_hp}/{enemy.hp} hp, will {self.intent.name}"
            f" ({self.intent.tell})",
            *(
                f"{o.key} : {o.name}, deals {o.deals}, takes {o.takes}, {o.note}"
                + ("" if o.possible else " (not now)")
                for o in self.offers()
            ),
        ]

    def describe(self) -> Json:
        return {"rules": self.rules, **as_data(self.setup)}
