"""Everyday ways of speaking, each with the plain command that it probably means.

These are not in verbs.py, since a world may have its own use for any of these words. They are tried
only when a command achieves nothing as it was typed.
"""

import re

from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.words import bare

SYNONYMS = {
    "break": "tear rip crush crack snap shred destroy crumple",
    "climb": "scale clamber scramble mount",
    "dance": "waltz twirl boogie",
    "drop": "dump ditch abandon release stow",
    "eat": "chew nibble munch swallow",
    "examine": "watch view observe admire see scan survey investigate scrutinise scrutinize",
    "give": "present deliver serve pass bring lend",
    "go": "wade paddle stroll wander creep sneak hurry dash march proceed continue tiptoe venture",
    "hit": "bang whack thump slap bash smack swat pound",
    "hug": "embrace cuddle",
    "knock": "rap",
    "look": "peer peek glance stare gaze squint",
    "open": "undo unfasten unlatch unclip unbolt unfold unwrap unpack unfurl unseal",
    "pet": "tickle scratch fondle",
    "pull": "unplug disconnect yank drag haul heave separate untangle",
    "push": "poke prod nudge jab click",
    "put": "slip stick pop slide lay tuck plug load stuff stash store deposit install prop",
    "read": "skim browse consult peruse",
    "remove": "unscrew detach extract unhook",
    "ring": "ding sound",
    "rub": "dust scrub shine dry buff brush",
    "search": "explore fumble grope delve ransack rifle",
    "shake": "rattle jiggle wiggle",
    "take": "hold grasp snatch retrieve borrow pocket pinch nab seize gather scoop",
    "talk": "explain apologise apologize chat reply compliment flatter comfort console reassure",
    "tell": "teach inform warn remind persuade beg",
    "throw": "flip fling hurl chuck lob",
    "trade": "exchange substitute switch",
    "turn": "spin crank",
    "use": "work activate",
    "wake": "rouse awaken waken",
}

# Each pattern is a regular expression, except that * is short for (.+?), which is any words.
# So (a|b) is either a or b, (a|) is a or nothing, and (| *) allows some more words at the end.
# In the meaning, {0} is what the first bracket or * stood for, {1} the second, and so on:
# "use * to *" with "{1} with {0}" turns "use the axe to cut rope" into "cut rope with the axe".
IDIOMS = {
    # Words that add nothing.
    "(try to|try and|i want to|i'd like to|i would like to|i'll|let me|let's) *": "{1}",
    "(now|just|ok|okay|well|oh),? *": "{1}",
    "(carefully|gently|quietly|quickly|slowly|politely|firmly) *": "{1}",
    "*,? (please|too|first|anyway|carefully|gently|quietly|slowly|politely|hard)": "{0}",
    "* (then|again|so far|up and down|back and forth)": "{0}",
    "*, (madam|ma'am|sir|miss|my dear)": "{0}",
    "* and (see|find out) (what|if|whether).*": "{0}",
    "(take|drop|examine|open|read|wear) (that|this|those|these) ([a-z]+)": "{0} the {2}",
    "* (it|them|the .+) myself": "{0} {1}",
    "(what|who|where|how)'s *": "{0} is {1}",
    # Questions about the game.
    "what (now|next)": "goal",
    "what (should|shall|can|must|do|am) i (|need to |have to |supposed to )do(| *)": "goal",
    "(what is|examine|show) (my |the |)(score|points)": "score",
    "(examine|search|show) (inventory|my inventory|my pockets|my things)": "inventory",
    "(what is here|what can i see|what do i see|search|search (|the )room)": "look",
    "what (have i got|am i carrying|am i holding)(| now)": "inventory",
    "how am i doing": "score",
    "is there anything (useful |else |interesting |)(in |)here": "look",
    "(where can i go|where to now|which way)": "exits",
    "(who am i|how do i look|what do i look like|what am i wearing)": "examine me",
    "what (else )?do i (still )?need(| *)": "goal",
    "(have|take) a look (in|inside|under|behind|through|around|round)(| .+)": "look {1}{2}",
    "is there anything (else |)(in|inside|under|behind) *": "look {1} {2}",
    "(have|take) an?(other| closer| close| good| better| quick) look at *": "examine {2}",
    "what does * say": "read {0}",
    "what does (the .+|it) (do|sell)": "examine {0}",
    "what is (in|inside|under|behind) *": "look {0} {1}",
    # Walking.
    "(go|back) (back|over|on|across|along|round|out|up|down|back up|back down) to *": "go to {2}",
    "(go see|go visit|go find|go to see|go to visit|visit) *": "go to {1}",
    "take me (back |)to *": "go to {1}",
    "go (north|south|east|west) (to|into) *": "go {0}",
    "(go|back|get) (|back )(indoors|back inside)": "go inside",
    "(keep|carry on|continue) (going|walking|climbing) *": "go {2}",
    "(go|get) (outdoors|back outside|back out)": "go outside",
    # Being with people.
    "(hello, |)(is |)(anybody|anyone) (there|here|home)": "hello",
    "introduce (myself|me|yourself)(| *)": "hello",
    "(here is|here are|here's) (your |)*": "give {2}",
    "(i've|i have) brought (you |)(your |)*": "give {3}",
    "help (him|her) (put on|on with|into|with) (his |her |)*": "give {3} to {0}",
    "help (him|her) put (his |her |)* on": "give {2} to {0}",
    "(tip|bribe|pay) (him|her) *": "give {2} to {1}",
    "(take|carry) * to *": "give {1} to {2}",
    "(tap|pat|touch|poke) * on (the|his|her) (shoulder|arm|back|head)": "touch {1}",
    "(kiss|touch|shake|pet) her (hand|cheek|arm|shoulder|head)": "{0} her",
    "(kiss|touch|shake|pet) his (hand|cheek|arm|shoulder|head)": "{0} him",
    # Doing things.
    "(push|pull|pry|kick|throw|break) * open": "open {1}",
    "(push|pull|kick|slam) * (shut|closed)": "close {1}",
    "use * to *": "{1} with {0}",
    "knock * (down|off .+) with *": "hit {0} with {2}",
    "(lean|slide) (on|over|across|against) *": "touch {2}",
    "(touch|reach) (down|in) the back of *": "search {2}",
    "(try|use) ([0-9]+) on *": "dial {1}",
    "try on *": "wear {0}",
    "try * on": "wear {0}",
    "(get|change|slip) into *": "wear {1}",
    "(touch|reach|search|examine|dig) (under|beneath|underneath) *": "look under {2}",
    "(touch|reach|search|examine) behind *": "look behind {1}",
    "(touch|reach|dig) (down |around |)(in|inside|into|between|down) *": "search {3}",
    "(shine|point|aim|wave) * (around|round|about)": "look",
    "(shine|point|aim) * (at|on|into|over) *": "examine {3}",
    "(clean|rub|warm|dry|put) my (feet|hands|hand|face) (on|at|in|with|by) *": "touch {3}",
    "buy * (from|at|with) *": "buy {0}",
    "(lift|break|tear|rip|eat|drink|open|clean|fill|fix|push|wind|turn) * (up|over)": "{0} {1}",
    "(lift|break|eat|drink|open|close|clean|fill|fix|wind|lock) up *": "{0} {1}",
}
# After "I", these verbs are conversation: "may I get a drink?", "I think he likes you".
SAID_NOT_DONE = {"get", "borrow", "ask", "think", "see", "hear", "feel", "say", "work", "help"}


def plain_for_idiom(command: Command) -> str:
    """The meaning of the first pattern that fits, or nothing."""
    # "feel under the bed" is also tried as "touch under the bed", so patterns need only one verb.
    with_usual_verb = f"{command.name} {bare(command.noun)}".strip()
    for pattern, meaning in IDIOMS.items():
        for text in bare(command.text), with_usual_verb:
            if found := re.fullmatch(pattern.replace("*", "(.+?)"), text):
                return meaning.format(*found.groups())
    return ""


def with_known_verb(command: Command) -> str:
    """For "unwrap parcel" this is "open parcel". It is nothing if the verb is no synonym."""
    for verb, synonyms in SYNONYMS.items():
        if not command.verb and command.phrase in synonyms.split():
            return f"{verb} {bare(command.noun)}".strip()
    return ""


def without_lead_in(command: Command) -> str:
    """For "I open the box" or "next open the box", this is "open the box". A verb must follow."""
    found = re.fullmatch("(i|can i|could i|may i|shall i|and|next) (.+)", bare(command.text))
    if not found:
        return ""
    deed = parse(found[2])
    is_a_verb = deed.verb or with_known_verb(deed)
    return deed.text if is_a_verb and deed.phrase not in SAID_NOT_DONE else ""
