"""The names that Foundry's keys stand for. A key that isn't here is its own name."""

from collections.abc import Mapping

from quarterdeck.sdk import term
from ...words import N_

# A sheet keeps these names in English, and shows them with `term`.
NATIONS = {
    "anatol": "Anatol Ayh",
    "gisles": N_("The Glamour Isles"),
    "highland": N_("The Highland Marches"),
    "labucca": "La Bucca",
    "sarmatia": N_("The Sarmatian Commonwealth"),
    "tribes": N_("Tribes of the 8th Sea"),
    "tzakkan": "Tzak'Kan",
    "vesten": "Vestenmennavenjar",
}
LANGUAGES = {
    "avalon": N_("Avalonian"),
    "castille": N_("Castillian"),
    "highland": N_("Highlander"),
    "hylicia": "Hylician",
    "inismore": "Inish",
    "jaragua": "Patwa Haragwen",
    "numa": "Numanari",
    "persis": "Persic",
    "pirate": N_("Pirate Lingo"),
    "rahuri": "Rahurin",
    "rzeczpospolita": "Rzeczpospolitan",
    "sarmatia": N_("Curonian"),
    "sarmion": "Dibre",
    "thean": N_("Old Théan"),
    "ussura": N_("Ussurian"),
    "vodacce": N_("Vodaccen"),
    "xweda": "Xwéda",
    "zeeg": "Ze'eg",
}
SORCERIES = {
    "charter": N_("Charter Magic"),
    "darm": N_("Mother's Touch"),
    "hex": "Hexenwerk",
    "kapsevi": "Kap Sevi",
    "khahesh": "Khahesh-ahura",
    "knight": N_("Knights of Avalon"),
    "mithaq": "Mithaq Alqadim",
    "porte": "Porté",
    "prophet": N_("Art of the Second Prophet"),
    "redtouch": N_("The Red Touch"),
    "tura": N_("Tură's Touch"),
    "wanuy": "Wanuy Naqay",
    "wayak": "Wayak'Kan",
}
OTHERS = {
    "ableseaman": N_("Able Seaman"),
    "captaintops": N_("Captain of the Tops"),
    "deathtoken": N_("Death Token"),
    "firstmate": N_("First Mate"),
    "inprogress": N_("In progress"),
    "magnum": "Magnum Opus",
    "mastergunner": N_("Master Gunner"),
    "mastermariner": N_("Master Mariner"),
    "midshipmen": N_("Midshipman"),
    "powdermonkey": N_("Powder Monkey"),
    "shipsmaster": N_("Ship's Master"),
    "tailsman": N_("Talisman"),
    "tatoo": N_("Tattoo"),
}
# What each type of item is called, alone and as a heading.
ITEMS = {
    "advantage": (N_("Advantage"), N_("Advantages")),
    "artifact": (N_("Artifact"), N_("Artifacts")),
    "background": (N_("Background"), N_("Backgrounds")),
    "duelstyle": (N_("Style"), N_("Styles")),
    "hubris": (N_("Hubris"), N_("Hubrises")),
    "monsterquality": (N_("Quality"), N_("Qualities")),
    "scheme": (N_("Scheme"), N_("Schemes")),
    "secretsociety": (N_("Secret society"), N_("Secret societies")),
    "shipadventure": (N_("Adventure"), N_("Ships' adventures")),
    "shipbackground": (N_("Ship's background"), N_("Ships' backgrounds")),
    "sorcery": (N_("Sorcery"), N_("Sorceries")),
    "story": (N_("Story"), N_("Stories")),
    "virtue": (N_("Virtue"), N_("Virtues")),
}
# What an Active Effect does to a field, by the number of its mode.
CHANGE_MODES = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}
CHANGES = {
    "multiply": N_("multiply {amount}"),
    "add": N_("add {amount}"),
    "downgrade": N_("downgrade {amount}"),
    "upgrade": N_("upgrade {amount}"),
    "override": N_("override {amount}"),
    "custom": N_("custom {amount}"),
}
SPANS = {
    "rounds": N_("{number} rounds"),
    "turns": N_("{number} turns"),
    "seconds": N_("{number} seconds"),
}
# The label of each field that is kept as text, where that isn't its key.
FIELDS = {
    "artifacttype": N_("Type"),
    "callupon": N_("Spending Favor"),
    "corruptionpts": N_("Corruption"),
    "crewstatus": N_("The crew's mood"),
    "earnfavor": N_("Earning Favor"),
    "endings": N_("Ending"),
    "heropts": N_("Hero Points"),
    "htk": N_("Hard to Kill"),
    "infosource": N_("Source"),
    "reducecost": N_("Reduced cost"),
    "sorccat": N_("Category"),
    "sorcdur": N_("Duration"),
    "sorcsource": N_("Sorcery"),
    "sorcsubcat": N_("Subcategory"),
    "sorctype": N_("Sorcery"),
    "specialreg": N_("Special requirement"),
    "subsource": N_("Category"),
}
# The fields that hold a key, and not the words of a player.
KEYED: Mapping[str, Mapping[str, str]] = {
    "nation": NATIONS,
    "origin": NATIONS,
    "languages": LANGUAGES,
    "sorctype": SORCERIES,
    "sorcsource": SORCERIES,
    **dict.fromkeys(("sorccat", "sorcsubcat", "sorcdur", "artifacttype", "status", "role"), OTHERS),
    **dict.fromkeys(("crewstatus", "skills"), OTHERS),
}


def name_of(key: str, names: Mapping[str, str]) -> str:
    return "" if key.lower() == "none" else names.get(key.lower(), key[:1].upper() + key[1:])


def label_of(field: str) -> str:
    return term(name_of(field, FIELDS))
