copyOf: Compendium.idle-hours.heroes.Actor.heroPimUnderboug
_id: heroPimUnderboug
folder: cityActors000000
