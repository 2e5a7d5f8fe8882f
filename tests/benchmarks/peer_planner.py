"""A world of keys and doors as PDDL, for pyperplan. Like our checker, it tries no drops."""


def pddl(world):
    """One action for each exit and item, so that the peer spends no time on grounding."""
    rooms, actions = [room["name"] for room in world["rooms"]], []
    facts = [f"at-{room}" for room in rooms]

    def action(needs, gives, takes):
        effects = [*(f"({fact})" for fact in gives), *(f"(not ({fact}))" for fact in takes)]
        actions.append(
            f"(:action a{len(actions)} :parameters () :precondition {all_of(needs)}"
            f" :effect (and {' '.join(effects)}))"
        )

    for room in world["rooms"]:
        here = f"at-{room['name']}"
        for exit in (value for key, value in room.items() if key != "name"):
            if isinstance(exit, str):
                action([here], [f"at-{exit}"], [here])
            else:
                there, key, opened = (
                    f"at-{exit['to']}",
                    f"has-{exit['needs']}",
                    f"open-{exit['to']}",
                )
                facts.append(opened)
                action([here, key], [there, opened], [here, key])
                action([here, opened], [there], [here])
    for item in world["items"]:
        held, loose = f"has-{item['name']}", f"loose-{item['name']}"
        facts += held, loose
        action([f"at-{item['room']}", loose], [held], [loose])

    start = [f"at-{rooms[0]}", *(f"loose-{item['name']}" for item in world["items"])]
    goal = [f"at-{world['goal']['room']}", *(f"has-{i}" for i in world["goal"].get("carrying", []))]
    return (
        f"(define (domain d) (:predicates {listed(facts)}) {' '.join(actions)})",
        f"(define (problem p) (:domain d) (:objects) (:init {listed(start)})"
        f" (:goal {all_of(goal)}))",
    )


def listed(facts):
    return " ".join(f"({fact})" for fact in facts)


def all_of(facts):
    return f"(and {listed(facts)})"
