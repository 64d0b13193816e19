"""The rule book's numbers (content/printed.toml) and ours (content/tuning.toml)."""

from adventure.catalog.deeds import Grade, Notation, Skill
from adventure.catalog.loader import Schema


class Printed(Schema):
    age: Notation
    youngest: int
    camera: int
    exposures: Notation
    knife: int
    match_won: int
    win_minutes: int
    pocket_cash: Notation
    debt: Notation
    stipend: Notation
    booking_blocks: Notation
    limp_minutes: int
    birthday_save: int
    worth: dict[Grade, Notation]
    distance: Notation
    stretch_blocks: int
    turn_minutes: int
    encounter_minutes: int
    crowd_blocks: int
    throw_needs: int
    down_needs: int
    out_needs: int
    injury_bonus: int
    mug_hurts: int
    mug_fells: int
    police_melee: int
    car_dodge: int
    save_needs: int
    drink_save: int
    crime_police: int
    wagon: int
    pursuit: int
    rowdy_pursuit: int
    pursuit_minutes: Notation
    escort: int
    gate_police: int
    crowd_provokes: int
    chant_crowd: int
    chant_police: int
    follow_minutes: Notation
    bus_blocks: Notation
    wrong_bus: int
    cab_temper: int
    cab_fare: int
    trousers: int


class Alley(Schema):
    cities: int
    minutes: int
    usual_stake: int
    top_stake: int
    pays: int
    purse: int
    raid: int
    bottles: int


class Tuning(Schema):
    alley: Alley
    trains: tuple[tuple[int, int], ...]
    final_whistle: int
    dusk_minute: int
    night_minute: int
    street_features: int
    dogs: int
    daily_distance: Notation
    scooter_blocks: int
    cab_blocks: int
    drunk: dict[Skill, int]
    birthday_drunk: dict[Skill, int]
    drink_minutes: int
    flyer: int
    gift: int
    ward: int
    max_missiles: int
    max_extra_shots: int
    grades: dict[Grade, int]
    grab: int
    grab_police: int
    second_item: int
    max_juice: int
    distracted: int
    hooked: int
    wary: int
    noticed: int
    unguarded: int
    dog_chaos: int
    cadge: int
    cadge_share: int
    con: int
    fence_share: int
    max_heat: int
    rowdy_heat: int
    heat_failure: int
    heat_rich: int
    heat_violence: int
    heat_throw: int
    heat_chant: int
    heat_insult: int
    heat_fare: int
    heat_trousers: int
    heat_smoke: int
    locals_per_fighter: int
    local_melee: int
    crowd_scatters: int
    whip_round: int
    police_fighters: int
    police_break: int
    out_minutes: int
    dead_on: int
    police_patter: int
    police_charge: int
    police_bribe: int
    bribe_cash: int
    rich_at_gate: int
    chase_collar: int
    rudd_help: int
    rudd_nick: int
    rudd_thirsty: int
    rudd_wanders: int
    rudd_mood: int
