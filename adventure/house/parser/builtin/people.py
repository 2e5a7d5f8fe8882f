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
    if not scope.world.people:
        return ""
    for item in scope.things.match(person_named(scope, command), scope.items):
        if item in scope.world.people:
            return item
    return ""


def person_named(scope: Scope, command: Command) -> str:
    if command.noun.startswith("about "):  # In "ask about Tom", he is only the topic.
        return ""
    if command.name in ("talk", "ask", "tell"):  # An example is "ask Tom about the egg".
        return scope.speech(command.noun).listener
    if command.name in ("give", "show"):  # An example is "give the egg to Tom".
        gift, _, receiver = halves(command.noun)
        return receiver if scope.is_held(gift) else ""
    return ""


def reply_of(scope: Scope, command: Command, person: str) -> Answer:
    """A gift is refused, a greeting gets the list of topics, and all else gets a stock reply."""
    name = capital(scope.called(person))
    if command.name == "give":
        return remark(f"{name} does not take it.")
    topics = topic_list(scope, person)
    if topics and is_greeting(scope, command):
        return Remark(topics)
    stock_reply = scope.world.people[person].otherwise or f"{name} has nothing to say."
    return Remark(paragraphs(stock_reply))


def is_greeting(scope: Scope, command: Command) -> bool:
    """Examples are "talk to Tom", and "ask Tom" with no topic."""
    if command.name in ("ask", "tell"):
        return not scope.speech(command.noun).words
    return command.name == "talk"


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
