copyOf: Compendium.idle-hours.heroes.Actor.heroBrannockTarn
_id: heroBrannockTarn
folder: cityActors000000
