"""Every built-in verb: its name, the ways to type it, its handler and its replies.

A new verb is one more line in this table, such as:

    Verb("tickle", "tickle, poke", idle, "You tickle {}, to no effect."),

A handler is a function in builtin/. This one, `idle`, only gives the reply. A world's rule for
"tickle cat" now fits "poke the cat" too. The help's list of commands is made from the table.
"""

from adventure.core.lines import Line
from adventure.house.narration import places
from adventure.house.parser.builtin import queries
from adventure.house.parser.builtin.carrying import drop, leave, take
from adventure.house.parser.builtin.queries import query
from adventure.house.parser.builtin.senses import always, examine, idle, sense, speak
from adventure.house.parser.builtin.tools import act_on, act_with, force, move
from adventure.house.parser.builtin.waiting import wait
from adventure.house.parser.builtin.walking import back, follow, travel, walk
from adventure.house.parser.command import Verb
from adventure.house.world import World

USAGE_WIDTH = 21
SILENT = "You get no answer from {}."
SAVING = (
    "A game at the keyboard is saved after every move, and any other with --save FILE."
    ' "adventure resume" goes on with it, and undo goes back a move at a time.'
)
RESTARTING = "To start again, quit and run the game anew. At the keyboard, retry does both."
HELPING = "Nothing comes of offering help. On its own, help lists the commands."

# fmt: off
MAIN = [
    Verb("go", "go, walk, run, head, travel, crawl, step", walk,
         usage=("north, ne, up, in", "walk that way")),
    Verb("back", "back, go back, return, b, walk back", back,
         usage=("back", "return to the last room")),
    Verb("travel", "go to, goto, walk to, run to, head to, move to, travel to, return to,"
         " go back to, back to", travel,
         usage=("go to ROOM", "walk to a room that you have visited")),
    Verb("look", "look, l, look around, where am i, where", query(places.look),
         usage=("look", "describe this room")),
    Verb("examine", "examine, x, look at, l at, inspect, study, check, describe, have a look at,"
         " take a look at", examine,
         usage=("examine THING", "look closely at something")),
    Verb("take", "take, get, grab, pick up, pick, collect, carry, t, steal, fetch", take,
         usage=("take ITEM, take all", "pick things up")),
    Verb("drop", "drop, put down, discard, set down, throw away", drop,
         usage=("drop ITEM", "put something down")),
    Verb("use", "use, try, apply, operate", act_on, "You find no use for {} here.",
         usage=("use ITEM", "try an item on what bars the way")),
    Verb("inventory", "inventory, inv, i, items, take inventory, what am i carrying,"
         " what am i holding, what do i have, what have i got", query(queries.inventory),
         usage=("inventory", "list what you carry")),
]
# These are about the game rather than in it, so a rule for "*" leaves them alone.
OUTSIDE = [
    Verb("exits", "exits, directions", query(queries.exits),
         usage=("exits", "list the ways out of this room")),
    Verb("rooms", "rooms", query(queries.rooms),
         usage=("rooms", "list the rooms and their exits")),
    Verb("map", "map, m, show map", queries.show_map,
         usage=("map", "draw the rooms that you have visited")),
    Verb("goal", "goal, story, quest", query(queries.goal),
         usage=("goal", "recall what you are here for")),
    Verb("score", "score, points", query(queries.score)),
    Verb("save", "save, restore, load, resume", always, SAVING),
    Verb("restart", "restart, retry", always, RESTARTING),
    Verb("help", "help", always, HELPING),
]
WALKING = [
    Verb("enter", "enter, get in, get into, get on, board", walk),
    Verb("leave", "leave, exit, get out", leave),
    Verb("climb", "climb, ascend", walk),
    Verb("descend", "descend", walk),
    Verb("row", "row, sail", walk),
    Verb("swim", "swim", walk),
    Verb("cross", "cross", walk),
    Verb("follow", "follow", follow),
    Verb("move", "move, shift", move, "You find that {} had better stay put."),
]
OTHERS = [
    Verb("read", "read", examine),
    Verb("search", "search, look in, look inside, look into, rummage", examine),
    Verb("look under", "look under, look beneath", idle, "You find nothing under {}."),
    Verb("look behind", "look behind", idle, "You find nothing behind {}."),
    Verb("look through", "look through, look out", examine),
    Verb("talk", "talk, talk to, talk with, speak, speak to, speak with, greet, hello, hi", sense,
         SILENT, "Nobody answers."),
    Verb("ask", "ask, question", speak, SILENT),
    Verb("tell", "tell, order", speak, SILENT),
    Verb("thank", "thank, thanks, thank you", idle, "You thank {}.", "Good manners cost nothing."),
    Verb("goodbye", "goodbye, bye", always, "You say goodbye. To stop playing, type quit."),
    Verb("say", "say, shout, yell, call, whisper, answer", always, "Nobody answers."),

    # These are done to a thing, perhaps with an item.
    Verb("open", "open", act_on, "You find no way to open {}."),
    Verb("unlock", "unlock", act_on, "You find no way to unlock {}."),
    Verb("feed", "feed", act_on, "You have nothing that would tempt {}."),
    Verb("bribe", "bribe, tip", act_on, "You have nothing that would tempt {}."),
    Verb("distract", "distract", act_on, "You fail to distract {}."),
    Verb("light", "light, ignite", act_on, "You cannot light {}."),
    Verb("turn on", "turn on, switch on, start", act_on, "You find no way to turn {} on."),
    Verb("cut", "cut, prune, trim, snip, chop, slice", act_on, "Cutting {} would not help."),
    Verb("oil", "oil, grease, lubricate", act_on, "Oiling {} would not help."),
    Verb("melt", "melt, thaw", act_on, "You cannot melt {}."),
    Verb("heat", "heat, warm", act_on, "Warming {} would not help."),
    Verb("turn", "turn, twist, rotate", act_on, "Turning {} does nothing."),
    Verb("push", "push, press, shove", act_on, "Pushing {} does nothing."),
    Verb("pull", "pull, tug", act_on, "Pulling {} does nothing."),
    Verb("pry", "pry, prise, force, lever", act_on, "You cannot shift {}."),
    Verb("lift", "lift, raise", act_on, "Lifting {} would not help."),
    Verb("lower", "lower", act_on, "Lowering {} would not help."),
    Verb("fix", "fix, mend, repair", act_on, "You see no way to mend {}."),
    Verb("hook", "hook", act_on, "Hooking {} would not help."),
    Verb("reach", "reach", act_on, "Reaching for {} does nothing."),
    Verb("set", "set", act_on, "You find no way to set {}."),

    # These are done with an item.
    Verb("give", "give, offer, hand", act_with, "Say who is to have {}: give it to someone."),
    Verb("trade", "trade, swap", act_with, "Nobody here will trade for {}."),
    Verb("show", "show", act_with, "Say who is to see {}: show it to someone."),
    Verb("throw", "throw, toss", act_with, "Throwing {} would not help."),
    Verb("put", "put, place, insert, replace, shelve, fit", act_with, "Say where to put {}."),
    Verb("pour", "pour", act_with, "Pouring {} would not help."),
    Verb("tie", "tie, attach, fasten", act_with, "Say what to attach {} to."),
    Verb("hang", "hang, hang up", act_with, "You see nowhere to hang {}."),
    Verb("wear", "wear, put on, don", act_with, "Carrying {} will do."),
    Verb("wave", "wave", act_with, "You wave {}. Nothing happens.", "You wave."),

    # These come to nothing unless an item is named.
    Verb("attack", "attack, hit, kill, fight, punch, strike, stab", force, "You spare {}."),
    Verb("kick", "kick", force, "You spare {}, and your foot."),
    Verb("break", "break, smash", force, "Breaking {} would not help."),
    Verb("burn", "burn", force, "Burning {} would not help."),
    Verb("dig", "dig", force, "Digging {} would not help.", "This is no place to dig."),
    Verb("scare", "scare, shoo", force, "You fail to scare {}.", "Nothing takes fright."),
    Verb("catch", "catch", force, "You fail to catch {}."),

    # These never achieve anything, unless a rule says so.
    Verb("listen", "listen, hear", sense, "You hear nothing from {}.", "You hear nothing new."),
    Verb("smell", "smell, sniff", sense, "Smelling {} is no help.", "You smell nothing new."),
    Verb("touch", "touch, feel", sense, "You learn nothing by touching {}."),
    Verb("play", "play", idle, "You get no tune or game out of {}."),
    Verb("ring", "ring", idle, "You cannot ring {}."),
    Verb("knock", "knock, tap", idle, "You knock on {}. Nobody answers.", "Nobody answers."),
    Verb("close", "close, shut", idle, "There is no need to close {}."),
    Verb("lock", "lock", idle, "There is no need to lock {}."),
    Verb("turn off", "turn off, switch off, extinguish, put out, blow out", idle,
         "There is no need to turn {} off."),
    Verb("remove", "remove, take off, doff", idle, "You cannot remove {}. Try take or drop."),
    Verb("combine", "combine, join, mix, connect", always, "You see no way to put those together."),
    Verb("eat", "eat, bite", idle, "You would rather not eat {}."),
    Verb("drink", "drink, sip", idle, "You would rather not drink {}."),
    Verb("taste", "taste, lick", idle, "You would rather not taste {}."),
    Verb("fill", "fill", idle, "There is no need to fill {}."),
    Verb("empty", "empty", idle, "There is no need to empty {}."),
    Verb("wind", "wind", idle, "You find no way to wind {}."),
    Verb("shake", "shake", idle, "Shaking {} does nothing."),
    Verb("rub", "rub, polish", idle, "Rubbing {} does nothing."),
    Verb("clean", "clean, wash, wipe", idle, "There is no need to clean {}."),
    Verb("pet", "pet, pat, stroke", idle, "You give {} a pat."),
    Verb("hug", "hug", idle, "You think better of hugging {}."),
    Verb("kiss", "kiss", idle, "You think better of kissing {}."),
    Verb("wake", "wake, wake up", idle, "You cannot rouse {}.", "You are wide awake."),
    Verb("ride", "ride", idle, "You cannot ride {}."),
    Verb("sit", "sit, lie", idle, "You try {} for a moment, and get up.", "You rest, and get up."),
    Verb("stand", "stand, get up", idle, "Standing on {} would not help.", "You are standing."),
    Verb("buy", "buy, purchase", always, "Nobody here is selling. What is free, you can take."),
    Verb("pay", "pay", always, "Nobody here is asking to be paid."),
    Verb("make", "make", always, "You cannot make that."),
    Verb("wait", "wait, z", wait, "You wait a while."),
    Verb("sleep", "sleep, rest", always, "This is no time to rest."),
    Verb("jump", "jump", idle, "You look at {}, and stay where you are.",
         "You jump, and come down where you were."),
    Verb("dance", "dance", always, "You dance a few steps."),
    Verb("sing", "sing, hum, whistle", always, "You manage a few bars."),
    Verb("think", "think, pray", always, "Nothing comes to you. You could ask for a hint."),
    Verb("time", "what time is it, what is the time", always, "There is time enough. Take yours."),
    Verb("xyzzy", "xyzzy", always, "That word has no power here."),
]
# fmt: on

TABLE = [*MAIN, *OUTSIDE, *WALKING, *OTHERS]
VERBS = {phrasing: verb for verb in TABLE for phrasing in verb.phrasings.split(", ")}

# The parser treats each of these groups of verbs alike.
BUILT_IN_MOVES = ("go", "take", "drop")
ON_THEIR_OWN = ("undo", "hint", "hints", "quit")  # These cannot share a line with other commands.
SPEECH = ("talk", "ask", "tell")
ABOUT_THE_GAME = {verb.name for verb in OUTSIDE}
QUERIES = ("look", "inventory", "exits", "goal", "score")
ON_FOOT = {"go", "travel", "back", *(verb.name for verb in WALKING)}
WITH_AN_ITEM = {verb.name for verb in TABLE if verb.handler is act_with}
WITH_AN_ITEM |= {"drop", "leave", "use", "feed"}

MORE_HELP = [
    ("map all, score", "every floor; how you are doing"),
    ("again, oops WORD", "repeat a command, or mend a slip in it"),
    ("other verbs", "try what the story suggests: ask, give, open"),
]


def help_lines(world: World) -> list[Line]:
    usages = [verb.usage for verb in TABLE if verb.usage]
    if world.people:
        usages.append(("talk to NAME", "find out what to ask; then: ask NAME about THING"))
    if world.has_time:
        usages.append(("wait, wait for THING", "let time pass; looking and asking take none"))
    if not world.is_classic:
        usages += MORE_HELP
    return [Line(use.ljust(USAGE_WIDTH) + what, "usage", (0, USAGE_WIDTH)) for use, what in usages]
