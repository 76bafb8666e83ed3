"""Everything that a game imports from Quarterdeck. ARCHITECTURE.md has a worked example.

Each name is documented where it is defined. The first three groups are enough for a small game.
"""

# ruff: noqa: F401, I001

# The game, its state and its options. Rules read a `Position`, and write to a `Play`.
from .engine.core.game import Game, game_of
from .engine.core.scenery import Theme
from .engine.core.state import Clock, Marked, World
from .engine.core.options import figure, option, ruling
from .engine.core.position import Position
from .engine.core.play import Play
from .frozen import cached_property, replace
from .engine.core.seats import ANYONE, AUTOPILOT, GM, GM_NAME
from .engine.core.audience import EVERYONE, THE_GM, Audience

# Migrating the states that earlier releases saved.
from .engine.core.serialization import Json
from .engine.core.migrations import engine_to_version_2, saved_objects
from .errors import BadInput, Refused

# Moves, and the fields of their forms.
from .engine.core.moves import Decision, Move, OnActor, Prompt, SealedPrompt, Step
from .engine.core.moves import SCENE, Outcome, Place, Preview, Topic, derived, nothing_to_add
from .engine.core.fields import Allocation, Choice, Faces, Many, Number, Text, Toggle
from .engine.core.fields import Args, Field, Option, Slot
from .engine.core.offers import fill
from .engine.mechanics.editing import Edit

# Procedures, which take several steps. Rolls and yes-or-no questions are ready made.
from .engine.core.procedure import Procedure
from .engine.mechanics.roll import Roll, preview_faces
from .engine.mechanics.question import Answer, Poll, Question, poll

# Bonuses and penalties, and numbers that explain themselves.
from .engine.core.modifiers import Modifier, Part, Tally, total

# Telling the players what happened.
from .engine.mechanics.narration import Narrated, ShownDie, Summary, SummaryLine, tell

# Wording text in the table's language.
from .engine.core.phrases import as_id
from .language import Catalogue, grouped, headed, term
from .words import about, capitalised, clauses, counted, cut, joined, listed, one_line, percent
from .words import mid_sentence, plain, quoted, sentence

# Picking, building, editing, removing and importing characters.
from .engine.characters.character_moves import Dismissal, OnPiece, Pick
from .engine.characters.character_moves import free_id, named, too_many, unique_name, without
from .engine.characters.building import UNNAMED, Building, BuildStep, EditSheet, GoBack
from .engine.characters.building import anything_running, free_name, name_field, stop_building
from .engine.characters.building import is_unnamed, keep_device
from .engine.core.character_formats import CharacterFormat, CharacterFormats

# Reading what another program exported.
from .engine.core.foreign_files import ForeignEntry, ForeignFiles, ImportedCharacter
from .engine.content.foreign_entries import stable_id
from .files.fitting import LONGEST_TEXT
from .files.foundry_text import from_foundry
from .words import in_pieces

# Content that comes from packs.
from .engine.core.content import Content
from .engine.core.foe_sheet import FoeSheet
from .engine.content.pack_entry import KnownIds, Mistakes, PackEntry, missing_ids
from .engine.content.random_tables import RandomTable
from .engine.content.generators import Generated, Generator, generate, regenerate_part
from .files.fitting import labelled, usually
from .files.problems import suggestion

# The cast, scene cards, and the end of a game session.
from .engine.core.casting import Casting, numbered
from .engine.core.records import CastMember, SceneCard
from .engine.campaign.saving import save_record
from .engine.campaign.ending import EndSession, begin_game_session

# Room to improvise: players' ideas, corrections, sides, and a table's own Skills.
from .engine.core.improvising import Adjustment, Improvising
from .engine.improvising.ideas import Idea
from .engine.improvising.corrections import Correction
from .engine.improvising.sides import ChangeSides, Side
from .engine.content.own_skills import own_skills

# Adventures.
from .engine.adventures.adventure import Adventure, Setup, with_opponents
from .engine.adventures.running_adventure import RunningAdventure
from .engine.adventures.adventure_runner import AdventureRunner
from .engine.adventures.progress import party_leader

# What the autopilot, hints and forecasts need to know.
from .engine.core.tactics import Advice, Dial, Harm, Tactics

# Dice and cards, for rules that need more than a `Roll`.
from .dice import limits as dice_limits
from .dice.parser import parse
from .dice.rolling import roll, roll_with
from .dice.odds import odds
from .dice.syntax import Raises
from .dice.raises import HIGHEST_FACE, Grouping, group
from .dice.rerolls import RerollAdvice, advise_reroll, raises_of
from .dice.tarot import DECK, RANKS, SUITS, Card, draw
