"""What one of the world's `people` says when no rule and no topic answers for them."""

from adventure.core.lines import Line
from adventure.core.rules import Remark, remark
from adventure.core.text import listed
from adventure.house.names import capital
from adventure.house.parser.command import Answer, Command
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import halves
from adventure.house.prose import paragraphs


def person_in(scope: Scope, command: Command) -> str:
    """The person who is here and is being spoken or given to, or else nothing."""
    if not scope.world.people or command.noun.startswith("about "):
        return ""
    gift, _, name = halves(command.noun)
    if command.name in ("talk", "ask", "tell"):
        name = scope.speech(command.noun).listener
    elif command.name not in ("give", "show") or not scope.is_held(gift):
        return ""
    items = scope.things.match(name, scope.items)
    return next((item for item in items if item in scope.world.people), "")


def reply_of(scope: Scope, command: Command, person: str) -> Answer:
    name = capital(scope.called(person))
    if command.name == "give":
        return remark(f"{name} does not take it.")
    is_greeting = command.name == "talk" or not scope.speech(command.noun).words
    if command.name != "show" and is_greeting and (topics := topic_list(scope, person)):
        return Remark(topics)
    return Remark(paragraphs(scope.world.people[person].otherwise or f"{name} has nothing to say."))


def topic_list(scope: Scope, person: str) -> list[Line]:
    """A line with the person's topics that apply just now and are not secret, if there are any."""
    topics = []
    for rule in scope.world.rules:
        topic = rule.topic
        if topic and topic.person == person and not topic.secret and scope.visit.holds(rule.when):
            topics.append(topic.about[0])
    if not topics:
        return []
    choices = listed(dict.fromkeys(topics), "or")  # This drops repeats, and keeps the order.
    return [Line(f"You could ask {scope.called(person)} about: {choices}.", "tally")]
