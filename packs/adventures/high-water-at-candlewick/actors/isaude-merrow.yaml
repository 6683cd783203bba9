copyOf: Compendium.idle-hours.heroes.Actor.heroIsaudeMerrow
_id: heroIsaudeMerrow
folder: cityActors000000
